package queens

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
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
	line, used := p.joinColumn(lines)
	s, known, fault := p.readList(line)
	return s, used * oneIf(known), fault
}

// joinColumn makes one line of a list that has a queen on each of its lines.
func (p *problem) joinColumn(lines []text.Line) (joined string, used int) {
	var items []string
	for _, line := range lines[:min(len(lines), p.n)] {
		square, _ := text.Chess(line.Text, p.Size())
		numbers, item := text.Integers(line.Text), strings.Join(text.Tokens(line.Text), ",")
		if len(numbers) == 2 && numbers[1] <= p.n {
			item = "(" + item + ")"
		} else if len(square) != 1 && (len(numbers) != 1 || len(item) > len(strconv.Itoa(p.n))) {
			break
		}
		items = append(items, item)
	}
	if len(items) < 3 {
		return lines[0].Text, 1
	}
	return strings.Join(items, " "), len(items)
}

func (p *problem) readList(line string) (s solver.Solution, known bool, fault error) {
	if s, fault := text.Chess(line, p.Size()); s != nil {
		return s, true, fault
	}
	if pairs := text.Pairs(line); len(pairs) > 2 {
		s, fault := text.Squares(pairs, p.base(pairs), p.Size())
		return s, true, fault
	}
	columns, tokens := text.Integers(line), text.Tokens(line)
	if len(columns) == 2 && len(tokens[len(tokens)-1]) >= max(p.n-1, 3) {
		tokens = tokens[1:] // a row's number, then the packed columns
	}
	if len(tokens) == 1 && p.n > 1 && len(columns) < 3 {
		columns = p.packedColumns(tokens[0])
		if len(columns) == p.n-1 && !slices.Contains(columns, 0) && !slices.Contains(columns, p.n) {
			return make(solver.Solution, p.n), true, fmt.Errorf("%w; a spreadsheet may have dropped a leading 0", p.wrongNumber(len(columns)))
		}
	}
	if columns == nil {
		return nil, false, nil
	}
	s, fault = p.fromColumns(columns)
	return s, true, fault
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
