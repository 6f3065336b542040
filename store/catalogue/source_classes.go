package catalogue

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"time"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store"
	"example.com/catalog/store/internal/sqlite"
)

// classes is the stored classes, which stand for their members too.
type classes struct {
	question
	// A member is a motion applied to the canonical solution. So it meets the conditions
	// if that solution meets their preimages, which are here for each motion.
	preimages [][]solver.Condition
	// The rest is why each goroutine needs its own copy.
	classifier *solver.Classifier
	buffer     solver.Solution
}

// storedClasses is the source that reads the stored classes, complete or not.
func (q question) storedClasses(ctx context.Context) (source, error) {
	if !q.Shortest {
		return newClasses(q), nil
	}
	everyPage := q
	everyPage.From, everyPage.Until = "", time.Time{}
	least, err := newClasses(everyPage).shortest(ctx)
	return newClasses(q.keepingOnly(least)), err
}

func newClasses(q question) *classes {
	c := &classes{question: q, classifier: solver.NewClassifier(q.Stored)}
	for _, motion := range q.Stored.Motions() {
		motion.Board = motion.Board.Inverse()
		c.preimages = append(c.preimages, condition.Moved(solver.ShapeOf(q.Stored), motion, q.where))
	}
	return c
}

// shortest is the fewest steps among the routes that pass.
func (c *classes) shortest(ctx context.Context) (int, error) {
	least := math.MaxInt
	err := c.eachHit(ctx, "", func(h *hit) error {
		err := c.decode(h)
		least = min(least, len(h.solution)-1)
		return err
	})
	return least, err
}

// decodeChecked comes before any motion of a class: that of something which is no solution may have no spelling.
func (c *classes) decodeChecked(h *hit) error {
	if err := c.decode(h); err != nil || c.Stored.Puzzle().Form() == solver.Route {
		return err
	}
	if err := c.Stored.Check(h.solution); err != nil {
		return c.damaged(h.key, err)
	}
	return nil
}

// offerRows offers the rows of a hit.
func (c *classes) offerRows(h *hit, offer func(Row) error) error {
	if !c.members {
		if err := c.decode(h); err != nil {
			return err
		}
		return offer(c.row(h, h.solution))
	}
	if err := c.decodeChecked(h); err != nil {
		return err
	}
	for motion, member := range c.classifier.EachMember(h.solution) {
		own := hit{key: h.key, symmetry: h.symmetry.Moved(motion.Board)}
		if !c.ownSymmetries.has(own.symmetry) || condition.Missed(c.Stored, member, c.where) != nil {
			continue
		}
		if err := offer(c.row(&own, written(member, c.start))); err != nil {
			return err
		}
	}
	return nil
}

// fromTotals is the stored totals as a source, if they say all that the filter asks.
func (c *classes) fromTotals() (source, bool) {
	count, err := c.Figures(c.totals)
	totals, ok := c.countedBySymmetry(count.BySymmetry)
	return totals, ok && err == nil
}

func (c *classes) count(ctx context.Context) (*big.Int, error) {
	if totals, ok := c.fromTotals(); ok {
		return totals.count(ctx)
	}
	var total int64
	newGatherer := func(*classes) gatherer[int64] {
		return func(rows *int64, h *hit) error { *rows += h.rows; return nil }
	}
	err := gather(ctx, c, newGatherer, func(rows int64) error { total += rows; return nil })
	return big.NewInt(total), err
}

func (c *classes) stats(ctx context.Context) (Stats, error) {
	if totals, ok := c.fromTotals(); ok {
		return totals.stats(ctx)
	}
	// A tally may be as large as the board, so each core keeps one throughout, and the parts are empty.
	var tallies []*tally
	newGatherer := func(own *classes) gatherer[struct{}] {
		t := own.newTally()
		tallies = append(tallies, t)
		return func(_ *struct{}, h *hit) error {
			err := own.decode(h)
			if err == nil {
				t.addClass(h)
			}
			return err
		}
	}
	err := gather(ctx, c, newGatherer, func(struct{}) error { return nil })
	total := c.newTally()
	for _, t := range tallies {
		total.merge(t)
	}
	return total.stats(), err
}

// isOneRowAClass reports whether the rows are just the stored classes.
func (c *classes) isOneRowAClass() bool {
	for symmetry := range c.totals {
		if !c.symmetries.has(board.Symmetry(symmetry)) {
			return false
		}
	}
	return c.bySymmetryAlone() && !c.members
}

func (c *classes) each(ctx context.Context, at *cursor, offer func(Row) error) error {
	if c.isOneRowAClass() {
		return c.seek(ctx, at, offer)
	}
	return c.scan(ctx, "", at, math.MaxInt64, offer)
}

func (c *classes) errLacksRows() error {
	return fmt.Errorf("the catalogue %w: %s has fewer rows than its total says; "+
		"remove the problem and solve it again", store.ErrDamaged, solver.Name(c.Stored))
}

// scan offers the rows from a key on, until the next wanted one is further than reach.
func (c *classes) scan(ctx context.Context, from string, at *cursor, reach int64, offer func(Row) error) error {
	return c.eachHit(ctx, from, func(h *hit) error {
		if at.next-at.reached > reach {
			return sqlite.ErrStop
		}
		if at.reached+h.rows <= at.next {
			at.reached += h.rows
			return nil
		}
		return c.offerRows(h, offer)
	})
}

// seek jumps to each wanted row, which it can where every stored class is one row.
func (c *classes) seek(ctx context.Context, at *cursor, offer func(Row) error) error {
	// A jump costs about as much as reading this many rows.
	const reach = 1000
	first, end := at.reached, at.reached+c.totals.Sum()
	for at.left > 0 && at.next < end {
		key, err := c.reader.KeyAt(ctx, c.Row.ID, at.next-first)
		if err != nil {
			return err
		}
		if key == "" {
			return c.errLacksRows()
		}
		at.reached = at.next
		if err := c.scan(ctx, key, at, reach, offer); err != nil {
			return err
		}
	}
	at.reached = end
	return nil
}
