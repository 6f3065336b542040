package main

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-isatty"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/cmd/catalog/internal/dataset"
	"example.com/catalog/cmd/catalog/internal/grade"
	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/catalogue"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "judge users' solutions",
		ArgsUsage: "PUZZLE BOARD [FILE...] | --table FILE",
		Description: `Reads the files and folders, --solution, or else standard input. Needs no catalogue.
Exits 1 if a solution is invalid, or else 2 if a line is unclear.

Examples:
  catalog check queens 8 --solution 15863724
  catalog check tours 5x5 answers/*.txt --format csv
  catalog check queens 8 submissions/ --summary --require solutions
  catalog check maze week3.txt --solution DRRDDDDRR
  catalog check queens 8 mine.txt --missing
  catalog check --table replies.jsonl --answer reply --format csv`,
		Flags: slices.Concat([]cli.Flag{
			console.List("solution", "judge this `TEXT` (repeatable)"),
			console.Switch("summary", "print one row for each file, instead of one for each answer"),
			console.Choice("require", "pass a file only with one of each `KIND`, or with any valid answer", "solutions", "classes", "any"),
			console.TableFlag("judge"),
			console.Text("answer", "take a table's answers from its column `NAME` (default: solution)"),
			console.Switch("missing", "print the stored classes that the files lack, instead of the verdicts"),
			console.Switch("all", "with --missing, print every solution that they lack"),
		}, console.Reading(), console.Shared("format", "db"),
			console.Parameters(slices.Concat(params.Conditions(), params.Pick("symmetry", "shortest")))),
		Action: console.Action(check),
	}
}

// A checker judges files one by one.
type checker struct {
	*grade.Grader
	call     *console.Call
	required grade.Requirement
	// marker is that of the file that is being judged.
	marker    *grade.Marker
	known     catalogue.Group // the right answers' number, if that is stored
	verdicts  table.Rows      // a row an answer, or nil
	gradebook table.Rows      // a row a file, or nil

	// For --missing: the keys and spellings in all the files.
	keys, spellings map[string]bool
	// given has the verdicts that the files have got.
	given     map[string]bool
	summaries []string
}

var verdictColumns = []table.Column{
	{Name: "file", Kind: table.UserText}, {Name: "line", Kind: table.Number}, {Name: "verdict"},
	{Name: "key", Kind: table.Optional}, {Name: "symmetry", Kind: table.Optional}, {Name: "reason", Kind: table.UserText},
}

var gradeColumns = []table.Column{
	{Name: "file", Kind: table.UserText}, {Name: "verdict"},
	{Name: "valid", Kind: table.Number}, {Name: "repeat", Kind: table.Number}, {Name: "invalid", Kind: table.Number},
	{Name: "skipped", Kind: table.Number}, {Name: "classes", Kind: table.Number}, {Name: "solutions", Kind: table.Number},
	{Name: "reason", Kind: table.UserText}, {Name: "unclear", Kind: table.Number},
}

func check(c *console.Call) error {
	if c.IsSet("table") {
		return checkTable(c)
	}
	s, err := c.Subject(console.OneAndOther)
	if err != nil {
		return err
	}
	paths := s.Rest
	if len(paths) == 0 && !c.IsSet("solution") {
		paths = []string{"-"}
	}
	switch fromInput := slices.Contains(paths, "-"); {
	case c.Bool("all") && !c.Bool("missing"):
		return console.Usagef("--all goes with --missing")
	case c.Bool("summary") && c.Bool("missing"):
		return console.Usagef("--summary and --missing each print their own table; ask for one")
	case fromInput && c.Args().Get(1) == "-":
		return console.Usagef("the maze is read from standard input, so give the solutions as files or with --solution")
	case fromInput && isatty.IsTerminal(os.Stdin.Fd()):
		console.Notef("reading solutions from the keyboard; end with Ctrl-D")
	}
	f, err := params.Filter(s.Values)
	if err != nil {
		return err
	}
	k, err := newChecker(c, s, f)
	if err != nil {
		return err
	}
	given, err := c.TypedAnswers(k.Grader)
	if err != nil {
		return err
	} else if given != nil {
		k.marker = grade.NewMarker()
		for _, j := range given {
			k.take("(argument)", j)
		}
		k.sumUp("(argument)", 0)
	}
	unreadable := k.checkFiles(paths)
	switch rows := cmp.Or(k.gradebook, k.verdicts); {
	case len(k.summaries) == 0 && k.gradebook == nil:
	case rows != nil:
		err = rows.Close()
	default:
		err = c.PrintClasses(k.missing(c.Catalogue.Select(c.Ctx, s.Boards, f), f.OfSolutions() || s.HasClues()))
	}
	for _, summary := range k.summaries {
		console.Notef("%s", summary)
	}
	switch {
	case err != nil && !console.IsClosedPipe(err):
		return err
	case unreadable != nil:
		return unreadable
	case k.given[grade.Fail]:
		return console.ErrAlreadyTold
	case k.given[grade.Unclear]:
		return console.ErrUnclear
	}
	return nil
}

