package paths

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/work"
)

// What a sweep can count at once needs no search: it can be listed by drawing every rank.

// A List is a way to list classes, with roughly what it takes.
type List struct {
	// Classes is infinite if they cannot be listed.
	Classes float64
	// Seconds is the time of all the units on one core, and Memory the bytes that one holds.
	Seconds, Memory float64
	Listing         func() solver.Listing
}

// quickSteps bounds a count that is made just to size something else.
const quickSteps = work.StepsASecond / 2

// QuickCount is the solutions that a symmetry leaves unchanged, or nil if a sweep cannot count them in a moment.
func (p *Planner) QuickCount(symmetry board.Symmetry) *big.Int {
	c, err := p.newCount(request{})
	switch {
	case err != nil || p.rules.IsTiny:
		return nil
	case c == nil:
		return new(big.Int)
	}
	solutions, _ := c.quickCount(c.acting(symmetry))
	return solutions
}

// quickCount also gives the steps that it took.
func (c *count) quickCount(symmetry board.Symmetry) (_ *big.Int, steps float64) {
	total := new(big.Int)
	for _, sweep := range c.sweepsOf(symmetry) {
		paths, spent := sweep.CountWithin(quickSteps)
		if paths == nil {
			return nil, 0
		}
		total.Add(total, paths)
		steps += spent
	}
	return c.solutions(total), steps
}

// ListByRanks gives that way to list a symmetry's classes if it is clearly quicker than another, and else the other.
func (p *Planner) ListByRanks(only board.Symmetry, other List) List {
	const mostSolutions, clearly = 1e12, 10
	c, _ := p.newCount(request{})
	if c == nil || p.rules.IsTiny {
		return other
	}
	if only != solver.EveryClass {
		if symmetric, _ := c.quickCount(c.acting(only)); symmetric != nil && symmetric.Sign() == 0 {
			return c.byRanks(only, 0, 0)
		}
	}
	solutions, steps := c.quickCount(board.None)
	if solutions == nil || solutions.Cmp(big.NewInt(mostSolutions)) > 0 {
		return other
	}
	if list := c.byRanks(only, solutions.Int64(), steps); clearly*list.Seconds <= other.Seconds {
		return list
	}
	return other
}

// byRanks draws a unit in batches, which a frontier sweep allows, so that few solutions are held at once.
func (c *count) byRanks(only board.Symmetry, solutions int64, stepsToCount float64) List {
	const squaresAUnit, squaresABatch = 5_000_000, 250_000
	const stepsADrawnSquare, bytesADrawnSquare, countsABatch = 250, 16, 4
	squares := int64(solver.ShapeOf(c.problem).Squares())
	aUnit, aBatch := squaresAUnit/squares, squaresABatch/squares
	draw := c.drawing(c.drawBySweep)
	run := func(ctx context.Context, unit int, emit func(solver.Class) error) error {
		classifier := solver.NewClassifier(c.problem)
		keep := func(s solver.Solution) error {
			class, isCanonical := classifier.Canonical(s)
			if !isCanonical || only != solver.EveryClass && class.Symmetry != only {
				return nil
			}
			return emit(class)
		}
		end := min(solutions, int64(unit+1)*aUnit)
		for first := int64(unit) * aUnit; first < end; first += aBatch {
			if err := draw(ctx, 0, ranksBetween(first, min(first+aBatch, end)), solver.Budget{}, keep); err != nil {
				return err
			}
		}
		return nil
	}
	listing := solver.Listing{Split: "ranks-1", Units: int((solutions + aUnit - 1) / aUnit), Run: run}
	batches := math.Ceil(float64(solutions) / float64(aBatch))
	steps := stepsADrawnSquare*float64(solutions)*float64(squares) + batches*countsABatch*stepsToCount
	return List{
		Classes: float64(solutions) / float64(len(c.problem.Motions())),
		Seconds: steps / work.StepsASecond, Memory: bytesADrawnSquare * squaresABatch,
		Listing: func() solver.Listing { return listing },
	}
}

func ranksBetween(first, end int64) (ranks []*big.Int) {
	for rank := first; rank < end; rank++ {
		ranks = append(ranks, big.NewInt(rank))
	}
	return ranks
}

// DrawIfQuick emits so many of a Spec's solutions at random, or all if they are no more, and says whether that was all.
// It does nothing unless a sweep can count them within some seconds.
func (p *Planner) DrawIfQuick(ctx context.Context, spec *Spec, draws int, random *rand.Rand,
	emit func(solver.Solution) error) (all bool, err error) {
	const longest, mostBytes, trialSteps = 15 * work.StepsASecond, 2e9, work.StepsASecond / 20
	c := p.countOf(request{}, spec)
	if price := c.trialOfSweeps(board.None)(trialSteps); price.steps > longest || price.bytes > mostBytes {
		return false, nil
	}
	solutions, err := c.sweepFold(ctx, board.None, solver.Budget{})
	if err != nil {
		return false, err
	}
	ranks := solver.DrawRanks(random, solutions, draws)
	return solutions.Cmp(big.NewInt(int64(draws))) <= 0, c.drawing(c.drawBySweep)(ctx, 0, ranks, solver.Budget{}, emit)
}
