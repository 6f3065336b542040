package catalogue

import (
	"context"
	"errors"
	"math/big"

	"golang.org/x/sync/errgroup"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
	"example.com/catalog/store/internal/audit"
	"example.com/catalog/store/internal/record"
	"example.com/catalog/store/internal/sqlite"
)

// Finding is the verdict on the collection with a Puzzle, Board and Scope or, if those are empty, on the file itself.
// It is Bad or not. Its Digest is the same wherever the same thing is stored, and its Detail says what was
// checked, or what is wrong.
type Finding = audit.Finding

// Verify audits the file, every row, the totals and the published counts. If deep, it also
// counts again by another method. Something bad is a Finding, not an error; a named
// problem that is not stored is a [*NotKnown], beside the findings for the rest.
func (c *Catalogue) Verify(ctx context.Context, b Boards, deep bool) (findings []Finding, err error) {
	// SQLite checks the file on one core, so that goes on beside the rest, with a reader of its own.
	var ofFile []Finding
	var fileCheck errgroup.Group
	quiet := *c
	quiet.OnNote = nil
	fileCheck.Go(func() error {
		return quiet.read(ctx, func(r *sqlite.Reader) (err error) {
			ofFile, err = audit.Auditor{Reader: r}.File(ctx)
			return err
		})
	})
	err = c.read(ctx, func(r *sqlite.Reader) (err error) {
		findings, err = c.auditProblems(ctx, audit.Auditor{Reader: r, Options: c.options(), Deep: deep, Recall: recall}, b)
		return err
	})
	switch fileErr := fileCheck.Wait(); {
	case fileErr != nil:
		findings, err = nil, fileErr
	case len(ofFile) > 0 && ctx.Err() == nil:
		// Once the file itself is bad, a read that fails is only more of the same.
		findings, err = append(ofFile, findings...), nil
	}
	if errors.Is(err, store.ErrDamaged) {
		findings = append(findings, Finding{Bad: true, Detail: err.Error()})
	}
	return findings, err
}

func (c *Catalogue) auditProblems(ctx context.Context, auditor audit.Auditor, b Boards) (findings []Finding, err error) {
	followed := func(name string, run func() ([]Finding, error)) error {
		return c.follow(name, 0, func(report func(float64)) error {
			auditor.Options.Progress = report
			more, err := run()
			findings = append(findings, more...)
			return err
		})
	}
	if !b.named() {
		rows, err := b.storedRows(ctx, auditor.Reader)
		for i := 0; i < len(rows) && err == nil; i++ {
			err = followed(rows[i].Puzzle+" "+rows[i].Board,
				func() ([]Finding, error) { return auditor.Stored(ctx, c.puzzles(), rows[i]) })
		}
		return findings, err
	}
	frames, err := c.frames(ctx, auditor.Reader, b)
	lacking := []error{err}
	for _, frame := range frames {
		before := len(findings)
		if err := followed(solver.Name(frame.Asked), func() ([]Finding, error) { return auditor.Problem(ctx, frame) }); err != nil {
			return findings, err
		}
		if len(findings) == before {
			lacking = append(lacking, &NotKnown{Problem: frame.Asked})
		}
	}
	return findings, errors.Join(lacking...)
}

// recall works out a count's figures from the stored list.
func recall(ctx context.Context, r *sqlite.Reader, p solver.Problem, count Scope) (f record.Figures, err error) {
	req := requestFor(p, count)
	req.All, req.wants, req.by = true, groups, BySymmetry
	if count.Kind == CountByStart {
		req.by = ByStart
	}
	q, err := req.ask(ctx, r, record.Upright(p))
	if err != nil {
		return f, err
	}
	listed, err := newClasses(q).stats(ctx)
	f.Solutions = listed.Total.Solutions
	if err == nil && count.Kind == CountByStart {
		f.ByStart = map[board.Square]*big.Int{}
		for square := range board.Square(p.Size().Area()) {
			f.ByStart[square] = listed.Heat(square)
		}
	}
	return f, err
}
