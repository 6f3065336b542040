package maze

import (
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

// Without --wall, and without # or █, a grid's own shape must say which character is the wall.

func (g *grid) size() board.Size { return board.Size{Rows: len(g.rows), Cols: len(g.rows[0].glyphs)} }

func (g *grid) at(square board.Square) rune {
	row, col := g.size().RowCol(square)
	return g.rows[row].glyphs[col]
}

// first is the first square whose glyph fits, or -1.
func (g *grid) first(fits func(glyph rune) bool) board.Square {
	for row := range g.rows {
		if col := slices.IndexFunc(g.rows[row].glyphs, fits); col >= 0 {
			return g.size().At(row, col)
		}
	}
	return -1
}

// mostOpenings is how many gaps leave a border a wall.
const mostOpenings = 2

// gaps counts the squares of the border that are none of the walls, and reports whether the corners all are.
func (g *grid) gaps(walls string) (gaps, of int, cornered bool) {
	size := g.size()
	isGap := func(square board.Square) bool { return !strings.ContainsRune(walls, g.at(square)) }
	frame := border(size)
	for _, square := range frame {
		if isGap(square) {
			gaps++
		}
	}
	corners := []board.Square{0, size.At(0, size.Cols-1), size.At(size.Rows-1, 0), size.At(size.Rows-1, size.Cols-1)}
	return gaps, len(frame), !slices.ContainsFunc(corners, isGap)
}

// isBorderedBy allows two openings of two squares each, or a fifth of the border.
func (g *grid) isBorderedBy(walls string) bool {
	gaps, of, cornered := g.gaps(walls)
	return cornered && min(g.size().Rows, g.size().Cols) > 2 && gaps <= max(min(4, of/4), of/5)
}

// cornerGlyph is the character that begins and ends the first line, unless it is a digit, a mark, or one that people write for the floor.
func cornerGlyph(body []text.Line) string {
	const floors = "._-oO01"
	top := []rune(strings.Trim(body[0].Text, " \t,;\"'"))
	if len(top) == 0 || firstGlyph(top) != lastGlyph(top) || strings.ContainsRune(floors+startGlyphs+goalGlyphs, top[0]) ||
		slices.ContainsFunc(body, func(line text.Line) bool { return strings.ContainsAny(line.Text, wallGlyphs) }) {
		return ""
	}
	return string(top[0])
}

// floorGlyph is the first character that is neither wall nor mark, if the grid has no dot or space for its floor.
func (g *grid) floorGlyph(wall string) string {
	if g.has(". ") {
		return ""
	}
	if square := g.first(func(glyph rune) bool { return !strings.ContainsRune(wall+startGlyphs+goalGlyphs, glyph) }); square >= 0 {
		return string(g.at(square))
	}
	return ""
}

// narrow takes so many characters for a square, if they all come in such runs. A mark may have blanks beside it.
func (g *grid) narrow(walls string, width int) bool {
	if g.size().Cols%width != 0 || g.size().Cols < 3*width || !g.isBorderedBy(walls) {
		return false
	}
	rows := slices.Clone(g.rows)
	for i, row := range g.rows {
		rows[i].glyphs = nil
		for run := range slices.Chunk(row.glyphs, width) {
			glyph := slices.Max(run)
			if slices.ContainsFunc(run, func(other rune) bool {
				return other != glyph && (other != ' ' || !strings.ContainsRune(startGlyphs+goalGlyphs, glyph))
			}) {
				return false
			}
			rows[i].glyphs = append(rows[i].glyphs, glyph)
		}
	}
	g.rows, g.remarks = rows, append(g.remarks, fmt.Sprintf("took %d characters as one square", width))
	return true
}

// wallDigit decides whether 1 or 0 is the wall, and says why. It asks where both readings fit.
func (g *grid) wallDigit(marks solver.Marks) (wall, why string, err error) {
	size := g.size()
	zeros, frame, cornered := g.gaps("123")
	first, last := g.at(0), g.at(board.Square(size.Area()-1))
	// A border needs something inside it.
	enclosing := size.Rows > 2 && size.Cols > 2 && g.has("0")
	switch {
	case g.mayBeWallZeros():
	case g.has("2") && g.has("3"), !g.has("1"):
		return "1", "", nil
	case enclosing && (zeros <= mostOpenings || cornered && 5*zeros <= frame):
		named, err := size.ParseSquare(marks.Start)
		if first != '1' || last != '1' || err == nil && g.at(named) == '0' || !g.mayBeOpenOnes(zeros, cornered) {
			return "1", "", nil
		}
	case enclosing && cornered && 3*zeros <= frame:
		// Too many gaps for a border, but too few to be sure that it is none.
	case first == '0' && last == '0':
		return "1", " and 0 open, as in the first and last squares", nil
	case first == '1' && last == '1':
		return "0", " and 1 open, as in the first and last squares", nil
	}
	return "", "", g.rows[0].line.Errorf("cannot tell whether 1 or 0 is the wall; pass --wall 1 or --wall 0")
}

// mayBeWallZeros reports whether the other digits make a maze that the usual reading would get wrong. Either 0 is a border round
// corridors that are all joined and fill about half the inside, or there is no border and only they join the marks.
func (g *grid) mayBeWallZeros() bool {
	size := g.size()
	without := func(wall rune) layout {
		return newLayout(size, func(square board.Square) bool { return g.at(square) != wall })
	}
	first := func(glyphs string) board.Square {
		return g.first(func(glyph rune) bool { return strings.ContainsRune(glyphs, glyph) })
	}
	if gaps, _, cornered := g.gaps("0"); cornered && gaps <= mostOpenings && g.has("1") {
		_, joined := without('0').flood(first("1"))
		return areCorridors(joined-gaps, size)
	}
	start, goal := first(startGlyphs), first(goalGlyphs)
	if start < 0 || goal < 0 || g.isBorderedBy("1") {
		return false
	}
	if overZeros, _ := without('1').flood(start); overZeros[goal] {
		return false
	}
	overOnes, _ := without('0').flood(start)
	return overOnes[goal]
}

// areCorridors reports whether so many joined squares fill as much of the inside of a border as a maze's corridors do.
func areCorridors(joined int, size board.Size) bool {
	const smallestInside = 36 // in less, it may as well be one obstacle
	inside := (size.Rows - 2) * (size.Cols - 2)
	return inside >= smallestInside && 2*joined > inside && 4*joined < 3*inside
}

// mayBeOpenOnes reports whether a border of 1s may be a way from corner to corner, round zeros that make no maze:
// they are one bare room with no door, or lie in pieces and are too few. A maze's corridors fill half its inside.
func (g *grid) mayBeOpenOnes(zerosOnBorder int, cornered bool) bool {
	size := g.size()
	digit := func(d rune) layout {
		return newLayout(size, func(square board.Square) bool { return g.at(square) == d })
	}
	zeros, ones := digit('0'), digit('1')
	isOpen := func(c cell) bool { return c != 0 }
	count, inside := len(slices.DeleteFunc(slices.Clone(zeros.cells), func(c cell) bool { return !isOpen(c) })), (size.Rows-2)*(size.Cols-2)
	const smallestInside = 9
	if zerosOnBorder > 0 || count < inside {
		if cornered && inside >= smallestInside && 2*(count-zerosOnBorder) > inside {
			return false
		}
		if _, joined := zeros.flood(board.Square(slices.IndexFunc(zeros.cells, isOpen))); joined == count && count > min(size.Rows, size.Cols)-1 {
			return false
		}
	}
	reached, _ := ones.flood(0)
	return reached[len(reached)-1]
}

// flood finds the squares that can be reached from one.
func (l layout) flood(from board.Square) (reached []bool, count int) {
	reached = make([]bool, len(l.cells))
	reached[from] = true
	for stack := []board.Square{from}; len(stack) > 0; count++ {
		square := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for step, stride := range l.strides {
			if l.cells[square].allows(step) && !reached[square+stride] {
				reached[square+stride], stack = true, append(stack, square+stride)
			}
		}
	}
	return reached, count
}
