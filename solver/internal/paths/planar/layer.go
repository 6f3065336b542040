package planar

import (
	"fmt"
	"math/big"
	"math/bits"

	"example.com/catalog/solver"
)

// A mask has a bit for each place of the frontier. A place is a column, and its bit is the edge down from the last
// settled square there. The very last of those may also have an edge to the right, and its states take little room:
//
//	neither edge     the bit is 0
//	one of them      the bit is 1; the counts are the same whichever it is
//	both             an "opened" vector, which has the counts of the pairings without that new pair
//
// An opened vector is stored under the mask of the other places, after all the plain masks.
type mask uint32

func (m mask) edges() int { return bits.OnesCount32(uint32(m)) }

// without takes a place out, and moves the later ones down.
func (m mask) without(place int) mask { return m&(1<<place-1) | m>>(place+1)<<place }

// A sector is the states that have met so many ends of the path: a vector for each mask.
type sector struct {
	// spans says where each mask's vector lies. They go by their edges first, so that a pass finds blocks of one shape together.
	spans  []span
	states int
	// Only a live vector has counts. Any other stands for zeros, whatever it holds.
	live []bool
	// planes has a word of every count, the lowest first. So counts get longer with no copy.
	planes [][]big.Word
}

// A vector is the counts of one mask. Its zero value is one that is not live.
type vector struct {
	*sector
	span
}

type span struct{ at, end int }

func (s *sector) vector(m mask) vector { return vector{s, s.spans[m]} }

func (v vector) plane(i int) []big.Word { return v.planes[i][v.at:v.end] }

func (v vector) set(from vector) {
	for i := range v.planes {
		copy(v.plane(i), from.plane(i))
	}
}

// count reads one into z.
func (v vector) count(z *big.Int, rank int32) *big.Int {
	words := z.Bits()[:0]
	for _, plane := range v.planes {
		words = append(words, plane[v.at+int(rank)])
	}
	return z.SetBits(words)
}

// A layer is the states at one frontier.
type layer struct {
	sectors [3]*sector // by the ends met; nil where no state is
	// done counts the ways in which the solution is whole already.
	done   big.Int
	planes int
	places int
}

// firstOpened is where the opened vectors begin.
func (l *layer) firstOpened() mask { return 1 << l.places }

// vector is not live if the layer has no such states.
func (l *layer) vector(ends int, m mask) vector {
	s := l.sectors[ends]
	if s == nil || !s.live[m] {
		return vector{}
	}
	return s.vector(m)
}

// A memoryBudget keeps layers within a limit, unless that is 0.
type memoryBudget struct{ limit, used int64 }

var errOverLimit = fmt.Errorf("%w: it needs more than the limit allows", solver.ErrMemory)

const (
	wordBytes  = bits.UintSize / 8
	bytesAMask = 2*wordBytes + 1
)

func (p *memoryBudget) spend(bytes int64) error {
	if p.limit > 0 && p.used+bytes > p.limit || bytes > 1<<(bits.UintSize-2) {
		return errOverLimit
	}
	p.used += bytes
	return nil
}

// addSector makes room for the first so many vectors, but only for those that hasRoom accepts.
func (l *layer) addSector(ends int, vectors mask, hasRoom func(mask) bool, a *pairingTables, p *memoryBudget) error {
	if err := p.spend(int64(vectors) * bytesAMask); err != nil {
		return err
	}
	s := &sector{spans: make([]span, vectors), live: make([]bool, vectors)}
	var byEdges [maxWidth + 1]int // first the states with so many edges, and then where the next of them goes
	for m := range vectors {
		if edges := (m &^ l.firstOpened()).edges(); hasRoom(m) {
			byEdges[edges] += a.sizes[ends][edges]
		}
	}
	for edges, states := range byEdges {
		byEdges[edges], s.states = s.states, s.states+states
	}
	for m := range vectors {
		if edges := (m &^ l.firstOpened()).edges(); hasRoom(m) {
			s.spans[m] = span{byEdges[edges], byEdges[edges] + a.sizes[ends][edges]}
			byEdges[edges] = s.spans[m].end
		}
	}
	l.sectors[ends] = s
	return l.widen(l.planes, p)
}

func (l *layer) widen(planes int, p *memoryBudget) error {
	l.planes = planes
	for _, s := range l.sectors {
		for s != nil && len(s.planes) < planes {
			if err := p.spend(wordBytes * int64(s.states)); err != nil {
				return err
			}
			s.planes = append(s.planes, make([]big.Word, s.states))
			// A new page that is read before it is written costs two faults.
			for m, isLive := range s.live {
				if isLive {
					clear(s.vector(mask(m)).plane(len(s.planes) - 1))
				}
			}
		}
	}
	return nil
}

func (l *layer) dropSector(ends int, p *memoryBudget) {
	if s := l.sectors[ends]; s != nil {
		p.used -= int64(bytesAMask*len(s.spans) + wordBytes*len(s.planes)*s.states)
	}
	l.sectors[ends] = nil
}

func (l *layer) drop(p *memoryBudget) {
	for ends := range l.sectors {
		l.dropSector(ends, p)
	}
}

// atRowEnd copies a layer that has no opened vectors.
func (l *layer) atRowEnd(a *pairingTables, p *memoryBudget) (*layer, error) {
	copied := &layer{planes: l.planes, places: l.places}
	copied.done.Set(&l.done)
	for ends, s := range l.sectors {
		if s == nil {
			continue
		}
		if err := copied.addSector(ends, l.firstOpened(), func(m mask) bool { return s.live[m] }, a, p); err != nil {
			return copied, err
		}
		for m := range l.firstOpened() {
			if s.live[m] {
				copied.sectors[ends].live[m] = true
				copied.sectors[ends].vector(m).set(s.vector(m))
			}
		}
	}
	return copied, nil
}
