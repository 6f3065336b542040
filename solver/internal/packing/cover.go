package packing

import (
	"slices"

	"example.com/catalog/solver/board"
)

// A cover parts the items into groups whose members are all in conflict. No solution has
// more items than a cover has groups, so the fewer those are, the sooner a search sees a dead end.

// coversOf gives the smallest that it finds, and then any others that are as small.
func coversOf(size board.Size, wraps bool, items []item, conflicts matrix) [][][]int {
	width := size.Upright().Rows
	byRows := greedyCover(items, conflicts, func(it item) int { return it.rank })
	byColumns := greedyCover(items, conflicts, func(it item) int { return it.across })
	covers := [][][]int{byRows, byColumns}
	if len(byColumns) > width { // or else no cover is likely to be smaller
		byDiagonals := greedyCover(items, conflicts, func(it item) int { return it.rank/width + it.across })
		covers = append(covers, byDiagonals, matchingCover(len(items), conflicts))
	}
	if wraps {
		covers = append(covers,
			greedyCover(items, conflicts, func(it item) int { return (it.rank/width + it.across) % width }),
			greedyCover(items, conflicts, func(it item) int { return (it.rank/width + width - it.across) % width }))
	}
	slices.SortStableFunc(covers, func(a, b [][]int) int { return len(a) - len(b) })
	smallest := len(covers[0])
	return slices.DeleteFunc(covers, func(cover [][]int) bool { return len(cover) > smallest })
}

// greedyCover begins a group with the first item that has none, and adds each later one that it can.
func greedyCover(items []item, conflicts matrix, key func(item) int) (cover [][]int) {
	order := make([]int, len(items))
	left, candidates := make(bitset, conflicts.words), make(bitset, conflicts.words)
	for i := range order {
		order[i] = i
		left.add(i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return key(items[a]) - key(items[b]) })
	for at, first := range order {
		if !left.has(first) {
			continue
		}
		var members []int
		copy(candidates, left)
		for _, next := range order[at:] {
			if candidates.has(next) {
				members = append(members, next)
				left.remove(next)
				candidates.keepOnly(conflicts.row(next))
			}
		}
		cover = append(cover, members)
	}
	return cover
}

// matchingCover pairs items off along paths that alternate, as Kuhn does. Where the items have two
// colours and only unlike ones are in conflict, as for knights, it has just as many groups as pieces fit.
func matchingCover(items int, conflicts matrix) (cover [][]int) {
	partner, seenIn := slices.Repeat([]int{-1}, items), make([]int, items)
	var pair func(one, round int) bool
	pair = func(one, round int) bool {
		seenIn[one] = round
		for _, wantsFree := range []bool{true, false} {
			for other := range conflicts.row(one).all() {
				earlier := partner[other]
				if seenIn[other] == round || wantsFree != (earlier < 0) {
					continue
				}
				seenIn[other] = round
				if earlier < 0 || pair(earlier, round) {
					partner[one], partner[other] = other, one
					return true
				}
			}
		}
		return false
	}
	for one := range items {
		if partner[one] < 0 {
			pair(one, one+1)
		}
	}
	for one, other := range partner {
		if other < 0 {
			cover = append(cover, []int{one})
		} else if one < other {
			cover = append(cover, []int{one, other})
		}
	}
	return cover
}
