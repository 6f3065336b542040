package web

import (
	"net/http"
	"slices"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store/catalogue"
)

type frontPage struct {
	Title   string
	Puzzles []shelf
	Paste   pasteForm
}

// A shelf is one puzzle's collections.
type shelf struct {
	Name string
	Rows []shelfRow
}

type shelfRow struct {
	catalogue.Collection
	URL string
}

func (s *site) front(r request) error {
	page := frontPage{Title: "The catalogue"}
	for _, puzzle := range puzzles.All() {
		collections, err := r.catalogue.List(r.Context(), catalogue.Boards{Puzzle: puzzle})
		if err != nil {
			return err
		}
		for _, c := range collections {
			page.Paste.Choices = append(page.Paste.Choices, choice{problemID(c.Problem), solver.Name(c.Problem)})
		}
		if collections != nil {
			page.Puzzles = append(page.Puzzles, shelf{puzzle.Names()[0], shelfRows(collections)})
		}
	}
	page.Paste.Choices = slices.Compact(page.Paste.Choices)
	return show(s, r.out, http.StatusOK, "front", page)
}

// shelfRows links each collection to the page of what it holds.
func shelfRows(collections []catalogue.Collection) (rows []shelfRow) {
	for _, c := range collections {
		rows = append(rows, shelfRow{c, query(params.Narrowing(c.Scope)).on(problemURL(c.Problem))})
	}
	return rows
}
