// Package tours finds the tours of a piece on a board: paths over every square, and loops. A piece
// is a set of leaps, and a board may have holes.
//
// A move is a digit, clockwise from the leftmost of those that go furthest up:
//
//	. 0 . 1 .
//	7 . . . 2      0 1 2      . 0 .
//	. . N . .      7 K 3      3 W 1
//	6 . . . 3      6 5 4      . 2 .
//	. 5 . 4 .
package tours

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/base36"
	"example.com/catalog/solver/internal/paths"
	"example.com/catalog/solver/internal/paths/hamilton"
	"example.com/catalog/solver/internal/paths/walk"
)

// All lists the open and the closed tours of each piece that has a word of its own, the knight first. An open
// tour is numbered, so it and its reverse are two. A closed one has no first square or direction.
func All() (all []solver.Puzzle) {
	for _, k := range named {
		all = append(all, puzzle{k, false}, puzzle{k, true})
	}
	return all
}

// Named is the puzzle with a name such as king-tours or closed-leaper0x5+3x4-tours. It is nil if
// the name has no such form, and a solver.Refusal if there can be no such piece.
func Named(name string) (solver.Puzzle, error) {
	rest, closed := strings.CutPrefix(name, "closed-")
	word, isTours := strings.CutSuffix(rest, "-tours")
	k, err := leaperNamed(word)
	if !isTours || k == nil {
		return nil, err
	}
	return puzzle{k, closed}, nil
}

type puzzle struct {
	*leaper
	closed bool
}

func (z puzzle) Names() []string {
	switch {
	case z.leaper == knight && z.closed:
		return []string{"closed-tours"}
	case z.leaper == knight:
		return []string{"tours", "knight", "knights"}
	case z.closed:
		return []string{"closed-" + z.name + "-tours"}
	}
	return []string{z.name + "-tours"}
}

func (z puzzle) Form() solver.Form {
	if z.closed {
		return solver.Loop
	}
	return solver.Tour
}

func (z puzzle) OnBoard(size board.Size) (solver.Problem, error) {
	return z.OnShape(board.Shape{Size: size})
}

func (z puzzle) OnShape(shape board.Shape) (solver.Problem, error) {
	if err := shape.Check(); err != nil {
		return nil, err
	}
	return z.on(shape), nil
}

type problem struct {
	*paths.Planner
	*leaper
	closed bool
	drawn  board.Board
	clues  []solver.Condition
	shape  board.Shape
	size   board.Size
	grid   board.Grid
	graph  *walk.Graph
	// squares is the length of a tour, and first is where a loop is written from.
	squares int
	first   board.Square
	// Of the knight on a rectangle there are theorems, and a construction.
	isKnightsRectangle bool
	width              int // digits of the first square in a key
	motions            []solver.Motion

	label  func() string
	survey func() *survey
	// searches is what package hamilton needs to know.
	searches func() *hamilton.Tours
	// By symmetry: whether a class can have it, and how those that do are listed.
	canHave [board.Symmetries]func() bool
	lists   [board.Symmetries]func() paths.List
}

func (z puzzle) on(shape board.Shape) *problem { return z.onBoard(board.Board{Shape: shape}) }

func (z puzzle) onBoard(b board.Board) *problem {
	shape, motions := b.Shape, b.Motions()
	p := &problem{
		leaper: z.leaper, closed: z.closed, drawn: b, shape: shape, size: shape.Size, graph: walk.OnShape(shape, z.moves),
		grid:    board.NewGrid(shape.Size),
		squares: shape.Squares(), first: shape.First(), isKnightsRectangle: z.leaper == knight && shape.Squares() == shape.Area(),
		width: len(strconv.Itoa(shape.Area() - 1)), label: sync.OnceValue(b.Label),
	}
	for _, reversed := range []bool{false, true} {
		for _, motion := range motions {
			if !reversed || !z.closed && p.squares > 1 {
				p.motions = append(p.motions, solver.Motion{Board: motion, Reversed: reversed})
			}
		}
	}
	p.survey, p.searches = sync.OnceValue(p.takeSurvey), sync.OnceValue(p.describeToSearches)
	p.Planner = p.newPlanner()
	for symmetry := range board.Symmetries {
		p.canHave[symmetry] = sync.OnceValue(func() bool { return p.allows(symmetry) })
		p.lists[symmetry] = sync.OnceValue(func() paths.List { return p.chooseList(symmetry) })
	}
	return p
}

// opposite is the same board with loops for tours, or tours for loops.
func (p *problem) opposite() *problem { return puzzle{p.leaper, !p.closed}.on(p.shape) }

