package maze

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/frontier"
)

func (m *maze) Counting() (solver.Counting, error) {
	return m.priced(m.counting(solver.EveryClass, false, "frontier sweep of each block")), nil
}

func (m *maze) Recounting(only board.Symmetry) (solver.Counting, error) {
	return m.counting(only, true, "frontier sweep of each block, in a snaking order"), nil
}

func (m *maze) counting(only board.Symmetry, snake bool, method string) solver.Counting {
	run := func(ctx context.Context, _ int, budget solver.Budget) (solver.Tally, error) {
		return m.tally(ctx, only, snake, budget)
	}
	return solver.Counting{Split: "sweep-1", Units: 1, Method: method, Run: run}
}

func (m *maze) tally(ctx context.Context, only board.Symmetry, snake bool, budget solver.Budget) (solver.Tally, error) {
	var onAxes [board.Symmetries]int
	for _, class := range m.axisClasses() {
		onAxes[class.Symmetry]++
	}
	if m.isGoal(m.start) {
		return solver.TallyOf(m, onAxes), nil
	}
	paths := func(fold board.Motion) (*big.Int, error) {
		// The graph and its blocks are held before the sweep's own limit applies.
		const bytesPerSquare = 200
		if need := int64(m.size.Area()) * bytesPerSquare; budget.Memory > 0 && need > budget.Memory {
			return nil, fmt.Errorf("%w: its squares alone need about %s", solver.ErrMemory, humanize.Bytes(uint64(need)))
		}
		n := m.network(fold, snake)
		return frontier.Paths(ctx, n.graph, n.start, n.finish, budget)
	}
	tally := solver.TallyOf(m, onAxes)
	straight := new(big.Int).Set(tally.Solutions)
	if only == solver.EveryClass {
		var err error
		if tally.Solutions, err = paths(board.Identity); err != nil {
			return tally, err
		}
	}
	budget.Progress = nil
	for symmetry := board.None + 1; symmetry < board.Symmetries; symmetry++ {
		fold, ok := m.foldFor(symmetry)
		if !ok || only != solver.EveryClass && only != symmetry {
			continue
		}
		routes, err := paths(fold)
		if errors.Is(err, solver.ErrMemory) && only == solver.EveryClass {
			return solver.Tally{Solutions: tally.Solutions}, nil
		}
		if err != nil {
			return tally, err
		}
		// A straight route to the sole goal has every motion, this one too.
		routes.Sub(routes, straight)
		tally.AddClasses(symmetry, routes.Quo(routes, big.NewInt(int64(solver.Orbit(m, symmetry)))))
	}
	return tally, nil
}

func (m *maze) axisClasses() (classes []solver.Class) {
	classifier := solver.NewClassifier(m)
	for _, route := range m.axisRoutes() {
		if class, ok := classifier.Canonical(route); ok {
			classes = append(classes, class)
		}
	}
	return classes
}
