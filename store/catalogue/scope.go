package catalogue

import (
	"context"
	"math/big"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/internal/record"
	"example.com/catalog/store/internal/sqlite"
)

// Scope says what to store of a problem, on the board as asked. The zero Scope is every class. It has:
//
//   - a Kind, which is one of the constants below;
//   - a Symmetry, which keeps Classes or a Count to the classes with a member that has exactly that one, unless it is board.None;
//   - Where, which keeps a Count to the solutions that meet every condition, and does not go with Symmetry;
//   - the Size and Seed of a Sample. A problem has only one, of at most 1,000,000.
type Scope = record.Scope

// The kinds of scope.
const (
	Classes      = record.Classes      // one row for each class
	EachStart    = record.EachStart    // one tour from each square that has one
	Count        = record.Count        // numbers, and no rows
	CountByStart = record.CountByStart // the number of tours from each square
	Sample       = record.Sample       // different solutions, drawn uniformly from all
)

// storedScope is a scope as its name in the file reads. So the same conditions in any order give the same units.
func storedScope(frame record.Frame, s Scope) (Scope, error) {
	switch symmetric := s.Symmetry != board.None; {
	case s.Kind > Sample || s.Symmetry >= board.Symmetries:
		return s, solver.Refusal("there is no such scope")
	case len(s.Where) > 0 && (s.Kind != Count || symmetric):
		name, _ := s.Where[0].Spell(frame.Asked.Size())
		return s, solver.Misuse{Name: name, Reason: "a condition does not go with a symmetry, a count by start or a sample"}
	case symmetric && s.Kind != Classes && s.Kind != Count:
		return s, solver.Misuse{Name: "symmetry", Reason: "this does not go with a tour from each square, a count by start or a sample"}
	}
	s = frame.Scope(s)
	where, err := condition.Read(frame.Stored, condition.Spell(frame.Stored.Size(), s.Where...)...)
	s.Where = where
	return s, err
}

// Collection is what is stored under one scope of a problem.
type Collection struct {
	Problem solver.Problem
	Scope   Scope
	// Label is the scope in words, such as all or rot90.
	Label    string
	Complete bool
	// Classes and Solutions are how many it holds or has counted. Each is nil where it is unknown.
	Classes, Solutions *big.Int
	// BoardName is the first that the problem's board was stored with, such as that of its file. It may be empty.
	BoardName string
	// Already is set by Fill if it found nothing to do.
	Already bool

	id int64
}

// Status is "complete" or "partial".
func (c Collection) Status() string {
	if c.Complete {
		return "complete"
	}
	return "partial"
}

// inWords says what kind of thing the collection holds.
func (c Collection) inWords() string {
	var held string
	switch scope := c.Scope; {
	case scope.Kind == EachStart:
		held = "one tour from each square"
	case scope.Kind == Sample:
		held = "a random sample"
	case scope.Kind == CountByStart:
		held = "the number of tours from each square"
	case scope.Kind == Classes && scope.Symmetry == solver.EveryClass:
		held = "the list of classes"
	case scope.Kind == Classes:
		held = "the " + scope.Symmetry.String() + " classes"
	case scope.Where != nil:
		held = "counts under conditions"
	case scope.Symmetry != solver.EveryClass:
		held = "the number of " + scope.Symmetry.String() + " classes"
	default:
		held = "the number of solutions"
	}
	if !c.Complete {
		return "unfinished work on " + held
	}
	return held
}

// collectionsOf lists a problem's collections, but for those that its complete list has replaced.
func collectionsOf(ctx context.Context, r *sqlite.Reader, rec record.Record) (all []Collection, err error) {
	rows, err := r.Summaries(ctx, rec.Row.Puzzle, rec.Row.Board)
	for _, row := range rows {
		stored := rec.Named(row.Scope)
		c := Collection{Problem: rec.Asked, Scope: rec.Reversed().Scope(stored.Scope), Label: rec.Label(stored), BoardName: row.Name}
		c.Complete, c.id = stored.Complete, stored.ID
		c.Classes, _ = new(big.Int).SetString(row.Classes, 10)
		c.Solutions, _ = new(big.Int).SetString(row.Solutions, 10)
		if stored.OneMirror {
			if err := c.figureBothMirrors(ctx, r, rec); err != nil {
				return nil, err
			}
		}
		all = append(all, c)
	}
	return all, err
}

// figureBothMirrors replaces the figures of one mirror, which are those that a file of an earlier format has.
func (c *Collection) figureBothMirrors(ctx context.Context, r *sqlite.Reader, rec record.Record) error {
	c.Classes, c.Solutions = nil, nil
	listed, err := rec.Listed(ctx, r)
	if err == nil && c.Scope.Kind == Classes {
		c.Classes, c.Solutions = listed.Of(c.Scope.Symmetry), listed.SolutionsWith(rec.Stored, c.Scope.Symmetry)
	}
	return err
}

// loadCollections looks a problem up.
func loadCollections(ctx context.Context, r *sqlite.Reader, frame record.Frame) (record.Record, []Collection, error) {
	rec, err := record.Load(ctx, r, frame)
	if err != nil {
		return rec, nil, err
	}
	all, err := collectionsOf(ctx, r, rec)
	return rec, all, err
}
