package search

import (
	"slices"

	"example.com/catalog/solver"
)

// AnswerReader returns a problem's ability to read users' solutions.
func AnswerReader(p solver.Problem) (solver.AnswerReader, error) {
	reader, ok := p.(solver.AnswerReader)
	if !ok {
		return nil, solver.Refusal("solutions of " + solver.Name(p) + " cannot be read from text")
	}
	return reader, nil
}

// Judged is a valid answer's place in the catalogue. Its symmetry and motion are those of the board as asked.
type Judged struct {
	solver.Class
	// Spelling is the same for two answers only if they are the very same solution.
	Spelling    string
	ToCanonical solver.Motion
}

// Judge finds an answer's class, or the first reason why it is invalid. The
// classifier is that of the stored problem.
func Judge(frame solver.Frame, classifier *solver.Classifier, answer solver.Answer) (Judged, error) {
	if answer.Fault != nil {
		return Judged{}, answer.Fault
	}
	if err := frame.Asked.Check(answer.Solution); err != nil {
		return Judged{}, err
	}
	s := frame.ToStored(answer.Solution)
	class, motion := classifier.Classify(s)
	class.Symmetry = frame.Symmetry(class.Symmetry)
	return Judged{class, Spelling(frame, answer.Solution), frame.Motion(motion)}, nil
}

// Spelling spells a valid solution of the board as asked.
func Spelling(frame solver.Frame, s solver.Solution) string {
	s = slices.Clone(frame.ToStored(s))
	frame.Stored.Arrange(s)
	return string(frame.Stored.AppendSpelling(nil, s))
}
