package maze

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

// A drawing is what a file says, before flags and defaults settle the start and goals.
type drawing struct {
	layout
	starts, goals []mark
	// openings is the squares that are open to the outside.
	openings []board.Square
	// namedEnds are titles such as "Start: (3, 3)".
	namedEnds []text.Line
	// walls and remarks say how the file was read.
	walls   string
	remarks []string
}

type mark struct {
	square board.Square
	glyph  rune
	line   text.Line
}

// addMark records a glyph, and reports whether it marks a start or a goal.
func (d *drawing) addMark(m mark) bool {
	switch {
	case strings.ContainsRune(startGlyphs, m.glyph):
		d.starts = append(d.starts, m)
	case strings.ContainsRune(goalGlyphs, m.glyph):
		d.goals = append(d.goals, m)
	default:
		return false
	}
	return true
}

const (
	startGlyphs = "SsAa2"
	goalGlyphs  = "EeGgBb3"
)

func (puzzle) Read(r io.Reader, marks solver.Marks) (solver.Problem, string, error) {
	data, err := text.ReadAll(r)
	if err != nil {
		return nil, "", err
	}
	d, err := readDrawing(data, marks)
	if err != nil {
		return nil, "", nameFormat(data, err)
	}
	start, goals, err := d.ends(marks)
	if err != nil {
		return nil, "", err
	}
	p, err := d.marked(marks, start, goals)
	if err != nil {
		return nil, "", fmt.Errorf("%w (read as %s, %s)", err, d.size, d.walls)
	}
	return p, d.reading(p.(*maze)), nil
}

// readDrawing takes the first format that the file fits.
func readDrawing(data []byte, marks solver.Marks) (*drawing, error) {
	if _, _, err := image.DecodeConfig(bytes.NewReader(data)); !errors.Is(err, image.ErrFormat) {
		return readImage(data, marks)
	}
	lines, err := text.Lines(data)
	if err != nil {
		return nil, err
	}
	if top := slices.IndexFunc(lines, isMapHeader); top >= 0 {
		return readMap(lines[top:], marks)
	}
	lines = withTruthsAsDigits(lines)
	end := captionStart(lines, marks.Wall)
	d, err := readText(lines[:end], marks)
	if err != nil {
		return nil, err
	}
	for _, line := range lines[end:] {
		if !text.IsEmpty(line.Text) {
			d.remarks = append(d.remarks, skippedTitle(line))
		}
	}
	d.namedEnds = slices.DeleteFunc(lines, func(line text.Line) bool { return !namesAnEnd(line) })
	return d, nil
}

// --wall says that squares are walls, and not the lines between them, so it turns
// a wall drawing into a grid, where its characters make one.
func readText(lines []text.Line, marks solver.Marks) (*drawing, error) {
	if top := slices.IndexFunc(lines, isPostLine); top >= 0 && marks.Wall == "" {
		return readRooms(lines[:top], trimDrawing(lines[top:]))
	}
	if top := slices.IndexFunc(lines, isOtherPostLine); top >= 0 && marks.Wall == "" {
		// The last line tells a drawing from a banner above one.
		if body := trimDrawing(lines[top:]); isOtherPostLine(body[len(body)-1]) {
			return readRooms(lines[:top], redrawPosts(body))
		}
	}
	if top := slices.IndexFunc(lines, isBoxTop); top >= 0 {
		if body := trimDrawing(lines[top:]); marks.Wall == "" || !hasRoomLines(body) {
			return readRooms(lines[:top], redrawBoxes(body))
		}
	}
	if top := underscoreTop(lines); top >= 0 && (marks.Wall == "" || strings.Contains(marks.Wall, "_")) {
		body, err := redrawUnderscores(trimDrawing(lines[top:]))
		if err != nil {
			return nil, err
		}
		return readRooms(lines[:top], body)
	}
	g, err := readGrid(lines, marks.Wall)
	if err != nil {
		return nil, err
	}
	return g.drawing(marks)
}

