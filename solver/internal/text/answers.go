package text

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"example.com/catalog/solver"
)

// A Notation reads a puzzle's ways of writing a solution. It is given the lines
// from one that is not empty to the next empty one, and reads one answer from the
// first of them. It returns how many it used: 0 if the first is none of its kinds.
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
	if rows, isExport := exportRows(lines); isExport {
		answers = exportAnswers(rows, p, notation)
	} else {
		for _, block := range blocks(lines) {
			answers, notes = readBlock(block, p, notation, answers, notes)
		}
	}
	if len(answers) == 0 {
		return nil, notes, errors.New("no solution found in it; write one a line, or draw the board")
	}
	return answers, notes, nil
}

var (
	// A rule is drawn between rows or under a title; a lone bracket wraps an array.
	rulePattern     = regexp.MustCompile(`^(?:[\s+=─┌┐└┘├┤┬┴┼-]*[+=─][\s+=─┌┐└┘├┤┬┴┼-]*|\s*[\[\]{}]+[,;]?\s*|\s*a(?:\s+[a-z]{1,2})*\s*)$`)
	innerPattern    = regexp.MustCompile(`[\[{][^\[\]{}]*[\]}]`)
	numberedPattern = regexp.MustCompile(`^\s*\d+[.)]\s+`)
	keyPattern      = regexp.MustCompile(`^[\s"]*([a-z][0-9a-z]*)[\s",;]*$`)
)

// blocks splits lines at the empty ones, drops rules, and gives each row of a
// nested array a line of its own.
func blocks(lines []Line) [][]Line {
	all := [][]Line{nil}
	for _, line := range lines {
		last := &all[len(all)-1]
		rows := innerPattern.FindAllString(line.Text, -1)
		switch {
		case IsEmpty(line.Text):
			if len(*last) > 0 {
				all = append(all, nil)
			}
		case rulePattern.MatchString(line.Text):
		case len(rows) > 1 && strings.Count(rows[0], ",") > 1:
			for _, row := range rows {
				*last = append(*last, Line{line.Number, row})
			}
		default:
			*last = append(*last, Line{line.Number, numberedPattern.ReplaceAllString(line.Text, "")})
		}
	}
	return all
}

func readBlock(block []Line, p solver.Problem, notation Notation, answers []solver.Answer, notes []string) ([]solver.Answer, []string) {
	for len(block) > 0 {
		line := block[0]
		answer, used := readOne(block, p, notation)
		if label, rest := splitLabel(line.Text); used == 0 && label != "" {
			// What follows a label is an answer only if it is long enough to be meant as one: "Week: 2" is not.
			block[0].Text = rest
			if answer, used = readOne(block, p, notation); !meantAsAnswer(answer, rest, p) {
				used = 0
			}
		}
		switch {
		case used > 0:
			answers = append(answers, answer)
		case isTitle(line.Text):
			notes = append(notes, fmt.Sprintf("line %d: skipped %s as a title", line.Number, line.Excerpt()))
		default:
			answers = append(answers, solver.Answer{Line: line.Number, Fault: fmt.Errorf("cannot read %s as a solution of %s", line.Excerpt(), solver.Name(p))})
		}
		block = block[max(used, 1):]
	}
	return answers, notes
}

func readOne(lines []Line, p solver.Problem, notation Notation) (solver.Answer, int) {
	answer := solver.Answer{Line: lines[0].Number}
	if IsEmpty(lines[0].Text) {
		return answer, 0
	}
	if key := keyPattern.FindStringSubmatch(lines[0].Text); key != nil {
		if s, err := p.Decode(nil, key[1]); err == nil {
			answer.Solution = s
			return answer, 1
		}
	}
	var used int
	answer.Solution, used, answer.Fault = notation(lines)
	return answer, used
}

// splitLabel cuts a line after "name:" or "name =", or after a first cell of words.
func splitLabel(line string) (label, rest string) {
	at := strings.LastIndexAny(line, ":=")
	if at < 0 {
		at = strings.IndexAny(line, "\t;,")
	}
	if at < 0 || !strings.ContainsFunc(line[:at], unicode.IsLetter) {
		return "", line
	}
	return line[:at], line[at+1:]
}

func meantAsAnswer(answer solver.Answer, rest string, p solver.Problem) bool {
	if answer.Fault == nil && len(answer.Solution) > 0 && p.Check(answer.Solution) == nil {
		return true
	}
	return len(answer.Solution) > 4 || len(Numbers(rest)) > 6
}

var wordPattern = regexp.MustCompile(`\pL\pL|[\p{Han}\p{Hiragana}\p{Katakana}]`)

// isTitle reports whether a line is words, rather than an answer with a slip in it.
func isTitle(line string) bool {
	if !wordPattern.MatchString(line) {
		return false
	}
	steps, others := 0, 0
	for _, r := range line {
		if strings.ContainsRune("UDLRudlr", r) {
			steps++
		} else if unicode.IsLetter(r) {
			others++
		}
	}
	return steps <= 3*others && len(Numbers(line)) <= max(6, steps+others)/2+3
}
