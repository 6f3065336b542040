package web

import (
	"net/url"
	"slices"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store/catalogue"
)

// maxPicked is the largest board whose squares can be clicked; beyond, they are typed.
const maxPicked = 42 * 42

// A picker is the board as links, each to the page with that square's filter changed.
type picker struct {
	Starts bool // a click picks the start, since a tour uses every square
	Rows   [][]pickerSquare
	Dense  bool
}

type pickerSquare struct {
	Name, URL, Label, Glyph, Figure string
	Classes                         []string
}

func newPicker(r request, p solver.Problem, q query, f catalogue.Filter) (*picker, error) {
	size, form, by := p.Size(), p.Puzzle().Form(), catalogue.BySquare
	if size.Area() > maxPicked {
		return nil, nil
	}
	pk := &picker{Starts: form == solver.Tour || form == solver.Loop, Dense: size.Cols > 10}
	squaresOf := func(name string) (squares []board.Square) {
		for _, typed := range q[name] {
			square, _ := size.ParseSquare(typed) // the selection has read it already
			squares = append(squares, square)
		}
		return squares
	}
	with, without, start := squaresOf("with"), squaresOf("without"), squaresOf("start")
	if pk.Starts {
		by, f.Where = catalogue.ByStart, params.Terms(url.Values(q.with("start")))
	}
	stats, err := quickStats(r, p, f, by)
	if err != nil {
		return nil, err
	}
	names := func(squares []board.Square, except board.Square) (names []string) {
		for _, square := range squares {
			if square != except {
				names = append(names, size.Name(square))
			}
		}
		return names
	}
	scene := p.Scene(nil)
	squares := make([]pickerSquare, size.Area())
	for square := range board.Square(len(squares)) {
		s, next := &squares[square], q.with("with", names(with, square)...).with("without", names(without, square)...)
		s.Name, s.Classes = size.Name(square), groundClasses(scene, square)
		switch {
		case slices.Contains(s.Classes, "wall"):
			continue
		case pk.Starts && slices.Contains(start, square):
			s.Glyph, s.Label, next = "●", "the start; click to free it", q.with("start")
		case pk.Starts:
			s.Label, next = "click to start here", q.with("start", s.Name)
		case slices.Contains(with, square):
			s.Glyph, s.Label, next = "●", "required; click to forbid it", next.with("without", append(next["without"], s.Name)...)
		case slices.Contains(without, square):
			s.Glyph, s.Label = "✕", "forbidden; click to free it"
		default:
			s.Label, next = "click to require it", next.with("with", append(next["with"], s.Name)...)
		}
		if stats != nil {
			solutions := render.Grouped(stats.Heat(square).String())
			s.Label = solutions + " solutions; " + s.Label
			if solutions == "0" {
				s.Classes = append(s.Classes, "bare")
			} else if s.Figure = solutions; pk.Dense || len(solutions)*size.Cols > 44 {
				s.Figure = "·"
			}
		}
		s.URL = next.on(problemURL(p)) + "#" + s.Name
	}
	pk.Rows = slices.Collect(slices.Chunk(squares, size.Cols))
	return pk, nil
}

func groundClasses(scene solver.Scene, square board.Square) (classes []string) {
	size := scene.Size
	row, col := size.RowCol(square)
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
