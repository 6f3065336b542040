package catalogue

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"time"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/parallel"
	"example.com/catalog/store/internal/sqlite"
)

// This is the way from stored keys to hits, on one core or on all.

// A hit is a class that passed the filter.
type hit struct {
	key      string
	symmetry board.Symmetry
	// solution is the canonical member; it is nil until decode, and reused for the next hit.
	solution solver.Solution
	// motions has a bit for each motion that gives a member that passed.
	motions uint16
	rows    int64
}

func (c *classes) decode(h *hit) (err error) {
	if h.solution == nil {
		if c.buffer, err = c.Stored.Decode(c.buffer[:0], h.key); err != nil {
			return c.damaged(h.key, err)
		}
		h.solution = c.buffer
	}
	return nil
}

// sift strikes out the motions whose members do not pass.
func (c *classes) sift(h *hit) (passed int) {
	var passing uint16
	for i, conditions := range c.preimages {
		if condition.Missed(c.Stored, h.solution, conditions) == nil {
			passing |= 1 << i
		}
	}
	for i := 0; i < len(c.preimages) && c.splitsClasses(); i++ {
		if !c.ownSymmetries.has(h.symmetry.Moved(c.Stored.Motions()[i].Board)) {
			passing &^= 1 << i
		}
	}
	h.motions = passing
	return bits.OnesCount16(passing)
}

// eachBatch visits the stored classes from a key on. visit may return sqlite.ErrStop.
func (c *classes) eachBatch(ctx context.Context, from string, visit func([]sqlite.Class) error) error {
	at := sqlite.Range{Problem: c.Row.ID, From: max(from, c.From, c.Key), Symmetric: !c.symmetries.has(board.None)}
	hasBegun := false
	return c.reader.EachBatch(ctx, at, func(batch []sqlite.Class) error {
		// The first batch always passes, so that going on makes progress.
		if hasBegun && !c.Until.IsZero() && time.Now().After(c.Until) {
			return &Unfinished{batch[0].Key}
		}
		hasBegun = true
		return visit(batch)
	})
}

// hitsAmong visits the classes that pass. It gives sqlite.ErrStop once no later one can.
func (c *classes) hitsAmong(batch []sqlite.Class, visit func(*hit) error) error {
	var h hit
	sifts := len(c.where) > 0 || c.splitsClasses()
	for _, class := range batch {
		if c.Key != "" && class.Key != c.Key {
			return sqlite.ErrStop
		}
		h = hit{key: class.Key, symmetry: board.Symmetry(class.Symmetry), motions: 1<<len(c.preimages) - 1, rows: 1}
		if !c.symmetries.has(h.symmetry) {
			continue
		}
		passed := len(c.preimages)
		if sifts {
			if err := c.decode(&h); err != nil {
				return err
			}
			passed = c.sift(&h)
			if passed == 0 {
				continue
			}
		}
		if c.members {
			h.rows = int64(passed / h.symmetry.Order()) // each member comes from that many motions
		}
		if err := visit(&h); err != nil {
			return err
		}
	}
	return nil
}

// eachHit visits the classes that pass, in order from a key on. visit may return sqlite.ErrStop.
func (c *classes) eachHit(ctx context.Context, from string, visit func(*hit) error) error {
	return c.eachBatch(ctx, from, func(batch []sqlite.Class) error { return c.hitsAmong(batch, visit) })
}

// A gatherer adds a hit to what one core has made of some classes.
type gatherer[Part any] func(part *Part, h *hit) error

// classesAPart keeps a part small where the solutions are long.
func classesAPart(key string) int {
	const bytesOfKeys = 4 << 10
	return 1 + bytesOfKeys/(1+len(key))
}

// gather is eachHit on all cores. Each gathers the hits of a few classes into a part, and use gets the parts in order.
// newGatherer is given each core's own copy of the source.
func gather[Part any](ctx context.Context, c *classes, newGatherer func(own *classes) gatherer[Part], use func(Part) error) error {
	const partsAhead = 4
	type result struct {
		part Part
		err  error
	}
	var readErr error
	pieces := func(yield func([]sqlite.Class) bool) {
		readErr = c.eachBatch(ctx, "", func(batch []sqlite.Class) error {
			for piece := range slices.Chunk(batch, classesAPart(batch[0].Key)) {
				if !yield(piece) {
					return sqlite.ErrStop
				}
			}
			return nil
		})
	}
	newWorker := func() func([]sqlite.Class) result {
		own := newClasses(c.question)
		add := newGatherer(own)
		return func(piece []sqlite.Class) (r result) {
			r.err = own.hitsAmong(piece, func(h *hit) error { return add(&r.part, h) })
			return r
		}
	}
	for r := range parallel.Map(pieces, partsAhead, newWorker) {
		err := use(r.part)
		if err == nil {
			err = r.err
		}
		if errors.Is(err, sqlite.ErrStop) {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return readErr
}
