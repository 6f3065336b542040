// Package picture draws boards and their solutions as text, SVG, PNG or PDF. A [Picture] is one board, made from a
// puzzle's [solver.Scene]. A [Sheet] lays several out under a title, and a [Book] on pages. A [Search] is a tree or an animation.
package picture

import (
	"image/color"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/words"
)

// Picture is one board to draw.
type Picture struct {
	Scene    solver.Scene
	Symmetry board.Symmetry
	Numbers  bool
	// Heat, if not nil, is a figure for each square.
	Heat    Heat
	Caption []string
	// Flawed is the square, or the two, that a wrong answer's fault is about.
	Flawed []board.Square

	// These number a tour as its wrong answer did.
	fromZero bool
	numbered []solver.NumberedSquare
	// A worksheet's boards are pale, to be written on.
	pale    bool
	written []writing
	framed  []board.Square
	// spent is the dead ends that a search has left.
	spent []board.Square
}

// Of is the picture of a valid solution, with its own axes: a member may have
// its mirror where its class's canonical member has none.
func Of(p solver.Problem, s solver.Solution, numbers bool) Picture {
	return Picture{Scene: p.Scene(s), Symmetry: solver.NewClassifier(p).Symmetry(s), Numbers: numbers}
}

type point struct{ x, y float64 }

// A canvas has the few primitives that pictures are drawn with, in pixels.
type canvas interface {
	rect(x, y, width, height float64, fill color.RGBA)
	polygon(corners []point, fill color.RGBA)
	disc(centre point, radius float64, fill color.RGBA)
	// line has round ends and joins. A role names it for a style sheet or a script.
	line(through []point, width float64, stroke color.RGBA, role string)
	// text is centred on a point.
	text(centre point, size float64, fill color.RGBA, text string)
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

// The colours differ in lightness too, so pictures survive a grey printer.
var (
	paper       = rgb(0xffffff)
	ink         = rgb(0x1f2a37)
	faintInk    = rgb(0x5b6675)
	lightSquare = rgb(0xf6f1e7)
	darkSquare  = rgb(0xddd0b6)
	ruleColour  = rgb(0xe6ddca)
	wallColour  = rgb(0x37445a)
	lineColour  = rgb(0x1d5fa8)
	startColour = rgb(0x15803d)
	flawColour  = rgb(0x991b1b)
	paleSquare  = rgb(0xeae6dd)
	spentColour = rgb(0xe3b7ae)
	paleRule    = rgb(0x9aa1ab)
	axisColour  = rgb(0xc2410c)
)

// blend goes a share of the way from one colour to another.
func blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
}

// A painter draws one picture, whose top left corner and squares have a place and size on the canvas.
type painter struct {
	canvas
	Picture
	origin point
	cell   float64
}

// at is a position given in squares from the top left corner.
func (p painter) at(down, right float64) point {
	return point{p.origin.x + right*p.cell, p.origin.y + down*p.cell}
}

func (p painter) centre(square board.Square) point {
	row, col := p.Scene.Size.RowCol(square)
	return p.at(float64(row)+0.5, float64(col)+0.5)
}

func (p painter) fillSquares(row, col, run int, fill color.RGBA) {
	corner := p.at(float64(row), float64(col))
	p.rect(corner.x, corner.y, float64(run)*p.cell, p.cell, fill)
}

func (p painter) paint() {
	p.ground()
	p.axes()
	// A central queen or number would be hidden by the mark of rotation, so there the mark goes behind it.
	size := p.Scene.Size
	behind := size.Area()%2 == 1 &&
		(len(p.Scene.Queens) > 0 || p.Numbers && slices.Contains(p.Scene.Line, size.At(size.Rows/2, size.Cols/2)))
	if behind {
		p.pivot(p.cell * 0.56)
	}
	for _, square := range p.Scene.Queens {
		p.piece(p.centre(square))
	}
	if p.Heat == nil {
		p.path()
		p.ends()
	}
	if p.Numbers {
		p.numbers()
	}
	if !behind {
		p.pivot(min(max(p.cell*0.22, 7), 12))
	}
	p.writings()
	p.flaw()
}

