package board

// Grid is a Size that looks up where its squares lie, for loops in which dividing would be most of the work.
type Grid struct {
	Size
	// places has the first squares, which on most boards are all of them.
	places []place
}

type place struct {
	row, col int16
	// name is the square's and a space, in so many bytes.
	name  [8]byte
	bytes uint8
}

// NewGrid makes the table.
func NewGrid(size Size) Grid {
	const mostSquares, mostRows = 256, 999
	g := Grid{Size: size}
	if size.Rows <= mostRows {
		g.places = make([]place, min(size.Area(), mostSquares))
	}
	for square := range g.places {
		p := &g.places[square]
		row, col := size.RowCol(Square(square))
		p.row, p.col = int16(row), int16(col)
		p.bytes = uint8(len(append(size.AppendName(p.name[:0], Square(square)), ' ')))
	}
	return g
}

// RowCol is that of the Size.
func (g *Grid) RowCol(square Square) (row, col int) {
	if uint(square) < uint(len(g.places)) {
		return int(g.places[square].row), int(g.places[square].col)
	}
	return g.Size.RowCol(square)
}

// AppendNames appends the squares' chess names, with spaces between them.
func (g *Grid) AppendNames(dst []byte, squares []Square) []byte {
	for _, square := range squares {
		if int(square) >= len(g.places) {
			dst = append(g.AppendName(dst, square), ' ')
			continue
		}
		// A copy of a fixed size is the quickest, and the next name writes over what is too much.
		p := &g.places[square]
		dst = append(dst, p.name[:]...)[:len(dst)+int(p.bytes)]
	}
	return dst[:len(dst)-min(len(squares), 1)]
}
