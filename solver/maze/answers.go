package maze

import (
	"io"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/notation"
)

func (m *maze) ReadAnswers(r io.Reader) ([]solver.Answer, []string, error) {
	return notation.Read(r, notation.Problem{Problem: m, CheckPart: func(s solver.Solution, _ int) error { return m.checkSteps(s) }})
}
