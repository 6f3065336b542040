package packing

import (
	"context"
	"iter"
	"math/big"
	"slices"
	"sync"

	"example.com/catalog/solver"
	"example.com/catalog/solver/internal/work"
)

// The lines are decided one after another, and a state is the later lines that are taken by then. Of lines that
// could change places it keeps only how many are taken. So n rooks have n states, where a sweep of the squares has 2^n.

// taken has a byte for each line, which is 1 if it has a piece.
type taken []byte

// A level is the states before a line is decided.
type level struct {
	twins [][]int
	// groupOf numbers each line's twins from 1.
	groupOf []int
	states  []taken
	numbers map[string]int
	// onward has each state's choices, and ways its count for each number of further pieces.
	onward [][]choice
	ways   [][]big.Int
}

// A choice leads to a state of the next level, and adds so many pieces. So many items do the same.
type choice struct {
	next, pieces int
	items        int64
}

type pairings struct {
	*network
	task   task
	levels []level
}

func (n *network) newLevel(line int) level {
	l := level{twins: n.twinsFrom(line), groupOf: make([]int, len(n.crossings)), numbers: map[string]int{}}
	for i, group := range l.twins {
		for _, twin := range group {
			l.groupOf[twin] = i + 1
		}
	}
	return l
}

// number finds or adds the state in which the first few of each group of twins are taken.
func (l *level) number(t taken) int {
	state := make(taken, len(t))
	for _, group := range l.twins {
		count := 0
		for _, line := range group {
			state[group[count]] |= t[line]
			count += int(t[line])
		}
	}
	number, isKnown := l.numbers[string(state)]
	if !isKnown {
		number = len(l.states)
		l.numbers[string(state)], l.states = number, append(l.states, state)
	}
	return number
}

// open gives the items that a line can still have.
func (p *pairings) open(line int, t taken) iter.Seq[crossing] {
	return func(yield func(crossing) bool) {
		for _, c := range p.crossings[line] {
			if t[line] == 0 && t[c.to] == 0 && !yield(c) {
				return
			}
		}
	}
}

// after gives the next level's state once an item is chosen. That is the same for all of a group of twins.
func (p *pairings) after(line int, t taken) func(crossing) int {
	next, byGroup := &p.levels[line+1], map[int]int{}
	return func(c crossing) int {
		state, isKnown := byGroup[next.groupOf[c.to]]
		if !isKnown {
			t[c.to] = 1
			state = next.number(t)
			t[c.to], byGroup[next.groupOf[c.to]] = 0, state
		}
		return state
	}
}

func (p *pairings) choices(line int, t taken) []choice {
	choices := []choice{{next: p.levels[line+1].number(t), items: 1}}
	after := p.after(line, t)
	for c := range p.open(line, t) {
		next, pieces := after(c), p.weight(c.item)
		if at := slices.IndexFunc(choices, func(c choice) bool { return c.next == next && c.pieces == pieces }); at >= 0 {
			choices[at].items++
		} else {
			choices = append(choices, choice{next, pieces, 1})
		}
	}
	return choices
}

// planPairings is not ok where holes or conditions make too many lines differ.
func (g *graph) planPairings(root task, backwards bool) (_ Plan, ok bool) {
	const mostStates, stepsAFigure, bytesAFigure = 50_000, 100, 100
	p := &pairings{network: g.networkOf(root.free, backwards), task: root}
	lines, states := len(p.crossings), 0
	for line := range lines + 1 {
		p.levels = append(p.levels, p.newLevel(line))
	}
	p.levels[0].number(make(taken, lines))
	for line := range lines {
		l := &p.levels[line]
		if states += len(l.states); states > mostStates {
			return Plan{}, false
		}
		for _, t := range l.states {
			l.onward = append(l.onward, p.choices(line, t))
		}
	}
	figures := float64(states * (min(g.Most, g.heaviest*lines) + 1))
	c := solver.Counting{Split: "pairings-1", Units: 1, Method: "a pairing of lines",
		Seconds: figures * stepsAFigure / work.StepsASecond, Memory: figures * bytesAFigure}
	if backwards {
		c.Method += " from the other side"
	}
	weighed := sync.OnceValue(p.weigh)
	c.Draw = func(_ context.Context, _ int, ranks []*big.Int, _ solver.Budget, emit func(solver.Solution) error) error {
		return drawBySize(weighed(), sortedCopy(ranks), p.solutionOf, emit)
	}
	return Plan{c, func(context.Context, int, solver.Budget) (Sizes, error) { return weighed(), nil }}, true
}

// weigh fills in the ways, from the last level back.
func (p *pairings) weigh() Sizes {
	last := len(p.levels) - 1
	p.levels[last].ways = [][]big.Int{{*big.NewInt(1)}}
	var product big.Int
	for line := last - 1; line >= 0; line-- {
		for _, choices := range p.levels[line].onward {
			var ways []big.Int
			for _, c := range choices {
				items, later := big.NewInt(c.items), p.levels[line+1].ways[c.next]
				for more := 0; more < len(later) && c.pieces+more <= p.Most; more++ {
					ways = append(ways, make([]big.Int, max(c.pieces+more+1-len(ways), 0))...)
					ways[c.pieces+more].Add(&ways[c.pieces+more], product.Mul(items, &later[more]))
				}
			}
			p.levels[line].ways = append(p.levels[line].ways, ways)
		}
	}
	sizes := Sizes{}
	for pieces := max(p.Least, p.task.pieces); pieces <= min(p.Most, p.task.pieces+len(p.levels[0].ways[0])); pieces++ {
		sizes.add(pieces, p.count(0, 0, pieces-p.task.pieces))
	}
	return sizes
}

func (p *pairings) count(line, state, pieces int) *big.Int {
	if ways := p.levels[line].ways[state]; pieces >= 0 && pieces < len(ways) {
		return &ways[pieces]
	}
	return new(big.Int)
}

// solutionOf takes a rank among the solutions of one size. At each line, those with an item there come first.
func (p *pairings) solutionOf(rank *big.Int, pieces int) solver.Solution {
	s, t := p.appendSquares(solver.Solution{}, p.task.chosen), make(taken, len(p.crossings))
	for line := range p.crossings {
		after := p.after(line, t)
		for c := range p.open(line, t) {
			ways := p.count(line+1, after(c), pieces-len(s)-p.weight(c.item))
			if rank.Cmp(ways) < 0 {
				s, t[c.to] = append(s, p.items[c.item].squares...), 1
				break
			}
			rank.Sub(rank, ways)
		}
	}
	return s
}
