package main

import (
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/store/catalogue"
)

func listCommand() *cli.Command {
	return &cli.Command{
		Name:      "list",
		Usage:     "list the stored collections",
		ArgsUsage: "[PUZZLE [BOARDS]]",
		Description: `Examples:
  catalog list
  catalog list queens 8..12 --format csv`,
		Flags:  slices.Concat([]cli.Flag{sizeFlag(), formatFlag(), dbFlag()}, mazeFlags()),
		Action: action(list),
	}
}

func list(c *call) error {
	format, err := c.rowFormat(render.Table)
	if err != nil {
		return err
	}
	s, err := c.plainSubject(anyBoards)
	if err != nil {
		return err
	}
	c.noteIfMissing()
	collections, err := c.catalogue.List(c.ctx, s.Boards)
	if err != nil {
		return err
	}
	return printCollections(format, collections)
}

func printCollections(format render.Format, collections []catalogue.Collection) error {
	rows := render.NewRows(os.Stdout, format, []render.Column{
		{Name: "puzzle"}, {Name: "board"}, {Name: "scope"}, {Name: "status"},
		{Name: "classes", Kind: render.Count}, {Name: "solutions", Kind: render.Count}, {Name: "name", Kind: render.UserText},
	})
	for _, c := range collections {
		if err := rows.Write(c.Problem.Puzzle().Names()[0], c.Problem.Board(), c.Label, c.Status(), render.Figure(c.Classes), render.Figure(c.Solutions), c.File); err != nil {
			return err
		}
	}
	return rows.Close()
}
