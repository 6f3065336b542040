package answers

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/faults"
	"example.com/catalog/solver/internal/read"
	"example.com/catalog/solver/words"
)

// A notation is a pure function from tokens to squares. All are tried, and Check decides.
type notation struct {
	name string
	kind kind
	// per is the tokens of one square.
	per   int
	forms []solver.Form
	// read counts from base, which is 0 or 1.
	read func(r *reader, tokens []token, base int32) reading
}

// A reading is what one notation makes of one answer's tokens.
type reading struct {
	// squares go as far as they made sense, and then there is a fault.
	squares solver.Solution
	fault   error
	// Of length squares, so many strays were off the board. A notation does not read what is largely those.
	length, strays int
}

var (
	placements = []solver.Form{solver.Placement}
	tours      = []solver.Form{solver.Tour, solver.Loop}
	routes     = []solver.Form{solver.Route}
	everyForm  = slices.Concat(placements, tours, routes)
)

// Of two that are as good, the earlier is taken. Drawn queens and routes are "board" too.
var notations = []notation{
	{"key", key, 1, everyForm, (*reader).chess},
	{"columns", number, 1, placements, (*reader).columns},
	{"columns", packed, 1, placements, (*reader).columns},
	{"chess", square, 1, everyForm, (*reader).chess},
	{"pairs", number, 2, everyForm, func(r *reader, t []token, base int32) reading { return r.pairs(t, base, 0) }},
	{"pairs-xy", number, 2, everyForm, func(r *reader, t []token, base int32) reading { return r.pairs(t, base, 1) }},
	{"board", number, 1, tours, (*reader).numberedBoard},
	{"indices", number, 1, everyForm, (*reader).indices},
	{"steps", step, 1, routes, (*reader).fromTheStart},
	{"steps", steps, 1, routes, (*reader).fromTheStart},
}

// Notations lists their names.
func Notations() (names []string) {
	for _, n := range notations {
		names = append(names, n.name)
	}
	return slices.Compact(names)
}

// notationsOf lists the names that one form of puzzle has.
func notationsOf(form solver.Form) (names []string) {
	for _, n := range notations {
		if slices.Contains(n.forms, form) || n.name == "board" {
			names = append(names, n.name)
		}
	}
	return slices.Compact(names)
}

func (r *reader) reads(n notation) bool {
	return slices.Contains(n.forms, r.form) && (n.name != "columns" || !r.HasNoColumns) && (r.only == "" || r.only == n.name)
}

// place makes a reading of so many squares. offBoard words the fault of the first stray.
func (r *reader) place(length int, at func(i int) (row, col int32), offBoard func(i int) error) reading {
	got := reading{length: length}
	for i := range length {
		switch row, col := at(i); {
		case !r.size.Contains(int(row), int(col)):
			got.strays++
			if got.fault == nil {
				got.fault = offBoard(i)
			}
		case got.fault == nil:
			got.squares = append(got.squares, r.size.At(int(row), int(col)))
		}
	}
	return got
}

func (r *reader) columns(t []token, base int32) reading {
	n := r.size.Cols
	got := r.place(len(t), func(i int) (row, col int32) { return int32(i % r.length), t[i].value - base }, func(i int) error {
		const reason = "column %d is off the board; this list counts from %d, so columns go up to %d"
		return fmt.Errorf(reason, t[i].value, base, int32(n)-1+base)
	})
	lacksAnEdge := !slices.ContainsFunc(t, func(t token) bool { return t.value == 0 || int(t.value) == n })
	if len(t) == r.length-1 && lacksAnEdge {
		const reason = "%s, but the board needs %d; a spreadsheet may have dropped a leading 0"
		got.fault = fmt.Errorf(reason, words.Counted(len(t), "queen"), r.length)
	}
	return got
}

// baseOf is 0 if any number is 0, since a placement or a tour uses the first row, column and step.
func baseOf(t []token) int32 {
	if slices.ContainsFunc(t, func(t token) bool { return t.value == 0 }) {
		return 0
	}
	return 1
}

func (r *reader) chess(t []token, _ int32) reading {
	return r.place(len(t), func(i int) (row, col int32) { return t[i].row, t[i].value }, func(i int) error {
		return fmt.Errorf("%s%d is off the %s board", board.File(int(t[i].value)), r.size.Rows-int(t[i].row), r.size)
	})
}

