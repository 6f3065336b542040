package web

import (
	"errors"
	"fmt"
	"html/template"
	"maps"
	"math/big"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/catalogue"
)

type galleryPage struct {
	Title, URL string
	Stored     []shelfRow
	Filtered   bool
	// Given describes a board that has a name.
	Given string

	// Total is of the whole board under the filters, and never of what just happens to be stored.
	Total total
	// Why is the reason that there is none, if that is known.
	Why string
	// Unlisted is set if the catalogue cannot show all that was asked for. Then Instead is what it can show.
	Unlisted bool
	Instead  []link
	Advice   []advice
	// Limits say why the board cannot be counted or listed, if nothing more of it can be stored.
	Limits []string
	Heat   template.HTML
	// NoSample is set if the stored sample was asked for, and there is none.
	NoSample bool
	// Example is found for a page that has no cards.
	Example *card

	// Deck is nil if there is nothing to show. Caption says what its cards are, unless they are all that match.
	Deck           *deck
	Caption, Among string
	// LatePart is the page that will have the number of those, if that takes long.
	LatePart          string
	Download, Command string
	// Rows names the cards, as classes or solutions, and Choices lead to each where there is a choice.
	Rows    string
	Choices []option
	// Shortest stands in for that filter where only a part is listed.
	Shortest string

	Picker     *picker
	Filters    *filterForm
	Paste      pasteForm
	Ask        askForm
	HasPuzzles bool
}

// An advice is a command that would add to what is known.
type advice struct{ Purpose, Time, Command string }

func (r request) gallery() error {
	s, err := r.selection()
	// An address that is shared must give the same page, and has no need of empty fields.
	isBlank := func(values []string) bool { return slices.Contains(values, "") }
	hasBlanks := slices.ContainsFunc(slices.Collect(maps.Values(r.Form)), isBlank)
	if err == nil && (hasBlanks || s.query.Get("seed") != r.Form.Get("seed")) {
		return r.redirect(r.place().in(s.query).on(s.path()))
	}
	var page *galleryPage
	if err == nil {
		page, err = r.newGallery(s)
	}
	if err != nil {
		return r.failing(s, err)
	}
	status := http.StatusOK
	if page.Stored == nil && page.Unlisted {
		status = http.StatusNotFound
	}
	return show(r.site, r.out, status, "gallery", page)
}

func (r request) newGallery(s selection) (*galleryPage, error) {
	p := s.problem
	stored, err := r.snapshot.List(r.Context(), catalogue.Of(p))
	if err != nil {
		return nil, err
	}
	g := &galleryPage{
		Title: s.title(), URL: s.path(), Stored: shelfRows(stored), Filtered: s.isFiltered(),
		Filters: newFilterForm(s, ""), Paste: pasteForm{Problem: s.typed(), Fixed: true}, Ask: askForm{Problem: s.typed()},
		HasPuzzles: p.Puzzle().Form() != solver.Loop && !strings.HasPrefix(s.puzzle(), "any-"),
	}
	if solver.BoardName(p) != "" {
		g.Given = catalogue.Describe(p)
	}
	shown, unknown, err := g.deal(r, s)
	if err != nil {
		return nil, err
	}
	if g.Total, err = r.totalOf(r.inAHurry(s.whole())); err != nil {
		return nil, err
	}
	g.advise(r, s.subject, unknown, g.Total.unknown)
	g.explainLimits(g.Total.unknown, unknown)
	g.Why = s.respelled(whyNone(s))
	g.NoSample = unknown != nil && s.filter.FromSample
	if g.Why != "" || g.Total.Solutions != nil && g.Total.Solutions.Sign() == 0 {
		g.Total.Solutions, g.Unlisted, g.Deck, g.Instead, g.Advice, g.Limits = new(big.Int), false, nil, nil, nil, nil
		g.HasPuzzles = g.HasPuzzles && g.Filtered
	}
	if g.Deck != nil {
		if err := g.describe(r, shown, unknown != nil); err != nil {
			return nil, err
		}
	}
	if (g.Unlisted && !g.NoSample || g.Shortest != "") && (g.Deck == nil || g.Deck.Cards == nil) {
		if err := g.addExample(r, s); err != nil {
			return nil, err
		}
	}
	if stored != nil && (g.Filtered || g.Why == "") {
		g.Picker, err = r.newPicker(s)
	}
	byStart := func(c catalogue.Collection) bool { return c.Scope.Kind == catalogue.CountByStart }
	if !g.Filtered && g.Picker != nil && g.Picker.heat != nil && slices.ContainsFunc(stored, byStart) {
		g.Heat = drawing(p, "The number of tours from each square", false, func() picture.Picture {
			return picture.Picture{Scene: p.Scene(nil), Heat: g.Picker.heat}
		})
	}
	return g, err
}

