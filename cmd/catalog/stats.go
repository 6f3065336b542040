package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

func statsCommand() *cli.Command {
	return &cli.Command{
		Name:      "stats",
		Usage:     "count stored solutions by symmetry, start, square or length",
		ArgsUsage: "PUZZLE BOARDS",
		Description: `Examples:
  catalog stats queens 4..12
  catalog stats tours 5x5 --by start
  catalog stats queens 8 --by square -o heat.svg
  catalog stats maze classic --by length`,
		Flags: append(filterFlags(), textFlag("by", "group by `WORD`: symmetry (the default), start, square or length"),
			outputFlag("write to `FILE`; .svg or .png draws the heat map of --by start or square"), formatFlag()),
		Action: action(stats),
	}
}

func stats(c *call) error {
	format, err := c.rowFormat(render.Table)
	if err != nil {
		return err
	}
	s, f, err := c.selection(someBoards)
	if err != nil {
		return err
	}
	by := catalogue.By(strings.ToLower(cmp.Or(c.String("by"), string(catalogue.BySymmetry))))
	if c.writesPicture() && (!by.OfSquares() || len(s.Problems) > 1) {
		return usagef("a heat map needs one board, and --by start or --by square")
	}
	all, err := c.catalogue.Stats(c.ctx, s.Boards, f, by)
	if err != nil {
		return err
	}
	if !c.writesPicture() {
		return c.withOutput(func(w io.Writer) error { return printStats(w, format, by, all) })
	}
	var sheet render.Sheet
	for _, stats := range all {
		sheet.Title = fmt.Sprintf("%s: solutions by %s", solver.Name(stats.Problem), by)
		sheet.Pictures = append(sheet.Pictures, render.Picture{Scene: stats.Problem.Scene(nil), Heat: stats.Heat, Caption: []string{
			render.Grouped(stats.Total.Solutions.String()) + " in all, in " + render.Counted(stats.Total.Classes.Int64(), "class", "classes"),
		}})
	}
	return c.writeSheet(sheet)
}

func printStats(w io.Writer, format render.Format, by catalogue.By, all []catalogue.Stats) error {
	grouping := render.Column{Name: string(by)}
	if by == catalogue.ByLength {
		grouping.Kind = render.Number
	}
	rows := render.NewRows(w, format, []render.Column{
		{Name: "puzzle"}, {Name: "board"}, grouping, {Name: "classes", Kind: render.Count}, {Name: "solutions", Kind: render.Count},
	})
	for _, stats := range all {
		puzzle, label := stats.Problem.Puzzle().Names()[0], stats.Problem.Board()
		write := func(group catalogue.Group) error {
			return rows.Write(puzzle, label, group.Value, group.Classes.String(), group.Solutions.String())
		}
		for group := range stats.Groups {
			if err := write(group); err != nil {
				return err
			}
		}
		if format == render.Table {
			_ = write(stats.Total) // Close reports a failure
		}
	}
	err := rows.Close()
	for _, stats := range all {
		if err == nil && format == render.Table && by.OfSquares() {
			fmt.Fprintf(w, "\n%s: solutions by %s\n", solver.Name(stats.Problem), by)
			err = render.HeatText(w, stats.Problem.Scene(nil), stats.Heat)
		}
	}
	return err
}
