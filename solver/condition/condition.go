// Package condition has the conditions that users can put on solutions, and reads
// and spells them. Each is a type in a file of its own, and a row of the table here.
// The flags, the browser's parameters and their help are made from that table.
package condition

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// Kind describes one sort of condition.
type Kind struct {
	// Name is that of its flag and its parameter.
	Name string
	// Help says what it keeps, and names its value in `BACKQUOTES`.
	Help string
	// Example is a value, for an empty field.
	Example string
	// Repeats is set if it may be given several times.
	Repeats bool
	// ofClasses is set if it holds for all the members of a class or for none. It then needs no board.
	ofClasses bool

	forms []solver.Form
	// only says what it is for, to a user who tries it on another puzzle.
	only  string
	parse func(p solver.Problem, value string) (solver.Condition, error)
}

var (
	tours       = []solver.Form{solver.Tour, solver.Loop}
	openTours   = []solver.Form{solver.Tour}
	paths       = []solver.Form{solver.Tour, solver.Loop, solver.Route}
	placements  = []solver.Form{solver.Placement}
	ofAnyLength = []solver.Form{solver.Placement, solver.Route}
	everyForm   = []solver.Form{solver.Placement, solver.Tour, solver.Loop, solver.Route}
)

// The order of the rows is that of conditions in a stored scope, so it never changes.
var table = []Kind{
	{Name: "start", Help: "tours that begin on `SQUARE`", Example: "a1", forms: tours, only: "tours", parse: parseSquare[Start]},
	{Name: "end", Help: "tours that end on `SQUARE`", Example: "b1",
		forms: openTours, only: "tours that have ends", parse: parseSquare[End]},
	{Name: "move", Help: "tours and routes that take the step `SQUARE-SQUARE`, either way",
		Example: "a1-b3", Repeats: true, forms: paths, only: "tours and routes", parse: parseMove},
	{Name: "at", Help: "tours with that numbered square, `STEP=SQUARE`, counting from 1",
		Example: "10=c3", Repeats: true, forms: openTours, only: "tours that have ends", parse: parseAt},
	{Name: "closable", Help: "tours whose ends are a move apart, or are not: `yes|no`",
		Example: "yes", forms: openTours, only: "tours that have ends", parse: parseClosable},
	{Name: "with", Help: "solutions that use `SQUARE`", Example: "b4 d5", Repeats: true, forms: everyForm, parse: parseSquare[With]},
	{Name: "without", Help: "solutions that avoid `SQUARE`", Example: "a1",
		Repeats: true, forms: everyForm, parse: parseSquare[Without]},
	{Name: "length", Help: "routes of `N` or A..B steps, and placements of so many pieces", Example: "9..13",
		ofClasses: true, forms: ofAnyLength, only: "placements and routes through mazes", parse: parseLength},
	{Name: "regions", Help: "placements with one piece in each region of `ROWS`, such as AAB/ACB/CCB",
		Example: "AAABBBCC/AADBBBCC/DDDDBEEC/DFFDEEEC/FFFGGEHH/FFGGGGHH/FFGGGHHH/FFGGHHHH",
		forms:   placements, only: "placements", parse: parseRegions},
}

// Kinds lists every sort of condition.
func Kinds() []Kind { return slices.Clone(table) }

// AppliesTo reports whether the condition means anything in a puzzle.
func (k Kind) AppliesTo(puzzle solver.Puzzle) bool { return slices.Contains(k.forms, puzzle.Form()) }

// Term is a condition as it is typed, such as Term{"with", "b4"}. It means a square
// only once there is a board.
type Term struct{ Name, Value string }

func position(name string) int {
	return slices.IndexFunc(table, func(k Kind) bool { return k.Name == name })
}

// NeedsBoard reports whether the term names squares or steps, and so may keep only some members of a class.
func (t Term) NeedsBoard() bool { return position(t.Name) < 0 || !table[position(t.Name)].ofClasses }

