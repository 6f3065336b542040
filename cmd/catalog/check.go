package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/mattn/go-isatty"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
	"example.com/catalog/store"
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
		}, mazeFlags(mazeStart)),
		Action: check,
	}
}

// A checker judges files one by one.
type checker struct {
	solver.Frame
	reader     solver.AnswerReader
	classifier *solver.Classifier
	known      *entry.Count // of the problem, if it is stored
	rows       render.Rows  // nil under --missing
	explained  bool         // the table says how a valid answer becomes the canonical one

	// For --missing: the keys and spellings in all the files.
	keys, spellings map[string]bool
	anyInvalid      bool
	summaries       []string
}

func check(c *cli.Context) error {
	format, err := rowFormat(c, render.Table)
	if err != nil {
		return err
	}
	s, err := readSubject(c, oneAndOther)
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
	k := &checker{Frame: s.problems[0].Frame, explained: format == render.Table, keys: map[string]bool{}, spellings: map[string]bool{}}
	k.classifier, k.known = solver.NewClassifier(k.Stored), knownCount(c, k.Frame)
	if k.reader, err = search.AnswerReader(k.Asked); err != nil {
		return err
	}
	if !c.Bool("missing") {
		k.rows = render.NewRows(os.Stdout, format, []render.Column{
			{Name: "file", Kind: render.UserText}, {Name: "line", Kind: render.Number}, {Name: "verdict"},
			{Name: "key", Kind: render.Optional}, {Name: "symmetry", Kind: render.Optional}, {Name: "reason", Kind: render.UserText},
		})
	}

	if err := k.checkTexts(c.StringSlice("solution")); err != nil {
		return err
	}
	// One unreadable file should not hold up the other fifty-nine.
	var unreadable []error
	for _, path := range files {
		unreadable = append(unreadable, withInput(c, path, func(r io.Reader) error { return k.checkFile(inputName(path), r) }))
	}
	switch {
	case len(k.summaries) == 0:
	case k.rows != nil:
		err = k.rows.Close()
	default:
		err = k.printMissing(c, s, format)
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

// knownCount looks for the problem's figures. Checking needs no catalogue, so a bad one is only noted.
func knownCount(c *cli.Context, frame solver.Frame) (known *entry.Count) {
	err := readCatalogue(c, func(r *store.Reader) error {
		e, err := entry.Load(c.Context, r, frame)
		if err != nil {
			return err
		}
		count, err := e.Known(c.Context, r)
		if err == nil {
			known = &count
		}
		return err
	})
	if err != nil && !errors.Is(err, entry.ErrNoCount) && !c.Bool("missing") {
		notef("checking without the catalogue: %v", err)
	}
	return known
}

// checkTexts takes the values of --solution as one file, numbered as given.
func (k *checker) checkTexts(texts []string) error {
	var all []solver.Answer
	for i, text := range texts {
		answers, _, err := k.reader.ReadAnswers(strings.NewReader(text))
		if _, refused := errors.AsType[solver.Refusal](err); refused {
			return err
		} else if err != nil {
			answers = []solver.Answer{{Fault: fmt.Errorf("cannot read %.40q as a solution of %s", text, solver.Name(k.Asked))}}
		}
		for _, answer := range answers {
			if len(texts) > 1 || answer.Line == 0 {
				answer.Line = i + 1
			}
			all = append(all, answer)
		}
	}
	if len(all) > 0 {
		k.judge("(argument)", all)
	}
	return nil
}

func (k *checker) checkFile(name string, r io.Reader) error {
	answers, notes, err := k.reader.ReadAnswers(r)
	for _, note := range notes {
		notef("%s %s", name, note)
	}
	if err == nil {
		k.judge(name, answers)
	}
	return err
}

func (k *checker) judge(name string, answers []solver.Answer) {
	keys, firstLine, invalid := map[string]bool{}, map[string]int{}, 0
	for _, answer := range answers {
		judged, fault := search.Judge(k.Frame, k.classifier, answer)
		verdict, symmetry, reason := "valid", judged.Symmetry.String(), ""
		switch earlier := firstLine[judged.Spelling]; {
		case fault != nil:
			verdict, symmetry, reason = "invalid", "", fault.Error()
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
		} else if fault == nil {
			k.keys[judged.Key], k.spellings[judged.Spelling] = true, true
		}
	}
	k.anyInvalid = k.anyInvalid || invalid > 0
	summary := fmt.Sprintf("%s: %d valid, %d repeat, %d invalid", name, len(firstLine), len(answers)-len(firstLine)-invalid, invalid)
	if k.known != nil {
		summary += fmt.Sprintf("; covers %d of %s classes and %d of %s solutions", len(keys),
			cmp.Or(render.Grouped(entry.Decimal(k.known.Classes)), "its"), len(firstLine), render.Grouped(k.known.Solutions.String()))
	} else if len(keys) > 0 {
		summary += "; in " + counted(len(keys), "class", "classes")
	}
	k.summaries = append(k.summaries, summary)
}

func towardsCanonical(motion solver.Motion) string {
	if motion == (solver.Motion{}) {
		return "the canonical member"
	}
	return "canonical after: " + motion.String()
}

func (k *checker) printMissing(c *cli.Context, s subject, format render.Format) error {
	all := c.Bool("all")
	return withSelection(c, s, search.Filter{All: all}, search.ForRows, func(selection *search.Selection) error {
		return printClasses(c, format, selection, func(row search.Row) bool {
			return k.keys[row.Key] && (!all || k.spellings[search.Spelling(k.Frame, row.Solution)])
		})
	})
}
