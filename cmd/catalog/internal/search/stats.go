package search

import (
	"context"
	"errors"
	"iter"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// By is what statistics are grouped by.
type By string

// The groupings.
const (
	BySymmetry By = "symmetry"
	ByStart    By = "start"
	BySquare   By = "square"
	ByLength   By = "length"
)

// CheckFor refuses a grouping that cannot apply to a puzzle.
func (by By) CheckFor(puzzle solver.Puzzle) error {
	switch form := puzzle.Form(); {
	case !slices.Contains([]By{BySymmetry, ByStart, BySquare, ByLength}, by):
		return refuse("--by %s is not known; choose from symmetry, start, square, length", by)
	case by == ByStart && form != solver.Tour && form != solver.Loop:
		return refuse("--by start is for tours; for %s, try --by square", puzzle.Names()[0])
	case by == ByLength && form != solver.Route:
		return refuse("--by length is for routes through mazes, and cannot apply to %s", puzzle.Names()[0])
	}
	return nil
}

// OfSquares reports whether the groups are the board's squares, in reading order.
func (by By) OfSquares() bool { return by == ByStart || by == BySquare }

// Group is the matching solutions with one value, and the classes that have one.
type Group struct {
	Value              string
	Classes, Solutions *big.Int
}

// Stats is one problem's groups.
type Stats struct {
	Problem solver.Problem
	// Groups are made one at a time, since a board may have millions of squares.
	Groups iter.Seq[Group]
	// Heat is the solutions of a square's group, if the groups are squares.
	Heat func(board.Square) int64
	// Total counts each solution and class once, however many groups it is in.
	Total Group
}

func (s *Selection) paged() bool {
	return s.filter.Sample > 0 || s.filter.Offset > 0 || s.filter.Limit != nil
}

// countAnswers reports whether a stored count has the split by symmetry that is asked for.
func (s *Selection) countAnswers(ctx context.Context, p *part) (bool, error) {
	if !p.byTotals() || s.paged() || s.filter.Shortest {
		return false, nil
	}
	count, err := p.Counted(ctx, p.reader)
	if errors.Is(err, entry.ErrNoCount) {
		return false, nil
	}
	return count.BySymmetry != nil, err
}

// Stats groups the selection. A row that is a class stands for all its members.
func (s *Selection) Stats(ctx context.Context, by By) ([]Stats, error) {
	tallies := map[*part]*tally{}
	for _, p := range s.parts {
		tallies[p] = &tally{part: p, by: by, groups: map[int]*figures{}}
		if by.OfSquares() && p.Stored.Size().Area() > 5000*5000 {
			return nil, refuse("--by %s lists up to 25,000,000 squares, and %s has more", by, solver.Name(p.Asked))
		}
	}
	if s.paged() {
		if err := s.each(ctx, func(p *part, row Row) error { return tallies[p].addRow(row) }); err != nil {
			return nil, err
		}
	}
	var all []Stats
	for _, p := range s.parts {
		t := tallies[p]
		var buffer solver.Solution
		var err error
		switch {
		case s.paged():
		case by == BySymmetry && p.byTotals():
			stats, err := p.statsFromTotals(ctx)
			if err != nil {
				return nil, err
			}
			all = append(all, stats)
			continue
		case p.oneTourAStart():
			err = p.eachStart(ctx, t.addRow)
		default:
			err = p.eachHit(ctx, "", func(h *hit) error {
				if err := p.decode(h, &buffer); err != nil {
					return err
				}
				t.class++
				t.add(h, wholeSolution/h.symmetry.Order())
				return nil
			})
		}
		if err != nil {
			return nil, err
		}
		all = append(all, t.stats())
	}
	return all, nil
}

func (p *part) statsFromTotals(ctx context.Context) (Stats, error) {
	count, err := p.Known(ctx, p.reader)
	if errors.Is(err, entry.ErrNoCount) || err == nil && count.BySymmetry == nil {
		count, err = p.Listed(ctx, p.reader)
	}
	stats := Stats{Problem: p.Asked, Total: Group{"total", new(big.Int), new(big.Int)}}
	var groups []Group
	for asked := range board.Symmetries {
		symmetry := p.Symmetry(asked)
		if classes := count.BySymmetry[symmetry]; classes != nil && p.symmetries.has(symmetry) {
			solutions := new(big.Int).Mul(classes, big.NewInt(int64(solver.Orbit(p.Stored, symmetry))))
			groups = append(groups, Group{asked.String(), classes, solutions})
			stats.Total.Classes.Add(stats.Total.Classes, classes)
			stats.Total.Solutions.Add(stats.Total.Solutions, solutions)
		}
	}
	stats.Groups = slices.Values(groups)
	return stats, err
}

// Solutions are counted in eighths, since a symmetric member comes from 2, 4 or 8 motions.
const wholeSolution = 8

type figures struct {
	classes, eighths int64
	lastClass        int
	seen             map[int]bool // in place of lastClass, where a class's rows may lie apart
}

type tally struct {
	*part
	by      By
	groups  map[int]*figures
	squares []figures // by the stored board's squares; nil until one has a figure
	total   figures
	class   int // numbers the class being added
	classes map[string]int
	images  [][]board.Square // of each square, under each motion
}

func (t *tally) bump(f *figures, eighths int) {
	f.eighths += int64(eighths)
	if f.lastClass == t.class || f.seen != nil && f.seen[t.class] {
		return
	}
	f.classes, f.lastClass = f.classes+1, t.class
	if t.oneTourAStart() {
		if f.seen == nil {
			f.seen = map[int]bool{}
		}
		f.seen[t.class] = true
	}
}

func (t *tally) addRow(row Row) error {
	if t.classes == nil {
		t.classes = map[string]int{}
	}
	h := &hit{symmetry: t.Symmetry(row.Symmetry), solution: t.ToStored(row.Solution), motions: 1}
	number, known := t.classes[row.Key]
	if !known {
		number = len(t.classes) + 1
		t.classes[row.Key] = number
	}
	t.class = number
	switch {
	case t.oneTourAStart() && t.by == BySquare:
		// Every tour uses every square, so each square's figures are the total's.
		t.bump(&t.total, wholeSolution)
	case t.members || t.oneTourAStart():
		t.add(h, wholeSolution)
	default:
		h.motions = 1<<len(t.sieves) - 1
		t.add(h, wholeSolution/h.symmetry.Order())
	}
	return nil
}

// add counts the members that a hit's motions give.
func (t *tally) add(h *hit, eighths int) {
	for i, motion := range t.Stored.Motions() {
		if h.motions>>i&1 == 0 {
			continue
		}
		t.bump(&t.total, eighths)
		if !t.by.OfSquares() {
			value := len(h.solution) - 1
			if t.by == BySymmetry {
				value = int(t.Symmetry(h.symmetry))
			}
			if t.groups[value] == nil {
				t.groups[value] = &figures{}
			}
			t.bump(t.groups[value], eighths)
			continue
		}
		if t.squares == nil {
			t.squares = make([]figures, t.Stored.Size().Area())
		}
		squares := h.solution
		switch loops := t.Stored.Puzzle().Form() == solver.Loop; {
		case t.by == BySquare || loops && t.start == nil && !t.oneTourAStart():
		case loops && t.start != nil:
			t.bump(&t.squares[*t.start], eighths)
			continue
		case motion.Reversed:
			squares = squares[len(squares)-1:]
		default:
			squares = squares[:1]
		}
		image := t.imagesUnder(i)
		for _, square := range squares {
			t.bump(&t.squares[image[square]], eighths)
		}
	}
}

func (t *tally) imagesUnder(motion int) []board.Square {
	for len(t.images) <= motion {
		size, move := t.Stored.Size(), t.Stored.Motions()[len(t.images)].Board
		image := make([]board.Square, size.Area())
		for square := range image {
			image[square] = move.Apply(size, board.Square(square))
		}
		t.images = append(t.images, image)
	}
	return t.images[motion]
}

func (f *figures) group(value string) Group {
	return Group{value, big.NewInt(f.classes), big.NewInt(f.eighths / wholeSolution)}
}

func (t *tally) ofSquare(asked board.Square) *figures {
	switch {
	case t.oneTourAStart() && t.by == BySquare:
		return &t.total
	case t.squares == nil:
		return &figures{}
	}
	return &t.squares[t.StoredSquare(asked)]
}

func (t *tally) eachGroup(yield func(Group) bool) {
	size := t.Asked.Size()
	for square := board.Square(0); t.by.OfSquares() && int(square) < size.Area(); square++ {
		if !yield(t.ofSquare(square).group(size.Name(square))) {
			return
		}
	}
	for _, value := range slices.Sorted(maps.Keys(t.groups)) {
		name := strconv.Itoa(value)
		if t.by == BySymmetry {
			name = board.Symmetry(value).String()
		}
		if !yield(t.groups[value].group(name)) {
			return
		}
	}
}

func (t *tally) stats() Stats {
	heat := func(square board.Square) int64 { return t.ofSquare(square).eighths / wholeSolution }
	return Stats{Problem: t.Asked, Groups: t.eachGroup, Heat: heat, Total: t.total.group("total")}
}
