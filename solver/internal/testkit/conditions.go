package testkit

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/internal/units"
)

func spell(p solver.Problem, s solver.Solution) string {
	s = slices.Clone(s)
	p.Arrange(s)
	return string(p.AppendSpelling(nil, s))
}

// DrawAll asks each unit for every rank.
func DrawAll(t *testing.T, p solver.Problem, c solver.Counting) (all []solver.Solution) {
	t.Helper()
	for unit := range c.Units {
		tally, err := c.Run(t.Context(), unit, solver.Budget{})
		var ranks []*big.Int
		for rank := int64(0); err == nil && rank < tally.Solutions.Int64(); rank++ {
			ranks = append(ranks, big.NewInt(rank))
		}
		if ranks != nil {
			err = c.Draw(t.Context(), unit, ranks, solver.Budget{}, func(s solver.Solution) error {
				all = append(all, slices.Clone(s))
				return nil
			})
		}
		if err != nil {
			t.Fatalf("%s, unit %d: %v", solver.Name(p), unit, err)
		}
	}
	return all
}

// EveryRank checks that a counting's ranks stand for the solutions, one each.
func EveryRank(t *testing.T, p solver.Problem, counting solver.Counting, solutions []solver.Solution) {
	t.Helper()
	left := map[string]bool{}
	for _, s := range solutions {
		left[spell(p, s)] = true
	}
	for _, s := range DrawAll(t, p, counting) {
		if err := p.Check(s); err != nil || !left[spell(p, s)] {
			t.Fatalf("%s: %v is wrong, or was drawn twice: %v", solver.Name(p), s, err)
		}
		delete(left, spell(p, s))
	}
	if len(left) > 0 {
		t.Errorf("%s: no rank stands for %d of its solutions", solver.Name(p), len(left))
	}
}

// A trial is a condition, and the same thing said without it.
type trial struct {
	solver.Condition
	holds func(solver.Solution) bool
}

// drawTrial takes its squares from a solution, most of the time, so that some are met.
func drawTrial(p solver.Problem, model solver.Solution, random *rand.Rand) trial {
	at, form, last := random.IntN(len(model)), p.Puzzle().Form(), solver.ShapeOf(p).Squares()-1
	square, next := model[at], model[(at+1)%len(model)]
	ends := [2]board.Square{model[0], model[len(model)-1]}
	if random.IntN(4) == 0 {
		square = board.Square(random.IntN(p.Size().Area()))
		ends = [2]board.Square{square, square}
	}
	mover, moves := p.(solver.Mover)
	switch kind := random.IntN(5); {
	case moves && (kind == 0 || form == solver.Loop) && mover.IsMove(square, next):
		return trial{condition.Move{square, next}, func(s solver.Solution) bool {
			a, b := slices.Index(s, square), slices.Index(s, next)
			return a >= 0 && b >= 0 && (a-b == 1 || b-a == 1 || form == solver.Loop && max(a-b, b-a) == last)
		}}
	case form == solver.Tour && kind == 1:
		return trial{condition.Start(ends[0]), func(s solver.Solution) bool { return s[0] == ends[0] }}
	case form == solver.Tour && kind == 2:
		return trial{condition.End(ends[1]), func(s solver.Solution) bool { return s[last] == ends[1] }}
	case form == solver.Tour && kind == 3:
		return trial{condition.At{Step: at + 1, Square: square}, func(s solver.Solution) bool { return s[at] == square }}
	case form == solver.Tour:
		return trial{condition.Closable(at%2 == 0), func(s solver.Solution) bool { return mover.IsMove(s[0], s[last]) == (at%2 == 0) }}
	case kind < 3 || form == solver.Loop:
		return trial{condition.With(square), func(s solver.Solution) bool { return slices.Contains(s, square) }}
	}
	square = board.Square(random.IntN(p.Size().Area()))
	return trial{condition.Without(square), func(s solver.Solution) bool { return !slices.Contains(s, square) }}
}

// Conditions checks counting, finding and the plain reasons against all of a problem's
// solutions, on so many sets of random conditions. Only a route's Find may leave some out.
func Conditions(t *testing.T, p solver.Problem, all []solver.Solution, sets int) {
	t.Helper()
	random, counted := rand.New(rand.NewPCG(1, uint64(p.Size().Area()))), 0
	for range sets {
		var where []solver.Condition
		want, model := slices.Clone(all), all[random.IntN(len(all))]
		for range 1 + random.IntN(3) {
			c := drawTrial(p, model, random)
			where, want = append(where, c.Condition), slices.DeleteFunc(want, func(s solver.Solution) bool { return !c.holds(s) })
		}
		failf := func(format string, args ...any) {
			t.Helper()
			t.Fatalf("%s where %v has %d solutions, but %s",
				solver.Name(p), condition.Spell(p.Size(), where...), len(want), fmt.Sprintf(format, args...))
		}
		misses := func(s solver.Solution) bool { return condition.Missed(p, s, where) != nil }
		if kept := slices.DeleteFunc(slices.Clone(all), misses); len(kept) != len(want) {
			failf("the conditions keep %d", len(kept))
		}
		if reason := p.(solver.Explainer).WhyNone(where); reason != "" && len(want) > 0 {
			failf("%s", reason)
		}
		counter := p.(solver.ConditionCounter)
		for _, count := range []func([]solver.Condition) (solver.Counting, error){counter.CountingWhere, counter.RecountingWhere} {
			counting, err := count(where)
			if errors.As(err, new(solver.Misuse)) {
				continue
			}
			counted++
			if err != nil || units.Sum(t, counting).Solutions.Int64() != int64(len(want)) {
				failf("%s counts %d, %v", counting.Method, units.Sum(t, counting).Solutions, err)
			}
		}
		if p.Puzzle().Form() == solver.Route {
			continue
		}
		const limit = 40
		found := map[string]bool{}
		wish := solver.Wish{Where: where, Limit: limit, Seed: random.Uint64N(2)}
		finding, err := p.(solver.Finder).Find(t.Context(), wish, func(s solver.Solution) error {
			found[spell(p, s)] = true
			if condition.Missed(p, s, where) != nil {
				return errors.New("one misses a condition")
			}
			return p.Check(s)
		})
		if err != nil || len(found) != min(len(want), limit) ||
			finding.Exhausted != (len(want) < limit) && len(want) != limit || len(want) == 0 && finding.Note == "" {
			failf("%d are found: %+v, %v", len(found), finding, err)
		}
	}
	if counted == 0 {
		t.Errorf("%s: nothing was counted", solver.Name(p))
	}
}

// Symmetric checks the count of each symmetry against the whole count.
func Symmetric(t *testing.T, p solver.Problem) {
	t.Helper()
	whole := units.Count(t, p)
	for only := board.None + 1; only < board.Symmetries; only++ {
		counting, err := p.(solver.SymmetryCounter).CountingSymmetric(only)
		if err != nil {
			t.Fatal(err)
		}
		if got, want := units.Sum(t, counting).Solutions, whole.SolutionsWith(p, only); got.Cmp(want) != 0 {
			t.Errorf("%s has %d solutions with %s, not %d", solver.Name(p), want, only, got)
		}
	}
}
