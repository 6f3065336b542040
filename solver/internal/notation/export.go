package notation

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

// titleLines is how far down a table's header may be.
const titleLines = 20

// An exportRow is a row that query, export or find wrote, or that of a user's own table.
type exportRow struct {
	line                    int
	filled                  bool // in a class's own table, a row with no solution is someone who gave none
	Puzzle, Board, Solution string
}

// exportRows reads the file as an export, if it is one: JSON objects, or a table
// with a solution column among others.
func exportRows(lines []text.Line) (rows []exportRow, others []text.Line, isExport bool) {
	for i, line := range lines[:min(len(lines), titleLines)] {
		lower := strings.ToLower(line.Text)
		if !strings.Contains(lower, "solution") {
			continue
		}
		if strings.Contains(lower, `"solution":`) {
			rows, isExport = jsonRows(lines)
			return rows, nil, isExport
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
		next := slices.IndexFunc(lines[i+1:], func(line text.Line) bool { return !text.IsEmpty(line.Text) })
		if column := slices.Index(header, "solution"); column >= 0 && len(slices.DeleteFunc(slices.Clone(header), text.IsEmpty)) > 1 &&
			(next < 0 || (len(strings.Fields(header[0])) < 2 || text.Separator(lines[i+1+next].Text) != 0) && len(split(lines[i+1+next].Text)) > column) {
			body, remarks := withoutRemarks(lower, lines[i+1:])
			return tableRows(body, header, split), slices.Concat(lines[:i], remarks), true
		}
	}
	return nil, nil, false
}

// withoutRemarks sets aside what a terminal shows under a table for people, which is not set in its columns.
func withoutRemarks(header string, lines []text.Line) (body, remarks []text.Line) {
	if !strings.HasPrefix(header, "puzzle  ") {
		return lines, nil
	}
	for _, line := range lines {
		if strings.Contains(line.Text, "  ") {
			body = append(body, line)
		} else {
			remarks = append(remarks, line)
		}
	}
	return body, remarks
}

// splitterFor returns how to split the rows under a header, or nil if it is no table's.
func splitterFor(header string) func(line string) []string {
	if separator := text.Separator(header); separator != 0 {
		return func(line string) []string { return text.Cells(line, separator) }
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

func tableRows(lines []text.Line, header []string, split func(string) []string) (rows []exportRow) {
	for _, line := range lines {
		if text.IsEmpty(line.Text) {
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

func jsonRows(lines []text.Line) (rows []exportRow, ok bool) {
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

func (r *reader) readExport(rows []exportRow) {
	for _, row := range rows {
		line, answers, notes := text.Line{Number: row.line, Text: row.Solution}, len(r.answers), len(r.notes)
		switch sizes, _ := board.ParseSizes(row.Board); {
		case row.Solution == "" && row.Board == "" && !row.filled:
			r.notef(line, "skipped a row with no board or solution")
		case row.Board != "" && !strings.EqualFold(row.Board, r.Board()) && (len(sizes) != 1 || sizes[0].String() != r.Board()):
			r.add(row.line, nil, fmt.Errorf("this row is for %s, not %s", strings.TrimSpace(row.Puzzle+" "+row.Board), solver.Name(r)))
		case row.Solution == "" && r.form == solver.Route && r.isGoal(r.scene.Starts[0]):
			r.add(row.line, slices.Clone(r.scene.Starts), nil) // a route of no steps
		default:
			// The cell is meant as an answer, whatever it has.
			doubts := len(r.doubts)
			if r.readLines([]text.Line{line}); len(r.answers) == answers {
				r.answers, r.notes, r.doubts = append(r.answers, r.unreadable(line)), r.notes[:notes], r.doubts[:doubts]
			}
		}
	}
}
