package web

import (
	"net/http"

	"example.com/catalog/store"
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
	store.Summary
	URL string
}

func (s *site) front(r request) error {
	problems, err := r.reader.Problems(r.Context())
	if err != nil {
		return err
	}
	page := frontPage{Title: "The catalogue"}
	for _, puzzle := range s.puzzles {
		shelf := shelf{Name: puzzle.Names()[0]}
		for _, problem := range problems {
			if problem.Puzzle != shelf.Name {
				continue
			}
			rows, err := r.reader.Summaries(r.Context(), problem.Puzzle, problem.Board)
			if err != nil {
				return err
			}
			id := problem.Puzzle + "/" + problem.Board
			page.Paste.Choices = append(page.Paste.Choices, choice{id, problem.Puzzle + " " + problem.Board})
			for _, row := range rows {
				shelf.Rows = append(shelf.Rows, shelfRow{row, "/p/" + id + scopeQuery(row.Scope)})
			}
		}
		if shelf.Rows != nil {
			page.Puzzles = append(page.Puzzles, shelf)
		}
	}
	return show(s, r.out, http.StatusOK, "front", page)
}

// scopeQuery is the filter that selects what a scope holds.
func scopeQuery(scope string) string {
	switch scope {
	case store.ScopeAll, store.ScopeCount:
		return ""
	case store.ScopeEachStart:
		return "?each-start=1"
	}
	return "?symmetry=" + scope
}
