// Package notation reads users' answers, as people and their programs write them.
//
// The problem is known before an answer is read, so nothing need be guessed twice:
//
//  1. A line is cut into tokens once (tokens.go), and those into labels and bodies (clause.go).
//  2. A notation is a short, strict rule in a table. Some draw the board (grids.go,
//     drawn_route.go), and the others list its squares (lists.go). It is chosen by
//     an answer's shape, never by whether that makes the answer right.
//  3. One rule says what may be skipped (skip.go), and every such line is reported.
package notation

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

// Problem is what answers are read for.
type Problem struct {
	solver.Problem
	// CheckPart is for tours and routes. It checks a tour whose steps are numbered from base, or the beginning of a route.
	CheckPart func(s solver.Solution, base int) error
}

type reader struct {
	Problem
	size  board.Size
	form  solver.Form
	scene solver.Scene

	lines     []text.Line
	at        int
	phrases   map[int]phrase // of the lines just ahead
	run       run
	answers   []solver.Answer
	notes     []note
	brokenAt  int // the last line that could not be read
	emptyRows int // of a ruled board
	// columnFirst is what a heading has said of pairs that have no words of their own.
	columnFirst bool
	// Every line is tried as the top of a drawn maze. This keeps that work in proportion to the file.
	cellsToTry int64

	// What the answers are labelled with, and the lines that wait for that to be known.
	labels       map[string]bool
	labelLengths map[int]bool
	wordings     map[string]bool // of those with no colon
	doubts       []*listLine
}

type note struct {
	line int
	text string
}

// Read finds the answers in a file: an export, or any mix of the notations.
func Read(file io.Reader, p Problem) (answers []solver.Answer, notes []string, err error) {
	data, err := text.ReadAll(file)
	if err != nil {
		return nil, nil, err
	}
	lines, err := text.Lines(data)
	if err != nil {
		return nil, nil, err
	}
	for i := range lines {
		lines[i].Text = width.Fold.String(lines[i].Text) // East Asian keyboards type wide digits and brackets
	}
	r := &reader{Problem: p, size: p.Size(), form: p.Puzzle().Form(), scene: p.Scene(nil), phrases: map[int]phrase{}, labels: map[string]bool{}, labelLengths: map[int]bool{}, wordings: map[string]bool{}}
	r.cellsToTry = 1<<21 + 8*int64(len(data))
	rows, others, isTable := r.spreadRows(lines)
	if !isTable {
		rows, others, isTable = exportRows(lines)
	}
	if isTable {
		r.readLines(others)
		r.readExport(rows)
	} else {
		r.readLines(text.WithoutDoubleSpacing(joinBrackets(lines)))
	}
	r.settleDoubts()
	for _, n := range r.notes {
		notes = append(notes, n.text)
	}
	if len(r.answers) == 0 {
		return nil, notes, errors.New("no solution found in it; write one a line, or draw the board")
	}
	return r.answers, notes, nil
}

// joinBrackets makes one line of an innermost list or object whose opening bracket ends a line, as in JSON.
func joinBrackets(lines []text.Line) (joined []text.Line) {
	for i := 0; i < len(lines); i++ {
		line, end := lines[i], i+1
		var items strings.Builder
		for opens := strings.HasSuffix(strings.TrimSpace(line.Text), "[") || strings.HasSuffix(strings.TrimSpace(line.Text), "{"); opens && end < len(lines); end++ {
			next := strings.TrimSpace(lines[end].Text)
			if items.WriteString(" " + next); strings.HasPrefix(next, "]") || strings.HasPrefix(next, "}") {
				line.Text, i = line.Text+items.String(), end
			}
			opens = !strings.ContainsAny(next, "[]{}()")
		}
		joined = append(joined, line)
	}
	return joined
}

