package main

import (
	"bufio"
	"cmp"
	"fmt"
	"iter"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/cmd/catalog/internal/grade"
	"example.com/catalog/solver"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/catalogue"
)

func showCommand() *cli.Command {
	return &cli.Command{
		Name:      "show",
		Usage:     "draw solutions, in the terminal or as a picture",
		ArgsUsage: "PUZZLE BOARD [KEY...]",
		Description: `Draws the stored classes that the filters keep. Keys, --solution, --from and --blank need
no catalogue. A wrong answer is drawn with its fault marked, and exits 1.

Examples:
  catalog show maze classic --shortest --limit 3
  catalog show queens 8 -o queens.svg
  catalog show queens 8 q04752613 --all -o orbit.png
  catalog show queens 8 q04752613 --bare -o figure.pdf
  catalog show queens 8 --solution 12345678
  catalog show tours 8x8 --from tour.txt --numbers -o tour.png
  catalog show maze hall.txt --blank -o handout.svg`,
		Flags: slices.Concat(console.Filters(
			console.List("solution", "draw this `TEXT`, as check reads it (repeatable)"),
			console.List("from", "draw the answers in `FILE`; - is standard input (repeatable)"),
			console.Switch("blank", "draw the empty board, or the unsolved maze"),
			console.Switch("numbers", "number the steps"),
			console.Output("draw to `FILE`.svg, .png or .pdf"),
		), console.PageFlags(), console.Reading()),
		Action: console.Action(show),
	}
}

func show(c *console.Call) error {
	s, err := c.Subject(console.OneAndOther)
	if err != nil {
		return err
	}
	if err := c.CheckNumbers(s); err != nil {
		return err
	}
	f, err := c.Filter(s)
	given := c.IsSet("solution") || c.IsSet("from")
	switch {
	case err != nil:
		return err
	case c.IsSet("output") && !c.Draws():
		return console.Usagef("-o %s must end in .svg, .png or .pdf", c.String("output"))
	case !given && (c.IsSet("ignore") || c.IsSet("notation") || c.IsSet("quiet")):
		return console.Usagef("--ignore, --notation and --quiet say how to read answers, so they go with --from or --solution")
	case c.Bool("blank") && (given || len(s.Rest)+len(s.Values) > 0):
		return console.Usagef("--blank draws no solution, so it takes no key, answer or filter")
	case c.Bool("blank") && s.HasClues():
		return console.ErrClues("--blank")
	case c.Bool("blank"):
		return showBlank(c, s)
	case len(s.Rest) > 0 && (given || f.Key != ""):
		return console.Usagef("%q is one argument too many; give keys, --key or answers, and only one of those", s.Rest[0])
	case given:
		return showAnswers(c, s, f)
	}
	return showClasses(c, s, f)
}

func showClasses(c *console.Call, s console.Subject, f catalogue.Filter) error {
	p, keys, filters := s.Problems[0], s.Rest, maps.Clone(s.Values)
	if f.Key != "" {
		keys = []string{f.Key}
	}
	filters.Del("key")
	filters.Del("all")
	rows := classesOf(p, keys, f.All)
	switch {
	case len(keys) > 0 && len(filters) == 0 && !s.HasClues():
		if p.Size().Area() > maxShown {
			return errTooLargeToShow(p)
		}
	case len(keys) > 1:
		return console.Usagef("several keys go only with --all; to filter a class, name it alone")
	default:
		f.Key, f.OneWillDo = strings.Join(keys, ""), true
		rows = c.Catalogue.Select(c.Ctx, s.Boards, f)
		c.NoteIfMissing()
	}
	where, _ := condition.Read(p, f.Where...) // Select says what is wrong
	withRegions, boards := condition.AsClues(p, where), 0
	tell := c.Catalogue.OnNote
	c.Catalogue.OnNote = func(n catalogue.Note) {
		// Rows from the stored sample are solutions, whatever was asked.
		f.All = f.All || n.Kind == catalogue.Sampled
		tell(n)
	}
	err := draw(c, func(boards int) string {
		return sheetTitle(p, c.String("symmetry"), f, len(keys), int64(boards))
	}, func(yield func(shown, error) bool) {
		for row, err := range rows {
			boards++
			row.Problem = withRegions
			if err != nil {
				yield(shown{}, err)
			} else if !yield(ofRow(c, row), nil) {
				return
			}
		}
	})
	switch {
	case boards > 0 || c.Draws():
	case f.Offset > 0 || f.Limit != nil && *f.Limit == 0:
		console.Notef("no solution of %s is on the page that --offset and --limit give", solver.Name(p))
	default:
		console.Notef("no solution of %s matches", solver.Name(p))
	}
	return err
}

// A shown is one board, with the line that stands above it as text.
type shown struct {
	heading string
	picture picture.Picture
}

func ofRow(c *console.Call, row catalogue.Row) shown {
	// Only an image shows the axes, which take a while to find.
	drawn := picture.Picture{Scene: row.Problem.Scene(row.Solution), Numbers: c.Bool("numbers")}
	if c.Draws() {
		drawn = picture.Of(row.Problem, slices.Clone(row.Solution), c.Bool("numbers"))
	}
	drawn.Caption = []string{row.Key, describe(row)}
	return shown{heading: fmt.Sprintf("%s  %s  symmetry %s", solver.Name(row.Problem), row.Key, describe(row)), picture: drawn}
}

