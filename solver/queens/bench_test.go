package queens

import (
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/units"
)

func BenchmarkCount(b *testing.B) { units.BenchmarkCount(b, newProblem(14), newProblem(16)) }
func BenchmarkList(b *testing.B) {
	units.BenchmarkList(b, solver.EveryClass, newProblem(14), newProblem(16))
}
func BenchmarkHalfTurn(b *testing.B)    { units.BenchmarkList(b, board.Rot180, newProblem(22)) }
func BenchmarkQuarterTurn(b *testing.B) { units.BenchmarkList(b, board.Rot90, newProblem(32)) }
