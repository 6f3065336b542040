// Package answers finds the answers in a user's file, and says which are wrong and which unclear. It goes in four steps:
//
//  1. A table gives up its column of answers (tables.go), and each line is cut into tokens (tokens.go).
//  2. Each layout takes the lines that it can read: as a drawn board (boards.go), or as a list (lists.go) in the
//     notation (notations.go) that fits best (fit.go).
//  3. The lines that are left over are invalid, unclear or skipped (leftovers.go).
//  4. A wrong answer becomes unclear if the rest of the file shows that it may be something else (doubts.go).
package answers

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/read"
)

// Problem is what answers are read for.
type Problem struct {
	solver.Problem
	// CheckPart checks a tour whose steps are numbered from base, or the beginning of a route. Queens need none.
	CheckPart func(s solver.Solution, base int) error
	// Signs stand for a placement's piece, beside Q. HasNoColumns is set unless each row has just one.
	Signs        string
	HasNoColumns bool
}

type reader struct {
	Problem
	size  board.Size
	shape board.Shape
	form  solver.Form
	scene solver.Scene
	// length is the squares of one answer, or 0 where they may be any number.
	length int
	// only is the notation that the user has named, if any.
	only    string
	lines   []phrase
	answers []answer
	// labels are those that the file gives its answers.
	labels map[string]bool
	leads  leads
	// parts are the shapes of the short lines that its longer answers are made of.
	parts map[lineShape]bool
}

func newReader(p Problem, only string) *reader {
	r := &reader{
		Problem: p, size: p.Size(), shape: solver.ShapeOf(p.Problem), form: p.Puzzle().Form(), scene: p.Scene(nil),
		only: only, labels: map[string]bool{}, leads: leads{}, parts: map[lineShape]bool{},
	}
	switch r.form {
	case solver.Placement:
		r.length = r.size.Rows
		if placer, ok := p.Problem.(solver.Placer); ok {
			r.length, _ = placer.Pieces()
		}
	case solver.Tour, solver.Loop:
		r.length = r.shape.Squares()
	}
	return r
}

// start is that of a maze.
func (r *reader) start() board.Square { return r.scene.Starts[0] }

func (r *reader) isGoal(square board.Square) bool {
	_, found := slices.BinarySearch(r.scene.Goals, square)
	return found
}

// A fit is how well a notation reads something.
type fit uint8

const (
	unread fit = iota
	short      // it is cut short, or goes on too long
	astray     // it is whole, but for a few squares off the board
	whole
	solution
	flawless // of several answers: each is a solution
)

// An answer is the best reading of the lines from Line to last.
type answer struct {
	solver.Answer
	last            int
	fit             fit
	notation, label string
	// lead is the text before it on its line.
	lead string
	// mayBeOtherOutput is set if it could as well be a statistic, a prompt or a table.
	mayBeOtherOutput bool
	// isBareMaze is set if it is the maze with no route drawn on it.
	isBareMaze bool
	// isPacked is set if it is one long number, as a statistic is.
	isPacked bool
}

func (a *answer) isOverLines() bool { return a.last > a.Line }

func isRight(a answer) bool { return a.fit == solution }

func fitOf(answers []answer) (best fit) {
	for _, a := range answers {
		best = max(best, a.fit)
	}
	if best == solution && read.CountOf(answers, isRight) == len(answers) {
		return flawless
	}
	return best
}

// A layout is one way for answers to lie on lines. It reads those that begin at a line, and says where they end.
type layout func(at int) (answers []answer, end int)

// Read finds the answers in a file, in one notation or, if that is empty, in any. Lines that match
// one of the patterns are ignored. The notes say which lines were skipped.
func Read(file io.Reader, p Problem, only string, ignore []*regexp.Regexp) (answers []solver.Answer, notes []string, err error) {
	r := newReader(p, only)
	if only != "" && !slices.Contains(notationsOf(r.form), only) {
		known := strings.Join(notationsOf(r.form), ", ")
		reason := fmt.Sprintf("%s has no notation %q; choose from %s", p.Puzzle().Names()[0], only, known)
		return nil, nil, solver.Misuse{Name: "notation", Reason: reason}
	}
	data, err := read.All(file)
	if err != nil {
		return nil, nil, err
	}
	if right, isPlain := r.plainAnswer(data); isPlain && ignore == nil {
		return []solver.Answer{right}, nil, nil
	}
	lines, err := linesIn(data)
	if err != nil {
		return nil, nil, err
	}
	lines, ignored := partIgnored(lines, ignore)
	r.cut(r.withoutTables(read.WithoutDoubleSpacing(read.JoinBrackets(lines))))
	r.takeAnswers()
	skipped := slices.Concat(ignored, r.settle())
	byNumber := func(a, b read.Line) int { return a.Number - b.Number }
	slices.SortFunc(skipped, byNumber)
	for _, l := range skipped {
		why := "as a title or remark"
		if _, isIgnored := slices.BinarySearchFunc(ignored, l, byNumber); isIgnored {
			why = "since it matches a pattern to ignore"
		}
		notes = append(notes, fmt.Sprintf("line %d: skipped %s %s", l.Number, l.Excerpt(), why))
	}
	if len(r.answers) == 0 {
		return nil, notes, r.whyNone()
	}
	for _, a := range r.answers {
		answers = append(answers, a.Answer)
	}
	return answers, notes, nil
}

