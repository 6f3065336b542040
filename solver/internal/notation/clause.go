package notation

import (
	"slices"
	"strings"
)

// A clause is a label and what it labels. A line may have several:
//
//	Solution 2: row 1 col 6, row 2 col 3 (found in 3 ms)
//	└─label───┘ └─────────body─────────┘ └───label─┘ └body
//
// Where the label ends is decided before the body is read, so that no number is dropped to make an answer fit.
type clause struct {
	label, body phrase
	// names are the words for row and column within the body. The body has no words but steps and keys.
	names []string
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	rowNames    = wordSet("row r y rank i")
	columnNames = wordSet("col column c x file j")
	connectives = wordSet("to and then at in on .")
)

// A role is what a token is to a list.
type role uint8

const (
	foreign role = iota
	listed
	inner
)

func (r *reader) roles(line phrase) []role {
	const often = 3 // as Point is in a list of points, or np and int64 in one of numbers
	roles, before, seen := make([]role, len(line.tokens)), map[string]int{}, map[string]int{}
	precedesItem := func(i int) bool { return i+1 < len(roles) && line.tokens[i+1].kind != word }
	for i, t := range line.tokens {
		if t.kind == word {
			before[strings.ToLower(line.at(i))] += oneIf(precedesItem(i))
			seen[strings.ToLower(line.at(i))] += oneIf(!strings.Contains(line.after(i), ":"))
		}
	}
	for i, t := range line.tokens {
		if t.kind != word || r.isKey(line.at(i)) || r.isPacked(line.at(i)) || r.stepsOf(line.at(i)) != nil {
			roles[i] = listed
		} else if name := strings.ToLower(line.at(i)); connectives[name] || seen[name] >= often || precedesItem(i) && (rowNames[name] || columnNames[name] || before[name] > 1 && !strings.Contains(line.after(i), ":")) {
			roles[i] = inner
		}
	}
	return roles
}

func (r *reader) clauses(line phrase) (all []clause) {
	roles := r.roles(line)
	for from := 0; from < len(roles); {
		begin := r.labelEnd(line, roles, from)
		if from == 0 {
			begin = max(begin, sentenceEnd(line, roles))
		}
		c, end := clause{label: line.slice(from, begin), body: phrase{Line: line.Line}}, begin
		for ; end < len(roles) && roles[end] != foreign && (end == begin || !beginsRemark(line, roles, end)); end++ {
			if roles[end] == listed {
				c.body.tokens = append(c.body.tokens, line.tokens[end])
			} else if name := strings.ToLower(line.at(end)); (rowNames[name] || columnNames[name]) && !slices.Contains(c.names, name) {
				c.names = append(c.names, name)
			}
		}
		all, from = append(all, c), end
	}
	return all
}

// sentenceEnd is the end of a label that mentions squares, as "Path from (3, 3) to (7, 11):" does, or 0.
// After its colon, the line's last, comes a list or nothing.
func sentenceEnd(line phrase, roles []role) int {
	const mostMentioned, shortestList = 4, 3
	for i, mentioned := 0, 0; i < len(roles); i++ {
		if mentioned += oneIf(roles[i] == listed); mentioned > mostMentioned {
			break
		}
		if !strings.Contains(line.after(i), ":") {
			continue
		}
		rest := roles[i+1:]
		if slices.Contains(roles[:i+1], foreign) && strings.Count(line.Text[line.tokens[i].end:], ":") == 1 && (len(rest) == 0 || len(rest) >= shortestList && !slices.Contains(rest[:shortestList], foreign)) {
			return i + 1
		}
		break
	}
	return 0
}

// beginsRemark finds the 9 of "… (9 steps)".
func beginsRemark(line phrase, roles []role, i int) bool {
	counts := line.tokens[i].kind == number && i+1 < len(roles) && roles[i+1] == foreign && !strings.ContainsAny(line.after(i), ")]}")
	return counts && (line.tokens[i-1].kind != number || strings.ContainsAny(line.after(i-1), "(]"))
}

// labelEnd is where a list begins. A label is words, with short numbers that stand alone
// among them, and anything before a colon. An ordinal such as 1. or 1) or [1] is one too.
func (r *reader) labelEnd(line phrase, roles []role, from int) int {
	marked := func(i int) bool {
		gap := strings.TrimSpace(line.after(i))
		ordinal := strings.HasSuffix(line.at(i), ".") || strings.HasPrefix(gap, ")") && !strings.Contains(line.Text[:line.tokens[i].start], "(") || gap == "]" && i == 0
		return strings.HasPrefix(gap, ":") || strings.HasPrefix(gap, "=") && !strings.HasPrefix(gap, "=>") || ordinal && i+1 < len(roles)
	}
	// In {0: 4, 1: 7}, 1. a1 2. b3 and [1. 4.] the marks belong to the list, but not the first in 1: {0: 4}.
	const near = 4
	recurs := func(i int) bool {
		for next := i + 1; next < min(i+near, len(roles)) && roles[next] != foreign; next++ {
			if line.tokens[next].kind == number && marked(next) {
				return next > i+1 || strings.HasSuffix(line.at(i), ".")
			}
		}
		return false
	}
	end := from
	for i := from; i < len(roles); i++ {
		switch t := line.tokens[i]; {
		case roles[i] == foreign, roles[i] == inner && connectives[strings.ToLower(line.at(i))], roles[i] == listed && marked(i) && !recurs(i):
			end = i + 1
		case t.kind != number || r.isPacked(line.at(i)) || i+2 >= len(roles) || line.tokens[i+1].kind != word || roles[i+1] == listed:
			return end
		}
	}
	return end
}
