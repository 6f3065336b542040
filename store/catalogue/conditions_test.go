package catalogue_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/catalogue"
)

// named is a solution as the names of its squares between dashes, so that conditions can be tested as text.
func named(p solver.Problem, s solver.Solution) string {
	text := "-"
	for _, square := range s {
		text += p.Size().Name(square) + "-"
	}
	if p.Puzzle().Form() == solver.Loop {
		text += p.Size().Name(s[0]) + "-"
	}
	return text
}

func drawTerm(p solver.Problem, model solver.Solution, random *rand.Rand) (condition.Term, func(string) bool) {
	step := random.IntN(len(model) - 1)
	a, b, anywhere := p.Size().Name(model[step]), p.Size().Name(model[step+1]), p.Size().Name(board.Square(random.IntN(p.Size().Area())))
	first, last := p.Size().Name(model[0]), p.Size().Name(model[len(model)-1])
	for {
		term := condition.Term{Name: []string{"start", "end", "move", "at", "with", "without"}[random.IntN(6)]}
		if term.Check(p.Puzzle()) != nil || term.Name == "start" && p.Puzzle().Form() == solver.Loop {
			continue
		}
		var holds func(s string) bool
		switch term.Name {
		case "start":
			term.Value, holds = first, func(s string) bool { return strings.HasPrefix(s, "-"+first+"-") }
		case "end":
			term.Value, holds = last, func(s string) bool { return strings.HasSuffix(s, "-"+last+"-") }
		case "move":
			term.Value, holds = b+"-"+a, func(s string) bool {
				return strings.Contains(s, "-"+a+"-"+b+"-") || strings.Contains(s, "-"+b+"-"+a+"-")
			}
		case "at":
			term.Value, holds = fmt.Sprint(step+1, "=", a), func(s string) bool { return strings.Split(s, "-")[step+1] == a }
		default:
			term.Value, holds = anywhere, func(s string) bool { return strings.Contains(s, "-"+anywhere+"-") == (term.Name == "with") }
		}
		return term, holds
	}
}

func TestConditionsMeanTheSameEverywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range []solver.Problem{problem("queens", "8"), problem("tours", "5x4"), problem("tours", "3x7"), problem("closed-tours", "12x3"), problem("maze", "5x3")} {
		t.Run(solver.Name(p), func(t *testing.T) {
			listed, counted := solve(t, p), newCatalogue(t)
			all, counts := listed.rows(catalogue.Filter{All: true}), 0
			for range 25 {
				var f catalogue.Filter
				want, model := slices.Clone(all), all[random.IntN(len(all))].Solution
				for range 1 + random.IntN(2) {
					term, holds := drawTerm(p, model, random)
					f.Where, want = append(f.Where, term), slices.DeleteFunc(want, func(row catalogue.Row) bool { return !holds(named(p, row.Solution)) })
				}
				judge := must(catalogue.NewJudge(p))
				if err := judge.Require(t.Context(), f); err != nil {
					t.Fatal(err)
				}
				passed := slices.DeleteFunc(slices.Clone(all), func(row catalogue.Row) bool { return judge.Verdict(solver.Answer{Solution: row.Solution}).Fault != nil })
				if selected := listed.rows(f); fmt.Sprint(selected) != fmt.Sprint(want) || fmt.Sprint(passed) != fmt.Sprint(want) {
					t.Fatalf("%v: %d rows are selected and %d pass, want %d", f.Where, len(selected), len(passed), len(want))
				}
				collection, err := counted.Count(t.Context(), p, f.Where...)
				if errors.As(err, new(solver.Misuse)) {
					continue
				}
				total, totalErr := counted.Total(t.Context(), catalogue.Of(p), f)
				if counts++; err != nil || totalErr != nil || collection.Solutions.Int64() != int64(len(want)) || total.Int64() != int64(len(want)) {
					t.Fatalf("%v: counted %v, %v, and then %v, %v; want %d", f.Where, collection.Solutions, err, total, totalErr, len(want))
				}
			}
			must(listed.Merge(t.Context(), counted.Path))
			for _, finding := range must(listed.Verify(t.Context(), catalogue.Boards{}, true)) {
				if finding.Bad || counts == 0 || finding.Scope != "all" && !strings.Contains(finding.Detail, "agrees with the list") {
					t.Errorf("after %d counts: %+v", counts, finding)
				}
			}
		})
	}
}

