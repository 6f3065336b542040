package planar

import (
	"context"
	"iter"
	"math/big"
	"math/bits"
	"slices"
)

// Two halves that take the same edges across the middle make a solution if their pairings do:
//
//	upper   ( ( ) ) |        ( ( ) ) |
//	lower   | ( ( ) )        ( ) ( ) |
//	        one path         a path and a loop
//
// Which pairings fit depends only on their kind, so the lists are made once.

// partners has, for each pairing of the upper half, the ranks of those of the lower that fit it, in no order.
type partners [][]int32

// other is the kind of the lower half's pairings.
func (k kind) other(loops bool) kind {
	if loops {
		return k
	}
	return kind{k.edges, 2 - k.ends}
}

// partners takes a pair of neighbours out of each upper pairing. What fits it is what fits the
// rest, once the two edges that lead to that pair have met. So few pairings need to be followed through.
func (a *pairingTables) partners(k kind) partners {
	return *a.fits[k.ends][k.edges].get(func() partners {
		const fewestToShorten = 5
		lower := k.other(a.loops)
		all, fitting := make(partners, a.sizes[k.ends][k.edges]), []int32{}
		for at := 0; at+1 < k.edges && k.edges >= fewestToShorten; at++ {
			shorter, closed := k.after(closing), a.links(lower, closing, k.edges-2-at)
			// Those that lead to one rank lie together.
			begins := make([]int, a.sizes[lower.ends][lower.edges-2]+1)
			for _, l := range closed {
				begins[l.to+1]++
			}
			for rank := range len(begins) - 1 {
				begins[rank+1] += begins[rank]
			}
			for _, opened := range a.links(shorter, opening, at) {
				if all[opened.to] != nil {
					continue
				}
				fitting = fitting[:0]
				for _, rank := range a.partners(shorter)[opened.from] {
					for _, l := range closed[begins[rank]:begins[rank+1]] {
						fitting = append(fitting, l.from)
					}
				}
				all[opened.to] = slices.Clone(fitting)
			}
		}
		for i, upper := range a.family(k).pairings {
			if all[i] != nil {
				continue
			}
			for rank, p := range a.family(lower).pairings {
				if fit(upper, p) {
					all[i] = append(all[i], int32(rank))
				}
			}
		}
		return all
	})
}

// fit follows the path from an end, or else the loop from the first edge, and reports whether that
// takes every edge. The lower half is turned round, so its edges go from the right.
func fit(upper, lower pairing) bool {
	last := len(upper) - 1
	if end := slices.Index(lower, loose); end >= 0 {
		return walked([2]pairing{upper, lower}, int8(last-end)) == len(upper)
	}
	if end := slices.Index(upper, loose); end >= 0 {
		return walked([2]pairing{lower, upper}, int8(last-end)) == len(upper)
	}
	return walked([2]pairing{upper, lower}, 0) == len(upper)
}

// walked is the edges that the way from one of the first half's passes, until it ends or comes round.
func walked(halves [2]pairing, first int8) int {
	last := int8(len(halves[0]) - 1)
	for edges, at := 1, first; ; edges++ {
		mate := halves[(edges+1)%2][at]
		at = last - mate
		if mate == loose || edges%2 == 0 && at == first {
			return edges
		}
	}
}

// reversed is how the other half sees the same places.
func (m mask) reversed(places int) mask { return mask(bits.Reverse32(uint32(m)) >> (32 - places)) }

// A seam is where two halves meet, each at the end of a row.
type seam struct {
	*pairingTables
	upper, lower *layer
	width        int
}

// A match is the vectors of the two halves for one mask, and one way to share the path's ends between them.
type match struct {
	kind
	upper, lower vector
}

func (s seam) matches(m mask) iter.Seq[match] {
	return func(yield func(match) bool) {
		for ends := 0; ends < len(s.upper.sectors) && m != 0; ends++ {
			k := kind{m.edges(), ends}
			upper, lower := s.upper.vector(ends, m), s.lower.vector(k.other(s.loops).ends, m.reversed(s.width))
			if upper.sector != nil && lower.sector != nil && !yield(match{k, upper, lower}) {
				return
			}
		}
	}
}

// inOneHalf is the solutions that lie wholly in the upper half, and wholly in the lower.
func (s seam) inOneHalf() (counts [2]*big.Int) {
	for half, l := range [2][2]*layer{{s.upper, s.lower}, {s.lower, s.upper}} {
		empty := l[1].countOf(state{}, new(big.Int)) // 1 if the other half can be left empty
		counts[half] = empty.Mul(empty, &l[0].done)
	}
	return counts
}

