// Package packing counts, lists, draws and finds sets of squares of which no two are in conflict, such as pieces that do not attack.
//
// A puzzle says what those are with a [Spec], which becomes a graph (graph.go). Four engines work on that:
//
//   - a search, which suits pieces that ride lines and so leave few squares (search.go);
//   - a sweep, which suits leapers, and whatever else has few ways to block the later squares (sweep.go);
//   - a pairing of lines, for rooks and bishops (lines.go and pairings.go);
//   - a finder, which goes where there is the least choice, for single solutions and for regions (finder.go).
//
// The sets that a symmetry leaves unchanged are those of a smaller graph, in which a square and its images are one item.
package packing

import (
	"cmp"
	"context"
	"maps"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// A Spec says which sets of squares are solutions.
type Spec struct {
	Shape board.Shape
	// Attacks appends the squares that are in conflict with one. It may give holes, repeats and the square itself.
	Attacks func(dst []board.Square, from board.Square) []board.Square
	// A solution has from Least to Most pieces. IsMost is set if no set has more than Least, which saves a sweep much work.
	Least, Most int
	IsMost      bool
	// A solution has all the squares of With, and none of Without.
	With, Without []board.Square
	// Regions are ways to divide the whole board into parts that each hold at most one piece.
	Regions [][][]board.Square
	// Wraps is set if a shift round the edges takes conflicts to conflicts.
	Wraps bool
	// Lines, if not nil, numbers the two lines through a square. Squares are then in conflict just if they share one.
	Lines func(board.Square) [2]int
	// Kernel, if not nil, is a far quicker way to count the solutions that have some pieces, and the rest on some free squares.
	Kernel func(ctx context.Context, placed, free []board.Square) (uint64, error)
}

// Sizes has a count for each number of pieces that has any.
type Sizes map[int]*big.Int

func (s Sizes) add(pieces int, count *big.Int) {
	if count.Sign() == 0 {
		return
	}
	if s[pieces] == nil {
		s[pieces] = new(big.Int)
	}
	s[pieces].Add(s[pieces], count)
}

// Add adds other counts to these.
func (s Sizes) Add(other Sizes) {
	for pieces, count := range other {
		s.add(pieces, count)
	}
}

// Total is that of all sizes.
func (s Sizes) Total() *big.Int {
	total := new(big.Int)
	for _, count := range s {
		total.Add(total, count)
	}
	return total
}

// Of is the count of one size.
func (s Sizes) Of(pieces int) *big.Int { return cmp.Or(s[pieces], new(big.Int)) }

// drawBySize gives the solutions with some ranks, which are in order and which it changes. The smallest come first.
func drawBySize(sizes Sizes, ranks []*big.Int, solutionOf func(rank *big.Int, pieces int) solver.Solution,
	emit func(solver.Solution) error) error {
	for _, pieces := range slices.Sorted(maps.Keys(sizes)) {
		var inside []*big.Int
		inside, ranks = splitRanks(ranks, sizes[pieces])
		for _, rank := range inside {
			if err := emit(solutionOf(rank, pieces)); err != nil {
				return err
			}
		}
	}
	return nil
}
