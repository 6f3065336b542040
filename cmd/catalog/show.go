package main

import (
	"bufio"
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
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
		Action: action(show),
	}
}

func show(c *call) error {
	s, f, err := c.selection(oneAndOther)
	switch {
	case err != nil:
		return err
	case len(s.rest) > 1 || len(s.rest) == 1 && f.Key != "":
		return usagef("%q is one argument too many; show takes one key", s.rest[len(s.rest)-1])
	case c.IsSet("output") && !c.writesPicture():
		return usagef("-o %s must end in .svg or .png", c.String("output"))
	case c.Bool("numbers") && s.Puzzle.Form() == solver.Placement:
		return usagef("--numbers is for tours and routes; %s has no steps", s.Puzzle.Names()[0])
	case len(s.rest) == 1:
		f.Key = s.rest[0]
	}
	p, rows := s.Problems[0], c.catalogue.Select(c.ctx, s.Boards, f)
	if c.writesPicture() {
		return c.showSheet(p, f, rows)
	}
	out, shown := bufio.NewWriter(os.Stdout), 0
	for row, err := range rows {
		if err != nil {
			return err
		}
		if shown++; shown > 1 {
			fmt.Fprintln(out)
		}
		fmt.Fprintf(out, "%s  %s  symmetry %s\n", solver.Name(p), row.Key, describe(row))
		if err := render.Text(out, p.Scene(row.Solution), c.Bool("numbers")); err != nil {
			return err
		}
	}
	if shown == 0 && (f.Offset > 0 || f.Limit != nil && *f.Limit == 0) {
		notef("no solution of %s is on the page that --offset and --limit give", solver.Name(p))
	} else if shown == 0 {
		notef("no solution of %s matches", solver.Name(p))
	}
	return out.Flush()
}

func describe(row catalogue.Row) string {
	text := fmt.Sprintf("%s, orbit %d", row.Symmetry, row.Orbit)
	if row.Problem.Puzzle().Form() == solver.Route {
		text += ", " + render.Counted(len(row.Solution)-1, "step", "steps")
	}
	return text
}

func (c *call) showSheet(p solver.Problem, f catalogue.Filter, rows iter.Seq2[catalogue.Row, error]) error {
	var sheet render.Sheet
	for row, err := range rows {
		if err != nil {
			return err
		}
		if len(sheet.Pictures) == render.MaxBoards {
			return errTooManyBoards()
		}
		picture := render.Of(p, slices.Clone(row.Solution), c.Bool("numbers"))
		picture.Caption = []string{row.Key, describe(row)}
		sheet.Pictures = append(sheet.Pictures, picture)
	}
	sheet.Title = sheetTitle(p, c.String("symmetry"), f, int64(len(sheet.Pictures)))
	return c.writeSheet(sheet)
}

// sheetTitle says what the boards are, so that some of them do not pass for all.
func sheetTitle(p solver.Problem, symmetry string, f catalogue.Filter, boards int64) string {
	title, shown := solver.Name(p), render.Counted(boards, "class", "classes")
	if symmetry != "" {
		title += ", " + symmetry
	}
	if f.OfSolutions() {
		shown = render.Counted(boards, "solution", "solutions")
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
