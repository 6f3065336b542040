package planar

import (
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"
)

// A pass settles a few squares of a row, which touch only a few places of the frontier. The masks that
// agree at all the other places are a block, which fits the cache, and depends on no other block.
//
//	mask    1 0 1 1 | ? ? ? ? ? ? ? | 0 1 1 0 1
//	        3 edges      a block       3 edges
//
// What happens in a block depends on how many edges are to its left and right, but not on where they are.
// So the squares are worked through once for all blocks of a shape (program.go), and each block only runs the additions.

// A shape is what some blocks have in common.
type shape struct {
	left, right int
	// live has, for each sector, a bit for each of a block's vectors.
	live [3][blockVectors / 64]uint64
}

// blockVectors has room for the plain and the opened vectors of the most places that a pass can touch.
const blockVectors = 4 << squaresAPass

// A pass is some squares of a row. It touches their places, and that of the square before them if there is one.
type pass struct {
	*sweep
	squares []Cell
	// before is that square, or a wall.
	before Cell
	// lowest is the first of the places, and touched their number.
	lowest, touched int
}

func (p *pass) within() mask { return mask(1<<p.touched-1) << p.lowest }

// vectors is how many a block has in each sector. They are numbered as a layer of just its places would number them.
func (p *pass) vectors() mask { return 3 << p.touched / 2 }

// stored is the number in the layer of one of a block's vectors.
func (p *pass) stored(block, own mask) mask {
	if opened := mask(1) << p.touched; own >= opened {
		return p.firstOpened() | block.without(p.lowest) | (own-opened)<<p.lowest
	}
	return block | own<<p.lowest
}

// A batch is some blocks of one shape. Each is named by its mask with none of the pass's places.
type batch struct {
	shape
	blocks []mask
}

func (s *sweep) pass(ctx context.Context, cells []Cell, col int) error {
	p := &pass{sweep: s, squares: cells, before: Skip, touched: len(cells)}
	if col > 0 {
		p.before, p.lowest, p.touched = s.cells[s.settled-1], col-1, len(cells)+1
	}
	batches, threads := p.batches(), p.threads()
	for len(s.workers) < min(threads, len(batches)) {
		s.workers = append(s.workers, new(worker))
	}
	err := inParallel(ctx, threads, len(batches), func(thread, i int) { s.workers[thread].run(p, batches[i]) })
	for _, w := range s.workers {
		s.bits = max(s.bits, w.longest)
	}
	for i, cell := range cells {
		s.possible = cell.possibleAfter(s.possible, col+i)
	}
	return err
}

// threads is as many as have room beside the layer for the program of the fullest block, and at least one.
func (p *pass) threads() int {
	const bytesAState = 150
	if p.memory.limit == 0 {
		return max(p.budget.Threads, 1)
	}
	states, outside := 1, (p.possible &^ p.within()).edges()
	for ends, sector := range p.sectors {
		for m := mask(0); sector != nil && m < 1<<p.touched; m++ {
			states += p.tables.sizes[ends][outside+m.edges()]
		}
	}
	room := (p.memory.limit - p.memory.used) / (bytesAState * int64(states))
	return int(max(min(room, int64(p.budget.Threads)), 1))
}

// possibleAfter is the places that can have an edge down, once a square in some column is settled.
func (c Cell) possibleAfter(before mask, col int) mask {
	return before&^(1<<col) | mask(c&mayDown/mayDown)<<col
}

// batches has the blocks with any live vector.
func (p *pass) batches() (batches []batch) {
	// So many blocks are worth a thread's making their program.
	const blocksABatch = 32
	left := mask(1)<<p.lowest - 1
	var shapes []shape
	blocks := map[shape][]mask{}
	for block := range subsets(p.possible &^ p.within()) {
		s := shape{left: (block & left).edges(), right: (block &^ left).edges()}
		for ends, sector := range p.sectors {
			for m := mask(0); sector != nil && m < p.vectors(); m++ {
				if sector.live[p.stored(block, m)] {
					s.live[ends][m/64] |= 1 << (m % 64)
				}
			}
		}
		// The empty block is always run, since it keeps the count of whole solutions.
		if block != 0 && s.live == (shape{}).live {
			continue
		}
		if blocks[s] == nil {
			shapes = append(shapes, s)
		}
		blocks[s] = append(blocks[s], block)
	}
	for _, s := range shapes {
		slices.Reverse(blocks[s]) // into the order of memory
		for some := range slices.Chunk(blocks[s], blocksABatch) {
			batches = append(batches, batch{s, some})
		}
	}
	return batches
}

// subsets gives every mask with only some of the places, the fullest first.
func subsets(places mask) iter.Seq[mask] {
	return func(yield func(mask) bool) {
		for m := places; yield(m) && m != 0; m = (m - 1) & places {
		}
	}
}

// inParallel has some threads, which are numbered from 0, take turns at some tasks.
func inParallel(ctx context.Context, threads, tasks int, do func(thread, task int)) error {
	var taken atomic.Int64
	work := func(thread int) {
		for task := int(taken.Add(1)) - 1; task < tasks && ctx.Err() == nil; task = int(taken.Add(1)) - 1 {
			do(thread, task)
		}
	}
	var others sync.WaitGroup
	for thread := 1; thread < min(threads, tasks); thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
	return ctx.Err()
}
