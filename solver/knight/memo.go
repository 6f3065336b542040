package knight

import (
	"encoding/binary"
	"math/bits"
)

// maxRemembered is the most vertices that a memo holds; it is for counts on 6x6 and 6x7.
const maxRemembered = 48

// A memo remembers how many ways there were to finish recent states. Different
// choices on one side of the board often leave the very same rest.
type memo [1 << 13]remembered

type remembered struct {
	open, mate [maxRemembered]uint8
	ways       int
}

// slot is where a state belongs, whether or not it is there.
func (m *memo) slot(st *state, vertices int) *remembered {
	var hash uint64
	for first := 0; first < vertices; first += 8 {
		hash = (bits.RotateLeft64(hash, 29) ^ binary.LittleEndian.Uint64(st.open[first:]) + binary.LittleEndian.Uint64(st.mate[first:])<<2) * 0x9e3779b97f4a7c15
	}
	return &m[hash>>51]
}

// ways counts the tours that finish the state at a depth, which no rival is still tied with.
func (s *searcher) ways(m *memo, depth int) int {
	st, child := &s.stack[depth], &s.stack[depth+1]
	if st.left == 0 {
		return 1
	}
	slot, key := m.slot(st, s.graph.vertices), remembered{open: [maxRemembered]uint8(st.open[:]), mate: [maxRemembered]uint8(st.mate[:])}
	if slot.open == key.open && slot.mate == key.mate {
		return slot.ways
	}
	v := s.edges.tightest(st)
	move := bits.TrailingZeros8(st.open[v])
	*child = *st
	if s.edges.take(child, v, move); s.edges.settle(child) {
		key.ways = s.ways(m, depth+1)
	}
	if s.edges.dropAll(st, v, 1<<move); s.edges.settle(st) {
		key.ways += s.ways(m, depth)
	}
	*slot = key
	return key.ways
}
