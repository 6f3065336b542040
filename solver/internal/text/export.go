package text

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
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
		if slices.Contains(header, "solution") && len(slices.DeleteFunc(slices.Clone(header), IsEmpty)) > 1 {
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

func exportAnswers(rows []exportRow, p solver.Problem, notation Notation) []solver.Answer {
	answers := make([]solver.Answer, len(rows))
	for i, row := range rows {
		line := Line{row.line, row.Solution}
		answer, used := readOne([]Line{line}, p, notation)
		switch {
		case row.Board != "" && !strings.EqualFold(row.Board, p.Board()):
			answer.Fault = fmt.Errorf("this row is for %s, not %s", strings.TrimSpace(row.Puzzle+" "+row.Board), solver.Name(p))
		case row.Solution == "" && p.Size().Area() == 1:
			answer.Solution = solver.Solution{0} // a route of no steps
		case used == 0:
			answer.Fault = fmt.Errorf("cannot read %s as a solution of %s", line.Excerpt(), solver.Name(p))
		}
		answers[i] = answer
	}
	return answers
}
