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

// readRooms reads the drawing whose top is lines[top].
func readRooms(lines []text.Line, top int) (*drawing, error) {
	r := roomReader{drawing: &drawing{walls: "a wall drawing of rooms"}}
	for _, line := range lines[:top] {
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
	// A line of rooms may be blank, so a line ends the drawing only if no posts follow it.
	r.lines = slices.Clone(lines[top:])
	for last := len(r.lines) - 1; text.IsEmpty(r.lines[last].Text) || fencePattern.MatchString(r.lines[last].Text); last-- {
		r.lines = r.lines[:len(r.lines)-1]
	}
	r.lines = text.WithoutDoubleSpacing(r.lines)
	for i := range r.lines {
		r.lines[i].Text = strings.TrimRight(strings.ReplaceAll(r.lines[i].Text, `"`, ""), " \t,;")
	}
	if last := r.lines[len(r.lines)-1]; len(r.lines) < 3 || len(r.lines)%2 == 0 {
		return nil, last.Errorf("a wall drawing ends with a line of posts, such as +---+---+, not %s", last.Excerpt())
	}
	r.measure()
	size := board.Size{Rows: len(r.lines) / 2, Cols: (len(r.lines[0].Text) - 1 - r.indent) / r.pitch}
	if size.Cols < 1 || r.pitch < 2 {
		return nil, r.lines[0].Errorf("the posts of this wall drawing are not evenly spaced")
	}
	if err := checkSize(size); err != nil {
		return nil, err
	}
	r.layout = newLayout(size, func(board.Square) bool { return true })
	for i := range r.lines {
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

// measure finds the first post, and the least distance between two.
func (r *roomReader) measure() {
	r.indent, r.pitch = strings.IndexAny(r.lines[0].Text, "+o"), len(r.lines[0].Text)
	for i := 0; i < len(r.lines); i += 2 {
		previous := -r.pitch
		for at, glyph := range []byte(r.lines[i].Text) {
			if glyph == '+' || glyph == 'o' {
				r.pitch, previous = min(r.pitch, at-previous), at
			}
		}
	}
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
