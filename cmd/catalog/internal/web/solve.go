package web

import (
	"cmp"
	"context"
	"errors"
	"html/template"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/puzzles"
)

// sampleGrids has the kinds of puzzle that the form offers. An address may name any other.
var sampleGrids = []struct{ puzzle, title, grid string }{
	{"region-queens", "Queens with regions", "AAABBBB\nAAABCCB\nAAACCCD\nAAAECCC\nAAACCCC\nFFCCCCC\nFGGCCCC"},
	{"king-tours", "Hidato", "23 . . 15 #\n. 21 17 . 2\n19 . . . 3\n. 9 . 4 .\n# . . . 6"},
	{"wazir-tours", "Numbrix", ". . . 6 .\n. . . 21 .\n. . . . .\n. . . 25 .\n. . . . ."},
	{"tours", "Knight’s tour", "21 . . . 23\n. . . . 4\n17 . . . .\n. . . 3 .\n. . . . 25"},
	{"queens", "Queens", "........\n........\n........\n...Q....\n.Q......\n........\n........\n........"},
	{"maze", "Maze", "#######\n#S..#.#\n#.#.#.#\n#.#...#\n#.###E#\n#######"},
}

// howToWrite says what a puzzle's grid should look like.
func howToWrite(name string) string {
	puzzle, _ := puzzles.Named(name)
	switch {
	case puzzle == nil:
		return ""
	case name == "region-queens":
		return "Give each square the letter or the number of its region."
	case puzzle.Form() == solver.Placement:
		return "Write Q for a given piece, . for an empty square and # for a hole, with as many in each row."
	case puzzle.Form() == solver.Route:
		return "Write # for a wall and . for floor, with S at the start and E at the end."
	}
	return "Write the given numbers, . for an empty square and # for a hole, with spaces between them."
}

// A gridForm takes a puzzle as it is drawn.
type gridForm struct{ Puzzle, Text string }

// Kinds are the options of its menu.
func (f gridForm) Kinds() (kinds []option) {
	for _, sample := range sampleGrids {
		kinds = append(kinds, option{sample.puzzle, sample.title, sample.puzzle == f.Puzzle})
	}
	if !slices.ContainsFunc(kinds, func(kind option) bool { return kind.Chosen }) {
		kinds = append(kinds, option{f.Puzzle, f.Puzzle, true})
	}
	return kinds
}

// Samples lead to one solved puzzle of each kind.
func (gridForm) Samples() (samples []link) {
	for _, sample := range sampleGrids {
		samples = append(samples, link{query{"puzzle": {sample.puzzle}, "grid": {sample.grid}}.on("/solve"), sample.title})
	}
	return samples
}

type solvePage struct {
	Title string
	Grid  gridForm
	// Trouble is why the grid could not be read, and Readings are the ways to read it, if it has several.
	Trouble, Advice string
	Readings        []reading
	// Reading says how it was read, and Rule what was then asked of the pieces.
	Reading, Rule     string
	Verdict, Solution string
	Unique            bool
	Drawing           template.HTML
}

type reading struct {
	Marks   url.Values
	Summary string
}

func (r request) solve() error {
	page := &solvePage{Title: "Solve a puzzle", Grid: gridForm{cmp.Or(r.Form.Get("puzzle"), sampleGrids[0].puzzle), r.Form.Get("grid")}}
	if !r.Form.Has("grid") {
		return show(r.site, r.out, http.StatusOK, "solve", page)
	}
	p, reading, err := r.readGrid(page.Grid)
	if err == nil {
		ctx, cancel := context.WithTimeout(r.Context(), r.page/2)
		defer cancel()
		page.Reading, err = sentence("It was read as "+p.Puzzle().Names()[0]+" on "+reading), page.solve(ctx, p)
	}
	if err != nil {
		page.explain(err)
		return show(r.site, r.out, http.StatusBadRequest, "solve", page)
	}
	return show(r.site, r.out, http.StatusOK, "solve", page)
}

func (r request) readGrid(form gridForm) (p solver.Problem, reading string, err error) {
	puzzle, err := puzzles.Named(form.Puzzle)
	if err != nil {
		return nil, "", err
	}
	marks := solver.Marks{Wall: r.Form.Get("wall"), Start: r.Form.Get("start"), Goals: r.Form["goal"]}
	if scale := r.Form.Get("scale"); scale != "" {
		number, err := params.Number(scale, 1, maxDrawn)
		if err != nil {
			return nil, "", err
		}
		marks.Scale = int(number)
	}
	p, reading, err = puzzle.(solver.Drawn).Read(strings.NewReader(form.Text), marks)
	if err == nil && p.Size().Area() > maxDrawn {
		err = errors.New("a page solves boards of up to 62,500 squares; for a larger one use the command line")
	}
	return p, reading, err
}

func (s *solvePage) solve(ctx context.Context, p solver.Problem) error {
	if placer, ok := p.(solver.Placer); ok {
		s.Rule = placer.Rule()
	}
	answer, hasOthers, err := solver.FindAnswer(ctx, p)
	isLate := errors.Is(err, context.DeadlineExceeded)
	switch {
	case err != nil && !isLate:
		return err
	case isLate && answer == nil:
		s.Verdict = "Time ran out, so whether it has an answer is not known. The command catalog find can take longer."
	case isLate:
		s.Verdict = "This is one answer. Time ran out, so whether it has others is not known."
	case answer == nil:
		s.Verdict = "It has no answer."
		if reason := solver.WhyNone(p, solver.CluesOf(p)); reason != "" {
			s.Verdict = "It has no answer: " + reason + "."
		}
	case hasOthers && p.Puzzle().Form() == solver.Route:
		s.Verdict = "It has several routes, so the answer is not unique. This is one of the shortest."
	case hasOthers:
		s.Verdict = "It has several answers, so the answer is not unique. This is one of them."
	default:
		s.Verdict, s.Unique = "✓ It has exactly one answer, so the answer is unique.", true
	}
	drawn := picture.Posed(p)
	if answer != nil {
		drawn, s.Solution = picture.Answering(p, answer, false), string(p.AppendText(nil, answer))
	}
	s.Drawing = drawing(p, "The puzzle", false, func() picture.Picture { return drawn })
	return nil
}

// explain has a button for each reading, since a page has no flags to name.
func (s *solvePage) explain(err error) {
	question, isQuestion := errors.AsType[*solver.Question](err)
	if isQuestion {
		err = question.Cause
	}
	s.Trouble = sentence(err.Error())
	if fault, ok := errors.AsType[*solver.SettingError](err); ok {
		s.Trouble = sentence(cmp.Or(fault.WithoutSettings(), "it cannot be read in that way"))
	}
	s.Advice = "Check that the kind of puzzle is the right one. " + howToWrite(s.Grid.Puzzle)
	if !isQuestion || question.Readings == nil {
		return
	}
	s.Advice += " Or choose a way to read it as it is:"
	for _, offered := range question.Readings {
		marks := url.Values{"wall": {offered.Marks.Wall}, "start": {offered.Marks.Start}, "goal": offered.Marks.Goals}
		if offered.Marks.Scale != 0 {
			marks.Set("scale", strconv.Itoa(offered.Marks.Scale))
		}
		summary := offered.Summary
		if offered.Marks.Wall != "" {
			summary = "With " + cmp.Or(strings.TrimSpace(offered.Marks.Wall), "blanks") + " as the wall: " + summary
		}
		s.Readings = append(s.Readings, reading{marks, summary})
	}
}
