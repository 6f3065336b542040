package placements

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/condition"
)

func (p *problem) Find(ctx context.Context, wish solver.Wish, emit func(solver.Solution) error) (solver.Finding, error) {
	wish.Limit, wish.Where = max(wish.Limit, 1), slices.Concat(p.clues, wish.Where)
	spec, whyNone, err := p.specWhere(wish.Where, "finding")
	if spec == nil {
		return solver.Finding{Exhausted: err == nil, Note: whyNone}, err
	}
	if enough := p.staircasesFor(wish); len(enough) == wish.Limit {
		for _, s := range enough {
			if err := emit(s); err != nil {
				return solver.Finding{}, err
			}
		}
		return solver.Finding{}, nil
	}
	found := 0
	exhausted, err := spec.Find(ctx, wish, math.Inf(1), func(s solver.Solution) error {
		found++
		p.Arrange(s)
		return emit(s)
	})
	if exhausted && found == 0 {
		return solver.Finding{Exhausted: true, Note: "every way to place the " + p.puzzle.noun() + "s was tried"}, nil
	}
	return solver.Finding{Exhausted: exhausted}, err
}

// staircasesFor serves any wish on a large torus, where a search would seldom find a solution.
// On a small one a search finds all kinds, so there it serves only the plainest.
func (p *problem) staircasesFor(wish solver.Wish) []solver.Solution {
	const widestSearched = 40
	isPlain := wish.Limit == 1 && wish.Seed == 0 && len(wish.Where) == 0
	if p.byRows() == nil || p.size.Cols <= widestSearched && !isPlain {
		return nil
	}
	return p.staircases(wish)
}

// staircases have a piece in each row of a square torus, each moved on by the same few columns.
func (p *problem) staircases(wish solver.Wish) (found []solver.Solution) {
	side := p.size.Cols
	if !p.puzzle.wraps || p.size.Rows != side {
		return nil
	}
	firsts := rand.New(rand.NewPCG(wish.Seed, 1)).Perm(side)
	if wish.Seed == 0 {
		slices.Sort(firsts)
	}
	for step := 1; step < side; step++ {
		for _, first := range firsts {
			var s solver.Solution
			for row := range side {
				s = append(s, p.size.At(row, (first+row*step)%side))
			}
			if condition.Missed(p, s, wish.Where) == nil && p.firstAttack(s) == nil {
				found = append(found, s)
			}
			if len(found) == wish.Limit {
				return found
			}
		}
	}
	return found
}

func (p *problem) CanFind(where []solver.Condition) bool {
	_, _, err := p.specWhere(where, "finding")
	return err == nil
}
