// Package audit checks that what a catalogue holds is right.
package audit

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
	"example.com/catalog/store/internal/entry"
	"example.com/catalog/store/internal/job"
)

// Finding is the verdict on one collection.
type Finding struct {
	Puzzle, Board, Scope string
	Bad                  bool
	Digest, Detail       string
}

// Auditor audits one snapshot of a catalogue.
type Auditor struct {
	Reader  *store.Reader
	Options job.Options
	// Deep also counts each complete collection again by another method.
	Deep bool
}

// File checks the file itself. It has a finding only if that is bad.
func (a Auditor) File(ctx context.Context) ([]Finding, error) {
	faults, err := a.Reader.Integrity(ctx)
	if err != nil {
		return nil, err
	}
	symmetries, err := a.Reader.Symmetries(ctx)
	for symmetry := range board.Symmetries {
		if err == nil && !slices.Contains(symmetries, store.Symmetry{ID: uint8(symmetry), Name: symmetry.String(), Motions: symmetry.Order()}) {
			faults = append(faults, "the symmetries table is wrong about "+symmetry.String())
		}
	}
	if len(faults) == 0 {
		return nil, err
	}
	return []Finding{{Bad: true, Detail: "the file is damaged: " + strings.Join(strings.Fields(strings.Join(faults, "; ")), " ")}}, err
}

// Stored audits a stored problem, which may be too damaged to restore.
func (a Auditor) Stored(ctx context.Context, puzzles entry.Puzzles, row store.Problem) ([]Finding, error) {
	p, err := puzzles.Restore(ctx, a.Reader, row)
	if errors.Is(err, store.ErrDamaged) {
		return []Finding{{Puzzle: row.Puzzle, Board: row.Board, Bad: true, Detail: err.Error()}}, nil
	}
	if err != nil {
		return nil, err
	}
	return a.Problem(ctx, entry.Upright(p))
}

// A fault is something wrong with a collection, rather than with the audit.
type fault struct{ error }

func faultf(format string, args ...any) error { return fault{fmt.Errorf(format, args...)} }

// Problem audits each collection of a problem.
func (a Auditor) Problem(ctx context.Context, frame solver.Frame) (findings []Finding, err error) {
	e, err := entry.Load(ctx, a.Reader, frame)
	if err != nil {
		return nil, err
	}
	rows, err := takeCensus(ctx, a.Reader, e, a.Options)
	if err != nil {
		return nil, err
	}
	for _, c := range e.Collections {
		check := collectionAudit{Auditor: a, entry: e, collection: c, rows: rows}
		err := check.run(ctx)
		finding := Finding{Puzzle: e.Row.Puzzle, Board: frame.Asked.Board(), Scope: e.Label(c.Scope), Digest: check.digest, Detail: strings.Join(check.details, "; ")}
		if _, isFault := errors.AsType[fault](err); isFault || errors.Is(err, store.ErrDamaged) {
			finding.Bad, finding.Detail = true, err.Error()
		} else if err != nil {
			return nil, err
		}
		// As in list, a complete list stands for the sample too, unless that is bad.
		if finding.Bad || c.Scope == store.ScopeAll || !e.Collections.Of(store.ScopeAll).Complete {
			findings = append(findings, finding)
		}
	}
	return findings, nil
}

type collectionAudit struct {
	Auditor
	entry      entry.Entry
	collection store.Collection
	rows       *census
	digest     string
	details    []string
}

func (a *collectionAudit) run(ctx context.Context) error {
	c := a.collection
	units, err := a.Reader.Units(ctx, c.ID)
	if err != nil {
		return err
	}
	if c.Complete && len(units) != c.Units {
		return faultf("marked complete with %d of its %d units", len(units), c.Units)
	}
	if !c.Complete {
		lacking, err := job.Lacking(ctx, a.Reader, c)
		if err != nil {
			return err
		}
		a.details = append(a.details, "partial: "+lacking)
	}
	scope, err := entry.ParseScope(c.Scope)
	if err != nil {
		return err
	}
	only, listed := scope.Only, scope.Kind == entry.Classes
	if listed {
		a.digest = hex.EncodeToString(a.rows.of(only).digest.Sum(nil))
	}
	var count entry.Figures
	switch {
	case a.rows.fault != nil && (listed || !slices.ContainsFunc(a.entry.Collections, listsClasses)):
		return fault{a.rows.fault}
	case listed:
		count, err = a.checkList(ctx, only, units)
	case scope.Kind == entry.EachStart:
		return a.checkSample(ctx, units)
	default:
		count, err = a.checkCount(units)
	}
	if err != nil || !c.Complete {
		return err
	}
	sources, err := compare(a.entry.Stored, c.Scope, count)
	if err != nil {
		return fault{err}
	}
	if len(sources) > 0 {
		a.details = append(a.details, "agrees with "+strings.ReplaceAll(strings.Join(sources, "; "), "; OEIS", ""))
	} else {
		a.details = append(a.details, "no published count")
	}
	if a.Deep {
		return a.recount(ctx, only, count)
	}
	return nil
}

func listsClasses(c store.Collection) bool {
	scope, err := entry.ParseScope(c.Scope)
	return err == nil && scope.Kind == entry.Classes
}

