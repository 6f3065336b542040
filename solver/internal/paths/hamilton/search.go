package hamilton

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/base36"
	"example.com/catalog/solver/internal/paths/walk"
)

// A searcher runs endings of a space, one at a time.
type searcher[M walk.MoveSet] struct {
	*space[M]
	edges  propagator[M]
	ending *ending
	stack  []state[M]

	// visit is called with each finished state.
	visit func(*state[M]) error
	// If random is set, it picks the move to try first, and budget bounds the branchings.
	random *rand.Rand
	budget int
	nodes  int
}

func (s *space[M]) newSearcher() *searcher[M] {
	return &searcher[M]{space: s, edges: propagator[M]{graph: s.folded}}
}

// prepare sets up an ending whose tours begin with the given moves, and reports
// whether anything is left to search.
func (s *searcher[M]) prepare(st *state[M], t *ending, prefix []byte) bool {
	s.ending = t
	s.edges.begin(st, t.ends)
	st.tied = 1<<len(t.rivals) - 1
	for _, pivot := range t.pivots {
		st.taken[pivot.Vertex] |= 1 << pivot.Move
	}
	for _, a := range t.forced {
		if !s.force(st, a) {
			return false
		}
	}
	for v, set := range s.crossings {
		s.edges.dropAll(st, uint8(v), set)
	}
	// A loop is spelled from the smaller of its first square's moves.
	for move := uint8(0); s.Closed && len(prefix) > 0 && move < prefix[0]; move++ {
		a := s.fold.ArcAt(t.start, move)
		s.edges.dropAll(st, uint8(a.Vertex), 1<<a.Move)
		if st.taken[a.Vertex]>>a.Move&1 != 0 {
			return false
		}
	}
	square := t.start
	for _, move := range prefix {
		if !s.force(st, s.fold.ArcAt(square, move)) {
			return false
		}
		square += s.strides[move]
	}
	return s.edges.settle(st)
}

func (s *searcher[M]) force(st *state[M], a walk.Arc) bool {
	if st.open[a.Vertex]>>a.Move&1 != 0 {
		s.edges.take(st, uint8(a.Vertex), int(a.Move))
	}
	return st.taken[a.Vertex]>>a.Move&1 != 0
}

// run visits the ending's tours that begin with the given moves.
func (s *searcher[M]) run(ctx context.Context, t *ending, prefix []byte) error {
	if s.stack == nil {
		s.stack = make([]state[M], s.folded.vertices+1)
	}
	if !s.prepare(&s.stack[0], t, prefix) {
		return nil
	}
	return s.descend(ctx, 0)
}

// descend tries one edge both ways: taken in a copy of the state, then dropped in place.
func (s *searcher[M]) descend(ctx context.Context, depth int) error {
	st := &s.stack[depth]
	for {
		v, alive := s.branchVertex(st)
		if !alive {
			return nil
		}
		if st.left == 0 {
			return s.visit(st)
		}
		open := st.open[v]
		s.nodes++
		if s.nodes%4096 == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		if s.random != nil {
			if s.nodes > s.budget {
				return solver.ErrSteps
			}
			for range s.random.IntN(bits.OnesCount64(uint64(open))) {
				open &= open - 1
			}
		}
		child := &s.stack[depth+1]
		s.folded.copy(child, st)
		s.edges.take(child, v, walk.FirstMove(open))
		if s.edges.settle(child) {
			if err := s.descend(ctx, depth+1); err != nil {
				return err
			}
		}
		s.edges.dropAll(st, v, open&-open)
		if !s.edges.settle(st) {
			return nil
		}
	}
}

// branchVertex drops a state that a rival spells smaller than. While a rival is
// still tied it picks the vertex that will part them, so that no more is searched
// of a tour than it takes to see that it is not canonical.
func (s *searcher[M]) branchVertex(st *state[M]) (v uint8, alive bool) {
	for tied := st.tied; tied != 0; tied &= tied - 1 {
		order, undecided := s.compare(st, s.views[s.ending.rivals[bits.TrailingZeros8(tied)]])
		switch {
		case order < 0:
			return 0, false
		case order > 0:
			st.tied &^= tied & -tied
		case st.open[undecided] != 0:
			return undecided, true
		}
	}
	if st.left == 0 {
		return 0, true
	}
	return s.edges.tightest(st), true
}

