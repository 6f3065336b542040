package queens

import (
	"context"
	"math/bits"
	"slices"
	"sync"
)

// The batch search goes depth-first, but over batches of states, with a buffer
// for each empty row. One pass takes one candidate square from every state of a
// batch. States with candidates left stay in the buffer, and the new states that
// can go on move to the next one. A pass has no branch that depends on the data,
// and so it is quick even in plain Go, and maps directly onto vector lanes.

const (
	batchSize  = 512
	vectorSize = 32 // lanes that a pass may read or write past the end of a buffer
	bufferSize = 2*batchSize + 2*vectorSize
	// planeCount bit planes number the steps from 1 to 15.
	planeCount = 4
)

// The fields of a state, each a set of the columns in a window.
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
	fastest := engines[slices.IndexFunc(engines, func(e engine) bool { return e.usable && n <= e.largest })]
	return &sync.Pool{New: func() any { return fastest.newSearcher(n, listing) }}
}

// A form is how a kernel keeps its states.
type form struct {
	// columns is the bits of a field.
	columns int
	// paired is set if a lane holds two fields, the first in its low half.
	paired bool
}

type batchSearch[L lane] struct {
	form
	pass    kernel[L]
	buffers []buffer[L]
	sizes   []int
	rows    []int
	steps   []step
	window  window
	placed  []int // the column of each row's queen
	visit   func(columns []int)
	found   uint64
}

func (b *batchSearch[L]) search(ctx context.Context, t *task, visit func([]int)) (uint64, error) {
	b.visit, b.found = visit, 0
	b.narrow(ctx, t)
	return b.found, ctx.Err()
}

// narrow places the queens of the outer columns in every way, until the empty columns fit a field.
func (b *batchSearch[L]) narrow(ctx context.Context, t *task) {
	b.window = t.window()
	if b.window.width() <= b.columns {
		b.run(ctx, t)
		return
	}
	col := t.tighter(b.window.first, b.window.first+b.window.width()-1)
	for row := 0; row < t.n && ctx.Err() == nil; row++ {
		if next := *t; next.place(row, col) {
			b.narrow(ctx, &next)
		}
	}
}

func (b *batchSearch[L]) run(ctx context.Context, t *task) {
	b.rows, b.steps = t.plan(b.window, b.rows[:0], b.steps[:0])
	b.placed = append(b.placed[:0], t.columns[:t.n]...)
	if len(b.rows) == 0 {
		b.found++
		if b.visit != nil {
			b.visit(b.placed)
		}
		return
	}
	first := b.window.of(t.allowed[b.rows[0]])
	if first == 0 {
		return
	}
	clear(b.sizes)
	for field := range fieldCount {
		b.buffers[0][field][0] = 0
	}
	b.buffers[0][candidates][0], b.sizes[0] = L(first), 1
	for level := range b.rows {
		b.drain(ctx, level, 1)
	}
}

// drain works on a buffer until it holds fewer than floor states.
func (b *batchSearch[L]) drain(ctx context.Context, level, floor int) {
	if level == len(b.steps) {
		b.finishBoards(level)
		return
	}
	// Far from the last row, passes are rare and the work below each is long.
	if len(b.steps)-level > 10 && ctx.Err() != nil {
		return
	}
	from, next, s := &b.buffers[level], &b.buffers[level+1], &b.steps[level]
	for end := b.sizes[level]; end >= floor; end = b.sizes[level] {
		first := max(end-batchSize+vectorSize-1, 0) &^ (vectorSize - 1) // so that no load straddles two cache lines
		b.sizes[level], b.sizes[level+1] = b.pass(from, next, s, first, end, b.sizes[level+1])
		if b.sizes[level+1] >= batchSize {
			b.drain(ctx, level+1, batchSize)
			if b.sizes[level+1] >= batchSize {
				return // cancelled
			}
		}
	}
}

// finishBoards empties the last row's buffer. One column is left by then, so each
// state there is a solution.
func (b *batchSearch[L]) finishBoards(level int) {
	states, size := &b.buffers[level], b.sizes[level]
	b.found += uint64(size)
	b.sizes[level] = 0
	if b.visit == nil {
		return
	}
	field := func(field, i int) uint32 {
		if b.paired {
			return uint32(uint16(uint32(states[field/2][i]) >> (field % 2 * 16)))
		}
		return uint32(states[field][i])
	}
	for i := range size {
		p0, p1, p2, p3 := field(firstPlane, i), field(firstPlane+1, i), field(firstPlane+2, i), field(firstPlane+3, i)
		for rest := field(taken, i); rest != 0; rest &= rest - 1 {
			col := bits.TrailingZeros32(rest)
			number := p0>>col&1 | p1>>col&1<<1 | p2>>col&1<<2 | p3>>col&1<<3
			b.placed[b.rows[number-1]] = b.window.first + col
		}
		b.placed[b.rows[level]] = b.window.first + bits.TrailingZeros32(field(candidates, i))
		b.visit(b.placed)
	}
}
