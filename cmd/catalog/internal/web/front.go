package web

import (
	"errors"
	"html/template"
	"net/http"
	"slices"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/riddle"
	"example.com/catalog/store/catalogue"
)

type frontPage struct {
	Title   string
	Windows []*window
	Paste   pasteForm
	Grid    gridForm
	// Populate is the command that fills the catalogue, if that is empty.
	Populate string
}

// A window shows one puzzle, or the tours of one piece, with a solution of the problem that it offers to ask for.
type window struct {
	Title, About, URL string
	Drawing           template.HTML
	Shelves           []shelf
	Ask               askForm
}

// A shelf is one puzzle's collections.
type shelf struct {
	Name string
	Rows []shelfRow
}

type shelfRow struct {
	catalogue.Collection
	Board, URL, Holds string
	// Which tells it from other boards of the same name, if there are any.
	Which string
	// Whole is set if its figures are the board's total, and Examples if they say nothing of that.
	Whole, Examples bool
}

// These windows are for no one puzzle.
const withHoles, anyPlacement = "holes", "placements"

// shopWindows has a window for each built-in piece, by the name of its open tours. Any other gets one when it is stored.
var shopWindows = []struct{ puzzle, title, shown, about string }{
	{"queens", "Queens", "queens 8x8", "Place a queen in every row, so that no two share a column or a diagonal."},
	{anyPlacement, "Any piece, placed", "max-kings 8x8",
		"Pieces that do not attack. Try 5-queens, n-rooks, any-knights, superqueens or toroidal-queens."},
	{"region-queens", "Queens with regions", "region-queens 7x7", "One queen in each row, column and coloured region, and no two that touch."},
	{"tours", "Knight’s tours", "closed-tours 8x8", "A knight visits every square once. A closed tour then leaps back to its start."},
	{"maze", "Mazes", "maze classic", "Every route from the start to the goal that visits no square twice, with walls or without."},
	{"wazir-tours", "Wazir’s tours", "closed-wazir-tours 8x8",
		"A wazir steps to a side neighbour. These are a grid’s Hamiltonian paths."},
	{"king-tours", "King’s tours", "king-tours 6x6", "A king steps to any of its eight neighbours, as in Hidato."},
	{"zebra-tours", "Zebra’s tours", "closed-zebra-tours 10x10", "A zebra leaps two squares one way and three across."},
	{"giraffe-tours", "Giraffe’s tours", "closed-giraffe-tours 10x10", "A giraffe leaps one square one way and four across."},
	{"camel-tours", "Camel’s tours", "closed-camel-tours 6x6-b6-d6-f6-a5-c5-e5-b4-d4-f4-a3-c3-e3-b2-d2-f2-a1-c1-e1",
		"A camel leaps one square and three across, so it tours only a board of one colour."},
	{withHoles, "Boards with holes", "closed-tours 8x8-d5-e5-d4-e4", "Any piece tours any shape. Name the holes after the size."},
}

func (r request) front() error {
	page := frontPage{Title: "The catalogue", Paste: pasteForm{Problem: usualProblem}, Grid: gridForm{Puzzle: sampleGrids[0].puzzle}}
	collections, err := r.snapshot.List(r.Context(), catalogue.Boards{})
	if err != nil {
		return err
	} else if collections == nil {
		page.Populate = r.shell.Command("populate")
	}
	byPiece := map[string]*window{}
	open := func(puzzle, title, about string, of subject) {
		w := &window{Title: title, About: about, URL: of.path(), Ask: askForm{Problem: of.typed()}}
		w.Drawing = r.windowPicture(of)
		byPiece[puzzle], page.Windows = w, append(page.Windows, w)
	}
	for _, w := range shopWindows {
		of, err := r.lookUpTyped(w.shown)
		if err != nil {
			return err
		}
		open(w.puzzle, w.title, w.about, of)
	}
	for _, row := range toldApart(shelfRows(collections)) {
		of := subject{row.Problem}
		piece := strings.TrimPrefix(of.puzzle(), "closed-")
		if byPiece[piece] == nil && of.problem.Puzzle().Form() == solver.Placement {
			piece = anyPlacement
		} else if byPiece[piece] == nil {
			open(piece, piece, "A leaper goes so many squares one way and so many across, as its name says.", of)
		}
		byPiece[piece].shelve(of.puzzle(), row)
		if shape := solver.ShapeOf(of.problem); shape.Squares() < shape.Area() {
			byPiece[withHoles].shelve(of.puzzle(), row)
		}
		page.Paste.Choices = append(page.Paste.Choices, of.typed())
	}
	page.Windows = append(page.Windows, printWindow())
	page.Paste.Choices = slices.Compact(page.Paste.Choices)
	return show(r.site, r.out, http.StatusOK, "front", page)
}