// movesAt reads the one or two moves that a square has so far.
func (v view[M]) movesAt(st *state[M], square board.Square) M {
	at := &v[square]
	taken := uint64(st.taken[at.vertex])
	return at.images[bits.TrailingZeros64(taken)] | at.images[bits.Len64(taken)+len(at.images)/2]
}

// wayBack is the move by which a loop returns to its first square, which is the larger
// of that square's two. Until it has both, neither is known to be the way out.
func (s *searcher[M]) wayBack(st *state[M], v view[M]) M {
	if !s.Closed {
		return 0
	}
	moves := v.movesAt(st, s.ending.start)
	return cmp.Or(moves&(moves-1), moves)
}

// compare follows the tour and an image side by side, until they part or one has
// no move yet. The order is negative if the image spells smaller.
func (s *searcher[M]) compare(st *state[M], image view[M]) (order int, undecided uint8) {
	own, square := s.views[board.Identity], s.ending.start
	myBehind, theirBehind := s.wayBack(st, own), s.wayBack(st, image)
	for range s.squares {
		mine, theirs := own.movesAt(st, square)&^myBehind, image.movesAt(st, square)&^theirBehind
		switch {
		case mine == 0:
			return 0, own[square].vertex
		case theirs == 0:
			return 0, image[square].vertex
		case mine != theirs:
			return cmp.Compare(theirs, mine), 0
		}
		move := walk.FirstMove(mine)
		square, myBehind, theirBehind = square+s.strides[move], s.backBits[move], s.backBits[move]
	}
	return 0, own[square].vertex
}

// symmetry is that of a finished state: the rivals still tied are the tour itself.
func (s *searcher[M]) symmetry(st *state[M]) board.Symmetry {
	if st.tied == 0 {
		return s.fold.Symmetry
	}
	motions := s.foldingMotions()
	for tied := st.tied; tied != 0; tied &= tied - 1 {
		motions = append(motions, s.ending.rivals[bits.TrailingZeros8(tied)])
	}
	return board.SymmetryOf(motions...)
}

// appendMoves spells a finished state's moves. It fails if a cycle of the fold
// unfolds into several loops.
func (s *searcher[M]) appendMoves(dst []byte, st *state[M]) ([]byte, bool) {
	own := s.views[board.Identity]
	if s.fold.Symmetry == board.None {
		return s.appendUnfolded(dst, st), true
	}
	square, behind, steps := s.ending.start, s.wayBack(st, own), 0
	for {
		ahead := own.movesAt(st, square) &^ behind
		if ahead == 0 {
			return dst, true
		}
		move := walk.FirstMove(ahead)
		dst = append(dst, base36.Digits[move])
		square, behind, steps = square+s.strides[move], s.backBits[move], steps+1
		if square == s.ending.start {
			return dst, steps == s.squares
		}
	}
}

// appendUnfolded reads the moves straight from the state, which is twice as fast as through a view.
func (s *searcher[M]) appendUnfolded(dst []byte, st *state[M]) []byte {
	own, hops, steps := s.views[board.Identity], s.folded.hops, s.squares-len(s.ending.ends)/2
	at := hop[M]{own[s.ending.start].vertex, s.wayBack(st, own)}
	dst = slices.Grow(dst, steps)[:len(dst)+steps]
	spelled := dst[len(dst)-steps:]
	for i := range spelled {
		move := walk.FirstMove(st.taken[at.to] &^ at.backBit)
		spelled[i], at = base36.Digits[move], hops[at.to][move]
	}
	return dst
}

// tour is the squares of a finished state of the unfolded board.
func (s *searcher[M]) tour(st *state[M]) solver.Solution {
	tour := append(make(solver.Solution, 0, s.squares), s.ending.start)
	for i, digit := range s.appendUnfolded(nil, st)[:s.squares-1] {
		tour = append(tour, tour[i]+s.strides[base36.Value(digit)])
	}
	return tour
}