func (p painter) ground() {
	scene, size := p.Scene, p.Scene.Size
	if p.pale && scene.Fenced != nil {
		p.rooms()
		return
	}
	width, height, frame := float64(size.Cols)*p.cell, float64(size.Rows)*p.cell, 2.0
	p.rect(p.origin.x-frame, p.origin.y-frame, width+2*frame, height+2*frame, wallColour)
	light, dark := lightSquare, darkSquare
	if p.pale {
		light, dark = paper, paleSquare
	}
	if p.pale && scene.Regions == nil {
		defer p.rules(paleRule)
	}
	p.rect(p.origin.x, p.origin.y, width, height, light)
	for _, square := range p.spent {
		row, col := size.RowCol(square)
		p.fillSquares(row, col, 1, spentColour)
	}
	switch {
	case p.Heat != nil:
		p.heat()
	case scene.Regions != nil:
		defer p.regions()
	case !scene.Checkered && p.cell >= 16:
		p.rules(ruleColour)
	}
	for row := range size.Rows {
		for col := 0; col < size.Cols; col++ {
			run := 0
			for scene.Blocked != nil && col+run < size.Cols && scene.Blocked(size.At(row, col+run)) {
				run++
			}
			if run > 0 {
				p.fillSquares(row, col, run, wallColour)
				col += run
			} else if scene.Checkered && p.Heat == nil && p.cell >= 8 && (size.Rows-row+col)%2 == 1 {
				p.fillSquares(row, col, 1, dark)
			}
		}
	}
	p.fences(scene, max(p.cell/9, 1), wallColour)
}

func (p painter) fences(scene solver.Scene, width float64, stroke color.RGBA) {
	size := scene.Size
	for _, pair := range fences(scene) {
		row, col := size.RowCol(pair[1])
		from, to := p.at(float64(row), float64(col)), p.at(float64(row), float64(col+1))
		if above, _ := size.RowCol(pair[0]); above == row {
			to = p.at(float64(row+1), float64(col))
		}
		p.line([]point{from, to}, width, stroke, "")
	}
}

// rules draws the lines between the squares.
func (p painter) rules(fill color.RGBA) {
	size := p.Scene.Size
	for row := 1; row < size.Rows; row++ {
		p.rect(p.origin.x, p.at(float64(row), 0).y-0.5, float64(size.Cols)*p.cell, 1, fill)
	}
	for col := 1; col < size.Cols; col++ {
		p.rect(p.at(0, float64(col)).x-0.5, p.origin.y, 1, float64(size.Rows)*p.cell, fill)
	}
}

func (p painter) heat() {
	most := p.Heat.most(p.Scene.Size)
	// A long figure goes on two lines.
	const longest = 11
	lines := func(figure *big.Int) []string {
		text := words.Grouped(figure)
		if len(text) <= longest {
			return []string{text}
		}
		middle := 1 + strings.LastIndex(text[:(len(text)+3)/2], ",")
		return []string{text[:middle], text[middle:]}
	}
	size := min(p.cell*0.34, p.cell*1.55/float64(max(widest(lines(most)), min(len(words.Grouped(most)), longest))))
	for square := range board.Square(p.Scene.Size.Area()) {
		if p.Scene.Blocked != nil && p.Scene.Blocked(square) {
			continue
		}
		value := p.Heat(square)
		share := shareOf(value, most)
		row, col := p.Scene.Size.RowCol(square)
		p.fillSquares(row, col, 1, blend(rgb(0xf7f9fc), rgb(0x12488c), share))
		if size < smallestLegible {
			continue
		}
		fill, text, centre := ink, lines(value), p.centre(square)
		if share > 0.55 {
			fill = paper
		}
		for i, line := range text {
			p.text(point{centre.x, centre.y + 1.2*size*(float64(i)-float64(len(text)-1)/2)}, size, fill, line)
		}
	}
}

const smallestLegible = 6

