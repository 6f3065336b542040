package main

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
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
		Action: stats,
	}
}

func stats(c *cli.Context) error {
	format, err := rowFormat(c, render.Table)
	if err != nil {
		return err
	}
	s, f, err := readSelection(c, someBoards)
	if err != nil {
		return err
	}
	by, purpose := search.By(strings.ToLower(cmp.Or(c.String("by"), string(search.BySymmetry)))), search.ForCounting
	if err := by.CheckFor(s.puzzle); err != nil {
		return err
	}
	if writesPicture(c) && (!by.OfSquares() || len(s.problems) > 1) {
		return usagef("a heat map needs one board, and --by start or --by square")
	}
	if by == search.BySymmetry {
		purpose = search.ForTotals
	}
	return withSelection(c, s, f, purpose, func(selection *search.Selection) error {
		all, err := selection.Stats(c.Context, by)
		if err != nil {
			return err
		}
		if !writesPicture(c) {
			return withOutput(c, func(w io.Writer) error { return printStats(w, format, by, all) })
		}
		var sheet render.Sheet
		for _, stats := range all {
			sheet.Title = fmt.Sprintf("%s: solutions by %s", solver.Name(stats.Problem), by)
			sheet.Pictures = append(sheet.Pictures, render.Picture{Scene: stats.Problem.Scene(nil), Heat: stats.Heat, Caption: []string{
				render.Grouped(stats.Total.Solutions.String()) + " in all, in " + counted(stats.Total.Classes.Int64(), "class", "classes"),
			}})
		}
		return writeSheet(c, sheet)
	})
}

func printStats(w io.Writer, format render.Format, by search.By, all []search.Stats) error {
	grouping := render.Column{Name: string(by)}
	if by == search.ByLength {
		grouping.Kind = render.Number
	}
	rows := render.NewRows(w, format, []render.Column{
		{Name: "puzzle"}, {Name: "board"}, grouping, {Name: "classes", Kind: render.Count}, {Name: "solutions", Kind: render.Count},
	})
	for _, stats := range all {
		puzzle, label := stats.Problem.Puzzle().Names()[0], stats.Problem.Board()
		write := func(group search.Group) error {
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

// counted writes a number with its noun.
func counted[N int | int64](number N, one, many string) string {
	if number == 1 {
		return "1 " + one
	}
	return render.Grouped(fmt.Sprint(number)) + " " + many
}