func (r *reader) phraseAt(at int) phrase {
	const kept = 64
	p, known := r.phrases[at]
	if !known {
		line := r.lines[at]
		if r.form == solver.Route {
			line.Text = withArrowsAsLetters(line.Text)
		}
		if p = cut(line, r.size); len(r.phrases) == kept {
			clear(r.phrases)
		}
		r.phrases[at] = p
	}
	return p
}

func (r *reader) readLines(lines []text.Line) {
	clear(r.phrases)
	for r.lines, r.at = lines, 0; r.at < len(lines); {
		line := r.phraseAt(r.at)
		switch {
		case text.IsEmpty(line.Text) && r.isWithinAColumn():
		case text.IsEmpty(line.Text), strings.HasPrefix(line.Text, solver.Name(r)+"  "), line.Text == solver.Name(r): // as show puts above a board
			r.endRun()
		case isEmptyList(line):
			r.endRun()
			r.add(line.Number, nil, errors.New("the list is empty"))
		case r.readDrawing():
			continue
		case r.isEmptyRuledBoard():
			r.endRun()
			r.add(line.Number, nil, errors.New("the board is empty"))
		case len(line.tokens) == 0:
			if strings.ContainsAny(line.Text, "]})") || strings.Count(line.Text, "-")+strings.Count(line.Text, "=") > 2 {
				r.endRun()
			}
		default:
			r.readList(line)
		}
		r.at++
	}
	r.endRun()
}

func (r *reader) readDrawing() (read bool) {
	switch r.form {
	case solver.Placement:
		read = r.readGrid(drawnQueens)
	case solver.Route:
		read = r.readDrawnRoute()
	default:
		read = r.readGrid(numberedTour)
	}
	if read {
		r.emptyRows = 0
		r.endRun()
	}
	return read
}

// add takes a loop without a repeat of its first square, and a route from either end.
func (r *reader) add(line int, s solver.Solution, fault error) {
	switch {
	case len(s) < 2:
	case r.form == solver.Loop && s[0] == s[len(s)-1]:
		s = s[:len(s)-1]
	case r.form == solver.Route && s[0] != r.scene.Starts[0] && r.joinsTheEnds(s):
		slices.Reverse(s)
	}
	r.answers = append(r.answers, solver.Answer{Line: line, Solution: s, Fault: fault})
}

func (r *reader) notef(line text.Line, format string, args ...any) {
	r.notes = append(r.notes, note{line.Number, line.Errorf(format, args...).Error()})
}

func (r *reader) unreadable(line text.Line) solver.Answer {
	return solver.Answer{Line: line.Number, Fault: fmt.Errorf("cannot read %s as a solution of %s", line.Excerpt(), solver.Name(r))}
}

// leave deals with a line that is no answer.
func (r *reader) leave(line *listLine) {
	if line.isLeft {
		return
	}
	line.isLeft = true
	switch label := line.label; {
	case !isAside(line.clauses) && line.isShaped():
		// The lines of one broken drawing are one wrong answer.
		if last := len(r.answers) - 1; r.form != solver.Route || r.brokenAt != line.Number-1 || last < 0 || label != nil || len(line.tokens) == 1 && line.tokens[0].kind == word {
			r.answers = append(r.answers, r.unreadable(line.Line))
		}
		r.brokenAt = line.Number
	case label != nil || line.wording != "":
		r.doubts = append(r.doubts, line)
	default:
		r.skip(line.Line)
	}
}

func (r *reader) skip(line text.Line) {
	r.notef(line, "skipped %s as a title or remark", line.Excerpt())
}

func (r *reader) settleDoubts() {
	for _, d := range r.doubts {
		if r.isLabelledLikeAnAnswer(d) {
			r.answers = append(r.answers, r.unreadable(d.Line))
		} else {
			r.skip(d.Line)
		}
	}
	slices.SortStableFunc(r.notes, func(a, b note) int { return a.line - b.line })
	slices.SortStableFunc(r.answers, func(a, b solver.Answer) int { return a.Line - b.Line })
}
