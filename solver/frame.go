package solver

import (
	"slices"

	"example.com/catalog/solver/board"
)

// Frame relates a problem as asked to the same problem as stored. A board
// without walls is stored with rows ≤ columns, so 6x5 is 5x6 transposed. Keys
// belong to the stored problem; squares and symmetries follow the asked one.
type Frame struct {
	Asked, Stored Problem
	Transposed    bool
}

// NewFrame finds the stored form of a problem.
func NewFrame(asked Problem) (Frame, error) {
	size := asked.Size()
	if size == size.Upright() || asked.Board() != size.String() {
		return Frame{Asked: asked, Stored: asked}, nil
	}
	stored, err := asked.Puzzle().OnBoard(size.Transposed())
	return Frame{Asked: asked, Stored: stored, Transposed: true}, err
}

// StoredSquare is where an asked square lies on the stored board.
func (f Frame) StoredSquare(square board.Square) board.Square {
	if f.Transposed {
		return board.Transpose.Apply(f.Asked.Size(), square)
	}
	return square
}

// AskedSquare is the inverse of StoredSquare.
func (f Frame) AskedSquare(square board.Square) board.Square {
	if f.Transposed {
		return board.Transpose.Apply(f.Stored.Size(), square)
	}
	return square
}

// ToStored moves a solution to the stored board. The result may be s itself.
func (f Frame) ToStored(s Solution) Solution { return f.carry(s, f.StoredSquare) }

// ToAsked moves a solution to the asked board. The result may be s itself.
func (f Frame) ToAsked(s Solution) Solution { return f.carry(s, f.AskedSquare) }

func (f Frame) carry(s Solution, move func(board.Square) board.Square) Solution {
	if !f.Transposed {
		return s
	}
	moved := slices.Clone(s)
	for i, square := range s {
		moved[i] = move(square)
	}
	return moved
}

// Symmetry translates a symmetry's name, in either direction.
func (f Frame) Symmetry(symmetry board.Symmetry) board.Symmetry {
	if f.Transposed {
		return symmetry.Transposed()
	}
	return symmetry
}

// Motion translates a motion, in either direction.
func (f Frame) Motion(motion Motion) Motion {
	if f.Transposed {
		motion.Board = board.Transpose.Then(motion.Board).Then(board.Transpose)
	}
	return motion
}

// From writes a loop from one of its squares, in the same direction.
func (s Solution) From(start board.Square) Solution {
	at := slices.Index(s, start)
	return slices.Concat(s[at:], s[:at])
}
