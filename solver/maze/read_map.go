package maze

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

var mapHeaderPattern = regexp.MustCompile(`^\s*type\s+octile\s*$`)

func isMapHeader(line text.Line) bool {
	return len(line.Text) < 80 && mapHeaderPattern.MatchString(line.Text)
}

// readMap reads the MovingAI format, in which S (swamp) and G (ground) are
// terrain, and out-of-bounds, trees and water are walls.
func readMap(lines []text.Line, marks solver.Marks) (*drawing, error) {
	const terrain = ".GS@OTW"
	walls := cmp.Or(marks.Wall, "@OTW")
	var size board.Size
	var glyphs []byte
	inHeader := true
	for _, line := range lines[1:] {
		fields := strings.Fields(strings.TrimRight(line.Text, ",;"))
		switch {
		case len(fields) == 0:
		case inHeader && len(fields) == 2 && fields[0] == "height":
			size.Rows, _ = strconv.Atoi(fields[1])
		case inHeader && len(fields) == 2 && fields[0] == "width":
			size.Cols, _ = strconv.Atoi(fields[1])
		case inHeader && (fields[0] != "map" || size.Rows < 1 || size.Cols < 1):
			return nil, line.Errorf("a MovingAI map has its height, its width and the word map here, not %s", line.Excerpt())
		case inHeader:
			if err := checkSize(size); err != nil {
				return nil, err
			}
			inHeader = false
		case len(fields) > 1 || len(fields[0]) != size.Cols:
			return nil, line.Errorf("this row is not the %d squares that the map's width says", size.Cols)
		case strings.Trim(fields[0], terrain+walls) != "":
			return nil, line.Errorf("%q is no MovingAI terrain; if it is a wall, name all the walls with --wall", []rune(strings.Trim(fields[0], terrain+walls))[0])
		default:
			glyphs = append(glyphs, fields[0]...)
		}
	}
	if inHeader || len(glyphs) != size.Area() {
		return nil, fmt.Errorf("the map has %d rows, but its height says %d", len(glyphs)/max(size.Cols, 1), size.Rows)
	}
	return newDrawing(size, "MovingAI map, "+walls+" are walls", func(square board.Square) bool {
		return strings.IndexByte(walls, glyphs[square]) < 0
	}), nil
}
