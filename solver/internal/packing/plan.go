package packing

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"
	"slices"
	"sync"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/work"
)

// A Plan is a count in units. The choice of its engine is made in steps, so it is the same on every machine.
type Plan struct {
	// Counting has all but Run.
	solver.Counting
	Count func(ctx context.Context, unit int, budget solver.Budget) (Sizes, error)
}

const (
	stepsToSweep = 45 // a node
	// A sweep that is only a trial has at most so many nodes, in so many bytes.
	mostTried, bytesOfATrial = 3e6, 6e7
)

func (g *graph) stepsToSearch(nodes float64) float64 { return nodes * (4 + float64(len(g.lanes))/2) }

// Plan is for the solutions that a symmetry leaves unchanged. With again it is a second opinion, by another engine or in another order.
func (s *Spec) Plan(symmetry board.Symmetry, again bool) Plan {
	g := s.fold(symmetry)
	root, ok := g.root()
	if !ok {
		return Plan{Counting: solver.CountingNone()}
	}
	const mostToSweepLines = 200 // squares, past which only the same engine can give a second opinion
	if s.Lines != nil && s.Regions == nil && (!again || s.Shape.Area() > mostToSweepLines) {
		if plan, ok := g.planPairings(root, again); ok {
			return plan
		}
	}
	search := g.planSearch(root, symmetry == board.None && !again)
	const quickly, patiently = 0.002, 0.2 // seconds
	if again && search.Seconds < patiently || search.Seconds < quickly || s.Regions != nil {
		return search.plan()
	}
	sweep := g.planSweep(root, search.Seconds*work.StepsASecond, again)
	beyondReach := func(c solver.Counting) float64 { return work.Excess(c.Seconds*work.StepsASecond, c.Memory) }
	if own, other := beyondReach(sweep.Counting), beyondReach(search.Counting); own < other || own == other && sweep.Seconds < search.Seconds {
		return sweep
	}
	return search.plan()
}

// OutOfReach refuses a plan that would take more than a year, and says what it would need.
func (p Plan) OutOfReach(name string) error {
	const yearInSeconds = work.Year / work.StepsASecond
	if p.Seconds <= yearInSeconds || p.Memory > work.MostBytes { // the limit on memory speaks for that
		return nil
	}
	if math.IsInf(p.Seconds, 1) {
		return solver.Refusal(name + " is out of reach: no memory would hold a sweep of it, and a search would never end")
	}
	const reason = "%s is out of reach: no memory would hold a sweep of it, and a search would take about %.2g years of one core"
	return solver.Refusal(fmt.Sprintf(reason, name, p.Seconds/yearInSeconds))
}

// A candidate has its cost, and is divided into units only if it is chosen.
type candidate struct {
	solver.Counting
	plan func() Plan
}

func (g *graph) planSearch(root task, usesSymmetry bool) candidate {
	const kernelsGain = 12
	usesSymmetry = usesSymmetry && !g.isHopeless(root)
	if usesSymmetry && g.isWholeTorus() {
		return g.planTorus()
	}
	c, tasks, counter := solver.Counting{Split: "lanes-1", Method: "a plain search"}, []task{root}, g.bySearch
	if usesSymmetry {
		tasks, c.Method = g.anchored(root), "a search of each class of borders"
	}
	c.Seconds = g.stepsToSearch(g.estimate(tasks).nodes) / work.StepsASecond
	switch {
	case usesSymmetry && g.Regions != nil:
		counter, c.Method = g.byFinder, "a search where there is the least choice"
	case usesSymmetry && g.Kernel != nil:
		counter, c.Seconds = g.byKernel, c.Seconds/kernelsGain
	}
	divide := func(wanted int) []task { return g.divide(tasks, wanted) }
	count := func(ctx context.Context, tasks []task) (Sizes, error) { return g.sizesOf(ctx, counter, tasks...) }
	draw := func(ctx context.Context, tasks []task, ranks []*big.Int, emit func(solver.Solution) error) error {
		return g.drawFrom(ctx, counter, tasks, ranks, emit)
	}
	return candidate{c, func() Plan { return inUnits(c, divide, count, draw) }}
}

// isHopeless spares a large board the seconds that it takes to divide a search which nothing could shorten enough.
func (g *graph) isHopeless(root task) bool {
	const wordsOfALargeBoard, doubt = 16, 1e6
	return g.Regions == nil && len(g.lanes) > wordsOfALargeBoard && g.stepsToSearch(g.estimate([]task{root}).nodes) > doubt*work.Year
}

