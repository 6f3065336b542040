package maze

import (
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

var (
	// An array's first row opens with a bracket, and is a quoted string or goes on with a digit.
	arrayPattern = regexp.MustCompile(`(?:^|[=:\[{(])\s*(?:[\[{]\s*(?:['"]|[0-9](?:\.0*)?\s*[, ]|$|//|#\s)|\(\s*[01]\s*,\s*[01])`)
	// The tokens of source text: a string, a comment, a bracket, a semicolon, or a run of anything else.
	sourcePattern = regexp.MustCompile(`"[^"]*"|'[^']*'|//.*|#.*|/\*|\*/|[\[\]{}();]|[^"'#/*\[\]{}();]+|.`)
	// Brackets straight after a name give a size, as in int maze[8][7].
	namePattern = regexp.MustCompile(`\w$`)
)

func opensArray(line text.Line) bool {
	return (strings.ContainsAny(line.Text, "[{") || strings.Contains(line.Text, "(") && !namesAnEnd(line)) && arrayPattern.MatchString(line.Text[:min(len(line.Text), 200)])
}

// An arrayReader reads a Java, Python or JSON array. A row is an innermost list, or a string in one.
type arrayReader struct {
	*grid
	open      []int // numbers the lists that are open
	lists     int
	innermost bool
	items     []text.Line
	parent    int // the list that holds the rows
	inComment bool
}

func (g *grid) readArray(lines []text.Line) error {
	r := arrayReader{grid: g}
	for _, line := range lines {
		if len(r.open) == 0 && !r.inComment && !opensArray(line) {
			if figurePattern.MatchString(line.Text) && (len(g.rows) > 0 || !g.isHeading(line.Text, lines[len(lines)-1:])) {
				return errBesideRows(line)
			}
			continue
		}
		if err := r.readLine(line); err != nil {
			return err
		}
	}
	switch last := lines[len(lines)-1]; {
	case len(r.open) > 0:
		return last.Errorf("the array is never closed; the file may be cut short")
	case len(g.rows) == 0:
		return last.Errorf("the array has no rows")
	}
	if err := g.checkWidths(); err != nil {
		return err
	}
	if !g.has(wallGlyphs) {
		g.corner = cornerGlyph([]text.Line{{Text: string(g.rows[0].glyphs)}})
	}
	return nil
}

func errBesideRows(line text.Line) error {
	return line.Errorf("%s is not part of the first array's rows; keep only one maze in the file, and give its ends with --start and --goal", line.Excerpt())
}

func (r *arrayReader) readLine(line text.Line) (err error) {
	previous := ""
	for _, token := range sourcePattern.FindAllString(line.Text, -1) {
		switch {
		case r.inComment || token == "/*":
			r.inComment = token != "*/"
		case token == "[" || token == "{" || token == "(":
			r.innermost, r.lists = token != "[" || !namePattern.MatchString(previous), r.lists+1
			r.open, r.items = append(r.open, r.lists), nil
		case token == "]" || token == "}" || token == ")":
			if r.innermost {
				err = r.addRows()
			} else if token == "]" && len(r.open) == 1 {
				token = "name"
			}
			r.open, r.innermost = r.open[:max(len(r.open)-1, 0)], false
		case token == ";" && r.innermost:
			err = r.addRows()
		case token[0] == '"' || token[0] == '\'':
			r.items = append(r.items, text.Line{Number: line.Number, Text: unquoted(token)})
		case token[0] == '#' || token[0] == '/':
		case !r.innermost && len(r.open) > 0 && len(r.rows) > 0 && figurePattern.MatchString(token):
			err = errBesideRows(line)
		default:
			for _, item := range text.Tokens(token) {
				r.items = append(r.items, text.Line{Number: line.Number, Text: item})
			}
		}
		if previous = token; err != nil {
			return err
		}
	}
	return nil
}

func (r *arrayReader) addRows() error {
	items := r.items
	if r.items = nil; len(items) == 0 {
		return nil
	}
	packed := !slices.ContainsFunc(items, func(item text.Line) bool { return len([]rune(item.Text)) < 2 || decimalPattern.MatchString(item.Text) })
	// A string is a row of the innermost list; otherwise that list is itself the row.
	parent, holders := 0, r.open
	if !packed {
		holders = holders[:len(holders)-1]
	}
	if len(holders) > 0 {
		parent = holders[len(holders)-1]
	}
	if len(r.rows) > 0 && parent != r.parent {
		return errBesideRows(items[0])
	}
	r.parent = parent
	for i, item := range items {
		// In a list that stands alone, a new line begins a new row.
		if packed || i == 0 || len(r.open) == 1 && item.Number != items[i-1].Number {
			r.rows = append(r.rows, gridRow{line: item})
		}
		row := &r.rows[len(r.rows)-1]
		if packed {
			row.glyphs = []rune(item.Text)
		} else if err := row.add(item.Text); err != nil {
			return err
		}
	}
	return checkSize(board.Size{Rows: len(r.rows), Cols: len(r.rows[0].glyphs)})
}
