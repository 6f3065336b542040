package main

import (
	"cmp"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/cmd/catalog/internal/console/table"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write stored classes as CSV",
		ArgsUsage: "[PUZZLE [BOARDS]]",
		Description: `Examples:
  catalog export queens 8 --all -o queens.csv
  catalog export tours 8x8 --each-start
  catalog export --symmetry any --format json`,
		Flags: append(console.Filters(
			console.Output("write to `FILE`, whole or not at all"),
		), console.Shared("format")...),
		Action: console.Action(export),
	}
}

func export(c *console.Call) error {
	if err := c.RefusePicture(); err != nil {
		return err
	}
	boards, f, err := c.Selection(console.AnyBoards)
	if err != nil {
		return err
	}
	c.Format = cmp.Or(c.Format, table.CSV)
	return c.PrintSelected(boards, f)
}
