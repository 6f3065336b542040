package knight

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

const (
	maxBuilt = 2000 * 2000
	// Up to this many squares the search lists tours at once, and can tell when it has them all.
	maxExhausted = 48
)

func (p *problem) Find(ctx context.Context, wish solver.Wish, emit func(solver.Solution) error) (solver.Finding, error) {
	none := func(reason string) (solver.Finding, error) { return solver.Finding{Exhausted: true, Note: reason}, nil }
	if reason := p.obstacle(); reason != "" {
		return none(reason)
	}
	if len(wish.Without) > 0 {
		return none("a tour visits every square")
	}
	start := board.Square(0) // a corner, which has a tour if any square has
	if wish.Start != nil {
		if reason := p.startObstacle(*wish.Start); reason != "" {
			return none(reason)
		}
		start = *wish.Start
	}
	if p.size.Area() > maxBuilt {
		return solver.Finding{}, solver.Refusal(fmt.Sprintf("tours can be found on boards of up to 4,000,000 squares (2000x2000), not %s", p.size))
	}
	if p.size.Area() == 1 {
		return solver.Finding{Exhausted: true}, emit(solver.Solution{0})
	}
	if p.size.Area() <= maxExhausted && wish.Limit > 1 {
		return p.findBySearch(ctx, wish, emit)
	}
	return p.findByBuilding(ctx, wish, start, emit)
}

// findByBuilding draws tours. A small core gives only so many, so it grows whenever
// most draws are repeats. A core that is the whole board is searched in order instead.
func (p *problem) findByBuilding(ctx context.Context, wish solver.Wish, start board.Square, emit func(solver.Solution) error) (solver.Finding, error) {
	seen := map[[sha256.Size]byte]bool{}
	emitNew := func(tour solver.Solution) error {
		var name [sha256.Size]byte
		if wish.Limit > 1 {
			arranged := slices.Clone(tour)
			p.Arrange(arranged)
			name = sha256.Sum256(p.AppendSpelling(nil, arranged))
		}
		if seen[name] {
			return nil
		}
		seen[name] = true
		if err := emit(tour); err != nil || len(seen) < wish.Limit {
			return err
		}
		return errFound
	}
	const patience = 16
	builder := p.newBuilder(start)
	for draws, before := 0, 0; wish.Limit > 0; draws++ {
		if draws > patience+2*(len(seen)-before) {
			if builder.core.size == p.size {
				return p.findBySearch(ctx, solver.Wish{Start: wish.Start}, emitNew)
			}
			builder.growCore()
			draws, before = 0, len(seen)
		}
		tour, err := builder.next(ctx)
		if err == nil {
			err = emitNew(tour)
		}
		if errors.Is(err, errFound) {
			break
		} else if err != nil {
			return solver.Finding{}, err
		}
	}
	return solver.Finding{}, nil
}

func (p *problem) findBySearch(ctx context.Context, wish solver.Wish, emit func(solver.Solution) error) (solver.Finding, error) {
	searcher, found := p.newSpace(board.Identity).newSearcher(), 0
	searcher.visit = func(st *state) error {
		tour := searcher.tour(st)
		if wish.Start != nil {
			tour = tour.From(*wish.Start)
		}
		if err := emit(tour); err != nil {
			return err
		}
		if found++; found == wish.Limit {
			return errFound
		}
		return nil
	}
	starts := searcher.starts()
	if wish.Start != nil && slices.Contains(starts, *wish.Start) {
		starts = []board.Square{*wish.Start}
	}
	for _, start := range starts {
		if err := searcher.runUnit(ctx, unit{tasks: searcher.tasksFrom(start)}); errors.Is(err, errFound) {
			return solver.Finding{}, nil
		} else if err != nil {
			return solver.Finding{}, err
		}
	}
	return solver.Finding{Exhausted: true}, nil
}
