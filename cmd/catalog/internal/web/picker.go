package web

import (
	"fmt"
	"math"
	"math/big"
	"net/url"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/catalogue"
)

// maxPicked is the largest board whose squares can be clicked; beyond, they are typed.
const maxPicked = 42 * 42

// A picker is the board as links, each to the page with that square's filter changed.
type picker struct {
	Title, Hint string
	Rows        []pickerRow
	Files       []string
	// Picked is set if any square is.
	Dense, Picked bool
	heat          picture.Heat // nil if the figures are not stored, or would take too long
}

type pickerRow struct {
	Rank    string
	Squares []pickerSquare
}

type pickerSquare struct {
	ID, URL, Label, Glyph, Figure string
	Classes                       []string
}

// picks has the squares that the filters name, spelled as the board's axes are.
type picks struct {
	selection
	name    func(board.Square) string
	squares map[string][]string // by parameter
}

func newPicks(s selection) picks {
	size := s.problem.Size()
	p := picks{s, size.Name, map[string][]string{}}
	if !s.problem.Scene(nil).Checkered {
		p.name = size.Pair
	}
	where, _ := condition.Read(s.problem, s.filter.Where...) // the cards have read them already
	for _, term := range condition.Spell(size, where...) {
		if square, err := size.ParseSquare(term.Value); err == nil {
			p.squares[term.Name] = append(p.squares[term.Name], p.name(square))
		}
	}
	return p
}

// picksAnEnd reports whether the next free square that is clicked is where a tour ends.
func (p picks) picksAnEnd() bool {
	return p.problem.Puzzle().Form() == solver.Tour && p.squares["start"] != nil
}

// click is what a square shows, and what clicking it does.
func (p picks) click(square board.Square) (glyph, label string, next query) {
	name, q, form := p.name(square), p.query.with("offset"), p.problem.Puzzle().Form()
	is := func(parameter string) bool { return slices.Contains(p.squares[parameter], name) }
	but := func(parameter string) []string {
		return slices.DeleteFunc(slices.Clone(p.squares[parameter]), func(other string) bool { return other == name })
	}
	switch {
	case is("start"):
		return "●", "the start; click to free it", q.with("start")
	case is("end"):
		return "■", "the end; click to free it", q.with("end")
	case p.picksAnEnd():
		return "", "click to end here", q.with("end", name).with("each-start")
	case form == solver.Tour || form == solver.Loop:
		return "", "click to start here", q.with("start", name)
	case is("with"):
		return "●", "required; click to forbid it", q.with("with", but("with")...).with("without", append(but("without"), name)...)
	case is("without"):
		return "✕", "forbidden; click to free it", q.with("without", but("without")...)
	}
	return "", "click to require it", q.with("with", append(but("with"), name)...)
}

// figures are what a click on each square would leave, and are of the whole board or not given.
func (p picks) figures() (of selection, by catalogue.By, meaning string) {
	switch {
	case p.picksAnEnd():
		return p.whole().changed(url.Values{"end": nil}), catalogue.ByEnd, "the number of tours from the start that end there"
	case p.problem.Puzzle().Form() == solver.Tour:
		return p.whole().changed(url.Values{"start": nil}), catalogue.ByStart, "the number of tours that start there"
	}
	return p.whole(), catalogue.BySquare, "the number of remaining " + noun(p.problem) + "s that use the square"
}

