package maze

import (
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver/internal/text"
)

var (
	// An array's first row opens with a bracket, and is a quoted string or goes on with a digit.
	arrayPattern = regexp.MustCompile(`(?:^|[=:\[{(])\s*(?:[\[{]\s*(?:['"]|[0-9](?:\.0*)?\s*[, ]|$)|\(\s*[01]\s*,\s*[01])`)
	// The tokens of source text: a string, a comment, a bracket, or a run of anything else.
	sourcePattern = regexp.MustCompile(`"[^"]*"|'[^']*'|//.*|#.*|/\*.*?\*/|[\[\]{}()]|[^"'#/\[\]{}()]+|.`)
)

func isArray(lines []text.Line) bool {
	return slices.ContainsFunc(lines, func(line text.Line) bool {
		return strings.ContainsAny(line.Text, "[{(") && arrayPattern.MatchString(line.Text[:min(len(line.Text), 200)])
	})
}

// arrayLines rewrites a Java, Python or JSON array with a line for each row. A
// row is an innermost list, or a string in one.
func (g *grid) arrayLines(lines []text.Line) (rows []text.Line, err error) {
	var items []text.Line // of the innermost list so far
	depth, innermost := 0, false
	for _, line := range lines {
		if depth == 0 && !isArray([]text.Line{line}) {
			if strings.ContainsAny(line.Text, "0123456789") && (len(rows) > 0 || !g.isTitle(line.Text)) {
				return nil, line.Errorf("%s lies outside the array; remove it, and give the ends with --start and --goal", line.Excerpt())
			}
			continue
		}
		previous := ""
		for _, token := range sourcePattern.FindAllString(line.Text, -1) {
			switch {
			case strings.Contains("[{(", token):
				// Brackets straight after a name give a size, as in int maze[8][7].
				innermost = token != "[" || !declarationPattern.MatchString(previous)
				depth, items = depth+1, nil
			case strings.Contains("]})", token):
				if depth = max(depth-1, 0); innermost {
					rows = append(rows, arrayRows(items)...)
				} else if token == "]" && depth == 0 {
					token = "name"
				}
				innermost = false
			case token[0] == '"' || token[0] == '\'':
				items = append(items, text.Line{Number: line.Number, Text: unquoted(token)})
			case token[0] != '#' && token[0] != '/':
				if !innermost && depth > 0 && strings.ContainsAny(token, "0123456789") && len(rows) > 0 {
					return nil, line.Errorf("%.20q lies outside the rows; remove it, and give the ends with --start and --goal", strings.TrimSpace(token))
				}
				for _, item := range text.Tokens(token) {
					items = append(items, text.Line{Number: line.Number, Text: item})
				}
			}
			previous = token
		}
	}
	if depth > 0 {
		return nil, lines[len(lines)-1].Errorf("the array is never closed; the file may be cut short")
	}
	return rows, nil
}

var declarationPattern = regexp.MustCompile(`\w$`)

func arrayRows(items []text.Line) []text.Line {
	if len(items) == 0 || glyphOf(items[0].Text) == 0 {
		return items
	}
	cells := make([]string, len(items))
	for i, item := range items {
		cells[i] = item.Text
	}
	return []text.Line{{Number: items[0].Number, Text: strings.Join(cells, ";")}}
}