func newChecker(c *console.Call, s console.Subject, f catalogue.Filter) (k *checker, err error) {
	k = &checker{call: c, given: map[string]bool{}}
	if k.Grader, err = c.Grader(s.Problems[0], f); err != nil {
		return nil, err
	}
	if k.required, err = requirementOf(c, s, f); err != nil {
		return nil, err
	}
	if c.Bool("summary") {
		k.gradebook = table.New(os.Stdout, c.Format, gradeColumns)
		return k, nil
	}
	k.known = knownTotals(c, s, f)
	if c.Bool("missing") {
		k.keys, k.spellings = map[string]bool{}, map[string]bool{}
	} else {
		k.verdicts = table.New(os.Stdout, c.Format, verdictColumns)
	}
	return k, nil
}

// checkFiles goes on past a file that cannot be read, and returns the errors of all those.
func (k *checker) checkFiles(paths []string) error {
	var unreadable []error
	for path, err := range console.FilesBelow(paths) {
		name, skipped := console.InputName(path), 0
		k.marker = grade.NewMarker()
		if err == nil {
			skipped, err = k.call.EachAnswerIn(k.Grader, path, func(j grade.Judged) { k.take(name, j) })
		}
		if err == nil {
			k.sumUp(name, skipped)
			continue
		}
		unreadable = append(unreadable, console.InputError(path, err))
		if k.gradebook != nil {
			k.enter(name, grade.Mark{Verdict: "unreadable", Reason: console.CauseOf(err).Error()}, 0)
		}
	}
	return errors.Join(unreadable...)
}

// knownTotals looks for the number of right answers. Checking needs no catalogue, so a bad one is only noted.
func knownTotals(c *console.Call, s console.Subject, f catalogue.Filter) (totals catalogue.Group) {
	quiet := *c.Catalogue
	quiet.OnNote, quiet.NoAdvice, f.All = nil, true, true
	all, err := quiet.Stats(c.Ctx, s.Boards, f, catalogue.BySymmetry)
	if err == nil {
		return all[0].Total
	}
	totals.Solutions, err = quiet.Total(c.Ctx, s.Boards, f)
	if err != nil && !errors.As(err, new(*catalogue.NotKnown)) && !c.Bool("missing") {
		console.Notef("checking without the catalogue: %v", err)
	}
	return totals
}

func (k *checker) take(name string, j grade.Judged) {
	k.marker.Add(&j)
	if k.verdicts != nil {
		_ = k.verdicts.Write(verdictCells(k.call, name, j)...) // Close reports a failure
	} else if k.keys != nil {
		k.keys[j.Key], k.spellings[j.Spelling] = true, true
	}
}

func verdictCells(c *console.Call, name string, j grade.Judged) []string {
	symmetry := ""
	if j.Key != "" {
		symmetry = j.Symmetry.String()
	}
	if j.Reason == "" && c.Format.ForPeople() {
		j.Reason = towardsCanonical(j.ToCanonical)
	}
	return []string{name, strconv.Itoa(j.Answer.Line), j.Outcome, j.Key, symmetry, j.Reason}
}

