// Package frontier counts paths and cycles of a graph without visiting them.
// It knows no puzzle.
//
// A sweep settles the vertices one at a time, choosing each one's edges to later
// vertices. All that matters afterwards is the frontier, the unsettled vertices
// next to settled ones: which are untouched, which are full, and which pairs are
// the two ends of one fragment of path. Choices that agree on that are merged,
// and their numbers added.
package frontier

import (
	"context"
	"math/big"
	"math/bits"

	"example.com/catalog/solver"
)

// Edge joins two different vertices. Several may join the same two.
type Edge struct {
	A, B int32
	Odd  bool
}

// Graph has its vertices numbered from 0, in a good order for a sweep.
type Graph struct {
	Vertices int
	Edges    []Edge
	// Joined, if not nil, is an extra edge that every cycle must use. So the
	// cycles are the paths between its ends.
	Joined *Edge
}

// SpanningCycles counts the cycles through every vertex that use an odd number
// of odd edges, or all of them if odd is false.
func SpanningCycles(ctx context.Context, g Graph, odd bool, budget solver.Budget) (*big.Int, error) {
	return sweep(ctx, g, numbered(g.Vertices), rules{spanning: true, odd: odd}, budget)
}

type rules struct{ spanning, odd bool }

// A state has a field for each slot of the frontier, holding the slot of that
// vertex's mate: itself if untouched, the other end of its fragment if it has one
// edge, and 0 if it is full or the slot is vacant. The top bit is the parity.
type state [2]uint64

// A slot is 1 + 16×word + field.
type slot uint8

const (
	fieldBits     = 5
	fieldsPerWord = 12
	maxWidth      = 2 * fieldsPerWord
	fieldMask     = 1<<fieldBits - 1
	lowBits       = (1<<(fieldBits*fieldsPerWord) - 1) / fieldMask // bit 0 of every field
	highBits      = lowBits << (fieldBits - 1)
	parityBit     = 1 << 63
)

func (s slot) word() uint8  { return uint8(s-1) >> 4 & 1 }
func (s slot) shift() uint8 { return uint8(s-1) & 15 * fieldBits & 63 }

func (s *state) mate(of slot) slot { return slot(s[of.word()] >> of.shift() & fieldMask) }

func (s *state) setMate(of, to slot) {
	word := &s[of.word()]
	*word = *word&^(fieldMask<<of.shift()) | uint64(to)<<of.shift()
}

// flag is a slot's bit in the result of notFull.
func (s slot) flag() uint64 { return 1 << (s.shift() + fieldBits - 1 - s.word()) }

func (s *state) notFull() uint64 {
	const below = highBits - lowBits
	return (s[0]&below+below|s[0])&highBits | (s[1]&below+below|s[1])&highBits>>1
}

type sweeper struct {
	rules
	step  *step
	next  *layer
	total big.Int
}

func sweep(ctx context.Context, g Graph, order []int32, r rules, budget solver.Budget) (*big.Int, error) {
	first, steps, err := planSteps(g, order, r)
	if err != nil {
		return nil, err
	}
	s := sweeper{rules: r}
	pool := &pool{limit: budget.Memory}
	s.next = pool.newLayer(1, 1)
	s.next.add(first, []uint64{1})
	for i := range steps {
		s.next.flush()
		current := s.next
		s.step, s.next = &steps[i], pool.newLayer(current.size, current.limbs)
		for index := range current.pages {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			s.expandPage(current.page(index), 2+current.limbs)
			s.next.flush()
			pool.release(current, index)
			if pool.err != nil {
				return nil, pool.err
			}
		}
		if budget.Progress != nil {
			budget.Progress(float64(i+1) / float64(len(steps)))
		}
	}
	return &s.total, nil
}

// expandPage settles the step's vertex in every way, for each state of a page.
func (s *sweeper) expandPage(page []uint64, stride int) {
	step := s.step
	for ; len(page) >= stride; page = page[stride:] {
		before, count := state{page[0] | step.entering[0], page[1] | step.entering[1]}, page[2:stride]
		mate := before.mate(step.slot)
		before.setMate(step.slot, 0)
		switch mate {
		case 0:
			s.keep(before, count)
		case step.slot:
			if !s.spanning {
				s.keep(before, count)
			}
			for i, one := range step.edges {
				if end := before.mate(one.to); end != 0 {
					half := before
					half.setMate(one.to, 0)
					half[1] ^= one.parity
					s.extend(&half, end, one.to, step.edges[i+1:], count)
				}
			}
		default:
			s.extend(&before, mate, 0, step.edges, count)
		}
	}
}

// extend gives the settled vertex its last edge. It is one end of a fragment
// whose other end is given, and may already have an edge to the slot in used.
func (s *sweeper) extend(before *state, end, used slot, edges []stepEdge, count []uint64) {
	for _, edge := range edges {
		far := before.mate(edge.to)
		if far == 0 || edge.to == used {
			continue
		}
		after := *before
		after[1] ^= edge.parity
		after.setMate(edge.to, 0)
		if edge.to == end {
			s.close(after, count)
			continue
		}
		after.setMate(end, far)
		after.setMate(far, end)
		s.keep(after, count)
	}
}

// keep drops a state in which a vertex can no longer get its edges.
func (s *sweeper) keep(after state, count []uint64) {
	open := after.notFull()
	short := 0
	for _, w := range s.step.watched {
		// Mate 0 needs nothing, itself what an untouched vertex needs, any other 1.
		short |= w.outside + bits.OnesCount64(open&w.neighbours) - int(w.need[after.mate(w.slot)&fieldMask])
	}
	if short >= 0 {
		s.next.add(after, count)
	}
}

// close counts a finished cycle, if it leaves nothing over.
func (s *sweeper) close(after state, count []uint64) {
	if s.odd != (after[1]&parityBit != 0) || s.spanning && s.step.unseen > 0 {
		return
	}
	for _, other := range s.step.frontier {
		if mate := after.mate(other); mate != 0 && (s.spanning || mate != other) {
			return
		}
	}
	var value, limb big.Int
	for i := len(count) - 1; i >= 0; i-- {
		value.Add(value.Lsh(&value, 64), limb.SetUint64(count[i]))
	}
	s.total.Add(&s.total, &value)
}