// Check returns a solver.Misuse for a term that is wrong on every board of a puzzle,
// or of every puzzle if that is nil.
func (t Term) Check(puzzle solver.Puzzle) error {
	at := position(t.Name)
	switch {
	case at < 0:
		return solver.Misuse{Name: t.Name, Reason: "there is no such condition"}
	case puzzle != nil && !table[at].AppliesTo(puzzle):
		return solver.Misuse{Name: t.Name, Reason: fmt.Sprintf("this is for %s, and cannot apply to %s",
			table[at].only, puzzle.Names()[0])}
	case table[at].ofClasses:
		if _, err := table[at].parse(nil, t.Value); err != nil {
			return solver.Misuse{Name: t.Name, Reason: err.Error()}
		}
	}
	return nil
}

// Read gives the conditions that terms mean on a problem's board, or a solver.Misuse.
func Read(p solver.Problem, terms ...Term) (conditions []solver.Condition, err error) {
	for _, t := range terms {
		if err := t.Check(p.Puzzle()); err != nil {
			return nil, err
		}
		kind, values := table[position(t.Name)], []string{t.Value}
		if kind.Repeats {
			values = SplitList(t.Value)
		}
		for _, value := range values {
			c, err := kind.parse(p, value)
			if err != nil {
				return nil, solver.Misuse{Name: t.Name, Reason: err.Error()}
			}
			conditions = append(conditions, c)
		}
	}
	return conditions, nil
}

var (
	spacedPunctuation = regexp.MustCompile(`\s*([,=-])\s*`)
	// The comma of a square written as row,col comes before a number that is no step.
	listComma = regexp.MustCompile(`,([a-zA-Z(]|\d+=|$)`)
	// A comma after such a square, with a space of its own, is that of the list.
	afterAPair = regexp.MustCompile(`(\d,\d+),\s`)
)

// SplitList parts values at spaces, semicolons and commas: b4,d5 is two squares, but 3,4 is one.
func SplitList(list string) []string {
	spaced := afterAPair.ReplaceAllString(strings.ReplaceAll(list, ";", " "), "$1 ")
	spaced = listComma.ReplaceAllString(spacedPunctuation.ReplaceAllString(spaced, "$1"), " $1")
	if values := strings.Fields(spaced); len(values) > 0 {
		return values
	}
	return []string{list}
}

// Spell is the inverse of Read. The same conditions give the same terms, in whatever order they come.
func Spell(size board.Size, conditions ...solver.Condition) (terms []Term) {
	for _, c := range conditions {
		name, value := c.Spell(size)
		terms = append(terms, Term{name, value})
	}
	slices.SortFunc(terms, func(a, b Term) int {
		return cmp.Or(position(a.Name)-position(b.Name), strings.Compare(a.Value, b.Value))
	})
	return slices.Compact(terms)
}

// Moved gives the image of each condition under a motion.
func Moved(shape board.Shape, motion solver.Motion, conditions []solver.Condition) (images []solver.Condition) {
	for _, c := range conditions {
		images = append(images, c.Moved(shape, motion))
	}
	return images
}

// Missed is the first of the conditions that a valid solution does not meet, or nil.
func Missed(p solver.Problem, s solver.Solution, conditions []solver.Condition) solver.Condition {
	for _, c := range conditions {
		if !c.Holds(p, s) {
			return c
		}
	}
	return nil
}

// A squareCondition is one that a square alone describes.
type squareCondition interface {
	~int
	solver.Condition
}

func parseSquare[C squareCondition](p solver.Problem, value string) (solver.Condition, error) {
	square, err := squareOf(p, value)
	return C(square), err
}

func squareOf(p solver.Problem, name string) (board.Square, error) {
	square, err := p.Size().ParseSquare(name)
	if err == nil && !solver.ShapeOf(p).Has(square) {
		err = fmt.Errorf("%s is a hole of %s; name one of its squares", p.Size().Name(square), p.Board())
	}
	return square, err
}
