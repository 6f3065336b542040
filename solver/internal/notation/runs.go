package notation

import (
	"slices"
	"strings"
	"sync"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/text"
)

// A listLine has what is asked of a whole line, worked out once, since it may hold thousands of answers.
type listLine struct {
	phrase
	clauses  []clause
	label    []string
	wording  string // its words, without what they list
	isShaped func() bool
	isLeft   bool
}

// A run is a list so far, which may go on over several lines and may hold several answers.
type run struct {
	list  *list
	items []item
	lines []int // of each item
	first *listLine
	// widest is the most items that one line has given.
	widest    int
	continued bool // the last line ended in a comma or a backslash
}

// whole is the items of one answer, or 0 where they may be any number.
func (r *reader) whole() int {
	switch r.form {
	case solver.Placement:
		return r.size.Rows
	case solver.Route:
		return 0
	}
	return r.size.Area()
}

// isWithinAColumn reports whether an empty line is a slip: the squares above and below it, one a line, make just one answer.
func (r *reader) isWithinAColumn() bool {
	if r.run.widest != 1 || r.whole() == 0 || r.run.lines[len(r.run.lines)-1] != r.lines[r.at-1].Number {
		return false
	}
	squares := len(r.run.items)
	for at := r.at + 1; at < len(r.lines) && squares <= r.whole() && !text.IsEmpty(r.lines[at].Text); at++ {
		squares++
	}
	return len(r.run.items) < r.whole() && squares == r.whole()
}

// goesOnCounting reports whether a line of numbers has a neighbour that counts on from its first.
func (r *reader) goesOnCounting(body phrase) bool {
	at := r.at
	for at < len(r.lines) && at < r.at+3 && r.lines[at].Number < body.Number {
		at++
	}
	counts := func(by int32) bool {
		other := at + int(by)
		if other >= 0 && other < len(r.lines) && text.IsEmpty(r.lines[other].Text) {
			other += int(by)
		}
		if other < 0 || other >= len(r.lines) || at >= len(r.lines) || r.lines[at].Number != body.Number {
			return false
		}
		tokens := slices.DeleteFunc(slices.Clone(r.phraseAt(other).tokens), func(t token) bool { return t.kind != number })
		return len(tokens) == len(body.tokens) && tokens[0].value == body.tokens[0].value+by
	}
	return counts(-1) || counts(1)
}

