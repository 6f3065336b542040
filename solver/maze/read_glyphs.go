package maze

import (
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// drawing says what each glyph of a grid means.
func (g *grid) drawing(marks solver.Marks) (*drawing, error) {
	size := board.Size{Rows: len(g.rows), Cols: len(g.rows[0].glyphs)}
	if err := checkSize(size); err != nil {
		return nil, err
	}
	glyphAt := func(square board.Square) rune {
		row, col := size.RowCol(square)
		return g.rows[row].glyphs[col]
	}
	if size.Rows > 3 && glyphAt(0) == '0' && string([]rune{glyphAt(size.At(1, 0)), glyphAt(size.At(2, 0)), glyphAt(size.At(3, 0))}) == "123" && len(g.remarks) > 0 {
		return nil, g.rows[0].line.Errorf("the first column numbers the rows; save the maze without it")
	}
	wall, opens, markGlyphs, why := g.wall, ". ", startGlyphs+goalGlyphs, ""
	switch digits := g.has("01") && !g.has(wallGlyphs+"."); {
	case digits && wall == "":
		var err error
		if wall, why, err = g.wallDigit(size, glyphAt); err != nil {
			return nil, err
		}
		fallthrough
	case digits:
		opens = "01"
	default:
		markGlyphs = strings.NewReplacer("2", "", "3", "").Replace(markGlyphs)
		if wall == "" {
			wall = wallGlyphs
		}
	}
	used := strings.Map(func(glyph rune) rune {
		if g.has(string(glyph)) {
			return glyph
		}
		return -1
	}, wall)
	walls := fmt.Sprintf("%s is wall%s", used, why)
	if used == "" {
		walls = "no walls"
		if g.wall != "" {
			return nil, fmt.Errorf("--wall %s names no character of this maze", g.wall)
		}
	}

	d := newDrawing(size, walls, func(square board.Square) bool { return !strings.ContainsRune(wall, glyphAt(square)) })
	d.remarks = g.remarks
	var strangers []rune
	for row, r := range g.rows {
		for col, glyph := range r.glyphs {
			square := size.At(row, col)
			switch {
			case d.cells[square] == 0 || glyph == rune(opens[0]) || glyph == rune(opens[1]):
			case strings.ContainsRune(markGlyphs, glyph):
				d.addMark(mark{square, glyph, r.line})
			case g.wall == "" && !namesSquare(size, square, marks.Start) && !namesSquare(size, square, marks.Goals...):
				return nil, r.line.Errorf("%s at %s is no wall, open square or mark; pass --start or --goal %[2]s if it is one, or name the walls with --wall and all else is open", describe(glyph), size.Pair(square))
			case !slices.Contains(strangers, glyph) && len(strangers) < 10:
				strangers = append(strangers, glyph)
			}
		}
	}
	if strangers != nil {
		d.remarks = append(d.remarks, fmt.Sprintf("read %q as open", string(strangers)))
	}
	return d, nil
}

func describe(glyph rune) string {
	if glyph == ' ' {
		return "the empty cell"
	}
	return fmt.Sprintf("%q", glyph)
}

// namesSquare reports whether one of a flag's values is the square.
func namesSquare(size board.Size, square board.Square, values ...string) bool {
	return slices.ContainsFunc(values, func(typed string) bool {
		named, err := size.ParseSquare(typed)
		return err == nil && named == square
	})
}

func (g *grid) has(glyphs string) bool {
	for _, glyph := range glyphs {
		if slices.ContainsFunc(g.rows, func(row gridRow) bool { return slices.Contains(row.glyphs, glyph) }) {
			return true
		}
	}
	return false
}

// wallDigit decides whether 1 or 0 is the wall, and says why.
func (g *grid) wallDigit(size board.Size, glyphAt func(board.Square) rune) (wall, why string, err error) {
	frame, zeros := border(size), 0
	for _, square := range frame {
		if glyphAt(square) == '0' {
			zeros++
		}
	}
	first, last := glyphAt(0), glyphAt(board.Square(size.Area()-1))
	cornered := first == '1' && last == '1' && glyphAt(size.At(0, size.Cols-1)) == '1' && glyphAt(size.At(size.Rows-1, 0)) == '1'
	// A border needs something inside it.
	enclosing := size.Rows > 2 && size.Cols > 2 && g.has("0")
	switch {
	case g.has("2") && g.has("3"), enclosing && (zeros <= 2 || cornered && 5*zeros <= len(frame)), !g.has("1"):
		return "1", "", nil
	case enclosing && cornered && 3*zeros <= len(frame):
		// Too many gaps for a border, but too few to be sure that it is none.
	case first == '0' && last == '0':
		return "1", " and 0 open, as in the first and last squares", nil
	case first == '1' && last == '1':
		return "0", " and 1 open, as in the first and last squares", nil
	}
	return "", "", g.rows[0].line.Errorf("cannot tell whether 1 or 0 is the wall; pass --wall 1 or --wall 0")
}