func (s solved) draw(size int, seed uint64) []catalogue.Row {
	must(s.Fill(s.Context(), catalogue.Job{Problem: s.Problems[0], Scope: catalogue.Scope{Kind: catalogue.Sample, Size: size, Seed: seed}}))
	defer s.Remove(s.Context(), s.Problems[0], "sample") //nolint:errcheck // the next draw would fail
	return s.rows(catalogue.Filter{FromSample: true})
}

// checkChiSquare allows four standard deviations either way. Drawing a share of all at once narrows the spread.
func checkChiSquare[Bin comparable](t *testing.T, seen, expected map[Bin]float64, share float64) {
	t.Helper()
	sum, freedom := 0.0, float64(len(expected)-1)
	for bin, want := range expected {
		sum += (seen[bin] - want) * (seen[bin] - want) / want / (1 - share)
	}
	if len(seen) > len(expected) || math.Abs(sum-freedom) > 4*math.Sqrt(2*freedom) {
		t.Errorf("chi-square is %.0f with %.0f degrees of freedom", sum, freedom)
	}
}

func TestSamplesAreUniform(t *testing.T) {
	t.Parallel()
	const seeds = 25
	for _, p := range []solver.Problem{problem("queens", "9"), problem("tours", "5x4"), problem("closed-tours", "3x12"), problem("maze", "4x4")} {
		s, seen, expected := solve(t, p), map[string]float64{}, map[string]float64{}
		all := s.rows(catalogue.Filter{All: true})
		for _, row := range all {
			expected[named(p, row.Solution)] = seeds / 2.0
		}
		for seed := range uint64(seeds) {
			for _, row := range s.draw(len(all)/2, seed) {
				seen[named(p, row.Solution)]++
			}
		}
		checkChiSquare(t, seen, expected, 0.5)
	}
}

// These are counted in halves, with the mirror, the parts' twins and both directions.
func TestSamplesFromHalvesAreUniform(t *testing.T) {
	if testing.Short() {
		t.Skip("not with -short")
	}
	t.Parallel()
	const size = 10_000
	for p, bin := range map[solver.Problem]func(solver.Solution) int{
		problem("tours", "6x6"):        func(s solver.Solution) int { return int(s[0]*6 + s[35]/6) },
		problem("closed-tours", "6x7"): func(s solver.Solution) int { return int(s[2]*42 + s[20]) },
	} {
		s, seen, expected := solve(t, p), map[int]float64{}, map[int]float64{}
		share := size / float64(must(s.Total(t.Context(), s.Boards, catalogue.Filter{All: true})).Int64())
		for row, err := range s.Select(t.Context(), s.Boards, catalogue.Filter{All: true}) {
			if err != nil {
				t.Fatal(err)
			}
			expected[bin(row.Solution)] += share
		}
		for _, row := range s.draw(size, 1) {
			seen[bin(row.Solution)]++
		}
		checkChiSquare(t, seen, expected, share)
	}
}

func TestASampleIsTheSameOnAnyThreadCount(t *testing.T) {
	for _, p := range []solver.Problem{problem("queens", "12"), problem("closed-tours", "6x9"), problem("maze", "classic")} {
		var drawn []string
		for _, threads := range []int{1, 5} {
			s := solved{t, newCatalogue(t), catalogue.Of(p)}
			s.Threads = threads
			drawn = append(drawn, fmt.Sprint(s.draw(50, 7)))
		}
		if other := fmt.Sprint(solved{t, newCatalogue(t), catalogue.Of(p)}.draw(50, 8)); drawn[0] != drawn[1] || other == drawn[0] {
			t.Errorf("%s: the threads matter, or the seed does not", solver.Name(p))
		}
	}
}
