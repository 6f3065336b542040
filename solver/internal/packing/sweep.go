package packing

import (
	"context"
	"math"
	"slices"

	"example.com/catalog/solver"
)

// A sweep decides one item after another. All that it keeps of those behind is which later items they block, so the
// many choices that block the same ones are one node. With kings on a board of four columns, these two are:
//
//	K . . K      . . . .
//	. . . .      . . . .
//	. K . .      . K . .
//	x x x .      x x x .      x is blocked
//
// The nodes make a diagram, in which each solution is a way down from the first. weights.go counts those ways.

// A diagram has a layer of nodes for each item of a task.
type diagram struct {
	*graph
	task task
	// order has the items, and layers the nodes before each is decided.
	order  []int
	layers [][]node
	// nodes is their number, and widest that of the largest layer.
	nodes, widest int
}

// A node has the next layer's node for each choice, or one of the ends.
type node struct{ skip, take int32 }

// The ends. After finished, no more items are taken.
const deadEnd, finished = -1, -2

// sweepOrder goes along the board, but finishes each part that has no conflict with the rest, such as a colour of bishops.
func (g *graph) sweepOrder(free bitset, backwards bool) (order []int) {
	left := slices.Clone(free)
	for first := range free.all() {
		if !left.has(first) {
			continue
		}
		part := []int{first}
		left.remove(first)
		for i := 0; i < len(part); i++ {
			for other := range g.conflicts.row(part[i]).all() {
				if left.has(other) {
					part = append(part, other)
					left.remove(other)
				}
			}
		}
		slices.SortFunc(part, func(a, b int) int { return g.items[a].rank - g.items[b].rank })
		order = append(order, part...)
	}
	if backwards {
		slices.Reverse(order)
	}
	return order
}

// A front is the nodes of one layer while it is made.
type front struct {
	// keys has, for each node, so many words of the blocked items, from a first word on.
	first, words int
	keys         []uint64
	// fewest and most are the pieces with which each node is reached.
	fewest, most []int32
	// index has 1 + a node for each hash.
	index []int32
}

func (f *front) reset(first, words, room int) {
	f.first, f.words, f.keys, f.fewest, f.most = first, words, f.keys[:0], f.fewest[:0], f.most[:0]
	size := 4
	for size < 3*room/2 {
		size *= 2
	}
	f.index = slices.Grow(f.index[:0], size)[:size]
	clear(f.index)
}

func (f *front) key(at int) []uint64 { return f.keys[at*f.words:][:f.words] }

// reach finds or adds the node of a key.
func (f *front) reach(key []uint64, fewest, most int32) int32 {
	var hash uint64
	for _, word := range key {
		hash = (hash ^ word ^ word>>32) * 0x9e3779b97f4a7c15
	}
	for slot := hash >> 32; ; slot++ {
		entry := &f.index[slot&uint64(len(f.index)-1)]
		if *entry == 0 {
			f.keys, f.fewest, f.most = append(f.keys, key...), append(f.fewest, fewest), append(f.most, most)
			*entry = int32(len(f.most))
			return *entry - 1
		}
		if at := *entry - 1; slices.Equal(f.key(int(at)), key) {
			f.fewest[at], f.most[at] = min(f.fewest[at], fewest), max(f.most[at], most)
			return at
		}
	}
}

// limits are what a diagram may take. Past them it ends with solver.ErrSteps or solver.ErrMemory.
type limits struct{ nodes, bytes float64 }

const bytesANode = 8

// sweep makes the diagram of a task, in some order of its free items.
func (g *graph) sweep(ctx context.Context, t task, order []int, limit limits) (*diagram, error) {
	d := &diagram{graph: g, task: t, order: order}
	later, reach := d.laterConflicts()
	canAdd := d.mostFromEach()
	this, next := new(front), new(front)
	this.reset(0, 0, 1)
	this.reach(nil, int32(t.pieces), int32(t.pieces))
	for at := range order {
		size := len(this.most)
		d.nodes, d.widest = d.nodes+size, max(d.widest, size)
		const bytesBesideAKey, fronts = 24, 4 // two, each with room to grow
		switch bytes := float64(bytesANode*d.nodes) + fronts*float64(size)*float64(8*this.words+bytesBesideAKey); {
		case float64(d.nodes) > limit.nodes:
			return d, solver.ErrSteps
		case bytes > limit.bytes || size > math.MaxInt32/4:
			return d, solver.ErrMemory
		case ctx.Err() != nil:
			return d, ctx.Err()
		}
		next.reset(at/64, reach[at]/64+1-at/64, 2*size)
		d.layers = append(d.layers, d.decide(at, this, next, later.row(at), canAdd[at+1]))
		this, next = next, this
	}
	return d, nil
}

