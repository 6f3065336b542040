package catalogue

import (
	"maps"
	"math/big"
	"slices"
	"strconv"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// Solutions are counted in eighths, since a symmetric member comes from 2, 4 or 8 motions.
const wholeSolution = 8

// A sum is one group so far.
type sum struct {
	classes, eighths int64
	lastClass        int
	seen             map[int]bool // in place of lastClass, where a class's rows may lie apart
}

func (s *sum) group(value string) Group {
	return Group{value, big.NewInt(s.classes), big.NewInt(s.eighths / wholeSolution)}
}

func (s *sum) add(other *sum) {
	s.classes, s.eighths = s.classes+other.classes, s.eighths+other.eighths
}

// A tally groups solutions as they come.
type tally struct {
	question
	// examples is set if the rows are single solutions, in no order of classes, and
	// oneAStart if each was chosen for its first square.
	examples, oneAStart bool

	groups map[int]*sum
	// Both go by the stored board's squares, and are nil until one has a figure. A class whose members all
	// pass is the same on all of a square's images, so it is counted only on the first, in orbits.
	squares, orbits []sum
	total           sum
	class           int // numbers the class being added
	numbers         map[string]int
	images          [][]board.Square // of each square, under each motion
	firstImage      []board.Square
}

func (q question) newTally() *tally {
	return &tally{question: q, groups: map[int]*sum{}, numbers: map[string]int{}}
}

func (t *tally) bump(s *sum, eighths int) {
	s.eighths += int64(eighths)
	if s.lastClass == t.class || s.seen != nil && s.seen[t.class] {
		return
	}
	s.classes, s.lastClass = s.classes+1, t.class
	if t.examples {
		if s.seen == nil {
			s.seen = map[int]bool{}
		}
		s.seen[t.class] = true
	}
}

// everySquareIsTheTotal holds for tours by square, since each uses every square.
func (t *tally) everySquareIsTheTotal() bool {
	form := t.Stored.Puzzle().Form()
	return t.by == BySquare && (form == solver.Tour || form == solver.Loop)
}

// addClass adds the members that passed of a class that has not come before.
func (t *tally) addClass(h *hit) {
	t.class++
	t.add(h, wholeSolution/h.symmetry.Order())
}

// merge adds a tally of other classes.
func (t *tally) merge(other *tally) {
	t.total.add(&other.total)
	for value, group := range other.groups {
		t.groupOf(value).add(group)
	}
	for square := range other.squares {
		t.needSquares()
		t.squares[square].add(&other.squares[square])
		t.orbits[square].add(&other.orbits[square])
	}
}

func (t *tally) addRow(row Row) {
	if t.numbers[row.Key] == 0 {
		t.numbers[row.Key] = len(t.numbers) + 1
	}
	t.class = t.numbers[row.Key]
	h := &hit{symmetry: t.Symmetry(row.Symmetry), solution: t.ToStored(row.Solution), motions: 1}
	if t.members || t.examples {
		t.add(h, wholeSolution)
		return
	}
	h.motions = 1<<len(t.Stored.Motions()) - 1
	t.add(h, wholeSolution/h.symmetry.Order())
}

// add counts the members that a hit's motions give.
func (t *tally) add(h *hit, eighths int) {
	onlyTotal, loops := t.everySquareIsTheTotal(), t.Stored.Puzzle().Form() == solver.Loop
	motions := t.Stored.Motions()
	if t.by == BySquare && !onlyTotal && h.motions == 1<<len(motions)-1 {
		t.bump(&t.total, eighths*len(motions))
		t.needSquares()
		for _, square := range h.solution {
			t.bump(&t.orbits[t.firstImage[square]], eighths)
		}
		return
	}
	for i, motion := range motions {
		if h.motions>>i&1 == 0 {
			continue
		}
		t.bump(&t.total, eighths)
		switch {
		case onlyTotal:
		case t.by == BySymmetry:
			t.bump(t.groupOf(int(solver.KindOf(t.Asked, t.Symmetry(h.symmetry)).First())), eighths)
		case t.by == ByLength:
			t.bump(t.groupOf(solver.LengthOf(t.Stored, h.solution)), eighths)
		case t.by == ByStart && t.start != nil:
			t.bumpSquares(0, eighths, *t.start)
		case t.by == BySquare || loops && !t.oneAStart: // a loop can be begun anywhere
			t.bumpSquares(i, eighths, h.solution...)
		case motion.Reversed != (t.by == ByEnd):
			t.bumpSquares(i, eighths, h.solution[len(h.solution)-1])
		default:
			t.bumpSquares(i, eighths, h.solution[0])
		}
	}
}

func (t *tally) groupOf(value int) *sum {
	if t.groups[value] == nil {
		t.groups[value] = &sum{}
	}
	return t.groups[value]
}

// needSquares makes the tables that are as large as the board.
func (t *tally) needSquares() {
	if t.squares != nil {
		return
	}
	size := t.Stored.Size()
	t.squares, t.orbits, t.firstImage = make([]sum, size.Area()), make([]sum, size.Area()), board.Identity.Images(size)
	for _, motion := range t.Stored.Motions() {
		images := motion.Board.Images(size)
		for square, image := range images {
			t.firstImage[square] = min(t.firstImage[square], image)
		}
		t.images = append(t.images, images)
	}
}

// bumpSquares counts a solution at the images of squares under a motion.
func (t *tally) bumpSquares(motion, eighths int, squares ...board.Square) {
	t.needSquares()
	for _, square := range squares {
		t.bump(&t.squares[t.images[motion][square]], eighths)
	}
}

func (t *tally) ofSquare(asked board.Square) *sum {
	switch {
	case t.everySquareIsTheTotal():
		return &t.total
	case t.squares == nil:
		return &sum{}
	}
	square := t.StoredSquare(asked)
	own, orbit := t.squares[square], t.orbits[t.firstImage[square]]
	own.classes += orbit.classes
	// As many motions bring any square of the orbit here as keep this one in its place.
	for _, images := range t.images {
		if images[square] == square {
			own.eighths += orbit.eighths
		}
	}
	return &own
}

func (t *tally) eachGroup(yield func(Group) bool) {
	shape := solver.ShapeOf(t.Asked)
	for square := board.Square(0); t.by.OfSquares() && int(square) < shape.Area(); square++ {
		if shape.Has(square) && !yield(t.ofSquare(square).group(shape.Name(square))) {
			return
		}
	}
	for _, value := range slices.Sorted(maps.Keys(t.groups)) {
		name := strconv.Itoa(value)
		if t.by == BySymmetry {
			name = solver.KindOf(t.Asked, board.Symmetry(value)).String()
		}
		if !yield(t.groups[value].group(name)) {
			return
		}
	}
}

func (t *tally) stats() Stats {
	heat := func(square board.Square) *big.Int { return big.NewInt(t.ofSquare(square).eighths / wholeSolution) }
	return Stats{Problem: t.Asked, Groups: t.eachGroup, Heat: heat, Total: t.total.group("total")}
}
