package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// Target is a problem to select from.
type Target struct {
	solver.Frame
	// Typed is how the user would name the problem to another command. It is empty
	// if they did not name it, and then what is stored of it is answer enough.
	Typed string
}

// Row is a class or one of its members, on the board as asked.
type Row struct {
	Problem  solver.Problem
	Key      string
	Symmetry board.Symmetry
	Orbit    int
	// Solution is only valid until the visit returns.
	Solution solver.Solution
}

// Purpose is what a selection is for, which decides what can answer it.
type Purpose uint8

// The purposes.
const (
	ForRows     Purpose = iota
	ForCounting         // one tour from the sample does not stand for all from its square
	ForTotals           // by symmetry, which a stored count can answer too
)

// Selection is the rows that a filter keeps. It reads from the snapshot it was made on.
type Selection struct {
	// Notes say where the rows are not the whole answer.
	Notes  []string
	parts  []*part
	filter Filter
}

// Select prepares a selection, or returns Unknown for each named problem that
// the catalogue cannot answer in whole.
func Select(ctx context.Context, r *store.Reader, targets []Target, f Filter, purpose Purpose) (*Selection, error) {
	s := &Selection{filter: f}
	var unknown, badKeys []error
	for _, target := range targets {
		p, err := newPart(ctx, r, target.Frame, f)
		if err != nil {
			return nil, err
		}
		if f.Key != "" {
			if err := p.checkKey(); err != nil {
				badKeys = append(badKeys, err)
				continue
			}
		}
		whole, note, err := p.chooseSource(ctx, purpose != ForRows)
		if err == nil && !whole && purpose == ForTotals {
			whole, err = s.countAnswers(ctx, p)
		}
		if err == nil && !whole {
			err = p.unknown(ctx, cmp.Or(target.Typed, solver.Name(target.Asked)))
		}
		switch lack, isUnknown := errors.AsType[Unknown](err); {
		case isUnknown && target.Typed != "" && !f.Partial:
			unknown = append(unknown, err)
		case isUnknown:
			note = "incomplete: " + lack.Stored
		case err != nil:
			return nil, err
		}
		if note != "" {
			s.Notes = append(s.Notes, note)
		}
		s.parts = append(s.parts, p)
	}
	if len(badKeys) > 0 && len(s.parts) == 0 && targets[0].Typed != "" {
		return nil, badKeys[0]
	}
	if len(unknown) > 0 {
		return nil, errors.Join(unknown...)
	}
	for _, p := range s.parts {
		if f.Shortest {
			if err := p.keepShortest(ctx); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

func (p *part) count(ctx context.Context) (rows int64, err error) {
	switch {
	case p.byTotals():
		for symmetry, classes := range p.totals {
			if p.members {
				classes *= int64(solver.Orbit(p.Stored, board.Symmetry(symmetry)))
			}
			if p.symmetries.has(board.Symmetry(symmetry)) {
				rows += classes
			}
		}
	case p.oneTourAStart():
		err = p.eachStart(ctx, func(Row) error { rows++; return nil })
	default:
		err = p.eachHit(ctx, "", func(h *hit) error { rows += h.rows; return nil })
	}
	return rows, err
}

// matching is the number of rows before the sample and the page.
func (s *Selection) matching(ctx context.Context) (total int64, err error) {
	for _, p := range s.parts {
		rows, err := p.count(ctx)
		if err != nil {
			return 0, err
		}
		total += rows
	}
	return total, nil
}

func (s *Selection) limit() int64 {
	if s.filter.Limit == nil {
		return math.MaxInt64
	}
	return *s.filter.Limit
}

// Count is the number of rows.
func (s *Selection) Count(ctx context.Context) (int64, error) {
	rows, err := s.matching(ctx)
	if s.filter.Sample > 0 {
		rows = min(rows, s.filter.Sample)
	}
	return min(max(rows-s.filter.Offset, 0), s.limit()), err
}

// A cursor goes through the positions of the wanted rows among the matching ones.
type cursor struct {
	at, next int64   // the position reached, and the next one wanted
	left     int64   // rows still wanted
	sample   []int64 // if not nil, the positions after next
}

func (c *cursor) advance() {
	c.next, c.left = c.next+1, c.left-1
	if len(c.sample) > 0 {
		c.next, c.sample = c.sample[0], c.sample[1:]
	}
}

func (s *Selection) newCursor(ctx context.Context) (*cursor, error) {
	f := s.filter
	c := &cursor{next: f.Offset, left: s.limit()}
	if f.Sample == 0 {
		return c, nil
	}
	total, err := s.matching(ctx)
	if err != nil || total <= f.Sample {
		return c, err
	}
	// Floyd's algorithm draws different positions uniformly.
	random, drawn := rand.New(rand.NewPCG(f.Seed, 0)), map[int64]bool{}
	for bound := total - f.Sample; bound < total; bound++ {
		position := random.Int64N(bound + 1)
		if drawn[position] {
			position = bound
		}
		drawn[position] = true
	}
	positions := slices.Sorted(maps.Keys(drawn))[min(f.Offset, f.Sample):]
	if c.left = min(c.left, int64(len(positions))); c.left > 0 {
		c.next, c.sample = positions[0], positions[1:]
	}
	return c, nil
}

// Each visits the rows in order, in constant memory.
func (s *Selection) Each(ctx context.Context, visit func(Row) error) error {
	return s.each(ctx, func(_ *part, row Row) error { return visit(row) })
}

func (s *Selection) each(ctx context.Context, visit func(*part, Row) error) error {
	c, err := s.newCursor(ctx)
	for _, p := range s.parts {
		if err != nil || c.left == 0 {
			break
		}
		offer := func(row Row) error {
			if c.at++; c.at <= c.next {
				return nil
			}
			if err := visit(p, row); err != nil {
				return err
			}
			if c.advance(); c.left == 0 {
				return store.ErrStop
			}
			return nil
		}
		switch {
		case p.oneTourAStart():
			err = p.eachStart(ctx, offer)
		case p.byTotals() && !p.members && p.keepsEveryClass():
			err = p.seek(ctx, c, offer)
		default:
			err = p.scan(ctx, "", c, math.MaxInt64, offer)
		}
	}
	if errors.Is(err, store.ErrStop) {
		return nil
	}
	return err
}

// scan offers the rows from a key on, until the next wanted one is further than reach.
func (p *part) scan(ctx context.Context, from string, c *cursor, reach int64, offer func(Row) error) error {
	var buffer solver.Solution
	var rows []Row
	return p.eachHit(ctx, from, func(h *hit) (err error) {
		if c.next-c.at > reach {
			return store.ErrStop
		}
		if c.at+h.rows <= c.next {
			c.at += h.rows
			return nil
		}
		if rows, err = p.rowsOf(rows[:0], h, &buffer); err != nil {
			return err
		}
		for _, row := range rows {
			if err := offer(row); err != nil {
				return err
			}
		}
		return nil
	})
}

// seek jumps to each wanted row, which it can where every class is one row.
func (p *part) seek(ctx context.Context, c *cursor, offer func(Row) error) error {
	const reach = 1000
	first, end := c.at, c.at+p.totals.Sum()
	for c.left > 0 && c.next < end {
		key, err := p.reader.KeyAt(ctx, p.Row.ID, c.next-first)
		if err != nil {
			return err
		}
		if key == "" {
			return fmt.Errorf("the catalogue %w: %s has fewer rows than its total says; run catalog verify", store.ErrDamaged, solver.Name(p.Stored))
		}
		c.at = c.next
		if err := p.scan(ctx, key, c, reach, offer); err != nil {
			return err
		}
	}
	c.at = end
	return nil
}