func (p painter) path() {
	if len(p.Scene.Line) < 2 {
		return
	}
	through := make([]point, 0, len(p.Scene.Line)+1)
	for _, square := range p.Scene.Line {
		through = append(through, p.centre(square))
	}
	if !p.Scene.Checkered {
		width, stroke := p.cell*0.24, lineColour
		if p.cell < 8 {
			width, stroke = max(p.cell*0.6, 3), axisColour // among fine walls, only a bold route shows
		}
		p.line(through, width, stroke, "path")
		return
	}
	if p.Scene.Closed {
		through = append(through, through[0])
	}
	p.line(through, max(p.cell*0.06, 0.7), lineColour, "path")
	for i := 0; i < len(p.Scene.Line) && p.cell >= 16; i++ {
		p.disc(through[i], p.cell*0.085, lineColour)
	}
}

// ends marks a start with a disc and a goal with a square: shapes, not only colours.
func (p painter) ends() {
	radius := max(p.cell*0.24, min(4, p.cell))
	if p.Numbers {
		radius = max(p.cell*0.36, 4)
	}
	for _, square := range p.Scene.Goals {
		centre, half := p.centre(square), radius*0.92
		p.rect(centre.x-half, centre.y-half, 2*half, 2*half, ink)
	}
	for _, square := range p.Scene.Starts {
		p.disc(p.centre(square), radius, startColour)
	}
}

func (p painter) numbers() {
	size := p.cell * min(0.31, 0.82/float64(len(strconv.Itoa(len(p.Scene.Line)))))
	for i, square := range p.Scene.Line {
		p.disc(p.centre(square), p.cell*0.27, paper)
		p.text(p.centre(square), size, ink, p.numberAt(i))
	}
}

// axes draws each mirror as a dashed line that stands out past the board.
func (p painter) axes() {
	rows, cols := float64(p.Scene.Size.Rows), float64(p.Scene.Size.Cols)
	for _, axis := range []struct {
		mirror   board.Motion
		from, to point
	}{
		{board.MirrorLR, p.at(0, cols/2), p.at(rows, cols/2)},
		{board.MirrorUD, p.at(rows/2, 0), p.at(rows/2, cols)},
		{board.Transpose, p.at(0, 0), p.at(rows, cols)},
		{board.Transpose.Then(board.HalfTurn), p.at(0, cols), p.at(rows, 0)},
	} {
		if !p.Symmetry.Has(axis.mirror) {
			continue
		}
		const overhang, dash = 9, 7
		length := math.Hypot(axis.to.x-axis.from.x, axis.to.y-axis.from.y)
		along := func(distance float64) point {
			return point{axis.from.x + (axis.to.x-axis.from.x)*distance/length, axis.from.y + (axis.to.y-axis.from.y)*distance/length}
		}
		pitch := (length + 2*overhang - dash) / math.Round((length+2*overhang)/(2*dash))
		for from := -float64(overhang); from < length+overhang-dash/2; from += pitch {
			p.line([]point{along(from), along(from + dash)}, 2, axisColour, "axis")
		}
	}
}

// pivot marks a centre of rotation as crystallographers do: a lens for a half
// turn, and a square for a quarter turn.
func (p painter) pivot(reach float64) {
	if !p.Symmetry.Has(board.HalfTurn) {
		return
	}
	centre := p.at(float64(p.Scene.Size.Rows)/2, float64(p.Scene.Size.Cols)/2)
	for _, layer := range []struct {
		reach float64
		fill  color.RGBA
	}{{reach + 2.5, paper}, {reach, axisColour}} {
		const corners = 24
		outline := make([]point, corners)
		for i := range outline {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / corners)
			x, y := 0.55*cos*math.Abs(cos), sin
			if p.Symmetry.Has(board.QuarterTurn) {
				x, y = cos*math.Abs(cos), sin*math.Abs(sin)
			}
			outline[i] = point{centre.x + layer.reach*x, centre.y + layer.reach*y}
		}
		p.polygon(outline, layer.fill)
	}
}

// TitleOf is a problem's name without any folders, or its label where that name is long or cannot be drawn.
func TitleOf(p solver.Problem) string {
	const longest = 40
	name := solver.BoardName(p)
	name = name[strings.LastIndexAny(name, `/\`)+1:]
	if name == "" || !board.IsHashed(p.Board()) || len(name) > longest || CheckTitle(name, true) != nil {
		return solver.Label(p)
	}
	return p.Puzzle().Names()[0] + " " + name
}
