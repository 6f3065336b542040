package placements

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/internal/faults"
	"example.com/catalog/solver/internal/packing"
	"example.com/catalog/solver/internal/piece"
	"example.com/catalog/solver/queens"
	"example.com/catalog/solver/words"
)

// Package packing does the counting and the finding. This file tells it what the placements are.

// bareSpec is for any number of pieces, with no condition.
func (p *problem) bareSpec() *packing.Spec {
	var leaps, lines [][2]int
	for _, l := range p.piece.Leaps {
		leaps = append(leaps, l.Moves()...)
	}
	for _, l := range p.piece.Lines {
		lines = append(lines, l.Moves()...)
	}
	size, wraps := p.size, p.puzzle.wraps
	move := func(row, col int, by [2]int) (_, _ int, lands bool) {
		row, col = row+by[0], col+by[1]
		if wraps {
			row, col = (row%size.Rows+size.Rows)%size.Rows, (col%size.Cols+size.Cols)%size.Cols
		}
		return row, col, size.Contains(row, col)
	}
	attacks := func(dst []board.Square, from board.Square) []board.Square {
		fromRow, fromCol := size.RowCol(from)
		for _, leap := range leaps {
			if row, col, lands := move(fromRow, fromCol, leap); lands {
				dst = append(dst, size.At(row, col))
			}
		}
		for _, line := range lines {
			for row, col, lands := move(fromRow, fromCol, line); lands && size.At(row, col) != from; row, col, lands = move(row, col, line) {
				dst = append(dst, size.At(row, col))
			}
		}
		return dst
	}
	return &packing.Spec{Shape: p.drawn.Shape, Attacks: attacks, Most: p.drawn.Squares(), Wraps: wraps, Lines: p.twoLines()}
}

// twoLines numbers the lines through a square, for a rook or a bishop. It is nil for any other piece.
func (p *problem) twoLines() func(board.Square) [2]int {
	size, period := p.size, p.size.Rows+p.size.Cols
	switch {
	case len(p.piece.Leaps) > 0 || len(p.piece.Lines) != 1:
		return nil
	case p.rides(piece.Straight):
		return func(square board.Square) [2]int {
			row, col := size.RowCol(square)
			return [2]int{row, size.Rows + col}
		}
	case p.puzzle.wraps: // a diagonal comes round to itself, shifted by the greatest common divisor of the sides
		period = int(new(big.Int).GCD(nil, nil, big.NewInt(int64(size.Rows)), big.NewInt(int64(size.Cols))).Int64())
	}
	return func(square board.Square) [2]int {
		row, col := size.RowCol(square)
		return [2]int{(row + col) % period, period + (row-col+size.Cols)%period}
	}
}

func (p *problem) findPieces() (span, error) {
	switch p.puzzle.count {
	case shorterSide:
		return span{p.size.Upright().Rows, p.size.Upright().Rows}, nil
	case anyNumber:
		return span{0, p.bareSpec().Bound()}, nil
	case asManyAsFit:
		if p.rides(piece.Straight) && p.staircases(solver.Wish{Limit: 1}) != nil {
			return span{p.size.Rows, p.size.Rows}, nil
		}
		spec := p.bareSpec()
		spec.Most, _ = p.boundByTheorem()
		most, err := spec.MostPieces()
		if err != nil {
			const reason = "%s is out of reach: no more than %d fit, but a search did not settle how many do; ask for a number of pieces instead"
			return span{}, solver.Refusal(fmt.Sprintf(reason, solver.Name(p), most))
		}
		return span{most, most}, nil
	}
	return span{int(p.puzzle.count), int(p.puzzle.count)}, nil
}

// boundByTheorem is a number of pieces that no solution passes, with the reason.
func (p *problem) boundByTheorem() (most int, reason string) {
	side := p.size.Rows
	isQueenOnSquareTorus := p.puzzle.wraps && p.rides(piece.Straight) && p.rides(piece.Diagonal) && side == p.size.Cols
	switch {
	case isQueenOnSquareTorus && (side%3 == 0 || side%4 == 0):
		return side - 2, "on a torus whose side 3 or 4 divides, as Monsky showed"
	case isQueenOnSquareTorus && side%2 == 0:
		return side - 1, "on a torus with an even side, as Pólya showed"
	case p.rides(piece.Straight):
		return p.size.Upright().Rows, "since each needs a row and a column"
	}
	return p.drawn.Squares(), "since each needs a square"
}

// specWhere gives a Spec, or else a plain reason why there is no solution.
func (p *problem) specWhere(where []solver.Condition, doing string) (spec *packing.Spec, whyNone string, err error) {
	pieces, err := p.pieces()
	if err != nil {
		return nil, "", err
	}
	spec = p.bareSpec()
	for _, c := range where {
		switch c := c.(type) {
		case condition.With:
			spec.With = append(spec.With, board.Square(c))
		case condition.Without:
			spec.Without = append(spec.Without, board.Square(c))
		case condition.Lengths:
			pieces = span{max(pieces.least, c.Least), min(pieces.most, c.Most)}
		case condition.Regions:
			regions := c.Squares()
			spec.Regions, pieces = append(spec.Regions, regions), span{max(pieces.least, len(regions)), min(pieces.most, len(regions))}
		default:
			err = faults.Refuse(p, c, doing)
		}
	}
	slices.Sort(spec.With)
	spec.With, spec.Least, spec.Most = slices.Compact(spec.With), pieces.least, pieces.most
	if whyNone = cmp.Or(p.numberObstacle(spec), p.givensObstacle(spec)); whyNone != "" || err != nil {
		return nil, whyNone, err
	}
	spec.IsMost = p.puzzle.count == asManyAsFit || spec.Least == p.bound()
	if side := p.size.Rows; p.puzzle == plainQueens && side == p.size.Cols && spec.Regions == nil && queens.HasKernel(side) {
		spec.Kernel = func(ctx context.Context, placed, free []board.Square) (uint64, error) {
			return p.byRows().Complete(ctx, placed, free)
		}
	}
	return spec, "", nil
}

// findBound is a number of pieces that no solution passes.
func (p *problem) findBound() int {
	if most, _ := p.boundByTheorem(); p.rides(piece.Straight) {
		return most
	}
	return p.bareSpec().Bound()
}

func (p *problem) numberObstacle(spec *packing.Spec) string {
	fit := func(most int) string {
		return "no more than " + words.Counted(most, p.puzzle.noun()) + " can stand there, "
	}
	switch most, reason := p.boundByTheorem(); {
	case spec.Least > spec.Most:
		return "no solution has that number of pieces"
	case spec.Least > most:
		return fit(most) + reason
	case spec.Least > p.bound():
		return fit(p.bound()) + "since the board falls into so many groups of squares that all attack each other"
	}
	return ""
}

func (p *problem) givensObstacle(spec *packing.Spec) string {
	if at := slices.IndexFunc(spec.Without, func(square board.Square) bool { return slices.Contains(spec.With, square) }); at >= 0 {
		return p.size.Name(spec.Without[at]) + " is both required and forbidden"
	}
	if err := p.firstAttack(spec.With); err != nil {
		return err.Error()
	}
	if len(spec.With) > spec.Most {
		return fmt.Sprintf("%d pieces are given, and a solution has no more than %d", len(spec.With), spec.Most)
	}
	return ""
}

func (p *problem) WhyNone(where []solver.Condition) string {
	_, reason, _ := p.specWhere(where, "") // a reason against some of them is one against all
	return reason
}
