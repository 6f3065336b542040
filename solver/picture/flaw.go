package picture

import (
	"errors"
	"image/color"
	"math"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// Flawed is the picture of a wrong answer as it was given, with the squares that its fault is about.
func Flawed(p solver.Problem, given solver.Solution, fault error, numbers bool) Picture {
	flaw, _ := errors.AsType[solver.Flaw](fault)
	picture := Picture{Numbers: numbers, Flawed: flaw.Squares, fromZero: flaw.FromZero, numbered: flaw.Numbered}
	if flaw.Numbered != nil {
		given = nil
		for _, square := range flaw.Numbered {
			given = append(given, square.Square)
		}
	}
	picture.Scene = p.Scene(given)
	// Only a loop that is whole has its last move drawn, and only a line with squares has ends.
	picture.Scene.Closed = picture.Scene.Closed && len(given) == solver.ShapeOf(p).Squares()
	return picture
}

// frame outlines a square.
func (p painter) frame(square board.Square, width float64, stroke color.RGBA) {
	c, reach := p.centre(square), max(p.cell*0.44, 5)
	p.line([]point{{c.x - reach, c.y - reach}, {c.x + reach, c.y - reach}, {c.x + reach, c.y + reach},
		{c.x - reach, c.y + reach}, {c.x - reach, c.y - reach}}, width, stroke, "frame")
}

// flaw frames the squares, joins two by dashes, and crosses the place between them. Each
// stroke is dark on a wider white one, so that it shows on any ground and in black and white.
func (p painter) flaw() {
	if len(p.Flawed) == 0 {
		return
	}
	from, to := p.centre(p.Flawed[0]), p.centre(p.Flawed[len(p.Flawed)-1])
	along := func(share float64) point { return point{from.x + share*(to.x-from.x), from.y + share*(to.y-from.y)} }
	// The dashes stop short of what stands on the squares.
	length, width := math.Hypot(to.x-from.x, to.y-from.y), max(p.cell*0.06, 1.5)
	middle, reach := along(0.5), max(p.cell*0.17, 4)
	if length == 0 && (slices.Contains(p.Scene.Line, p.Flawed[0]) || slices.Contains(p.Scene.Queens, p.Flawed[0])) {
		middle = point{middle.x + p.cell*0.44, middle.y - p.cell*0.44}
	}
	for _, layer := range []struct {
		width  float64
		stroke color.RGBA
	}{{2.2 * width, paper}, {width, flawColour}} {
		for at := p.cell * 0.6; at+2*width < length-p.cell*0.55; at += 5 * width {
			if math.Abs(at+width-length/2) > 2*reach {
				p.line([]point{along(at / length), along((at + 2*width) / length)}, layer.width, layer.stroke, "flaw")
			}
		}
		for _, square := range p.Flawed {
			p.frame(square, layer.width, layer.stroke)
		}
	}
	p.disc(middle, 1.75*reach, paper)
	for _, slope := range []float64{1, -1} {
		p.line([]point{{middle.x - reach, middle.y - slope*reach}, {middle.x + reach, middle.y + slope*reach}},
			1.4*width, flawColour, "flaw")
	}
}
