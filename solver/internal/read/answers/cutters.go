package answers

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/read"
)

// emptyCell stands for a cell with nothing in it. It is no dot, since dots among such cells may be a route.
const emptyCell = "␣"

// A cutter is one way to part a line into cells.
type cutter func(at int) []string

var (
	// The first row may follow a prompt, a label or a name.
	rowLead    = regexp.MustCompile(`^(?:.*\pL\pL.*[:=?])?(?:\s*\pL[\pL .]+\(?\[)?`)
	fenPattern = regexp.MustCompile(`\b[0-9Qq]+(?:/[0-9Qq]+){2,}\b`)
	digitRuns  = regexp.MustCompile(`\d+`)
	queenCell  = regexp.MustCompile(`^[\W_]?Q\d*[\W_]?$`)
	plainSigns = strings.NewReplacer("[ ]", " "+emptyCell+" ", "( )", " "+emptyCell+" ", "│", "|", "┃", "|", "║", "|",
		"q", "Q", "♛", "Q", "♕", "Q", "👑", "Q")
)

// body is a line without what leads up to its cells.
func (r *reader) body(at int) string {
	text := r.lines[at].Text
	if r.form != solver.Route { // where > is no arrow, it is a prompt
		text = strings.TrimLeft(text, ">")
	}
	if strings.ContainsAny(text, ":=?[") && read.HasLetter(text) {
		text = text[len(rowLead.FindString(text[:min(len(text), 1000)])):]
	}
	for _, sign := range r.Signs {
		text = strings.ReplaceAll(text, string(sign), "Q")
	}
	return plainSigns.Replace(text)
}

func (r *reader) fields(at int) []string {
	return strings.FieldsFunc(r.body(at), func(c rune) bool { return strings.ContainsRune(read.CellGaps, c) })
}

// packedCells has a character for each, in words as long as a row. FEN is such words, once its numbers are written out.
func (r *reader) packedCells(at int) (cells []string) {
	fields := r.fields(at)
	isSquare := func(t token) bool { return t.kind == square && r.size.Contains(int(t.row), int(t.value)) }
	if read.CountOf(r.lines[at].tokens, isSquare) == len(fields) { // as a2 b2 on a board of two columns
		return nil
	}
	if len(fields) > 0 && strings.Contains(fields[0], "Q") && fenPattern.FindString(fields[0]) == fields[0] {
		fields = strings.Split(digitRuns.ReplaceAllStringFunc(fields[0], func(digits string) string {
			empty, _ := read.WholeNumber(digits)
			return strings.Repeat(".", min(int(empty), r.size.Cols+1))
		}), "/")
	}
	for _, field := range fields {
		if utf8.RuneCountInString(field) == r.size.Cols {
			cells = append(cells, strings.Split(field, "")...)
		} else {
			cells = append(cells, field)
		}
	}
	return cells
}

// ruledCells stand between bars or separators, and so may be empty.
func (r *reader) ruledCells(at int) []string {
	body := strings.TrimRight(r.body(at), " ")
	body = strings.ReplaceAll(strings.TrimSuffix(body, `\\`), " &", ",") // as in LaTeX
	if !strings.ContainsAny(body, "|\t;,") {
		return nil
	}
	if hasOuterBars := strings.Count(body, "|") >= r.size.Cols; hasOuterBars {
		body = strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(body), "|"), "|")
	}
	cells := read.Cells(body, read.SeparatorOf(body))
	for i := range cells {
		cells[i] = cmp.Or(strings.Trim(cells[i], ` '"[]`), emptyCell)
	}
	for len(cells) > r.size.Cols && cells[len(cells)-1] == emptyCell && read.SeparatorOf(body) != '|' {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// rooms cuts a line of a wall drawing by the posts of the line above.
func (r *reader) rooms(at int) (cells []string) {
	above := []rune(strings.TrimRight(r.line(at-1).Text, " "))
	indent := slices.IndexFunc(above, func(sign rune) bool { return sign != ' ' })
	width := len(above) - indent - 1
	pitch := width / r.size.Cols
	if pitch < 2 || width%r.size.Cols != 0 || !strings.ContainsRune("+o"+read.Corners, above[indent]) {
		return nil
	}
	rooms := []rune(r.lines[at].Text)
	for left := indent; len(cells) < r.size.Cols; left += pitch {
		cells = append(cells, cmp.Or(strings.TrimSpace(read.Span(rooms, left+1, left+pitch)), " "))
	}
	return cells
}

// characters has so many to a square. An editor may have trimmed the spaces from a line's end.
func (r *reader) characters(width int) cutter {
	return func(at int) (cells []string) {
		text, full := r.lines[at].Text, width*r.size.Cols
		drawn := []rune(strings.TrimRight(text, " "))
		fits := len(drawn) <= full && 2*len(text) > full
		if !fits || strings.ContainsAny(text, ",;:()") || read.HasWord(text) {
			return nil
		}
		for left := 0; left < full; left += width {
			cells = append(cells, cmp.Or(strings.TrimSpace(read.Span(drawn, left, left+width)), " "))
		}
		return cells
	}
}
