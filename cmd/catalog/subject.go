package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// A subject is the puzzle and boards that a command line names.
type subject struct {
	puzzle   solver.Puzzle // nil if none is named
	problems []problem
	sizes    []board.Size // of --size
	rest     []string     // the arguments after the problem
}

// A problem is one that the user named.
type problem struct {
	search.Target
	file string // that it was read from, if any
}

// A shape is the arguments that a command takes.
type shape uint8

const (
	anyBoards   shape = iota // [PUZZLE [BOARDS]]
	someBoards               // PUZZLE BOARDS
	oneBoard                 // PUZZLE BOARD
	oneAndOther              // PUZZLE BOARD, then arguments of the command's own
)

func readSubject(c *cli.Context, takes shape) (s subject, err error) {
	args := c.Args().Slice()
	if c.IsSet("size") {
		if s.sizes, err = board.ParseSizes(c.String("size")); err != nil {
			return s, usagef("--size: %w", err)
		}
	}
	if len(args) > 0 {
		if s.puzzle, err = puzzles.Named(args[0]); err != nil {
			return s, err
		}
	}
	words := args[min(len(args), 1):]
	_, drawn := entry.Drawn(s.puzzle)
	if len(words) == 0 && s.puzzle != nil && !drawn && s.sizes != nil {
		words = []string{c.String("size")}
	}
	if len(words) == 0 && takes != anyBoards {
		return s, usagef("%s needs a puzzle and a board, as in: catalog %[1]s queens 8", c.Command.Name)
	}
	if len(words) > 1 && (takes >= oneBoard || !drawn) {
		if words, s.rest = words[:1], words[1:]; takes != oneAndOther {
			return s, usagef("%q is one argument too many; see catalog %s --help", s.rest[0], c.Command.Name)
		}
	}
	if err := checkMarks(c, drawn, len(words) > 0); err != nil {
		return s, err
	}
	var failures []error
	for _, word := range words {
		problems, err := s.readBoards(c, word)
		s.problems, failures = append(s.problems, problems...), append(failures, err)
	}
	if err := errors.Join(failures...); err != nil {
		return s, err
	}
	if takes >= oneBoard && len(s.problems) > 1 {
		return s, usagef("%s takes one board, not %s", c.Command.Name, words[0])
	}
	slices.SortStableFunc(s.problems, func(a, b problem) int { return compareProblems(a.Asked, b.Asked) })
	s.problems = slices.CompactFunc(s.problems, func(a, b problem) bool { return compareProblems(a.Asked, b.Asked) == 0 })
	return s, nil
}

func checkMarks(c *cli.Context, drawn, hasBoard bool) error {
	for _, flag := range []string{"goal", "wall", "start"} {
		// --start is also a filter, and an option of find and trace.
		alsoForTours := flag == "start" && (findFlag(c.Command, "with") != nil || findFlag(c.Command, "steps") != nil)
		if c.IsSet(flag) && (drawn && !hasBoard || !drawn && !alsoForTours) {
			return usagef("--%s defines a maze here, so it needs one, as in: catalog %s maze FILE", flag, c.Command.Name)
		}
	}
	return nil
}

// tourStart is --start, unless that defines a maze.
func (s subject) tourStart(c *cli.Context) string {
	if _, drawn := entry.Drawn(s.puzzle); drawn {
		return ""
	}
	return c.String("start")
}

// compareProblems gives the order of rows: by puzzle, rows, columns and board.
func compareProblems(a, b solver.Problem) int {
	return cmp.Or(cmp.Compare(a.Puzzle().Names()[0], b.Puzzle().Names()[0]),
		cmp.Compare(a.Size().Rows, b.Size().Rows), cmp.Compare(a.Size().Cols, b.Size().Cols), cmp.Compare(a.Board(), b.Board()))
}

func newProblem(p solver.Problem, file, typed string) (problem, error) {
	frame, err := solver.NewFrame(p)
	return problem{search.Target{Frame: frame, Typed: typed}, file}, err
}

