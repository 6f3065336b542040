package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// These are the errors of reading a user's file. They name no flag or form field: a program puts them into its own words.

// ErrEncoding is the fault of a text with bytes that stand for no character, since it is in another code page than was assumed.
var ErrEncoding = errors.New("it has bytes that could not be decoded")

// ErrNoAnswer is the fault of a text in which nothing is an answer, right or wrong.
var ErrNoAnswer = errors.New("no solution found in it; write one a line, or draw the board")

// LineError is a fault in one line of a file. Lines are numbered from 1.
type LineError struct {
	Line int
	Err  error
}

func (e LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }

func (e LineError) Unwrap() error { return e.Err }

// Setting is one field of Marks.
type Setting string

// The settings.
const (
	StartSetting   Setting = "Start"
	GoalSetting    Setting = "Goals"
	WallSetting    Setting = "Wall"
	ScaleSetting   Setting = "Scale"
	NoCluesSetting Setting = "NoClues"
)

// SettingError is a fault that some settings cause, or would mend.
type SettingError struct {
	format string
	args   []any
}

// SettingErrorf makes a *SettingError. The arguments may be settings, and one may be the error that is its cause.
func SettingErrorf(format string, args ...any) error { return &SettingError{format, args} }

func (e *SettingError) Error() string {
	return e.Naming(func(s Setting) string { return "Marks." + string(s) })
}

// Naming is the message with each setting as the program's users know it.
func (e *SettingError) Naming(name func(Setting) string) string {
	args := slices.Clone(e.args)
	for i := range args {
		switch arg := args[i].(type) {
		case Setting:
			args[i] = name(arg)
		case *SettingError:
			args[i] = arg.Naming(name)
		}
	}
	return fmt.Sprintf(e.format, args...)
}

// WithoutSettings is the message up to the first clause that names a setting, for users who have none.
func (e *SettingError) WithoutSettings() string {
	const mark = "\x00"
	text, _, namesOne := strings.Cut(e.Naming(func(Setting) string { return mark }), mark)
	if namesOne {
		return text[:max(strings.LastIndex(text, "; "), 0)]
	}
	return text
}

func (e *SettingError) Unwrap() error {
	for _, arg := range e.args {
		if cause, ok := arg.(error); ok {
			return cause
		}
	}
	return nil
}

// Question is the error of a file that could mean several mazes or boards.
type Question struct {
	Cause error
	Topic Topic
	// Given are the marks that the file was read with.
	Given Marks
	// Readings have all been tried, and work. If there are none, Failed may be one that was tried, and Failure why it does not.
	Readings []Reading
	Failed   Marks
	Failure  error
}

// Reading is one way to read a file.
type Reading struct {
	// Marks choose it. They include those that were given.
	Marks Marks
	// Summary tells it from the others, as in "5x7, with a shortest route of 9 steps from 0,2".
	Summary string
}

// Topic is what a Question leaves to the user.
type Topic uint8

// The topics. The last four have one reading each, which is right only if the file is as the topic says.
const (
	WhichReading        Topic = iota // the readings are all that there are
	WhichEnds                        // the readings are examples, and any open squares would do
	IfNoMargin                       // the blanks round the grid are squares
	IfStrokesAreSquares              // it is no wall drawing
	IfWallsAreLight                  // of an image
	IfOtherIsWall                    // of its two characters
)

func (q *Question) Error() string {
	lines := []string{q.Cause.Error()}
	for _, reading := range q.Readings {
		lines = append(lines, fmt.Sprintf("with %+v it is %s", reading.Marks, reading.Summary))
	}
	if q.Failure != nil {
		lines = append(lines, fmt.Sprintf("with %+v, %v", q.Failed, q.Failure))
	}
	return strings.Join(lines, "\n  ")
}

func (q *Question) Unwrap() error { return q.Cause }
