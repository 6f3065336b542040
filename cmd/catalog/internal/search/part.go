package search

import (
	"context"
	"fmt"
	"slices"
	"time"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// A part is the rows that one problem gives.
type part struct {
	entry.Entry
	reader *store.Reader
	filter Filter
	totals store.Totals

	symmetries symmetrySet
	lengths    span
	start      *board.Square // on the stored board
	sieves     []sieve       // one for each motion
	members    bool          // rows are members rather than classes
	sampled    bool          // rows come from the each-start sample
	classifier *solver.Classifier
}

func newPart(ctx context.Context, r *store.Reader, frame solver.Frame, f Filter) (p *part, err error) {
	p = &part{reader: r, filter: f, members: f.All || f.NamesSquares(), classifier: solver.NewClassifier(frame.Stored)}
	if p.symmetries, err = f.symmetries(frame); err != nil {
		return nil, err
	}
	if p.lengths, err = f.lengths(); err != nil {
		return nil, err
	}
	for _, motion := range frame.Stored.Motions() {
		s, err := f.sieve(frame, motion)
		if err != nil {
			return nil, err
		}
		p.sieves = append(p.sieves, s)
	}
	if f.Start != "" {
		asked, _ := frame.Asked.Size().ParseSquare(f.Start) // the sieves have read it
		p.start = new(frame.StoredSquare(asked))
	}
	if p.Entry, err = entry.Load(ctx, r, frame); err != nil {
		return nil, err
	}
	p.totals, err = r.Totals(ctx, p.Row.ID)
	return p, err
}

func (p *part) oneTourAStart() bool { return p.sampled || p.filter.EachStart }

// byLabels reports whether a class's symmetry alone says how many rows it gives.
func (p *part) byLabels() bool {
	return !p.oneTourAStart() && !p.filter.NamesSquares() && p.lengths == anyLength
}

// byTotals reports whether the stored totals say how many rows there are.
func (p *part) byTotals() bool { return p.byLabels() && p.filter.Key == "" && p.filter.From == "" }

func (p *part) keepsEveryClass() bool {
	for symmetry := range p.totals {
		if !p.symmetries.has(board.Symmetry(symmetry)) {
			return false
		}
	}
	return true
}

// A hit is a class that passed the filters.
type hit struct {
	key      string
	symmetry board.Symmetry
	// solution is the canonical member; it is nil until decode, and reused for the next hit.
	solution solver.Solution
	// motions has a bit for each motion that gives a member that passed.
	motions uint16
	rows    int64
}

func (p *part) decode(h *hit, buffer *solver.Solution) (err error) {
	if h.solution == nil {
		if *buffer, err = p.Stored.Decode((*buffer)[:0], h.key); err != nil {
			return p.damaged(h.key, err)
		}
		h.solution = *buffer
	}
	return nil
}

func (p *part) damaged(key string, err error) error {
	return fmt.Errorf("the catalogue %w: row %.60s of %s: %w; run catalog verify", store.ErrDamaged, key, solver.Name(p.Stored), err)
}

// eachHit visits the classes that pass, from a key on. visit may return store.ErrStop.
func (p *part) eachHit(ctx context.Context, from string, visit func(*hit) error) error {
	at := store.Range{Problem: p.Row.ID, From: max(from, p.filter.From, p.filter.Key), Symmetric: !p.symmetries.has(board.None)}
	var buffer solver.Solution
	var h hit
	byLabels := p.byLabels()
	return p.reader.EachBatch(ctx, at, func(classes []store.Class) error {
		// The first batch always passes, so that going on makes progress.
		if h.key != "" && !p.filter.Until.IsZero() && time.Now().After(p.filter.Until) {
			return Unfinished{classes[0].Key}
		}
		for _, class := range classes {
			if p.filter.Key != "" && class.Key != p.filter.Key {
				return store.ErrStop
			}
			h = hit{key: class.Key, symmetry: board.Symmetry(class.Symmetry), motions: 1<<len(p.sieves) - 1, rows: 1}
			if !p.symmetries.has(h.symmetry) {
				continue
			}
			passed := len(p.sieves)
			if !byLabels {
				if err := p.decode(&h, &buffer); err != nil {
					return err
				}
				if passed = p.sift(&h); passed == 0 {
					continue
				}
			}
			if p.members {
				h.rows = int64(passed / h.symmetry.Order()) // each member comes from that many motions
			}
			if err := visit(&h); err != nil {
				return err
			}
		}
		return nil
	})
}

func (p *part) sift(h *hit) (passed int) {
	if steps := len(h.solution) - 1; steps < p.lengths.least || steps > p.lengths.most {
		return 0
	}
	for i := range p.sieves {
		// --each-start picks its tours before the squares are looked at.
		if p.filter.EachStart || p.sieves[i].passes(h.solution) {
			passed++
		} else {
			h.motions &^= 1 << i
		}
	}
	return passed
}

// keepShortest narrows the lengths to the least among the rows that pass.
func (p *part) keepShortest(ctx context.Context) error {
	least, whole := p.lengths.most, *p
	whole.filter.From, whole.filter.Until = "", time.Time{} // the same on every page
	var buffer solver.Solution
	err := whole.eachHit(ctx, "", func(h *hit) error {
		err := p.decode(h, &buffer)
		least = min(least, len(h.solution)-1)
		return err
	})
	p.lengths = span{least, least}
	return err
}

// membersOf lists the members of a class, which is checked first: a motion of
// something that is no solution may have no spelling.
func (p *part) membersOf(h *hit, buffer *solver.Solution) ([]solver.Member, error) {
	if err := p.decode(h, buffer); err != nil {
		return nil, err
	}
	if p.Stored.Puzzle().Form() != solver.Route {
		if err := p.Stored.Check(h.solution); err != nil {
			return nil, p.damaged(h.key, err)
		}
	}
	return p.classifier.Members(h.solution), nil
}

// rowsOf appends the rows of a hit.
func (p *part) rowsOf(rows []Row, h *hit, buffer *solver.Solution) ([]Row, error) {
	if !p.members {
		err := p.decode(h, buffer)
		return append(rows, p.row(h.key, h.symmetry, h.solution)), err
	}
	members, err := p.membersOf(h, buffer)
	for _, member := range members {
		if p.sieves[0].passes(member.Solution) {
			rows = append(rows, p.row(h.key, h.symmetry, p.written(member.Solution, p.start)))
		}
	}
	return rows, err
}

// written begins a loop on the start, if there is one.
func (p *part) written(s solver.Solution, start *board.Square) solver.Solution {
	if start != nil && s[0] != *start {
		return s.From(*start)
	}
	return s
}

func (p *part) row(key string, symmetry board.Symmetry, s solver.Solution) Row {
	return Row{Problem: p.Asked, Key: key, Symmetry: p.Symmetry(symmetry), Orbit: len(p.sieves) / symmetry.Order(), Solution: p.ToAsked(s)}
}

// eachStart visits one tour from each square, in the reading order of the board as asked.
func (p *part) eachStart(ctx context.Context, visit func(Row) error) error {
	tourFrom := p.sampleTour
	if !p.sampled {
		firsts, err := p.firstTours(ctx)
		if err != nil {
			return err
		}
		tourFrom = func(_ context.Context, square board.Square) (*hit, error) { return firsts[square], nil }
	}
	for asked := range board.Square(p.Asked.Size().Area()) {
		square := p.StoredSquare(asked)
		if p.start != nil && square != *p.start {
			continue
		}
		h, err := tourFrom(ctx, square)
		if err == nil && h != nil && p.sieves[0].passes(h.solution) {
			err = visit(p.row(h.key, h.symmetry, h.solution))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *part) sampleTour(ctx context.Context, square board.Square) (*hit, error) {
	tour, found, err := p.reader.StartTour(ctx, p.Row.ID, int(square))
	h := &hit{key: tour.Key, symmetry: board.Symmetry(tour.Symmetry)}
	if !found || !p.symmetries.has(h.symmetry) || p.filter.Key != "" && h.key != p.filter.Key {
		return nil, err
	}
	if h.solution, err = entry.ParseTour(p.Stored.Size(), tour.Solution); err != nil || len(h.solution) == 0 {
		return nil, p.damaged(tour.Key, fmt.Errorf("the tour from %s is unreadable", tour.Start))
	}
	return h, nil
}

// firstTours finds each square's first tour, in the order of keys and spellings.
func (p *part) firstTours(ctx context.Context) (map[board.Square]*hit, error) {
	firsts := map[board.Square]*hit{}
	err := p.eachHit(ctx, "", func(h *hit) error {
		// A class starts on the images of its two ends, and those are filled together.
		if firsts[h.solution[0]] != nil && firsts[h.solution[len(h.solution)-1]] != nil {
			return nil
		}
		members, err := p.membersOf(h, nil)
		for _, member := range members {
			starts := member.Solution[:1]
			if p.Stored.Puzzle().Form() == solver.Loop {
				starts = member.Solution
			}
			for _, start := range starts {
				if firsts[start] == nil {
					firsts[start] = &hit{key: h.key, symmetry: h.symmetry, solution: slices.Clone(p.written(member.Solution, &start))}
				}
			}
		}
		if err == nil && len(firsts) == p.Stored.Size().Area() {
			return store.ErrStop
		}
		return err
	})
	return firsts, err
}
