package text

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// An exportRow is a row that query, export or find wrote.
type exportRow struct {
	line                    int
	filled                  bool // in a class's own table, a row with no solution is someone who gave none
	Puzzle, Board, Solution string
}

// exportRows reads the file as an export, if it is one: JSON objects, or a table
// with a solution column among others.
func exportRows(lines []Line) (rows []exportRow, isExport bool) {
	const titleLines = 20
	for i, line := range lines[:min(len(lines), titleLines)] {
		lower := strings.ToLower(line.Text)
		if !strings.Contains(lower, "solution") {
			continue
		}
		if strings.Contains(lower, `"solution":`) {
			return jsonRows(lines)
		}
		split := splitterFor(lower)
		if split == nil {
			continue
		}
		header := split(lower)
		for column := range header {
			header[column] = strings.Trim(header[column], ` "`)
		}
		// A title may end in ", solution" too, but the line after it has no such cell.
		next := slices.IndexFunc(lines[i+1:], func(line Line) bool { return !IsEmpty(line.Text) })
		if column := slices.Index(header, "solution"); column >= 0 && len(slices.DeleteFunc(slices.Clone(header), IsEmpty)) > 1 &&
			(next < 0 || (len(Tokens(header[0])) < 2 || Separator(lines[i+1+next].Text) != 0) && len(split(lines[i+1+next].Text)) > column) {
			return tableRows(lines[i+1:], header, split), true
		}
	}
	return nil, false
}

// splitterFor returns how to split the rows under a header, or nil if it is no table's.
func splitterFor(header string) func(line string) []string {
	if separator := Separator(header); separator != 0 {
		return func(line string) []string { return Cells(line, separator) }
	}
	if !strings.HasPrefix(header, "puzzle ") {
		return nil
	}
	// In a table for people, the solution is the rest of the line.
	before := len(strings.Fields(header)) - 1
	return func(line string) []string {
		fields := strings.Fields(line)
		at := min(before, len(fields))
		return append(fields[:at], strings.Join(fields[at:], " "))
	}
}

func tableRows(lines []Line, header []string, split func(string) []string) (rows []exportRow) {
	for _, line := range lines {
		if IsEmpty(line.Text) {
			continue
		}
		cells := split(line.Text)
		cell := func(name string) string {
			if column := slices.Index(header, name); column >= 0 && column < len(cells) {
				return strings.Trim(cells[column], ` "`)
			}
			return ""
		}
		// Exports that were joined repeat the header.
		if !strings.EqualFold(cell("solution"), "solution") {
			rows = append(rows, exportRow{line.Number, !slices.Contains(header, "board") && len(cells) >= len(header), cell("puzzle"), cell("board"), cell("solution")})
		}
	}
	return rows
}

func jsonRows(lines []Line) (rows []exportRow, ok bool) {
	var whole strings.Builder
	var solutionLines []int
	for _, line := range lines {
		whole.WriteString(line.Text)
		for range strings.Count(line.Text, `"solution":`) {
			solutionLines = append(solutionLines, line.Number)
		}
	}
	if json.Unmarshal([]byte(whole.String()), &rows) != nil || len(rows) != len(solutionLines) {
		return nil, false
	}
	for i := range rows {
		rows[i].line = solutionLines[i]
	}
	return rows, true
}

func (f *answerFile) readExport(rows []exportRow) {
	p := f.problem
	for _, row := range rows {
		line := Line{row.line, row.Solution}
		r := f.readOne([]Line{line})
		sizes, _ := board.ParseSizes(row.Board)
		switch {
		case row.Solution == "" && row.Board == "" && !row.filled:
			f.notes = append(f.notes, fmt.Sprintf("line %d: skipped a row with no board or solution", row.line))
			continue
		case row.Board != "" && !strings.EqualFold(row.Board, p.Board()) && (len(sizes) != 1 || sizes[0].String() != p.Board()):
			r.Fault = fmt.Errorf("this row is for %s, not %s", strings.TrimSpace(row.Puzzle+" "+row.Board), solver.Name(p))
		case row.Solution == "" && p.Size().Area() == 1:
			r.Solution = solver.Solution{0} // a route of no steps
		case r.used == 0:
			r.Answer = f.unreadable(line)
		}
		f.answers = append(f.answers, r.Answer)
	}
}
