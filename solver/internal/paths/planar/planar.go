// Package planar counts and draws the paths and loops of a grid, whose steps never cross. It knows no puzzle.
//
// A sweep settles the squares in reading order. Its frontier has a place for each edge that could
// cross it, and a state says which are taken and how the path so far pairs them:
//
//	┌───────┐ S
//	│ ┌───┐ │ │
//	│ │ . │ │ │      mask      1 1 0 1 1 1
//	0 1 2 3 4 5      pairing   ( (   ) ) |
//
// Since nothing crosses, the pairs nest like brackets, and the pairings of so many ends can be
// ranked. So a state needs no key and no hash table: each mask has a dense vector of counts (layer.go),
// and a square adds and moves whole vectors (program.go). Two such sweeps meet at the middle row (join.go).
// On a symmetric grid the lower is the upper turned round, and costs nothing.
package planar

import (
	"slices"

	"example.com/catalog/solver/board"
)

// A Cell says what a path may do on a square. One that allows nothing but Skip is a wall.
type Cell uint8

// What a path may do: leave the square out, pass through it, or end on it.
const (
	Skip Cell = 1 << iota
	Pass
	End

	// These say that it may, or must, take the edge to the next square.
	mayRight
	mayDown
	mustRight
	mustDown

	roles = Skip | Pass | End
)

func (c Cell) has(bits Cell) bool { return c&bits != 0 }
func (c Cell) isWall() bool       { return c&roles == Skip }
func (c Cell) mustEnd() bool      { return c&roles == End }

// lets reports whether the edges to the next squares can be taken in this way.
func (c Cell) lets(down, right bool) bool {
	return (down && c.has(mayDown) || !down && !c.has(mustDown)) && (right && c.has(mayRight) || !right && !c.has(mustRight))
}

// A Grid is a problem. Its solutions are the paths of a step or more, with no direction, or else the loops.
type Grid struct {
	size  board.Size
	cells []Cell
	loops bool
}

// NewGrid has the squares' roles, and no edges yet.
func NewGrid(size board.Size, loops bool, role func(board.Square) Cell) *Grid {
	g := &Grid{size: size, cells: make([]Cell, size.Area()), loops: loops}
	for square := range g.cells {
		g.cells[square] = role(board.Square(square))
	}
	return g
}

// Join lets a path step between two neighbours, or forces it to. No step leads onto a wall.
func (g *Grid) Join(a, b board.Square, forced bool) {
	may, must := mayRight, mustRight
	if max(a, b)-min(a, b) == board.Square(g.size.Cols) {
		may, must = mayDown, mustDown
	}
	if !g.cells[a].isWall() && !g.cells[b].isWall() {
		g.cells[min(a, b)] |= may
	}
	if forced {
		g.cells[min(a, b)] |= must
	}
}

// A view is a grid as a sweep meets it: without a margin of walls, and no wider than it is long.
type view struct {
	Grid
	// squares has the grid's square for each of the view's.
	squares []board.Square
	// mirror is the grid's motion that swaps the view's upper and lower halves.
	mirror board.Motion
}

func (g *Grid) upright() *view {
	shape, _ := board.NewShape(g.size, func(square board.Square) bool { return g.cells[square] == Skip })
	top, left := g.size.RowCol(board.Square(slices.IndexFunc(g.cells, func(c Cell) bool { return c != Skip })))
	for col := 0; !shape.Has(board.Square(col)); col++ {
		left--
	}
	if shape.Cols > shape.Rows {
		return g.viewed(shape.Transposed(), board.MirrorLR, func(row, col int) board.Square { return g.size.At(top+col, left+row) })
	}
	return g.viewed(shape.Size, board.MirrorUD, func(row, col int) board.Square { return g.size.At(top+row, left+col) })
}

func (v *view) turned() *view {
	turned := v.viewed(v.size, v.mirror, func(row, col int) board.Square { return v.size.At(v.size.Rows-1-row, v.size.Cols-1-col) })
	for i, square := range turned.squares {
		turned.squares[i] = v.squares[square]
	}
	return turned
}

func (g *Grid) viewed(size board.Size, mirror board.Motion, at func(row, col int) board.Square) *view {
	v := &view{Grid: Grid{size, make([]Cell, size.Area()), g.loops}, squares: make([]board.Square, size.Area()), mirror: mirror}
	// edge is the bits of the edge between two of the grid's squares, as those of a step to the right.
	edge := func(a, b board.Square) Cell {
		if max(a, b)-min(a, b) == board.Square(g.size.Cols) {
			return g.cells[min(a, b)] & (mayDown | mustDown) >> 1
		}
		return g.cells[min(a, b)] & (mayRight | mustRight)
	}
	for square := range board.Square(size.Area()) {
		row, col := size.RowCol(square)
		here := at(row, col)
		v.squares[square], v.cells[square] = here, g.cells[here]&roles
		if col+1 < size.Cols {
			v.cells[square] |= edge(here, at(row, col+1))
		}
		if row+1 < size.Rows {
			v.cells[square] |= edge(here, at(row+1, col)) << 1
		}
	}
	return v
}

// A course is what one sweep goes over: the first rows of a view.
type course struct {
	width int
	cells []Cell
	rules
}

// rules decide which states there are.
type rules struct {
	loops bool
	// mostEnds is how many of the path's two ends can be in this half.
	mostEnds int
	// nested is set if an end can lie inside a pair's arc. That takes many more pairings.
	nested bool
}

// allEnds is how many a whole solution has.
func (r rules) allEnds() int {
	if r.loops {
		return 0
	}
	return 2
}

// halves gives the two courses of a view, with the longer second. alike is set if one is the beginning of the other.
func (v *view) halves() (upper, lower course, alike bool) {
	rows, width, turned := v.size.Rows/2, v.size.Cols, v.turned()
	upper = course{width: width, cells: v.cells[:rows*width]}
	lower = course{width: width, cells: turned.cells[:len(v.cells)-rows*width]}
	upper.rules = rules{loops: v.loops, nested: upper.hasInnerEnd() || lower.hasInnerEnd()}
	lower.rules = upper.rules
	upper.mostEnds, lower.mostEnds = upper.allEnds()-lower.sureEnds(), upper.allEnds()-upper.sureEnds()
	return upper, lower, slices.Equal(v.cells, turned.cells)
}

func (c course) sureEnds() (ends int) {
	for _, cell := range c.cells {
		if cell.mustEnd() {
			ends++
		}
	}
	return ends
}

// hasInnerEnd is false if nothing can go round any end, since walls lead straight from each to the top or a side.
func (c course) hasInnerEnd() bool {
	onlyWalls := func(from, stride, squares int) bool {
		for i := 1; i <= squares; i++ {
			if !c.cells[from+i*stride].isWall() {
				return false
			}
		}
		return true
	}
	for at, cell := range c.cells {
		row, col := at/c.width, at%c.width
		if cell.has(End) && !onlyWalls(at, -c.width, row) && !onlyWalls(at, -1, col) && !onlyWalls(at, 1, c.width-1-col) {
			return true
		}
	}
	return false
}