// decide makes the layer of an item, and the next front.
func (d *diagram) decide(at int, this, next *front, blocks bitset, canAdd int) []node {
	layer, key := make([]node, len(this.most)), make([]uint64, next.words)
	weight, isLast := int32(d.weight(d.order[at])), at+1 == len(d.order)
	to := func(fewest, most int32) int32 {
		switch {
		case int(fewest) > d.Most || int(most)+canAdd < d.Least:
			return deadEnd
		case int(fewest) == d.Most || isLast:
			return finished
		}
		return next.reach(key, fewest, most)
	}
	for i := range layer {
		clear(key)
		copy(key, this.key(i)[min(next.first-this.first, this.words):])
		isBlocked := key[0]>>(at%64)&1 != 0
		key[0] &^= 1 << (at % 64)
		layer[i] = node{to(this.fewest[i], this.most[i]), deadEnd}
		if !isBlocked {
			bitset(key).addAll(blocks[next.first:][:next.words])
			layer[i].take = to(this.fewest[i]+weight, this.most[i]+weight)
		}
	}
	return layer
}

// laterConflicts numbers the items by their order. It also says how far those up to each one reach.
func (d *diagram) laterConflicts() (later matrix, reach []int) {
	placeOf := make([]int, len(d.items))
	for at, item := range d.order {
		placeOf[item] = at
	}
	later, reach = newMatrix(len(d.order)), make([]int, len(d.order))
	for at, item := range d.order {
		reach[at] = max(at, reach[max(at-1, 0)])
		for other := range d.conflicts.row(item).all() {
			if place := placeOf[other]; place > at {
				later.row(at).add(place)
				reach[at] = max(reach[at], place)
			}
		}
	}
	return later, reach
}

// mostFromEach bounds the pieces that the items from each place on could add.
func (d *diagram) mostFromEach() []int {
	canAdd, rest := make([]int, len(d.order)+1), make(bitset, len(d.lanes))
	for at, item := range slices.Backward(d.order) {
		canAdd[at] = canAdd[at+1]
		if rest[item/64]&d.laneOf[item] == 0 {
			canAdd[at] += d.heaviest
		}
		rest.add(item)
	}
	return canAdd
}

// forecastNodes sweeps ever wider strips of the board within so many nodes, and scales their growth up to the whole.
func (g *graph) forecastNodes(t task, nodes float64) (all, widest float64) {
	loose, spec := *g, *g.Spec
	spec.Least, loose.Spec = 0, &spec
	full := 0
	for item := range t.free.all() {
		full = max(full, g.items[item].across+1)
	}
	var sizes []float64
	var last *diagram
	order := g.sweepOrder(t.free, false)
	for width := 1; width <= full; width++ {
		strip := slices.DeleteFunc(slices.Clone(order), func(item int) bool { return g.items[item].across >= width })
		d, err := loose.sweep(context.Background(), t, strip, limits{nodes, bytesOfATrial})
		if err != nil {
			break
		}
		sizes, last, nodes = append(sizes, float64(max(d.nodes, 1))), d, nodes-float64(d.nodes)
	}
	const parity = 2 // odd and even widths may differ
	if len(sizes) <= parity {
		return math.Inf(1), math.Inf(1)
	}
	growth := math.Sqrt(sizes[len(sizes)-1] / sizes[len(sizes)-1-parity])
	scale := math.Pow(growth, float64(full-len(sizes)))
	return scale * sizes[len(sizes)-1], scale * float64(last.widest)
}
