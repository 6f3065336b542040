package knight

import (
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/units"
)

func tours(rows, cols int) *problem { return newProblem(board.Size{Rows: rows, Cols: cols}, false) }
func loops(rows, cols int) *problem { return newProblem(board.Size{Rows: rows, Cols: cols}, true) }

func BenchmarkCount(b *testing.B) {
	units.BenchmarkCount(b, tours(6, 6), tours(5, 8), loops(6, 8))
}
func BenchmarkList(b *testing.B) {
	units.BenchmarkList(b, solver.EveryClass, tours(6, 6), loops(6, 7))
}
func BenchmarkFold(b *testing.B) { units.BenchmarkList(b, board.Rot180, loops(8, 8)) }