// pairs has the row at one place of each two.
func (r *reader) pairs(t []token, base int32, rowAt int) reading {
	at := func(i int) (row, col int32) { return t[2*i+rowAt].value - base, t[2*i+1-rowAt].value - base }
	return r.place(len(t)/2, at, func(i int) error {
		order := [2]string{"row,col", "col,row"}[rowAt]
		return fmt.Errorf("%d,%d is off the %s board; squares are %s from %d", t[2*i].value, t[2*i+1].value, r.size, order, base)
	})
}

func (r *reader) indices(t []token, base int32) reading {
	cols := int32(r.size.Cols)
	mayBeColumns := r.form == solver.Placement && !r.HasNoColumns && !slices.ContainsFunc(t, func(t token) bool { return t.value > cols+1 })
	if mayBeColumns && r.only == "" {
		return reading{}
	}
	at := func(i int) (row, col int32) { return (t[i].value - base) / cols, (t[i].value - base) % cols }
	got := r.place(len(t), at, func(i int) error {
		return fmt.Errorf("square %d is off the %s board, whose squares are numbered from %d", t[i].value, r.size, base)
	})
	// Numbers that keep repeating are something else, such as the numbers of moves.
	got.strays += len(got.squares) - len(read.KindsOf(got.squares))
	return got
}

// numberedBoard has each square's step, and nothing for a hole. One that was never reached has 0 or -1.
func (r *reader) numberedBoard(t []token, base int32) reading {
	if len(t) != r.length {
		return reading{}
	}
	if read.CountOf(t, func(t token) bool { return t.value == 0 }) > 1 {
		base = 1
	}
	got := reading{squares: slices.Repeat(solver.Solution{-1}, len(t)), length: len(t)}
	s, name := got.squares, r.size.Name
	reached := read.CountOf(t, func(t token) bool { return t.value >= base })
	cells := t
	for here := range r.shape.All() {
		cell := t[0]
		t = t[1:]
		step := int(cell.value - base)
		inRange := step >= 0 && step < len(s)
		switch {
		case inRange && s[step] < 0:
			s[step] = here
			continue
		case got.fault != nil, step < 0:
		case inRange:
			const reason = "the number %d is on both %s and %s"
			got.fault = faults.Flaw([]board.Square{s[step], here}, reason, cell.value, name(s[step]), name(here))
		default:
			const reason = "%s has the number %d, but the steps go from %d to %d"
			got.fault = faults.Flaw([]board.Square{here}, reason, name(here), cell.value, base, len(s)-1+int(base))
		}
		if cell.value > 0 {
			got.strays++
		}
	}
	if gap := slices.Index(s, -1); gap >= 0 {
		got.squares = s[:gap]
	}
	switch {
	case got.fault != nil:
	case len(got.squares) < reached:
		got.fault = faults.Flaw(nil, "no square has the number %d", len(got.squares)+int(base))
	default:
		got.fault = r.CheckPart(got.squares, int(base)) // so that the reason uses the board's own numbers
	}
	if flaw, ok := errors.AsType[solver.Flaw](got.fault); ok {
		flaw.FromZero = base == 0
		if len(got.squares) < reached {
			flaw.Numbered = r.inOrderOfNumbers(cells, base)
		}
		got.fault = flaw
	}
	return got
}

// inOrderOfNumbers has the squares of a numbered board that were reached.
func (r *reader) inOrderOfNumbers(cells []token, base int32) (numbered []solver.NumberedSquare) {
	for square := range r.shape.All() {
		if cells[0].value >= base {
			numbered = append(numbered, solver.NumberedSquare{Square: square, Number: int(cells[0].value)})
		}
		cells = cells[1:]
	}
	slices.SortStableFunc(numbered, func(a, b solver.NumberedSquare) int { return a.Number - b.Number })
	return numbered
}

// stepOffsets are the rows down and the columns right of D, L, R and U.
var stepOffsets = [4][2]int{{1, 0}, {0, -1}, {0, 1}, {-1, 0}}

func (r *reader) fromTheStart(t []token, _ int32) reading { return r.walk(r.start(), t) }

// walk prefers a mistake made before the route left the board.
func (r *reader) walk(from board.Square, t []token) reading {
	s := solver.Solution{from}
	row, col := r.size.RowCol(from)
	for i, step := range t {
		row, col = row+stepOffsets[step.value][0], col+stepOffsets[step.value][1]
		if !r.size.Contains(row, col) {
			leaves := faults.Flaw(s[i:], "step %d leaves the board at %s", i+1, r.size.Pair(s[i]))
			return reading{squares: s, fault: cmp.Or(r.CheckPart(s, 1), leaves), length: len(t) + 1}
		}
		s = append(s, r.size.At(row, col))
	}
	return reading{squares: s, length: len(s)}
}
