package notation

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/catalog/solver"
)

// The one rule for what is not a whole answer: if it is shaped or labelled like one it is
// invalid, and only what is plainly something else is skipped. A wrong answer that
// passes is worse than a right one that fails.

// These words label what programs print beside their answers, and what people write above them.
var asideWords = wordSet(`time elapsed took runtime seconds secs sec ms ns µs us memory nodes states steps moves calls checks
	backtracks retreats retreat place placements conflicts branches iterations attempts checked tested tried visited explored count total found solutions tours routes paths length cost
	size n board seed start goal end name student id date class course week author title`)

func (c clause) labelWords() (words []string) {
	for i, t := range c.label.tokens {
		if t.kind == word {
			words = append(words, strings.ToLower(c.label.at(i)))
		}
	}
	return words
}

// isAside reports whether a line gives one figure or one square that its words say is something else.
func isAside(clauses []clause) bool {
	named := false
	for _, c := range clauses {
		// "Found", "board" and "moves to" stand before answers too.
		words := strings.Fields(strings.TrimSuffix(strings.Join(c.labelWords(), " "), "moves to"))
		named = named || slices.ContainsFunc(words, func(word string) bool { return asideWords[word] && word != "found" && word != "board" })
		if len(c.body.tokens) > 2 || len(c.body.tokens) > 0 && c.body.tokens[0].kind == word {
			return false
		}
	}
	return named
}

// isShapedLikeAnAnswer reports whether a line has more of an answer's parts than it has other words.
func (r *reader) isShapedLikeAnAnswer(line phrase) bool {
	if r.hasSignsOfAnAnswer(line) {
		return true
	}
	parts, signs, words := 0, 0, map[string]bool{}
	for i, t := range line.tokens {
		switch token := line.at(i); {
		case r.isMangled(token):
			return true
		case t.kind == square, t.kind == number && int(t.value) <= r.largestNumber(), len(r.stepsOf(token)) > 0:
			parts++
		case t.kind == word && len(token) <= 3 && !isAlphanumeric([]rune(token)[0]):
			signs++
		case t.kind == word:
			words[strings.ToLower(token)] = true
		}
	}
	isSize := parts == 2 && slices.ContainsFunc(line.tokens, func(t token) bool { return int(t.value) == r.size.Rows }) &&
		int(line.tokens[len(line.tokens)-1].value) == r.size.Cols && r.size.Rows+r.size.Cols == sumOf(line.tokens)
	isRowOfAMaze := r.form == solver.Route && len(words) <= 2 && signs > 3 && 2*signs >= r.size.Cols && !strings.ContainsAny(line.Text, ":")
	return parts >= 2 && parts > len(words) && !isSize && !strings.HasSuffix(strings.TrimSpace(line.Text), ":") || isRowOfAMaze && hasTwoSigns(line)
}

// hasSignsOfAnAnswer is for the notations that are not made of tokens: packed digits, FEN and arrows.
func (r *reader) hasSignsOfAnAnswer(line phrase) bool {
	const fewest = 3
	count := func(signs string) (n int) {
		for _, sign := range signs {
			n += strings.Count(line.Text, string(sign))
		}
		return n
	}
	body := strings.TrimSpace(line.Text[strings.LastIndexAny(line.Text, ":=")+1:])
	switch r.form {
	case solver.Placement:
		return min(count("/"), count("Q")) >= fewest || !strings.Contains(body, " ") && r.isMangled(body)
	case solver.Route:
		return count("↓←→↑") >= max(fewest, len(line.tokens)) || count("v<>^") > max(fewest, 2*(len(body)-count("v<>^ ,")))
	}
	return false
}

func sumOf(tokens []token) (sum int) {
	for _, t := range tokens {
		sum += int(t.value)
	}
	return sum
}

// hasTwoSigns tells a row of a broken drawing from a rule of stars.
func hasTwoSigns(line phrase) bool { return strings.Trim(line.Text, line.at(0)+"\t") != "" }

func (r *reader) largestNumber() int {
	if r.form == solver.Tour || r.form == solver.Loop {
		return r.size.Area()
	}
	return max(r.size.Rows, r.size.Cols)
}

// isMangled reports whether a token is mostly a packed answer or a key.
func (r *reader) isMangled(token string) bool {
	share := func(alphabet string) float64 {
		return float64(len(token)-len(strings.Map(func(c rune) rune {
			if strings.ContainsRune(alphabet, c) {
				return -1
			}
			return c
		}, token))) / float64(len(token))
	}
	const digits = "0123456789"
	switch {
	case len(token) < 3 || strings.ContainsAny(token, ".-:/"):
		return false
	case r.form == solver.Route:
		return share("UDLR") > 0.66 || share("NESW") >= 0.75 || len(token) > 4 && share("udlr") >= 0.8 || len(token) >= r.size.Cols && share("0123") == 1
	case r.form == solver.Placement:
		return share(digits) > 0.7 && 2*len(token) > r.size.Cols || r.isPacked(token) && 2*len(token) > r.size.Cols
	}
	return share(digits) > 0.7 && 2*len(token) > r.size.Area()
}

var answerWords = wordSet("solution answer path route tour")

// isLabelledLikeAnAnswer is for a line that is no answer by its shape, once the whole file is read. It holds if the
// line says that it is one, if an answer has the same words or, where answers have names, if this has one too.
func (r *reader) isLabelledLikeAnAnswer(line *listLine) bool {
	switch label := line.label; {
	case label == nil:
		return r.wordings[line.wording] && slices.ContainsFunc(line.clauses, func(c clause) bool { items, _ := r.itemsOf(c); return len(items) > 1 })
	case r.labels[strings.Join(label, " ")]:
		return true
	case len(label) == 1 && answerWords[label[0]] && len(line.clauses) == 1 && len(line.clauses[0].label.tokens) == 2:
		return len(line.clauses[0].body.tokens) > 0 // as in "Solution 2: 1586"
	}
	return r.labelLengths[len(line.label)] && !r.labels["solution"] && !r.labels["answer"] && !slices.ContainsFunc(line.label, func(word string) bool { return asideWords[word] })
}

var emptyListPattern = regexp.MustCompile(`[\[({][\[\](){}\s,'"]*[\])}][\s,;"]*$`)

// isEmptyList reports whether a line is brackets with no item in them, alone or labelled as an answer.
func isEmptyList(line phrase) bool {
	rest := line.Text
	if len(line.tokens) > 0 {
		last := line.tokens[len(line.tokens)-1]
		rest = line.Text[last.end:]
		isCall := last.kind == word && strings.HasPrefix(rest, "(")
		if isCall || !answerWords[strings.ToLower(line.at(0))] || strings.ContainsAny(line.Text[:last.end], ":=[") {
			return false
		}
	}
	// Several of [ ] are a row of a drawn board.
	return emptyListPattern.MatchString(rest) && strings.Count(rest, "[ ]") < 2
}

func wordingOf(clauses []clause) string {
	var words []string
	for _, c := range clauses {
		words = append(words, c.labelWords()...)
	}
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return !unicode.IsLetter(rune(word[0])) }), " ")
}

// labelOf is the words before a line's first colon, if something follows that.
func labelOf(line phrase) (words []string) {
	for i := 0; i+1 < len(line.tokens); i++ {
		if line.tokens[i].kind == word {
			words = append(words, strings.ToLower(line.at(i)))
		}
		if strings.Contains(line.after(i), ":") {
			return words
		}
	}
	return nil
}
