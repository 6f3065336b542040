package paths

import (
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/paths/planar"
	"example.com/catalog/solver/internal/work"
)

// planarEngine is a far quicker sweep for moves that never cross: those of the wazir, and of a maze with few walls.
var planarEngine = engine{name: "planar sweep", prepare: preparePlanar}

func preparePlanar(c *count) *candidate {
	const mostSquares, widest = 250_000, 40
	size := c.Graph.Size
	givesTheFold := c.only == solver.EveryClass || c.only == board.Rot180 && c.keepers(c.only) == nil
	if !c.isGrid() || c.again || !givesTheFold || size.Area() > mostSquares || size.Upright().Rows > widest {
		return nil
	}
	grid := c.grid()
	price := grid.Cost()
	if math.IsInf(price.Seconds, 1) {
		return nil
	}
	// Its tables have a place for every state that could be, so their sizes say what it takes, with no trial.
	known := cost{steps: price.Seconds * work.StepsASecond, bytes: price.Bytes, fewestBytes: price.FewestBytes}
	return &candidate{trial: func(float64) cost { return known }, counting: func() solver.Counting {
		counting := c.inOneSweep("planar sweep", func() foldCounter { return c.byPlane(grid) })
		counting.Draw = c.drawing(c.drawBySweep)
		if grid.SuitsDraw() {
			counting.Draw = c.drawing(func(ctx context.Context, _ int, ranks []*big.Int, b solver.Budget, emit func(int, []step) error) error {
				return planar.Draw(ctx, grid, ranks, b, emit)
			})
		}
		return counting
	}}
}

func (c *count) grid() *planar.Grid {
	spec := c.Spec
	if c.sequence != nil && c.sequence.hasModelFor(c) {
		// Its first rows are then those of a shorter board.
		spec = c.rules.OnRectangle(c.Graph.Size)
	}
	grid := planar.NewGrid(spec.Graph.Size, spec.Reading == Loop, spec.role)
	for from := range spec.Graph.All() {
		for _, to := range spec.Graph.From(from) {
			if from < to {
				grid.Join(from, to, spec.Forced.Has(from, to))
			}
		}
	}
	return grid
}

// byPlane takes the figures that one planar count has from that, and any other from a frontier sweep.
func (c *count) byPlane(grid *planar.Grid) foldCounter {
	counter, otherwise := new(planar.Counter), c.bySweeps()
	if c.sequence != nil {
		counter = &c.sequence.plane
	}
	var counts planar.Counts
	return func(ctx context.Context, symmetry board.Symmetry, budget solver.Budget) (_ *big.Int, err error) {
		if counts.All == nil && (symmetry == board.None || symmetry == board.Rot180) {
			if counts, err = counter.Count(ctx, grid, budget); err != nil {
				return nil, err
			}
			counts.Unchanged[board.Identity] = counts.All
		}
		for motion, paths := range counts.Unchanged {
			if slices.Contains(solver.KindOf(c.problem, symmetry), board.SymmetryOf(motion)) && c.keepers(symmetry) == nil {
				return c.solutions(paths), nil
			}
		}
		return otherwise(ctx, symmetry, budget)
	}
}
