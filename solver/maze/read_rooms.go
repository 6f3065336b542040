package maze

import (
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

// In a wall drawing a square is a room, and lines of posts alternate with lines of rooms:
//
//	+---+---+
//	  S     |
//	+---+   +

var postLinePattern = regexp.MustCompile(`^[\s"]*[+o](?:[- SsAaEeGgBb]+[+o])+[\s",;]*$`)

func isPostLine(line text.Line) bool {
	return strings.Contains(line.Text, "-") && postLinePattern.MatchString(line.Text)
}

type roomReader struct {
	*drawing
	lines         []text.Line
	indent, pitch int
}

// trimDrawing drops what is blank or a fence after a drawing, and what a spreadsheet has put round its lines.
func trimDrawing(lines []text.Line) []text.Line {
	for last := len(lines) - 1; text.IsEmpty(lines[last].Text) || fencePattern.MatchString(lines[last].Text); last-- {
		lines = lines[:last]
	}
	lines = slices.Clone(text.WithoutDoubleSpacing(lines))
	for i := range lines {
		lines[i].Text = strings.TrimRight(strings.ReplaceAll(lines[i].Text, `"`, ""), " \t,;")
	}
	return lines
}

func readRooms(above, lines []text.Line) (*drawing, error) {
	r := roomReader{drawing: &drawing{walls: "a wall drawing of rooms"}, lines: lines}
	for _, line := range above {
		if strings.ContainsAny(line.Text, "+|") && !strings.ContainsFunc(line.Text, isForeignLetter) {
			return nil, line.Errorf("this is no whole top line of a wall drawing, such as +---+---+")
		}
		if mark := strings.TrimSpace(line.Text); len(mark) == 1 && strings.ContainsAny(mark, startGlyphs+goalGlyphs) {
			return nil, errOutside(line, mark)
		}
		if !text.IsEmpty(line.Text) {
			r.remarks = append(r.remarks, skippedTitle(line))
		}
	}
	if last := lines[len(lines)-1]; len(lines) < 3 || len(lines)%2 == 0 {
		return nil, last.Errorf("a wall drawing ends with its bottom wall, such as +---+---+, not %s", last.Excerpt())
	}
	var posts []text.Line
	for pair := range slices.Chunk(lines, 2) {
		posts = append(posts, pair[0])
	}
	var width int
	if r.indent, r.pitch, width = measure(posts, "+o|"); r.pitch < 2 {
		return nil, lines[0].Errorf("the posts of this wall drawing are not evenly spaced")
	}
	size := board.Size{Rows: len(lines) / 2, Cols: (width - r.indent) / r.pitch}
	if err := checkSize(size); err != nil {
		return nil, err
	}
	r.layout = newLayout(size, func(board.Square) bool { return true })
	for i := range lines {
		if err := r.readLine(i); err != nil {
			return nil, err
		}
	}
	slices.Sort(r.openings)
	r.openings = slices.Compact(r.openings)
	return r.drawing, nil
}

func errOutside(line text.Line, drawn string) error {
	return line.Errorf("%.20q lies outside the wall drawing; put marks inside a room, or remove them and pass --start and --goal", drawn)
}

// measure finds the first post, the step at which all the others stand, and the end of the last.
func measure(lines []text.Line, posts string) (indent, pitch, width int) {
	first := -1
	for _, line := range lines {
		for at := range len(line.Text) {
			if strings.IndexByte(posts, line.Text[at]) < 0 {
				continue
			} else if first < 0 {
				first, indent = at, at
			}
			indent, pitch, width = min(indent, at), gcd(pitch, max(at-first, first-at)), max(width, at+1)
		}
	}
	return indent, pitch, width
}

func (r *roomReader) readLine(index int) error {
	line, width := r.lines[index], r.indent+r.size.Cols*r.pitch+1
	padded := line.Text + strings.Repeat(" ", max(width-len(line.Text), 0))
	if outside := strings.TrimSpace(padded[:r.indent] + padded[width:]); outside != "" {
		return errOutside(line, outside)
	}
	row := min(index/2, r.size.Rows-1)
	for col := 0; col <= r.size.Cols; col++ {
		at := r.indent + col*r.pitch
		room, post, between := r.size.At(row, min(col, r.size.Cols-1)), padded[at:at+1], padded[at+1:min(at+r.pitch, width)]
		var err error
		switch {
		case index%2 == 1:
			if err = r.readWall(line, post, "|", room, left, col == 0 || col == r.size.Cols); err == nil {
				err = r.readMarks(line, between, room)
			}
		case !strings.ContainsAny(post, "+o-| "):
			err = line.Errorf("%q stands where the wall drawing has a post", post)
		case col < r.size.Cols:
			err = r.readWall(line, between, "-", room, up, index == 0 || index == len(r.lines)-1)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readWall reads the wall on one side of a room. A mark in an outer wall belongs to the room.
func (r *roomReader) readWall(line text.Line, drawn, stroke string, room board.Square, side int, outer bool) error {
	switch {
	case strings.Trim(drawn, stroke) == "":
		if !outer {
			r.fence(room, side)
		}
	case outer && !strings.Contains(drawn, stroke):
		r.openings = append(r.openings, room)
		return r.readMarks(line, drawn, room)
	case strings.TrimSpace(drawn) != "":
		return line.Errorf("%q beside room %s is neither a wall nor a gap", drawn, r.size.Pair(room))
	}
	return nil
}

func (r *roomReader) readMarks(line text.Line, drawn string, room board.Square) error {
	for _, glyph := range drawn {
		if glyph != ' ' && glyph != '.' && (glyph <= '9' || !r.addMark(mark{room, glyph, line})) {
			return line.Errorf("%q in room %s is no mark; use S and G, or remove it and pass --start and --goal", glyph, r.size.Pair(room))
		}
	}
	return nil
}
