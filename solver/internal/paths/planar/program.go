package planar

import "slices"

// A square may have an edge from the left and one from above. With the rest of the mask fixed, that leaves four vectors:
//
//	neither, both      with no edge onward: neither + closing(both); with two, which are a new pair: neither
//	left, above        with one edge onward: the plain sum of the two, as they have the same edges in the same order
//
// The first neither is left out where the square must be used. Where it may be an end, the sector with one
// end fewer adds to these. Here that is done to the names of counts, and not to counts. So moving
// or copying one costs a block nothing, nor does adding a zero, and only the true additions are left.

// A value names a count: zero, then those that a block has before the pass, then the sums.
type value uint32

const zero value = 0

// A sum is the two values that make the next.
type sum struct{ a, b value }

// A slot is one of a block's vectors.
type slot struct {
	ends   int
	mask   mask
	values []value
}

// A program is what a pass does to each block of a shape.
type program struct {
	*pass
	shape

	inputs, outputs []slot
	firstSum        value
	sums            []sum
	// finished is the counts of the solutions that become whole. Those from before are lost if spoilsDone.
	finished   []value
	spoilsDone bool

	// spare is memory for vectors, which the next program takes over.
	spare []value
}

// A draft has a block's vectors, by their ends and their number. One that is empty is all zeros. None is ever changed.
type draft [3][blockVectors][]value

// write makes the program anew.
func (p *program) write(of *pass, s shape) {
	*p = program{pass: of, shape: s, firstSum: zero + 1,
		inputs: p.inputs[:0], outputs: p.outputs[:0], sums: p.sums[:0], spare: p.spare[:0]}
	var now, next draft
	for ends := range now {
		for m := range p.vectors() {
			if s.live[ends][m/64]>>(m%64)&1 == 0 {
				continue
			}
			vector := p.newVector(kind{p.edgesAt(m), ends})
			for rank := range vector {
				vector[rank] = p.firstSum + value(rank)
			}
			p.firstSum += value(len(vector))
			now[ends][m], p.inputs = vector, append(p.inputs, slot{ends, m, vector})
		}
	}
	p.sums = slices.Grow(p.sums, int(p.firstSum)*len(p.squares))
	before := p.before
	for i, cell := range p.squares {
		place := p.touched - len(p.squares) + i
		for rest := range subsets((1<<p.touched - 1) &^ (1 << place)) {
			p.settle(&next, cell, place, rest, p.arriving(&now, before, place, rest))
		}
		now, before = next, cell
	}
	for ends := range now {
		for m := range p.vectors() {
			if len(now[ends][m]) > 0 {
				p.outputs = append(p.outputs, slot{ends, m, now[ends][m]})
			}
		}
	}
}

// values is how many the program names.
func (p *program) values() int { return int(p.firstSum) + len(p.sums) }

// edgesAt is those of the whole frontier, for one of the block's vectors.
func (p *program) edgesAt(m mask) int { return p.left + (m &^ (1 << p.touched)).edges() + p.right }

// edgesBefore is those to the left of a place.
func (p *program) edgesBefore(m mask, place int) int { return p.left + (m & (1<<place - 1)).edges() }

// newVector is all zeros.
func (p *program) newVector(k kind) []value {
	size := p.tables.sizes[k.ends][k.edges]
	if len(p.spare)+size > cap(p.spare) {
		p.spare = make([]value, 0, 2*(cap(p.spare)+size))
	}
	p.spare = p.spare[:len(p.spare)+size]
	vector := p.spare[len(p.spare)-size:]
	clear(vector)
	return vector
}

func (p *program) plus(a, b value) value {
	if a == zero || b == zero {
		return a + b
	}
	p.sums = append(p.sums, sum{a, b})
	return value(p.values() - 1)
}

