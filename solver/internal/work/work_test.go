package work_test

import (
	"testing"

	"example.com/catalog/solver/internal/work"
)

func TestExcessIsThatOfTheScarcer(t *testing.T) {
	for cost, want := range map[[2]float64]float64{
		{work.StepsASecond, 1e6}: 1, {4 * work.Year, 2 * work.MostBytes}: 4, {2 * work.Year, 8 * work.MostBytes}: 8,
	} {
		if got := work.Excess(cost[0], cost[1]); got != want {
			t.Errorf("%g steps in %g bytes: %g, want %g", cost[0], cost[1], got, want)
		}
	}
}
