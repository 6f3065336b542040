package maze

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

func (m *maze) ReadAnswers(r io.Reader) ([]solver.Answer, []string, error) {
	return text.Answers(r, m, m.readAnswer)
}

var stepWords = map[string]string{"down": "d", "left": "l", "right": "r", "up": "u"}

// readSteps turns UDLR, or the words, into step letters. It is empty for anything
// else, and for letters of mixed case, which are a name such as Rudd.
func readSteps(line string) string {
	var steps strings.Builder
	for _, token := range text.Tokens(strings.ReplaceAll(strings.ReplaceAll(line, "->", " "), "-", " ")) {
		lower := strings.ToLower(token)
		if word, isWord := stepWords[lower]; isWord {
			steps.WriteString(word)
		} else if strings.Trim(lower, stepLetters) == "" && (token == lower || token == strings.ToUpper(token)) {
			steps.WriteString(lower)
		} else {
			return ""
		}
	}
	return steps.String()
}

func (m *maze) readAnswer(lines []text.Line) (s solver.Solution, used int, fault error) {
	if steps := readSteps(lines[0].Text); steps != "" {
		// A column of single steps is one route.
		used = 1
		if len(steps) == 1 {
			column := []byte(steps)
			for ; used < len(lines) && len(readSteps(lines[used].Text)) == 1; used++ {
				column = append(column, readSteps(lines[used].Text)...)
			}
			steps = string(column)
		}
		s, fault = m.walk(nil, steps)
		if fault = m.firstFault(s, fault); fault != nil {
			s = make(solver.Solution, len(steps)+1)
		}
		return s, used, fault
	}
	cells, used, fault := text.Grid(lines, m.size, markedRow)
	pairs := text.Pairs(lines[0].Text)
	if used > 0 && (fault == nil && slices.Contains(cells, 2) && m.wallsAgree(cells) || pairs == nil) {
		if fault == nil {
			s, fault = m.markedRoute(cells)
		}
		return s, used, fault
	}
	if pairs == nil {
		if s, fault = text.Chess(lines[0].Text, m.size); s == nil {
			return nil, 0, nil
		}
		return s, 1, fault
	}
	// A list goes on in the next line unless that begins at the start again.
	startRow, startCol := m.size.RowCol(m.start)
	for used = 1; used < len(lines); used++ {
		more := text.Pairs(lines[used].Text)
		if more == nil || more[0] == startRow && more[1] == startCol || m.endsAtGoal(pairs) {
			break
		}
		pairs = append(pairs, more...)
	}
	s, fault = text.Squares(pairs, 0, m.size)
	return s, used, m.firstFault(s, fault)
}

func (m *maze) endsAtGoal(pairs []int) bool {
	row, col := pairs[len(pairs)-2], pairs[len(pairs)-1]
	return m.size.Contains(row, col) && m.isGoal(m.size.At(row, col))
}

// firstFault prefers a mistake made before the route left the board.
func (m *maze) firstFault(s solver.Solution, offBoard error) error {
	if offBoard == nil || len(s) == 0 {
		return offBoard
	}
	return cmp.Or(m.checkSteps(s), offBoard)
}

// markedRow reads a row of the digits 0 to 3, packed or not, or returns nil.
func markedRow(line string) (row []int) {
	for _, digit := range strings.Join(text.Tokens(line), "") {
		if digit < untouched || digit > deadEnd {
			return nil
		}
		row = append(row, int(digit-'0'))
	}
	return row
}

// wallsAgree tells a grid two squares wide from a column of pairs.
func (m *maze) wallsAgree(cells []int) bool {
	for square, digit := range cells {
		if (digit == 1) != (m.cells[square]&open == 0) {
			return false
		}
	}
	return true
}

// markedRoute finds the order of the squares marked 2. Where the route runs
// beside itself there may be several, and then the grid does not say which it is.
func (m *maze) markedRoute(cells []int) (solver.Solution, error) {
	marked := 0
	for square, digit := range cells {
		if digit == 2 {
			if marked++; m.cells[square]&open == 0 {
				return nil, fmt.Errorf("%s is marked 2, but is a wall", m.size.Pair(board.Square(square)))
			}
		}
	}
	if cells[m.start] != 2 {
		return nil, fmt.Errorf("the start at %s is not marked 2", m.size.Pair(m.start))
	}
	orders, longest, err := m.orderings(cells, marked)
	switch {
	case err != nil:
		return nil, err
	case len(orders) == 1:
		return orders[0], nil
	case len(orders) > 1:
		return nil, fmt.Errorf("the 2s can be walked in more than one order (%.60s and %.60s); write the steps as UDLR", m.AppendText(nil, orders[0]), m.AppendText(nil, orders[1]))
	}
	if !slices.ContainsFunc(m.goals, func(g board.Square) bool { return cells[g] == 2 }) {
		return nil, m.Check(longest)
	}
	for _, square := range longest {
		cells[square] = 0
	}
	if stray := slices.Index(cells, 2); stray >= 0 {
		return nil, fmt.Errorf("the 2s are not one route: the longest way over them ends at %s and leaves out %s", m.size.Pair(longest[len(longest)-1]), m.size.Pair(board.Square(stray)))
	}
	return nil, m.Check(longest)
}

// orderings returns up to two routes over all the marked squares, and the longest attempt.
func (m *maze) orderings(cells []int, marked int) (orders []solver.Solution, longest solver.Solution, err error) {
	const entered = -2
	route, step := solver.Solution{m.start}, 0
	cells[m.start] = entered
	for budget := 20_000_000 + 10*marked; len(route) > 0 && len(orders) < 2; budget-- {
		if budget == 0 {
			err = errors.New("the 2s run beside each other too often to tell their order; write the steps as UDLR")
			break
		}
		last := len(route) - 1
		here := route[last]
		if step < len(m.strides) && !m.isGoal(here) {
			if next := here + m.strides[step]; m.cells[here].allows(step) && cells[next] == 2 {
				route, cells[next], step = append(route, next), entered, -1
			}
			step++
			continue
		}
		if len(route) == marked && m.isGoal(here) {
			orders = append(orders, slices.Clone(route))
		}
		if len(route) > len(longest) {
			longest = slices.Clone(route)
		}
		if route, cells[here] = route[:last], 2; last > 0 {
			step = m.stepBetween(route[last-1], here) + 1
		}
	}
	return orders, longest, err
}
