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
		split := strings.Fields
		if separator := Separator(lower); separator != 0 {
			split = func(text string) []string { return Cells(text, separator) }
		} else if !strings.HasPrefix(lower, "puzzle ") {
			continue
		} else {
			// A table for people: the solution is the rest of the line.
			before := len(strings.Fields(lower)) - 1
			split = func(text string) []string {
				fields := strings.Fields(text)
				return append(fields[:min(before, len(fields))], strings.Join(fields[min(before, len(fields)):], " "))
			}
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
			rows = append(rows, exportRow{line.Number, cell("puzzle"), cell("board"), cell("solution")})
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
