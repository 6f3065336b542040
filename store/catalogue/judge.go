package catalogue

import (
	"fmt"
	"io"
	"slices"

	"example.com/catalog/solver"
)

// Judge says whether answers to one problem are right, and which classes they are
// in. It needs no file. It reuses its buffers, so each goroutine needs its own.
type Judge struct {
	frame      solver.Frame
	classifier *solver.Classifier
}

// Verdict is the judgement of one answer.
type Verdict struct {
	// Fault is the first reason why it is wrong. If there is one, the rest is empty.
	Fault error
	// Class has the symmetry of the board as asked.
	solver.Class
	// Spelling is the same for two answers only if they are the very same solution.
	Spelling string
	// ToCanonical turns it into its class's canonical member.
	ToCanonical solver.Motion
}

// NewJudge makes a judge for a problem.
func NewJudge(p solver.Problem) (*Judge, error) {
	frame, err := solver.NewFrame(p)
	if err != nil {
		return nil, err
	}
	return &Judge{frame, solver.NewClassifier(frame.Stored)}, nil
}

// Read finds the answers in a user's text. Its notes say what was skipped or assumed.
func (j *Judge) Read(r io.Reader) (answers []solver.Answer, notes []string, err error) {
	reader, ok := j.frame.Asked.(solver.AnswerReader)
	if !ok {
		return nil, nil, solver.Refusal("solutions of " + solver.Name(j.frame.Asked) + " cannot be read from text")
	}
	return reader.ReadAnswers(r)
}

// Verdict judges an answer.
func (j *Judge) Verdict(answer solver.Answer) Verdict {
	if fault := j.fault(answer); fault != nil {
		return Verdict{Fault: fault}
	}
	s := slices.Clone(j.frame.ToStored(answer.Solution))
	class, motion := j.classifier.Classify(s)
	class.Symmetry = j.frame.Symmetry(class.Symmetry)
	j.frame.Stored.Arrange(s)
	return Verdict{Class: class, Spelling: string(j.frame.Stored.AppendSpelling(nil, s)), ToCanonical: j.frame.Motion(motion)}
}

func (j *Judge) fault(answer solver.Answer) error {
	if answer.Fault != nil {
		return answer.Fault
	}
	p := j.frame.Asked
	for _, square := range answer.Solution {
		if square < 0 || int(square) >= p.Size().Area() {
			return fmt.Errorf("square %d is off the %s board", square, p.Size())
		}
	}
	return p.Check(answer.Solution)
}

// Decode gives the squares, on the board as asked, that a key or any other spelling stands for.
// Only a Verdict says whether they are a solution.
func (j *Judge) Decode(spelling string) solver.Answer {
	s, err := j.frame.Stored.Decode(nil, spelling)
	return solver.Answer{Solution: j.frame.ToAsked(s), Fault: err}
}

// Members lists the class of a valid solution, on the board as asked. The canonical member is the first.
func (j *Judge) Members(s solver.Solution) []solver.Member {
	members := j.classifier.Members(j.frame.ToStored(s))
	for i := range members {
		members[i].Solution = j.frame.ToAsked(members[i].Solution)
	}
	return members
}
