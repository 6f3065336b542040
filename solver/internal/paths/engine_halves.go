package paths

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/paths/frontier"
	"example.com/catalog/solver/internal/work"
)

// halvesEngine is two sweeps that meet in the middle. It suits wide boards, and comes in many units.
var halvesEngine = engine{
	name: "two halves", prepare: func(c *count) *candidate { return prepareHalves(c, byCost) },
	variants: halvesVariants(), needlessBelow: work.StepsASecond / 20,
}

// A unit fixes so many squares of the cut. More make more units, each smaller, and take longer in all.
const (
	byCost    = -1
	mostFixed = 8
)

func halvesVariants() (variants []engine) {
	for fixed := 0; fixed <= mostFixed; fixed += 2 {
		variants = append(variants, engine{name: halvesName(fixed), prepare: func(c *count) *candidate { return prepareHalves(c, fixed) }})
	}
	return variants
}

func halvesName(fixed int) string { return fmt.Sprintf("two halves, with %d squares fixed", fixed) }

// A seam says where a board is cut in two. The board is seen with its longer side
// upright. The cut is as many rows as a move crosses, so that none crosses it whole.
type seam struct {
	// above is the rows of the upper half's own.
	above int
	// fixed is how many squares of the cut a unit fixes.
	fixed int
	// plain gives the upper half every move within the cut, and uses no symmetry.
	plain bool
}

func (c *count) middle(fixed int) seam {
	return seam{above: (c.Graph.Size.Upright().Cols - c.Graph.Reach) / 2, fixed: fixed, plain: c.again}
}

func prepareHalves(c *count, fixed int) *candidate {
	// On a longer board each half has as many states as one sweep.
	const mostShared, longest = 18, 5
	size := c.Graph.Size.Upright()
	if !c.Spanning || c.only != solver.EveryClass || c.middle(0).above < 1 || size.Cols > longest*size.Rows {
		return nil
	}
	if len(c.cut(c.middle(0)).Shared) > mostShared || !c.divide(c.middle(0)).Fits() {
		return nil
	}
	t := &halvesTrial{count: c, fewest: fixed, most: fixed, divided: map[int]*frontier.Halves{}}
	if fixed == byCost {
		t.fewest, t.most = 0, mostFixed
	}
	counting := func() solver.Counting { return c.inHalves(c.middle(t.chosen), t.halves(t.chosen)) }
	return &candidate{trial: t.run, counting: counting, sweepsFolds: true}
}

// A halvesTrial chooses how many squares to fix, from fewest to most.
type halvesTrial struct {
	*count
	fewest, most, chosen int
	divided              map[int]*frontier.Halves
}

func (t *halvesTrial) halves(fixed int) *frontier.Halves {
	if t.divided[fixed] == nil {
		t.divided[fixed] = t.divide(t.middle(fixed))
	}
	return t.divided[fixed]
}

// run fixes more squares while the units are large, and that costs little. Each unit sweeps the first
// rows again, so on a long board it soon costs much. Only the want of memory is worth that.
func (t *halvesTrial) run(steps float64) (best cost) {
	const (
		levels          = 3   // numbers of fixed squares that are usually tried, and so share the steps
		fewestToCompare = 1e6 // a trial of fewer steps cannot tell those apart
	)
	spent, fewestSteps := 0.0, math.Inf(1)
	for fixed := t.fewest; fixed <= t.most; fixed += 2 {
		halves := t.halves(fixed)
		price := t.costOf(halves.Trial(steps / float64(min(levels, t.most-t.fewest+1))))
		spent += price.spent
		if fixed > t.fewest && price.steps > worthOfSmallerUnits(best)*fewestSteps {
			break
		}
		best, t.chosen, fewestSteps = price, fixed, min(fewestSteps, price.steps)
		if steps < fewestToCompare {
			best.canImprove = true
			break
		}
		if hasSmallUnits(price, halves.Units()) {
			break
		}
	}
	// The largest of many units is larger than the few that were tried: allow half as much again for each doubling
	// of their number. One that does not fit is split deeper, and can then do with a share of that.
	const few, deeperShare = 16, 2
	unseen := 1 + float64(bits.Len(uint(t.halves(t.chosen).Units()/few)))/2
	best.spent, best.bytes, best.fewestBytes = spent, unseen*best.bytes, best.fewestBytes/deeperShare
	return best
}

// worthOfSmallerUnits is how many times the least time a count may take for them.
func worthOfSmallerUnits(price cost) float64 {
	const middlingBytes, largeBytes = 400e6, 2e9
	switch {
	case price.bytes > work.MostBytes:
		return math.Inf(1)
	case price.bytes > largeBytes:
		return 3
	case price.bytes > middlingBytes:
		return 2
	}
	return 1.4
}

func hasSmallUnits(price cost, units int) bool {
	const smallSteps, smallBytes = work.StepsASecond / 10, 30e6
	return price.steps < smallSteps*float64(units) && price.bytes < smallBytes
}

