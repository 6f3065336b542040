package planar

import (
	"math"
	"math/bits"
	"slices"
)

// Cost is roughly what a count takes on one core of a Zen 5. It is infinite for a grid that cannot be swept this way.
type Cost struct {
	Seconds float64
	// Bytes allows for the likely length of the counts, and FewestBytes for the shortest that could be.
	Bytes, FewestBytes float64
}

// Cost goes by the places that can have an edge at each square.
func (g *Grid) Cost() Cost {
	if !slices.ContainsFunc(g.cells, func(c Cell) bool { return c != Skip }) {
		return Cost{Seconds: math.Inf(1)}
	}
	v := g.upright()
	if v.size.Cols < 2 || v.size.Cols > maxWidth {
		return Cost{math.Inf(1), math.Inf(1), math.Inf(1)}
	}
	upper, lower, alike := v.halves()
	cost := lower.cost()
	// The upper half's copy has no opened vectors.
	const copyShare = 0.74
	if !alike {
		first := upper.cost()
		cost = Cost{cost.Seconds + first.Seconds, max(cost.Bytes, first.Bytes), max(cost.FewestBytes, first.FewestBytes)}
	}
	if !alike || v.size.Rows%2 == 1 {
		cost.Bytes, cost.FewestBytes = (1+copyShare)*cost.Bytes, (1+copyShare)*cost.FewestBytes
	}
	return cost
}

func (c course) cost() (cost Cost) {
	const secondsAWord, secondsAMask, forTheJoin = 0.6e-9, 6e-9, 1.3
	// A square adds so many bits to the counts: a free one, or one that must be used.
	const bitsIfFree, bitsIfNeeded, shortest = 0.8, 0.57, 0.85
	// states has, by the ends met and the places that can have an edge, the size of a sector.
	var states [3][maxWidth + 2]float64
	for ends := range states {
		for places := range c.width + 2 {
			for edges := range places + 1 {
				states[ends][places] += choose(places, edges) * kind{edges, ends}.size(c.nested)
			}
		}
	}
	var possible mask
	var length, most float64
	fewestEnds, mostEnds := 0, 0
	for at, cell := range c.cells {
		col := at % c.width
		possible = cell.possibleAfter(possible, col)
		if cell.has(End) {
			mostEnds = min(mostEnds+1, c.mostEnds)
		}
		if cell.mustEnd() {
			fewestEnds++
		}
		switch {
		case at < c.width || cell&(mayDown|mayRight) != mayDown|mayRight:
		case cell.has(Skip):
			length += bitsIfFree
		default:
			length += bitsIfNeeded
		}
		words, held := math.Ceil((length+8)/bits.UintSize), 0.0
		for ends := fewestEnds; ends <= mostEnds; ends++ {
			cost.Seconds += forTheJoin * words * (secondsAWord*states[ends][possible.edges()] + math.Ldexp(secondsAMask, possible.edges()))
			held += states[ends][c.width] + states[ends][c.width-1]
		}
		most = max(most, held)
	}
	offsets := math.Ldexp(1.5*float64(bytesAMask*(1+mostEnds)), c.width)
	cost.Bytes = offsets + wordBytes*most*math.Ceil((length+8)/bits.UintSize)
	cost.FewestBytes = offsets + wordBytes*most*max(math.Ceil(shortest*length/bits.UintSize), 1)
	return cost
}
