package packing

import (
	"context"
	"math"
	"math/big"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/work"
)

// A List visits solutions in units, with their squares in no order.
type List struct {
	// Solutions is roughly their number, and Seconds what it takes to meet them. Each may be infinite.
	Solutions, Seconds float64
	// Split divides the work. It may be called only if both are finite.
	Split func() (name string, units int, run func(ctx context.Context, unit int, visit func(solver.Solution) error) error)
}

// List is for the solutions that a symmetry leaves unchanged, where no piece is given. It goes down
// a sweep's diagram if that is small and a search would meet far more dead ends than solutions.
func (s *Spec) List(symmetry board.Symmetry) List {
	const stepsASolution, mostHeld = 300, 3e8
	g := s.fold(symmetry)
	root, ok := g.root()
	var tasks []task
	if ok {
		tasks = append(tasks, root)
	}
	e := g.estimate(tasks)
	steps := g.stepsToSearch(e.nodes)
	if steps > stepsASolution*max(e.solutions, 1e4) {
		d := g.trySweep(root, g.sweepOrder(root.free, false), steps)
		if d != nil && g.bytesToWeigh(float64(d.nodes), float64(d.widest), true) < mostHeld {
			w, _ := d.weigh(context.Background(), true) // it cannot be stopped
			return w.list(stepsASolution)
		}
	}
	list := List{Solutions: e.solutions, Seconds: (steps + stepsASolution*e.solutions) / work.StepsASecond}
	if steps > work.Year {
		list.Solutions = math.Inf(1)
	}
	list.Split = func() (string, int, func(context.Context, int, func(solver.Solution) error) error) {
		units := g.divide(tasks, unitsFor(list.Seconds))
		return "lanes-1", len(units), func(ctx context.Context, unit int, visit func(solver.Solution) error) error {
			_, err := g.search(ctx, units[unit], g.visiting(ctx, visit))
			return err
		}
	}
	return list
}

func (w *weighing) list(stepsASolution float64) List {
	total, _ := new(big.Float).SetInt(w.sizes().Total()).Float64()
	list := List{Solutions: total, Seconds: total * stepsASolution / work.StepsASecond}
	list.Split = func() (string, int, func(context.Context, int, func(solver.Solution) error) error) {
		units := unitsFor(list.Seconds)
		each := uint64(total)/uint64(units) + 1
		return "ranks-1", units, func(ctx context.Context, unit int, visit func(solver.Solution) error) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return (&stretch{weighing: w, skipped: uint64(unit) * each, left: each, visit: w.visiting(ctx, visit)}).run()
		}
	}
	return list
}

// visiting turns items into squares, and looks at the context now and then.
func (g *graph) visiting(ctx context.Context, visit func(solver.Solution) error) func(chosen []int) error {
	const solutionsALook = 1 << 12
	var s solver.Solution
	visits := 0
	return func(chosen []int) error {
		if visits++; visits%solutionsALook == 0 && ctx.Err() != nil {
			return ctx.Err()
		}
		s = g.appendSquares(s[:0], chosen)
		return visit(s)
	}
}
