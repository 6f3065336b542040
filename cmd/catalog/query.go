package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
)

func queryCommand() *cli.Command {
	return &cli.Command{
		Name:      "query",
		Usage:     "print stored classes, or their solutions",
		ArgsUsage: "[PUZZLE [BOARDS]]",
		Description: `Never solves. Exits 3 if a named board is not stored completely enough to answer.

Examples:
  catalog query queens 8
  catalog query queens 4..12 --symmetry rot90
  catalog query queens 8 --with b4 --with d5
  catalog query tours 6x6 --start a1 --count`,
		Flags: append(console.Filters(
			console.Switch("count", "print just the number of rows: classes, or solutions with --all or a condition on squares"),
			console.Output("write to `FILE`, whole or not at all"),
		), console.Shared("format")...),
		Action: console.Action(query),
	}
}

func query(c *console.Call) error {
	if err := c.RefusePicture(); err != nil {
		return err
	}
	boards, f, err := c.Selection(console.AnyBoards)
	if err != nil {
		return err
	}
	if !c.Bool("count") {
		return c.PrintSelected(boards, f)
	}
	total, err := c.Catalogue.Total(c.Ctx, boards, f)
	if err != nil {
		return err
	}
	err = c.Write(func(w io.Writer) error {
		_, err := fmt.Fprintln(w, total)
		return err
	})
	if err == nil {
		c.NoteWhatWasCounted(total, f)
	}
	return err
}