// unitsFor keeps a unit short, and has enough to share among threads. It is a power of two, so that rounding cannot change it.
func unitsFor(seconds float64) int {
	const secondsAUnit, trifle, fewest, most = 0.25, 0.002, 16, 1 << 16
	if seconds < trifle {
		return 1
	}
	units := fewest
	for units < most && float64(units)*secondsAUnit < seconds {
		units *= 2
	}
	return units
}

// inUnits gives each unit every so many tasks, so that units are alike in size.
func inUnits[Task any](c solver.Counting, divide func(wanted int) []Task, count func(context.Context, []Task) (Sizes, error),
	draw func(context.Context, []Task, []*big.Int, func(solver.Solution) error) error) Plan {
	const tasksAUnit = 2
	c.Units = unitsFor(c.Seconds)
	tasks := sync.OnceValue(func() []Task { return divide(tasksAUnit * (c.Units - 1)) })
	tasksOf := func(unit int) (own []Task) {
		for i := unit; i < len(tasks()); i += c.Units {
			own = append(own, tasks()[i])
		}
		return own
	}
	c.Draw = func(ctx context.Context, unit int, ranks []*big.Int, _ solver.Budget, emit func(solver.Solution) error) error {
		return draw(ctx, tasksOf(unit), sortedCopy(ranks), emit)
	}
	return Plan{c, func(ctx context.Context, unit int, _ solver.Budget) (Sizes, error) {
		sizes, err := count(ctx, tasksOf(unit))
		return sizes, cmp.Or(err, ctx.Err())
	}}
}

func sortedCopy(ranks []*big.Int) (sorted []*big.Int) {
	for _, rank := range ranks {
		sorted = append(sorted, new(big.Int).Set(rank))
	}
	slices.SortFunc(sorted, (*big.Int).Cmp)
	return sorted
}

// trySweep makes the diagram if that takes a small share of a search's steps. Otherwise it is nil.
func (g *graph) trySweep(root task, order []int, searchSteps float64) *diagram {
	d, err := g.sweep(context.Background(), root, order, limits{nodesOfATrial(searchSteps), bytesOfATrial})
	if err != nil {
		return nil
	}
	return d
}

func nodesOfATrial(searchSteps float64) float64 {
	const share = 0.02
	return min(share*searchSteps/stepsToSweep, mostTried)
}

func (g *graph) planSweep(root task, searchSteps float64, backwards bool) Plan {
	order := g.sweepOrder(root.free, backwards)
	tried := g.trySweep(root, order, searchSteps)
	var nodes, widest float64
	if tried != nil {
		nodes, widest = float64(tried.nodes), float64(tried.widest)
	} else {
		nodes, widest = g.forecastNodes(root, nodesOfATrial(searchSteps))
	}
	const doubt, bytesOfAFront = 10, 150
	figures, limbs := g.shapeOfFigures()
	c := solver.Counting{Split: "sweep-1", Units: 1, Method: "a sweep", Memory: g.bytesToWeigh(nodes, widest, false) + bytesOfAFront*widest}
	c.Seconds, c.LeastMemory = nodes*(stepsToSweep+float64(figures*limbs))/work.StepsASecond, c.Memory/doubt
	if backwards {
		c.Method += " from the other end"
	}
	weigh := func(ctx context.Context, budget solver.Budget, keep bool) (_ *weighing, err error) {
		d, bytes := tried, math.Inf(1)
		if budget.Memory > 0 {
			bytes = float64(budget.Memory)
		}
		if d == nil {
			d, err = g.sweep(ctx, root, order, limits{math.Inf(1), bytes})
		}
		if err == nil && g.bytesToWeigh(float64(d.nodes), float64(d.widest), keep) > bytes {
			err = solver.ErrMemory
		}
		if err != nil {
			return nil, err
		}
		return d.weigh(ctx, keep)
	}
	c.Draw = func(ctx context.Context, _ int, ranks []*big.Int, budget solver.Budget, emit func(solver.Solution) error) error {
		w, err := weigh(ctx, budget, true)
		if err != nil {
			return err
		}
		return w.draw(sortedCopy(ranks), emit)
	}
	return Plan{c, func(ctx context.Context, _ int, budget solver.Budget) (Sizes, error) {
		w, err := weigh(ctx, budget, false)
		if err != nil {
			return nil, err
		}
		return w.sizes(), nil
	}}
}
