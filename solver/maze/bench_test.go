package maze

import (
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/units"
)

func openGrid(tb testing.TB, rows, cols int) solver.Problem {
	tb.Helper()
	p, err := Puzzle.OnBoard(board.Size{Rows: rows, Cols: cols})
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

func BenchmarkCount(b *testing.B) {
	units.BenchmarkCount(b, openGrid(b, 10, 10), openGrid(b, 12, 12))
}
func BenchmarkList(b *testing.B) { units.BenchmarkList(b, solver.EveryClass, openGrid(b, 6, 6)) }
