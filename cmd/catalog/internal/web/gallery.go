package web

import (
	"errors"
	"fmt"
	"html/template"
	"math/big"
	"net/http"
	"slices"
	"strconv"
	"time"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// A page spends this long looking for its boards, and this long on each set of
// figures. What would take longer is left to a further page or to the command line.
const (
	scanTime    = 1500 * time.Millisecond
	figuresTime = 150 * time.Millisecond
)

type galleryPage struct {
	Title, URL  string
	Collections []shelfRow
	Query       query
	Symmetries  []string
	Tours       bool
	Routes      bool

	// Unknown is set if the catalogue cannot answer, and Notes where it answers in part.
	Unknown    *search.Unknown
	PartialURL string
	Notes      []string

	Total  *search.Group // nil if it would take too long
	Split  []splitRow
	Picker *picker
	Cards  []card
	// Next is the next page; Unfinished says that this one ran out of time before it filled.
	First, Next string
	Unfinished  bool

	Download, Command string
	Paste             pasteForm
}

type splitRow struct {
	search.Group
	URL   string
	Share float64
}

type card struct {
	Drawing          template.HTML
	URL, Key, Detail string
}

func (s *site) selection(r request) (entry.Entry, query, search.Filter, error) {
	e, err := s.lookUp(r, r.PathValue("puzzle"), r.PathValue("board"))
	if err != nil {
		return e, nil, search.Filter{}, err
	}
	q := newQuery(r.Form)
	if len(q) == 0 && len(e.Collections) == 1 && e.Collections[0].Scope == store.ScopeEachStart {
		q = q.with("each-start", "1")
	}
	f, err := q.filter(e.Asked.Puzzle())
	return e, q, f, err
}

func selectFrom(r request, e entry.Entry, f search.Filter, purpose search.Purpose) (*search.Selection, error) {
	return search.Select(r.Context(), r.reader, []search.Target{{Frame: e.Frame, Typed: solver.Name(e.Asked)}}, f, purpose)
}

func (s *site) gallery(r request) error {
	e, q, f, err := s.selection(r)
	if err != nil {
		return err
	}
	p := e.Asked
	path, form := problemURL(p), p.Puzzle().Form()
	page := galleryPage{
		Title: solver.Name(p), URL: path, Query: q, Tours: form == solver.Tour || form == solver.Loop, Routes: form == solver.Route,
		Download: q.on(path + "/export.csv"), Command: "catalog query " + solver.Name(p) + q.flags(), Paste: pasteForm{Problem: problemID(p)},
	}
	for symmetry := range board.Symmetries {
		if e.Stored.CanHave(e.Symmetry(symmetry)) {
			page.Symmetries = append(page.Symmetries, symmetry.String())
		}
	}
	if page.Symmetries = append(page.Symmetries, "any"); f.Symmetry != "" && !slices.Contains(page.Symmetries, f.Symmetry) {
		page.Symmetries = append(page.Symmetries, f.Symmetry)
	}
	summaries, err := e.Summaries(r.Context(), r.reader)
	if err != nil {
		return err
	}
	for _, row := range summaries {
		page.Collections = append(page.Collections, shelfRow{row, path + scopeQuery(row.Scope)})
	}

	err = page.fillCards(r, e, f)
	if unknown, ok := errors.AsType[search.Unknown](err); ok {
		page.Unknown = &unknown
		if totals, _ := r.reader.Totals(r.Context(), e.Row.ID); len(totals) > 0 {
			page.PartialURL = q.with("partial", "1").on(path)
		}
	} else if err != nil {
		return err
	}
	if err := page.fillSplit(r, e, f); err != nil {
		return err
	}
	if page.Unknown == nil {
		if page.Picker, err = newPicker(r, e, q, f); err != nil {
			return err
		}
	}
	return show(s, r.out, http.StatusOK, "gallery", page)
}

// fillCards finds one page of boards. A page begins at a key and so many rows on,
// and so costs the same wherever it is.
func (g *galleryPage) fillCards(r request, e entry.Entry, f search.Filter) error {
	size := int64(min(24, max(3, 24*400/e.Asked.Size().Area())))
	byKey := f.Sample == 0 && f.Offset == 0 && f.Limit == nil && !f.EachStart
	skip, _ := strconv.ParseInt(r.Form.Get("skip"), 10, 32)
	if skip = max(skip, 0); byKey {
		f.From, f.Until = r.Form.Get("from"), time.Now().Add(scanTime)
	}
	if skip > 0 || f.From != "" {
		g.First = g.Query.on(g.URL)
	}
	wanted := size + 1
	if f.Limit != nil {
		wanted = min(wanted, max(*f.Limit-skip, 0))
	}
	f.Offset, f.Limit = f.Offset+skip, &wanted
	selection, err := selectFrom(r, e, f, search.ForRows)
	if err != nil {
		return err
	}
	g.Notes = selection.Notes
	nextPage := func(from string, skip int64) {
		q := g.Query
		if from != "" {
			q = q.with("from", from)
		}
		if skip > 0 {
			q = q.with("skip", strconv.FormatInt(skip, 10))
		}
		g.Next = q.on(g.URL)
	}
	key, ofKey := f.From, skip // the class reached, and its rows so far
	err = selection.Each(r.Context(), func(row search.Row) error {
		if row.Key != key {
			key, ofKey = row.Key, 0
		}
		switch {
		case int64(len(g.Cards)) < size:
			g.Cards, ofKey = append(g.Cards, newCard(row, f.EachStart || f.Start != "")), ofKey+1
		case byKey:
			nextPage(key, ofKey)
		default:
			nextPage("", skip+size)
		}
		return nil
	})
	if unfinished, ok := errors.AsType[search.Unfinished](err); ok {
		nextPage(unfinished.From, 0)
		g.Unfinished, err = true, nil
	}
	return err
}

func newCard(row search.Row, byStart bool) card {
	p := row.Problem
	c := card{URL: problemURL(p) + "/" + row.Key, Key: row.Key, Detail: fmt.Sprintf("%s · orbit %d", row.Symmetry, row.Orbit)}
	if p.Puzzle().Form() == solver.Route {
		c.Detail += fmt.Sprintf(" · %d steps", len(row.Solution)-1)
	} else if byStart {
		c.Detail = "from " + p.Size().Name(row.Solution[0]) + " · " + c.Detail
	}
	c.Drawing = drawing(p, row.Solution, fmt.Sprintf("%.120s", p.AppendText(nil, row.Solution)), false)
	return c
}

// quickStats returns nil if the figures are not stored, or would take too long.
func quickStats(r request, e entry.Entry, f search.Filter, by search.By, purpose search.Purpose) (*search.Stats, error) {
	f.Until = time.Now().Add(figuresTime)
	selection, err := selectFrom(r, e, f, purpose)
	var all []search.Stats
	if err == nil {
		all, err = selection.Stats(r.Context(), by)
	}
	_, unknown := errors.AsType[search.Unknown](err)
	if _, slow := errors.AsType[search.Unfinished](err); unknown || slow {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return &all[0], nil
}

func (g *galleryPage) fillSplit(r request, e entry.Entry, f search.Filter) error {
	if f.EachStart && e.Asked.Size().Area() > maxPicked {
		return nil // reading so many long tours is slow, and their split says little
	}
	stats, err := quickStats(r, e, f, search.BySymmetry, search.ForTotals)
	if stats == nil {
		return err
	}
	g.Total = &stats.Total
	for group := range stats.Groups {
		share, _ := new(big.Rat).SetFrac(group.Classes, stats.Total.Classes).Float64()
		g.Split = append(g.Split, splitRow{group, g.Query.with("symmetry", group.Value).on(g.URL), share})
	}
	return nil
}

// download streams the whole selection.
func (s *site) download(r request) error {
	e, _, f, err := s.selection(r)
	if err != nil {
		return err
	}
	selection, err := selectFrom(r, e, f, search.ForRows)
	if _, unknown := errors.AsType[search.Unknown](err); unknown {
		return notFound(err.Error())
	} else if err != nil {
		return err
	}
	_ = http.NewResponseController(r.out).SetWriteDeadline(time.Now().Add(downloadTime)) // else the server's own applies
	r.out.Header().Set("Content-Type", "text/csv; charset=utf-8")
	r.out.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.csv"`, e.Row.Puzzle, e.Asked.Board()))
	rows := render.NewClasses(r.out, render.CSV)
	err = selection.Each(r.Context(), func(row search.Row) error {
		return rows.Add(row.Problem, row.Key, row.Symmetry, row.Orbit, row.Solution)
	})
	if err != nil || rows.Close() != nil {
		return errBrokenOff
	}
	return nil
}