// deal finds the cards that were asked for. If those are not all listed, it says why, and shows a part that is.
func (g *galleryPage) deal(r request, s selection) (shown selection, unknown *catalogue.NotKnown, err error) {
	shown = s
	if s.filter.FromSample || s.filter.Partial {
		shown, g.Shortest = r.trulyShortest(s)
	}
	g.Deck, err = r.deal(shown, s.query)
	unknown, g.Unlisted = errors.AsType[*catalogue.NotKnown](err)
	if g.Unlisted {
		shown, err = g.showInstead(r, s, unknown)
	}
	return shown, unknown, err
}

// showInstead links to each part that is listed, and deals the cards of the first that has a match.
func (g *galleryPage) showInstead(r request, s selection, unknown *catalogue.NotKnown) (shown selection, err error) {
	if s.filter.Shortest {
		s, g.Shortest = r.trulyShortest(s)
		_, err = r.deal(s, s.query)
		if !errors.As(err, &unknown) {
			return shown, err
		}
	}
	// A sample is typical of the board, and the other parts are not.
	steps := slices.Clone(unknown.Next)
	if at := slices.IndexFunc(steps, func(step catalogue.Step) bool {
		return step.Action == catalogue.Narrow && step.Scope.Kind == catalogue.Sample
	}); at > 0 {
		steps[0], steps[at] = steps[at], steps[0]
	}
	unfinished := slices.ContainsFunc(unknown.Stored, func(c catalogue.Collection) bool { return !c.Complete })
	for _, step := range steps {
		if step.Action == catalogue.AcceptPartial && unfinished {
			g.Instead = append(g.Instead, link{s.query.with("partial", "1").on(g.URL), "what the unfinished work has found so far"})
		}
		if step.Action != catalogue.Narrow {
			continue
		}
		narrowing := params.Narrowing(step.Problem, step.Scope)
		g.Instead = append(g.Instead, link{s.changed(narrowing).url(), s.scopeWords(step.Scope)})
		if g.Deck != nil {
			continue
		}
		part := s.changed(narrowing)
		d, err := r.deal(part, s.query)
		if err != nil {
			return shown, err
		} else if d.Cards != nil {
			g.Deck, shown = d, part
		}
	}
	return shown, nil
}

func (g *galleryPage) advise(r request, of subject, lacks ...*catalogue.NotKnown) {
	for _, lack := range lacks {
		for i := 0; lack != nil && i < len(lack.Next); i++ {
			step := lack.Next[i]
			a := advice{"To store " + of.scopeWords(step.Scope),
				params.Roughly(step.Seconds), r.shell.Step(of.named(), step)}
			switch step.Action {
			case catalogue.Narrow, catalogue.AcceptPartial:
				continue
			case catalogue.Find:
				a.Purpose = "To see one " + noun(lack.Problem) + ", whatever the filters, and store nothing"
				if step.Scope.Where != nil {
					a.Purpose = "To see one " + noun(lack.Problem) + " with those squares, and store nothing"
				}
			case catalogue.Remove:
				a.Purpose = "To make way for a larger sample"
			case catalogue.Store:
			}
			if !slices.ContainsFunc(g.Advice, func(given advice) bool { return given.Command == a.Command }) {
				g.Advice = append(g.Advice, a)
			}
		}
	}
}

// explainLimits is for a board whose total no command could store.
func (g *galleryPage) explainLimits(ofTotal, ofCards *catalogue.NotKnown) {
	if ofTotal == nil || ofCards == nil || ofTotal.Limits == nil {
		return
	}
	for _, limit := range slices.Concat(ofTotal.Limits, ofCards.Limits) {
		if !slices.Contains(g.Limits, sentence(limit)) {
			g.Limits = append(g.Limits, sentence(limit))
		}
	}
}