// windowPicture searches for a solution only once. Without one the board is empty, and the next visit tries again.
func (r request) windowPicture(of subject) template.HTML {
	if drawn, ok := r.windowPictures.Load(of.typed()); ok {
		return drawn.(template.HTML)
	}
	p := of.problem
	found, _ := r.find(selection{subject: of})
	if of.puzzle() == "region-queens" {
		if set, _ := riddle.Make(r.Context(), p, riddle.Wish{Seed: 1}); len(set.Riddles) > 0 {
			p, found = set.Riddles[0].Posed(p), set.Riddles[0].Answer
		}
	}
	drawn := drawing(p, of.title(), true, func() picture.Picture { return picture.Picture{Scene: p.Scene(found)} })
	if found != nil {
		r.windowPictures.Store(of.typed(), drawn)
	}
	return drawn
}

// shelve keeps open tours before closed ones.
func (w *window) shelve(puzzle string, row shelfRow) {
	at := slices.IndexFunc(w.Shelves, func(s shelf) bool { return s.Name == puzzle })
	if at < 0 {
		at, w.Shelves = len(w.Shelves), append(w.Shelves, shelf{Name: puzzle})
	}
	w.Shelves[at].Rows = append(w.Shelves[at].Rows, row)
	slices.SortStableFunc(w.Shelves, func(a, b shelf) int { return len(a.Name) - len(b.Name) })
}

// shelfRows links each collection to the page of what it holds.
func shelfRows(collections []catalogue.Collection) (rows []shelfRow) {
	for _, c := range collections {
		of, narrowing := subject{c.Problem}, query(params.Narrowing(c.Problem, c.Scope))
		rows = append(rows, shelfRow{Collection: c, Board: of.shortName(), URL: narrowing.on(of.path()),
			Holds: of.scopeWords(c.Scope), Whole: len(narrowing) == 0,
			Examples: c.Scope.Kind == catalogue.EachStart || c.Scope.Kind == catalogue.Sample})
	}
	return rows
}

// toldApart describes the boards of a puzzle that have one name. Where even that is the same, it adds their labels.
func toldApart(rows []shelfRow) []shelfRow {
	for _, describe := range []func(solver.Problem) string{catalogue.Describe, describeWithLabel} {
		labels := map[string]map[string]bool{}
		shown := func(row shelfRow) string { return subject{row.Problem}.title() + row.Which }
		for _, row := range rows {
			if labels[shown(row)] == nil {
				labels[shown(row)] = map[string]bool{}
			}
			labels[shown(row)][row.Problem.Board()] = true
		}
		for i, row := range rows {
			if len(labels[shown(row)]) > 1 {
				rows[i].Which = describe(row.Problem)
			}
		}
	}
	return rows
}

// An askForm leads to the page of any problem, or to puzzles made of it.
type askForm struct {
	Problem string
	Puzzles bool
}

func (r request) ask() error {
	asked := askForm{r.Form.Get("problem"), r.Form.Has("puzzles")}
	of, err := r.lookUpTyped(asked.Problem)
	if f, ok := errors.AsType[*failure](err); ok {
		f.Ask = &asked
	}
	switch {
	case err != nil:
		return err
	case asked.Puzzles:
		return r.redirect(of.path() + "/puzzle")
	}
	return r.redirect(of.path())
}
