package packing

import (
	"math/bits"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// An item is a square with its images under the graph's symmetry. It weighs as many pieces as it has squares.
type item struct {
	squares []board.Square
	// rank is its place along the board's longer side, and across says how far it is from that side.
	rank, across int
}

// A graph has its items in groups, each of which can hold only one: a row for queens, a block of four for kings.
// A group is a lane of bits with a spare bit above it. Adding a lane of ones carries into that bit unless the group
// is empty, so one addition and a popcount say how many more pieces a word's groups could take.
//
//	free    0 0110  0 0000  0 1000
//	lanes   0 1111  0 1111  0 1111
//	sum     1 0101  0 1111  1 0111     two
type graph struct {
	*Spec
	// items has one for each bit. That of a spare bit has no squares.
	items []item
	// itemOf is -1 for a square that can have no piece.
	itemOf []int
	// conflicts has each item's own bit too.
	conflicts     matrix
	lanes, spares bitset
	// laneOf is each item's group, as a mask of its word.
	laneOf   []uint64
	heaviest int
	// covers are ways to part the items into such groups. The lanes are made from the first.
	covers [][]group
}

// A group is the words of a bitset that are not empty.
type group []maskedWord

type maskedWord struct {
	at   int
	mask uint64
}

func (g group) sizeIn(free bitset) (size int) {
	for _, w := range g {
		size += bits.OnesCount64(free[w.at] & w.mask)
	}
	return size
}

func (g group) appendItems(items []int, free bitset) []int {
	for _, w := range g {
		for rest := free[w.at] & w.mask; rest != 0; rest &= rest - 1 {
			items = append(items, 64*w.at+bits.TrailingZeros64(rest))
		}
	}
	return items
}

// fold makes the graph of the solutions that a symmetry of the Spec leaves unchanged.
func (s *Spec) fold(symmetry board.Symmetry) *graph {
	items, conflicts := s.itemsOf(symmetry)
	covers := coversOf(s.Shape.Size, s.Wraps, items, conflicts)
	g := &graph{Spec: s, itemOf: slices.Repeat([]int{-1}, s.Shape.Area()), heaviest: 1}
	bitOf := g.layOut(items, covers[0])
	g.conflicts = newMatrix(len(g.items))
	for one, bit := range bitOf {
		row := g.conflicts.row(bit)
		for other := range conflicts.row(one).all() {
			row.add(bitOf[other])
		}
	}
	for _, cover := range covers {
		g.addCover(len(cover), func(part int, members bitset) {
			for _, member := range cover[part] {
				members.add(bitOf[member])
			}
		})
	}
	for _, regions := range s.Regions {
		g.addRegions(regions)
	}
	return g
}

// itemsOf goes along the longer side. It leaves out a square that attacks an image of itself.
func (s *Spec) itemsOf(symmetry board.Symmetry) (items []item, conflicts matrix) {
	size, upright := s.Shape.Size, s.Shape.Upright()
	motions := slices.DeleteFunc(size.Motions(), func(m board.Motion) bool { return !symmetry.Has(m) })
	indexOf, isSeen := slices.Repeat([]int{-1}, size.Area()), make([]bool, size.Area())
	var attacked []board.Square
	for rank := range size.Area() {
		along, across := rank/upright.Rows, rank%upright.Rows
		square := size.At(along, across)
		if size.Cols > size.Rows {
			square = size.At(across, along)
		}
		if isSeen[square] || !s.Shape.Has(square) {
			continue
		}
		var images []board.Square
		for _, motion := range motions {
			if image := motion.Apply(size, square); !isSeen[image] {
				images, isSeen[image] = append(images, image), true
			}
		}
		if len(images) > 1 {
			attacked = s.Attacks(attacked[:0], square)
			if slices.ContainsFunc(images[1:], func(image board.Square) bool { return slices.Contains(attacked, image) }) {
				continue
			}
		}
		for _, image := range images {
			indexOf[image] = len(items)
		}
		items = append(items, item{images, rank, across})
	}
	conflicts = newMatrix(len(items))
	for i, it := range items {
		row := conflicts.row(i)
		row.add(i)
		attacked = s.Attacks(attacked[:0], it.squares[0])
		for _, square := range attacked {
			if indexOf[square] >= 0 {
				row.add(indexOf[square])
			}
		}
	}
	return items, conflicts
}

// layOut gives each group a lane within one word, or several if it is too large for one, and says which bit each item has.
func (g *graph) layOut(items []item, cover [][]int) (bitOf []int) {
	const widestLane = 63 // which leaves a spare bit
	var lanes [][]int
	for _, members := range cover {
		lanes = slices.AppendSeq(lanes, slices.Chunk(members, widestLane))
	}
	bitOf = make([]int, len(items))
	for _, members := range lanes {
		if len(g.items)%64 == 0 || len(g.items)%64+len(members) >= 64 {
			g.items = append(g.items, make([]item, 64*len(g.lanes)-len(g.items))...)
			g.lanes, g.spares = append(g.lanes, 0), append(g.spares, 0)
		}
		lane := uint64(1<<len(members)-1) << (len(g.items) % 64)
		g.laneOf = append(g.laneOf, make([]uint64, len(g.items)-len(g.laneOf))...)
		for _, member := range members {
			for _, square := range items[member].squares {
				g.itemOf[square] = len(g.items)
			}
			bitOf[member], g.heaviest = len(g.items), max(g.heaviest, len(items[member].squares))
			g.items, g.laneOf = append(g.items, items[member]), append(g.laneOf, lane)
		}
		g.lanes[len(g.lanes)-1] |= lane
		g.spares.add(len(g.items))
		g.items = append(g.items, item{})
	}
	return bitOf
}

func (g *graph) addCover(parts int, fill func(part int, members bitset)) {
	cover, members := make([]group, parts), make(bitset, len(g.lanes))
	for part := range cover {
		clear(members)
		fill(part, members)
		for at, mask := range members {
			if mask != 0 {
				cover[part] = append(cover[part], maskedWord{at, mask})
			}
		}
	}
	g.covers = append(g.covers, cover)
}

// addRegions is for a graph that is not folded.
func (g *graph) addRegions(regions [][]board.Square) {
	g.addCover(len(regions), func(part int, members bitset) {
		for _, square := range regions[part] {
			members.add(g.itemOf[square])
		}
		for member := range members.all() {
			g.conflicts.row(member).addAll(members)
		}
	})
}

func (g *graph) weight(item int) int { return len(g.items[item].squares) }

// openGroups is how many lanes have a free item.
func (g *graph) openGroups(free bitset) (open int) {
	for i, word := range free {
		open += bits.OnesCount64((word + g.lanes[i]) & g.spares[i])
	}
	return open
}

// appendSquares appends those of some items, in no order.
func (g *graph) appendSquares(dst solver.Solution, items []int) solver.Solution {
	for _, item := range items {
		dst = append(dst, g.items[item].squares...)
	}
	return dst
}