func (r *reader) readList(p phrase) {
	r.noteOrder(p)
	clauses := r.clauses(p)
	line := &listLine{phrase: p, clauses: clauses, label: labelOf(p), wording: wordingOf(clauses), isShaped: sync.OnceValue(func() bool { return r.isShapedLikeAnAnswer(p) })}
	if isAside(clauses) && !r.isStepOfAList(clauses) {
		r.endRun()
		r.leave(line)
		return
	}
	before, read, parts := len(r.answers), false, r.partsOf(clauses)
	for _, part := range parts {
		c, items, by := part.clause, part.items, part.list
		if items == nil || read && len(c.body.tokens) < 2 && c.body.tokens[0].kind != word && len(items) < 3 {
			continue
		}
		if read || !r.continues(c, by, items) {
			r.endRun()
			r.run = run{list: by, first: line}
		}
		read = true
		r.run.items, r.run.lines = append(r.run.items, items...), append(r.run.lines, slices.Repeat([]int{line.Number}, len(items))...)
		r.run.widest, r.run.continued = max(r.run.widest, len(items)), strings.TrimRight(strings.TrimSpace(line.Text), `,\`) != strings.TrimSpace(line.Text)
	}
	if !read || slices.ContainsFunc(parts, func(part linePart) bool { return part.items == nil && len(part.body.tokens) > 1 }) {
		if r.endRun(); read {
			r.answers, line.isLeft = r.answers[:r.firstAnswerOn(p)], false
		}
		r.leave(line)
	} else if len(parts) > 1 && len(r.answers) > before {
		r.endRun()
		r.joinFaults(p)
	}
}

// A linePart is a clause and what it lists, which is nothing if no notation reads it.
type linePart struct {
	clause
	items []item
	list  *list
}

// partsOf leaves out one figure or square beside a long list, as in "(113 steps)" or "start: [0, 0]".
func (r *reader) partsOf(clauses []clause) (parts []linePart) {
	longest := 0
	for _, c := range clauses {
		items, by := r.itemsOf(c)
		parts, longest = append(parts, linePart{c, items, by}), max(longest, len(items))
	}
	return slices.DeleteFunc(parts, func(part linePart) bool {
		tokens := part.body.tokens
		return len(tokens) > 0 && len(tokens) <= 2 && tokens[0].kind != word && 2*max(len(part.items), 1) < longest
	})
}

// isStepOfAList reports whether a line such as "Start: a1" or "Moves: DRRD" names a square and not a figure.
func (r *reader) isStepOfAList(clauses []clause) bool {
	words := clauses[0].labelWords()
	return len(clauses) == 1 && len(words) == 1 && (words[0] == "start" || words[0] == "end" || words[0] == "goal") && r.inAColumn()
}

// inAColumn reports whether the line above or below has a single square too, and another label.
func (r *reader) inAColumn() bool {
	if r.run.items != nil && r.run.widest == 1 && len(r.run.items) > 1 {
		return true
	}
	if r.at+1 == len(r.lines) {
		return false
	}
	own, next := r.clauses(r.phraseAt(r.at)), r.clauses(r.phraseAt(r.at+1))
	if len(next) != 1 || isAside(next) {
		return false
	}
	mine, _ := r.itemsOf(own[0])
	theirs, _ := r.itemsOf(next[0])
	return len(mine) == 1 && len(theirs) == 1 && mine[0] != theirs[0]
}

// firstAnswerOn is where the answers that begin on the current line begin, among all so far.
func (r *reader) firstAnswerOn(line phrase) int {
	first := len(r.answers)
	for first > 0 && r.answers[first-1].Line == line.Number {
		first--
	}
	return first
}

// joinFaults makes one wrong answer of a line that a stray word has cut into several.
func (r *reader) joinFaults(line phrase) {
	first := r.firstAnswerOn(line)
	if len(r.answers) > first+1 && !slices.ContainsFunc(r.answers[first:], func(a solver.Answer) bool { return a.Fault == nil && r.Check(a.Solution) == nil }) {
		r.answers = append(r.answers[:first], r.unreadable(line.Line))
	}
}

func (r *reader) itemsOf(c clause) ([]item, *list) {
	for i := 0; i < len(lists) && len(c.body.tokens) > 0; i++ {
		if items := lists[i].read(r, c); items != nil {
			return items, &lists[i]
		}
	}
	return nil, nil
}

// continues reports whether a clause goes on with the list of the line above.
func (r *reader) continues(c clause, by *list, items []item) bool {
	const move = 2 // the squares of a line that has one move
	run := &r.run
	switch {
	case run.items == nil || by != run.list || run.items[len(run.items)-1].last && run.widest > 1:
		return false
	case run.widest <= move && len(items) <= move && (by.name != "steps" || run.widest+len(items) == 2):
		return true
	case len(c.label.tokens) > 0 || !run.continued && (r.form == solver.Placement || by.name == "steps"):
		return false
	case r.form == solver.Route:
		sofar, _ := by.place(r, run.items[len(run.items)-1:])
		return by.name == "steps" || items[0] != run.items[0] && (len(sofar) == 0 || !r.isGoal(sofar[0]))
	}
	total := len(run.items) + len(items)
	return total <= r.whole() || r.form == solver.Loop && total == r.whole()+1 && items[len(items)-1].row == run.items[0].row && items[len(items)-1].col == run.items[0].col
}

// endRun cuts the run into answers.
func (r *reader) endRun() {
	run := r.takeRun()
	if len(run.items) == 0 {
		return
	}
	if r.isLone(run) {
		r.leave(run.first)
		return
	}
	if label := run.first.label; label != nil && run.widest > 2 {
		r.labels[strings.Join(label, " ")], r.labelLengths[len(label)] = true, true
	} else if run.widest > 2 {
		r.wordings[run.first.wording] = true
	}
	// Brackets round every line's one item end nothing.
	eachClosed := run.widest == 1 && run.items[0].last
	for from, i := 0, 0; i < len(run.items); i++ {
		if i+1 < len(run.items) && (!run.items[i].last || eachClosed) {
			continue
		}
		for _, items := range r.apart(run.list, r.unchained(run.list, run.items[from:i+1])) {
			s, fault := run.list.place(r, items)
			r.add(run.lines[from], s, fault)
			from = min(from+len(items), i)
		}
		from = i + 1
	}
}

func (r *reader) takeRun() (taken run) {
	taken, r.run = r.run, run{}
	return taken
}

// isLone reports whether a run is one item, or one short number, where an answer has more.
func (r *reader) isLone(run run) bool {
	switch {
	case run.lines[0] != run.lines[len(run.lines)-1] || len(run.items) == r.whole():
		return false
	case run.list.name == "steps" || r.form == solver.Route && r.size.Area() == 1:
		return len(run.first.tokens) > 1 && len(run.items) < 3 && run.first.label == nil && !run.first.isShaped()
	}
	return len(run.items) == 1 || !run.first.isShaped() && run.list.name != "keys" && len(r.lines) > 1
}

// unchained takes moves that each begin where the last ended as the squares that they pass.
func (r *reader) unchained(by *list, items []item) []item {
	if r.form == solver.Placement || by.name == "steps" {
		return items
	}
	squares := items[:1:1]
	for i := 1; i < len(items); i += 2 {
		if len(items)%2 == 1 || len(items) < 4 || i+1 < len(items) && (items[i].row != items[i+1].row || items[i].col != items[i+1].col) {
			return items
		}
		squares = append(squares, items[i])
	}
	return squares
}

// apart cuts a list that is several whole answers, with nothing between them.
func (r *reader) apart(by *list, items []item) [][]item {
	if r.form != solver.Route {
		for _, length := range []int{r.whole(), r.whole() + oneIf(r.form == solver.Loop)} {
			if len(items)%length == 0 {
				return slices.Collect(slices.Chunk(items, length))
			}
		}
		return [][]item{items}
	}
	var routes [][]item
	from, back := 0, 0
	for i := 1; i < len(items) && by.name != "steps"; i++ {
		if items[i].row == items[0].row && items[i].col == items[0].col {
			if s, fault := by.place(r, items[back:i]); fault == nil && r.joinsTheEnds(s) {
				routes, from = append(routes, items[from:i]), i
			}
			back = i
		}
	}
	return append(routes, items[from:])
}
