package mazes

import (
	"fmt"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/internal/read"
	"example.com/catalog/solver/words"
)

// Found is the board in a file, with how that was read.
type Found struct {
	board.Board
	Clues   []solver.Condition
	Walls   string
	Remarks []string
}

// A sketch is a board as far as it has been worked out.
type sketch struct {
	Size     board.Size
	Barriers []board.Barrier
	Start    board.Square
	Goals    []board.Square
	Walls    string
	Remarks  []string
	clues    []clue
}

// Reading says how a board that is no maze was understood.
func (f Found) Reading() string {
	// Regions are told of in the place of the walls.
	given := read.CountOf(f.Clues, func(c solver.Condition) bool {
		_, isRegions := c.(condition.Regions)
		return !isRegions
	})
	summary := fmt.Sprintf("%s with %s%s, %s", f.Size, words.Counted(f.Squares(), "square"), andClues(given), f.Walls)
	return strings.Join(append([]string{summary}, f.Remarks...), "; ")
}

func andClues(clues int) string {
	if clues == 0 {
		return ""
	}
	return " and " + words.Counted(clues, "clue")
}

// cluesOn gives the clues on the sketch's Shape, which may lack a margin of the file's grid.
func (s *sketch) cluesOn(shape board.Shape) (conditions []solver.Condition) {
	if s.clues == nil {
		return nil
	}
	firstRow, firstCol := s.Size.RowCol(s.firstAndLast()[0])
	_, colOnShape := shape.RowCol(shape.First())
	for _, c := range s.clues {
		row, col := s.Size.RowCol(c.square)
		square := shape.At(row-firstRow, col-firstCol+colOnShape)
		switch c.step {
		case aPiece:
			conditions = append(conditions, condition.With(square))
		case 1:
			conditions = append(conditions, condition.Start(square))
		case lastStep, shape.Squares():
			conditions = append(conditions, condition.End(square))
		default:
			conditions = append(conditions, condition.At{Step: c.step, Square: square})
		}
	}
	return conditions
}

func (s *sketch) board() board.Board {
	shape := board.Draw(s.Size, func(square board.Square) board.Barrier { return s.Barriers[square] })
	return board.Board{Shape: shape, Start: s.Start, Goals: s.Goals}
}

// Shape is the open squares, without a margin of holes.
func (s *sketch) Shape() (board.Shape, error) {
	return board.NewShape(s.Size, func(square board.Square) bool { return s.Barriers[square] == board.Hole })
}

// Mark takes the start and the goals that the user has named, if any.
func (s *sketch) Mark(marks solver.Marks) error {
	if marks.Start == "" && marks.Goals == nil {
		return nil
	}
	marked, err := solver.Marks{Start: marks.Start, Goals: marks.Goals}.On(s.board())
	s.Start, s.Goals = marked.Start, marked.Goals
	return err
}

// CheckSize refuses a maze of over 5000x5000 squares.
func CheckSize(size board.Size) error {
	const most = 25_000_000
	if size.Rows > most || size.Cols > most || int64(size.Rows)*int64(size.Cols) > most {
		return fmt.Errorf("a maze of %s is over the limit of 25,000,000 squares (5000x5000)", size)
	}
	return nil
}
