package catalogue

import (
	"context"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/internal/record"
	"example.com/catalog/store/internal/sqlite"
)

// wants is what a request is to give, which decides what can answer it.
type wants uint8

const (
	rows wants = iota
	number
	groups
)

type request struct {
	Filter
	wants wants
	by    By
}

// A question is a request about one problem, with what is stored of that.
type question struct {
	request
	record.Record
	reader *sqlite.Reader
	totals sqlite.Totals
	// asked is the filter's conditions, on the board as asked.
	asked []solver.Condition

	// The rest is the filter on the stored board.
	// symmetries has those that a class that can match may be stored with, and ownSymmetries those that a solution may have.
	symmetries, ownSymmetries symmetrySet
	where                     []solver.Condition
	// start, if not nil, is the first square of every row. Loops are written from it.
	start *board.Square
	// members makes a row of each solution rather than of each class.
	members bool
}

// A symmetrySet has a bit for each symmetry.
type symmetrySet uint16

const everySymmetry symmetrySet = 1<<board.Symmetries - 1

func (s symmetrySet) has(symmetry board.Symmetry) bool { return s>>symmetry&1 != 0 }

// ask puts a request to one problem. It is the one place where a filter's terms are read.
func (r request) ask(ctx context.Context, reader *sqlite.Reader, frame record.Frame) (q question, err error) {
	r.Where = slices.Concat(condition.Spell(frame.Asked.Size(), frame.Clues...), r.Where)
	q = question{request: r, reader: reader, members: r.OfSolutions()}
	if q.asked, err = condition.Read(frame.Asked, r.Where...); err != nil {
		return q, err
	}
	q.Frame = frame
	q.keepSymmetries(r.Symmetries)
	puzzle := frame.Stored.Puzzle()
	for _, c := range frame.Conditions(q.asked) {
		start, isStart := c.(condition.Start)
		if isStart {
			q.start = new(board.Square(start))
		}
		// A loop can be written from any square, and a tour has them all.
		_, isWith := c.(condition.With)
		alwaysHolds := isStart && puzzle.Form() == solver.Loop || isWith && hasStarts(puzzle)
		if !alwaysHolds {
			q.where = append(q.where, c)
		}
	}
	if q.Record, err = record.Load(ctx, reader, frame); err == nil {
		q.totals, err = reader.Totals(ctx, q.Row.ID)
	}
	return q, err
}

func setOf(symmetries []board.Symmetry) (set symmetrySet) {
	for _, symmetry := range symmetries {
		set |= 1 << symmetry
	}
	return set
}

// keepSymmetries takes those of a filter. Either name of a kind selects all its classes, but a solution has only its own.
func (q *question) keepSymmetries(asked []board.Symmetry) {
	q.Symmetries, q.symmetries, q.ownSymmetries = asked, 0, 0
	for _, symmetry := range asked {
		q.ownSymmetries |= 1 << q.Symmetry(symmetry)
		q.symmetries |= setOf(solver.KindOf(q.Stored, q.Symmetry(symmetry)))
	}
	if len(asked) == 0 {
		q.symmetries = everySymmetry
	}
	if len(asked) == 0 || !q.members {
		q.ownSymmetries = q.symmetries
	}
}

// splitsClasses reports whether the symmetries that are asked for keep only half the members of some classes.
func (q *question) splitsClasses() bool { return q.symmetries&^q.ownSymmetries != 0 }

// requestFor asks for the solutions that a scope is about.
func requestFor(p solver.Problem, scope Scope) (r request) {
	r.Where = condition.Spell(p.Size(), scope.Where...)
	if scope.Symmetry != board.None {
		r.Symmetries = solver.KindOf(p, scope.Symmetry)
	}
	return r
}

// bySymmetryAlone reports whether a class's symmetry says how many rows it gives.
func (q question) bySymmetryAlone() bool { return q.where == nil && q.onlyConditionsNarrow() }

func (r request) onlyConditionsNarrow() bool { return !r.Shortest && r.Key == "" && r.From == "" }

// picksClasses reports whether the request names the classes to look among.
func (r request) picksClasses() bool { return len(r.Symmetries) > 0 || r.Key != "" }

// keepingOnly adds the condition that routes have so many steps.
func (q question) keepingOnly(steps int) question {
	q.where = append(slices.Clip(q.where), condition.Length(steps))
	return q
}

// isUnfiltered reports whether every solution passes.
func (q question) isUnfiltered() bool { return q.bySymmetryAlone() && q.keepsEverySymmetry() }

func (q question) keepsEverySymmetry() bool { return q.symmetries&q.ownSymmetries == everySymmetry }
