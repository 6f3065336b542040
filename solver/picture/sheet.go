package picture

import (
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mitchellh/go-wordwrap"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

const (
	// MaxBoards is the most boards on one sheet.
	MaxBoards = 120

	margin      = 22.0
	titleSize   = 19.0
	ruleSize    = 14.0
	captionSize = 12.5
	lineHeight  = 17.0
	labelRoom   = 20.0
)

// Sheet is boards of one size in rows, under a title.
type Sheet struct {
	Title string
	// Rule stands under the title, and Footnote under the boards.
	Rule, Footnote string
	Pictures       []Picture
	// Bare has only the boards, and a title if there is one: no captions, coordinates or marks of symmetry.
	Bare bool
	// Inline is one board with its coordinates, for a web page that has its own captions. Small makes it one of many.
	Inline, Small bool
	// toWriteOn has large squares, and is higher than wide, as paper is. onAScreen is a frame of an animation.
	toWriteOn, onAScreen bool
	// solved is set for a worksheet of answers.
	solved bool
}

type sheetLayout struct {
	cell          float64
	columns       int
	slot, top     point
	width, height float64
	// inset keeps the title and the footnote from the edge of a page.
	inset    float64
	labelled bool
	// lettering is how many times their usual size the coordinates are.
	lettering float64
}

// cellSize is the pixels of a square: enough for what is drawn on it, and else by the size of the board.
func (s Sheet) cellSize() float64 {
	const amongMany, alone, usual, lettered, handwritten, largest = 240.0, 560.0, 12.0, 30.0, 44.0, 72.0
	size := s.Pictures[0].Scene.Size
	longest, target, smallest := float64(max(size.Rows, size.Cols)), amongMany, usual
	if len(s.Pictures) == 1 && !s.Small {
		target = alone
	}
	hasMoves := func(p Picture) bool { return p.Scene.Checkered && len(p.Scene.Line) > 0 }
	switch first := s.Pictures[0]; {
	case s.onAScreen:
		const roomForWords = 200
		return min(max(math.Floor(400/longest), 8), 56, math.Floor((maxSide-roomForWords)/longest))
	case s.toWriteOn && !first.Scene.Checkered:
		smallest = min(max(math.Floor(3000/longest), 4), 20)
	case s.toWriteOn:
		smallest = handwritten
	case first.Numbers || first.Heat != nil && longest <= 40:
		smallest = lettered
	case longest > 200:
		// Walls and queens can be seen at two pixels a square; knight's moves need five.
		smallest = 2
		if slices.ContainsFunc(s.Pictures, hasMoves) {
			smallest = 5
		}
		smallest = max(smallest, math.Floor(2400/longest))
	}
	// A long board may be longer than the target, as it is not so high.
	return min(max(math.Floor(target/math.Sqrt(longest*math.Sqrt(float64(size.Area())))), smallest), largest)
}

func (s Sheet) columns(slot point) int {
	const paperShape = math.Sqrt2
	boards := len(s.Pictures)
	if s.toWriteOn {
		return min(boards, max(int(math.Round(math.Sqrt(float64(boards)*slot.y/slot.x/paperShape))), 1))
	}
	columns := min(boards, max(int(math.Ceil(math.Sqrt(float64(boards)*slot.y/slot.x))), 1))
	// A full last row looks better than a nearly square sheet.
	if boards%columns != 0 && boards%(columns+1) == 0 {
		columns++
	}
	return columns
}

// captionOf wraps a wrong answer's reason, which is worth reading whole, and cuts other lines short.
func captionOf(p Picture, width float64) (lines []string) {
	most := int(width / (0.58 * captionSize))
	for _, line := range p.Caption {
		if strings.Contains(line, ": ") {
			lines = append(lines, strings.Split(wordwrap.WrapString(line, uint(most+most/6)), "\n")...)
		} else {
			lines = append(lines, shortened(line, most))
		}
	}
	return lines
}

func (s Sheet) checkPictures(most int) error {
	isBlank := func(p Picture) bool { return p.Scene.Size.Area() == 0 }
	switch {
	case len(s.Pictures) == 0 || slices.ContainsFunc(s.Pictures, isBlank):
		return solver.Refusal("a sheet needs Pictures, each with a Scene; picture.Of makes one")
	case len(s.Pictures) > most:
		return TooMany(most)
	}
	return nil
}

func (s Sheet) isLabelled(cell float64) bool {
	first := s.Pictures[0]
	return s.Inline || !s.Bare && (len(s.Pictures) == 1 || s.toWriteOn) && cell >= labelRoom && (first.Scene.Checkered || first.Heat != nil)
}

func (s Sheet) captionLines(width float64) (lines int) {
	for i := 0; i < len(s.Pictures) && !s.Bare; i++ {
		lines = max(lines, len(captionOf(s.Pictures[i], width)))
	}
	return lines
}

// headRoom is what the title and the rule take.
func (s Sheet) headRoom() (room float64) {
	if !s.Inline && (!s.Bare || s.Title != "") {
		room = margin + titleSize
	}
	if s.Rule != "" && !s.Bare {
		room += margin
	}
	return room
}

// letteringOnAPhone keeps the coordinates legible where a page shrinks the board to a phone's width, or to half of that.
func (s Sheet) letteringOnAPhone(cell float64) float64 {
	shown := 290.0
	if s.Small {
		shown = 135
	}
	return max(cell*float64(s.Pictures[0].Scene.Size.Cols)/shown, 1)
}

func (s Sheet) layout() (l sheetLayout) {
	const narrowest, narrowestRule = 220, 560
	size := s.Pictures[0].Scene.Size
	l.cell = s.cellSize()
	l.slot = point{l.cell*float64(size.Cols) + 2*margin, l.cell*float64(size.Rows) + 2*margin}
	l.columns, l.top, l.labelled = 1, point{0, s.headRoom()}, s.isLabelled(l.cell)
	if l.labelled {
		l.slot.y += lineHeight
	}
	switch l.lettering = 1; {
	case s.Inline:
		l.lettering = s.letteringOnAPhone(l.cell)
		more := (l.lettering - 1) * margin
		l.slot = point{l.slot.x - margin/4 + 1.25*more, l.slot.y - margin + more}
	case s.Bare:
		l.slot = point{l.slot.x - 1.5*margin, l.slot.y - 1.5*margin}
		l.columns = s.columns(l.slot)
	default:
		l.slot.x = max(l.slot.x, narrowest)
		l.slot.y += lineHeight * float64(s.captionLines(l.slot.x))
		l.columns, l.top.x = s.columns(l.slot), margin/2
	}
	if s.Rule != "" && !s.Bare {
		l.top.x = max(margin, (narrowestRule-float64(l.columns)*l.slot.x)/2)
	}
	rows := (len(s.Pictures) + l.columns - 1) / l.columns
	l.width, l.height = 2*l.top.x+float64(l.columns)*l.slot.x, l.top.y+float64(rows)*l.slot.y
	if s.Footnote != "" && !s.Bare {
		l.height += margin
	}
	return l
}

func (s Sheet) drawing() (drawing, error) {
	if err := s.checkPictures(MaxBoards); err != nil {
		return drawing{}, err
	}
	l := s.layout()
	d := drawing{s.Title, l.width, l.height, func(c canvas) { s.draw(c, l) }}
	return d, d.checkSize(1)
}

func (s Sheet) draw(c canvas, l sheetLayout) {
	room := l.width - 2*l.inset
	if !s.Inline {
		c.rect(0, 0, l.width, l.height, paper)
	}
	if !s.Inline && s.Title != "" {
		c.text(point{l.width / 2, l.inset + margin + 4}, fitted(s.Title, titleSize, room), ink, s.Title)
	}
	if s.Rule != "" && !s.Bare {
		c.text(point{l.width / 2, l.inset + 2*margin + 8}, min(ruleSize, 1.15*fitted(s.Rule, ruleSize, room)), ink, s.Rule)
		c.text(point{l.width / 2, l.height - l.inset - margin}, fitted(s.Footnote, captionSize, room), faintInk, s.Footnote)
	}
	for i, picture := range s.Pictures {
		s.drawPicture(c, l, picture, point{l.top.x + float64(i%l.columns)*l.slot.x, l.top.y + float64(i/l.columns)*l.slot.y})
	}
}

// drawPicture fills the slot with a corner.
func (s Sheet) drawPicture(c canvas, l sheetLayout, picture Picture, corner point) {
	size := picture.Scene.Size
	p := painter{c, picture, point{corner.x + math.Round((l.slot.x-l.cell*float64(size.Cols))/2), corner.y + margin}, l.cell}
	switch {
	case s.Inline:
		p.origin = point{corner.x + 1.25*margin*l.lettering, corner.y + margin/2}
	case s.Bare:
		p.origin.y, p.Symmetry, p.Caption = corner.y+math.Round(margin/4), board.None, nil
	}
	p.paint()
	below := p.at(float64(size.Rows), 0).y + 3
	if l.labelled {
		p.coordinates(l.lettering)
		below += lineHeight
	}
	for line, caption := range captionOf(p.Picture, l.slot.x) {
		fill := faintInk
		if line == 0 {
			fill = ink
		}
		c.text(point{corner.x + l.slot.x/2, below + lineHeight*float64(line+1)}, captionSize, fill, caption)
	}
}

// coordinates names every row and column that there is room for.
func (p painter) coordinates(lettering float64) {
	size, every := p.Scene.Size, int(math.Ceil(max(labelRoom, 16*lettering)/p.cell))
	rows, cols := Axes(size, p.Scene.Checkered || p.Heat != nil)
	for row := 0; row < size.Rows; row += every {
		left := p.at(float64(row)+0.5, 0)
		p.text(point{left.x - 14*lettering, left.y}, captionSize*lettering, faintInk, rows[row])
	}
	for col := 0; col < size.Cols; col += every {
		foot := p.at(float64(size.Rows), float64(col)+0.5)
		p.text(point{foot.x, foot.y + 14*lettering}, captionSize*lettering, faintInk, cols[col])
	}
}

// Axes names a board's rows and columns: as in chess, or else by numbers from 0.
func Axes(size board.Size, chess bool) (rows, cols []string) {
	for row := range size.Rows {
		rows = append(rows, strconv.Itoa(row))
		if chess {
			rows[row] = strconv.Itoa(size.Rows - row)
		}
	}
	for col := range size.Cols {
		cols = append(cols, strconv.Itoa(col))
		if chess {
			cols[col] = board.File(col)
		}
	}
	return rows, cols
}

func shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// Fits refuses a sheet that is too large to draw.
func (s Sheet) Fits() error {
	_, err := s.drawing()
	return err
}

// SVG writes the sheet as a vector image.
func (s Sheet) SVG(w io.Writer) error { return write(s.drawing, drawing.svg, w) }

// PNG writes the sheet as pixels.
func (s Sheet) PNG(w io.Writer) error {
	return write(s.drawing, func(d drawing, w io.Writer) error { return d.pngWith(s.mazeChunk(), w) }, w)
}
