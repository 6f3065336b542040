package render

import (
	"io"
	"strconv"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

var classColumns = []Column{{"puzzle", Plain}, {"board", Plain}, {"key", Plain}, {"symmetry", Plain}, {"orbit", Number}, {"solution", Plain}}

// Classes writes the rows of query and export.
type Classes struct {
	Rows
	problem       solver.Problem
	puzzle, label string
	cells         [6]string
	text          []byte
}

// NewClasses starts a table of classes.
func NewClasses(w io.Writer, format Format) *Classes {
	return &Classes{Rows: NewRows(w, format, classColumns)}
}

// Add writes a solution with the figures of its class.
func (c *Classes) Add(p solver.Problem, key string, symmetry board.Symmetry, orbit int, s solver.Solution) error {
	if p != c.problem {
		c.problem, c.puzzle, c.label = p, p.Puzzle().Names()[0], p.Board()
	}
	c.text = p.AppendText(c.text[:0], s)
	c.cells = [6]string{c.puzzle, c.label, key, symmetry.String(), strconv.Itoa(orbit), string(c.text)}
	return c.Write(c.cells[:]...)
}
