package sets

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/internal/entry"
)

// figures is a source with no solutions to show, only their number and one way of grouping them.
type figures struct {
	rows    *big.Int
	by      By
	grouped Stats
}

var errOnlyFigures = errors.New("only figures are stored, and not these")

func (f figures) count(context.Context) (*big.Int, error)              { return new(big.Int).Set(f.rows), nil }
func (f figures) each(context.Context, *cursor, func(Row) error) error { return errOnlyFigures }
func (f figures) newTally(By) *tally                                   { return nil }

func (f figures) stats(_ context.Context, by By) (Stats, error) {
	if by != f.by {
		return Stats{}, errOnlyFigures
	}
	return f.grouped, nil
}

// BySymmetry is the source that knows the classes of each symmetry. It cannot be made if those
// are unknown, or if the filter asks more.
func BySymmetry(shelf Shelf, f Filter, classes map[board.Symmetry]*big.Int) (Source, bool) {
	if classes == nil || !f.BySymmetryAlone() {
		return nil, false
	}
	total := Group{"total", new(big.Int), new(big.Int)}
	var groups []Group
	for asked := range board.Symmetries {
		if symmetry := shelf.Symmetry(asked); classes[symmetry] != nil && classes[symmetry].Sign() > 0 && f.Symmetries.Has(symmetry) {
			solutions := new(big.Int).Mul(classes[symmetry], big.NewInt(int64(solver.Orbit(shelf.Stored, symmetry))))
			groups = append(groups, Group{asked.String(), classes[symmetry], solutions})
			total.Classes.Add(total.Classes, classes[symmetry])
			total.Solutions.Add(total.Solutions, solutions)
		}
	}
	source := figures{total.Classes, Symmetry, Stats{Problem: shelf.Asked, Groups: slices.Values(groups), Total: total}}
	if f.Members {
		source.rows = total.Solutions
	}
	return source, true
}

// Solutions is the source that knows how many solutions meet some conditions. It cannot be made
// unless the filter asks for just those.
func Solutions(shelf Shelf, f Filter, counted []solver.Condition, solutions *big.Int) (Source, bool) {
	size, asked := shelf.Stored.Size(), f.Where
	f.Where = nil
	if !f.BySymmetryAlone() || !f.Members || f.Symmetries != EverySymmetry || solutions == nil {
		return nil, false
	}
	// A motion turns the solutions that meet some conditions into those that meet their images.
	for _, motion := range shelf.Stored.Motions() {
		if slices.Equal(condition.Spell(size, asked...), condition.Spell(size, condition.Moved(size, motion, counted)...)) {
			return figures{rows: solutions}, true
		}
	}
	return nil, false
}

// ByStart is the source that knows the tours from each square, which are as many as end there.
// It cannot be made if the filter leaves any out.
func ByStart(shelf Shelf, f Filter, by By, counted entry.Figures) (Source, bool) {
	if !f.BySymmetryAlone() || f.Symmetries != EverySymmetry {
		return nil, false
	}
	stats := Stats{Problem: shelf.Asked, Total: Group{Value: "total", Solutions: counted.Solutions}}
	stats.Heat = func(asked board.Square) *big.Int { return counted.From(shelf.StoredSquare(asked)) }
	stats.Groups = func(yield func(Group) bool) {
		size := shelf.Asked.Size()
		for square := range board.Square(size.Area()) {
			if !yield(Group{Value: size.Name(square), Solutions: stats.Heat(square)}) {
				return
			}
		}
	}
	return figures{counted.Solutions, by, stats}, true
}
