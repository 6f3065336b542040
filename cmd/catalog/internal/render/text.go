package render

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// Text draws a scene with characters. Lines over a checkered board are numbered;
// others are drawn as arrows unless numbers is set.
func Text(w io.Writer, scene solver.Scene, numbers bool) error {
	size := scene.Size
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
	mark(scene.Queens, "Q")
	for i := 1; i < len(scene.Line); i++ {
		cells[scene.Line[i-1]] = arrow(size, scene.Line[i-1], scene.Line[i])
	}
	mark(scene.Goals, "E")
	mark(scene.Starts, "S")
	if numbers || scene.Checkered {
		for i, square := range scene.Line {
			cells[square] = strconv.Itoa(i + firstStep(scene))
		}
	}
	out := bufio.NewWriter(w)
	if len(fences(scene)) > 0 {
		drawRooms(out, scene, cells)
	} else {
		drawGrid(out, size, cells, scene.Checkered)
	}
	return out.Flush()
}

// firstStep is the number of a line's first square: a tour numbers its squares, a route its steps.
func firstStep(scene solver.Scene) int {
	if scene.Checkered {
		return 1
	}
	return 0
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
				if pair := [2]board.Square{size.At(row, col), size.At(other[0], other[1])}; size.Contains(other[0], other[1]) && scene.Fenced(pair[0], pair[1]) {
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

func drawGrid(out io.Writer, size board.Size, cells []string, labelled bool) {
	width, margin := widest(cells), len(strconv.Itoa(size.Rows))
	files := make([]string, size.Cols)
	if labelled {
		for col := range files {
			files[col] = board.File(col)
		}
		width = max(width, widest(files))
	}
	line := func(label string, cells []string) {
		var text strings.Builder
		if labelled {
			fmt.Fprintf(&text, "%*s ", margin, label)
		}
		for i, cell := range cells {
			if cell == "#" {
				cell = strings.Repeat(cell, width)
			}
			if i > 0 || labelled {
				text.WriteByte(' ')
			}
			fmt.Fprintf(&text, "%*s", width, cell)
		}
		fmt.Fprintln(out, text.String())
	}
	for row := range size.Rows {
		line(strconv.Itoa(size.Rows-row), cells[row*size.Cols:][:size.Cols])
	}
	if labelled {
		line("", files)
	}
}

func drawRooms(out io.Writer, scene solver.Scene, cells []string) {
	size, width := scene.Size, widest(cells)
	fmt.Fprintln(out, "+"+strings.Repeat(strings.Repeat("-", width+2)+"+", size.Cols))
	for row := range size.Rows {
		rooms, floors := []byte{'|'}, []byte{'+'}
		for col := range size.Cols {
			square, side, floor := size.At(row, col), " ", " "
			if col == size.Cols-1 || scene.Fenced(square, square+1) {
				side = "|"
			}
			if row == size.Rows-1 || scene.Fenced(square, size.At(row+1, col)) {
				floor = "-"
			}
			rooms = fmt.Appendf(rooms, " %*s %s", width, strings.Trim(cells[square], "."), side)
			floors = append(floors, strings.Repeat(floor, width+2)+"+"...)
		}
		fmt.Fprintf(out, "%s\n%s\n", rooms, floors)
	}
}

// HeatText draws a figure for each square, with a shade that grows with it.
func HeatText(w io.Writer, scene solver.Scene, heat []int64) error {
	shades := []rune(" ░▒▓█")
	most, cells := max(slices.Max(heat), 1), make([]string, len(heat))
	for square, value := range heat {
		shade := shades[(value*int64(len(shades)-1)+most-1)/most]
		cells[square] = Grouped(strconv.FormatInt(value, 10)) + string([]rune{shade, shade})
		if scene.Blocked != nil && scene.Blocked(board.Square(square)) {
			cells[square] = "#"
		}
	}
	var drawn strings.Builder
	drawGrid(&drawn, scene.Size, cells, true)
	for line := range strings.Lines(drawn.String()) {
		if _, err := fmt.Fprintln(w, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}
