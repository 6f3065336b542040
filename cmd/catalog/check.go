package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strconv"

	"github.com/mattn/go-isatty"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

func checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "judge users' solutions",
		ArgsUsage: "PUZZLE BOARD [FILE...]",
		Description: `Reads the files, --solution, or else standard input. Needs no catalogue.
Exits 1 if a solution is invalid.

Examples:
  catalog check queens 8 --solution 15863724
  catalog check tours 5x5 answers/*.txt --format csv
  catalog check maze week3.txt --solution DRRDDDDRR
  catalog check queens 8 mine.txt --missing`,
		Flags: slices.Concat([]cli.Flag{
			listFlag("solution", "judge this `TEXT` (repeatable)"),
			switchFlag("missing", "print the stored classes that the files lack, instead of the verdicts"),
			switchFlag("all", "with --missing, print every solution that they lack"),
			formatFlag(), dbFlag(),
		}, parameterFlags(slices.Concat(params.Conditions("pass only"), params.Pick("symmetry", "shortest")))),
		Action: action(check),
	}
}

// A checker judges files one by one.
type checker struct {
	*catalogue.Judge
	problem   solver.Problem
	known     catalogue.Group // the right answers' number, if that is stored
	rows      render.Rows     // nil under --missing
	explained bool            // the table says how a valid answer becomes the canonical one

	// For --missing: the keys and spellings in all the files.
	keys, spellings map[string]bool
	anyInvalid      bool
	summaries       []string
}

func check(c *call) error {
	format, err := c.rowFormat(render.Table)
	if err != nil {
		return err
	}
	s, err := c.subject(oneAndOther)
	if err != nil {
		return err
	}
	files := s.rest
	if len(files) == 0 && !c.IsSet("solution") {
		files = []string{"-"}
	}
	switch fromInput := slices.Contains(files, "-"); {
	case c.Bool("all") && !c.Bool("missing"):
		return usagef("--all goes with --missing")
	case fromInput && c.Args().Get(1) == "-":
		return usagef("the maze is read from standard input, so give the solutions as files or with --solution")
	case fromInput && isatty.IsTerminal(os.Stdin.Fd()):
		notef("reading solutions from the keyboard; end with Ctrl-D")
	}
	f, err := params.Filter(s.values)
	if err != nil {
		return err
	}
	k := &checker{problem: s.Problems[0], explained: format == render.Table, keys: map[string]bool{}, spellings: map[string]bool{}}
	if k.Judge, err = catalogue.NewJudge(k.problem); err != nil {
		return err
	}
	if err := k.Require(c.ctx, f); err != nil {
		return err
	}
	if k.known = c.knownTotals(s, f); !c.Bool("missing") {
		k.rows = render.NewRows(os.Stdout, format, []render.Column{
			{Name: "file", Kind: render.UserText}, {Name: "line", Kind: render.Number}, {Name: "verdict"},
			{Name: "key", Kind: render.Optional}, {Name: "symmetry", Kind: render.Optional}, {Name: "reason", Kind: render.UserText},
		})
	}

	given, err := readTexts(k.Judge, c.StringSlice("solution"))
	if err != nil {
		return err
	} else if given != nil {
		k.judge("(argument)", given)
	}
	// One unreadable file should not hold up the other fifty-nine.
	var unreadable []error
	for _, path := range files {
		unreadable = append(unreadable, c.withInput(path, func(r io.Reader) error {
			answers, err := readFile(k.Judge, inputName(path), r)
			if err == nil {
				k.judge(inputName(path), answers)
			}
			return err
		}))
	}
	switch {
	case len(k.summaries) == 0:
	case k.rows != nil:
		err = k.rows.Close()
	default:
		err = c.printClasses(format, k.missing(c.catalogue.Select(c.ctx, s.Boards, f), f.OfSolutions()))
	}
	for _, summary := range k.summaries {
		notef("%s", summary)
	}
	if err == nil || isClosedPipe(err) {
		if err = errors.Join(unreadable...); err == nil && k.anyInvalid {
			return errAlreadyTold
		}
	}
	return err
}

// knownTotals looks for the number of right answers. Checking needs no catalogue, so a bad one is only noted.
func (c *call) knownTotals(s subject, f catalogue.Filter) (totals catalogue.Group) {
	quiet := *c.catalogue
	quiet.OnNote, quiet.NoAdvice, f.All = nil, true, true
	all, err := quiet.Stats(c.ctx, s.Boards, f, catalogue.BySymmetry)
	if err == nil {
		return all[0].Total
	}
	if totals.Solutions, err = quiet.Total(c.ctx, s.Boards, f); err != nil && !errors.As(err, new(*catalogue.NotKnown)) && !c.Bool("missing") {
		notef("checking without the catalogue: %v", err)
	}
	return totals
}

// reasonFor names a condition that is missed by its flag.
func reasonFor(fault error) string {
	if miss, ok := errors.AsType[catalogue.Miss](fault); ok {
		miss.Name = "--" + miss.Name
		return miss.Error()
	}
	return fault.Error()
}

func (k *checker) judge(name string, answers []solver.Answer) {
	keys, firstLine, invalid := map[string]bool{}, map[string]int{}, 0
	for _, answer := range answers {
		judged := k.Verdict(answer)
		verdict, symmetry, reason := "valid", judged.Symmetry.String(), ""
		switch earlier := firstLine[judged.Spelling]; {
		case judged.Fault != nil:
			verdict, symmetry, reason = "invalid", "", reasonFor(judged.Fault)
			invalid++
		case earlier > 0:
			verdict, reason = "repeat", fmt.Sprintf("the same solution as line %d", earlier)
		default:
			keys[judged.Key], firstLine[judged.Spelling] = true, answer.Line
			if k.explained {
				reason = towardsCanonical(judged.ToCanonical)
			}
		}
		if k.rows != nil {
			_ = k.rows.Write(name, strconv.Itoa(answer.Line), verdict, judged.Key, symmetry, reason) // Close reports a failure
		} else if judged.Fault == nil {
			k.keys[judged.Key], k.spellings[judged.Spelling] = true, true
		}
	}
	k.anyInvalid = k.anyInvalid || invalid > 0
	summary := fmt.Sprintf("%s: %d valid, %d repeat, %d invalid", name, len(firstLine), len(answers)-len(firstLine)-invalid, invalid)
	if k.known.Solutions != nil {
		summary += fmt.Sprintf("; covers %d of %s classes and %d of %s solutions", len(keys),
			cmp.Or(render.Grouped(render.Figure(k.known.Classes)), "its"), len(firstLine), render.Grouped(k.known.Solutions.String()))
	} else if len(keys) > 0 {
		summary += "; in " + render.Counted(len(keys), "class", "classes")
	}
	k.summaries = append(k.summaries, summary)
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
			given := err == nil && k.keys[row.Key] && (!all || k.spellings[k.Verdict(solver.Answer{Solution: row.Solution}).Spelling])
			if !given && !yield(row, err) {
				return
			}
		}
	}
}
