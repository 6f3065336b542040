package answers

import (
	"fmt"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/read"
)

// Once the whole file is known, a wrong answer becomes unclear if the file shows that it may be something else.

// doubt makes a wrong answer unclear.
func (a *answer) doubt(why string) {
	if a.Fault != nil && !a.Unclear {
		a.Unclear, a.Fault = true, fmt.Errorf("%s; as an answer, %w", why, a.Fault)
	}
}

// doubtUndecoded makes unclear whatever is no solution and has undecoded bytes, which may be the reason.
func (r *reader) doubtUndecoded() {
	undecoded := map[int]bool{}
	for _, p := range r.lines {
		if p.IsUndecoded() {
			undecoded[p.Number] = true
		}
	}
	for i := range r.answers {
		a := &r.answers[i]
		if a.Fault == nil && !a.isBareMaze {
			continue
		}
		from, to := a.Line, max(a.Line, a.last)
		if a.fit == short { // what it lacks may be in the line beside it
			from, to = from-1, to+1
		}
		for number := from; number <= to; number++ {
			if undecoded[number] {
				a.Unclear, a.Fault, a.isBareMaze = true, solver.ErrEncoding, false
			}
		}
	}
}

// doubtParts is for a drawing or a list that a slip, or a line in other words, has broken.
func (r *reader) doubtParts() {
	beside := func(line int) string { return fmt.Sprintf("line %d may be a part of it", line) }
	hasSquare := map[int]bool{} // of the lines that were not read
	for _, p := range r.lines {
		_, rest := cutLabel(p.Text)
		isMoreThanANumber := len(p.tokens) > 1 || len(p.tokens) == 1 && p.tokens[0].kind != number
		if rest != "" && isMoreThanANumber {
			hasSquare[p.Number] = true
		}
	}
	for i := range r.answers {
		a := &r.answers[i]
		for _, line := range []int{a.Line - 1, a.last + 1} {
			if a.fit == short && hasSquare[line] {
				a.doubt(beside(line))
			}
		}
		next := &r.answers[min(i+1, len(r.answers)-1)]
		if next.Line == a.last+1 && mayBeOneAnswer(a, next) {
			a.doubt(beside(next.Line))
			next.doubt(beside(a.last))
		}
	}
}

// mayBeOneAnswer is for two answers on lines that follow each other.
func mayBeOneAnswer(a, next *answer) bool {
	isPiece := func(a, beside *answer) bool { return a.fit == short && (a.isOverLines() || beside.fit == unread) }
	arePieces := a.Fault != nil && next.Fault != nil && (isPiece(a, next) || isPiece(next, a))
	areRowsAndColumns := a.label != next.label && orderIn(a.label+" "+next.label) != ""
	return arePieces || areRowsAndColumns
}

// doubtStrangers is for a file that has more than wrong answers, and so may print more than answers.
func (r *reader) doubtStrangers() {
	const fewestSteps = 3
	right := read.CountOf(r.answers, isRight)
	unfinished := read.CountOf(r.answers, func(a answer) bool { return a.fit == short })
	showsASearch := right > 0 && unfinished > right && unfinished >= fewestSteps
	hasMore := right > 0 || slices.ContainsFunc(r.answers, func(a answer) bool { return a.Unclear })
	rightNotations, someRightIsPacked := map[string]bool{}, false
	for _, a := range r.answers {
		if isRight(a) {
			rightNotations[a.notation] = true
			someRightIsPacked = someRightIsPacked || a.isPacked
		}
	}
	for i, a := range r.answers {
		isAloneInBeingPacked := a.isPacked && !someRightIsPacked
		isWrittenLikeTheRight := rightNotations[a.notation] && (a.isOverLines() || a.fit >= whole && !isAloneInBeingPacked)
		mayBeAStatistic := right > 0 && isAloneInBeingPacked && a.fit < whole
		switch {
		case showsASearch:
			r.answers[i].doubt("it may be a step of the search")
		case r.only != "" || r.labels[a.label] || isWrittenLikeTheRight:
			// It is meant as an answer.
		case hasMore && a.mayBeOtherOutput, mayBeAStatistic:
			r.answers[i].doubt("it may be no answer at all")
		}
	}
}