// ends picks the start and goals that no flag gives.
func (d *drawing) ends(marks solver.Marks) (start board.Square, goals []board.Square, err error) {
	pair := d.size.Pair
	needStart, needGoal := marks.Start == "", len(marks.Goals) == 0
	switch {
	case needStart && len(d.starts) > 1:
		first, second := d.starts[0], d.starts[1]
		return 0, nil, second.line.Errorf("a second start %q at %s (the first is at %s); remove one, or pass --start", second.glyph, pair(second.square), pair(first.square))
	case needStart && len(d.starts) == 0 && len(d.goals) > 0:
		only := d.goals[0]
		return 0, nil, only.line.Errorf("the goal %q at %s has no start; mark one with S, or pass --start", only.glyph, pair(only.square))
	case needGoal && len(d.goals) == 0 && len(d.starts) > 0:
		only := d.starts[0]
		return 0, nil, only.line.Errorf("the start %q at %s has no goal; mark one with E, or pass --goal", only.glyph, pair(only.square))
	case len(d.starts)+len(d.goals) > 0:
		for _, m := range d.goals {
			goals = append(goals, m.square)
		}
		if len(d.starts) > 0 {
			start = d.starts[0].square
		}
		return start, goals, nil
	}

	ends, source := d.openings, "the border's two openings"
	if len(ends) != 2 {
		first, last := slices.IndexFunc(d.cells, func(c cell) bool { return c != 0 }), len(d.cells)-1
		if first < 0 {
			return 0, nil, errors.New("every square is a wall (" + d.walls + "); pass --wall to say which character is one")
		}
		for d.cells[last] == 0 {
			last--
		}
		ends, source = []board.Square{board.Square(first), board.Square(last)}, "the first and last open squares"
	}
	// People go down and to the right, so of openings on the two sides the left is the start.
	if d.isOnSide(ends[0], d.size.Cols-1) && d.isOnSide(ends[1], 0) && len(d.openings) == 2 {
		ends = []board.Square{ends[1], ends[0]}
	}
	// A flag that names one of the two leaves the other.
	if namesSquare(d.size, ends[1], marks.Start) || !needGoal && namesSquare(d.size, ends[0], marks.Goals[0]) {
		ends = []board.Square{ends[1], ends[0]}
	}
	if needStart || needGoal {
		d.remarks = append(d.remarks, "no marks, so took "+source)
		err = d.checkNamedEnds(append([]string{pair(ends[0]), pair(ends[1]), marks.Start}, marks.Goals...))
	}
	return ends[0], ends[1:], err
}

// isOnSide reports whether a square is in a column, and is no corner.
func (d *drawing) isOnSide(square board.Square, side int) bool {
	row, col := d.size.RowCol(square)
	return col == side && row > 0 && row < d.size.Rows-1
}

func (d *drawing) reading(m *maze) string {
	const shown = 8
	goals := "goal"
	if len(m.goals) > 1 {
		goals = "goals"
	}
	for _, square := range m.goals[:min(len(m.goals), shown)] {
		goals += " " + m.size.Pair(square)
	}
	if len(m.goals) > shown {
		goals += fmt.Sprintf(" and %d more", len(m.goals)-shown)
	}
	summary := fmt.Sprintf("%s, %s, start %s, %s", m.size, d.walls, m.size.Pair(m.start), goals)
	return strings.Join(append([]string{summary}, d.remarks...), "; ")
}

// border lists the squares of the outer rows and columns, in reading order.
func border(size board.Size) (squares []board.Square) {
	for row := range size.Rows {
		stride := 1
		if row > 0 && row < size.Rows-1 {
			stride = max(size.Cols-1, 1)
		}
		for col := 0; col < size.Cols; col += stride {
			squares = append(squares, size.At(row, col))
		}
	}
	return squares
}

// newDrawing is a drawing in which whole squares are walls.
func newDrawing(size board.Size, walls string, isOpen func(board.Square) bool) *drawing {
	d := &drawing{layout: newLayout(size, isOpen), walls: walls}
	d.openings = slices.DeleteFunc(border(size), func(square board.Square) bool { return d.cells[square] == 0 })
	return d
}
