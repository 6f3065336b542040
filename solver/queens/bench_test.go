package queens

import (
	"fmt"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

func BenchmarkCount(b *testing.B) {
	for _, n := range []int{14, 16, 17} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				counting, _ := newProblem(n).Counting()
				tally := solver.NewTally(0)
				for unit := range counting.Units {
					part, err := counting.Run(b.Context(), unit, solver.Budget{})
					if err != nil {
						b.Fatal(err)
					}
					tally.Add(part)
				}
				b.ReportMetric(float64(tally.Solutions.Uint64()), "solutions")
			}
		})
	}
}

func BenchmarkList(b *testing.B) {
	for _, job := range []struct {
		n    int
		only board.Symmetry
	}{{14, solver.EveryClass}, {16, solver.EveryClass}, {24, board.Rot180}, {32, board.Rot90}} {
		b.Run(fmt.Sprint(job.n, "-", job.only), func(b *testing.B) {
			for b.Loop() {
				listing, classes := newProblem(job.n).Listing(job.only), 0
				for unit := range listing.Units {
					if err := listing.Run(b.Context(), unit, func(solver.Class) error { classes++; return nil }); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(classes), "classes")
			}
		})
	}
}
