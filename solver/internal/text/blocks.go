package text

import (
	"regexp"
	"strings"
)

var (
	// A rule lies between rows or under a title. Fences, lone brackets and the letters of the files say as little.
	rulePattern = regexp.MustCompile(`^(?:[\s+=─┌┐└┘├┤┬┴┼|:-]*[+=─-][\s+=─┌┐└┘├┤┬┴┼|:-]*|\s*` + "```" + `\w*\s*|[\s\[\]{},;]+|(?i:[\s,;|]*a[\s,;|]+b(?:[\s,;|]+[a-z]{1,2})*[\s,;|]*))$`)
	// Several of these on a line are a line each: lists of three or more, and quoted packed answers.
	groupPattern    = regexp.MustCompile(`[\[{(][^\[\]{}(),]*(?:,[^\[\]{}(),]*){2,}[\]})]|["'](?:[UDLRudlr]{2,}|\d{4,})["']`)
	numberedPattern = regexp.MustCompile(`^\s*\d+[.)]\s+([^\s.])`)
)

// blocks splits lines at the empty ones, drops rules, and gives each innermost
// list of an array one line, however the array was laid out.
func blocks(lines []Line) (all [][]Line) {
	lines = WithoutDoubleSpacing(joinLists(lines))
	fresh := true
	for _, line := range lines {
		if IsEmpty(line.Text) {
			fresh = true
			continue
		}
		if rulePattern.MatchString(line.Text) {
			continue
		}
		if fresh {
			all, fresh = append(all, nil), false
		}
		texts := groupPattern.FindAllString(line.Text, -1)
		if len(texts) < 2 {
			texts = []string{line.Text}
			if Integers(line.Text) == nil || strings.Count(line.Text, ".") < 2 { // not a row such as 1. 14. 9.
				texts[0] = numberedPattern.ReplaceAllString(line.Text, "$1")
			}
		}
		for _, text := range texts {
			all[len(all)-1] = append(all[len(all)-1], Line{line.Number, text})
		}
	}
	return all
}

// joinLists joins the lines of an innermost list whose opening bracket ends a line.
func joinLists(lines []Line) (joined []Line) {
	for i := 0; i < len(lines); i++ {
		line, end := lines[i], i+1
		if !strings.HasSuffix(strings.TrimSpace(line.Text), "[") {
			joined = append(joined, line)
			continue
		}
		var items strings.Builder
		for ; end < len(lines) && !strings.ContainsAny(lines[end].Text, "[]()"); end++ {
			items.WriteString(strings.TrimSpace(lines[end].Text) + " ")
		}
		if end < len(lines) && strings.HasPrefix(strings.TrimSpace(lines[end].Text), "]") {
			line.Text, i = line.Text+items.String()+"]", end
		}
		joined = append(joined, line)
	}
	return joined
}

// WithoutDoubleSpacing drops the empty lines if one follows every line.
func WithoutDoubleSpacing(lines []Line) (kept []Line) {
	for i, line := range lines {
		if i%2 == 0 {
			kept = append(kept, line)
		} else if line.Text != "" {
			return lines
		}
	}
	if len(lines) < 5 {
		return lines
	}
	return kept
}
