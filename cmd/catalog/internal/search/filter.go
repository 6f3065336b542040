// Package search applies filters to stored classes. It never solves.
package search

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// Filter selects rows. Its text fields are as typed, and the zero Filter keeps every class.
type Filter struct {
	Symmetry       string
	Key            string
	All, EachStart bool
	Start          string
	With, Without  []string
	Length         string
	Shortest       bool
	// Sample, if above 0, keeps that many rows.
	Sample int64
	Seed   uint64
	Offset int64
	// Limit, if not nil, ends the rows after so many.
	Limit *int64
	// Partial accepts what is stored.
	Partial bool
	// From leaves out the keys before it, so that a page can begin anywhere at once.
	From string
	// Until, if not zero, is when a scan of the rows gives up with Unfinished.
	Until time.Time
}

// Unfinished ends a scan that ran out of time. It can go on From the key given.
type Unfinished struct{ From string }

func (Unfinished) Error() string { return "the scan ran out of time" }

func refuse(format string, args ...any) error {
	return solver.Refusal(fmt.Errorf(format, args...).Error())
}

// symmetrySet has a bit for each symmetry.
type symmetrySet uint16

const everySymmetry symmetrySet = 1<<board.Symmetries - 1

func (s symmetrySet) has(symmetry board.Symmetry) bool { return s>>symmetry&1 != 0 }

func (f Filter) symmetries(frame solver.Frame) (set symmetrySet, err error) {
	if f.Symmetry == "" {
		return everySymmetry, nil
	}
	for name := range strings.SplitSeq(f.Symmetry, ",") {
		if strings.EqualFold(strings.TrimSpace(name), "any") {
			set |= everySymmetry &^ (1 << board.None)
			continue
		}
		symmetry, err := board.ParseSymmetry(name)
		if err != nil {
			return 0, refuse("%w, or any", err)
		}
		set |= 1 << frame.Symmetry(symmetry)
	}
	return set, nil
}

// span is a range of lengths, both ends included.
type span struct{ least, most int }

var anyLength = span{0, math.MaxInt}

func (f Filter) lengths() (span, error) {
	if f.Length == "" {
		return anyLength, nil
	}
	from, to, isRange := strings.Cut(f.Length, "..")
	if !isRange {
		to = from
	}
	least, errLeast := strconv.ParseUint(from, 10, 31)
	most, errMost := strconv.ParseUint(to, 10, 31)
	if errLeast != nil || errMost != nil || least > most {
		return span{}, refuse("--length %s is no number of steps; write it as 9 or 9..13", f.Length)
	}
	return span{int(least), int(most)}, nil
}

// NamesSquares reports whether the filter needs a board to mean anything.
func (f Filter) NamesSquares() bool { return f.Start != "" || len(f.With)+len(f.Without) > 0 }

// Check refuses a filter that is wrong on any board.
func (f Filter) Check() error {
	if _, err := f.symmetries(solver.Frame{}); err != nil {
		return err
	}
	_, err := f.lengths()
	return err
}

// CheckFor refuses a filter that cannot apply to a puzzle.
func (f Filter) CheckFor(puzzle solver.Puzzle) error {
	name, form := puzzle.Names()[0], puzzle.Form()
	switch tours := form == solver.Tour || form == solver.Loop; {
	case f.EachStart && !tours:
		return refuse("--each-start is for tours, and cannot apply to %s", name)
	case f.Start != "" && !tours:
		return refuse("--start is for tours; to require a square in %s, use --with", name)
	case (f.Length != "" || f.Shortest) && form != solver.Route:
		return refuse("--length and --shortest are for routes through mazes, and cannot apply to %s", name)
	}
	return nil
}

// Squares reads the squares that a flag names on a board.
func Squares(size board.Size, flag string, typed ...string) (squares []board.Square, err error) {
	for _, text := range typed {
		square, err := size.ParseSquare(text)
		if err != nil {
			return nil, refuse("--%s: %w", flag, err)
		}
		squares = append(squares, square)
	}
	return squares, nil
}

// A sieve tests members by their squares. A member is a motion applied to the
// canonical solution, so it is enough to look for the squares' preimages in that.
type sieve struct {
	start         *board.Square
	with, without []board.Square
	reversed      bool
}

// sieve is the filter on the stored board, for the members that a motion gives.
func (f Filter) sieve(frame solver.Frame, motion solver.Motion) (s sieve, err error) {
	preimages := func(flag string, typed ...string) []board.Square {
		squares, parseErr := Squares(frame.Asked.Size(), flag, typed...)
		if err == nil {
			err = parseErr
		}
		for i, square := range squares {
			squares[i] = motion.Board.Inverse().Apply(frame.Stored.Size(), frame.StoredSquare(square))
		}
		return squares
	}
	s = sieve{with: preimages("with", f.With...), without: preimages("without", f.Without...), reversed: motion.Reversed}
	if f.Start != "" {
		if start := preimages("start", f.Start); start != nil && frame.Stored.Puzzle().Form() == solver.Tour {
			s.start = &start[0]
		}
	}
	return s, err
}

func (s *sieve) passes(solution solver.Solution) bool {
	if s.start != nil && (s.reversed && solution[len(solution)-1] != *s.start || !s.reversed && solution[0] != *s.start) {
		return false
	}
	for _, square := range s.with {
		if !slices.Contains(solution, square) {
			return false
		}
	}
	return !slices.ContainsFunc(s.without, func(square board.Square) bool { return slices.Contains(solution, square) })
}
