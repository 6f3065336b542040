package placements

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/internal/base36"
	"example.com/catalog/solver/internal/packing"
	"example.com/catalog/solver/internal/piece"
	"example.com/catalog/solver/queens"
)

type problem struct {
	puzzle  puzzle
	piece   piece.Piece
	drawn   board.Board
	size    board.Size
	grid    board.Grid
	motions []solver.Motion
	clues   []solver.Condition
	// width is the digits of a square in a key.
	width int

	// Each of these takes some work, so it is done once, and only if it is needed.
	label func() string
	// pieces gives a solver.Refusal where it is out of reach how many fit.
	pieces func() (span, error)
	bound  func() int
	// byRows spells a solution where the board is square and each row has one piece. Otherwise it is nil.
	byRows   func() *queens.Problem
	lists    [board.Symmetries]func() packing.List
	counting func() (solver.Counting, error)
}

// A span is the numbers of pieces that a solution may have.
type span struct{ least, most int }

func newProblem(z puzzle, b board.Board) *problem {
	p := &problem{puzzle: z, piece: z.pieceOf(), drawn: b, size: b.Size, grid: board.NewGrid(b.Size), label: sync.OnceValue(b.Label)}
	p.width = base36.Width(b.Area())
	for _, motion := range b.Motions() {
		p.motions = append(p.motions, solver.Motion{Board: motion})
	}
	p.pieces, p.counting = sync.OnceValues(p.findPieces), sync.OnceValues(func() (solver.Counting, error) { return p.countAll(false) })
	p.bound = sync.OnceValue(p.findBound)
	p.byRows = sync.OnceValue(func() *queens.Problem {
		if p.size.Rows != p.size.Cols || !p.hasOneInEachRow() {
			return nil
		}
		return queens.New(p.size.Rows)
	})
	for symmetry := range board.Symmetries {
		p.lists[symmetry] = sync.OnceValue(func() packing.List { return p.list(symmetry) })
	}
	return p
}

func (p *problem) rides(line piece.Leap) bool { return slices.Contains(p.piece.Lines, line) }

func (p *problem) hasOneInEachRow() bool {
	if !p.rides(piece.Straight) {
		return false
	}
	pieces, err := p.pieces()
	return err == nil && pieces == span{p.size.Rows, p.size.Rows}
}

func (p *problem) Puzzle() solver.Puzzle     { return p.puzzle }
func (p *problem) Size() board.Size          { return p.size }
func (p *problem) Shape() board.Shape        { return p.drawn.Shape }
func (p *problem) Board() string             { return p.label() }
func (p *problem) BoardName() string         { return p.drawn.Name }
func (p *problem) Motions() []solver.Motion  { return p.motions }
func (p *problem) Arrange(s solver.Solution) { slices.Sort(s) }
func (p *problem) Clues() []solver.Condition { return p.clues }

// WithClues shares what has been worked out of the board.
func (p *problem) WithClues(clues []solver.Condition) solver.Problem {
	clued := *p
	clued.clues = clues
	return &clued
}

// Pieces implements solver.Placer.
func (p *problem) Pieces() (number int, isFixed bool) {
	pieces, err := p.pieces()
	return pieces.least, err == nil && p.puzzle.count != anyNumber
}

func (p *problem) AppendSpelling(dst []byte, s solver.Solution) []byte {
	if byRows := p.byRows(); byRows != nil {
		return byRows.AppendSpelling(dst, s)
	}
	dst = append(dst, 'p')
	for _, square := range s {
		dst = base36.Append(dst, int(square), p.width)
	}
	return dst
}

func (p *problem) Decode(dst solver.Solution, spelling string) (solver.Solution, error) {
	if byRows := p.byRows(); byRows != nil {
		s, err := byRows.Decode(dst, spelling)
		if err != nil {
			return nil, fmt.Errorf("a key of %s is q and the column of each row's piece", solver.Name(p))
		}
		return s, nil
	}
	indices, isKey := strings.CutPrefix(spelling, "p")
	if !isKey || len(indices)%p.width != 0 {
		return nil, fmt.Errorf("a key of %s is p and %d digits for each piece", solver.Name(p), p.width)
	}
	if dst == nil {
		dst = solver.Solution{} // no pieces are a solution too
	}
	for last := -1; indices != ""; indices = indices[p.width:] {
		square := base36.Number(indices[:p.width], p.size.Area())
		if square <= last || square >= p.size.Area() {
			return nil, fmt.Errorf("%q is no square of %s after the one before", indices[:p.width], p.size)
		}
		dst, last = append(dst, board.Square(square)), square
	}
	return dst, nil
}

func (p *problem) AppendText(dst []byte, s solver.Solution) []byte {
	if byRows := p.byRows(); byRows != nil {
		return byRows.AppendText(dst, s)
	}
	return p.grid.AppendNames(dst, s)
}

func (p *problem) Scene(s solver.Solution) solver.Scene {
	scene := solver.Scene{Size: p.size, Checkered: true, Queens: s, Piece: p.puzzle.noun(), Regions: condition.RegionsAmong(p.clues)}
	if !p.drawn.IsPlain() {
		scene.Blocked = func(square board.Square) bool { return !p.drawn.Has(square) }
	}
	return scene
}

// Rule implements solver.Placer.
func (p *problem) Rule() string {
	pieces, _ := p.pieces()
	switch {
	case p.puzzle.piece == regionQueen.Name:
		return "Put one queen in each row, column and region. No two may touch, even at a corner."
	case p.puzzle.wraps:
		return fmt.Sprintf("Add %ss until there are %d. No two may attack, even round the edges.", p.puzzle.noun(), pieces.most)
	}
	return fmt.Sprintf("Add %ss until there are %d, with no two attacking.", p.puzzle.noun(), pieces.most)
}
