package paths

import (
	"context"
	"math/big"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/paths/frontier"
	"example.com/catalog/solver/internal/paths/walk"
	"example.com/catalog/solver/internal/work"
)

// sweepEngine is one sweep along the board. It suits narrow boards, short leaps, and mazes with many walls.
var sweepEngine = engine{name: "frontier sweep", prepare: prepareSweep, needlessBelow: work.StepsASecond / 50}

// bytesASquare is what a sweep holds for its graph, before it has any state.
const bytesASquare = 270

func prepareSweep(c *count) *candidate {
	return &candidate{trial: c.trialOfSweeps(c.firstFold()), sweepsFolds: true, counting: func() solver.Counting {
		counting := c.inOneSweep(c.inOrder("frontier sweep"), c.bySweeps)
		counting.Draw = c.drawing(c.drawBySweep)
		return counting
	}}
}

// firstFold is the symmetry whose fold is the largest that the request needs.
func (c *count) firstFold() board.Symmetry { return c.acting(solver.KindOf(c.problem, c.only).First()) }

func (c *count) inOrder(method string) string {
	if c.again {
		return method + " in a snaking order"
	}
	return method
}

// sweepsOf lists sweeps that add up to the paths or loops that a symmetry leaves unchanged.
func (c *count) sweepsOf(symmetry board.Symmetry) []*frontier.Sweep {
	if symmetry == board.None {
		return c.unfolded()
	}
	return c.layOut(symmetry)
}

func (c *count) layOut(symmetry board.Symmetry) (sweeps []*frontier.Sweep) {
	if c.keepers(symmetry) != nil {
		return nil // straightRoutes needs none
	}
	if !c.Spanning {
		return []*frontier.Sweep{c.routesWith(symmetry)}
	}
	for _, part := range c.cyclesOf(c.Graph.TourFold(symmetry, c.again), c.reordered) {
		sweeps = append(sweeps, frontier.Cycles(part.graph, part.odd))
	}
	return sweeps
}

// bySweeps counts each fold by the strips of a sequence if it can, and else by sweeps of its own.
func (c *count) bySweeps() foldCounter {
	if c.sequence != nil && c.rules.OnRectangle != nil {
		return c.sequence.byStrips(c, c.sweepFold)
	}
	return c.sweepFold
}

func (c *count) sweepFold(ctx context.Context, symmetry board.Symmetry, budget solver.Budget) (*big.Int, error) {
	if keepers := c.keepers(symmetry); keepers != nil {
		return big.NewInt(c.straightRoutes(keepers)), nil
	}
	total := new(big.Int)
	for _, sweep := range c.sweepsOf(symmetry) {
		paths, err := sweep.Count(ctx, budget)
		if err != nil {
			return nil, err
		}
		total.Add(total, paths)
	}
	return c.solutions(total), nil
}

func (c *count) drawBySweep(ctx context.Context, _ int, ranks []*big.Int, budget solver.Budget, emit func(int, []step) error) error {
	var steps []step
	return c.unfolded()[0].Draw(ctx, ranks, budget, func(draw int, edges []frontier.Edge) error {
		steps = steps[:0]
		for _, e := range edges {
			if e.Label != frontier.ToAnEnd {
				steps = append(steps, c.stepOf(e))
			}
		}
		return emit(draw, steps)
	})
}

// trialOfSweeps tries the sweeps of a fold, which run one after another.
func (c *count) trialOfSweeps(symmetry board.Symmetry) trial {
	// Laying out a larger board is much of its count, and may take more memory than that is allowed.
	const mostLaidOut, stepsASquare = 250_000, 150
	squares := float64(c.Graph.Size.Area())
	graphBytes := bytesASquare * squares
	return func(steps float64) cost {
		var all frontier.Forecast
		switch {
		case squares <= mostLaidOut:
			sweeps := c.sweepsOf(symmetry)
			for _, sweep := range sweeps {
				all = all.Then(sweep.Trial(steps / float64(len(sweeps))))
			}
		case c.IsRectangle:
			all = c.tryShorterRectangle(steps)
		default:
			return cost{fewestBytes: graphBytes} // the rest is not known
		}
		price := c.costOf(all)
		price.steps += stepsASquare * squares
		price.bytes += graphBytes
		price.fewestBytes += graphBytes
		return price
	}
}

// stepsOfFolds forecasts the symmetric classes beside a count of so many steps. A fold is often no narrower than its board.
func (c *count) stepsOfFolds(beside float64) (steps float64) {
	const worthATrial, share, mostSquares = work.StepsASecond / 5, 0.005, 10_000
	if beside < worthATrial || c.Graph.Size.Area() > mostSquares {
		return 0
	}
	kinds := c.symmetricKinds()
	for _, kind := range kinds {
		price := c.trialOfSweeps(c.acting(kind.First()))(min(share*beside, longestTrial) / float64(len(kinds)))
		if price.bytes < work.MostBytes { // or else the classes are left unknown
			steps += price.steps
		}
	}
	return steps
}

// tryShorterRectangle scales the routes between the corners of a short rectangle of the same width.
func (c *count) tryShorterRectangle(steps float64) frontier.Forecast {
	const widest, length, squaresAWord, wordsOfAState = 30, 60, 100, 8
	size := c.Graph.Size.Upright()
	short := board.Shape{Size: board.Size{Rows: min(size.Rows, widest), Cols: length}}
	model := &Spec{Graph: walk.OnShape(short, c.Graph.Moves), Ends: [2][]board.Square{{0}, {board.Square(short.Area() - 1)}}}
	n := model.Network(board.Identity, false)
	f := frontier.Paths(n.Graph, n.Start, n.Finish).Trial(steps)
	longerCounts := 1 + float64(size.Area())/squaresAWord/wordsOfAState
	f.Steps *= float64(size.Cols) / length * longerCounts / 2
	f.Bytes *= longerCounts
	return f
}

// costOf allows for a forecast being too high, since what may fit is tried. Long leaps force so many moves that it can be far too high.
func (c *count) costOf(f frontier.Forecast) cost {
	const shortLeap, doubt, doubtOfLongLeaps = 2, 3, 1000
	price := cost{steps: f.Steps, bytes: f.Bytes, fewestBytes: f.Bytes / doubt, spent: f.Spent, canImprove: f.CanImprove}
	if c.Graph.Reach > shortLeap {
		price.fewestBytes = f.Bytes / doubtOfLongLeaps
	}
	return price
}