// draw writes boards as text, or as a sheet whose title may say how many they are.
func draw(c *console.Call, title func(boards int) string, boards iter.Seq2[shown, error]) error {
	var sheet picture.Sheet
	out, gap := bufio.NewWriter(os.Stdout), ""
	for one, err := range boards {
		switch {
		case err != nil:
		case !c.Draws():
			fmt.Fprintln(out, gap+one.heading)
			gap, err = "\n", picture.Text(out, one.picture)
		default:
			sheet.Pictures = append(sheet.Pictures, one.picture)
			err = c.CheckBoards(len(sheet.Pictures))
		}
		if err != nil {
			return err
		}
	}
	sheet.Title = c.Title(title(len(sheet.Pictures)))
	if c.Draws() {
		return c.Draw("output", sheet)
	}
	return out.Flush()
}

func describe(row catalogue.Row) string {
	text := fmt.Sprintf("%s, orbit %d", row.Symmetry, row.Orbit)
	if row.Problem.Puzzle().Form() == solver.Route {
		text += ", " + words.Counted(len(row.Solution)-1, "step")
	}
	return text
}

// sheetTitle says what the boards are, so that some of them do not pass for all.
func sheetTitle(p solver.Problem, symmetry string, f catalogue.Filter, keys int, boards int64) string {
	title, shown := picture.TitleOf(p), words.Counted(boards, "class")
	if symmetry != "" {
		title += ", " + symmetry
	}
	if f.OfSolutions() {
		shown = words.Counted(boards, "solution")
	}
	switch {
	case boards < 2:
		return title
	case f.Sample > 0:
		shown += " at random"
	case keys > 1 || f.Offset > 0 || f.Partial || f.FromSample || f.Limit != nil && *f.Limit == boards:
		shown = strings.Replace(shown, " ", " of the ", 1)
	}
	return title + ": " + shown
}

// classesOf gives the classes that some keys spell, or all their members.
func classesOf(p solver.Problem, keys []string, all bool) iter.Seq2[catalogue.Row, error] {
	return func(yield func(catalogue.Row, error) bool) {
		judge, err := catalogue.NewJudge(p)
		var rows []catalogue.Row
		for i := 0; i < len(keys) && err == nil; i++ {
			var members []catalogue.Row
			members, err = judge.Class(keys[i])
			if err == nil && !all {
				members = members[:1]
			}
			rows = append(rows, members...)
		}
		if err != nil {
			yield(catalogue.Row{}, err)
			return
		}
		for _, row := range rows {
			if !yield(row, nil) {
				return
			}
		}
	}
}

func showBlank(c *console.Call, s console.Subject) error {
	p := s.Problems[0]
	if p.Size().Area() > maxShown {
		return errTooLargeToShow(p)
	}
	return draw(c, func(int) string { return picture.TitleOf(p) }, func(yield func(shown, error) bool) {
		yield(shown{heading: solver.Name(p), picture: picture.Picture{Scene: p.Scene(nil)}}, nil)
	})
}

// maxShown bounds a board that no stored row vouches for.
const maxShown = 25_000_000

func errTooLargeToShow(p solver.Problem) error {
	return console.Usagef("%s is too large to draw; show takes boards of up to 25,000,000 squares", solver.Name(p))
}

func showAnswers(c *console.Call, s console.Subject, f catalogue.Filter) error {
	p := s.Problems[0]
	switch {
	case p.Size().Area() > maxShown:
		return errTooLargeToShow(p)
	case c.Bool("all") || f.EachStart || f.FromSample || f.Key != "" || f.Sample > 0 || f.Partial:
		return console.Usagef("--solution and --from draw what they are given, and take only conditions, --offset and --limit")
	case slices.Contains(c.StringSlice("from"), "-") && c.Args().Get(1) == "-":
		return console.Usagef("the maze is read from standard input, so give the solutions in a file or with --solution")
	}
	grader, err := c.Grader(p, f)
	if err != nil {
		return err
	}
	answers, err := c.TypedAnswers(grader)
	for _, path := range c.StringSlice("from") {
		_, failure := c.EachAnswerIn(grader, path, func(j grade.Judged) { answers = append(answers, j) })
		err = cmp.Or(err, console.InputError(path, failure))
	}
	if err != nil {
		return err
	}
	answers = answers[min(f.Offset, int64(len(answers))):]
	if f.Limit != nil {
		answers = answers[:min(*f.Limit, int64(len(answers)))]
	}
	var faults []string
	outcomes := map[string]bool{}
	err = draw(c, func(int) string { return picture.TitleOf(p) }, func(yield func(shown, error) bool) {
		for _, judged := range answers {
			outcomes[judged.Outcome] = true
			if judged.Outcome != grade.Valid {
				faults = append(faults, fmt.Sprintf("line %d is %s: %s", judged.Answer.Line, judged.Outcome, judged.Reason))
			}
			if !yield(asGiven(c, cmp.Or(judged.Problem, p), judged), nil) {
				return
			}
		}
	})
	for i := 0; i < len(faults) && c.Draws(); i++ {
		console.Notef("%s", faults[i])
	}
	switch {
	case err != nil && !console.IsClosedPipe(err):
	case outcomes[grade.Invalid]:
		return console.ErrAlreadyTold
	case outcomes[grade.Unclear]:
		return console.ErrUnclear
	}
	return err
}

func asGiven(c *console.Call, p solver.Problem, j grade.Judged) shown {
	if j.Key != "" {
		orbit := solver.Orbit(p, j.Symmetry)
		return ofRow(c, catalogue.Row{Problem: p, Key: j.Key, Symmetry: j.Symmetry, Orbit: orbit, Solution: j.Answer.Solution})
	}
	drawn, reason := picture.Flawed(p, j.Answer.Solution, j.Fault, c.Bool("numbers")), j.Outcome+": "+j.Reason
	drawn.Caption = []string{fmt.Sprintf("line %d", j.Answer.Line), reason}
	return shown{heading: solver.Name(p) + "  " + words.Printable(reason), picture: drawn}
}