func (s subject) readBoards(c *cli.Context, word string) (problems []problem, err error) {
	drawn, isDrawn := entry.Drawn(s.puzzle)
	marks := solver.Marks{Start: c.String("start"), Goals: c.StringSlice("goal"), Wall: c.String("wall")}
	var found []solver.Problem
	if isDrawn && !board.LooksLikeSizes(word) {
		p, builtIn := drawn.Named(word)
		if !builtIn && !labelPattern.MatchString(word) {
			return s.readFile(c, drawn, word, marks)
		}
		if !builtIn && !isFile(word) {
			if p, err = s.readLabel(c, word); err != nil {
				return nil, err
			}
		}
		found = append(found, p)
	} else if found, err = s.onBoards(word); err != nil && (!isDrawn || !isFile(word)) {
		return nil, exitError{err, exitUsage}
	}
	if isDrawn && isFile(word) {
		return nil, usagef("%s is both a file here and the name of a maze; write ./%[1]s for the file, or rename it", word)
	}
	for _, p := range found {
		typed := solver.Name(p)
		if isDrawn && marks.Start+marks.Wall+strings.Join(marks.Goals, "") != "" {
			typed += typedMarks(marks)
			if p, err = drawn.Mark(p, marks); err != nil {
				return nil, exitError{err, exitUsage}
			}
		}
		named, err := newProblem(p, "", typed)
		if err != nil {
			return nil, err
		}
		problems = append(problems, named)
	}
	return problems, nil
}

var labelPattern = regexp.MustCompile(`^[a-z]+-[0-9a-f]{12}$`)

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func (s subject) onBoards(word string) (problems []solver.Problem, err error) {
	sizes, err := board.ParseSizes(word)
	if err != nil {
		return nil, err
	}
	// Drawn boards take memory in proportion to their squares.
	const maxSquares = 200_000_000
	_, drawn := entry.Drawn(s.puzzle)
	var squares int64
	for _, size := range sizes {
		p, err := s.puzzle.OnBoard(size)
		if err != nil {
			return nil, err
		}
		if squares += int64(size.Area()); drawn && squares > maxSquares {
			return nil, fmt.Errorf("%s names over 200 million squares at once; narrow the range", word)
		}
		problems = append(problems, p)
	}
	return problems, nil
}

func (s subject) readLabel(c *cli.Context, label string) (p solver.Problem, err error) {
	err = readCatalogue(c, func(r *store.Reader) error {
		row, err := r.Problem(c.Context, s.puzzle.Names()[0], label)
		if err == nil && row.ID == 0 {
			return search.Unknown{Stored: label + " is not stored", Advice: "to see what is: catalog list " + s.puzzle.Names()[0]}
		}
		if err == nil {
			p, err = puzzles.Restore(c.Context, r, row)
		}
		return err
	})
	return p, err
}

func (s subject) readFile(c *cli.Context, drawn solver.Drawn, path string, marks solver.Marks) ([]problem, error) {
	var p solver.Problem
	err := withInput(c, path, func(r io.Reader) (err error) {
		var reading string
		if p, reading, err = drawn.Read(r, marks); err == nil {
			notef("%s: read as %s; this is %s", inputName(path), reading, solver.Name(p))
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	file := path
	if path == "-" {
		file = ""
	}
	named, err := newProblem(p, file, s.puzzle.Names()[0]+" "+shellWord(path)+typedMarks(marks))
	return []problem{named}, err
}

func typedMarks(marks solver.Marks) (typed string) {
	if marks.Start != "" {
		typed += " --start " + shellWord(marks.Start)
	}
	for _, goal := range marks.Goals {
		typed += " --goal " + shellWord(goal)
	}
	if marks.Wall != "" {
		typed += " --wall " + shellWord(marks.Wall)
	}
	return typed
}

var plainWordPattern = regexp.MustCompile(`^[\w./,:\\-]+$`)

// shellWord quotes a word for a command that the user is to copy.
func shellWord(word string) string {
	if plainWordPattern.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

func inputName(path string) string {
	if path == "-" {
		return "(stdin)"
	}
	return path
}

// withInput reads a user's file, or standard input for "-". Any failure is wrong input, and names the file.
func withInput(c *cli.Context, path string, read func(io.Reader) error) (err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err == nil {
			defer file.Close()
		}
	}
	if err == nil {
		err = checkNotOutput(c, file)
	}
	if err == nil {
		err = read(file)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return usagef("%s: %w; check the file's name", inputName(path), failure.Err)
	}
	switch {
	case err == nil:
		return nil
	case strings.HasPrefix(err.Error(), "line "):
		return usagef("%s %w", inputName(path), err)
	}
	return usagef("%s: %w", inputName(path), err)
}