// added is the plain sum of two vectors of a kind.
func (p *program) added(k kind, a, b []value) []value {
	if len(a) == 0 {
		return b
	}
	if len(b) == 0 {
		return a
	}
	total := p.newVector(k)
	for rank := range total {
		total[rank] = p.plus(a[rank], b[rank])
	}
	return total
}

// addChanged is one vector plus what a change at some edge makes of another, which is of that kind.
func (p *program) addChanged(base, from []value, k kind, c change, at int) []value {
	after := k.after(c)
	if len(from) == 0 || after.edges < after.ends {
		return base
	}
	total := p.newVector(after)
	copy(total, base)
	for _, l := range p.tables.links(k, c, at) {
		total[l.to] = p.plus(total[l.to], from[l.from])
	}
	return total
}

// A quartet is the vectors that differ only in the edges that come to a square.
type quartet struct{ neither, left, above, both []value }

// arriving gives each sector's quartet for the rest of a mask, by where the edges of the square before go.
func (p *program) arriving(b *draft, before Cell, place int, rest mask) (sectors [3]quartet) {
	previous := mask(1) << place >> 1
	for ends := range p.endsMet[1] + 1 {
		var alone, withLeft [2][]value
		for above, m := range [2]mask{rest, rest | 1<<place} {
			goesDown := m&previous != 0
			if !goesDown || before.lets(true, false) {
				alone[above] = b[ends][m]
			}
			if goesDown {
				opened := 1<<p.touched | m.without(place-1)
				withLeft[above] = p.addChanged(nil, b[ends][opened], kind{p.edgesAt(opened), ends}, opening, p.edgesBefore(m, place-1))
			} else if before.lets(false, true) {
				withLeft[above] = b[ends][m|previous]
			}
		}
		sectors[ends] = quartet{neither: alone[0], left: withLeft[0], above: alone[1], both: withLeft[1]}
	}
	return sectors
}

// settle fills in the three vectors that each sector has for the rest of a mask after a square.
func (p *program) settle(after *draft, cell Cell, place int, rest mask, arriving [3]quartet) {
	edges, at := p.edgesAt(rest), p.edgesBefore(rest, place)
	if edges == 0 {
		p.finish(cell, arriving)
	}
	mayStop, mayGoOn := cell.lets(false, false), cell.lets(true, false) || cell.lets(false, true)
	for ends := range p.endsMet[1] + 1 {
		var none, one, two []value
		q := arriving[ends]
		if cell.has(Skip) && mayStop {
			none = q.neither
		}
		if cell.has(Pass) && mayStop {
			none = p.addChanged(none, q.both, kind{edges + 2, ends}, closing, at)
		}
		if cell.has(Pass) && mayGoOn {
			one = p.added(kind{edges + 1, ends}, q.left, q.above)
		}
		if cell.has(Pass) && cell.lets(true, true) {
			two = q.neither
		}
		if cell.has(End) && ends > 0 && mayStop {
			none = p.addChanged(none, arriving[ends-1].left, kind{edges + 1, ends - 1}, ending, at)
			none = p.addChanged(none, arriving[ends-1].above, kind{edges + 1, ends - 1}, ending, at)
		}
		if cell.has(End) && ends > 0 && mayGoOn {
			one = p.addChanged(one, arriving[ends-1].neither, kind{edges, ends - 1}, starting, at)
		}
		after[ends][rest], after[ends][rest|1<<place], after[ends][1<<p.touched|rest.without(place)] = none, one, two
	}
}

// finish notes the solutions that a square makes whole. The states that they come from have one pairing each.
func (p *program) finish(cell Cell, arriving [3]quartet) {
	mayStop := cell.lets(false, false)
	if !cell.has(Skip) || !mayStop {
		p.finished, p.spoilsDone = nil, true
	}
	if cell.has(Pass) && mayStop {
		p.finished = append(p.finished, arriving[p.allEnds()].both...)
	}
	if cell.has(End) && mayStop {
		p.finished = slices.Concat(p.finished, arriving[1].left, arriving[1].above)
	}
}
