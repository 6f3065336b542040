package maze

import (
	"testing"

	"pgregory.net/rapid"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/testkit"
)

func TestConditionsRanksAndSymmetries(t *testing.T) {
	check := func(m *maze) {
		routes := naive(m)
		if testkit.Symmetric(t, m); routes != nil {
			counting, _ := m.Counting()
			testkit.EveryRank(t, m, counting, routes)
			testkit.Conditions(t, m, routes, 15)
		}
	}
	check(classicMaze().(*maze))
	testkit.Property(t, func(r *rapid.T) { check(drawMaze(r, rapid.IntRange(1, 4), rapid.IntRange(1, 5), rapid.IntRange(0, 3))) })
}

func TestASeedReordersTheShortestRoutes(t *testing.T) {
	m, firsts := classicMaze().(*maze), map[string]bool{}
	for seed := range uint64(20) {
		routes := map[string]bool{}
		_, err := m.Find(t.Context(), solver.Wish{Limit: 100, Seed: seed}, func(s solver.Solution) error {
			if routes[string(m.AppendText(nil, s))] = true; len(routes) == 1 {
				firsts[string(m.AppendText(nil, s))] = true
			}
			return m.Check(s)
		})
		if err != nil || len(routes) != 51 {
			t.Fatalf("seed %d: %d routes, %v", seed, len(routes), err)
		}
	}
	if len(firsts) < 10 {
		t.Errorf("20 seeds began with only %d routes", len(firsts))
	}
}
