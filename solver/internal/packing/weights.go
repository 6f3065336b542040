package packing

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"example.com/catalog/solver"
)

// From the last layer back, each node gets the number of ways to finish from it with each number of pieces. Those
// figures lie side by side as one long number, so that to add two nodes, with a shift for a piece, is one long addition.
// Where only the most pieces matter, a node has just the one figure, and says how many pieces that is for.

// A weighing is a diagram with those figures.
type weighing struct {
	*diagram
	// A node has so many figures, each of so many words.
	figures, limbs int
	// ways has a layer's figures, and lowest the pieces of each node's first one, or -1 if it has no way at all.
	ways   [][]uint64
	lowest [][]int32
	// one is the figures of the end.
	one []uint64
}

// shapeOfFigures has room for any count: a solution has at most one item of each group, and at most Most items.
func (g *graph) shapeOfFigures() (figures, limbs int) {
	byGroups, items := 0.0, 1
	for _, members := range g.covers[0] {
		byGroups += math.Log2(float64(members.sizeIn(g.lanes) + 1))
		items += members.sizeIn(g.lanes)
	}
	limbs = int(min(byGroups, float64(g.Most)*math.Log2(float64(items)))+1)/64 + 1
	if g.IsMost {
		return 1, limbs
	}
	return min(g.Most, g.heaviest*len(g.covers[0])) + 1, limbs
}

// bytesToWeigh is for a diagram of some size. To keep every layer's figures, as draws and lists need, takes far more.
func (g *graph) bytesToWeigh(nodes, widest float64, keep bool) float64 {
	figures, limbs := g.shapeOfFigures()
	held := 2 * widest
	if keep {
		held = nodes
	}
	return bytesANode*nodes + held*float64(8*figures*limbs+4)
}

func (d *diagram) weigh(ctx context.Context, keep bool) (*weighing, error) {
	w := &weighing{diagram: d, ways: make([][]uint64, len(d.layers)+2), lowest: make([][]int32, len(d.layers)+1)}
	w.figures, w.limbs = d.shapeOfFigures()
	stride := w.figures * w.limbs
	w.one = append([]uint64{1}, make([]uint64, stride-1)...)
	for at, layer := range slices.Backward(d.layers) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var spare []uint64
		if !keep {
			spare, w.ways[at+2] = w.ways[at+2][:0], nil
		}
		w.ways[at], w.lowest[at] = slices.Grow(spare, len(layer)*stride)[:len(layer)*stride], make([]int32, len(layer))
		clear(w.ways[at])
		weight := int32(d.weight(d.order[at]))
		for i, n := range layer {
			skipped, skippedFrom := w.waysFrom(at+1, n.skip)
			taken, takenFrom := w.waysFrom(at+1, n.take)
			if taken != nil {
				takenFrom += weight
			}
			lowest := max(skippedFrom, takenFrom)
			if !d.IsMost {
				lowest = min(lowest, 0)
			}
			w.lowest[at][i] = lowest
			w.addShifted(w.ways[at][i*stride:][:stride], skipped, int(skippedFrom-lowest))
			w.addShifted(w.ways[at][i*stride:][:stride], taken, int(takenFrom-lowest))
		}
		if !keep {
			w.lowest[at+1] = nil
		}
	}
	return w, nil
}

// waysFrom gives a node's figures, and the pieces of the first. They are nil if it has no way.
func (w *weighing) waysFrom(at int, n int32) (ways []uint64, lowest int32) {
	switch {
	case n == finished || n >= 0 && at == len(w.layers):
		return w.one, 0
	case n == deadEnd || w.lowest[at][n] < 0:
		return nil, -1
	}
	return w.ways[at][int(n)*len(w.one):][:len(w.one)], w.lowest[at][n]
}

// addShifted drops the figures that fall outside the sum's.
func (w *weighing) addShifted(sum, more []uint64, figures int) {
	if more == nil || figures < 0 || figures >= w.figures {
		return
	}
	sum = sum[figures*w.limbs:]
	more = more[:len(sum)]
	var carry uint64
	for i := range sum {
		sum[i], carry = bits.Add64(sum[i], more[i], carry)
	}
}

// figure is the words of the ways to finish from a node with just so many more pieces. It is nil if there is plainly none.
func (w *weighing) figure(at int, n int32, pieces int) []uint64 {
	ways, lowest := w.waysFrom(at, n)
	if place := pieces - int(lowest); ways != nil && place >= 0 && place < w.figures {
		return ways[place*w.limbs:][:w.limbs]
	}
	return nil
}

func (w *weighing) count(at int, n int32, pieces int) *big.Int {
	count := new(big.Int)
	for _, limb := range slices.Backward(w.figure(at, n, pieces)) {
		count.Lsh(count, 64).Add(count, new(big.Int).SetUint64(limb))
	}
	return count
}

func (w *weighing) sizes() Sizes {
	sizes := Sizes{}
	for pieces := max(w.Least, w.task.pieces); pieces <= w.Most; pieces++ {
		sizes.add(pieces, w.count(0, 0, pieces-w.task.pieces))
	}
	return sizes
}

// draw gives the solutions with some ranks. Among those of one size, they take before they skip.
func (w *weighing) draw(ranks []*big.Int, emit func(solver.Solution) error) error {
	return drawBySize(w.sizes(), ranks, w.solutionOf, emit)
}

func (w *weighing) solutionOf(rank *big.Int, pieces int) solver.Solution {
	s := w.appendSquares(solver.Solution{}, w.task.chosen)
	pieces -= len(s)
	for at, n := 0, int32(0); pieces > 0; at++ {
		item, choices := w.items[w.order[at]], w.layers[at][n]
		if taking := w.count(at+1, choices.take, pieces-len(item.squares)); rank.Cmp(taking) < 0 {
			s, pieces, n = append(s, item.squares...), pieces-len(item.squares), choices.take
		} else {
			rank.Sub(rank, taking)
			n = choices.skip
		}
	}
	return s
}

// A stretch visits so many solutions in the order of their ranks, after skipping some. All counts must fit one word.
type stretch struct {
	*weighing
	skipped, left uint64
	chosen        []int
	visit         func(chosen []int) error
}

func (s *stretch) run() (err error) {
	for pieces := s.Least; pieces <= s.Most && err == nil; pieces++ {
		err = s.descend(0, 0, pieces)
	}
	return err
}

func (s *stretch) descend(at int, n int32, pieces int) error {
	for ; s.left > 0; at, n = at+1, s.layers[at][n].skip {
		switch ways := s.figure(at, n, pieces); {
		case ways == nil || ways[0] == 0:
			return nil
		case ways[0] <= s.skipped:
			s.skipped -= ways[0]
			return nil
		case pieces == 0:
			s.left--
			return s.visit(s.chosen)
		}
		s.chosen = append(s.chosen, s.order[at])
		err := s.descend(at+1, s.layers[at][n].take, pieces-s.weight(s.order[at]))
		s.chosen = s.chosen[:len(s.chosen)-1]
		if err != nil {
			return err
		}
	}
	return nil
}
