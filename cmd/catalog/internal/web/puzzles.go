package web

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"html/template"
	"math"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/picture"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/solver/riddle"
	"example.com/catalog/solver/words"
)

// A puzzlePage is a sheet of puzzles to print.
type puzzlePage struct {
	Title, URL string
	Back       link
	Levels     []option
	// Limit and Seed are as they were typed, and Most is the largest limit.
	Limit, Seed string
	Most        int64
	// Trouble says what is wrong with those.
	Trouble string
	// Short says why there are fewer than were asked for.
	Short                string
	Sheet                template.HTML
	PDF, Solved, Command string
}

// mostPuzzles is how many a page has room for.
func mostPuzzles(p solver.Problem) int64 {
	const most = 24
	return int64(min(most, maxDrawn/p.Size().Area()))
}

// readWish takes the flags of the command puzzle. Its error is a sentence about the form.
func (r request) readWish(p solver.Problem) (wish riddle.Wish, asked query, err error) {
	const usual = 4
	field := func(name, otherwise string) []string {
		return []string{cmp.Or(strings.TrimSpace(r.Form.Get(name)), otherwise)}
	}
	asked = query{"limit": field("limit", strconv.FormatInt(min(usual, mostPuzzles(p)), 10)), "seed": field("seed", "1")}
	count, countErr := params.Number(asked.Get("limit"), 1, mostPuzzles(p))
	seed, seedErr := params.Number(asked.Get("seed"), 0, math.MaxInt64-1)
	wish = riddle.Wish{Count: int(count), Seed: uint64(seed)}
	if level := r.Form.Get("level"); level != "" {
		asked["level"] = []string{level}
		wish.Level, err = riddle.ParseLevel(level)
	}
	switch {
	case countErr != nil:
		err = fmt.Errorf("how many: %w", countErr)
	case seedErr != nil:
		err = fmt.Errorf("the seed: %w", seedErr)
	}
	return wish, asked, err
}

func (r request) puzzles() error {
	of, err := r.lookUp(r.PathValue("puzzle"), r.PathValue("board"))
	if err != nil {
		return err
	}
	if mostPuzzles(of.problem) == 0 {
		tooLarge := solver.Refusal("a page makes puzzles of up to 62,500 squares; for larger ones use catalog puzzle")
		return r.failing(selection{subject: of}, tooLarge)
	}
	wish, asked, err := r.readWish(of.problem)
	page := r.newPuzzlePage(of, wish.Level, asked)
	if err != nil {
		page.Trouble, page.Command = sentence(err.Error()), ""
		return show(r.site, r.out, http.StatusBadRequest, "puzzles", page)
	}
	if r.Form.Has("others") {
		return r.redirect(asked.with("seed", strconv.FormatUint(wish.Seed+1, 10)).on(page.URL))
	}
	set, err := r.makePuzzles(of.problem, wish)
	late := errors.Is(err, context.DeadlineExceeded)
	if err != nil && !late {
		return r.failing(selection{subject: of}, err)
	}
	sheets := []picture.Sheet{set.Sheet(of.problem, wish, false)}
	if r.Form.Has("with-answers") {
		sheets = append(sheets, set.Sheet(of.problem, wish, true))
	}
	// A PDF cannot say that it is short of puzzles, so one that ran out of time is answered by the page.
	if strings.HasSuffix(r.URL.Path, ".pdf") && len(set.Riddles) > 0 && !late {
		name := fmt.Sprintf("%s-%s-puzzles-%d.pdf", of.puzzle(), of.problem.Board(), wish.Seed)
		return r.send("application/pdf", name, picture.Book{Sheets: sheets}.PDF)
	}
	if made := words.Counted(len(set.Riddles), "such puzzle"); late {
		page.Short = "Time ran out with " + made + " made. The command below can take longer."
		page.linkPDFs(asked.with("limit", strconv.Itoa(len(set.Riddles))))
	} else if len(set.Riddles) < wish.Count {
		page.Short = sentence(strings.TrimSuffix("This board has "+made+": "+set.Note, ": "))
	}
	var svg bytes.Buffer
	if sheets[0].SVG(&svg) == nil {
		page.Sheet = template.HTML(svg.String()) // the renderer escapes its text
	}
	return show(r.site, r.out, http.StatusOK, "puzzles", page)
}

func (r request) makePuzzles(p solver.Problem, wish riddle.Wish) (riddle.Set, error) {
	// A PDF has longer than the page, so that it has time for all that the page made.
	patience := r.page / 2
	if strings.HasSuffix(r.URL.Path, ".pdf") {
		patience = r.page * 9 / 10
	}
	ctx, cancel := context.WithTimeout(r.Context(), patience)
	defer cancel()
	return riddle.Make(ctx, p, wish)
}

func (r request) newPuzzlePage(of subject, chosen riddle.Level, asked query) *puzzlePage {
	here, flags := of.path()+"/puzzle", []string{"--limit", asked.Get("limit"), "--seed", asked.Get("seed")}
	if chosen != riddle.AnyLevel {
		flags = append(flags, "--level", chosen.String())
	}
	page := &puzzlePage{
		Title: "Puzzles of " + of.title(), URL: here, Back: of.link(),
		Limit: asked.Get("limit"), Seed: asked.Get("seed"), Most: mostPuzzles(of.problem),
		Command: r.shell.Alone("puzzle", of.named(), append(flags, "--with-answers", "-o", "puzzles.pdf")...),
	}
	for level := riddle.AnyLevel; level <= riddle.Hard; level++ {
		page.Levels = append(page.Levels, option{level.String(), cmp.Or(level.String(), "any"), level == chosen})
	}
	page.linkPDFs(asked)
	return page
}

// linkPDFs names the puzzles that the page shows. Fewer of them are always the first ones.
func (p *puzzlePage) linkPDFs(shown query) {
	p.PDF, p.Solved = shown.on(p.URL+".pdf"), shown.with("with-answers", "1").on(p.URL+".pdf")
}

// printWindow leads from the front page to here. It is made once, since a maze's level takes thousands of others.
var printWindow = sync.OnceValue(func() *window {
	p, _ := puzzles.Problem("maze", "12x12") // it is built in
	of, wish := subject{p}, riddle.Wish{Seed: 1}
	w := &window{Title: "Puzzles to print", About: "Mazes, queens and tours that have exactly one answer, as a sheet or a booklet.",
		URL: of.path() + "/puzzle", Ask: askForm{of.typed(), true}}
	if set, err := riddle.Make(context.Background(), p, wish); err == nil {
		w.Drawing = drawing(p, "A maze", true, func() picture.Picture { return set.Sheet(p, wish, false).Pictures[0] })
	}
	return w
})
