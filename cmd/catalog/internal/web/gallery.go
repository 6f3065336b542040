package web

import (
	"errors"
	"fmt"
	"html/template"
	"math/big"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store/catalogue"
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
	Unknown    *catalogue.NotKnown
	Advice     []string
	PartialURL string
	Notes      []string

	Total  *catalogue.Group // nil if it would take too long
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
	catalogue.Group
	URL   string
	Share float64
}

type card struct {
	Drawing          template.HTML
	URL, Key, Detail string
}

// A selection is what a gallery's address asks for.
type selection struct {
	problem     solver.Problem
	collections []catalogue.Collection
	query       query
	filter      catalogue.Filter
}

func (r request) selection() (s selection, err error) {
	if s.problem, err = r.lookUp(r.PathValue("puzzle"), r.PathValue("board")); err != nil {
		return s, err
	}
	if s.collections, err = r.catalogue.List(r.Context(), catalogue.Of(s.problem)); err != nil {
		return s, err
	}
	s.query = newQuery(r.Form)
	if len(s.query) == 0 && len(s.collections) == 1 && s.collections[0].Scope.Kind == catalogue.EachStart {
		s.query = s.query.with("each-start", "1")
	}
	s.filter, err = s.query.filter()
	return s, err
}

func (s *site) gallery(r request) error {
	selected, err := r.selection()
	if err != nil {
		return err
	}
	p, q, f := selected.problem, selected.query, selected.filter
	path, form := problemURL(p), p.Puzzle().Form()
	page := galleryPage{
		Title: solver.Name(p), URL: path, Query: q, Tours: form == solver.Tour || form == solver.Loop, Routes: form == solver.Route,
		Download: q.on(path + "/export.csv"), Command: params.Shell{}.About("query", params.NameOf(p), params.Flags(url.Values(q))...), Paste: pasteForm{Problem: problemID(p)},
	}
	for symmetry := range board.Symmetries {
		if p.CanHave(symmetry) {
			page.Symmetries = append(page.Symmetries, symmetry.String())
		}
	}
	if page.Symmetries = append(page.Symmetries, "any"); q.Get("symmetry") != "" && !slices.Contains(page.Symmetries, q.Get("symmetry")) {
		page.Symmetries = append(page.Symmetries, q.Get("symmetry"))
	}
	page.Collections = shelfRows(selected.collections)

	err = page.fillCards(r, p, f)
	if unknown, ok := errors.AsType[*catalogue.NotKnown](err); ok {
		page.Unknown = unknown
		for _, step := range unknown.Next {
			if step.Action == catalogue.AcceptPartial {
				page.PartialURL = q.with("partial", "1").on(path)
			} else if step.Action != catalogue.Narrow {
				page.Advice = append(page.Advice, params.Shell{}.Step(params.NameOf(p), step))
			}
		}
	} else if err != nil {
		return err
	}
	if err := page.fillSplit(r, p, f); err != nil {
		return err
	}
	if page.Unknown == nil {
		if page.Picker, err = newPicker(r, p, q, f); err != nil {
			return err
		}
	}
	return show(s, r.out, http.StatusOK, "gallery", page)
}

// fillCards finds one page of boards. A page begins at a key and so many rows on,
// and so costs the same wherever it is.
func (g *galleryPage) fillCards(r request, p solver.Problem, f catalogue.Filter) error {
	size := int64(min(24, max(3, 24*400/p.Size().Area())))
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
	noting := *r.catalogue
	noting.OnNote = func(n catalogue.Note) { g.Notes = append(g.Notes, n.Text) }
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
	for row, err := range noting.Select(r.Context(), catalogue.Of(p), f) {
		if unfinished, ok := errors.AsType[*catalogue.Unfinished](err); ok {
			nextPage(unfinished.From, 0)
			g.Unfinished = true
			break
		} else if err != nil {
			return err
		}
		if row.Key != key {
			key, ofKey = row.Key, 0
		}
		switch {
		case int64(len(g.Cards)) < size:
			g.Cards, ofKey = append(g.Cards, newCard(row, f.EachStart || g.Query.Get("start") != "")), ofKey+1
		case byKey:
			nextPage(key, ofKey)
		default:
			nextPage("", skip+size)
		}
	}
	return nil
}

func newCard(row catalogue.Row, byStart bool) card {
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
func quickStats(r request, p solver.Problem, f catalogue.Filter, by catalogue.By) (*catalogue.Stats, error) {
	f.Until = time.Now().Add(figuresTime)
	all, err := r.catalogue.Stats(r.Context(), catalogue.Of(p), f, by)
	_, unknown := errors.AsType[*catalogue.NotKnown](err)
	if _, slow := errors.AsType[*catalogue.Unfinished](err); unknown || slow {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return &all[0], nil
}

func (g *galleryPage) fillSplit(r request, p solver.Problem, f catalogue.Filter) error {
	if f.EachStart && p.Size().Area() > maxPicked {
		return nil // reading so many long tours is slow, and their split says little
	}
	stats, err := quickStats(r, p, f, catalogue.BySymmetry)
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
	selected, err := r.selection()
	if err != nil {
		return err
	}
	p, none := selected.problem, selected.filter
	// The status goes out with the first row, so look first for what would be an error page.
	none.Limit, none.Sample = new(int64(0)), 0
	for _, err := range r.catalogue.Select(r.Context(), catalogue.Of(p), none) {
		if _, unknown := errors.AsType[*catalogue.NotKnown](err); unknown {
			return notFound(err.Error())
		}
		return err
	}
	_ = http.NewResponseController(r.out).SetWriteDeadline(time.Now().Add(downloadTime)) // else the server's own applies
	r.out.Header().Set("Content-Type", "text/csv; charset=utf-8")
	r.out.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.csv"`, p.Puzzle().Names()[0], p.Board()))
	if render.Classes(r.out, render.CSV, r.catalogue.Select(r.Context(), catalogue.Of(p), selected.filter)) != nil {
		return errBrokenOff
	}
	return nil
}
