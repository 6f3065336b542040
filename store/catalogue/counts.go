package catalogue

import (
	"context"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/internal/entry"
	"example.com/catalog/store/internal/sets"
)

// takesFigures reports whether numbers could answer, with no solution to look at.
func (r request) takesFigures() bool {
	return !r.EachStart && !r.FromSample && (r.wants == number || r.wants == groups && r.page().IsWhole())
}

func (r request) groupsByAnEnd() bool { return r.wants == groups && (r.by == ByStart || r.by == ByEnd) }

func (q question) aCountSavesAScan(ctx context.Context) (plan, error) {
	if q.wants != number || q.filter.Where == nil {
		return plan{}, nil
	}
	return q.aCountSettlesIt(ctx)
}

func (q question) aCountSettlesIt(ctx context.Context) (p plan, err error) {
	if !q.takesFigures() {
		return p, nil
	}
	counts, err := q.Counts(ctx, q.Reader)
	if classes := q.classesBySymmetry(counts); q.wants == number || q.by == BySymmetry {
		p.source, p.whole = sets.BySymmetry(q.Shelf, q.filter, classes)
	}
	for i := 0; i < len(counts) && !p.whole; i++ {
		p.source, p.whole = q.fromCount(counts[i])
	}
	return p, err
}

// classesBySymmetry gathers figures from counts and lists. It is nil unless it has all that could match.
func (q question) classesBySymmetry(counts []entry.Counted) map[board.Symmetry]*big.Int {
	classes := map[board.Symmetry]*big.Int{}
	for symmetry, listed := range q.Totals {
		classes[board.Symmetry(symmetry)] = big.NewInt(listed)
	}
	for _, symmetry := range q.unlisted() {
		at := slices.IndexFunc(counts, func(c entry.Counted) bool {
			return c.IsWholeCount() && c.Of(symmetry) != nil || c.Only == symmetry && symmetry != board.None
		})
		if at < 0 {
			return nil
		}
		classes[symmetry] = counts[at].Of(symmetry)
	}
	return classes
}

func (q question) fromCount(c entry.Counted) (sets.Source, bool) {
	where, err := condition.Read(q.Stored, c.Where...)
	switch {
	case err != nil || c.Only != solver.EveryClass:
		return nil, false
	case c.Solutions.Sign() == 0 && !slices.ContainsFunc(where, func(c solver.Condition) bool { return !q.asks(c) }):
		return sets.Nothing(q.Shelf), true
	case q.groupsByAnEnd() && c.Kind == entry.CountByStart:
		return sets.ByStart(q.Shelf, q.filter, sets.By(q.by), c.Figures)
	case q.wants != number:
		return nil, false
	case c.Kind == entry.CountByStart && len(q.filter.Where) > 0:
		// As many tours end on a square as begin there.
		square := q.filter.Start
		if end, ok := q.filter.Where[0].(condition.End); ok {
			square = new(board.Square(end))
		}
		if square != nil {
			return sets.Solutions(q.Shelf, q.filter, []solver.Condition{condition.Start(*square)}, c.From(*square))
		}
	}
	return sets.Solutions(q.Shelf, q.filter, where, c.Solutions)
}

func (q question) asks(c solver.Condition) bool {
	size := q.Stored.Size()
	return slices.Contains(condition.Spell(size, q.filter.Where...), condition.Spell(size, c)[0])
}

// countingWays lists the sets of counts that would each settle the question, the cheapest first.
func (q question) countingWays() (ways [][]entry.Scope) {
	rest := q.filter
	rest.Where = nil
	switch everySymmetry := rest.Symmetries == sets.EverySymmetry; {
	case !q.takesFigures() || !rest.BySymmetryAlone():
		return nil
	case q.filter.Where != nil && everySymmetry && q.wants == number:
		return [][]entry.Scope{{{Kind: entry.Count, Where: condition.Spell(q.Stored.Size(), q.filter.Where...)}}}
	case q.filter.Where != nil:
		return nil
	case q.groupsByAnEnd() && everySymmetry:
		return [][]entry.Scope{{{Kind: entry.CountByStart}}}
	case q.wants == groups && q.by != BySymmetry:
		return nil
	}
	if unlisted := q.unlisted(); !slices.Contains(unlisted, board.None) {
		var each []entry.Scope
		for _, symmetry := range unlisted {
			if scope := (entry.Scope{Kind: entry.Count, Only: symmetry}); !q.Answers(scope) {
				each = append(each, scope)
			}
		}
		ways = append(ways, each)
	}
	return append(ways, []entry.Scope{countScope})
}
