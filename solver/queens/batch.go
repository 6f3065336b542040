package queens

import (
	"context"
	"math/bits"
	"sync"
)

// The batch search goes depth-first, but over batches of states, with a buffer
// for each empty row. One pass takes one candidate square from every state of a
// batch. States with candidates left stay in the buffer, and the new states that
// can go on move to the next one. A pass has no branch that depends on the data,
// and so it is quick even in plain Go, and maps directly onto vector lanes.

const (
	batchSize  = 256
	vectorSize = 16 // lanes that a pass may read or write past the end of a buffer
	bufferSize = 2*batchSize + 2*vectorSize
	// planeCount bit planes number the steps from 1 to 15.
	planeCount = 4
)

// The fields of a state, each a set of inner columns.
const (
	candidates = iota // squares of this row that are still to be tried
	taken             // columns with a queen
	rightward         // squares of this row on a diagonal going down and right
	leftward          // the same, going down and left
	firstPlane        // when listing: plane i has the columns taken by steps with bit i set
	fieldCount = firstPlane + planeCount
)

type lane interface{ uint16 | uint32 }

// A buffer holds states field by field. The kernel generator knows its layout.
type buffer[L lane] [fieldCount][bufferSize]L

// A kernel makes one pass over from[first:end], compacting what stays, and
// appends the new states to next[size:]. It returns the two new ends.
type kernel[L lane] func(from, next *buffer[L], s *step, first, end, size int) (newEnd, newSize int)

// A searcher finishes tasks.
type searcher interface {
	// search counts the task's solutions, and passes each to visit if the
	// searcher was made for listing.
	search(ctx context.Context, t *task, visit func(columns []int)) (uint64, error)
}

// searchers keeps searchers for reuse: their buffers are large.
func searchers(n int, listing bool) *sync.Pool {
	return &sync.Pool{New: func() any {
		if n-2 <= 16 {
			return newBatchSearch(n, narrowKernel(listing))
		}
		return newBatchSearch(n, wideKernel(listing))
	}}
}

type batchSearch[L lane] struct {
	pass    kernel[L]
	buffers []buffer[L]
	sizes   []int
	rows    []int
	steps   []step
	columns []int
	visit   func(columns []int)
	found   uint64
}

func newBatchSearch[L lane](n int, pass kernel[L]) *batchSearch[L] {
	return &batchSearch[L]{pass: pass, buffers: make([]buffer[L], n), sizes: make([]int, n)}
}

func (b *batchSearch[L]) search(ctx context.Context, t *task, visit func([]int)) (uint64, error) {
	b.rows, b.steps = t.plan(b.rows[:0], b.steps[:0])
	b.columns = append(b.columns[:0], t.columns[:t.n]...)
	b.visit, b.found = visit, 0
	if len(b.rows) == 0 {
		if visit != nil {
			visit(b.columns)
		}
		return 1, nil
	}
	if t.inner(b.rows[0]) == 0 {
		return 0, nil
	}
	clear(b.sizes)
	for field := range fieldCount {
		b.buffers[0][field][0] = 0
	}
	b.buffers[0][candidates][0], b.sizes[0] = L(t.inner(b.rows[0])), 1
	for level := range b.rows {
		b.drain(ctx, level, 1)
	}
	return b.found, ctx.Err()
}

// drain works on a buffer until it holds fewer than floor states.
func (b *batchSearch[L]) drain(ctx context.Context, level, floor int) {
	if level == len(b.steps) {
		b.harvest(level)
		return
	}
	// Far from the last row, passes are rare and the work below each is long.
	if len(b.steps)-level > 10 && ctx.Err() != nil {
		return
	}
	from, next, s := &b.buffers[level], &b.buffers[level+1], &b.steps[level]
	for end := b.sizes[level]; end >= floor; end = b.sizes[level] {
		b.sizes[level], b.sizes[level+1] = b.pass(from, next, s, max(end-batchSize, 0), end, b.sizes[level+1])
		if b.sizes[level+1] >= batchSize {
			b.drain(ctx, level+1, batchSize)
			if b.sizes[level+1] >= batchSize {
				return // cancelled
			}
		}
	}
}

// harvest empties the last row's buffer. One column is left by then, so each
// state there is a solution.
func (b *batchSearch[L]) harvest(level int) {
	states, size := &b.buffers[level], b.sizes[level]
	b.found += uint64(size)
	b.sizes[level] = 0
	if b.visit == nil {
		return
	}
	for i := range size {
		p0, p1, p2, p3 := states[firstPlane][i], states[firstPlane+1][i], states[firstPlane+2][i], states[firstPlane+3][i]
		for rest := uint32(states[taken][i]); rest != 0; rest &= rest - 1 {
			col := bits.TrailingZeros32(rest)
			number := p0>>col&1 | p1>>col&1<<1 | p2>>col&1<<2 | p3>>col&1<<3
			b.columns[b.rows[number-1]] = col + 1
		}
		b.columns[b.rows[level]] = bits.TrailingZeros32(uint32(states[candidates][i])) + 1
		b.visit(b.columns)
	}
}
