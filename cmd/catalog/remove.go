package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

func removeCommand() *cli.Command {
	return &cli.Command{
		Name:      "remove",
		Usage:     "delete a stored problem, and give the space back",
		ArgsUsage: "PUZZLE BOARD",
		Description: `Prints what it removed.

Examples:
  catalog remove queens 16
  catalog remove tours 8x8 --scope each-start`,
		Flags: slices.Concat([]cli.Flag{
			textFlag("scope", "remove only the scope `NAME`; needed where there are several"), noWALFlag(), formatFlag(), dbFlag(),
		}, mazeFlags(mazeStart)),
		Action: remove,
	}
}

func remove(c *cli.Context) error {
	format, err := rowFormat(c, render.Table)
	if err != nil {
		return err
	}
	p, err := readRemoval(c)
	if err != nil {
		return err
	}
	// Looking first means that a mistake creates no catalogue.
	var before store.Space
	err = readCatalogue(c, func(r *store.Reader) (err error) {
		if before, err = r.Space(c.Context); err == nil {
			_, _, err = chooseRemoval(c, r, p)
		}
		return err
	})
	if _, absent := errors.AsType[search.Unknown](err); absent && before.Spare >= leftoverBytes {
		notef("%s is not stored, but an earlier removal left %s to give back", solver.Name(p.Asked), humanize.Bytes(uint64(before.Spare)))
		return writeCatalogue(c, func(db *store.Store) error { return compact(c, db) })
	} else if err != nil {
		return err
	}
	return writeCatalogue(c, func(db *store.Store) error {
		var removed store.Summary
		err := db.Write(c.Context, func(w *store.Writer) (err error) {
			var doomed []store.Collection
			removed, doomed, err = chooseRemoval(c, &w.Reader, p)
			for _, collection := range doomed {
				if err == nil {
					err = w.RemoveCollection(c.Context, collection)
				}
			}
			return err
		})
		if errors.Is(err, store.ErrDisk) {
			return fmt.Errorf("nothing was removed, as %w: the journal may need up to %s beside %s; free some space and run the same command again",
				store.ErrDisk, humanize.Bytes(uint64(before.Used)), cataloguePath(c))
		} else if err != nil {
			return err
		}
		notef("removed %s, scope %s", solver.Name(p.Asked), removed.Scope)
		err = compact(c, db)
		return cmp.Or(err, printSummaries(format, []store.Summary{removed}))
	})
}

// leftoverBytes is the least spare space that is worth a later run's while.
const leftoverBytes = 256 << 10

func compact(c *cli.Context, db *store.Store) error {
	var space store.Space
	err := db.Read(c.Context, func(r *store.Reader) (err error) {
		space, err = r.Space(c.Context)
		return err
	})
	if err == nil {
		err = db.Compact(c.Context)
	}
	if errors.Is(err, store.ErrDisk) {
		return fmt.Errorf("%s cannot give back %s yet, as %w: that needs %s free beside it, and as much in the temporary folder; free some space and run the same command again",
			cataloguePath(c), humanize.Bytes(uint64(space.Spare)), store.ErrDisk, humanize.Bytes(uint64(space.Used)))
	}
	return err
}

// giveBackLeftovers finishes a removal that lacked the room, if there is room now. If not, a later run will.
func giveBackLeftovers(c *cli.Context) {
	var space store.Space
	err := readCatalogue(c, func(r *store.Reader) (err error) {
		space, err = r.Space(c.Context)
		return err
	})
	if err != nil || space.Spare < max(leftoverBytes, space.Used/20) {
		return
	}
	if room, err := store.Room(c.Context, cataloguePath(c)); err == nil && room > 2*space.Used {
		_ = writeCatalogue(c, func(db *store.Store) error { return db.Compact(c.Context) })
	}
}

// A labelled problem is one too damaged to restore. Its label is all that removing it needs.
type labelled struct {
	solver.Problem
	label string
}

func (l labelled) Board() string { return l.label }

func readRemoval(c *cli.Context) (problem, error) {
	s, err := readSubject(c, oneBoard)
	if errors.Is(err, store.ErrDamaged) && labelPattern.MatchString(c.Args().Get(1)) {
		blank, err := s.puzzle.OnBoard(board.Size{Rows: 1, Cols: 1})
		return problem{Target: search.Target{Frame: entry.Upright(labelled{blank, c.Args().Get(1)})}}, err
	}
	if err != nil {
		return problem{}, err
	}
	return s.problems[0], nil
}

// chooseRemoval picks the row of list to remove, and the collections that it stands for.
func chooseRemoval(c *cli.Context, r *store.Reader, p problem) (store.Summary, []store.Collection, error) {
	e, rows, err := summarise(c, r, p.Frame)
	if err != nil {
		return store.Summary{}, nil, err
	}
	var scopes []string
	for _, row := range rows {
		scopes = append(scopes, row.Scope)
	}
	name, at := solver.Name(p.Asked), slices.Index(scopes, strings.ToLower(c.String("scope")))
	switch {
	case len(rows) == 0:
		return store.Summary{}, nil, notStored(p)
	case len(rows) == 1 && (at == 0 || !c.IsSet("scope")):
		return rows[0], e.Collections, nil
	case !c.IsSet("scope"):
		return store.Summary{}, nil, usagef("%s has several scopes; pass --scope with one of %s", name, strings.Join(scopes, ", "))
	case at < 0:
		return store.Summary{}, nil, usagef("%s has no scope %s; it has %s", name, c.String("scope"), strings.Join(scopes, ", "))
	}
	return rows[at], []store.Collection{e.Collections.Of(entry.Scope(p.Frame, scopes[at]))}, nil
}
