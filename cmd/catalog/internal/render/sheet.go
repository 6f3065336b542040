package render

import (
	"fmt"
	"math"
	"strconv"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

const (
	// MaxBoards is the most boards on one sheet.
	MaxBoards = 120
	maxSide   = 16_000
	maxPixels = 120_000_000

	margin      = 22.0
	titleSize   = 19.0
	captionSize = 12.5
	lineHeight  = 17.0
)

// Sheet is boards of one size in rows, under a title.
type Sheet struct {
	Title    string
	Pictures []Picture
	// Bare is one board that fills the image, for a page that has its own captions.
	Bare bool
}

type sheetLayout struct {
	cell          float64
	columns       int
	slot, top     point
	boardWidth    float64
	width, height float64
	labelled      bool
}

func (s Sheet) layout() (l sheetLayout, err error) {
	first := s.Pictures[0]
	size := first.Scene.Size
	longest, target, smallest := float64(max(size.Rows, size.Cols)), 240.0, 12.0
	if len(s.Pictures) == 1 && !s.Bare {
		target = 560
	}
	if first.Numbers || first.Heat != nil && longest <= 40 {
		smallest = 30
	} else if longest > 200 {
		// Walls and queens can be seen at two pixels a square; knight's moves need five.
		if smallest = 2; first.Scene.Checkered && len(first.Scene.Line) > 0 {
			smallest = 5
		}
		smallest = max(smallest, math.Floor(2400/longest))
	}
	l.cell = min(max(math.Floor(target/math.Sqrt(longest*math.Sqrt(float64(size.Area())))), smallest), 72)
	l.boardWidth = l.cell * float64(size.Cols)
	l.slot = point{l.boardWidth + 2*margin, l.cell*float64(size.Rows) + 2*margin}
	l.columns, l.top = 1, point{0, 0}
	l.labelled = len(s.Pictures) == 1 && !s.Bare && l.cell >= 20 && (first.Scene.Checkered || first.Heat != nil)
	if s.Bare {
		l.slot = point{l.slot.x - margin, l.slot.y - margin}
	} else {
		l.slot.x = max(l.slot.x, 220)
		l.slot.y += lineHeight * float64(len(first.Caption))
		l.columns = min(len(s.Pictures), max(int(math.Ceil(math.Sqrt(float64(len(s.Pictures))*l.slot.y/l.slot.x))), 1))
		// A full last row looks better than a nearly square sheet.
		if len(s.Pictures)%l.columns != 0 && len(s.Pictures)%(l.columns+1) == 0 {
			l.columns++
		}
		l.top = point{margin / 2, margin + titleSize}
	}
	rows := (len(s.Pictures) + l.columns - 1) / l.columns
	l.width, l.height = 2*l.top.x+float64(l.columns)*l.slot.x, l.top.y+float64(rows)*l.slot.y
	if l.labelled {
		l.height += lineHeight
	}
	if max(l.width, l.height) > maxSide || l.width*l.height > maxPixels {
		return l, solver.Refusal(fmt.Sprintf("the picture would be %.0f by %.0f pixels, past the limit of 16,000 a side and 120 million in all; draw a smaller board, drop --numbers, or lower --limit", l.width, l.height))
	}
	return l, nil
}

func (s Sheet) draw(c canvas, l sheetLayout) {
	if !s.Bare {
		c.rect(0, 0, l.width, l.height, paper)
		c.text(point{l.width / 2, margin + 4}, min(titleSize, 1.8*l.width/float64(len(s.Title)+2)), ink, s.Title)
	}
	for i, picture := range s.Pictures {
		corner := point{l.top.x + float64(i%l.columns)*l.slot.x, l.top.y + float64(i/l.columns)*l.slot.y}
		p := painter{c, picture, point{corner.x + math.Round((l.slot.x-l.boardWidth)/2), corner.y + margin}, l.cell}
		if s.Bare {
			p.origin.y -= margin / 2
		}
		p.paint()
		below := p.at(float64(picture.Scene.Size.Rows), 0).y + 3
		if l.labelled {
			p.coordinates()
			below += lineHeight
		}
		for line, caption := range picture.Caption {
			fill := faintInk
			if line == 0 {
				fill = ink
			}
			c.text(point{corner.x + l.slot.x/2, below + lineHeight*float64(line+1)}, captionSize, fill, shortened(caption, int(l.slot.x/(0.58*captionSize))))
		}
	}
}

func (p painter) coordinates() {
	size := p.Scene.Size
	for row := range size.Rows {
		left := p.at(float64(row)+0.5, 0)
		p.text(point{left.x - 14, left.y}, captionSize, faintInk, strconv.Itoa(size.Rows-row))
	}
	for col := range size.Cols {
		foot := p.at(float64(size.Rows), float64(col)+0.5)
		p.text(point{foot.x, foot.y + 14}, captionSize, faintInk, board.File(col))
	}
}

func shortened(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// Fits refuses a sheet that is too large to draw.
func (s Sheet) Fits() error {
	_, err := s.layout()
	return err
}