func (k *checker) sumUp(name string, skipped int) {
	m := k.marker.Mark(k.required)
	k.given[m.Verdict] = true
	if k.gradebook != nil {
		k.enter(name, m, skipped)
		return
	}
	summary := name + ": " + m.Totals()
	if k.known.Solutions != nil {
		summary += fmt.Sprintf("; covers %d of %s classes and %d of %s solutions", m.Classes,
			cmp.Or(words.Grouped(k.known.Classes), "its"), m.Solutions, words.Grouped(k.known.Solutions))
	} else if m.Classes > 0 {
		summary += "; in " + words.Counted(m.Classes, "class")
	}
	if m.Lack != "" {
		summary += "; fails, as " + m.Lack
	}
	k.summaries = append(k.summaries, summary)
}

// enter writes a file's row of the gradebook.
func (k *checker) enter(name string, m grade.Mark, skipped int) {
	cells, counts := []string{name, m.Verdict}, m.Counts
	for _, figure := range []int{counts[grade.Valid], counts[grade.Repeat], counts[grade.Invalid], skipped, m.Classes, m.Solutions} {
		cells = append(cells, strconv.Itoa(figure))
	}
	_ = k.gradebook.Write(append(cells, m.Reason, strconv.Itoa(counts[grade.Unclear]))...) // Close reports a failure
}

func towardsCanonical(motion solver.Motion) string {
	if motion == (solver.Motion{}) {
		return "the canonical member"
	}
	return "canonical after: " + motion.String()
}

// missing keeps the rows whose classes, or if all then whose very solutions, were in no file.
func (k *checker) missing(rows iter.Seq2[catalogue.Row, error], all bool) iter.Seq2[catalogue.Row, error] {
	return func(yield func(catalogue.Row, error) bool) {
		for row, err := range rows {
			given := err == nil && k.keys[row.Key]
			if given && all {
				given = k.spellings[k.Verdict(solver.Answer{Solution: row.Solution}).Spelling]
			}
			if !given && !yield(row, err) {
				return
			}
		}
	}
}

func requirementOf(c *console.Call, s console.Subject, f catalogue.Filter) (r grade.Requirement, err error) {
	switch what := strings.ToLower(c.String("require")); {
	case what == "":
		return r, nil
	case what == "any":
		return grade.AnyAnswer, nil
	case s.Problems == nil:
		return r, console.Usagef("--require %s is for one problem, and does not go with --table", what)
	default:
		return grade.Require(c.Ctx, *c.Catalogue, s.Problems[0], f, what == "classes")
	}
}

// checkTable gives each row one verdict.
func checkTable(c *console.Call) error {
	f, filterErr := params.Filter(c.Parameters())
	settings, settingsErr := c.Grading(f)
	required, requiredErr := requirementOf(c, console.Subject{}, f)
	poser, poserErr := c.Poser()
	if err := cmp.Or(c.RefuseBesideTable("solution", "summary", "missing", "all"), filterErr, settingsErr, requiredErr, poserErr); err != nil {
		return err
	}
	settings.Poser = poser
	name, counts := console.InputName(c.String("table")), map[string]int{}
	err := c.WithTable(cmp.Or(settings.Column, "solution"), func(puzzles *dataset.Table) error {
		verdicts := table.New(os.Stdout, c.Format, slices.Concat(verdictColumns, []table.Column{{Name: "id", Kind: table.UserText}}))
		for row := range settings.Rows(c.Ctx, puzzles) {
			if row.IsTitle {
				continue
			}
			worst := row.Worst(required)
			counts[worst.Outcome]++
			if err := verdicts.Write(append(verdictCells(c, name, worst), row.ID)...); err != nil {
				return err
			}
		}
		return verdicts.Close()
	})
	if err != nil {
		return err
	}
	console.Notef("%s: %d valid, %d invalid, %d unclear", name, counts[grade.Valid], counts[grade.Invalid], counts[grade.Unclear])
	switch {
	case counts[grade.Invalid] > 0:
		return console.ErrAlreadyTold
	case counts[grade.Unclear] > 0:
		return console.ErrUnclear
	}
	return nil
}
