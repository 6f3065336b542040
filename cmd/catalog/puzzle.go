package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/riddle"
	"example.com/catalog/solver/words"
)

func puzzleCommand() *cli.Command {
	return &cli.Command{
		Name:      "puzzle",
		Usage:     "make puzzles of placements, tours or mazes that have exactly one answer",
		ArgsUsage: "PUZZLE BOARD",
		Description: `A clue is a given piece, a region, or a numbered square of a tour.
A maze has the outline of its board, which may have holes or be a file. Needs no catalogue.

Examples:
  catalog puzzle queens 8 --limit 6 -o sheet.svg --answers key.svg
  catalog puzzle tours 6x6 --level easy --limit 12 -o book.pdf --answers key.pdf
  catalog puzzle maze 20x30 --limit 24 --per-page 2 --with-answers -o mazes.pdf
  catalog puzzle maze heart.txt -o heart.svg
  catalog puzzle tours 6x6 --limit 10000 -o set.jsonl
  catalog puzzle maze 8x8 --style digits`,
		Flags: slices.Concat([]cli.Flag{
			console.Text("limit", "make `N` different puzzles (default: 1)"),
			console.Choice("level", "make only those of one `LEVEL`", riddle.Easy.String(), riddle.Medium.String(), riddle.Hard.String()),
			console.Choice("style", "write a maze's walls in this `STYLE`", riddle.Lines, riddle.Blocks, riddle.Digits),
			console.Text("seed", "make other puzzles from seed `S` (default: 1)"),
			console.Text("timeout", "stop after this `TIME`, such as 500ms or 5m (default: 60s)"),
			console.Output("write to `FILE`; .svg or .png draws a sheet of the puzzles, and .pdf a booklet"),
			console.Text("answers", "draw them solved to `FILE`.svg, .png or .pdf"),
			console.Switch("with-answers", "add the answers to a PDF as its last pages"),
		}, console.PageFlags(), console.Shared("format", "db", "maze")),
		Action: console.Action(makePuzzles),
	}
}

func readOrder(c *console.Call) (wish riddle.Wish, err error) {
	const maxPuzzles = 100_000
	limit, limitErr := c.Number("limit", 1, maxPuzzles, 1)
	seed, seedErr := c.Number("seed", 0, math.MaxInt64, 1)
	wish.Count, wish.Seed = int(limit), uint64(seed)
	if c.IsSet("level") {
		wish.Level, err = riddle.ParseLevel(c.String("level"))
	}
	if c.Bool("with-answers") && c.Ending("output") != ".pdf" {
		err = console.Usagef("--with-answers adds pages to a PDF; add -o FILE.pdf, or draw them apart with --answers FILE")
	}
	return wish, cmp.Or(limitErr, seedErr, err, c.CheckSecondPicture("answers"), c.CheckBoards(wish.Count))
}

func makePuzzles(c *console.Call) error {
	timeout, timeoutErr := c.Timeout()
	wish, err := readOrder(c)
	if err := cmp.Or(timeoutErr, err); err != nil {
		return err
	}
	s, err := c.PlainSubject(console.OneBoard)
	if err != nil {
		return err
	}
	p, name := s.Problems[0], solver.Name(s.Problems[0])
	style := riddle.Style(strings.ToLower(c.String("style")))
	if style != "" && (p.Puzzle().Form() != solver.Route || c.Draws()) {
		return console.Usagef("--style is for mazes that are written as text")
	}
	if c.Draws() || c.IsSet("answers") {
		blank := riddle.Set{Riddles: make([]riddle.Riddle, wish.Count)}
		if err := drawPuzzles(c, c.Fits, p, blank, wish); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(c.Ctx, timeout)
	defer cancel()
	var stopProgress func()
	wish.Progress, stopProgress = console.ShowProgress(name)
	set, err := riddle.Make(ctx, p, wish)
	stopProgress()
	late := errors.Is(err, context.DeadlineExceeded)
	if err == nil || late {
		err = drawPuzzles(c, c.Draw, p, set, wish)
	}
	if err == nil && !c.Draws() {
		err = c.Write(func(w io.Writer) error { return printPuzzles(w, c.Format, p, set.Riddles, style) })
	}
	if err == nil && slices.ContainsFunc(set.Riddles, func(r riddle.Riddle) bool { return r.Loose }) {
		console.Notef("%s: each puzzle has exactly one answer, but a few clues may be needless, as proving that takes too long", name)
	}
	kind := strings.TrimSpace(wish.Level.String() + " puzzle")
	switch made := len(set.Riddles); {
	case err != nil:
		return err
	case late:
		return console.Unknownf("%s: time ran out after %s with %s made; raise --timeout", name, timeout, words.Counted(made, kind))
	case made == 0 && wish.Level != riddle.AnyLevel:
		console.Notef("%s has no %s: %s", name, kind, set.Note)
	case made == 0:
		console.Notef("%s has no solution, so no puzzle can be made of it: %s", name, set.Note)
	case made < wish.Count && p.Puzzle().Form() == solver.Route:
		console.Notef("%s has only %s", name, words.Counted(made, strings.Replace(kind, "puzzle", "maze", 1)))
	case made < wish.Count && wish.Level != riddle.AnyLevel:
		console.Notef("%s has only %s with different answers", name, words.Counted(made, kind))
	case made < wish.Count:
		console.Notef("%s has only %s, so there are no more puzzles with different answers", name, words.Counted(made, "solution"))
	}
	return nil
}

// drawPuzzles hands the sheets of each picture that is asked for to a function that draws or checks them.
func drawPuzzles(c *console.Call, draw func(string, ...picture.Sheet) error, p solver.Problem, set riddle.Set, wish riddle.Wish) error {
	sheet := func(solved bool) picture.Sheet {
		sheet := set.Sheet(p, wish, solved)
		sheet.Title = c.Title(sheet.Title)
		if solved && c.String("title") != "" {
			sheet.Title += ": answers"
		}
		return sheet
	}
	if c.IsSet("answers") {
		if err := draw("answers", sheet(true)); err != nil {
			return err
		}
	}
	switch {
	case c.Bool("with-answers"):
		return draw("output", sheet(false), sheet(true))
	case c.Draws():
		return draw("output", sheet(false))
	}
	return nil
}

var puzzleColumns = []table.Column{{Name: "puzzle"}, {Name: "board"}, {Name: "clues"}, {Name: "solution"}, {Name: "level"}, {Name: "key"}}

func printPuzzles(w io.Writer, format table.Format, p solver.Problem, riddles []riddle.Riddle, style riddle.Style) error {
	if p.Puzzle().Form() == solver.Route && format.ForPeople() {
		gap := ""
		for i, r := range riddles {
			if _, err := fmt.Fprintf(w, "%sPuzzle %d, %s\n%s", gap, i+1, r.Level, r.Write(p, style).Clues); err != nil {
				return err
			}
			gap = "\n"
		}
		return nil
	}
	// A hash would say nothing to whoever reads the table, and only a maze's clues draw its board.
	label := p.Board()
	if board.IsHashed(label) && p.Puzzle().Form() != solver.Route {
		label = solver.ShapeOf(p).Typed()
	}
	rows := table.New(w, format, puzzleColumns)
	for _, r := range riddles {
		text := r.Write(p, style)
		_ = rows.Write(p.Puzzle().Names()[0], label, text.Clues, text.Solution, r.Level.String(), text.Key) // Close reports a failure
	}
	return rows.Close()
}