func (c *count) inHalves(s seam, halves *frontier.Halves) solver.Counting {
	counting := solver.Counting{Split: "halves-where-1", Units: halves.Units(), Method: halvesName(s.fixed)}
	if s.plain {
		counting.Method = "two halves at another cut"
	}
	// A whole count has the symmetric classes as its first unit.
	first := 0
	if c.isWhole() {
		counting.Split, first = "halves-1", 1
		counting.Units++
	}
	if c.isAmbiguous(s, halves) {
		counting.Split += fmt.Sprintf(" fixed %d", s.fixed)
	}
	counting.Run = func(ctx context.Context, unit int, budget solver.Budget) (solver.Tally, error) {
		if unit < first {
			budget.Progress = nil
			return c.symmetricClasses(ctx, c.sweepFold, budget)
		}
		tally := solver.NewTally(0)
		paths, err := halves.Count(ctx, unit-first, budget)
		if err == nil {
			tally.Solutions = c.solutions(paths)
		}
		return tally, err
	}
	counting.Draw = c.drawing(func(ctx context.Context, unit int, ranks []*big.Int, b solver.Budget, emit func(int, []step) error) error {
		return halves.Draw(ctx, unit-first, ranks, b, func(draw int, edges []frontier.Edge) error {
			steps := make([]step, len(edges))
			for i, e := range edges {
				steps[i] = step{board.Square(e.A), board.Square(e.B)}
			}
			return emit(draw, steps)
		})
	})
	return counting
}

// isAmbiguous reports whether the number of units fails to say what they are. Fixing more squares makes more units,
// or else the same ones, unless it takes a mirror into use or out of use. That takes a cut of three rows or more.
func (c *count) isAmbiguous(s seam, halves *frontier.Halves) bool {
	for fixed := 0; fixed <= mostFixed && c.Graph.Reach > 2 && halves.Units() > 1; fixed += 2 {
		if fixed != s.fixed && c.divide(c.middle(fixed)).Units() == halves.Units() {
			return true
		}
	}
	return false
}

// divide has the squares as its vertices.
func (c *count) divide(s seam) *frontier.Halves {
	g := frontier.Graph{Vertices: c.Graph.Size.Area(), Planar: c.isGrid(), TwoColoured: c.Graph.ChangesColour}
	for from := range c.Graph.All() {
		for move, to := range c.Graph.From(from) {
			if move < c.Graph.Back(move) { // each edge once
				g.Edges = append(g.Edges, frontier.Edge{A: int32(from), B: int32(to), Forced: c.Forced.Has(from, to)})
			}
		}
	}
	if c.Reading == Loop {
		return frontier.InHalves(g, nil, c.cut(s))
	}
	var ends frontier.Ends
	for i, squares := range c.Ends {
		for _, square := range squares {
			ends[i] = append(ends[i], int32(square))
		}
	}
	return frontier.InHalves(g, &ends, c.cut(s))
}

// liesOnItsSide reports whether the board's columns are the rows of the seam. A square board
// is seen whichever way lets a mirror swap the halves, which saves half the work.
func (c *count) liesOnItsSide() bool {
	has := func(motion board.Motion) bool {
		return slices.Contains(c.problem.Motions(), solver.Motion{Board: motion})
	}
	if size := c.Graph.Size; size.Cols != size.Rows {
		return size.Cols > size.Rows
	}
	return has(board.MirrorLR) && !has(board.MirrorUD)
}

// cut leaves holes out of both halves.
func (c *count) cut(s seam) frontier.Cut {
	size, reach := c.Graph.Size, c.Graph.Reach
	long, short, onItsSide := size.Upright().Cols, size.Upright().Rows, c.liesOnItsSide()
	rowOf, colOf := make([]int, size.Area()), make([]int, size.Area())
	add := func(vertices *[]int32, row, col int) {
		square := size.At(row, col)
		if onItsSide {
			square = size.At(col, row)
		}
		rowOf[square], colOf[square] = row, col
		if c.Graph.Has(square) {
			*vertices = append(*vertices, int32(square))
		}
	}
	var cut frontier.Cut
	for i := range reach * short {
		add(&cut.Shared, s.above+i%reach, i/reach)
	}
	for i := range s.above * short {
		add(&cut.Own[0], i/short, i%short)
	}
	for i := range (long - reach - s.above) * short {
		add(&cut.Own[1], long-1-i/short, i%short)
	}
	cut.Fixed = min(s.fixed, len(cut.Shared))
	// The lower half has the moves that go down and left, and those along its own rows, so it is the upper half's mirror image.
	cut.Below = func(a, b int32) bool {
		isInLowerRows := 2*(rowOf[a]-s.above) >= reach
		if isAnEnd := a == b; isAnEnd {
			return isInLowerRows
		}
		if rowOf[a] == rowOf[b] {
			return !s.plain && isInLowerRows
		}
		return !s.plain && (rowOf[a] < rowOf[b]) == (colOf[a] > colOf[b])
	}
	for _, motion := range c.problem.Motions() {
		if !motion.Reversed && !s.plain {
			cut.Symmetries = append(cut.Symmetries, imagesUnder(motion.Board, size))
		}
	}
	return cut
}

func imagesUnder(motion board.Motion, size board.Size) []int32 {
	images := make([]int32, size.Area())
	for square := range images {
		images[square] = int32(motion.Apply(size, board.Square(square)))
	}
	return images
}