func whyNone(s selection) string {
	if len(s.filter.Symmetries) > 0 && !slices.ContainsFunc(s.filter.Symmetries, s.canHave) {
		return "No " + noun(s.problem) + " of this board can have that symmetry."
	}
	where, err := condition.Read(s.problem, s.filter.Where...)
	if err != nil {
		return ""
	}
	if reason := solver.WhyNone(s.problem, where); reason != "" {
		return sentence(reason)
	}
	return ""
}

// describe says what the cards are, so that some of the solutions never pass for all.
func (g *galleryPage) describe(r request, s selection, narrowed bool) (err error) {
	f, p, part := s.filter, s.problem, g.Total
	if f.EachStart {
		part = total{} // reading many long tours is slow, and their number says nothing of the board
	} else if narrowed || f.FromSample || f.Partial {
		if part, err = r.totalOf(r.inAHurry(s.unpaged())); err != nil {
			return err
		}
	}
	these, number := noun(p)+"s", words.Grouped(part.Solutions)
	if part.Solutions != nil {
		number += " "
	}
	isOneExample := g.Deck.noted(catalogue.OneExample) || f.EachStart && len(g.Deck.Cards) == 1 && g.Deck.Position == ""
	switch {
	case isOneExample && s.query.Get("start") != "":
		g.Caption = fmt.Sprintf("This is one example of the %s from %s.", these, s.query.Get("start"))
	case isOneExample:
		g.Caption = fmt.Sprintf("This is one example, and not all the %s.", these)
	case g.Deck.noted(catalogue.Incomplete) && part.Solutions == nil:
		g.Caption, g.LatePart = "This is only what is stored so far. There may be more.", part.Late
	case g.Deck.noted(catalogue.Incomplete):
		g.Caption = fmt.Sprintf("This is only what is stored so far: %s. There may be more.", words.Counted(part.Solutions, noun(p)))
	case f.EachStart:
		g.Caption = fmt.Sprintf("These are examples, one from each square that has a %s. They are not all the %s.", noun(p), these)
	case g.Deck.noted(catalogue.Sampled):
		g.Caption = fmt.Sprintf("These are from a uniform random sample of %s among all the %s of the %s board. "+
			"Each was equally likely to be drawn.", g.sampleSize(), these, p.Board())
		if g.Filtered && part.Solutions != nil && f.FromSample {
			g.Caption += fmt.Sprintf(" The filters keep %s of the sample.", words.Grouped(part.Solutions))
		}
	case narrowed:
		g.Caption = fmt.Sprintf("These are only the %s%s with %s.",
			number, these, symmetryWords[append(f.Symmetries, board.None)[0]].name)
	case f.Sample > 0:
		g.Caption = "These are picked at random."
	}
	rowsAre := "classes"
	if f.OfSolutions() || g.Deck.noted(catalogue.Sampled) {
		rowsAre = these
	}
	if g.Rows = "these " + rowsAre; len(g.Deck.Cards) == 1 && g.Deck.Position == "" && !g.Deck.Unfinished {
		g.Rows = "it"
	}
	if rows := part.rows(f.OfSolutions()); rows != nil && f.Sample == 0 && f.Limit == nil {
		g.Among = " of " + words.Grouped(rows) + " " + rowsAre
	}
	if classes := s.changed(url.Values{"all": nil, "offset": nil}); !classes.filter.OfSolutions() && !g.Deck.noted(catalogue.Sampled) {
		g.Choices = []option{
			{classes.url(), "one of each class", !f.All},
			{classes.changed(url.Values{"all": {"1"}}).url(), "every " + noun(p), f.All},
		}
	}
	if g.Deck.noted(catalogue.OneExample) {
		s = s.changed(url.Values{"each-start": {"1"}})
	}
	g.Download, g.Command = s.query.on(g.URL+"/export.csv"), r.command("query", s)
	return nil
}

func (g *galleryPage) sampleSize() string {
	for _, row := range g.Stored {
		if row.Scope.Kind == catalogue.Sample {
			return words.Grouped(row.Solutions)
		}
	}
	return ""
}
