package web

import (
	"html"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store/catalogue"
)

// A visitor has a catalogue of its own, and pages that never run out of time unless a test says so.
type visitor struct {
	*testing.T
	catalogue *catalogue.Catalogue
	patience  patience
}

func newVisitor(t *testing.T) *visitor {
	return &visitor{t, &catalogue.Catalogue{Path: filepath.Join(t.TempDir(), "my.db")}, patience{time.Hour, time.Hour, time.Hour}}
}

func (v *visitor) problem(name string) solver.Problem {
	puzzle, size, _ := strings.Cut(name, " ")
	p, err := puzzles.Problem(puzzle, size)
	if err != nil {
		v.Fatal(err)
	}
	return p
}

func (v *visitor) store(name string, scope catalogue.Scope) {
	v.Helper()
	if _, err := v.catalogue.Fill(v.Context(), catalogue.Job{Problem: v.problem(name), Scope: scope}); err != nil {
		v.Fatal(err)
	}
}

type shownPage struct {
	*visitor
	address, html, text string
	header              http.Header
}

var (
	unreadPattern = regexp.MustCompile(`(?s)<svg.*?</svg>|<pre.*?</pre>|</?(?:a|strong)\b[^>]*>`)
	tagPattern    = regexp.MustCompile(`(?:<[^>]*>|\s)+`)
	jargonPattern = regexp.MustCompile(`(?i)\b(?:scope|orbit|canonical|each-start|Bad Request)\b|\s--[a-z]`)
)

// send checks the status, and that the page speaks its own words outside its commands.
func (v *visitor) send(r *http.Request, status int) shownPage {
	v.Helper()
	out := httptest.NewRecorder()
	newHandler(v.catalogue.Path, v.patience).ServeHTTP(out, r)
	p := shownPage{visitor: v, address: r.URL.String(), html: out.Body.String(), header: out.Header()}
	if strings.HasPrefix(out.Header().Get("Content-Type"), "text/html") {
		p.text = html.UnescapeString(tagPattern.ReplaceAllString(unreadPattern.ReplaceAllString(p.html, ""), " "))
	}
	if out.Code != status || jargonPattern.MatchString(p.text) {
		v.Fatalf("%.80s has status %d, want %d, and the jargon %q\n%s", p.address, out.Code, status, jargonPattern.FindString(p.text), p.text)
	}
	return p
}

func (v *visitor) get(address string, status int) shownPage {
	v.Helper()
	return v.send(httptest.NewRequestWithContext(v.Context(), http.MethodGet, address, nil), status)
}

