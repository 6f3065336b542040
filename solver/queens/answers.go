package queens

import (
	"io"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/notation"
)

func (p *problem) ReadAnswers(r io.Reader) ([]solver.Answer, []string, error) {
	return notation.Read(r, notation.Problem{Problem: p})
}
