package mazes

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/read"
	"example.com/catalog/solver/words"
)

// A board with clues has too many kinds of cell to be read as glyphs, so it is cut into texts. These are all the same:
//
//	 1 __ __  .     | 1 |   |   | # |     1,,,#      [[1, 0, 0, -1],
//	__  6 __  .     |   | 6 |   | # |     ,6,,#       [0, 6, 0, -1]]

// A cellGrid is a text cut into a cell for each square. A blank cell is empty.
type cellGrid struct {
	rows   []cellRow
	layout layout
	// beside are the lines that are no rows.
	beside []read.Line
	// fault is why it is no proper grid. It matters only if the rows turn out to have clues.
	fault error
}

type cellRow struct {
	read.Line
	cells []string
}

// A layout is the sign that sets cells apart, or else packed.
type layout = separator

const ruled, spaced layout = '|', ' '

var bars = strings.NewReplacer("│", "|", "┃", "|", "║", "|")

func cellsIn(text string, l layout) (cells []string) {
	switch l {
	case packed:
		cells = strings.Split(strings.TrimRight(text, " \t,;"), "")
	case spaced:
		cells = strings.Fields(text)
	case ruled:
		inside := strings.TrimPrefix(strings.TrimSuffix(strings.Trim(bars.Replace(text), " \t,;"), "|"), "|")
		cells = strings.Split(inside, "|")
	default:
		cells = read.Cells(text, rune(l))
	}
	for i, cell := range cells {
		cells[i] = strings.Trim(cell, " \t\"'")
	}
	return cells
}

// isCell holds for a number, a blank, a word for nothing, and a sign that is written up to three times.
func isCell(text string) bool {
	const longestSign = 3
	if _, isNumber := read.WholeNumber(text); isNumber || slices.Contains([]string{"", "null", "None", "nan"}, text) {
		return true
	}
	_, width := utf8.DecodeRuneInString(text)
	return strings.Trim(text, text[:width]) == "" && len(text) <= longestSign*width
}

var ruleBetweenCells = regexp.MustCompile(`^[\s,;]*[-+|:=─━═` + read.Corners + `]*[-=─━═]{3}[-+|:= ─━═` + read.Corners + `]*[\s,;]*$|` +
	`^[\s|]*(?:[:+` + read.Corners + `]?[-=─━═]+[:+` + read.Corners + `]|\s:?-{3,}:?\s\|)[-+|:= ─━═` + read.Corners + `]*$`)

func (r cellRow) isRowIn(l layout) bool {
	if l == packed {
		return len(r.cells) > 0 && !read.HasWord(r.Text) && !strings.ContainsAny(strings.TrimRight(r.Text, " \t,;"), "[]{}|,;:\t")
	}
	isSetApart := len(r.cells) > 1 || len(r.cells) == 1 && (l == spaced || l == ruled && r.cells[0] != strings.TrimSpace(r.Text))
	return isSetApart && !slices.ContainsFunc(r.cells, isNoCell)
}

func isNoCell(text string) bool { return !isCell(text) }

// layoutOf is the first that cuts most lines without words into several cells. Separators after packed rows do not count.
func layoutOf(lines []read.Line) layout {
	for _, l := range []layout{ruled, '\t', ';', ',', spaced} {
		inFavour, against := 0, 0
		for _, line := range lines {
			r := cellRow{line, cellsIn(line.Text, l)}
			switch {
			case line.IsEmpty() || read.HasWord(line.Text) && !r.isRowIn(l) || ruleBetweenCells.MatchString(line.Text):
			case len(r.cells) > 1 && r.isRowIn(l):
				inFavour += len(line.Text)
			default:
				against += len(line.Text)
			}
		}
		if inFavour > against {
			return l
		}
	}
	return packed
}

// cutIntoCells finds the rows of a text. It is nil if there are none.
func cutIntoCells(lines []read.Line) *cellGrid {
	g := &cellGrid{layout: layoutOf(lines)}
	var rows []cellRow
	for _, l := range lines {
		if g.layout != ruled || !ruleBetweenCells.MatchString(l.Text) {
			rows = append(rows, cellRow{l, cellsIn(l.Text, g.layout)})
		}
	}
	// In a spreadsheet a row of blank cells looks like an empty line.
	isRow := func(r cellRow) bool { return r.isRowIn(g.layout) }
	isDrawnRow := func(r cellRow) bool { return isRow(r) && !r.IsEmpty() }
	first, end := slices.IndexFunc(rows, isDrawnRow), len(rows)
	if first < 0 {
		return nil
	}
	for !isDrawnRow(rows[end-1]) {
		end--
	}
	for first > 0 && isRow(rows[first-1]) {
		first--
	}
	for end < len(rows) && isRow(rows[end]) {
		end++
	}
	for i, r := range rows {
		switch {
		case i >= first && i < end && isRow(r):
			g.rows = append(g.rows, r)
		case r.IsEmpty():
		case i >= first && i < end, (i == first-1 || i == end) && r.isNearlyARow(rows[first], g.layout):
			const reason = "%s is no row of a board; give each square one sign or number, and keep one board in a file"
			g.fault = cmp.Or(g.fault, r.Errorf(reason, r.Excerpt()))
		default:
			g.beside = append(g.beside, r.Line)
		}
	}
	g.dropSizeLine()
	g.dropAxes()
	return g
}