// sum adds up the counts with some ranks.
func (v vector) sum(z *big.Int, ranks []int32) *big.Int {
	words, carried := z.Bits()[:0], uint(0)
	for i := range v.planes {
		low, high, plane := carried, uint(0), v.plane(i)
		for _, rank := range ranks {
			var carry uint
			low, carry = bits.Add(low, uint(plane[rank]), 0)
			high, _ = bits.Add(high, 0, carry)
		}
		words, carried = append(words, big.Word(low)), high
	}
	return z.SetBits(append(words, big.Word(carried)))
}

// products visits each rank of the upper vector that has solutions, with their number, which is valid during the visit.
func (s seam) products(m match, scratch *[3]big.Int) iter.Seq2[int32, *big.Int] {
	return func(yield func(int32, *big.Int) bool) {
		for rank, fitting := range s.partners(m.kind) {
			above := m.upper.count(&scratch[0], int32(rank))
			if above.Sign() != 0 && !yield(int32(rank), scratch[2].Mul(above, m.lower.sum(&scratch[1], fitting))) {
				return
			}
		}
	}
}

// join counts the solutions.
func (c *Counter) join(ctx context.Context, s seam) (*big.Int, error) {
	const masksATask = 64
	masks, totals := 1<<s.width, make([]big.Int, max(c.budget.Threads, 1))
	err := inParallel(ctx, len(totals), (masks+masksATask-1)/masksATask, func(thread, task int) {
		var total, solutions big.Int
		var scratch [3]big.Int
		for m := task * masksATask; m < min((task+1)*masksATask, masks); m++ {
			total.Add(&total, s.crossingAt(mask(m), &solutions, &scratch))
		}
		totals[thread].Add(&totals[thread], &total)
	})
	alone := s.inOneHalf()
	total := alone[0].Add(alone[0], alone[1])
	for i := range totals {
		total.Add(total, &totals[i])
	}
	return total, err
}

// crossingAt counts the solutions that cross the seam at a mask. Where the halves are
// one layer, a mask and its reverse give the same, and so the lesser stands for both.
func (s seam) crossingAt(m mask, total *big.Int, scratch *[3]big.Int) *big.Int {
	total.SetInt64(0)
	twin := m.reversed(s.width)
	if s.upper == s.lower && twin < m {
		return total
	}
	for match := range s.matches(m) {
		for _, product := range s.products(match, scratch) {
			total.Add(total, product)
		}
	}
	if s.upper == s.lower && twin > m {
		total.Lsh(total, 1)
	}
	return total
}

// halfTurned counts the solutions that a half turn leaves unchanged, from a sweep of a symmetric grid that has
// settled half the squares. Such a solution has the same state in both halves, and goes straight through any centre.
func (s *sweep) halfTurned(hasCentre bool) *big.Int {
	total, ends, places, centre := new(big.Int), 1, s.width+1, s.settled%s.width
	if s.loops {
		ends = 0
	}
	if centre == 0 {
		places-- // the row has ended
	}
	for m := range mask(1) << places {
		crossed := m
		if hasCentre {
			cell, through := s.cells[s.settled], m>>centre&3
			if through == 3 || through == 0 && !cell.has(Skip) || through != 0 && !cell.has(Pass) {
				continue
			}
			if through != 0 {
				crossed ^= 3 << centre
			}
		}
		if m == 0 || crossed.reversed(places) != m {
			continue
		}
		for rank, p := range s.tables.family(kind{m.edges(), ends}).pairings {
			if fit(p, p) {
				total.Add(total, s.countOf(state{ends, m, int32(rank)}, new(big.Int)))
			}
		}
	}
	return total
}

// mirrored counts the solutions that the mirror at the end of a row leaves unchanged, if the grid has that
// mirror. Each pair would make a loop with its image, so there is just one, or else just a loose edge.
func (s *sweep) mirrored() *big.Int {
	total, k := new(big.Int), kind{1, 1}
	if s.loops {
		k = kind{2, 0}
	}
	for m := range mask(1) << s.width {
		if v := s.vector(k.ends, m); m.edges() == k.edges && v.sector != nil {
			total.Add(total, v.count(new(big.Int), 0))
		}
	}
	return total
}
