//go:build ci

package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// send fills in a form's fields, which are pairs of a selector and a value, and presses its button.
// The page that follows may tell of a mistake, so it may have any status.
func (b tab) send(button string, fields ...string) {
	b.Helper()
	var steps []chromedp.Action[chromedp.Void]
	for i := 0; i < len(fields); i += 2 {
		steps = append(steps, chromedp.SetValue(chromedp.CSS(fields[i]), fields[i+1]))
	}
	if _, err := chromedp.RunResponse(b.ctx, append(steps, chromedp.Click(chromedp.CSS(button)))...); err != nil {
		b.Fatal(err)
	}
}

func (b tab) ask(problem string) {
	b.Helper()
	b.open("/")
	b.send(".window button", ".window input", problem)
}

func (b tab) paste(problem, solution string) {
	b.Helper()
	b.open("/check")
	b.send(".paste button", "[name=problem]", problem, "textarea", solution)
}

// printed is the text of each sheet of paper that the page takes.
func (b tab) printed() []string {
	b.Helper()
	pdf, err := chromedp.Run(b.ctx, chromedp.PrintToPDF())
	if err != nil {
		b.Fatal(err)
	}
	f := newFolder(b.T)
	f.write("page.pdf", string(pdf))
	return strings.Split(strings.TrimSuffix(f.expect(f.command("pdftotext", "page.pdf", "-"), 0, ""), "\f"), "\f")
}

func strangersTab(t *testing.T, commands ...string) tab {
	ctx, f := newBrowser(t), newFolder(t)
	if err := os.Mkdir(filepath.Join(f.path, "week 2"), 0o777); err != nil {
		t.Fatal(err)
	}
	f.write("hall.txt", "S..\n.#.\n..E\n")
	f.write("week 2/long hall.txt", "S...\n.#..\n...E\n")
	f.write("week 2/ring.txt", "S...\n..#.\n...E\n")
	f.write("ring.txt", "S..\n.#.\n...\n..E\n")
	for _, command := range commands {
		f.expect(f.command("sh", "-c", "catalog "+command), 0, "")
	}
	b := tab{t, ctx, f.serve()}
	b.do(chromedp.EmulateViewport(1280, 900))
	return b
}

func TestNamingAProblemInChromium(t *testing.T) {
	b := strangersTab(t, "solve maze hall.txt ring.txt week*/*", "solve maze ring.txt --goal 0,2")
	for typed, heading := range map[string]string{
		"maze hall.txt": "maze hall.txt", "maze long hall.txt": "maze long hall.txt", "Maze week 2/long hall.txt": "maze long hall.txt",
		"King's tours 4x4": "king-tours 4x4", "Knight’s tours 5 x 6": "tours 5x6", "8 queens": "queens 8x8", "knight tour 8x8": "tours 8x8",
		"queens": "queens 8x8", "Queens with regions 7": "region-queens 7x7", "maze ring.txt": "Several boards have that name",
	} {
		b.ask(typed)
		b.sees(`"<" + document.querySelector("h1").innerText + ">"`, "<"+heading+">")
	}
	b.ask("nights tour 8x8")
	b.sees(pageText, "“nights tour” is not a puzzle")
	b.paste("maze hall.txt", "RRDD")
	b.sees(pageText, "Your solution is valid")

	b.open("/")
	const rings = `[...document.querySelectorAll(".shelf a")].map(a => a.innerText).filter(text => text.startsWith("ring.txt"))`
	b.sees(`new Set(`+rings+`.map(text => text.split("\n")[1])).size + " of " + `+rings+`.length`, "3 of 3")

	for problem, limit := range map[string]string{"queens 30": "can be counted up to 28", "maze 30x30": "memory"} {
		b.ask(problem)
		for _, want := range []string{"too large to count or to list", limit, "one example", "What can be had"} {
			b.sees(pageText, want)
		}
	}
}

func TestFiguresAndFiltersInChromium(t *testing.T) {
	b := strangersTab(t, "solve maze classic", "solve queens 8", "solve tours 8 --each-start", "solve queens 14 --shard 1/2")
	b.open("/p/maze/classic?shortest=1")
	b.follow(".picker .zero a")
	b.sees(total, "no route")

	b.open("/p/queens/14x14?partial=1&with=a1")
	b.sees(`/stored so far: [\d,]+ solutions/.test(`+pageText+`)`, "true")

	b.open("/p/tours/8x8?each-start=1")
	b.follow("#d4")
	b.sees(cards+` + ": " + `+pageText+`.includes("This is one example of the tours from d4")`, "1 boards: true")

	b.open("/p/queens/8x8")
	b.send(".filters button", "[name=with]", "b4, d5")
	b.sees(total, "2 solutions")
}