func (p *problem) Puzzle() solver.Puzzle    { return puzzle{p.leaper, p.closed} }
func (p *problem) Size() board.Size         { return p.size }
func (p *problem) Shape() board.Shape       { return p.shape }
func (p *problem) BoardName() string        { return p.drawn.Name }
func (p *problem) Board() string            { return p.label() }
func (p *problem) Motions() []solver.Motion { return p.motions }
func (p *problem) MoveName() string         { return p.name + "'s move" }
func (p *problem) Strides() []board.Square  { return p.graph.Strides }

func (p *problem) IsMove(a, b board.Square) bool {
	aRow, aCol := p.grid.RowCol(a)
	bRow, bCol := p.grid.RowCol(b)
	return p.isLeap(aRow-bRow, aCol-bCol)
}

// moveBetween is the number of the move that joins two squares.
func (p *problem) moveBetween(from, to board.Square) uint8 {
	fromRow, fromCol := p.grid.RowCol(from)
	toRow, toCol := p.grid.RowCol(to)
	return p.moveBy[p.placeOf(toRow-fromRow, toCol-fromCol)]
}

// Arrange writes a loop from the first square, leaving it by the smaller of its two moves.
func (p *problem) Arrange(s solver.Solution) {
	if !p.closed {
		return
	}
	at := slices.Index(s, p.first)
	slices.Reverse(s[:at])
	slices.Reverse(s[at:])
	slices.Reverse(s)
	if p.moveBetween(p.first, s[1]) > p.moveBetween(p.first, s[len(s)-1]) {
		slices.Reverse(s[1:])
	}
}

// appendHead appends the part of a spelling before the moves.
func (p *problem) appendHead(dst []byte, first board.Square) []byte {
	if p.closed {
		return append(dst, 'c')
	}
	number := strconv.Itoa(int(first))
	return append(append(dst, "t00000000000000"[:1+p.width-len(number)]...), number...)
}

func (p *problem) AppendSpelling(dst []byte, s solver.Solution) []byte {
	dst = p.appendHead(dst, s[0])
	row, col := p.grid.RowCol(s[0])
	moveBy, side, centre := p.moveBy, 2*p.reach+1, p.placeOf(0, 0)
	for _, square := range s[1:] {
		nextRow, nextCol := p.grid.RowCol(square)
		dst = append(dst, base36.Digits[moveBy[centre+(nextRow-row)*side+nextCol-col]])
		row, col = nextRow, nextCol
	}
	if p.closed {
		dst = append(dst, base36.Digits[p.moveBetween(s[len(s)-1], s[0])])
	}
	return dst
}

func (p *problem) Decode(dst solver.Solution, spelling string) (solver.Solution, error) {
	letter, head, steps := byte('t'), 1+p.width, p.squares-1
	if p.closed {
		letter, head, steps = 'c', 1, p.squares
	}
	if len(spelling) != head+steps || spelling[0] != letter {
		return nil, fmt.Errorf("a key of %s is %c and %d digits", solver.Name(p), letter, head+steps-1)
	}
	first, err := strconv.ParseUint("0"+spelling[1:head], 10, 62)
	if err != nil || first >= uint64(p.size.Area()) {
		return nil, fmt.Errorf("%q is no square of %s", spelling[1:head], p.size)
	}
	if p.closed {
		first = uint64(p.first)
	}
	size, moves := p.size, p.moves
	row, col := size.RowCol(board.Square(first))
	for i := head; i < len(spelling); i++ {
		dst = append(dst, size.At(row, col))
		move := base36.Value(spelling[i])
		if move >= len(moves) {
			return nil, fmt.Errorf("%q is no move; moves are 0 to %c", spelling[i], base36.Digits[len(moves)-1])
		}
		row, col = row+moves[move].Down, col+moves[move].Right
		if !size.Contains(row, col) {
			return nil, fmt.Errorf("move %d leaves the board", i-head+1)
		}
	}
	if !p.closed {
		return append(dst, size.At(row, col)), nil
	}
	if size.At(row, col) != p.first {
		return nil, fmt.Errorf("the moves do not return to %s", size.Name(p.first))
	}
	return dst, nil
}

func (p *problem) AppendText(dst []byte, s solver.Solution) []byte {
	return p.grid.AppendNames(dst, s)
}

func (p *problem) Scene(s solver.Solution) solver.Scene {
	scene := solver.Scene{Size: p.size, Checkered: true, Line: s, Closed: p.closed}
	if p.squares < p.size.Area() {
		scene.Blocked = func(square board.Square) bool { return !p.shape.Has(square) }
	}
	if !p.closed && len(s) > 0 {
		scene.Starts, scene.Goals = s[:1], s[len(s)-1:]
	}
	return scene
}
