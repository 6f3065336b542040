// Package queens places N queens on an N×N board so that no two attack.
//
//	. Q . .
//	. . . Q    solution "1 3 0 2", key "q1302"
//	Q . . .
//	. . Q .
package queens

import (
	"fmt"
	"strconv"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/base36"
)

// Puzzle is N queens on whole square boards. Package placements has it on any board.
var Puzzle solver.Puzzle = puzzle{}

type puzzle struct{}

func (puzzle) Names() []string   { return []string{"queens", "queen"} }
func (puzzle) Form() solver.Form { return solver.Placement }

func (puzzle) OnBoard(size board.Size) (solver.Problem, error) {
	if size.Rows != size.Cols {
		return nil, fmt.Errorf("queens needs a square board, not %s; try queens %d", size, size.Rows)
	}
	if err := size.Check(); err != nil {
		return nil, err
	}
	return New(size.Rows), nil
}

// Problem is one board. It implements most of the interfaces of package solver.
type Problem struct {
	n       int
	width   int // digits of one column in a key
	motions []solver.Motion
	grid    board.Grid
}

// New is the problem of a side that is at least 1.
func New(n int) *Problem {
	size := board.Size{Rows: n, Cols: n}
	return &Problem{n: n, width: base36.Width(n), motions: solver.BoardMotions(size), grid: board.NewGrid(size)}
}

func (p *Problem) Puzzle() solver.Puzzle    { return Puzzle }
func (p *Problem) Size() board.Size         { return board.Size{Rows: p.n, Cols: p.n} }
func (p *Problem) Board() string            { return p.Size().String() }
func (p *Problem) Motions() []solver.Motion { return p.motions }

func (p *Problem) Arrange(s solver.Solution) {
	var small [20]board.Square // the boards that can be listed; to clear more would cost more than the moves
	for _, square := range append(small[:0], s...) {
		row, _ := p.grid.RowCol(square)
		s[row] = square
	}
}

func (p *Problem) AppendSpelling(dst []byte, s solver.Solution) []byte {
	dst = append(dst, 'q')
	if p.width == 1 {
		for row, square := range s {
			dst = append(dst, base36.Digits[int(square)-row*p.n])
		}
		return dst
	}
	for row, square := range s {
		dst = base36.Append(dst, int(square)-row*p.n, p.width)
	}
	return dst
}

func (p *Problem) Decode(dst solver.Solution, spelling string) (solver.Solution, error) {
	if len(spelling) != 1+p.n*p.width || spelling[0] != 'q' {
		return nil, fmt.Errorf("a key of %s is q and %d digits", solver.Name(p), p.n*p.width)
	}
	for row, at := 0, 1; row < p.n; row, at = row+1, at+p.width {
		col := base36.Number(spelling[at:at+p.width], p.n)
		if col >= p.n {
			return nil, fmt.Errorf("%q is no column of %s", spelling[at:at+p.width], solver.Name(p))
		}
		dst = append(dst, board.Square(row*p.n+col))
	}
	return dst, nil
}

func (p *Problem) AppendText(dst []byte, s solver.Solution) []byte {
	for row, square := range s {
		if row > 0 {
			dst = append(dst, ' ')
		}
		col := uint(int(square) - row*p.n)
		if col >= 100 {
			dst = strconv.AppendInt(dst, int64(col), 10)
			continue
		}
		// Exports spend most of their time here, and no processor can predict a branch on the digits. So a leading 0 is written over.
		last := len(dst) + oneIf(col >= 10)
		dst = append(dst, byte('0'+col/10), 0)[:last+1]
		dst[last] = byte('0' + col%10)
	}
	return dst
}

func (p *Problem) Scene(s solver.Solution) solver.Scene {
	return solver.Scene{Size: p.Size(), Checkered: true, Queens: s}
}

// squares appends the solution that has each row's queen in the given column.
func (p *Problem) squares(dst solver.Solution, columns []int) solver.Solution {
	for row, col := range columns {
		dst = append(dst, board.Square(row*p.n+col))
	}
	return dst
}
