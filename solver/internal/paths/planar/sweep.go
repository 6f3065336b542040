package planar

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// A sweep takes several squares of a row at a time, in a pass (pass.go).
const squaresAPass = 6

// A sweep is a course under way.
type sweep struct {
	*Counter
	course
	layer
	// settled is the squares behind the frontier, and possible the places at which one of them can have an edge down.
	settled  int
	possible mask
	// endsMet is the fewest and the most ends among those squares.
	endsMet [2]int
	// bits is at least the length of the largest count.
	bits    int
	workers []*worker
}

func (c *Counter) newSweep(route course) (*sweep, error) {
	s := &sweep{Counter: c, course: route, layer: layer{planes: 1, places: route.width}, bits: 1}
	// If the path must end in the first row, the states with no end never reach the later places.
	places := s.places
	if at := slices.IndexFunc(route.cells[:route.width], Cell.mustEnd); at >= 0 {
		places = at
	}
	if err := s.begin(0, places); err != nil {
		return s, err
	}
	s.sectors[0].live[0], s.sectors[0].planes[0][0] = true, 1
	return s, nil
}

// begin adds a sector, with room for the masks of so many places from the first.
func (s *sweep) begin(ends, places int) error {
	opened := s.firstOpened()
	return s.addSector(ends, opened+opened/2, func(m mask) bool { return m&^opened < 1<<places }, s.tables, &s.memory)
}

// advance settles squares until so many are.
func (s *sweep) advance(ctx context.Context, until int) error {
	for s.settled < until {
		col := s.settled % s.width
		// The passes of a row are about equally long.
		passes := (s.width - col + squaresAPass - 1) / squaresAPass
		cells, err := s.makeRoom(s.cells[s.settled:min(until, s.settled+(s.width-col+passes-1)/passes)])
		if err != nil {
			return err
		}
		if err := s.pass(ctx, cells, col); err != nil {
			return err
		}
		s.settled += len(cells)
		for ends := range min(s.endsMet[0], len(s.sectors)) {
			s.dropSector(ends, &s.memory)
		}
		s.report(len(cells))
	}
	return nil
}

// growth bounds the bits that some squares add to the largest count, by the states that can lead to one.
// Plain sums give two. Closing gives at most one for each edge, but leaves the next square none to close.
func (s *sweep) growth(cells []Cell) int {
	edges, before, states := float64(s.places+2), 1.0, 1.0
	for _, cell := range cells {
		next := 2*states + edges*before
		before = 2 * states
		if cell.has(End) {
			next, before = next+2*edges*states, 3*states
		}
		states = next
	}
	return int(math.Ceil(math.Log2(states)))
}

// makeRoom sees that no count can overflow in a pass, and that its sectors are there. Near the end
// of a word it takes fewer squares at a time, since the bound is several times the real growth.
func (s *sweep) makeRoom(cells []Cell) ([]Cell, error) {
	overflows := func() bool { return s.bits+s.growth(cells) > s.planes*bits.UintSize }
	for len(cells) > 2 && overflows() {
		cells = cells[:len(cells)-1]
	}
	if overflows() {
		if err := s.widen(s.planes+1, &s.memory); err != nil {
			return nil, err
		}
	}
	for _, cell := range cells {
		if cell.mustEnd() {
			s.endsMet[0]++
		}
		if cell.has(End) && s.endsMet[1] < s.mostEnds {
			s.endsMet[1]++
			if err := s.begin(s.endsMet[1], s.places); err != nil {
				return nil, err
			}
		}
	}
	return cells, nil
}
