// Package units runs all the units of a listing or a count, for tests and benchmarks.
package units

import (
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// List runs every unit of a listing, in order.
func List(tb testing.TB, p solver.Problem, only board.Symmetry, visit func(solver.Class)) {
	tb.Helper()
	listing := p.Listing(only)
	for unit := range listing.Units {
		if err := listing.Run(tb.Context(), unit, func(class solver.Class) error { visit(class); return nil }); err != nil {
			tb.Fatal(err)
		}
	}
}

// Count runs every unit of a problem's count.
func Count(tb testing.TB, p solver.Problem) solver.Tally {
	tb.Helper()
	counting, err := p.(solver.Counter).Counting()
	if err != nil {
		tb.Fatal(err)
	}
	return Sum(tb, counting)
}

// Sum runs every unit of a counting.
func Sum(tb testing.TB, counting solver.Counting) solver.Tally {
	tb.Helper()
	total := solver.NewTally(0)
	for unit := range counting.Units {
		part, err := counting.Run(tb.Context(), unit, solver.Budget{})
		if err != nil {
			tb.Fatal(err)
		}
		total.Add(part)
	}
	return total
}

// BenchmarkCount times counting each problem on one thread.
func BenchmarkCount(b *testing.B, problems ...solver.Problem) {
	for _, p := range problems {
		b.Run(solver.Name(p), func(b *testing.B) {
			for b.Loop() {
				Count(b, p)
			}
		})
	}
}

// BenchmarkList times listing each problem on one thread.
func BenchmarkList(b *testing.B, only board.Symmetry, problems ...solver.Problem) {
	for _, p := range problems {
		b.Run(solver.Name(p), func(b *testing.B) {
			for b.Loop() {
				List(b, p, only, func(solver.Class) {})
			}
		})
	}
}