// isNearlyARow holds for a line that may be a row with a slip in it, and so is no title.
func (r cellRow) isNearlyARow(other cellRow, l layout) bool {
	slips := read.CountOf(r.cells, isNoCell)
	return l != packed && slips == 1 && len(r.cells) > 2 && len(r.cells) == len(other.cells)
}

func widthOf(rows []cellRow) (width int) {
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	return width
}

func (g *cellGrid) moveBeside(at int) {
	g.beside = append(g.beside, g.rows[at].Line)
	g.rows = slices.Delete(g.rows, at, at+1)
}

// dropSizeLine takes away a first line that says the size of the rest. It is a fault if that may as well be a row.
func (g *cellGrid) dropSizeLine() {
	first, rest := g.rows[0], g.rows[1:]
	var sides []int
	for _, figure := range read.Figures.FindAllString(strings.NewReplacer("x", " ", "×", " ").Replace(first.Text), -1) {
		side, _ := read.WholeNumber(figure)
		sides = append(sides, int(side))
	}
	if len(rest) == 0 || !read.IsFigures(first.Text) || len(sides) > 2 {
		return
	}
	said := board.Size{Rows: sides[0], Cols: sides[len(sides)-1]}
	isEven := !slices.ContainsFunc(rest, func(r cellRow) bool { return len(r.cells) != len(rest[0].cells) })
	saysHeight := said.Rows == len(rest) || said.Cols == len(rest)
	if !saysHeight || isEven && said.Upright() != (board.Size{Rows: len(rest), Cols: widthOf(rest)}).Upright() {
		return
	}
	if g.layout != packed && len(sides) == widthOf(rest) && said.Rows != said.Cols {
		g.fault = first.Errorf("%s may be the board's size or its first row; if it is a row, put the size above it", first.Excerpt())
		return
	}
	g.moveBeside(0)
}

// dropAxes takes away the names of the columns, and with them those of the rows.
func (g *cellGrid) dropAxes() {
	for _, at := range []int{0, len(g.rows) - 1} {
		if at >= len(g.rows) || len(g.rows) < 3 {
			return
		}
		names := slices.DeleteFunc(slices.Clone(g.rows[at].cells), func(cell string) bool { return cell == "" })
		rest := slices.Delete(slices.Clone(g.rows), at, at+1)
		hasRanks := len(names) == widthOf(rest)-1 && areCountedOff(firstCells(rest))
		if areFiles := len(names) > 1 && strings.HasPrefix(fileLetters, strings.ToLower(strings.Join(names, ""))); !areFiles {
			if !hasRanks || !areCountedOff(names) {
				continue
			}
		}
		g.moveBeside(at)
		for i := 0; i < len(g.rows) && hasRanks; i++ {
			g.rows[i].cells = g.rows[i].cells[1:]
		}
		return
	}
}

const fileLetters = "abcdefghijklmnopqrstuvwxyz"

func firstCells(rows []cellRow) (cells []string) {
	for _, r := range rows {
		cells = append(cells, r.cells[0])
	}
	return cells
}

// areCountedOff reports whether some cells count up from 0 or 1, or down to that.
func areCountedOff(cells []string) bool {
	var numbers []int32
	for _, cell := range cells {
		number, isNumber := read.WholeNumber(cell)
		if !isNumber {
			return false
		}
		numbers = append(numbers, number)
	}
	return len(numbers) > 1 && slices.Min(numbers) <= 1 && read.CountsOn(numbers)
}

// squareUp makes the rows equally long. Where blanks set cells apart or fill them, a missing cell is a blank one.
func (g *cellGrid) squareUp() error {
	width := widthOf(g.rows)
	odd := slices.IndexFunc(g.rows, func(r cellRow) bool { return len(r.cells) != width })
	if odd < 0 {
		return nil
	}
	if g.layout == packed {
		for i, r := range g.rows {
			g.rows[i].cells = slices.Concat(r.cells, make([]string, width-len(r.cells)))
		}
		return nil
	}
	if g.layout == spaced && (g.alignBy(lastCharacter) || g.alignBy(firstCharacter)) {
		return nil
	}
	const reason = "this row has %s, and another has %d; make the rows equally long, with . for an empty square and # for a hole"
	return g.rows[odd].Errorf(reason, words.Counted(len(g.rows[odd].cells), "cell"), width)
}

const firstCharacter, lastCharacter = 0, 1

var spacedCell = regexp.MustCompile(`\S+`)

// alignBy puts each cell in the column in which one of its ends stands, if those are evenly spaced.
func (g *cellGrid) alignBy(end int) bool {
	places, widest := make([][]int, len(g.rows)), 0
	for i, r := range g.rows {
		for _, span := range spacedCell.FindAllStringIndex(r.Text, -1) {
			places[i] = append(places[i], utf8.RuneCountInString(r.Text[:span[end]]))
			widest = max(widest, utf8.RuneCountInString(r.Text[span[0]:span[1]]))
		}
		places[i] = places[i][len(places[i])-len(r.cells):] // its rank may be gone
	}
	columns, pitch := read.KindsOf(slices.Concat(places...)), 0
	for _, place := range columns {
		pitch = gcd(pitch, place-columns[0])
	}
	if pitch <= widest {
		return false
	}
	for i, r := range g.rows {
		g.rows[i].cells = make([]string, (columns[len(columns)-1]-columns[0])/pitch+1)
		for j, place := range places[i] {
			g.rows[i].cells[(place-columns[0])/pitch] = r.cells[j]
		}
	}
	return true
}
