package packing

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"
)

// A rook takes a row and a column, and a bishop two diagonals. So a solution pairs off some lines, each pair by a square
// where they cross. On a folded board a line and its images are one, and an item may then take just one line.

// A crossing is an item, seen from the earlier of its lines. It leads to the later, or to the same one.
type crossing struct{ to, item int }

// A network is the lines of a task's free items, in the order in which they are decided.
type network struct {
	*graph
	crossings [][]crossing
	// ties says, for two lines, how many items of each weight they share. Each weight has 16 bits.
	ties [][]uint64
}

func (g *graph) networkOf(free bitset, backwards bool) *network {
	lines := g.distinctLines(free)
	if backwards {
		slices.Reverse(lines)
	}
	linesOf := map[int][]int{}
	for line, items := range lines {
		for _, item := range items {
			linesOf[item] = append(linesOf[item], line)
		}
	}
	place := placesOf(lines, linesOf)
	n := &network{graph: g, crossings: make([][]crossing, len(lines)), ties: make([][]uint64, len(lines))}
	for line := range n.ties {
		n.ties[line] = make([]uint64, len(lines))
	}
	for item := range free.all() {
		a, b := place[linesOf[item][0]], place[linesOf[item][len(linesOf[item])-1]]
		n.crossings[min(a, b)] = append(n.crossings[min(a, b)], crossing{max(a, b), item})
		n.ties[a][b] += 1 << (16 * bits.TrailingZeros(uint(g.weight(item))))
		n.ties[b][a] = n.ties[a][b]
	}
	return n
}

// distinctLines has the items of each line. Lines with the same items, such as images, are one.
func (g *graph) distinctLines(free bitset) (lines [][]int) {
	itemsOn := map[int][]int{}
	for item := range free.all() {
		for _, square := range g.items[item].squares {
			for _, line := range g.Lines(square) {
				itemsOn[line] = append(itemsOn[line], item)
			}
		}
	}
	seen := map[string]bool{}
	for _, line := range slices.Sorted(maps.Keys(itemsOn)) {
		if name := fmt.Sprint(itemsOn[line]); !seen[name] {
			seen[name], lines = true, append(lines, itemsOn[line])
		}
	}
	return lines
}

// placesOf orders the lines so that few states arise. It finishes one connected part at a time. Where that has
// two sides, such as rows and columns, it finishes one side first. The lines with the fewest items come first.
func placesOf(lines [][]int, linesOf map[int][]int) (place []int) {
	var order []int
	side := slices.Repeat([]int{-1}, len(lines))
	for first := range lines {
		if side[first] >= 0 {
			continue
		}
		part, hasSides := []int{first}, true
		side[first] = 0
		for i := 0; i < len(part); i++ {
			for _, item := range lines[part[i]] {
				for _, other := range linesOf[item] {
					if side[other] < 0 {
						side[other], part = 1-side[part[i]], append(part, other)
					}
					hasSides = hasSides && (other == part[i] || side[other] != side[part[i]])
				}
			}
		}
		slices.SortStableFunc(part, func(a, b int) int {
			if hasSides && side[a] != side[b] {
				return side[a] - side[b]
			}
			return cmp.Compare(len(lines[a]), len(lines[b]))
		})
		order = append(order, part...)
	}
	place = make([]int, len(lines))
	for at, line := range order {
		place[line] = at
	}
	return place
}

// twinsFrom groups the lines from one on that could change places, with the earlier lines out of the way.
// It leaves out those that have no item any more.
func (n *network) twinsFrom(first int) (twins [][]int) {
	areTwins := func(a, b int) bool {
		for other := first; other < len(n.ties); other++ {
			if other != a && other != b && n.ties[a][other] != n.ties[b][other] {
				return false
			}
		}
		return n.ties[a][a] == n.ties[b][b]
	}
	for line := first; line < len(n.ties); line++ {
		if slices.Max(n.ties[line][first:]) == 0 {
			continue
		}
		if at := slices.IndexFunc(twins, func(group []int) bool { return areTwins(group[0], line) }); at >= 0 {
			twins[at] = append(twins[at], line)
		} else {
			twins = append(twins, []int{line})
		}
	}
	return twins
}
