package maze

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

const wallGlyphs = "#█"

// A grid is a file cut into a glyph for each square.
type grid struct {
	rows    []gridRow
	wall    string // as given by --wall
	remarks []string
}

type gridRow struct {
	line   text.Line
	glyphs []rune
}

func (g *grid) isWall(glyph rune) bool {
	return strings.ContainsRune(cmp.Or(g.wall, wallGlyphs), glyph)
}

// readGrid cuts a character or digit grid into squares, whatever separates them.
func readGrid(lines []text.Line, wall string) (*grid, error) {
	g := &grid{wall: wall}
	if isArray(lines) {
		var err error
		if lines, err = g.arrayLines(lines); err != nil {
			return nil, err
		}
	}
	first := slices.IndexFunc(lines, func(line text.Line) bool { return !text.IsEmpty(line.Text) && !g.isTitle(line.Text) })
	if first < 0 {
		if at := slices.IndexFunc(lines, func(line text.Line) bool { return !text.IsEmpty(line.Text) }); at >= 0 {
			return nil, lines[at].Errorf("%s is no row of a maze, nor is any later line; draw walls as # or 1, or name them with --wall", lines[at].Excerpt())
		}
		return nil, errors.New("it is empty; a maze is a grid such as S.# over ..E")
	}
	last := len(lines) - 1
	for text.IsEmpty(lines[last].Text) {
		last--
	}
	for _, line := range lines[:first] {
		if !text.IsEmpty(line.Text) {
			g.remarks = append(g.remarks, skippedTitle(line))
		}
	}
	body := withoutDoubleSpacing(lines[first : last+1])
	if at := slices.IndexFunc(body, func(line text.Line) bool { return g.isTitle(line.Text) }); at >= 0 && strings.ContainsFunc(body[at].Text, isForeignLetter) {
		return nil, body[at].Errorf("%s is no row of the maze; remove it, or name the walls with --wall", body[at].Excerpt())
	}
	if err := checkSize(board.Size{Rows: len(body), Cols: 1}); err != nil {
		return nil, err
	}
	packed, err := g.split(body)
	if err != nil || packed == nil {
		return g, err
	}
	return g, g.unpack(packed, lines[:first], lines[last+1:])
}

func skippedTitle(line text.Line) string {
	return fmt.Sprintf("skipped line %d, %s, as a title", line.Number, line.Excerpt())
}

func isForeignLetter(r rune) bool {
	return unicode.IsLetter(r) && !strings.ContainsRune(startGlyphs+goalGlyphs, r) || r == utf8.RuneError
}

// isTitle tells words from a row with a slip in it, which must not be skipped.
func (g *grid) isTitle(line string) bool {
	var squares, strangers int
	var letters []rune
	for _, r := range line {
		switch {
		case r == '#' || r == '.' || r == '0' || r == '1' || r == '█' || g.wall != "" && g.isWall(r):
			squares++
		case strings.ContainsRune(" \t,;\"'"+startGlyphs+goalGlyphs, r):
		default:
			if strangers++; isForeignLetter(r) && len(letters) < 2 && !slices.Contains(letters, r) {
				letters = append(letters, r)
			}
		}
	}
	if g.wall != "" {
		return len(letters) > 1
	}
	return strangers > 0 && (squares <= strangers || len(letters) > 1 && wordPattern.MatchString(line))
}

var wordPattern = regexp.MustCompile(`\pL{3}`)

// withoutDoubleSpacing drops empty lines if one follows every line.
func withoutDoubleSpacing(lines []text.Line) (kept []text.Line) {
	for i, line := range lines {
		if i%2 == 0 {
			kept = append(kept, line)
		} else if line.Text != "" {
			return lines
		}
	}
	if len(lines) < 5 {
		return lines
	}
	return kept
}

// split reads separated cells into g.rows. If the squares turn out to be packed,
// or separated by spaces, it returns the lines that hold them instead.
func (g *grid) split(body []text.Line) (packed []text.Line, err error) {
	separator := text.Separator(strings.Trim(body[0].Text, " \t,;"))
	for i := 0; separator == 0 && i < len(body); i++ {
		separator = text.Separator(strings.Trim(body[i].Text, " \t"))
	}
	if first := strings.TrimSpace(body[0].Text); separator == 0 && (strings.ContainsAny(first, `"'`) || decimalPattern.MatchString(first)) {
		separator = ' '
	}
	if separator == 0 {
		return body, nil
	}
	table, from, to := make([][]string, len(body)), maxSquares, 0
	for i, line := range body {
		if separator == ' ' {
			line.Text = strings.ReplaceAll(strings.TrimSpace(line.Text), "'", `"`)
		}
		table[i] = text.Cells(line.Text, separator)
		if err := checkSize(board.Size{Rows: len(body), Cols: len(table[i]) - 1}); err != nil {
			return nil, err
		}
		for col, cell := range table[i] {
			if glyphOf(cell) != ' ' {
				from, to = min(from, col), max(to, col+1)
			}
		}
	}
	for i, cells := range table {
		row := gridRow{line: body[i]}
		cells = cells[min(from, len(cells)):min(to, len(cells))]
		if to-from == 1 {
			packed = append(packed, text.Line{Number: row.line.Number, Text: unquoted(strings.Join(cells, ""))})
			continue
		}
		for _, cell := range cells {
			if row.glyphs = append(row.glyphs, glyphOf(cell)); glyphOf(cell) == 0 {
				return nil, row.line.Errorf("the cell %.20q is not one character; give each square a cell of its own", cell)
			}
		}
		g.rows = append(g.rows, row)
	}
	if packed != nil {
		return packed, nil
	}
	return nil, g.checkWidths()
}

var decimalPattern = regexp.MustCompile(`^[0-3]\.0`)

func unquoted(cell string) string {
	if trimmed := strings.TrimSpace(cell); len(trimmed) >= 2 && (trimmed[0] == '"' || trimmed[0] == '\'') && trimmed[len(trimmed)-1] == trimmed[0] {
		return trimmed[1 : len(trimmed)-1]
	}
	return cell
}

// glyphOf is the one character in a cell, a space if it is empty, or else 0.
func glyphOf(cell string) rune {
	if len(cell) == 1 {
		return rune(cell[0])
	}
	cell = strings.TrimSpace(unquoted(cell))
	if glyph, length := utf8.DecodeRuneInString(cell); cell == "" {
		return ' '
	} else if length == len(cell) {
		return glyph
	}
	// Spreadsheets and numeric libraries write 1 as 1.0 or 1,00.
	if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && strings.ContainsAny(cell[1:2], ".,") && slices.Contains([]float64{0, 1, 2, 3}, number) {
		return '0' + rune(number)
	}
	return 0
}

func (g *grid) checkWidths() error {
	widths := map[int]int{}
	usual := 0
	for _, row := range g.rows {
		if widths[len(row.glyphs)]++; widths[len(row.glyphs)] > widths[usual] {
			usual = len(row.glyphs)
		}
	}
	for _, row := range g.rows {
		if len(row.glyphs) == 0 {
			return row.line.Errorf("an empty line inside the maze; fill it with squares (. is open), or keep one maze in a file")
		}
		if len(row.glyphs) != usual {
			return row.line.Errorf("this row has %s, but others have %d; make the rows equally long (. is open)", text.Counted(len(row.glyphs), "square"), usual)
		}
	}
	return nil
}
