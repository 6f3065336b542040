package knight

import (
	"context"
	"math/big"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/frontier"
)

// A seam says where a board is cut in two. The board is seen with its longer side
// upright, and no move crosses two whole rows, so those are the cut.
type seam struct {
	// above is the rows of the upper half's own.
	above int
	// fixed is how many squares of the cut a unit fixes.
	fixed int
	// plain gives the upper half every move within the cut, and uses no symmetry.
	plain bool
}

// middleRows is the rows above a cut in the middle.
func (p *problem) middleRows() int { return (p.size.Upright().Cols - 2) / 2 }

// cut has the squares as its vertices.
func (p *problem) cut(s seam) frontier.Cut {
	long, short := p.size.Upright().Cols, p.size.Upright().Rows
	rowOf, colOf := make([]int, p.size.Area()), make([]int, p.size.Area())
	at := func(row, col int) int32 {
		square := p.size.At(row, col)
		if p.size.Rows != long {
			square = p.size.At(col, row)
		}
		rowOf[square], colOf[square] = row, col
		return int32(square)
	}
	cut := frontier.Cut{Fixed: s.fixed}
	for col := range short {
		cut.Shared = append(cut.Shared, at(s.above, col), at(s.above+1, col))
	}
	for i := range s.above * short {
		cut.Own[0] = append(cut.Own[0], at(i/short, i%short))
	}
	for i := range (long - 2 - s.above) * short {
		cut.Own[1] = append(cut.Own[1], at(long-1-i/short, i%short))
	}
	// The lower half has the moves that go down and left, so it is the upper half's mirror image.
	cut.Below = func(a, b int32) bool {
		if a == b {
			return rowOf[a] > s.above
		}
		return !s.plain && (rowOf[a] < rowOf[b]) == (colOf[a] > colOf[b])
	}
	if !s.plain {
		cut.Symmetries = permutations(p.size)
	}
	return cut
}

// permutations is what each motion does to the squares.
func permutations(size board.Size) (all [][]int32) {
	for _, motion := range size.Motions() {
		images := make([]int32, size.Area())
		for square := range images {
			images[square] = int32(motion.Apply(size, board.Square(square)))
		}
		all = append(all, images)
	}
	return all
}

// halves divides the count of the loops, or of the tours without regard to their direction.
func (p *problem) halves(s seam) *frontier.Halves {
	g := frontier.Graph{Vertices: p.size.Area()}
	var byColour frontier.Ends
	for square := range board.Square(p.size.Area()) {
		for move := range len(moves) / 2 {
			if to, ok := jump(p.size, square, move); ok {
				g.Edges = append(g.Edges, frontier.Edge{A: int32(square), B: int32(to)})
			}
		}
		byColour[colour(p.size, square)] = append(byColour[colour(p.size, square)], int32(square))
	}
	if p.closed {
		return frontier.InHalves(g, nil, p.cut(s))
	}
	return frontier.InHalves(g, new(p.ends(byColour)), p.cut(s))
}

// countInHalves has the symmetric classes as its first unit.
func (p *problem) countInHalves(s seam) solver.Counting {
	halves := p.halves(s)
	run := func(ctx context.Context, unit int, budget solver.Budget) (tally solver.Tally, err error) {
		if unit == 0 {
			return p.sweepSymmetric(ctx, solver.EveryClass, s.plain, budget)
		}
		tally = solver.NewTally(0)
		if tally.Solutions, err = halves.Count(ctx, unit-1, budget); err == nil {
			p.directed(tally.Solutions)
		}
		return tally, err
	}
	counting := solver.Counting{Split: "halves-1", Units: 1 + halves.Units(), Method: "two halves", Run: run}
	if s.plain {
		counting.Method = "two halves at another cut"
	}
	return counting
}

// ends is where a path may end. It alternates colours, so on an odd board both ends have the corners'.
func (p *problem) ends(byColour frontier.Ends) frontier.Ends {
	if p.size.Area()%2 == 1 {
		return frontier.Ends{byColour[0], byColour[0]}
	}
	return byColour
}

// directed turns a number of paths into one of tours, in place. A loop has no direction.
func (p *problem) directed(paths *big.Int) *big.Int {
	if p.closed {
		return paths
	}
	return paths.Lsh(paths, 1)
}
