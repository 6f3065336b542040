package picture

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/words"
)

// Text draws a picture with characters. Lines over a checkered board are numbered;
// others are drawn as arrows unless Numbers is set. A flawed square stands in brackets.
func Text(w io.Writer, picture Picture) error {
	scene, size := picture.Scene, picture.Scene.Size
	cells := cellsOf(picture)
	out := bufio.NewWriter(w)
	if len(fences(scene)) > 0 {
		drawRooms(out, scene, cells)
	} else {
		// An empty board with holes has no axes, so that it reads back as a board.
		labelled := scene.Checkered && (scene.Blocked == nil || scene.Line != nil || scene.Queens != nil || picture.Flawed != nil)
		drawGrid(out, size, widest(cells), func(square board.Square) string { return cells[square] }, labelled)
	}
	return out.Flush()
}

func cellsOf(picture Picture) []string {
	scene, size := picture.Scene, picture.Scene.Size
	cells := slices.Repeat([]string{"."}, size.Area())
	for square := range board.Square(len(cells)) {
		if scene.Blocked != nil && scene.Blocked(square) {
			cells[square] = "#"
		}
	}
	mark := func(squares []board.Square, glyph string) {
		for _, square := range squares {
			cells[square] = glyph
		}
	}
	for square := board.Square(0); int(square) < len(cells) && scene.Regions != nil; square++ {
		if region := scene.Regions(square); region >= 0 {
			cells[square] = strings.ToLower(condition.RegionNames[region : region+1])
		}
	}
	mark(scene.Queens, letterOf(scene.Piece))
	for i := 1; i < len(scene.Line); i++ {
		cells[scene.Line[i-1]] = arrow(size, scene.Line[i-1], scene.Line[i])
	}
	mark(scene.Goals, "E")
	mark(scene.Starts, "S")
	if picture.Numbers || scene.Checkered {
		for i, square := range scene.Line {
			cells[square] = picture.numberAt(i)
		}
	}
	for square := 0; square < len(cells) && picture.Flawed != nil; square++ {
		if slices.Contains(picture.Flawed, board.Square(square)) {
			cells[square] = "[" + cells[square] + "]"
		} else {
			cells[square] += " "
		}
	}
	return cells
}

// numberAt is the number of one of the line's squares: a tour numbers its squares, a route its steps.
func (p Picture) numberAt(i int) string {
	switch {
	case p.numbered != nil:
		return strconv.Itoa(p.numbered[i].Number)
	case p.Scene.Checkered && !p.fromZero:
		return strconv.Itoa(i + 1)
	}
	return strconv.Itoa(i)
}

func arrow(size board.Size, from, to board.Square) string {
	switch int(to - from) {
	case size.Cols:
		return "v"
	case -size.Cols:
		return "^"
	case 1:
		return ">"
	}
	return "<"
}

// fences lists the pairs of neighbours with a wall between them, the upper or left one first.
func fences(scene solver.Scene) (pairs [][2]board.Square) {
	size := scene.Size
	for row := 0; row < size.Rows && scene.Fenced != nil; row++ {
		for col := range size.Cols {
			for _, other := range [2][2]int{{row, col + 1}, {row + 1, col}} {
				if pair := [2]board.Square{size.At(row, col), size.At(other[0], other[1])}; size.Contains(other[0],
					other[1]) && scene.Fenced(pair[0], pair[1]) {
					pairs = append(pairs, pair)
				}
			}
		}
	}
	return pairs
}

func widest(cells []string) (width int) {
	for _, cell := range cells {
		width = max(width, len([]rune(cell)))
	}
	return width
}

// drawGrid asks for each cell in turn, so it holds one line at a time.
func drawGrid(out io.Writer, size board.Size, width int, cellAt func(board.Square) string, labelled bool) {
	margin := len(strconv.Itoa(size.Rows))
	if labelled {
		width = max(width, len(board.File(size.Cols-1)))
	}
	line := func(label string, cellIn func(col int) string) {
		var text strings.Builder
		if labelled {
			fmt.Fprintf(&text, "%*s ", margin, label)
		}
		for col := range size.Cols {
			cell := cellIn(col)
			if cell == "#" {
				cell = strings.Repeat(cell, width)
			}
			if col > 0 || labelled {
				text.WriteByte(' ')
			}
			fmt.Fprintf(&text, "%*s", width, cell)
		}
		fmt.Fprintln(out, strings.TrimRight(text.String(), " "))
	}
	for row := range size.Rows {
		line(strconv.Itoa(size.Rows-row), func(col int) string { return cellAt(size.At(row, col)) })
	}
	if labelled {
		line("", board.File)
	}
}

// Walls is an unsolved maze as a wall drawing. It stands a space in, or else a spreadsheet would take its first + for a formula.
func Walls(scene solver.Scene) string {
	var text strings.Builder
	drawRooms(&text, scene, cellsOf(Picture{Scene: scene}))
	return " " + strings.ReplaceAll(strings.TrimSuffix(text.String(), "\n"), "\n", "\n ") + "\n"
}

func drawRooms(out io.Writer, scene solver.Scene, cells []string) {
	size, width := scene.Size, widest(cells)
	blanks, dashes := strings.Repeat(" ", width+2), strings.Repeat("-", width+2)
	isWalled := func(a, b board.Square) bool { return scene.Fenced(a, b) || scene.Blocked(a) != scene.Blocked(b) }
	fmt.Fprintln(out, "+"+strings.Repeat(dashes+"+", size.Cols))
	for row := range size.Rows {
		rooms, floors := []byte{'|'}, []byte{'+'}
		for col := range size.Cols {
			square, side, floor := size.At(row, col), " ", blanks
			if col == size.Cols-1 || isWalled(square, square+1) {
				side = "|"
			}
			if row == size.Rows-1 || isWalled(square, size.At(row+1, col)) {
				floor = dashes
			}
			mark := strings.TrimPrefix(cells[square], ".")
			rooms = append(append(rooms, blanks[:1+width-len(mark)]...), mark...)
			rooms = append(append(rooms, ' '), side...)
			floors = append(append(floors, floor...), '+')
		}
		fmt.Fprintf(out, "%s\n%s\n", rooms, floors)
	}
}

// Heat is a figure for each square.
type Heat func(board.Square) *big.Int

func (h Heat) most(size board.Size) *big.Int {
	most := big.NewInt(1)
	for square := range board.Square(size.Area()) {
		if figure := h(square); figure.Cmp(most) > 0 {
			most = figure
		}
	}
	return most
}

// shareOf is a figure as a part of the greatest.
func shareOf(figure, most *big.Int) float64 {
	if most.IsInt64() {
		return float64(figure.Int64()) / float64(most.Int64())
	}
	share, _ := new(big.Rat).SetFrac(figure, most).Float64()
	return share
}

// HeatText draws a figure for each square, with a shade that grows with it.
func HeatText(w io.Writer, scene solver.Scene, heat Heat) error {
	shades, most := []rune(" ░▒▓█"), heat.most(scene.Size)
	out := bufio.NewWriter(w)
	drawGrid(out, scene.Size, len(words.Grouped(most))+2, func(square board.Square) string {
		if scene.Blocked != nil && scene.Blocked(square) {
			return "#"
		}
		figure := heat(square)
		shade := shades[int(math.Ceil(shareOf(figure, most)*float64(len(shades)-1)))]
		return words.Grouped(figure) + string([]rune{shade, shade})
	}, true)
	return out.Flush()
}
