package text

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

var (
	arrows            = strings.NewReplacer("->", " ", "=>", " ")
	numberPattern     = regexp.MustCompile(`\d+`)
	chessPattern      = regexp.MustCompile(`^(?:[QN]([a-z]{1,3}\d{1,7})|([a-z]{1,3}\d{1,7}|[A-Z]{1,3}\d{1,7}))$`)
	moveNumberPattern = regexp.MustCompile(`^\d+\.$`)
	// Pairs are bracketed or quoted, or else set further apart than their two numbers are.
	pairsPattern = regexp.MustCompile(`^[\s"\[{]*(?:(?:[(\[{]\s*-?\d+\s*[,; ]\s*-?\d+\s*[)\]}]|"\d+, ?\d+")[\s,;>→-]*)+[\s,;"\]}]*$` +
		`|^[\s"]*(?:\d+,\d+(?:,? [\s;>→-]*|[\t;>→-][\s;>→-]*|"|$))+[\s,;]*$` +
		`|^\s*(?:\d+, \d+(?:\s*[;>→-][\s;>→-]*|\s*$))+$`)
)

// Tokens splits a line at spaces, separators, brackets, quotes and arrows.
func Tokens(line string) []string {
	return strings.FieldsFunc(arrows.Replace(line), func(r rune) bool {
		return strings.ContainsRune(" \t,;|│()[]{}\"'→", r)
	})
}

// Integers reads a line that is nothing but whole numbers, or returns nil.
func Integers(line string) (numbers []int) {
	tokens := Tokens(line)
	if len(tokens) == 1 && strings.Count(line, "-") > 2 {
		tokens = strings.Split(tokens[0], "-")
	}
	for _, token := range tokens {
		// Numeric libraries write 14 as 14. or 1.400e+01.
		if strings.Contains(token, ".") {
			if value, err := strconv.ParseFloat(token, 32); err == nil {
				token = strconv.FormatFloat(value, 'f', -1, 32)
			}
		}
		number, err := strconv.ParseInt(token, 10, 32)
		if err != nil {
			return nil
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

// Chess reads a line of chess squares, or returns nil and no fault.
func Chess(line string, size board.Size) (s solver.Solution, fault error) {
	for _, token := range Tokens(strings.ReplaceAll(arrows.Replace(line), "-", " ")) {
		parts := chessPattern.FindStringSubmatch(token)
		if parts == nil && s != nil && moveNumberPattern.MatchString(token) {
			continue
		}
		if parts == nil {
			return nil, nil
		}
		square, err := size.ParseSquare(parts[1] + parts[2])
		if fault == nil {
			fault = err
		}
		s = append(s, square)
	}
	return s, fault
}

// Pairs reads a line of row,col pairs as a flat list of numbers, or returns nil.
func Pairs(line string) []int {
	numbers := Integers(line)
	if numbers == nil {
		numbers = Integers(strings.NewReplacer(")-(", ")(", " - ", " ").Replace(line))
	}
	if len(numbers) == 2 || len(numbers)%2 == 0 && pairsPattern.MatchString(line) {
		return numbers
	}
	return nil
}

// Squares turns pairs that count from base into squares, up to the first that is off the board.
func Squares(pairs []int, base int, size board.Size) (s solver.Solution, fault error) {
	for i := 0; i+1 < len(pairs); i += 2 {
		if !size.Contains(pairs[i]-base, pairs[i+1]-base) {
			return s, fmt.Errorf("%d,%d is off the %s board; squares are row,col from %d", pairs[i], pairs[i+1], size, base)
		}
		s = append(s, size.At(pairs[i]-base, pairs[i+1]-base))
	}
	return s, nil
}

// Grid gathers the lines that a reader takes as rows of the board, and returns
// their cells in reading order. used is 0 if the first line is no row.
func Grid(lines []Line, size board.Size, readRow func(string) []int) (cells []int, used int, fault error) {
	for ; used < min(len(lines), size.Rows); used++ {
		row := readRow(lines[used].Text)
		if row == nil {
			break
		}
		if len(row) == size.Cols+1 && row[0] == size.Rows-used {
			row = row[1:] // the rank, as show prints it
		}
		if len(row) != size.Cols && fault == nil {
			fault = fmt.Errorf("line %d has %s, but a row of the %s board has %d", lines[used].Number, Counted(len(row), "square"), size, size.Cols)
		}
		cells = append(cells, row...)
	}
	if fault == nil && used > 0 && used < size.Rows {
		fault = fmt.Errorf("the drawing ends after row %d, but the %s board has %d rows", used, size, size.Rows)
	}
	// The rest of a grid of the wrong size is no further answer.
	for fault != nil && used < len(lines) && len(lines) < 2*size.Rows && readRow(lines[used].Text) != nil {
		used++
	}
	return cells, used, fault
}
