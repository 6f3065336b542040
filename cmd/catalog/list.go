package main

import (
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
	"example.com/catalog/store"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:      "list",
		Usage:     "list the stored collections",
		ArgsUsage: "[PUZZLE [BOARDS]]",
		Description: `Examples:
  catalog list
  catalog list queens 8..12 --format csv`,
		Flags:  slices.Concat([]cli.Flag{textFlag("size", "keep those `BOARDS`, in any puzzle"), formatFlag(), dbFlag()}, mazeFlags(mazeStart)),
		Action: list,
	}
}

func list(c *cli.Context) error {
	format, err := rowFormat(c, render.Table)
	if err != nil {
		return err
	}
	s, err := readSubject(c, anyBoards)
	if err != nil {
		return err
	}
	noteIfMissing(c)
	var rows []store.Summary
	err = readCatalogue(c, func(r *store.Reader) error {
		targets, err := s.targets(c, r, search.Filter{})
		if err != nil {
			return err
		}
		for _, target := range targets {
			_, more, err := summarise(c, r, target.Frame)
			if err != nil {
				return err
			}
			if rows = append(rows, more...); len(more) == 0 {
				notef("%s is not stored", solver.Name(target.Asked))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return printSummaries(format, rows)
}

// summarise looks a problem up, with its rows of list.
func summarise(c *cli.Context, r *store.Reader, frame solver.Frame) (entry.Entry, []store.Summary, error) {
	e, err := entry.Load(c.Context, r, frame)
	if err != nil {
		return e, nil, err
	}
	rows, err := e.Summaries(c.Context, r)
	return e, rows, err
}

func printSummaries(format render.Format, summaries []store.Summary) error {
	rows := render.NewRows(os.Stdout, format, []render.Column{
		{Name: "puzzle"}, {Name: "board"}, {Name: "scope"}, {Name: "status"},
		{Name: "classes", Kind: render.Count}, {Name: "solutions", Kind: render.Count}, {Name: "name", Kind: render.UserText},
	})
	for _, s := range summaries {
		if err := rows.Write(s.Puzzle, s.Board, s.Scope, s.Status, s.Classes, s.Solutions, s.Name); err != nil {
			return err
		}
	}
	return rows.Close()
}
