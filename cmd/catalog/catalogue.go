package main

import (
	"cmp"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

func cataloguePath(c *cli.Context) string {
	return cmp.Or(c.String("db"), os.Getenv("CATALOG_DB"), "catalog.db")
}

// readCatalogue runs a function on one snapshot. A missing catalogue reads as empty.
func readCatalogue(c *cli.Context, read func(*store.Reader) error) error {
	return store.Visit(c.Context, cataloguePath(c), read)
}

// noteIfMissing explains an empty answer, which may come from a mistyped --db.
func noteIfMissing(c *cli.Context) {
	if !isFile(cataloguePath(c)) {
		notef("there is no catalogue at %s; to make one: catalog populate", cataloguePath(c))
	}
}

func writeCatalogue(c *cli.Context, write func(*store.Store) error) error {
	mode := store.ReadWrite
	if c.Bool("no-wal") || c.IsSet("shard") {
		mode = store.ReadWriteNoWAL
	}
	db, err := store.Open(c.Context, cataloguePath(c), mode)
	if err != nil {
		return err
	}
	err = write(db)
	return cmp.Or(err, db.Close())
}

func (s subject) keepsSize(size board.Size) bool {
	return s.sizes == nil || slices.Contains(s.sizes, size) || slices.Contains(s.sizes, size.Transposed())
}

// storedRows lists the stored problems of a subject that names no board.
func (s subject) storedRows(c *cli.Context, r *store.Reader) ([]store.Problem, error) {
	rows, err := r.Problems(c.Context)
	return slices.DeleteFunc(rows, func(row store.Problem) bool {
		return s.puzzle != nil && row.Puzzle != s.puzzle.Names()[0] || !s.keepsSize(board.Size{Rows: row.Height, Cols: row.Width})
	}), err
}

// targets is the named problems or, if there are none, the stored ones that the filter can apply to.
func (s subject) targets(c *cli.Context, r *store.Reader, f search.Filter) (targets []search.Target, err error) {
	for _, p := range s.problems {
		if s.keepsSize(p.Asked.Size()) {
			targets = append(targets, p.Target)
		}
	}
	if len(s.problems) > 0 {
		return targets, nil
	}
	rows, err := s.storedRows(c, r)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		p, err := puzzles.Restore(c.Context, r, row)
		if err != nil {
			return nil, err
		}
		frame := entry.Upright(p)
		if s.sizes != nil && !slices.Contains(s.sizes, p.Size()) {
			// Only a board without walls is the same problem when transposed.
			if p.Board() != p.Size().String() {
				continue
			}
			if frame, err = entry.Turned(p); err != nil {
				return nil, err
			}
		}
		if f.CheckFor(p.Puzzle()) == nil {
			targets = append(targets, search.Target{Frame: frame})
		}
	}
	slices.SortFunc(targets, func(a, b search.Target) int { return compareProblems(a.Asked, b.Asked) })
	return targets, nil
}

// withSelection applies the command's filters, and tells their notes.
func withSelection(c *cli.Context, s subject, f search.Filter, purpose search.Purpose, use func(*search.Selection) error) error {
	noteIfMissing(c)
	return readCatalogue(c, func(r *store.Reader) error {
		targets, err := s.targets(c, r, f)
		if err != nil {
			return err
		}
		selection, err := search.Select(c.Context, r, targets, f, purpose)
		if err != nil {
			return err
		}
		if len(targets) == 0 && isFile(cataloguePath(c)) {
			notef("no stored board matches; to see what is stored: catalog list")
		}
		for _, note := range selection.Notes {
			notef("%s", note)
		}
		if f.Sample > 0 && !c.IsSet("seed") {
			notef("drawn with --seed %d", f.Seed)
		}
		return use(selection)
	})
}

func notStored(p problem) error {
	return search.Unknown{Stored: solver.Name(p.Asked) + " is not stored", Advice: "to see what is: catalog list"}
}
