package main

import (
	"errors"
	"slices"
	"strings"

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
	err = readCatalogue(c, func(r *store.Reader) error {
		_, _, err := chooseRemoval(c, r, p)
		return err
	})
	if err != nil {
		return err
	}
	var removed store.Summary
	err = writeCatalogue(c, func(db *store.Store) error {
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
		if err != nil {
			return err
		}
		notef("removed %s, scope %s", solver.Name(p.Asked), removed.Scope)
		return db.Compact(c.Context)
	})
	if err != nil {
		return err
	}
	return printSummaries(format, []store.Summary{removed})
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
