package frontier

import (
	"fmt"
	"math/bits"

	"github.com/dustin/go-humanize"

	"example.com/catalog/solver"
)

const (
	pageShift  = 12
	pageStates = 1 << pageShift
	queueSize  = 64
	maxIndex   = 1 << 31
)

// A layer is the states after one step, each with its count. They lie in pages
// in order of arrival, so a layer is read sequentially and gives its pages to the
// next one as it goes. Only the layer being filled has an index.
type layer struct {
	pool  *pool
	pages [][]uint64 // each state is two words, then the limbs of its count, lowest first
	size  int
	limbs int

	// The index is open-addressed. An entry's low bits are 1 + a state's
	// position; its other bits repeat part of the hash, to spare most comparisons.
	index []uint32
	mask  uint32
	shift uint8

	// Additions wait in a queue so that their cache misses can overlap.
	queue  [queueSize]addition
	queued int
	warmth uint64
}

type addition struct {
	state state
	hash  uint64
	count []uint64
}

// A pool recycles pages and the index, and keeps them within a limit.
type pool struct {
	limit, used int64
	pages       [][]uint64
	index       []uint32
	err         error
}

// charge reports whether more memory may be taken.
func (p *pool) charge(bytes int) bool {
	p.used += int64(bytes)
	if p.limit > 0 && p.used > p.limit {
		p.err = fmt.Errorf("%w: it needs more than %s, so raise --max-memory if the machine allows", solver.ErrMemory, humanize.Bytes(uint64(p.limit)))
	}
	return p.err == nil
}

func (p *pool) newPage(limbs int) []uint64 {
	words := pageStates * (2 + limbs)
	for len(p.pages) > 0 {
		page := p.pages[len(p.pages)-1]
		p.pages[len(p.pages)-1], p.pages = nil, p.pages[:len(p.pages)-1]
		if len(page) == words {
			return page
		}
		p.used -= int64(8 * len(page))
	}
	p.charge(8 * words)
	return make([]uint64, words)
}

func (p *pool) release(l *layer, page int) {
	p.pages, l.pages[page], l.index = append(p.pages, l.pages[page]), nil, nil
}

func (p *pool) newLayer(expected, limbs int) *layer {
	l := &layer{pool: p, limbs: limbs}
	l.resize(max(4*queueSize, 1<<bits.Len(uint(expected*2))))
	return l
}

// page is the filled part of a page.
func (l *layer) page(index int) []uint64 {
	return l.pages[index][:min(l.size-index*pageStates, pageStates)*(2+l.limbs)]
}

func (l *layer) entry(position uint32) []uint64 {
	stride := 2 + l.limbs
	at := int(position%pageStates) * stride
	return l.pages[position>>pageShift][at : at+stride]
}

func (s state) hash() uint64 {
	high, low := bits.Mul64(s[0]^0x9e3779b97f4a7c15, s[1]^0xd1b54a32d192ed03)
	return (high ^ low) * 0xff51afd7ed558ccd
}

// resize rebuilds the index. Past the memory limit it leaves the pool's error set.
func (l *layer) resize(entries int) {
	p := l.pool
	if entries > cap(p.index) {
		if int64(entries) > maxIndex {
			p.err = fmt.Errorf("%w: it has over a billion states at once", solver.ErrMemory)
		}
		if !p.charge(4*(entries-cap(p.index))) && l.size > 0 {
			return
		}
		if p.err != nil {
			entries = 4 * queueSize
		}
		p.index, l.index = nil, nil
		p.index = make([]uint32, entries)
	} else {
		clear(p.index[:entries])
	}
	l.index, l.mask, l.shift = p.index[:entries], uint32(entries-1), uint8(64-bits.TrailingZeros(uint(entries)))
	for position := range uint32(l.size) {
		hash := state(l.entry(position)).hash()
		at := uint32(hash >> l.shift)
		for l.index[at] != 0 {
			at = (at + 1) & l.mask
		}
		l.index[at] = uint32(hash)&^l.mask | (position + 1)
	}
}

// add adds to a state's count. The count must stay as it is until the next flush.
func (l *layer) add(s state, count []uint64) {
	a := &l.queue[l.queued%queueSize]
	a.state, a.hash, a.count = s, s.hash(), count
	if l.queued++; l.queued == queueSize {
		l.flush()
	}
}

func (l *layer) flush() {
	queue := l.queue[:l.queued]
	l.queued = 0
	if (l.size+queueSize)*8 > len(l.index)*5 && l.pool.err == nil {
		l.resize(2 * len(l.index))
	}
	if l.pool.err != nil {
		return
	}
	index, shift, warmth := l.index, l.shift&63, uint32(0)
	for i := range queue {
		warmth += index[queue[i].hash>>shift]
	}
	l.warmth += uint64(warmth)
	for i := range queue {
		a := &queue[i]
		tag := uint32(a.hash) &^ l.mask
		for at := uint32(a.hash >> shift); ; at = (at + 1) & l.mask {
			found := index[at]
			if found == 0 {
				l.append(a)
				index[at] = tag | uint32(l.size)
				break
			}
			if found&^l.mask != tag {
				continue
			}
			position := found&l.mask - 1
			if entry := l.entry(position); entry[0] == a.state[0] && entry[1] == a.state[1] {
				if addLimbs(entry[2:], a.count) != 0 {
					l.widen()
					l.entry(position)[1+l.limbs] = 1
				}
				break
			}
		}
	}
}

func (l *layer) append(a *addition) {
	if l.size%pageStates == 0 {
		l.pages = append(l.pages, l.pool.newPage(l.limbs))
	}
	entry := l.entry(uint32(l.size))
	entry[0], entry[1], entry[2] = a.state[0], a.state[1], a.count[0]
	for i := 3; i < len(entry); i++ {
		entry[i] = 0
		if i-2 < len(a.count) {
			entry[i] = a.count[i-2]
		}
	}
	l.size++
}

func addLimbs(sum, term []uint64) (carry uint64) {
	for i, limb := range term {
		sum[i], carry = bits.Add64(sum[i], limb, carry)
	}
	for i := len(term); i < len(sum); i++ {
		sum[i], carry = bits.Add64(sum[i], 0, carry)
	}
	return carry
}

// widen gives every count one more limb.
func (l *layer) widen() {
	stride := 2 + l.limbs
	l.limbs++
	for i, old := range l.pages {
		page := l.pool.newPage(l.limbs)
		clear(page)
		for position := range pageStates {
			copy(page[position*(stride+1):], old[position*stride:][:stride])
		}
		l.pages[i] = page
		l.pool.used -= int64(8 * len(old))
	}
}
