package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/cmd/catalog/internal/dataset"
	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/words"
)

func findCommand() *cli.Command {
	return &cli.Command{
		Name:      "find",
		Usage:     "find one solution now, on any board, with no catalogue",
		ArgsUsage: "PUZZLE BOARD | --table FILE",
		Description: `Gives solutions, or says why there is none (exit 0), or that time ran out (exit 3).
For a maze it gives a shortest route.

Examples:
  catalog find queens 1000000
  catalog find queens 8 --with b4 --with d5 --limit 3
  catalog find tours 100x100 --start d4 -o tour.png
  catalog find tours 100x100 --start a1 --end b1
  catalog find maze maze.png -o solved.png
  catalog find king-tours hidato.txt --limit 2 -o solved.svg
  catalog find --table set.jsonl`,
		Flags: slices.Concat([]cli.Flag{
			console.Text("limit", "find up to `N` solutions (default: 1)"),
			console.Text("seed", "find another solution for each seed `S`; they are not uniform, as those of solve --sample are"),
			console.Text("timeout", "give up after this `TIME`, such as 500ms or 5m, for each row of a table (default: 60s)"),
			console.TableFlag("solve"),
			console.Output("write to `FILE`; .svg, .png or .pdf draws the solutions"),
			console.Switch("numbers", "draw the board with its steps numbered, as text or in the picture"),
		}, console.PictureFlags(), console.Shared("format", "db"), console.Parameters(params.Conditions())),
		Action: console.Action(find),
	}
}

func readWish(c *console.Call, s console.Subject) (wish solver.Wish, err error) {
	wish.Where, err = condition.Read(s.Problems[0], params.Terms(s.Values)...)
	limit, limitErr := c.Number("limit", 1, 10_000_000, 1)
	seed, seedErr := c.Number("seed", 0, math.MaxInt64, -1)
	wish.Limit, wish.Seed = int(limit), 1+uint64(seed) // 0 is no seed
	return wish, cmp.Or(limitErr, seedErr, c.CheckBoards(wish.Limit), err)
}

