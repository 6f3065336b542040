package catalogue_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/solvertest"
	"example.com/catalog/store/catalogue"
)

// rooks is a whole puzzle that uses only public packages: N rooks on an N×N board, no two in line.
type rooks struct{}

func (rooks) Names() []string   { return []string{"rooks"} }
func (rooks) Form() solver.Form { return solver.Placement }

func (rooks) OnBoard(size board.Size) (solver.Problem, error) {
	if size.Rows != size.Cols || size.Rows > 9 {
		return nil, errors.New("rooks needs a square board of up to 9x9")
	}
	return rookBoard(size.Rows), nil
}

type rookBoard int

func (n rookBoard) Puzzle() solver.Puzzle           { return rooks{} }
func (n rookBoard) Size() board.Size                { return board.Size{Rows: int(n), Cols: int(n)} }
func (n rookBoard) Board() string                   { return n.Size().String() }
func (n rookBoard) Motions() []solver.Motion        { return solver.BoardMotions(n.Size()) }
func (n rookBoard) Arrange(s solver.Solution)       { slices.Sort(s) }
func (n rookBoard) CanHave(board.Symmetry) bool     { return true }
func (n rookBoard) Estimate(board.Symmetry) float64 { return math.Gamma(float64(n+1)) / 8 }

func (n rookBoard) Scene(s solver.Solution) solver.Scene {
	return solver.Scene{Size: n.Size(), Checkered: true, Queens: s}
}

func (n rookBoard) AppendText(dst []byte, s solver.Solution) []byte {
	for _, square := range s {
		dst = append(dst, '0'+byte(int(square)%int(n)))
	}
	return dst
}

func (n rookBoard) AppendSpelling(dst []byte, s solver.Solution) []byte {
	return n.AppendText(append(dst, 'r'), s)
}

func (n rookBoard) Decode(dst solver.Solution, spelling string) (solver.Solution, error) {
	if len(spelling) != 1+int(n) || strings.Trim(spelling[1:], "012345678"[:n]) != "" {
		return nil, fmt.Errorf("a key is r and %d columns", n)
	}
	for row, col := range spelling[1:] {
		dst = append(dst, n.Size().At(row, int(col-'0')))
	}
	return dst, nil
}

func (n rookBoard) Check(s solver.Solution) error {
	rows, cols := map[int]bool{}, map[int]bool{}
	for _, square := range s {
		row, col := n.Size().RowCol(square)
		rows[row], cols[col] = true, true
	}
	if len(s) != int(n) || len(rows) != len(s) || len(cols) != len(s) {
		return errors.New("each row and column needs one rook")
	}
	return nil
}

// completions lists the solutions that begin with some rooks.
func (n rookBoard) completions(placed solver.Solution) (all []solver.Solution) {
	if len(placed) == int(n) {
		return []solver.Solution{slices.Clone(placed)}
	}
	for col := range int(n) {
		if !slices.ContainsFunc(placed, func(square board.Square) bool { return int(square)%int(n) == col }) {
			all = append(all, n.completions(append(placed, n.Size().At(len(placed), col)))...)
		}
	}
	return all
}

// Listing makes a unit of each column of the first rook.
func (n rookBoard) Listing(only board.Symmetry) solver.Listing {
	return solver.Listing{Split: "first-rook-1", Units: int(n), Run: func(ctx context.Context, unit int, emit func(solver.Class) error) error {
		classifier := solver.NewClassifier(n)
		for _, s := range n.completions(solver.Solution{board.Square(unit)}) {
			if class, ok := classifier.Canonical(s); ok && (only == solver.EveryClass || only == class.Symmetry) {
				if err := emit(class); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}}
}

func TestAnotherPuzzleConforms(t *testing.T) {
	solvertest.Conform(t, rookBoard(5), rookBoard(5).completions(nil))
	solvertest.Match(t, solvertest.Known{Problem: rookBoard(7), Solutions: 5040, Classes: 694}) // OEIS A000903
	solvertest.Cancels(t, rookBoard(6))
}

func TestAnotherPuzzleIsStoredAndQueried(t *testing.T) {
	s := solve(t, rookBoard(6))
	if rows := s.rows(catalogue.Filter{Where: []condition.Term{{Name: "with", Value: "a1"}, {Name: "without", Value: "b2"}}}); len(rows) != 4*24 {
		t.Errorf("%d placements have a rook on a1 and none on b2", len(rows))
	}
	if _, err := s.Count(t.Context(), rookBoard(5)); !errors.As(err, new(solver.Refusal)) {
		t.Errorf("a puzzle that cannot count gave %v", err)
	}

	// A program that does not know the puzzle still reads the rest, and says what it left out.
	must(s.Solve(t.Context(), problem("queens", "6")))
	var notes []string
	s.OnNote = func(n catalogue.Note) { notes = append(notes, n.Text) }
	if all := must(s.List(t.Context(), catalogue.Boards{})); len(all) != 1 || len(notes) != 1 || !strings.Contains(notes[0], "rooks 6x6") {
		t.Errorf("listed %v, with the notes %q", all, notes)
	}
	s.Puzzles = []solver.Puzzle{rooks{}}
	other := newCatalogue(t)
	other.Puzzles = s.Puzzles
	if merged := must(other.Merge(t.Context(), s.Path)); len(merged) != 2 || merged[1].Classes.Int64() != 115 {
		t.Errorf("merged %v", merged)
	}
}