func (a *collectionAudit) checkList(ctx context.Context, only board.Symmetry, units []store.Unit) (entry.Figures, error) {
	found, err := entry.SumChecksums(units)
	if err != nil {
		return entry.Figures{}, err
	}
	// A partial list may have more rows than its units found: other scopes add theirs.
	switch stored := a.rows.of(only).checksum; {
	case stored.Classes < found.Classes || stored.Classes > found.Classes && a.collection.Complete:
		return entry.Figures{}, faultf("%d rows are stored, but the search found %d", stored.Classes, found.Classes)
	case stored.Classes == found.Classes && stored != found:
		return entry.Figures{}, faultf("the rows are not those that the search found")
	}
	a.details = append(a.details, fmt.Sprintf("%d rows valid and canonical", a.rows.of(only).checksum.Classes))
	return a.entry.Listed(ctx, a.Reader)
}

func (a *collectionAudit) checkCount(units []store.Unit) (entry.Figures, error) {
	c := a.collection
	if !c.Complete {
		return entry.Figures{}, nil
	}
	count, err := entry.SumTallies(a.entry.Stored, units)
	if err != nil {
		return count, fault{err}
	}
	if c.Solutions != entry.Decimal(count.Solutions) || c.Classes != entry.Decimal(count.Classes) {
		return count, faultf("the figures (%s solutions, %s classes) are not the sum of the units (%d, %s)", c.Solutions, c.Classes, count.Solutions, entry.Decimal(count.Classes))
	}
	// A count has no keys, so its digest is of its number of solutions.
	sum := sha256.Sum256([]byte(c.Solutions + "\n"))
	a.digest = hex.EncodeToString(sum[:])
	return count, nil
}

func (a *collectionAudit) checkSample(ctx context.Context, units []store.Unit) error {
	p, covered := a.entry.Stored, map[int]bool{}
	size, classifier := p.Size(), solver.NewClassifier(p)
	err := a.Reader.EachStartTour(ctx, a.entry.Row.ID, func(row store.StartTour) error {
		tour, err := entry.ParseTour(size, row.Solution)
		if err == nil {
			err = p.Check(tour)
		}
		if err != nil {
			return faultf("the tour from %s is no solution: %w", row.Start, err)
		}
		if int(tour[0]) != row.Square || size.Name(tour[0]) != row.Start {
			return faultf("the tour filed under %s begins on %s", row.Start, size.Name(tour[0]))
		}
		if class, _ := classifier.Classify(tour); class.Key != row.Key || uint8(class.Symmetry) != row.Symmetry {
			return faultf("the tour from %s has the wrong key or symmetry", row.Start)
		}
		covered[row.Square] = true
		return nil
	})
	if err != nil {
		return err
	}
	finder, err := job.Finder(p)
	for _, unit := range units {
		if start := board.Square(unit.Number); err == nil && !covered[unit.Number] && unit.Number >= 0 && unit.Number < size.Area() {
			_, err = finder.Find(ctx, solver.Wish{Start: &start, Limit: 1}, func(solver.Solution) error {
				return faultf("%s has a tour, but none is stored", size.Name(start))
			})
		}
	}
	a.details = append(a.details, fmt.Sprintf("%d valid tours, one from each square that has one", len(covered)))
	return err
}

func (a *collectionAudit) recount(ctx context.Context, only board.Symmetry, stored entry.Figures) error {
	p := a.entry.Stored
	counter, err := job.Counter(p)
	if err != nil {
		return err
	}
	counting, err := counter.Recounting(only)
	if err != nil {
		return err
	}
	// A count in one unit is a sweep. If it is small enough, listing is the more different method.
	if a.collection.Scope == store.ScopeCount && a.collection.Units == 1 && stored.Solutions.BitLen() <= 26 && p.Estimate(only) < 1e8 {
		counting = countingByListing(p)
	}
	tally, err := a.Options.Tally(ctx, counting)
	if err != nil {
		return fmt.Errorf("recounting %s: %w", solver.Name(p), err)
	}
	again := entry.Figures{BySymmetry: tally.Symmetric}
	if only == solver.EveryClass {
		if again, err = entry.FiguresOf(p, tally); err == nil {
			err = stored.Differs(again)
		}
	} else if stored.Of(only).Cmp(again.Of(only)) != 0 {
		err = fmt.Errorf("%d classes against %d", stored.Of(only), again.Of(only))
	}
	if err != nil {
		return faultf("a recount by %s disagrees: %w", counting.Method, err)
	}
	a.details = append(a.details, "recounted by "+counting.Method)
	return nil
}

func countingByListing(p solver.Problem) solver.Counting {
	listing := p.Listing(solver.EveryClass)
	run := func(ctx context.Context, unit int, _ solver.Budget) (solver.Tally, error) {
		var classes [board.Symmetries]int
		err := listing.Run(ctx, unit, func(class solver.Class) error {
			classes[class.Symmetry]++
			return nil
		})
		return solver.TallyOf(p, classes), err
	}
	return solver.Counting{Units: listing.Units, Method: "listing every class", Run: run}
}
