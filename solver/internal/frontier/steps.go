package frontier

import (
	"fmt"
	"slices"

	"example.com/catalog/solver"
)

// A step is what the sweep needs to know to settle one vertex.
type step struct {
	slot     slot
	entering state // the vertices that join the frontier, untouched
	edges    []stepEdge
	watched  []watch
	frontier []slot // after the step
	unseen   int    // vertices that have not yet reached the frontier
}

type stepEdge struct {
	to     slot
	parity uint64
}

// A watch is a frontier vertex that this step may leave short of neighbours.
type watch struct {
	neighbours uint64 // flags of those on the frontier
	outside    int    // the number beyond it
	need       *[fieldMask + 1]uint8
	slot       slot
}

var errTooWide = fmt.Errorf("%w: its sweep would hold more than %d squares at once", solver.ErrMemory, maxWidth)

type planner struct {
	rules
	adjacent adjacency
	slots    []slot
	settled  []bool
	frontier []int32
	vacant   []slot
	unseen   int
	needs    [fieldMask + 1][fieldMask + 1]uint8
}

// planSteps returns the first state, and a step for each vertex in order.
func planSteps(g Graph, order []int32, r rules) (first state, steps []step, err error) {
	p := &planner{
		rules: r, adjacent: newAdjacency(g), unseen: g.Vertices,
		slots: make([]slot, g.Vertices), settled: make([]bool, g.Vertices),
	}
	for field := maxWidth - 1; field >= 0; field-- {
		s := slot(1 + field/fieldsPerWord*16 + field%fieldsPerWord)
		p.vacant = append(p.vacant, s)
		for mate := 1; mate <= fieldMask; mate++ {
			p.needs[s][mate] = 1
		}
		p.needs[s][s] = 0
		if r.spanning {
			p.needs[s][s] = 2
		}
	}
	if g.Joined != nil {
		a, b := p.enter(g.Joined.A, &first), p.enter(g.Joined.B, &first)
		first.setMate(a, b)
		first.setMate(b, a)
	}
	for _, vertex := range order {
		s, ok := p.settle(vertex, g.Edges)
		if !ok {
			return first, nil, errTooWide
		}
		steps = append(steps, s)
	}
	return first, steps, nil
}

// enter returns a vertex's slot, giving it one if need be, or 0 if none is vacant.
func (p *planner) enter(vertex int32, entering *state) slot {
	if p.slots[vertex] == 0 && len(p.vacant) > 0 {
		s := p.vacant[len(p.vacant)-1]
		p.slots[vertex], p.vacant, p.frontier = s, p.vacant[:len(p.vacant)-1], append(p.frontier, vertex)
		p.unseen--
		entering.setMate(s, s)
	}
	return p.slots[vertex]
}

func (p *planner) settle(vertex int32, edges []Edge) (s step, ok bool) {
	if s.slot = p.enter(vertex, &s.entering); s.slot == 0 {
		return s, false
	}
	p.settled[vertex] = true
	var reached uint64
	for _, link := range p.adjacent.of(vertex) {
		if p.settled[link.to] {
			continue
		}
		edge := stepEdge{to: p.enter(link.to, &s.entering)}
		if edge.to == 0 {
			return s, false
		}
		if p.odd && edges[link.edge].Odd {
			edge.parity = parityBit
		}
		s.edges, reached = append(s.edges, edge), reached|edge.to.flag()
	}
	p.vacant = append(p.vacant, s.slot)
	p.frontier = slices.DeleteFunc(p.frontier, func(other int32) bool { return other == vertex })
	for _, other := range p.frontier {
		w := p.watch(other)
		if w.outside < int(max(w.need[w.slot], 1)) && (w.slot.flag()|w.neighbours)&reached != 0 {
			s.watched = append(s.watched, w)
		}
		s.frontier = append(s.frontier, w.slot)
	}
	s.unseen = p.unseen
	return s, true
}

func (p *planner) watch(vertex int32) watch {
	w := watch{slot: p.slots[vertex], need: &p.needs[p.slots[vertex]]}
	for _, link := range p.adjacent.of(vertex) {
		switch {
		case p.settled[link.to]:
		case p.slots[link.to] != 0:
			w.neighbours |= p.slots[link.to].flag()
		default:
			w.outside++
		}
	}
	return w
}
