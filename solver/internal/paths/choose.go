package paths

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/work"
	"example.com/catalog/solver/words"
)

// engines has every way to count. To add one, write a file like engine_planar.go, and list it here.
// Those whose trials cost the least come first, since the rest are not tried once one is quick.
var engines = []engine{planarEngine, sweepEngine, halvesEngine, searchEngine}

// An engine is a method of counting.
type engine struct {
	name string
	// prepare gives nil if the engine cannot do a count.
	prepare func(*count) *candidate
	// variants, if not nil, are the engine with each value of a setting that it would choose by itself.
	variants []engine
	// needlessBelow is the steps of a count that is too quick to be worth even the shortest trial of this engine.
	needlessBelow float64
}

// A candidate is an engine that is ready for one count.
type candidate struct {
	trial trial
	// counting is the work, as the last trial would split it.
	counting func() solver.Counting
	// cost is what that trial said.
	cost cost
	// sweepsFolds is set if it leaves the symmetric classes to frontier sweeps, which its trial does not include.
	sweepsFolds bool
}

// A trial takes about so many steps, and says what the whole count would take.
type trial func(steps float64) cost

// A cost is roughly what a count takes. It is infinite for one that no machine could hold.
type cost struct {
	steps float64
	// bytes is what a unit needs to run at full speed, and fewestBytes the least that it might do with.
	bytes, fewestBytes float64
	// spent is the steps of the trial itself. canImprove is set if a longer one would say more.
	spent      float64
	canImprove bool
}

// compare puts first the quickest that a large machine could hold, and after those the smallest.
func (c cost) compare(other cost) int {
	return cmp.Or(cmp.Compare(work.Excess(c.steps, c.bytes), work.Excess(other.steps, other.bytes)), cmp.Compare(c.steps, other.steps))
}

func everyVariant() (all []engine) {
	for _, e := range engines {
		if e.variants == nil {
			all = append(all, e)
		}
		all = append(all, e.variants...)
	}
	return all
}

// engineNamed is a list of that one, or is empty.
func engineNamed(name string) []engine {
	return slices.DeleteFunc(everyVariant(), func(e engine) bool { return e.name != name })
}

// costing is the engine with a cost that is known already, in place of its trial.
func (e engine) costing(known cost) engine {
	prepare := e.prepare
	e.prepare = func(c *count) *candidate {
		ready := prepare(c)
		if ready != nil {
			ready.trial = func(float64) cost { return known }
		}
		return ready
	}
	return e
}

// The trials may take this share of the count, up to a limit.
const (
	firstTrial, longestTrial = work.StepsASecond / 5000, work.StepsASecond / 5
	trialShare               = 0.02
)

// choose gives each engine a very short trial, and then longer ones to those that could still be the best.
func (c *count) choose(among []engine) (solver.Counting, error) {
	var candidates []*candidate
	fewestSteps := math.Inf(1)
	for _, e := range among {
		if fewestSteps < e.needlessBelow {
			continue
		}
		if ready := e.prepare(c); ready != nil {
			ready.cost = ready.trial(firstTrial)
			candidates, fewestSteps = append(candidates, ready), min(fewestSteps, ready.cost.steps)
		}
	}
	if candidates == nil {
		return solver.Counting{}, solver.Refusal("that method cannot count " + solver.Name(c.problem))
	}
	lengthenTrials(candidates)
	return c.takeBest(candidates)
}

// lengthenTrials leaves the candidates sorted. The first forecasts may be far too high, so the trials lengthen by stages.
func lengthenTrials(candidates []*candidate) {
	const leastGrowth, mostGrowth = 4, 32
	for length := float64(firstTrial); ; {
		slices.SortStableFunc(candidates, func(a, b *candidate) int { return a.cost.compare(b.cost) })
		contenders := contendersOf(candidates)
		if len(contenders) == 0 {
			return
		}
		affordable := min(trialShare*candidates[0].cost.steps, longestTrial) / float64(len(contenders))
		if affordable < leastGrowth*length {
			return
		}
		length = min(affordable, mostGrowth*length)
		for _, contender := range contenders {
			contender.cost = contender.trial(length)
		}
	}
}

// contendersOf is those of some sorted candidates that a longer trial might show to be the best, or give a better forecast for.
func contendersOf(candidates []*candidate) (contenders []*candidate) {
	const doubt = 8
	for _, c := range candidates {
		if c.cost.canImprove && c.cost.steps < doubt*candidates[0].cost.steps {
			contenders = append(contenders, c)
		}
	}
	return contenders
}

// takeBest takes the first of some sorted candidates.
func (c *count) takeBest(candidates []*candidate) (solver.Counting, error) {
	best := candidates[0]
	if best.cost.steps > work.Year && best.cost.bytes < work.MostBytes {
		reason := "%s is too wide to sweep in any memory, and counting it by %s would take about %s of one core"
		return solver.Counting{}, solver.Refusal(fmt.Sprintf(reason, solver.Name(c.problem), best.counting().Method, inYears(best.cost.steps)))
	}
	counting := best.counting()
	counting.Seconds, counting.Memory, counting.LeastMemory = best.cost.steps/work.StepsASecond, best.cost.bytes, best.cost.fewestBytes
	if best.sweepsFolds && c.isWhole() {
		counting.Seconds += c.stepsOfFolds(best.cost.steps) / work.StepsASecond
	}
	for _, other := range candidates[1:] {
		// Two engines that each do it all in one unit can stand in for each other.
		if counting.Units == 1 && other.cost.bytes < best.cost.fewestBytes && other.counting().Split == counting.Split {
			return whereShortOfMemory(counting, other), nil
		}
	}
	return counting, nil
}

func whereShortOfMemory(counting solver.Counting, smaller *candidate) solver.Counting {
	usual, needed := counting.Run, counting.LeastMemory
	counting.LeastMemory = smaller.cost.fewestBytes
	counting.Run = func(ctx context.Context, unit int, budget solver.Budget) (solver.Tally, error) {
		if budget.Memory > 0 && float64(budget.Memory) < needed {
			return smaller.counting().Run(ctx, unit, budget)
		}
		return usual(ctx, unit, budget)
	}
	return counting
}

func inYears(steps float64) string {
	if steps > 1e9*work.Year {
		return fmt.Sprintf("%.0e years", steps/work.Year)
	}
	return words.Counted(int(steps/work.Year), "year")
}
