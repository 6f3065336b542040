package catalogue

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/internal/record"
	"example.com/catalog/store/internal/sqlite"
)

// examples is some single solutions, which do not stand for the rest of their classes.
type examples struct {
	question
	// oneAStart is set if each was chosen for its first square.
	oneAStart bool
	// all visits them in order, before the filter.
	all func(ctx context.Context, visit func(*hit) error) error
}

func (e *examples) eachHit(ctx context.Context, visit func(*hit) error) error {
	return e.all(ctx, func(h *hit) error {
		ofItsClass := e.symmetries.has(h.symmetry) && e.ownSymmetries.has(h.symmetry) && (e.Key == "" || h.key == e.Key)
		if !ofItsClass || condition.Missed(e.Stored, h.solution, e.where) != nil {
			return nil
		}
		return visit(h)
	})
}

func (e *examples) count(ctx context.Context) (*big.Int, error) {
	var rows int64
	err := e.eachHit(ctx, func(*hit) error { rows++; return nil })
	return big.NewInt(rows), err
}

func (e *examples) each(ctx context.Context, _ *cursor, offer func(Row) error) error {
	return e.eachHit(ctx, func(h *hit) error { return offer(e.row(h, written(h.solution, e.start))) })
}

func (e *examples) newTally() *tally {
	t := e.question.newTally()
	t.examples, t.oneAStart = true, e.oneAStart
	return t
}

// nothing is the source for a question that no solution can meet.
func (q question) nothing() *examples {
	return &examples{question: q, all: func(context.Context, func(*hit) error) error { return nil }}
}

// unknown is the source for a question of which nothing is stored. It has no rows, and no figures either.
type unknown struct{ *examples }

func (u unknown) stats(context.Context) (Stats, error) {
	return Stats{Problem: u.Asked, Groups: slices.Values([]Group{}), Total: Group{Value: "total"}}, nil
}

func (e *examples) stats(ctx context.Context) (Stats, error) {
	t := e.newTally()
	err := e.each(ctx, nil, func(row Row) error { t.addRow(row); return nil })
	return t.stats(), err
}

// takeOwnSymmetry replaces that of the class, with which a single solution is stored.
func (q question) takeOwnSymmetry(h *hit) error {
	if len(solver.KindOf(q.Stored, h.symmetry)) == 1 {
		return nil
	}
	if err := q.Stored.Check(h.solution); err != nil {
		return q.damaged(h.key, err)
	}
	h.symmetry = solver.NewClassifier(q.Stored).Symmetry(h.solution)
	return nil
}

// eachStart visits the tour that each square has, if any, in the reading order of the board as asked.
func (q question) eachStart(tourFrom func(board.Square) (*hit, error), visit func(*hit) error) error {
	for asked := range solver.ShapeOf(q.Asked).All() {
		square := q.StoredSquare(asked)
		if q.start != nil && square != *q.start {
			continue
		}
		h, err := tourFrom(square)
		if err == nil && h != nil {
			err = visit(h)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// startTours is the source that reads the stored tour from each square.
func (q question) startTours() source {
	return &examples{q, true, func(ctx context.Context, visit func(*hit) error) error {
		return q.eachStart(func(square board.Square) (*hit, error) {
			tour, found, err := q.reader.StartTour(ctx, q.Row.ID, int(square))
			if !found {
				return nil, err
			}
			h := &hit{key: tour.Key, symmetry: board.Symmetry(tour.Symmetry)}
			h.solution, err = record.ParseTour(q.Stored.Size(), tour.Solution)
			if err != nil || len(h.solution) == 0 {
				return nil, q.damaged(tour.Key, fmt.Errorf("the tour from %s is unreadable", tour.Start))
			}
			return h, q.takeOwnSymmetry(h)
		}, visit)
	}}
}

// firstTours is the source that takes each square's first tour among the stored classes,
// in the order of keys and spellings. It picks them before it looks at the conditions.
func (q question) firstTours() source {
	return &examples{q, true, func(ctx context.Context, visit func(*hit) error) error {
		unconditional := q
		unconditional.where = nil
		firsts, err := newClasses(unconditional).firstFromEach(ctx)
		if err != nil {
			return err
		}
		return q.eachStart(func(square board.Square) (*hit, error) { return firsts[square], nil }, visit)
	}}
}

func (c *classes) firstFromEach(ctx context.Context) (map[board.Square]*hit, error) {
	firsts := map[board.Square]*hit{}
	err := c.eachHit(ctx, "", func(h *hit) error {
		if err := c.decode(h); err != nil {
			return err
		}
		// A whole class starts on the images of its two ends, and those are filled together.
		hasBothEnds := firsts[h.solution[0]] != nil && firsts[h.solution[len(h.solution)-1]] != nil
		if hasBothEnds && !c.splitsClasses() {
			return nil
		}
		if err := c.decodeChecked(h); err != nil {
			return err
		}
		for motion, member := range c.classifier.EachMember(h.solution) {
			symmetry := h.symmetry.Moved(motion.Board)
			starts := member[:1]
			if c.Stored.Puzzle().Form() == solver.Loop {
				starts = member
			}
			for _, start := range starts {
				if firsts[start] == nil && c.ownSymmetries.has(symmetry) {
					firsts[start] = &hit{key: h.key, symmetry: symmetry, solution: slices.Clone(written(member, &start))}
				}
			}
		}
		if len(firsts) == solver.ShapeOf(c.Stored).Squares() {
			return sqlite.ErrStop
		}
		return nil
	})
	return firsts, err
}
