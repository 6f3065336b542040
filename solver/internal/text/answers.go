package text

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver"
)

// A Notation reads a puzzle's ways of writing a solution. It is given the lines
// from one that is not empty to the next empty one, and reads one answer from the
// first of them. It returns how many it used: 0 if the first is none of its kinds.
// With a fault, the solution still has as many squares as were written.
type Notation func(lines []Line) (s solver.Solution, used int, fault error)

// Answers reads a file of solutions: an export, or anything that the notation
// knows, with titles, labels and rules around it.
func Answers(r io.Reader, p solver.Problem, notation Notation) (answers []solver.Answer, notes []string, err error) {
	data, err := ReadAll(r)
	if err != nil {
		return nil, nil, err
	}
	lines, err := Lines(data)
	if err != nil {
		return nil, nil, err
	}
	file := answerFile{problem: p, notation: notation}
	if rows, isExport := exportRows(lines); isExport {
		file.readExport(rows)
	} else {
		for all := blocks(lines); len(all) > 0; all = all[1:] {
			if len(all) > 1 && file.brokenInTwo(all[0], all[1]) {
				all[1], all = slices.Concat(all[0], all[1]), all[1:]
			}
			file.readBlock(all[0], len(all) == 1)
		}
	}
	if len(file.answers) == 0 {
		return nil, file.notes, errors.New("no solution found in it; write one a line, or draw the board")
	}
	return file.answers, file.notes, nil
}

type answerFile struct {
	problem  solver.Problem
	notation Notation
	answers  []solver.Answer
	notes    []string
}

// A reading is an answer, and the lines that it took.
type reading struct {
	solver.Answer
	used int
}

// brokenInTwo reports whether two blocks are one valid grid with a stray empty line in it.
func (f *answerFile) brokenInTwo(first, second []Line) bool {
	if len(first)+len(second) != f.problem.Size().Rows {
		return false
	}
	r := f.readOne(slices.Concat(first, second))
	return r.used > len(first) && f.valid(r)
}

func (f *answerFile) readBlock(block []Line, last bool) {
	caption := solver.Name(f.problem) + "  " // as show prints it above a board
	for len(block) > 0 {
		line, r := block[0], f.readOne(block)
		if r.used == 0 {
			r = f.readLabelled(block)
		}
		// Above the first answer, "5x5", "#1" or a date is a heading.
		heading := len(f.answers) == 0 && (!last || len(block) > 1) && r.used <= 1 && !f.valid(r) && isBrief(line.Text)
		switch {
		case strings.HasPrefix(line.Text, caption) && len(block) > 1:
			r.used = 1
		case IsColumnNumbers(line.Text) && len(block) > 2 && f.readOne(block[1:]).used == f.problem.Size().Rows:
			r.used = 1
		case heading || r.used == 0 && isTitle(line.Text):
			f.notes = append(f.notes, fmt.Sprintf("line %d: skipped %s as a title", line.Number, line.Excerpt()))
		case r.used == 0:
			f.answers = append(f.answers, f.unreadable(line))
		default:
			f.answers = append(f.answers, r.Answer)
		}
		block = block[max(r.used, 1):]
	}
}

func (f *answerFile) unreadable(line Line) solver.Answer {
	return solver.Answer{Line: line.Number, Fault: fmt.Errorf("cannot read %s as a solution of %s", line.Excerpt(), solver.Name(f.problem))}
}

func (f *answerFile) valid(r reading) bool {
	return r.used > 0 && r.Fault == nil && f.problem.Check(r.Solution) == nil
}

var keyPattern = regexp.MustCompile(`^[\s"]*([a-z][0-9a-z]*)[\s",;]*$`)

func (f *answerFile) readOne(lines []Line) (r reading) {
	r.Line = lines[0].Number
	if IsEmpty(lines[0].Text) {
		return r
	}
	if key := keyPattern.FindStringSubmatch(lines[0].Text); key != nil {
		if s, err := f.problem.Decode(nil, key[1]); err == nil {
			r.Solution, r.used = s, 1
			return r
		}
	}
	r.Solution, r.used, r.Fault = f.notation(lines)
	return r
}

// readLabelled looks for an answer after a name or before a remark. What it finds
// counts only if it is long enough to be meant as one: "Week: 2" is not.
func (f *answerFile) readLabelled(block []Line) reading {
	const meant = 3
	whole := block[0].Text
	defer func() { block[0].Text = whole }()
	for _, text := range unlabelled(whole) {
		block[0].Text = text
		r := f.readOne(block)
		if r.used == 0 {
			continue
		}
		if f.valid(r) || r.used > 1 || len(r.Solution) >= meant && (len(r.Solution) == f.problem.Size().Rows || !IsEmpty(datePattern.ReplaceAllString(text, ""))) {
			return r
		}
	}
	return reading{}
}

// IsColumnNumbers reports whether a line counts up from 0 or 1, as a table's header does.
func IsColumnNumbers(line string) bool {
	numbers := Integers(line)
	if len(numbers) < 4 || numbers[0] > 1 || numbers[0] < 0 {
		return false
	}
	return slices.IsSorted(numbers) && len(slices.Compact(slices.Clone(numbers))) == len(numbers) && numbers[len(numbers)-1]-numbers[0] == len(numbers)-1
}
