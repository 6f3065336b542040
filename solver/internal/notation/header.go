package notation

import (
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver/internal/text"
)

// spreadRows reads the file as a table with a column for each item of an answer, if its header numbers them:
//
//	id,q1,q2,q3,q4,ms
//	17, 2, 4, 1, 3,80
func (r *reader) spreadRows(lines []text.Line) (rows []exportRow, others []text.Line, isTable bool) {
	const fewestColumns = 3
	if r.whole() < fewestColumns {
		return nil, nil, false
	}
	for i, line := range lines[:min(len(lines), titleLines)] {
		separator := text.Separator(line.Text)
		if separator == 0 {
			continue
		}
		header := text.Cells(line.Text, separator)
		from := r.numberedColumns(header)
		if from < 0 {
			continue
		}
		others = slices.Clone(lines[:i])
		for _, row := range lines[i+1:] {
			cells := text.Cells(row.Text, separator)
			if 2*len(cells) <= r.whole() || text.IsEmpty(row.Text) {
				others = append(others, row)
				continue
			} else if slices.Equal(cells, header) { // tables that were joined
				continue
			}
			end := from + r.whole()
			if len(cells) > len(header) && !text.IsEmpty(strings.Join(cells[len(header):], "")) {
				end = len(cells) // an item too many must not be lost
			}
			answer := text.Line{Number: row.Number, Text: strings.Join(cells[min(from, len(cells)):min(end, len(cells))], ",")}
			// A drawn board has such a header too. And if the first column is empty throughout, the header was an answer.
			if rows == nil && (r.glyphRow(cut(answer, r.size)) != nil || from > 0 && text.IsEmpty(cells[0])) {
				return nil, nil, false
			}
			rows = append(rows, exportRow{line: row.Number, filled: true, Solution: answer.Text})
		}
		return rows, others, rows != nil
	}
	return nil, nil, false
}

// numberedColumns is where a name is counted up once for each item, or -1. What could be a wrong answer is no header:
// squares of the board such as a1,a2,a3, or bare numbers, unless they leave room for an index as pandas does.
func (r *reader) numberedColumns(header []string) int {
	for from := 0; from+r.whole() <= len(header); from++ {
		first := strings.TrimSpace(header[from])
		name := strings.TrimRight(first, "0123456789")
		base := slices.Index([]string{"0", "1"}, first[len(name):])
		if base < 0 || name == "" && (from != 1 || header[0] != "") {
			continue
		}
		count := 1
		for from+count < len(header) && strings.TrimSpace(header[from+count]) == name+strconv.Itoa(base+count) {
			count++
		}
		if count == r.whole() {
			if _, err := r.size.ParseSquare(withoutPiece(name + "1")); err != nil {
				return from
			}
		}
		from += count - 1
	}
	return -1
}

// noteOrder lets a heading such as "step,col,row" say how the pairs below it are written.
// An x is left alone, since as many programs mean the row by it.
func (r *reader) noteOrder(line phrase) {
	if slices.ContainsFunc(line.tokens, func(t token) bool { return t.kind != word }) {
		return
	}
	for i := 1; i < len(line.tokens); i++ {
		switch strings.ToLower(line.at(i-1) + " " + line.at(i)) {
		case "col row", "column row":
			r.columnFirst = true
		case "row col", "row column":
			r.columnFirst = false
		}
	}
}