func (r request) newPicker(s selection) (*picker, error) {
	const widestPlain, shades, digitsInARow = 10, 6, 36
	size, scene, form := s.problem.Size(), s.withRegions().Scene(nil), s.problem.Puzzle().Form()
	if size.Area() > maxPicked {
		return nil, nil
	}
	p := newPicks(s)
	pk := &picker{Title: "Require or forbid squares", Hint: "Click once to require a square ●, again to forbid it ✕.",
		Dense: size.Cols > widestPlain, Picked: len(p.squares) > 0}
	of, by, meaning := p.figures()
	if form == solver.Tour {
		pk.Title, pk.Hint = "Pick a start and an end",
			"Click a square to start there ●, then another to end there ■. Click either again to free it."
	}
	if form == solver.Loop {
		pk.Title, pk.Hint = "Pick a start", "Every closed tour passes every square. Click one to write the tours from there."
	} else if stats, err := r.stats(r.inAHurry(of), by); stats != nil {
		pk.heat = stats.Heat
	} else if err != nil && !isUnfinished(err) {
		return nil, err
	}
	most := new(big.Int)
	for square := board.Square(0); pk.heat != nil && int(square) < size.Area(); square++ {
		if figure := pk.heat(square); figure.Cmp(most) > 0 {
			most = figure
		}
	}
	written := !pk.Dense && len(words.Grouped(most))*size.Cols <= digitsInARow
	if most.Sign() > 0 && written {
		pk.Hint += " A figure is " + meaning + "."
	} else if most.Sign() > 0 {
		pk.Hint += " The darker the blue, the greater " + meaning + "."
	}

	var steps string
	if pk.heat != nil { // so the routes are few enough to go through in a moment
		var err error
		if steps, err = r.stepsOfShortest(of); err != nil {
			return nil, err
		}
	}
	ranks, files := picture.Axes(size, scene.Checkered)
	pk.Files = files
	for square := range board.Square(size.Area()) {
		row, col := size.RowCol(square)
		if col == 0 {
			pk.Rows = append(pk.Rows, pickerRow{Rank: ranks[row]})
		}
		one := pickerSquare{ID: size.Name(square), Classes: groundClasses(scene, square)}
		if !slices.Contains(one.Classes, "wall") {
			var next query
			one.Glyph, one.Label, next = p.click(square)
			// Where no shortest route passes, the shortest of those that do would be longer ones.
			if steps != "" && one.Glyph == "" && pk.heat(square).Sign() == 0 {
				next = next.with("shortest").with("length", steps)
			}
			one.URL = next.on(s.path()) + "#" + one.ID
		}
		if one.URL != "" && pk.heat != nil {
			figure := pk.heat(square)
			one.Label = words.Counted(figure, noun(s.problem)) + "; " + one.Label
			switch {
			case written && figure.Sign() == 0:
				one.Figure, one.Classes = "0", append(one.Classes, "zero")
			case written:
				one.Figure = words.Grouped(figure)
			case figure.Sign() > 0:
				share, _ := new(big.Rat).SetFrac(figure, most).Float64()
				one.Classes = append(one.Classes, fmt.Sprintf("shade-%.0f", math.Ceil(share*shades)))
			}
		}
		one.Label = p.name(square) + ": " + one.Label
		pk.Rows[row].Squares = append(pk.Rows[row].Squares, one)
	}
	return pk, nil
}

// stepsOfShortest is the length of a selection's routes, if it keeps only the shortest and has any.
func (r request) stepsOfShortest(s selection) (string, error) {
	if !s.filter.Shortest {
		return "", nil
	}
	stats, err := r.stats(s, catalogue.ByLength)
	if stats == nil {
		return "", err
	}
	for group := range stats.Groups {
		return group.Value, nil
	}
	return "", nil
}

func groundClasses(scene solver.Scene, square board.Square) (classes []string) {
	size := scene.Size
	row, col := size.RowCol(square)
	if scene.Regions != nil {
		scene.Checkered, scene.Fenced = false, func(a, b board.Square) bool { return scene.Regions(a) != scene.Regions(b) }
	}
	for class, applies := range map[string]bool{
		"wall":        scene.Blocked != nil && scene.Blocked(square),
		"dark":        scene.Checkered && (size.Rows-row+col)%2 == 1,
		"fence-right": scene.Fenced != nil && col+1 < size.Cols && scene.Fenced(square, square+1),
		"fence-below": scene.Fenced != nil && row+1 < size.Rows && scene.Fenced(square, size.At(row+1, col)),
	} {
		if applies {
			classes = append(classes, class)
		}
	}
	slices.Sort(classes)
	return classes
}