// plainAnswer is a quick way with a text that is one right answer and nothing else, as most cells of a table are.
func (r *reader) plainAnswer(data []byte) (_ solver.Answer, isPlain bool) {
	const fewestTokens = 4 // fewer may be something else that is right by chance
	if bytes.ContainsFunc(data, func(sign rune) bool { return sign != ' ' && (sign >= utf8.RuneSelf || !read.IsAlphanumeric(sign)) }) {
		return solver.Answer{}, false
	}
	tokens := r.tokensOf(read.Line{Number: 1, Text: string(data)})
	if len(tokens) < fewestTokens || tokens[0].start != 0 || len(firstRun(tokens).tokens) != len(tokens) {
		return solver.Answer{}, false
	}
	answers := r.judge(firstRun(tokens))
	if len(answers) != 1 || !isRight(answers[0]) || strings.HasPrefix(answers[0].notation, "pairs") {
		return solver.Answer{}, false
	}
	return answers[0].Answer, true
}

func partIgnored(lines []read.Line, ignore []*regexp.Regexp) (kept, ignored []read.Line) {
	kept = lines[:0]
	for _, l := range lines {
		if slices.ContainsFunc(ignore, func(pattern *regexp.Regexp) bool { return pattern.MatchString(l.Text) }) {
			ignored = append(ignored, l)
		} else {
			kept = append(kept, l)
		}
	}
	return kept, ignored
}

func (r *reader) whyNone() error {
	if at := slices.IndexFunc(r.lines, phrase.IsUndecoded); at >= 0 {
		return r.lines[at].Errorf("%w", solver.ErrEncoding)
	}
	return solver.ErrNoAnswer
}

// linesIn reads a text, or says what the file is instead, such as a photograph of the answer.
func linesIn(data []byte) ([]read.Line, error) {
	const advice = "answers are read only from plain text or CSV, so write them out, or save them as that"
	if read.IsImage(data) {
		return nil, read.Format{Name: "an image", Advice: advice}
	}
	if format, isBinary := read.BinaryFormatOf(data); isBinary {
		return nil, read.Format{Name: format.Name, Advice: advice}
	}
	return read.Lines(data)
}

// takeAnswers lets every layout take what it reads as right, before any takes what it reads as wrong.
func (r *reader) takeAnswers() {
	layouts := append(r.drawings(), r.column, r.counted, r.wrapped, r.oneLine)
	for _, least := range []fit{flawless, solution, short} {
		layouts = slices.DeleteFunc(layouts, func(l layout) bool { return r.take(l, least) == unread })
	}
}

// take goes through the lines that are left, and returns the best fit that it met.
func (r *reader) take(l layout, least fit) (best fit) {
	for at := 0; at < len(r.lines); at++ {
		if r.lines[at].taken || r.lines[at].IsEmpty() {
			continue
		}
		answers, end := l(at)
		found := fitOf(answers)
		if found >= least {
			r.accept(answers, at, end)
		}
		best = max(best, found)
		at = max(at, end-1)
	}
	return best
}

// accept keeps some answers, and takes their lines from any other layout.
func (r *reader) accept(answers []answer, at, end int) {
	if end > at+1 && answers[0].notation != "board" {
		r.parts[r.lines[end-1].shape()] = true
	}
	for i := at; i < end; i++ {
		r.lines[i].taken, r.lines[i].tokens = true, nil
	}
	r.answers = append(r.answers, answers...)
}

// settle judges what is left, puts the answers in order, and returns the lines that are skipped.
func (r *reader) settle() []read.Line {
	r.doubtUndecoded() // first, since a route in undecoded signs looks like a bare maze
	var bareMazes []read.Line
	for _, a := range r.answers {
		switch {
		case a.isBareMaze:
			bareMazes = append(bareMazes, read.Line{Number: a.Line, Text: "(the maze with no route)"})
		case a.fit >= whole && !a.mayBeOtherOutput:
			r.leads.add(a.lead)
			r.labels[a.label] = a.label != ""
		}
	}
	r.answers = slices.DeleteFunc(r.answers, func(a answer) bool { return a.isBareMaze })
	skipped := r.judgeLeftovers()
	if len(r.answers) == 0 {
		return slices.Concat(bareMazes, r.takeClaimOfNone(skipped))
	}
	slices.SortStableFunc(r.answers, func(a, b answer) int { return a.Line - b.Line })
	r.doubtUndecoded()
	r.doubtParts()
	r.doubtStrangers()
	return slices.Concat(bareMazes, skipped)
}

// line is empty and taken outside the file.
func (r *reader) line(at int) phrase {
	if at < 0 || at >= len(r.lines) {
		return phrase{taken: true}
	}
	return r.lines[at]
}
