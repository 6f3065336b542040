package knight

import (
	"context"
	"errors"
	"math/big"
	"sync"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/frontier"
)

// maxCounted bounds the squares of a board that is swept.
const maxCounted = 100_000

func (p *problem) Counting() (solver.Counting, error) {
	// Open tours have ends to remember, which makes a sweep across six squares
	// slower than a search, as long as the board is short.
	if upright := p.size.Upright(); !p.closed && upright.Rows == 6 && upright.Cols <= 7 {
		return p.countBySearch(), nil
	}
	return p.countBySweep(solver.EveryClass, false)
}

func (p *problem) Recounting(only board.Symmetry) (solver.Counting, error) {
	return p.countBySweep(only, true)
}

func (p *problem) countBySearch() solver.Counting {
	s := p.newSpace(board.Identity)
	var tasks []task
	for _, u := range s.wholeUnits() {
		tasks = append(tasks, u.tasks...)
	}
	memos := sync.Pool{New: func() any { return new(memo) }}
	run := func(ctx context.Context, number int, _ solver.Budget) (solver.Tally, error) {
		var classes [board.Symmetries]int
		searcher := s.newSearcher()
		searcher.visit = func(st *state) error {
			classes[searcher.symmetry(st)]++
			return nil
		}
		m := memos.Get().(*memo)
		defer memos.Put(m)
		searcher.countRest = func(depth int) { classes[board.None] += searcher.ways(m, depth) }
		err := searcher.runUnit(ctx, unit{tasks: tasks[number : number+1]})
		return solver.TallyOf(p, classes), err
	}
	return solver.Counting{Split: "ends-1", Units: len(tasks), Method: "search of each pair of ends", Run: run}
}

func (p *problem) countBySweep(only board.Symmetry, snake bool) (solver.Counting, error) {
	if p.size.Area() > maxCounted && p.obstacle() == "" {
		return solver.Counting{}, solver.Refusal("tours can be counted on boards of up to 100,000 squares; for one tour: catalog find " + solver.Name(p))
	}
	counting := solver.Counting{Split: "sweep-1", Units: 1, Method: "frontier sweep"}
	if snake {
		counting.Method = "frontier sweep in a snaking order"
	}
	counting.Run = func(ctx context.Context, _ int, budget solver.Budget) (solver.Tally, error) {
		if p.obstacle() != "" {
			return solver.NewTally(0), nil
		}
		if p.size.Area() == 1 {
			return solver.TallyOf(p, [board.Symmetries]int{board.Full: 1}), nil
		}
		return p.sweepTally(ctx, only, snake, budget)
	}
	return counting, nil
}

func (p *problem) sweepTally(ctx context.Context, only board.Symmetry, snake bool, budget solver.Budget) (tally solver.Tally, err error) {
	tally = solver.NewTally(0)
	if only == solver.EveryClass {
		if tally.Solutions, err = p.sweepFold(ctx, newFold(p.size, board.Identity, snake), budget); err != nil {
			return tally, err
		}
	}
	budget.Progress = nil
	quarterTurned := new(big.Int)
	for _, symmetry := range []board.Symmetry{board.Rot90, board.Rot180, board.FlipLR, board.FlipUD} {
		motion, possible := p.foldingMotion(symmetry)
		if !possible || only != solver.EveryClass && only != symmetry && symmetry != board.Rot90 {
			continue
		}
		solutions, err := p.sweepFold(ctx, newFold(p.size, motion, snake), budget)
		if errors.Is(err, solver.ErrMemory) && only == solver.EveryClass {
			return solver.Tally{Solutions: tally.Solutions}, nil
		}
		if err != nil {
			return tally, err
		}
		// A half turn also leaves the rot90 loops unchanged. No other symmetries overlap.
		switch symmetry {
		case board.Rot90:
			quarterTurned.Set(solutions)
		case board.Rot180:
			solutions.Sub(solutions, quarterTurned)
		}
		tally.AddClasses(symmetry, solutions.Quo(solutions, big.NewInt(int64(solver.Orbit(p, symmetry)))))
	}
	return tally, nil
}

// sweepFold counts the solutions that the fold's motion leaves unchanged. A path
// is counted as a cycle through extra vertices that lead to its possible ends.
func (p *problem) sweepFold(ctx context.Context, f *fold, budget solver.Budget) (*big.Int, error) {
	g := frontier.Graph{Vertices: len(f.vertices)}
	var ends [2][]int // by colour
	for from, v := range f.vertices {
		for move, l := range v.links {
			if v.moves>>move&1 != 0 && from < int(l.to) {
				g.Edges = append(g.Edges, frontier.Edge{A: int32(from), B: l.to, Odd: l.odd})
			}
		}
		if p.startObstacle(v.square) == "" {
			ends[colour(p.size, v.square)] = append(ends[colour(p.size, v.square)], from)
		}
	}
	var middles []int
	for _, pivot := range f.pivots {
		middles = append(middles, pivot.vertex)
	}
	if f.centre >= 0 {
		middles = append(middles, f.centre)
	}

	switch {
	case p.closed:
		// A cycle of a fold is one loop if going round it once makes an odd number of motions.
		loops, err := frontier.SpanningCycles(ctx, g, f.motion != board.Identity, budget)
		if err != nil || len(middles) == 0 {
			return loops, err
		}
		pivoted, err := frontier.SpanningCycles(ctx, withEnds(g, middles), false, budget)
		if err != nil {
			return nil, err
		}
		return loops.Add(loops, pivoted), nil
	case f.motion != board.Identity:
		g = withEnds(g, append(ends[0], ends[1]...), middles)
	case p.size.Area()%2 == 1:
		g = withEnds(g, ends[0])
	default:
		g = withEnds(g, ends[0], ends[1])
	}
	paths, err := frontier.SpanningCycles(ctx, g, false, budget)
	if err != nil {
		return nil, err
	}
	return paths.Lsh(paths, 1), nil // each path is two tours
}

// withEnds makes the cycles of a graph stand for paths with both ends in one
// set, or with one end in each of two.
func withEnds(g frontier.Graph, sets ...[]int) frontier.Graph {
	g.Edges = g.Edges[:len(g.Edges):len(g.Edges)]
	for _, set := range sets {
		for _, end := range set {
			g.Edges = append(g.Edges, frontier.Edge{A: int32(end), B: int32(g.Vertices)})
		}
		g.Vertices++
	}
	if len(sets) == 2 {
		g.Joined = &frontier.Edge{A: int32(g.Vertices - 2), B: int32(g.Vertices - 1)}
	}
	return g
}
