package audit

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
	"example.com/catalog/store/internal/job"
	"example.com/catalog/store/internal/record"
	"example.com/catalog/store/internal/sqlite"
)

// A census is what one pass over a problem's classes found.
type census struct {
	// bySymmetry goes by that of the canonical member, and byKind by the first of its kind.
	bySymmetry, byKind [board.Symmetries]part
	whole              part
	// fault is the first bad row, or a total or mark that does not match the rows.
	fault error
}

type part struct {
	checksum record.Checksum
	digest   hash.Hash // of the keys, each on a line
	lines    []byte
}

func (p *part) add(classes []sqlite.Class) {
	p.checksum.Add(classes...)
	p.lines = p.lines[:0]
	for _, class := range classes {
		p.lines = append(append(p.lines, class.Key...), '\n')
	}
	p.digest.Write(p.lines)
}

func takeCensus(ctx context.Context, r *sqlite.Reader, rec record.Record, options job.Options) (*census, error) {
	c := &census{whole: part{digest: sha256.New()}}
	for symmetry := range c.bySymmetry {
		c.bySymmetry[symmetry].digest, c.byKind[symmetry].digest = sha256.New(), sha256.New()
	}
	marks, err := r.Marks(ctx, rec.Row.ID)
	if err != nil {
		return nil, err
	}
	totals, err := r.Totals(ctx, rec.Row.ID)
	if err != nil {
		return nil, err
	}
	var markFault error
	var checks errgroup.Group
	checks.SetLimit(options.Threads)
	err = r.EachBatch(ctx, sqlite.Range{Problem: rec.Row.ID}, func(classes []sqlite.Class) error {
		checks.Go(func() error { return checkRows(rec, classes) })
		for first := c.whole.checksum.Classes; len(marks) > 0 && marks[0].Position-first < int64(len(classes)); marks = marks[1:] {
			if at := marks[0].Position - first; at < 0 || classes[at].Key != marks[0].Key {
				markFault = fmt.Errorf("the key noted for position %d is not there", marks[0].Position)
			}
		}
		c.whole.add(classes)
		if options.Progress != nil {
			options.Progress(float64(c.whole.checksum.Classes) / float64(max(totals.Sum(), 1)))
		}
		for rest := classes; len(rest) > 0; {
			run := slices.IndexFunc(rest, func(class sqlite.Class) bool { return class.Symmetry != rest[0].Symmetry })
			if run < 0 {
				run = len(rest)
			}
			symmetry := board.Symmetry(rest[0].Symmetry)
			if symmetry == board.None { // no scope has just these, so they need no digest
				c.bySymmetry[symmetry].checksum.Classes += int64(run)
			} else {
				c.bySymmetry[symmetry].add(rest[:run])
				c.byKind[solver.KindOf(rec.Stored, symmetry).First()].add(rest[:run])
			}
			rest = rest[run:]
		}
		return nil
	})
	c.fault = checks.Wait()
	if errors.Is(err, store.ErrDamaged) {
		c.fault = err
	} else if err != nil {
		return nil, err
	}
	for symmetry := range board.Symmetries {
		if rows, total := c.bySymmetry[symmetry].checksum.Classes, totals[uint8(symmetry)]; c.fault == nil && rows != total {
			c.fault = fmt.Errorf("%d rows have symmetry %s, but the total says %d", rows, symmetry, total)
		}
	}
	if c.fault == nil {
		c.fault = markFault
	}
	return c, nil
}

func checkRows(rec record.Record, classes []sqlite.Class) error {
	classifier, listsAll := solver.NewClassifier(rec.Stored), rec.Of(record.Scope{}).ID != 0
	isScope := func(symmetry board.Symmetry) bool { return rec.Named(symmetry.String()).ID != 0 }
	var s solver.Solution
	for _, row := range classes {
		var err error
		if s, err = rec.Stored.Decode(s[:0], row.Key); err == nil {
			err = rec.Stored.Check(s)
		}
		if err != nil {
			return fmt.Errorf("row %.80s is no solution: %w", row.Key, err)
		}
		rec.Stored.Arrange(s)
		labelled := board.Symmetry(row.Symmetry)
		switch class, _ := classifier.Canonical(s); {
		case class.Key != row.Key:
			class, _ = classifier.Classify(s)
			return fmt.Errorf("row %.80s is not canonical; its class is %.80s", row.Key, class.Key)
		case class.Symmetry != labelled:
			return fmt.Errorf("row %.80s is labelled %s, but its symmetry is %s", row.Key, labelled, class.Symmetry)
		case !listsAll && !slices.ContainsFunc(solver.KindOf(rec.Stored, labelled), isScope):
			return fmt.Errorf("row %.80s is in no stored scope", row.Key)
		}
	}
	return nil
}
