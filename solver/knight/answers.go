package knight

import (
	"fmt"
	"io"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

const maxChecked = 5000 * 5000

func (p *problem) ReadAnswers(r io.Reader) ([]solver.Answer, []string, error) {
	if p.size.Area() > maxChecked {
		return nil, nil, solver.Refusal("tours can be checked on boards of up to 25,000,000 squares, not " + p.size.String())
	}
	return text.Answers(r, p, func(lines []text.Line) (solver.Solution, int, error) {
		s, used, fault := p.readAnswer(lines)
		if p.closed && len(s) > 1 && s[0] == s[len(s)-1] {
			s = s[:len(s)-1]
		}
		return s, used, fault
	})
}

// fits reports whether so many squares can be one tour, so that a list may go on in the next line.
func (p *problem) fits(squares, more int) bool {
	if p.closed {
		return more > 0 && (squares+more <= p.size.Area() || squares+more == p.size.Area()+1 && (squares < p.size.Area() || more == 1))
	}
	return more > 0 && squares+more <= p.size.Area()
}

func (p *problem) readAnswer(lines []text.Line) (s solver.Solution, used int, fault error) {
	for ; used < len(lines); used++ {
		more, err := text.Chess(lines[used].Text, p.size)
		if more == nil || used > 0 && !p.fits(len(s), len(more)) {
			break
		}
		if s = append(s, more...); fault == nil {
			fault = err
		}
	}
	if used > 0 {
		return s, used, fault
	}

	var pairs []int
	for ; used < len(lines); used++ {
		more := text.Pairs(lines[used].Text)
		if more == nil || used > 0 && !p.fits(len(pairs)/2, len(more)/2) {
			break
		}
		pairs = append(pairs, more...)
	}
	if used > 0 {
		// A tour visits the first row, so a list without a 0 counts from 1.
		s, fault = text.Squares(pairs, min(max(slices.Min(pairs), 0), 1), p.size)
		return s, used, fault
	}

	numbers, used, fault := text.Grid(lines, p.size, text.Integers)
	if used == 0 || fault != nil {
		return nil, used, fault
	}
	s, fault = p.fromNumbers(numbers)
	return s, used, fault
}

// fromNumbers reads a grid that has each square's step, from 0 or from 1.
func (p *problem) fromNumbers(numbers []int) (solver.Solution, error) {
	base := 1
	if at := slices.Index(numbers, 0); at >= 0 && !slices.Contains(numbers[at+1:], 0) && !slices.Contains(numbers, len(numbers)) {
		base = 0
	}
	s := slices.Repeat(solver.Solution{-1}, len(numbers))
	for i, number := range numbers {
		square, step := board.Square(i), number-base
		switch {
		case step < 0 || step >= len(s):
			return nil, fmt.Errorf("%s has the number %d, but the steps go from %d to %d", p.size.Name(square), number, base, len(s)-1+base)
		case s[step] >= 0:
			return nil, fmt.Errorf("the number %d is on both %s and %s", number, p.size.Name(s[step]), p.size.Name(square))
		}
		s[step] = square
	}
	// The reason should use the grid's own numbers.
	return s, p.checkFrom(s, base)
}
