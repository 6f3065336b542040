package console

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store/catalogue"
)

// explain adds flags and commands to the library's errors, which name none.
func (c *Call) explain(err error) error {
	if other, ok := errors.AsType[*catalogue.OtherSample](err); ok {
		removal := catalogue.Step{Action: catalogue.Remove, Problem: other.Problem, Scope: catalogue.Scope{Kind: catalogue.Sample}}
		return Usagef("%w; a problem has only one%s",
			err, Suggest("to replace it, first", c.Shell.Step(c.NameOf(other.Problem), removal)))
	}
	switch e := err.(type) { //nolint:errorlint // a wrapped error has been given its words already
	case interface{ Unwrap() []error }:
		return c.explainEach(e.Unwrap())
	case *solver.SettingError:
		return Usagef("%w", worded(e))
	case solver.Misuse:
		return Usagef("--%s: %s", e.Name, e.Reason)
	case *catalogue.NotKnown:
		return exitError{wordedError{c.adviceOn(e), e}, exitUnknown}
	case *catalogue.TooLarge:
		code := exitUsage
		if e.Begun || errors.Is(e, solver.ErrMemory) {
			code = exitUnknown
		}
		return exitError{errors.New(e.Error() + remedy(e) + c.steps(e.Next)), code}
	case *catalogue.Stopped:
		if e.Resumable {
			return exitError{fmt.Errorf("%w; finished work is stored, and the same command resumes", e), exitFailed}
		}
		return exitError{fmt.Errorf("%w; no part of it was finished, so the same command starts it afresh", e), exitFailed}
	}
	return err
}

func (c *Call) explainEach(joined []error) error {
	var explained []error
	for _, err := range joined {
		explained = append(explained, c.explain(err))
	}
	return errors.Join(explained...)
}

func remedy(e *catalogue.TooLarge) string {
	switch {
	case e.Setting == "MaxClasses" && e.Begun:
		return "; a larger --max-classes resumes it"
	case e.Setting == "MaxClasses":
		return "; raise --max-classes to store them"
	case e.Setting == "MaxMemory":
		return "; raise --max-memory if the machine allows"
	}
	return ""
}

// Suggest is advice to follow an error. Its command has a line of its own, to be copied.
func Suggest(purpose, command string) string { return "\n  " + purpose + ":\n    " + command }

func (c *Call) adviceOn(e *catalogue.NotKnown) string {
	switch {
	case e.Problem == nil:
		return e.Error() + "; name a puzzle and a board to hear how to count it" + Suggest("to see what is stored", c.Shell.Command("list"))
	case FindFlag(c.Command, "all") == nil: // it wanted the problem itself, not an answer about it
		return e.Error() + Suggest("to see what is", c.Shell.Command("list"))
	}
	text := e.Error()
	offersAPart := slices.ContainsFunc(e.Next, func(step catalogue.Step) bool { return step.Action == catalogue.Narrow })
	switch {
	case len(e.Limits) > 0 && e.Stored != nil && !offersAPart:
		text = e.Limits[0] + "\n  the catalogue has only " + e.Holdings()
	case len(e.Limits) > 0:
		text = e.Limits[0]
	case offersAPart: // its step says what is stored
		text = solver.Name(e.Problem) + " is not stored in full"
	}
	return text + c.steps(e.Next)
}

// steps leaves out a flag that the command does not have.
func (c *Call) steps(steps []catalogue.Step) (advice string) {
	filters, answering := FindFlag(c.Command, "partial") != nil, false
	for _, step := range steps {
		var purpose string
		switch {
		case step.Action == catalogue.AcceptPartial && filters:
			advice += "\n  to take the part that is stored, add --partial"
		case step.Action == catalogue.Narrow && filters:
			advice += "\n  the catalogue has " + gives(step) + ": add " + strings.Join(params.Flags(params.Narrowing(step.Problem, step.Scope)), " ")
		case step.Answers && answering:
			purpose = "and then"
		case step.Answers && (step.Scope.Kind == catalogue.Count || step.Scope.Kind == catalogue.CountByStart):
			purpose = "to count it"
		case step.Answers:
			purpose = "to store it"
		case step.Action == catalogue.Store || step.Action == catalogue.Find:
			purpose = "for " + gives(step)
		}
		if purpose != "" {
			advice += Suggest(purpose+" ("+params.Roughly(step.Seconds)+")", c.Shell.Step(c.NameOf(step.Problem), step))
		}
		answering = answering || step.Answers
	}
	return advice
}

func gives(step catalogue.Step) string {
	switch {
	case step.Action == catalogue.Find:
		return "one solution"
	case step.Scope.Kind == catalogue.EachStart:
		return "one tour from each square"
	case step.Scope.Kind == catalogue.Sample:
		return "a uniform sample"
	case step.Scope.Kind == catalogue.Count && (step.Scope.Where != nil || step.Scope.Symmetry != board.None):
		return "their number"
	case step.Scope.Kind == catalogue.Count:
		return "the number of all its solutions"
	case step.Scope.Symmetry != board.None:
		return "the " + step.Scope.Symmetry.String() + " classes"
	}
	return "every class"
}
