package catalogue

import (
	"context"
	"errors"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store/internal/job"
	"example.com/catalog/store/internal/record"
)

// An adviser finds the next steps for one question. It puts each to the very check
// that taking it would meet, so advice cannot lead to a refusal.
type adviser struct {
	question
	path string
}

// Work that gives what was asked for is worth naming even if it needs a cluster. A substitute is not.
const (
	day            = 24 * 60 * 60
	longestAnswer  = 365 * day
	longestInstead = day
)

// towards lists what would help with a question that has no whole answer: smaller questions
// that have one, and then the work that would answer this, or else what can be had instead.
func (a adviser) towards(ctx context.Context) (steps []Step, limits []string, err error) {
	steps, err = a.narrowings(ctx)
	answer, limits := a.answer(ctx)
	if answer != nil {
		steps = append(steps, answer...)
	} else {
		steps = append(steps, a.substitutes(ctx)...)
	}
	if len(a.totals) > 0 && !a.Partial && !a.Shortest {
		steps = append(steps, Step{Action: AcceptPartial, Problem: a.Asked})
	}
	return steps, limits, err
}

// answer is the first of the ways to make a question known that can be taken to its end. If none can, it says why.
func (a adviser) answer(ctx context.Context) (_ []Step, limits []string) {
ways:
	for _, scopes := range a.ways() {
		var steps []Step
		for _, scope := range scopes {
			step, err := a.storing(ctx, scope, longestAnswer)
			if err != nil {
				if !errors.As(err, new(solver.Misuse)) && !slices.Contains(limits, err.Error()) {
					limits = append(limits, err.Error())
				}
				continue ways
			}
			if a.Answers(scope) {
				if scope.Kind != record.Sample {
					continue ways
				}
				steps = append(steps, Step{Action: Remove, Problem: a.Asked, Scope: Scope{Kind: Sample}, Answers: true})
			}
			step.Answers = true
			steps = append(steps, step)
		}
		if steps != nil {
			return steps, nil
		}
	}
	return nil, limits
}

// ways lists the sets of scopes that would each make a question known, the cheapest first.
func (q question) ways() (ways [][]Scope) {
	switch {
	case q.EachStart:
		return [][]Scope{{eachStartScope}}
	case q.FromSample:
		return [][]Scope{{usualSample}}
	}
	ways = q.countingWays()
	var symmetric []record.Scope
	for _, symmetry := range q.unlisted() {
		symmetric = append(symmetric, Scope{Symmetry: symmetry})
	}
	if !slices.Contains(q.unlisted(), board.None) {
		ways = append(ways, symmetric)
	}
	ways = append(ways, []Scope{{}})
	if q.drawsFromAll() {
		ways = append(ways, []Scope{{Kind: Sample, Size: max(usualSample.Size, int(q.Sample)), Seed: usualSample.Seed}})
	}
	return ways
}

var usualSample = Scope{Kind: Sample, Size: 1000, Seed: 1}

// narrowings lists the stored scopes that would answer if the question kept to them.
func (a adviser) narrowings(ctx context.Context) (steps []Step, err error) {
	for _, c := range a.Collections {
		narrower, narrows := a.within(c.Scope)
		if c.Fault != nil || !c.Complete || !narrows {
			continue
		}
		p, err := narrower.plan(ctx)
		if err != nil {
			return nil, err
		}
		if p.whole {
			steps = append(steps, Step{Action: Narrow, Problem: a.Asked, Scope: a.Reversed().Scope(c.Scope)})
		}
	}
	return steps, nil
}

// within is the question about only what a scope holds, if one more setting can make it so.
func (q question) within(scope Scope) (question, bool) {
	switch {
	case q.EachStart || q.FromSample || q.Shortest:
		return q, false
	case scope.Kind == record.Sample:
		q.FromSample = true
	case scope.Kind == record.EachStart:
		q.EachStart = true
	case scope.Kind == record.Classes && !q.picksClasses() && slices.ContainsFunc(solver.KindOf(q.Stored, scope.Symmetry), q.hasRowsWith):
		q.keepSymmetries([]board.Symmetry{q.Symmetry(scope.Symmetry)})
	default:
		return q, false
	}
	return q, true
}

func (q question) hasRowsWith(symmetry board.Symmetry) bool { return q.totals[uint8(symmetry)] > 0 }

// substitutes lists what can be had of a problem that cannot be had as it was asked for.
// The count and the search keep the question's filter where they can.
func (a adviser) substitutes(ctx context.Context) (steps []Step) {
	a.wants = number
	scopes := []Scope{countScope, usualSample}
	if ways := a.countingWays(); len(ways) > 0 && len(ways[0]) == 1 {
		if step, err := a.storing(ctx, ways[0][0], longestInstead); err == nil {
			scopes = scopes[1:] // it stands for the plain count
			if !a.Answers(ways[0][0]) {
				steps = append(steps, step)
			}
		}
	}
	if a.Shortest {
		scopes = nil // neither says anything of the shortest routes
	}
	if a.Stored.Puzzle().Form() == solver.Tour {
		scopes = append(scopes, eachStartScope)
	}
	for _, scope := range scopes {
		if a.Answers(scope) {
			continue
		}
		if step, err := a.storing(ctx, scope, longestInstead); err == nil {
			steps = append(steps, step)
		}
	}
	_, finds := a.Asked.(solver.Finder)
	limited, knowsItsLimits := a.Asked.(solver.LimitedFinder)
	for _, where := range [][]solver.Condition{a.asked, nil} {
		if knowsItsLimits && limited.CanFind(where) || finds && !knowsItsLimits && where == nil {
			return append(steps, Step{Action: Find, Problem: a.Asked, Scope: Scope{Where: where}, Seconds: 1})
		}
	}
	return steps
}

// storing is the step that stores a scope, unless that would be refused, or would take too long.
func (a adviser) storing(ctx context.Context, scope Scope, longest float64) (Step, error) {
	// A count of a larger board may have no price, and then may not fit at all. Even sizing its sample takes much memory.
	const largestPriced = 250_000
	// An estimate is good to about a half, so one this near the limit may pass it.
	const nearLimit = 0.6
	j := &job.Job{Frame: a.Frame, Scope: scope, Options: new(Catalogue).options()}
	isLarge := a.Stored.Size().Area() > largestPriced
	work := "storing " + solver.Name(a.Asked)
	if scope.IsCount() {
		work = "counting " + solver.Name(a.Asked)
	}
	if isLarge && scope.Kind == record.Sample {
		return Step{}, errors.New(work + " is out of reach")
	}
	switch err := j.Check(); {
	case err != nil:
		return Step{}, err
	case !j.Affords() || isLarge && scope.IsCount() && j.Cost.Memory == 0:
		return Step{}, errors.New(work + " wants more memory than this machine has to spare")
	case j.Cost.Seconds > longest:
		return Step{}, errors.New(work + " would take years on this machine")
	}
	step := Step{Problem: a.Asked, Scope: a.Reversed().Scope(scope), Seconds: j.Cost.Seconds}
	if j.Cost.Classes > nearLimit*defaultMaxClasses {
		step.MaxClasses = job.TwoDigits(2 * j.Cost.Classes)
	}
	_, err := job.CheckRoom(ctx, a.reader, a.path, j)
	return step, err
}