func (v *visitor) paste(problem, text string, status int) shownPage {
	v.Helper()
	r := httptest.NewRequestWithContext(v.Context(), http.MethodPost, "/check", strings.NewReader(url.Values{"problem": {problem}, "solution": {text}}.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return v.send(r, status)
}

// says checks the text, or the markup for what has < or =. A leading ! is what the page must not have.
func (p shownPage) says(wants ...string) shownPage {
	p.Helper()
	for _, want := range wants {
		want, lacks := strings.CutPrefix(want, "!")
		if in := map[bool]string{false: p.text, true: p.html}[strings.ContainsAny(want, "<=")]; strings.Contains(in, want) == lacks {
			p.Errorf("%.80s: has %q is %t\n%.2000s", p.address, want, lacks, p.text)
		}
	}
	return p
}

func (p shownPage) all(pattern string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(p.html, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

// cards is the solutions in the gallery.
func (p shownPage) cards() []string { return p.all(`<li><a href="[^"]*"><svg[^>]*>\s*<title>([^<]*)`) }

// follow opens the first link whose content begins so.
func (p shownPage) follow(content string) shownPage {
	p.Helper()
	links := p.all(`href="([^"]*)"[^>]*>` + regexp.QuoteMeta(content))
	if links == nil {
		p.Fatalf("%s has no link %q\n%s", p.address, content, p.text)
	}
	return p.get(links[0], http.StatusOK)
}

func TestPagesSayWhatIsKnown(t *testing.T) {
	v := newVisitor(t)
	v.store("queens 12", catalogue.Scope{Kind: catalogue.Count})
	v.store("queens 12", catalogue.Scope{Symmetry: board.Rot90})
	v.store("queens 12", catalogue.Scope{Kind: catalogue.Count, Where: []solver.Condition{condition.With(132)}})
	v.store("closed-tours 6x6", catalogue.Scope{Symmetry: board.Rot90})
	v.store("tours 7x7", catalogue.Scope{Kind: catalogue.EachStart})
	v.store("queens 3", catalogue.Scope{})
	v.store("tours 5x6", catalogue.Scope{Kind: catalogue.CountByStart})
	v.store("tours 5x6", catalogue.Scope{Kind: catalogue.Sample, Size: 30, Seed: 1})

	v.get("/", 200).says("25 examples", "the number of solutions (with a1)", "the closed tours with quarter-turn symmetry")
	v.get("/p/queens/12x12", 200).says("14,200 solutions in 1,787 classes", "counted, but not listed", "!A figure").
		follow("the solutions with quarter-turn").says("8 solutions in 4 classes", "!not listed")
	v.get("/p/queens/12x12?with=a1", 200).says("500 solutions with these filters", "counted, but not listed")
	v.get("/p/closed-tours/6x6", 200).says("has not counted all", "only the 10 closed tours with quarter-turn symmetry")
	v.get("/p/tours/7x7", 200).says("examples, one from each square", "!25 solutions", "!A figure", "!>1</a>")
	v.get("/p/tours/7x7?start=c3", 200).says("one example of the tours from c3", "!1 solution")
	v.get("/p/tours/7x7?start=b1", 200).says("There is no tour", "colour")
	v.get("/p/closed-tours/5x5", 200).says("There is no closed tour on this board", "colours", "!Clear the filters")
	v.get("/p/queens/3x3", 200).says("There is no solution on this board", "!Clear the filters")
	v.get("/p/knight/5x6", 200).says("37,568 solutions", "uniform random sample of 30 among all the tours of the 5x6 board", ">4,542</text>", "Showing 1 to 24 of 30 tours").
		follow("Next").says("Showing 25 to 30 of 30 tours")
	v.get("/p/queens/20?symmetry=flip-lr", 200).says("can have that symmetry", "!has been tried")
	v.get("/p/tours/7x7?goal=a1", 400).says("is its End")
	v.get("/p/queens/5/q14203.svg?member=3", 404).says("its last is 2")
	if name := v.get("/p/tours/7x7/export.csv", 200).header.Get("Content-Disposition"); !strings.Contains(name, "7x7-each-start.csv") {
		t.Errorf("some examples are downloaded as %s", name)
	}
	v.get("/p/queens/15x15", 404).says("not in this catalogue", "<code>catalog solve queens 15x15 --db "+v.catalogue.Path)
	v.get("/p/queens/5/q14203", 200).says("The diamond", "!lens", "!dashed", "It has 2 solutions", "A class with no symmetry has 8", "does not list it")
}

func TestEveryConditionHasAField(t *testing.T) {
	v := newVisitor(t)
	for _, name := range []string{"queens 4", "tours 3x4", "closed-tours 5x6", "maze 3x3"} {
		v.store(name, catalogue.Scope{})
		p := v.problem(name)
		for _, kind := range condition.Kinds() {
			if kind.AppliesTo(p.Puzzle()) {
				v.get("/p/"+strings.Replace(name, " ", "/", 1), 200).says(`<input name="` + kind.Name + `"`)
				v.get("/p/"+strings.Replace(name, " ", "/", 1)+"?symmetry=none&"+kind.Name+"=%3Cz%3E", 400).says("Check the field “"+fieldLabel(kind.Name), `value="&lt;z&gt;"`, `value="none" selected`, "!<z>").
					follow("The same selection without").says(`value="none" selected`)
			}
		}
	}
}

func TestPreviousUndoesNext(t *testing.T) {
	v := newVisitor(t)
	v.store("queens 10", catalogue.Scope{})
	for _, filters := range []string{"", "?with=b4", "?all=1", "?sample=60&seed=2", "?offset=3"} {
		pages := []shownPage{v.get("/p/queens/10"+filters, 200)}
		for range 2 {
			pages = append(pages, pages[len(pages)-1].follow("Next"))
		}
		if back := pages[2].follow("← Previous"); !slices.Equal(back.cards(), pages[1].cards()) || !slices.Equal(back.follow("← Previous").cards(), pages[0].cards()) ||
			!slices.Equal(back.follow("Next").cards(), pages[2].cards()) {
			t.Errorf("%q: going back shows other cards", filters)
		}
	}
	v.get("/p/queens/10?offset=24", 200).says("724 solutions in 92 classes", "Showing 25 to 48 of 92 classes").follow("← Previous").says("Showing 1 to 24")
}

func TestACardOpensItsOwnBoard(t *testing.T) {
	v := newVisitor(t)
	v.store("queens 8", catalogue.Scope{})
	v.store("closed-tours 5x6", catalogue.Scope{})
	for _, address := range []string{"/p/queens/8x8?with=b4", "/p/closed-tours/6x5?start=c3"} {
		gallery := v.get(address, 200)
		for i, link := range gallery.all(`<li><a href="([^"]*)"><svg`) {
			class := v.get(link, 200).says(`tabindex="0">` + gallery.cards()[i] + "<")
			if back := class.follow("← Back to the selection"); back.address != address {
				t.Errorf("%s leads back to %s", link, back.address)
			}
		}
	}
}

func TestPicturesCanBeSaved(t *testing.T) {
	v := newVisitor(t)
	class := v.get("/p/maze/3x3/mddrr?member=2&numbers", 200)
	svg := class.follow("Save as SVG").says(">4</text>")
	if svg.header.Get("Content-Type") != "image/svg+xml" || svg.html == v.get("/p/maze/3x3/mddrr.svg?numbers", 200).html {
		t.Error("the picture is not that of the member")
	}
	if picture, err := png.Decode(strings.NewReader(class.follow("Save as PNG").html)); err != nil || picture.At(picture.Bounds().Dx()/2, picture.Bounds().Dy()/2) == picture.At(0, 0) {
		t.Error("the PNG has no board:", err)
	}
	if moved := v.get("/p/maze/3x3/mrrdd.png", 301).header.Get("Location"); moved != "/p/maze/3x3/mddrr.png?member=2" {
		t.Errorf("another member's spelling leads to %s", moved)
	}
}

func TestPasting(t *testing.T) {
	v := newVisitor(t)
	v.get("/check", 200).says("<textarea")
	v.get(v.paste("Queens 6", "531642", 303).header.Get("Location"), 200).says("Your solution is valid", "4 2 0 5 3 1")
	v.paste("queens/4x4", "1234", 200).says("Line 1 is invalid", "a4 and b3", `class="flaw"`)
	v.paste("queens/4x4", "hello <b>there</b>", 200).says("nothing that reads as a solution", "!invalid", "!<b>")
	v.paste("rooks 4", "my text", 404).says("Puzzle and board", "my text")
}

func TestACatalogueThatChangesWhileItIsServed(t *testing.T) {
	v := newVisitor(t)
	p := v.problem("queens 11")
	v.get("/p/queens/11", 404)
	if _, err := v.catalogue.Fill(t.Context(), catalogue.Job{Problem: p, Shard: catalogue.Shard{Index: 1, Of: 2}}); err != nil {
		t.Fatal(err)
	}
	v.get("/", 200).says("◐ unfinished")
	partial := v.get("/p/queens/11", 200).says("has not counted all", "<code>catalog solve queens 11x11").follow("what the unfinished work")
	if partial.says("only what is stored so far", "has not counted all", "!2,680").cards() == nil {
		t.Error("the partial collection has no cards")
	}
	v.store("queens 11", catalogue.Scope{})
	whole := v.get("/p/queens/11", 200).says("2,680 solutions in 341 classes", "!unfinished", "The darker the blue", "!A figure")
	if _, err := v.catalogue.Remove(t.Context(), p, ""); err != nil {
		t.Fatal(err)
	}
	v.get(whole.all(`rel="next" href="([^"]*)"`)[0], 404).says("not in this catalogue")
	whole.follow("<svg").says("does not list it")
}

func TestSlowWork(t *testing.T) {
	v := newVisitor(t)
	v.store("queens 12", catalogue.Scope{})
	const address = "/p/queens/12x12?with=a1&with=c2&with=e3"
	want := v.get(address, 200)

	v.patience.boards, v.patience.figures = 0, 0
	page := v.get(address, 200).says("Keep looking", "<iframe")
	if late := page.follow("Counting them"); !strings.Contains(want.text, late.text[strings.Index(late.text, "catalog ")+len("catalog "):]) ||
		!strings.Contains(late.text, "with these filters") {
		t.Errorf("the late total is %q", late.text)
	}
	cards := page.cards()
	for strings.Contains(page.text, "Keep looking") {
		page = page.follow("Keep looking")
		cards = append(cards, page.cards()...)
	}
	if !slices.Equal(cards, want.cards()) || cards == nil {
		t.Errorf("looking on found %q, want %q", cards, want.cards())
	}

	v.patience.page = 0
	v.get(address, 503).says("too long for a page", "<code>catalog query queens 12x12 --with a1")
}

func TestABoardTooLargeToDraw(t *testing.T) {
	v := newVisitor(t)
	key := "m" + strings.Repeat("d", 299) + strings.Repeat("r", 299)
	v.get("/p/maze/300x300/"+key, 200).says("too large to draw", "!<svg", "!Save as")
	v.get("/p/maze/300x300/"+key+".png", 400).says("too large to draw", "<code>catalog show maze 300x300")
}
