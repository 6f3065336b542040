package maze

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// drawing says what each glyph of a grid means.
func (g *grid) drawing(marks solver.Marks) (*drawing, error) {
	if err := cmp.Or(checkSize(g.size()), g.useHeadings()); err != nil {
		return nil, err
	}
	if len(g.rows) > 3 && string(g.column(firstGlyph)[:4]) == "0123" && len(g.headings) > 0 {
		return nil, g.rows[0].line.Errorf("the first column numbers the rows; save the maze without it")
	}
	wall, opens, markGlyphs, why := g.wall, ". ", startGlyphs+goalGlyphs, ""
	switch digits := g.has("01") && !g.has(wallGlyphs+"."); {
	case digits && wall == "":
		var err error
		if wall, why, err = g.wallDigit(marks); err != nil {
			return nil, err
		}
		fallthrough
	case digits:
		opens = "01"
	case wall == "":
		if wall = wallGlyphs; g.corner != "" && g.isBorderedBy(g.corner) {
			wall, why, opens = g.corner, ", as it fills the border", opens+g.floorGlyph(g.corner)
		}
		if !g.narrow(wall, 2) {
			g.narrow(wall, 3)
		}
		fallthrough
	default:
		markGlyphs = strings.NewReplacer("2", "", "3", "").Replace(markGlyphs)
	}
	size := g.size()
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

	d := newDrawing(size, walls, func(square board.Square) bool { return !strings.ContainsRune(wall, g.at(square)) })
	d.remarks = g.remarks
	var strangers []rune
	for row, r := range g.rows {
		for col, glyph := range r.glyphs {
			square := size.At(row, col)
			switch {
			case d.cells[square] == 0 || strings.ContainsRune(opens, glyph):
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
