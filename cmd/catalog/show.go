package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name:      "show",
		Usage:     "draw stored solutions, in the terminal or as a picture",
		ArgsUsage: "PUZZLE BOARD [KEY]",
		Description: `Examples:
  catalog show maze classic --shortest --limit 3
  catalog show queens 8 -o queens.svg
  catalog show queens 8 q04752613 --all -o orbit.png
  catalog show tours 5x5 --sample 1 --numbers -o tour.svg`,
		Flags:  append(filterFlags(), switchFlag("numbers", "number the steps"), outputFlag("draw to `FILE`.svg or .png")),
		Action: show,
	}
}

func show(c *cli.Context) error {
	s, f, err := readSelection(c, oneAndOther)
	switch {
	case err != nil:
		return err
	case len(s.rest) > 1 || len(s.rest) == 1 && f.Key != "":
		return usagef("%q is one argument too many; show takes one key", s.rest[len(s.rest)-1])
	case c.IsSet("output") && !writesPicture(c):
		return usagef("-o %s must end in .svg or .png", c.String("output"))
	case c.Bool("numbers") && s.puzzle.Form() == solver.Placement:
		return usagef("--numbers is for tours and routes; %s has no steps", s.puzzle.Names()[0])
	case len(s.rest) == 1:
		f.Key = s.rest[0]
	}
	return withSelection(c, s, f, search.ForRows, func(selection *search.Selection) error {
		if writesPicture(c) {
			return showSheet(c, s.problems[0], f, selection)
		}
		out, shown := bufio.NewWriter(os.Stdout), 0
		err := selection.Each(c.Context, func(row search.Row) error {
			if shown++; shown > 1 {
				fmt.Fprintln(out)
			}
			fmt.Fprintf(out, "%s  %s  symmetry %s\n", solver.Name(row.Problem), row.Key, describe(row))
			return render.Text(out, row.Problem.Scene(row.Solution), c.Bool("numbers"))
		})
		if err != nil {
			return err
		}
		if shown == 0 && (f.Offset > 0 || f.Limit != nil && *f.Limit == 0) {
			notef("no solution of %s is on the page that --offset and --limit give", solver.Name(s.problems[0].Asked))
		} else if shown == 0 {
			notef("no solution of %s matches", solver.Name(s.problems[0].Asked))
		}
		return out.Flush()
	})
}

func describe(row search.Row) string {
	text := fmt.Sprintf("%s, orbit %d", row.Symmetry, row.Orbit)
	if row.Problem.Puzzle().Form() == solver.Route {
		text += ", " + counted(len(row.Solution)-1, "step", "steps")
	}
	return text
}

func showSheet(c *cli.Context, p problem, f search.Filter, selection *search.Selection) error {
	var sheet render.Sheet
	err := selection.Each(c.Context, func(row search.Row) error {
		if len(sheet.Pictures) == render.MaxBoards {
			return errTooManyBoards()
		}
		picture := render.Of(row.Problem, slices.Clone(row.Solution), c.Bool("numbers"))
		picture.Caption = []string{row.Key, describe(row)}
		sheet.Pictures = append(sheet.Pictures, picture)
		return nil
	})
	if err != nil {
		return err
	}
	sheet.Title = sheetTitle(p.Asked, f, int64(len(sheet.Pictures)))
	return writeSheet(c, sheet)
}

// sheetTitle says what the boards are, so that some of them do not pass for all.
func sheetTitle(p solver.Problem, f search.Filter, boards int64) string {
	title, shown := solver.Name(p), counted(boards, "class", "classes")
	if f.Symmetry != "" {
		title += ", " + f.Symmetry
	}
	if f.All || f.EachStart || f.NamesSquares() {
		shown = counted(boards, "solution", "solutions")
	}
	switch {
	case boards < 2:
		return title
	case f.Sample > 0:
		shown += " at random"
	case f.Offset > 0 || f.Partial || f.Limit != nil && *f.Limit == boards:
		shown = strings.Replace(shown, " ", " of the ", 1)
	}
	return title + ": " + shown
}
