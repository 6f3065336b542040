// Package entry joins a problem of the solvers to what the store holds of it.
package entry

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// Puzzles is the puzzles that the program knows.
type Puzzles []solver.Puzzle

// Named finds a puzzle by its name or an alias.
func (all Puzzles) Named(name string) (solver.Puzzle, error) {
	var names []string
	for _, puzzle := range all {
		if slices.Contains(puzzle.Names(), strings.ToLower(name)) {
			return puzzle, nil
		}
		names = append(names, puzzle.Names()[0])
	}
	return nil, solver.Refusal(fmt.Sprintf("%q is not a puzzle; choose from %s", name, strings.Join(names, ", ")))
}

// Drawn returns a puzzle's ability to read drawings, if it has it.
func Drawn(puzzle solver.Puzzle) (solver.Drawn, bool) {
	drawn, ok := puzzle.(solver.Drawn)
	return drawn, ok
}

// Restore makes the problem that a stored one stands for.
func (all Puzzles) Restore(ctx context.Context, r *store.Reader, row store.Problem) (solver.Problem, error) {
	puzzle, err := all.Named(row.Puzzle)
	if err != nil {
		return nil, fmt.Errorf("the catalogue holds the puzzle %q, which this build does not know; upgrade catalog", row.Puzzle)
	}
	definition, err := r.Definition(ctx, row.ID)
	if err != nil {
		return nil, err
	}
	var p solver.Problem
	if drawn, ok := Drawn(puzzle); ok {
		p, err = drawn.Restore(definition)
	} else if sizes, _ := board.ParseSizes(row.Board); len(sizes) == 1 {
		p, err = puzzle.OnBoard(sizes[0])
	}
	if err != nil || p == nil || p.Board() != row.Board || p.Size() != (board.Size{Rows: row.Height, Cols: row.Width}) || len(p.Motions()) != row.Motions {
		return nil, fmt.Errorf("the catalogue %w: what it says of %s %s does not fit that label; remove the problem and solve it again", store.ErrDamaged, row.Puzzle, row.Board)
	}
	return p, nil
}

// Entry is a problem as asked, with what is stored of it. If nothing is, Row.ID is 0.
type Entry struct {
	solver.Frame
	Row         store.Problem
	Collections store.Collections
}

// Load looks a problem up.
func Load(ctx context.Context, r *store.Reader, frame solver.Frame) (e Entry, err error) {
	e.Frame = frame
	if e.Row, err = r.Problem(ctx, frame.Stored.Puzzle().Names()[0], frame.Stored.Board()); err != nil {
		return e, err
	}
	e.Collections, err = r.Collections(ctx, e.Row.ID)
	return e, err
}

// Upright is the frame of a problem that is asked for as it is stored.
func Upright(p solver.Problem) solver.Frame { return solver.Frame{Asked: p, Stored: p} }

// Turned is the frame of a stored problem without walls that is asked for transposed.
func Turned(stored solver.Problem) (solver.Frame, error) {
	asked, err := stored.Puzzle().OnBoard(stored.Size().Transposed())
	return solver.Frame{Asked: asked, Stored: stored, Transposed: true}, err
}

// Add stores a problem if it is new, and returns its ID. name is the file it came from.
func Add(ctx context.Context, w *store.Writer, p solver.Problem, name string) (int64, error) {
	row := store.Problem{
		Puzzle: p.Puzzle().Names()[0], Board: p.Board(), Height: p.Size().Rows, Width: p.Size().Cols,
		Motions: len(p.Motions()), Name: name,
	}
	var definition string
	if drawn, ok := Drawn(p.Puzzle()); ok {
		definition = drawn.Define(p)
	}
	return w.AddProblem(ctx, row, definition)
}

// Answers reports whether a stored scope is complete, or answered by a complete list.
func (e Entry) Answers(storedScope string) bool {
	return e.Collections.Of(storedScope).Complete || e.Collections.Of(store.ScopeAll).Complete
}

// Scope translates a scope between the asked and the stored board.
func Scope(frame solver.Frame, scope string) string {
	if symmetry, err := board.ParseSymmetry(scope); err == nil {
		return frame.Symmetry(symmetry).String()
	}
	return scope
}

// Listed says which classes a scope lists, if it lists any.
func Listed(scope string) (only board.Symmetry, ok bool) {
	if scope == store.ScopeAll {
		return solver.EveryClass, true
	}
	only, err := board.ParseSymmetry(scope)
	return only, err == nil
}

// Summaries is the problem's rows of list, in the words of the board as asked.
func (e Entry) Summaries(ctx context.Context, r *store.Reader) ([]store.Summary, error) {
	rows, err := r.Summaries(ctx, e.Row.Puzzle, e.Row.Board)
	for i := range rows {
		rows[i].Board, rows[i].Scope = e.Asked.Board(), Scope(e.Frame, rows[i].Scope)
	}
	return rows, err
}

// ParseTour reads the solution column of a stored sample.
func ParseTour(size board.Size, text string) (tour solver.Solution, err error) {
	for name := range strings.FieldsSeq(text) {
		square, err := size.ParseSquare(name)
		if err != nil {
			return nil, err
		}
		tour = append(tour, square)
	}
	return tour, nil
}
