package queens

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

func (p *problem) ReadAnswers(r io.Reader) ([]solver.Answer, []string, error) {
	return text.Answers(r, p, p.readAnswer)
}

func (p *problem) readAnswer(lines []text.Line) (solver.Solution, int, error) {
	line := lines[0].Text
	if row := p.drawnRow(line); p.n > 2 && len(row) == p.n*p.n {
		return drawnQueens(row), 1, nil
	}
	if cells, used, fault := text.Grid(lines, p.Size(), p.drawnRow); used > 0 {
		return drawnQueens(cells), used, fault
	}
	if s, fault := text.Chess(line, p.Size()); s != nil {
		return s, 1, fault
	}
	if pairs := text.Pairs(line); len(pairs) > 2 {
		s, fault := text.Squares(pairs, p.base(pairs), p.Size())
		return s, 1, fault
	}
	columns := text.Integers(line)
	if tokens := text.Tokens(line); len(tokens) == 1 && p.n > 1 {
		columns = p.packedColumns(tokens[0])
		if len(columns) == p.n-1 && !slices.Contains(columns, 0) && !slices.Contains(columns, p.n) {
			return nil, 1, fmt.Errorf("%w; a spreadsheet may have dropped a leading 0", p.wrongNumber(len(columns)))
		}
	}
	if columns == nil {
		return nil, 0, nil
	}
	s, fault := p.fromColumns(columns)
	return s, 1, fault
}

// packedColumns reads a digit a column. Past ten columns, letters go on from 9.
func (p *problem) packedColumns(token string) (columns []int) {
	if !strings.ContainsAny(token, digits[:10]) {
		return nil
	}
	for _, digit := range token {
		col, err := strconv.ParseInt(string(digit), min(max(p.n+1, 10), len(digits)), 8)
		if err != nil {
			return nil
		}
		columns = append(columns, int(col))
	}
	return columns
}

// base is what a list counts from. A solution uses every column, so it has a 0 or an n.
func (p *problem) base(numbers []int) int {
	if slices.Contains(numbers, 0) {
		return 0
	}
	return 1
}

func (p *problem) fromColumns(columns []int) (solver.Solution, error) {
	if len(columns) != p.n {
		return make(solver.Solution, len(columns)), p.wrongNumber(len(columns))
	}
	base := p.base(columns)
	for row, col := range columns {
		if columns[row] -= base; columns[row] < 0 || columns[row] >= p.n {
			return make(solver.Solution, p.n), fmt.Errorf("column %d is off the board; this list counts from %d, so columns go up to %d", col, base, p.n-1+base)
		}
	}
	return p.squares(nil, columns), nil
}

const (
	queenGlyphs = "Qq♛♕Xx*1"
	emptyGlyphs = "._-0·□■#oO"
)

var rankPattern = regexp.MustCompile(`^\s*\d+\s+([.Q|].*)`)

// drawnRow reads a row of a drawn board as 1 for a queen and 0 for none, or returns nil.
func (p *problem) drawnRow(line string) (row []int) {
	if ranked := rankPattern.FindStringSubmatch(line); ranked != nil {
		line = ranked[1]
	}
	separator, framed := text.Separator(line), strings.Count(line, "|") > 2
	if framed {
		line, separator = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(line), "|"), "|"), '|'
	}
	cells := text.Tokens(line)
	if separator != 0 && (framed || len(cells) < p.n && len(strings.Join(cells, "")) < p.n) {
		// Empty cells stand for empty squares.
		cells = text.Cells(line, separator)
		for i, cell := range cells {
			if cells[i] = strings.TrimSpace(cell); cells[i] == "" {
				cells[i] = "."
			}
		}
		for len(cells) > p.n && cells[len(cells)-1] == "." {
			cells = cells[:len(cells)-1]
		}
	}
	glyphs := strings.Join(cells, "")
	// Zeros and ones are a list of columns on the smallest boards, or if they are too few for a row.
	if strings.Trim(glyphs, "01") == "" && (p.n <= 2 || len(glyphs) < p.n-1 || len(cells) > 1 && len(cells) < len(glyphs) && len(glyphs) != p.n*p.n) {
		return nil
	}
	for _, glyph := range glyphs {
		if !strings.ContainsRune(queenGlyphs+emptyGlyphs, glyph) {
			return nil
		}
		row = append(row, oneIf(strings.ContainsRune(queenGlyphs, glyph)))
	}
	if len(row) != p.n && !slices.Contains(row, 1) {
		return nil
	}
	return row
}

func drawnQueens(cells []int) (s solver.Solution) {
	for square, cell := range cells {
		if cell == 1 {
			s = append(s, board.Square(square))
		}
	}
	return s
}