func TestThePuzzlePageInChromium(t *testing.T) {
	b := strangersTab(t)
	const (
		form  = `["level", "limit", "seed"].map(name => document.querySelector("[name=" + name + "]").value).join()`
		sheet = `[...document.querySelectorAll(".sheet text")].map(e => e.textContent).filter(text => text.startsWith("Puzzle")).join(";")`
	)
	b.open("/p/queens/8x8/puzzle")
	b.send(".filters button", "[name=limit]", "6 ")
	b.sees(sheet, "Puzzle 6")
	b.send(".filters button", "[name=limit]", "30")
	b.sees(form+` + " " + `+pageText, ",30,1 ")
	b.sees(pageText, "from 1 to 24")

	b.open("/p/queens/8x8/puzzle?limit=1")
	b.send("[name=others]", "[name=level]", "easy", "[name=limit]", "2")
	b.sees(form+` + " " + `+sheet, "easy,2,2 Puzzle 1, easy;Puzzle 2, easy")
	b.do(chromedp.Evaluate[chromedp.Void]("history.back()"))
	b.await(`location.search == "?limit=1" && document.readyState == "complete" && ` + form + ` == ",1,1"`)

	for _, path := range []string{"/p/queens/8x8/puzzle", "/p/maze/20x12/puzzle?limit=1", "/p/tours/5x5/puzzle?limit=24"} {
		b.open(path)
		if pages := b.printed(); len(pages) != 1 || !strings.Contains(pages[0], "Puzzle 1") {
			t.Errorf("%s prints as %q", path, pages)
		}
	}
}

func TestPastingInChromium(t *testing.T) {
	b := strangersTab(t)
	const numbers = `[...document.querySelectorAll('circle[fill="#ffffff"] + text')].map(e => e.textContent).join() + "."`
	b.paste("queens 8", strings.Repeat("Q . . . . . . .\n", 8))
	b.sees(`(box => box.scrollHeight <= box.clientHeight)(document.querySelector("textarea"))`, "true")
	b.paste("tours 3x4", "1 4 7 10\n8 11 2 5\n3 4 9 12")
	b.sees(numbers, "1,2,3,4,4,5,7,8,9,10,11,12.")
	for _, loop := range []string{"b2 b1 c1 d1 d2 c2 c3 b3 a3 a2", "b2 a2 a3 b3 c3 c2 d2 d1 c1 b1"} {
		b.paste("closed-wazir-tours 3x4-d3-a1", loop)
		b.follow(".tools a")
		b.sees(`document.querySelector(".solution").innerText`, loop)
	}

	for sample := 1; sample <= 6; sample++ {
		b.open("/")
		b.follow(".grid .hint a:nth-child(" + strconv.Itoa(sample) + ")")
		b.sees(`document.querySelector("#verdict").innerText + " " + document.querySelectorAll("#shown svg").length`, "unique.")
	}
	for grid, verdict := range map[string]string{
		"AABB\nCABB\nCCDB\nCDDD": "exactly one answer", "AAAA\nBBBB\nCCCC\nDDDD": "several answers", "ABBB\nBBBB\nCCCC\nCCCD": "no answer",
	} {
		b.open("/solve")
		b.send(".grid button", "textarea", grid)
		b.sees(`document.querySelector("#verdict").innerText`, verdict)
		b.sees(`document.querySelectorAll('#shown [fill="#f9c9c4"]').length > 0`, "true")
	}
	b.send(".grid button", "[name=puzzle]", "maze", "textarea", "0 1 0\n0 0 0\n1 0 1")
	b.follow(".reading:last-of-type button")
	b.sees(`document.querySelectorAll("#shown .path").length + " route"`, "1 route")
}

func TestAPhoneInChromium(t *testing.T) {
	b := strangersTab(t, "solve queens 8,11", "solve tours 5,5x6", "solve maze classic", "solve tours 8 --each-start", "solve max-kings 4")
	b.do(chromedp.EmulateViewport(375, 700))
	const (
		unfold = `document.querySelectorAll("details").forEach(e => e.open = true)`
		// A board's squares share the screen's width, and so cannot all be as large as a finger.
		hardToTouch = `[...document.querySelectorAll("a:not(.picker a, .skip), button, select, input:not([type])")]` +
			`.filter(e => e.checkVisibility() && e.getBoundingClientRect().height < 44)`
		hardToRead = `[...document.querySelectorAll("main *:not(svg *)")].filter(e => e.checkVisibility() && e.innerText?.trim())` +
			`.filter(e => (size => size > 0 && size < 12)(parseFloat(getComputedStyle(e).fontSize)))`
		// The coordinates of a picture shrink with it.
		hardToMakeOut = `[...document.querySelectorAll('svg:not(.sheet svg) text[fill="#5b6675"]')]` +
			`.filter(e => e.getAttribute("font-size") * e.getScreenCTM().a < 11)`
	)
	for _, path := range []string{
		"/", "/check", "/solve", "/p/queens/8x8", "/p/queens/11x11", "/p/tours/5x6", "/p/tours/8x8", "/p/maze/classic", "/p/max-kings/4x4",
		"/p/queens/8x8/puzzle", "/p/tours/5x5/t00325035601347743106530523",
	} {
		b.open(path)
		for _, faults := range []string{hardToTouch, hardToRead, hardToMakeOut} {
			b.sees(unfold+` ?? "`+path+` has [" + `+faults+`.map(e => e.outerHTML.slice(0, 70)) + "]"`, "has []")
		}
	}
}
