package catalogue

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store/internal/sqlite"
)

// Row is a class or one of its members, on the board as asked.
type Row struct {
	Problem solver.Problem
	Key     string
	// Symmetry is that of Solution itself.
	Symmetry board.Symmetry
	// Orbit is the number of solutions in the class.
	Orbit int
	// Solution is reused for the next row, so clone it to keep it.
	Solution solver.Solution
}

// Select gives the stored rows that pass a filter, in order and in constant memory.
// It never solves. An error is the last thing yielded.
func (c *Catalogue) Select(ctx context.Context, b Boards, f Filter) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		wanted := true
		err := c.answer(ctx, b, request{Filter: f, wants: rows}, func(s selection) error {
			return s.each(ctx, func(_ int, row Row) bool {
				wanted = yield(row, nil)
				return wanted
			})
		})
		if err != nil && wanted {
			yield(Row{}, err)
		}
	}
}

// Total is the number of rows that pass a filter.
func (c *Catalogue) Total(ctx context.Context, b Boards, f Filter) (total *big.Int, err error) {
	err = c.answer(ctx, b, request{Filter: f, wants: number}, func(s selection) (err error) {
		total, err = s.count(ctx)
		return err
	})
	return total, err
}

// answer plans each problem of a request, and uses the sources only if all the named ones have one.
// Accepting a part needs no whole answer, but a figure still needs a part to be of.
func (c *Catalogue) answer(ctx context.Context, b Boards, req request, use func(selection) error) error {
	if err := req.check(b); err != nil {
		return err
	}
	return c.read(ctx, func(r *sqlite.Reader) error {
		questions, err := c.questions(ctx, r, b, req)
		if err != nil {
			return err
		}
		chosen := selection{Filter: req.Filter}
		var notes []Note
		var lacking []question
		blanks := 0
		for _, q := range questions {
			p, err := q.plan(ctx)
			if err != nil {
				return err
			}
			if !p.whole {
				lacking = append(lacking, q)
			}
			if p.blank {
				blanks++
			}
			if p.note.Text != "" && (b.named() || p.note.Kind != NoSolution) {
				notes = append(notes, p.note)
			}
			chosen.sources = append(chosen.sources, p.source)
		}
		if b.named() && lacking != nil && (!req.Partial || blanks == len(questions)) {
			return c.refuse(ctx, lacking)
		}
		if req.wants == number && (questions == nil || lacking != nil) {
			if err := c.refuseZero(ctx, chosen, lacking); err != nil {
				return err
			}
		}
		for _, note := range notes {
			c.notef(note.Kind, "%s", note.Text)
		}
		if err := c.noteLacking(ctx, lacking); err != nil {
			return err
		}
		return use(chosen)
	})
}

// refuseZero keeps a total from being 0 only because what would match is not stored.
func (c *Catalogue) refuseZero(ctx context.Context, chosen selection, lacking []question) error {
	matches, err := chosen.hasAny(ctx)
	switch {
	case matches || err != nil:
		return err
	case lacking == nil:
		return &NotKnown{}
	}
	return c.refuse(ctx, lacking)
}

// refuse joins a NotKnown for each question.
func (c *Catalogue) refuse(ctx context.Context, questions []question) error {
	var unknown []error
	for _, q := range questions {
		lack, err := q.notKnown(ctx)
		if err == nil && !c.NoAdvice {
			lack.Next, lack.Limits, err = adviser{q, c.Path}.towards(ctx)
		}
		if err != nil {
			return err
		}
		unknown = append(unknown, lack)
	}
	return errors.Join(unknown...)
}

// questions puts a request to each problem that it can apply to. A key need only fit one of them.
func (c *Catalogue) questions(ctx context.Context, r *sqlite.Reader, b Boards, req request) (questions []question, err error) {
	frames, err := c.frames(ctx, r, b)
	if err != nil {
		return nil, err
	}
	var badKeys []error
	for _, frame := range frames {
		if req.checkFor(frame.Asked.Puzzle()) != nil {
			continue
		}
		q, err := req.ask(ctx, r, frame)
		if err != nil {
			return nil, err
		}
		if req.Key != "" {
			class, err := classOfKey(frame, req.Key)
			if err != nil {
				badKeys = append(badKeys, err)
				continue
			}
			q.symmetries &= setOf(solver.KindOf(frame.Stored, class.Symmetry))
		}
		questions = append(questions, q)
	}
	switch {
	case questions == nil && badKeys != nil && b.named():
		return nil, badKeys[0]
	case questions == nil && badKeys == nil && req.wants != number:
		c.notef(NoBoard, "no stored board matches")
	}
	return questions, nil
}
