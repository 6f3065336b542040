package planar

import (
	"context"
	"errors"
	"iter"
	"math/big"
	"slices"
	"sort"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// A rank below the count picks a pair of states at the seam, and a rank below the count of each. That is the sum
// of the states that lead to it, so the rank picks one of those in turn, back to the first square. A layer
// is changed in place, so the half is swept afresh for every few squares back. That takes no more memory than a count.

// A state is a pairing of some edges, or else the solution is whole, which has one end more than can be. Its mask has a
// place more than a layer's. After the square in column c, place c is the edge down from it, and c+1 that to its right.
type state struct {
	ends int
	mask mask
	rank int32
}

var whole = state{ends: 3}

// A trail is one half of a draw on its way back.
type trail struct {
	state
	rank *big.Int
	// taken has mayRight and mayDown for the edges of each square.
	taken []Cell
}

// SuitsDraw is false for a small grid, and for a long one, whose many sweeps would take too long.
func (g *Grid) SuitsDraw() bool {
	const narrowest, longest = 9, 3
	size := g.upright().size
	return size.Cols >= narrowest && size.Rows <= longest*size.Cols
}

var errRank = errors.New("a rank is past the count; the stored count is not that of this problem")

// Draw emits the steps of the solutions with some ranks, each from 0 to below the count, and says which of the ranks each is for.
func Draw(ctx context.Context, g *Grid, ranks []*big.Int, budget solver.Budget, emit func(draw int, steps [][2]board.Square) error) error {
	v, progress := g.upright(), budget.Progress
	budget.Progress = nil
	c := &Counter{budget: budget, memory: memoryBudget{limit: budget.Memory}}
	met, err := c.meet(ctx, v, map[board.Motion]*big.Int{})
	if err != nil {
		return err
	}
	trails, err := met.place(ctx, ranks)
	if met.upper != met.lower {
		met.upper.drop(&c.memory)
	}
	upper, lower, alike := v.halves()
	for half, route := range [2]course{upper, lower} {
		for _, t := range trails[half] {
			t.taken = make([]Cell, len(route.cells))
		}
	}
	c.budget.Progress = progress
	if err == nil && alike {
		err = c.traceBack(ctx, lower, slices.Concat(trails[:]...))
	} else if err == nil {
		err = errors.Join(c.traceBack(ctx, upper, trails[0]), c.traceBack(ctx, lower, trails[1]))
	}
	views := [2]*view{v, v.turned()}
	for draw := 0; draw < len(ranks) && err == nil; draw++ {
		err = emit(draw, appendSteps(nil, views, [2]*trail{trails[0][draw], trails[1][draw]}))
	}
	return err
}

// place gives each rank its trail in each half.
func (s seam) place(ctx context.Context, ranks []*big.Int) (trails [2][]*trail, err error) {
	trails = [2][]*trail{make([]*trail, len(ranks)), make([]*trail, len(ranks))}
	waiting := make([]int, len(ranks))
	for draw := range waiting {
		waiting[draw] = draw
	}
	slices.SortFunc(waiting, func(a, b int) int { return ranks[a].Cmp(ranks[b]) })
	total, end := new(big.Int), new(big.Int)
	// pass goes by so many solutions, and has each draw among them placed by its rank there.
	pass := func(solutions *big.Int, place func(rank *big.Int) [2]*trail) {
		for end.Add(total, solutions); len(waiting) > 0 && ranks[waiting[0]].Cmp(end) < 0; waiting = waiting[1:] {
			both := place(new(big.Int).Sub(ranks[waiting[0]], total))
			trails[0][waiting[0]], trails[1][waiting[0]] = both[0], both[1]
		}
		total.Set(end)
	}
	for half, solutions := range s.inOneHalf() {
		pass(solutions, func(rank *big.Int) (both [2]*trail) {
			both[half], both[1-half] = &trail{state: whole, rank: rank}, &trail{rank: new(big.Int)}
			return both
		})
	}
	scratch := new([3]big.Int)
	for m := mask(0); m < 1<<s.width && len(waiting) > 0 && ctx.Err() == nil; m++ {
		for match := range s.matches(m) {
			for above, solutions := range s.products(match, scratch) {
				pass(solutions, func(rank *big.Int) [2]*trail { return s.pick(m, match, above, rank) })
			}
		}
	}
	if len(waiting) > 0 {
		return [2][]*trail{}, errors.Join(ctx.Err(), errRank)
	}
	return trails, nil
}

// pick takes a rank among the solutions that have one state above the seam.
func (s seam) pick(m mask, match match, above int32, rank *big.Int) [2]*trail {
	upper := &trail{state: state{match.ends, m, above}, rank: new(big.Int)}
	rank.QuoRem(rank, match.upper.count(new(big.Int), above), upper.rank)
	lower := &trail{state: state{ends: match.other(s.loops).ends, mask: m.reversed(s.width)}, rank: rank}
	for _, lower.state.rank = range slices.Sorted(slices.Values(s.partners(match.kind)[above])) {
		if !lower.passes(match.lower.count(new(big.Int), lower.state.rank)) {
			break
		}
	}
	return [2]*trail{upper, lower}
}

// passes takes a count from the trail's rank, unless the rank falls within it.
func (t *trail) passes(count *big.Int) bool {
	if t.rank.Cmp(count) < 0 {
		return false
	}
	t.rank.Sub(t.rank, count)
	return true
}

// traceBack takes trails to the first square. Each begins after the last square that it has room for.
func (c *Counter) traceBack(ctx context.Context, route course, trails []*trail) error {
	// A longer leap needs fewer sweeps, but each trail has more ways back to look at.
	leap := 6
	if len(trails) > 20_000 {
		leap = 3
	}
	leaps := (route.width + leap - 1) / leap
	leap = (route.width + leaps - 1) / leaps
	c.settled, c.toSettle = 0, max(len(route.cells)*len(route.cells)/leap/2, 1)
	count := new(big.Int)
	for to := len(route.cells); to > 0; {
		from := to - 1 - (to-1)%route.width%leap
		s, err := c.resume(route, -1)
		if err == nil {
			err = s.advance(ctx, from)
		}
		for i := 0; i < len(trails) && err == nil; i++ {
			if t := trails[i]; len(t.taken) >= to && !s.goBack(t, t.state, to, count) {
				err = errRank
			}
			err = errors.Join(err, ctx.Err())
		}
		if err != nil {
			return err
		}
		to = from
	}
	return nil
}

// goBack tries each way back from a state after so many squares, and reports whether the trail's rank fell within one.
func (s *sweep) goBack(t *trail, at state, squares int, count *big.Int) bool {
	if squares == s.settled {
		if s.settled%s.width == 0 && at != whole {
			// The row before ended with its last place empty, and this one begins with the first so.
			if at.mask&1 != 0 {
				return false
			}
			at.mask >>= 1
		}
		if t.passes(s.countOf(at, count)) {
			return false
		}
		t.state = at
		return true
	}
	col := (squares - 1) % s.width
	for before := range s.before(at, s.cells[squares-1], col) {
		if s.goBack(t, before, squares-1, count) {
			t.taken[squares-1] = Cell(at.mask>>col&1)*mayDown | Cell(at.mask>>col&2/2)*mayRight
			return true
		}
	}
	return false
}

// countOf finds where the layer keeps a state.
func (s *sweep) countOf(at state, z *big.Int) *big.Int {
	col := s.settled%s.width - 1
	if at == whole || col < 0 {
		return s.layer.countOf(at, z)
	}
	out, rest := at.mask>>col&3, at.mask.without(col+1)&^(1<<col)
	if !s.cells[s.settled-1].lets(out&1 != 0, out&2 != 0) {
		return z.SetInt64(0)
	}
	if out != 3 {
		return s.layer.countOf(state{at.ends, rest | min(out, 1)<<col, at.rank}, z)
	}
	opened := leadingTo(at.rank, s.tables.links(kind{rest.edges(), at.ends}, opening, (rest&(1<<col-1)).edges()))
	if len(opened) == 0 {
		return z.SetInt64(0)
	}
	return s.layer.countOf(state{at.ends, s.firstOpened() | rest.without(col), opened[0].from}, z)
}

// leadingTo is those of some links that end at a rank.
func leadingTo(rank int32, links []link) []link {
	first := sort.Search(len(links), func(i int) bool { return links[i].to >= rank })
	end := first
	for end < len(links) && links[end].to == rank {
		end++
	}
	return links[first:end]
}

// countOf takes the layer's own masks, which at the end of a row are those of states.
func (l *layer) countOf(at state, z *big.Int) *big.Int {
	if at == whole {
		return z.Set(&l.done)
	}
	if v := l.vector(at.ends, at.mask); v.sector != nil {
		return v.count(z, at.rank)
	}
	return z.SetInt64(0)
}

// before visits the states that a square turns into one. It undoes what program.go does.
func (s *sweep) before(at state, cell Cell, col int) iter.Seq[state] {
	return func(yield func(state) bool) {
		out, rest := at.mask>>col&3, at.mask&^(3<<col)
		going := cell.lets(out&1 != 0, out&2 != 0)
		// from offers a state with some of the square's two places, and undo those that a change leads here from.
		from := func(allowed Cell, ends int, places mask, rank int32) {
			going = going && (!cell.has(allowed) || yield(state{ends, rest | places<<col, rank}))
		}
		undo := func(allowed Cell, ends int, places mask, c change) {
			if !going || !cell.has(allowed) || ends < 0 {
				return
			}
			links := s.tables.links(kind{(rest | places<<col).edges(), ends}, c, (rest & (1<<col - 1)).edges())
			for _, l := range leadingTo(at.rank, links) {
				from(allowed, ends, places, l.from)
			}
		}
		switch {
		case at == whole:
			from(Skip, whole.ends, 0, 0)
			from(Pass, s.allEnds(), 3, 0)
			from(End, 1, 1, 0)
			from(End, 1, 2, 0)
		case out == 0:
			from(Skip, at.ends, 0, at.rank)
			undo(Pass, at.ends, 3, closing)
			undo(End, at.ends-1, 1, ending)
			undo(End, at.ends-1, 2, ending)
		case out == 3:
			undo(Pass, at.ends, 0, opening)
		default:
			from(Pass, at.ends, 1, at.rank)
			from(Pass, at.ends, 2, at.rank)
			undo(End, at.ends-1, 0, starting)
		}
	}
}

// appendSteps appends the edges of two trails.
func appendSteps(steps [][2]board.Square, views [2]*view, trails [2]*trail) [][2]board.Square {
	for half, t := range trails {
		squares := views[half].squares
		for at, edges := range t.taken {
			if edges.has(mayRight) {
				steps = append(steps, [2]board.Square{squares[at], squares[at+1]})
			}
			// Both halves have the edges across the seam.
			below := at + views[half].size.Cols
			if edges.has(mayDown) && (half == 0 || below < len(t.taken)) {
				steps = append(steps, [2]board.Square{squares[at], squares[below]})
			}
		}
	}
	return steps
}
