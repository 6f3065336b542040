package job

import (
	"context"
	"fmt"
	"math/big"

	"example.com/catalog/solver"
	"example.com/catalog/store"
	"example.com/catalog/store/internal/entry"
)

func disagreement(p solver.Problem, what string, args ...any) error {
	return fmt.Errorf("%s: results disagree: %w; neither was preferred, so verify each catalogue involved", solver.Name(p), fmt.Errorf(what, args...))
}

// addUnit marks a unit as done. If it already is, both must have the same result.
func addUnit(ctx context.Context, w *store.Writer, p solver.Problem, c store.Collection, unit store.Unit) (added bool, err error) {
	earlier, added, err := w.AddUnit(ctx, c.ID, unit)
	if err == nil && !added && earlier != unit.Result {
		err = disagreement(p, "unit %d of scope %s gave %s and also %s", unit.Number, c.Scope, earlier, unit.Result)
	}
	return added, err
}

// settle completes each collection of a problem that has all its units, checks
// that the complete ones agree, and lets a complete list replace the others.
func settle(ctx context.Context, w *store.Writer, p solver.Problem) error {
	e, err := entry.Load(ctx, &w.Reader, entry.Upright(p))
	if err != nil {
		return err
	}
	listed, err := e.Listed(ctx, &w.Reader)
	if err != nil {
		return err
	}
	for i := range e.Collections {
		if err := complete(ctx, w, p, &e.Collections[i], listed); err != nil {
			return err
		}
	}
	if err := checkCount(ctx, w, e, listed); err != nil {
		return err
	}
	if e.IsListed() {
		if err := replaceOthers(ctx, w, e); err != nil {
			return err
		}
	}
	return w.ExtendMarks(ctx, e.Row.ID)
}

func complete(ctx context.Context, w *store.Writer, p solver.Problem, c *store.Collection, listed entry.Figures) error {
	units, err := w.Units(ctx, c.ID)
	if err != nil || len(units) < c.Units {
		return err
	}
	scope, err := entry.ParseScope(c.Scope)
	if err != nil {
		return err
	}
	if only := scope.Only; scope.Kind == entry.Classes {
		sum, err := entry.SumChecksums(units)
		if err != nil {
			return err
		}
		stored := listed.Classes
		if only != solver.EveryClass {
			stored = listed.Of(only)
		}
		if stored.Cmp(big.NewInt(sum.Classes)) != 0 {
			return disagreement(p, "the search of scope %s found %d classes, but %d are stored", c.Scope, sum.Classes, stored)
		}
	}
	if scope.Kind == entry.Count {
		count, err := entry.SumTallies(p, units)
		if err != nil {
			return err
		}
		c.Classes, c.Solutions = entry.Decimal(count.Classes), entry.Decimal(count.Solutions)
	}
	c.Complete, c.Shards = true, 0
	_, err = w.PutCollection(ctx, *c)
	return err
}

// checkCount compares a complete count with each complete list.
func checkCount(ctx context.Context, w *store.Writer, e entry.Entry, listed entry.Figures) error {
	if !e.Collections.Of(store.ScopeCount).Complete {
		return nil
	}
	counted, err := e.Counted(ctx, &w.Reader)
	if err != nil {
		return err
	}
	for _, c := range e.Collections {
		scope, err := entry.ParseScope(c.Scope)
		switch only := scope.Only; {
		case err != nil:
			return err
		case scope.Kind != entry.Classes || !c.Complete:
		case only == solver.EveryClass:
			if err := counted.Differs(listed); err != nil {
				return disagreement(e.Stored, "the count and the list have %w", err)
			}
		case counted.Of(only) != nil && counted.Of(only).Cmp(listed.Of(only)) != 0:
			return disagreement(e.Stored, "the count has %d %s classes and the list %d", counted.Of(only), only, listed.Of(only))
		}
	}
	return nil
}

// replaceOthers removes what a complete list answers. A complete sample stays,
// out of sight, so that the start_tours view keeps its rows.
func replaceOthers(ctx context.Context, w *store.Writer, e entry.Entry) error {
	err := w.EachStartTour(ctx, e.Row.ID, func(tour store.StartTour) error {
		found, err := w.Classes(ctx, store.Range{Problem: e.Row.ID, From: tour.Key}, 1)
		if err == nil && (len(found) == 0 || found[0] != store.Class{Key: tour.Key, Symmetry: tour.Symmetry}) {
			return disagreement(e.Stored, "the list lacks the sample's tour from %s", tour.Start)
		}
		return err
	})
	for _, c := range e.Collections {
		if err == nil && c.Scope != store.ScopeAll && (c.Scope != store.ScopeEachStart || !c.Complete) {
			err = w.RemoveCollection(ctx, c)
		}
	}
	return err
}