func find(c *console.Call) error {
	timeout, err := c.Timeout()
	if err != nil {
		return err
	}
	if c.IsSet("table") {
		return findTable(c, timeout)
	}
	// The time covers reading, searching and drawing, but not a wait for whoever reads the rows.
	ctx, cancel := context.WithTimeout(c.Ctx, timeout)
	defer cancel()
	var s console.Subject
	err = console.Within(ctx, func() (err error) {
		s, err = c.Subject(console.OneBoard)
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		return console.Unknownf("time ran out after %s while the board was being read; raise --timeout", timeout)
	}
	if err != nil {
		return err
	}
	wish, err := readWish(c, s)
	if err != nil {
		return err
	}
	p := condition.AsClues(s.Problems[0], wish.Where) // so that a picture shows what was given, however that was done
	finder, err := solver.FinderOf(p)
	if err != nil {
		return err
	}

	if err := c.CheckNumbers(s); err != nil {
		return err
	}
	if c.Bool("numbers") && !c.Draws() && (c.IsSet("format") || !c.Format.ForPeople()) {
		return console.Usagef("--numbers draws boards, and %s has rows; leave one of them out", c.Format)
	}

	var finding solver.Finding
	found, late := 0, false
	// What was found before time ran out is still written.
	search := func(keep func(solver.Solution) error) (err error) {
		// Once rows come, they are the progress.
		_, stopProgress := console.ShowProgress(solver.Name(p))
		defer stopProgress()
		finding, err = finder.Find(ctx, wish, func(s solver.Solution) error {
			stopProgress()
			found++
			return keep(s)
		})
		late = errors.Is(err, context.DeadlineExceeded)
		if late {
			return nil
		}
		return err
	}
	switch {
	case c.Draws():
		err = console.Within(ctx, func() error { return drawFound(c, p, search) })
	case c.Bool("numbers"):
		err = c.Write(func(w io.Writer) error { return printNumbered(w, p, search) })
	default:
		err = c.Write(func(w io.Writer) error { return printFound(w, c.Format, p, search) })
	}
	switch name := solver.Name(p); {
	case errors.Is(err, context.DeadlineExceeded):
		return console.Unknownf("%s: time ran out after %s, before the picture was drawn; raise --timeout", name, timeout)
	case err != nil:
		return err
	case late && found == 0:
		return console.Unknownf("%s: time ran out after %s, so whether there is a solution is not known; raise --timeout",
			name, timeout)
	case late:
		return console.Unknownf("%s: time ran out after %s with %s found, and there may be more; raise --timeout",
			name, timeout, words.Counted(found, "solution"))
	case found == 0:
		console.Notef("%s has no such solution: %s", name, finding.Note)
	case finding.Note != "":
		console.Notef("%s has %s", name, finding.Note)
	case finding.Exhausted && found == 1 && wish.Limit > 1:
		console.Notef("%s: exactly 1 solution, so it is unique; the search was exhausted", name)
	case finding.Exhausted && wish.Limit > 1:
		console.Notef("%s: exactly %s; the search was exhausted", name, words.Counted(found, "solution"))
	case wish.Limit > 1:
		console.Notef("%s: not unique; stopped at --limit %d, and the search was not exhausted, so there may be more", name, wish.Limit)
	}
	return nil
}

type findFunc func(keep func(solver.Solution) error) error

func printFound(w io.Writer, format table.Format, p solver.Problem, search findFunc) error {
	rows := table.New(w, format, []table.Column{{Name: "puzzle"}, {Name: "board"}, {Name: "solution"}})
	err := search(func(s solver.Solution) error {
		return rows.Write(p.Puzzle().Names()[0], p.Board(), string(p.AppendText(nil, s)))
	})
	if err != nil {
		return err
	}
	return rows.Close()
}

func printNumbered(w io.Writer, p solver.Problem, search findFunc) error {
	gap := ""
	return search(func(s solver.Solution) error {
		fmt.Fprint(w, gap)
		gap = "\n"
		return picture.Text(w, picture.Picture{Scene: p.Scene(s), Numbers: true})
	})
}

func drawFound(c *console.Call, p solver.Problem, search findFunc) error {
	sheet := picture.Sheet{Title: c.Title(picture.TitleOf(p))}
	err := search(func(s solver.Solution) error {
		sheet.Pictures = append(sheet.Pictures, picture.Picture{Scene: p.Scene(s), Numbers: c.Bool("numbers")})
		if err := c.Fits("output", sheet); err != nil {
			return err
		}
		sheet.Pictures[len(sheet.Pictures)-1] = picture.Answering(p, slices.Clone(s), c.Bool("numbers"))
		return nil
	})
	if err != nil {
		return err
	}
	return c.Draw("output", sheet)
}

var answerColumns = []table.Column{
	{Name: "puzzle", Kind: table.UserText}, {Name: "board", Kind: table.UserText}, {Name: "solution", Kind: table.Optional},
	{Name: "answers"}, {Name: "id", Kind: table.UserText},
}

// findTable gives each row a solution, and says whether it has others.
func findTable(c *console.Call, timeout time.Duration) error {
	forOneProblem := []string{"limit", "seed", "numbers"}
	for _, kind := range condition.Kinds() {
		forOneProblem = append(forOneProblem, kind.Name)
	}
	poser, err := c.Poser()
	if err := cmp.Or(c.RefuseBesideTable(forOneProblem...), c.RefusePicture(), err); err != nil {
		return err
	}
	name, counts := console.InputName(c.String("table")), map[dataset.Answers]int{}
	err = c.WithTable("", func(puzzles *dataset.Table) error {
		return c.Write(func(w io.Writer) error {
			rows := table.New(w, c.Format, answerColumns)
			for row := range poser.Solve(c.Ctx, puzzles, timeout) {
				counts[row.Answers]++
				if errors.Is(row.Fault, context.DeadlineExceeded) {
					console.Notef("%s line %d: time ran out after %s; raise --timeout", name, row.Line, timeout)
				} else if row.Fault != nil {
					console.Notef("%s line %d: %s", name, row.Line, c.InOneLine(row.Fault))
				}
				if err := rows.Write(row.Puzzle, row.Board, row.Answer, string(row.Answers), row.ID); err != nil {
					return err
				}
			}
			return cmp.Or(c.Ctx.Err(), puzzles.Err(), rows.Close())
		})
	})
	if err != nil {
		return err
	}
	console.Notef("%s: %d with one answer, %d with several, %d with none",
		name, counts[dataset.One], counts[dataset.Several], counts[dataset.None])
	if unknown := counts[dataset.Unknown]; unknown > 0 {
		return console.Unknownf("the answers of %s are not known", words.Counted(unknown, "row"))
	}
	return nil
}
