package web

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store/catalogue"
)

func TestTheFrontPageHasAWindowForEveryPuzzle(t *testing.T) {
	v := newVisitor(t)
	front := v.get("/", 200).says("Nothing is stored yet")
	asked := front.all(`<input name="problem" value="(?:closed-)?([^ "]*)`)
	for _, puzzle := range puzzles.All() {
		isOffered := puzzle.Form() == solver.Placement && strings.Contains(front.html, puzzle.Names()[0])
		if !isOffered && !slices.Contains(asked, strings.TrimPrefix(puzzle.Names()[0], "closed-")) {
			t.Errorf("%s has no window", puzzle.Names()[0])
		}
	}
	// All but those of the placements and of the puzzles to print have a line.
	if lines := strings.Count(front.html, `class="path"`); lines != len(shopWindows)-3 {
		t.Errorf("%d pictures have a solution", lines)
	}
	for _, address := range front.all(`class="picture" href="([^"]*[^e])"`) {
		v.get(address, 404).says("one example, found just now").follow("<svg").says("The members of its class")
	}

	v.store("max-kings 4", catalogue.Scope{})
	v.get("/", 200).says("<b>4x4</b> 79").follow("<b>4x4").says("14")
	v.get("/p/region-queens/4?regions=AABB/CABB/CCDB/CDDD", 404).says("one example", `fill="#f9c9c4"`)
	v.store("closed-tours 5x5-a1", catalogue.Scope{})
	v.store("leaper0x1+0x2-tours 2x3", catalogue.Scope{})
	v.get("/", 200).says("<b>5x5-a1</b> 30", "<h2>leaper0x1&#43;0x2-tours", "!Nothing is stored").follow("<b>2x3").says("solutions in")
}

func TestAskingForABoard(t *testing.T) {
	v := newVisitor(t)
	for typed, want := range map[string]string{
		"queens 8 x 8": "/p/queens/8x8", " Closed tours 5 × 6": "/p/closed-tours/5x6", "king tours 4 by 4 -a1": "/p/king-tours/4x4-a1",
		"maze 5x5-c3": "/p/maze/5x5-c3", "The 8 queens problem": "/p/queens/8x8", "8 knight's tour": "/p/tours/8x8", "Classic maze": "/p/maze/classic",
		"Hidato 4": "/p/king-tours/4x4", "open knights tour on a 5 by 5 board": "/p/tours/5x5", "5 queens on 8x8": "/p/5-queens/8x8",
		"6 x 6 closed tours": "/p/closed-tours/6x6", "queens/9": "/p/queens/9x9", "mazes": "/p/maze/classic",
	} {
		if got := v.get("/ask?problem="+url.QueryEscape(typed), 303).header.Get("Location"); got != want {
			t.Errorf("%q leads to %s", typed, got)
		}
	}
	v.get("/ask?problem=queens+ate", 404).says(`value="queens ate"`)
	v.get("/p/maze/5x5-c3", 404).says("<code>catalog solve maze 5x5-c3 ")
	v.get("/p/tours/3000x3000", 404).says("up to 4,000,000 squares", `value="tours 3000x3000"`)
	v.get("/p/maze/5001x5001", 404).says("limit of 25,000,000 squares", `value="maze 5001x5001"`)
	v.get("/p/queens/5/q14203?member=99", 404).says("its last is 2").follow("The class")
	v.get("/p/closed-tours/5x5-a1?start=a1", 400).says("hole")
	for address, want := range map[string]string{"/p/queens/8/?all=1": "/p/queens/8?all=1", `/\example.com/`: "/%5Cexample.com"} {
		if got := v.get(address, 301).header.Get("Location"); got != want {
			t.Errorf("%s leads to %s", address, got)
		}
	}
}

func TestAPartNeverPassesForTheWhole(t *testing.T) {
	v := newVisitor(t)
	v.store("maze 6x6", catalogue.Scope{Kind: catalogue.Sample, Size: 20, Seed: 1})
	v.store("maze 6x6", catalogue.Scope{Symmetry: board.Rot180})
	for _, filters := range []string{"shortest=1", "shortest=1&from-sample=1", "shortest=1&without=1,1"} {
		page := v.get("/p/maze/6x6?"+filters, 200).says("The shortest routes have 10 steps")
		if cards := page.cards(); cards == nil || slices.ContainsFunc(cards, func(route string) bool { return len(route) != 10 }) {
			t.Errorf("%s shows %q", filters, cards)
		}
	}
	v.get("/p/maze/6x6?shortest=1&with=2,2", 200).says("Which routes are the shortest is not known")
	if rows := v.get("/p/maze/6x6/export.csv?shortest=1&from-sample=1", 200).html; strings.Count(rows, "\n") != 1 {
		t.Errorf("the sample's shortest are downloaded as the shortest:\n%s", rows)
	}

	v.store("queens 8", catalogue.Scope{})
	v.get("/p/queens/8?from-sample=1", 200).says("No random sample of them is stored", "!not listed")
	v.get("/p/queens/8", 200).says("Download these classes").
		follow("every solution").says("Download these solutions", "of 92 solutions").follow("one of each class").says("Download these classes")

	names := map[string]bool{}
	many := strings.Repeat("&without=a1", 20)
	selections := []string{"", "all=1", "symmetry=none", "symmetry=rot180", "limit=3", "with=b4", "without=b4", many, many + "&without=a2"}
	for _, filters := range selections {
		names[v.get("/p/queens/8/export.csv?"+filters, 200).header.Get("Content-Disposition")] = true
	}
	if len(names) != len(selections) || !names[`attachment; filename="queens-8x8-symmetry-rot180.csv"`] {
		t.Errorf("the downloads are named %v", names)
	}
}

func TestAnAddressCanBeShared(t *testing.T) {
	v := newVisitor(t)
	v.store("queens 8", catalogue.Scope{})
	if got := v.get("/p/queens/8?symmetry=&with=&without=+&sample=", 303).header.Get("Location"); got != "/p/queens/8x8" {
		t.Errorf("an empty form leads to %s", got)
	}
	drawn := v.get("/p/queens/8?sample=3", 303).header.Get("Location")
	if !slices.Equal(v.get(drawn, 200).cards(), v.get(drawn, 200).cards()) || !strings.Contains(drawn, "seed=") {
		t.Errorf("%s gives other solutions each time", drawn)
	}
}

func TestAMazeFromAFileHasItsNameAndNumberedSquares(t *testing.T) {
	v := newVisitor(t)
	maze, _, err := v.problem("maze 2").Puzzle().(solver.Drawn).Read(strings.NewReader("S..\n.#.\n..E\n"), solver.Marks{Name: "mazes/ring.txt"})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := v.catalogue.Fill(t.Context(), catalogue.Job{Problem: maze}); err != nil {
		t.Fatal(err)
	}
	page := v.get("/", 200).follow("<b>ring.txt").says("<h1>maze ring.txt", `placeholder="e.g. 2,0"`)
	page.follow("<svg").says("All of maze ring.txt")
	v.get("/ask?problem=ring.txt", 303)
	v.get(page.address+"?with=b2", 200).says("1,1 is a wall", `value="1,1"`, "!b2")
}

func TestEachMarkOnAWrongAnswerIsExplained(t *testing.T) {
	v := newVisitor(t)
	v.paste("tours 3x4", "0 3 6 9\n7 10 1 4\n2 5 11 8\n", 200).
		says("step 7 to 8", ">0</text>", "!>12</text>", "two squares that do not go together", "green disc")
	v.paste("queens 4", "Q . . .\n. . Q .\n. . . .\n. . . .\n", 200).says("in no one square")
	v.paste("queens 8 x 8", strings.Repeat("0 1 2 3 4 5 6 7\n", 30), 200).says("30 invalid", "no room to draw 6 of the wrong", "Line 30 is")
	key := "m" + strings.Repeat("d", 40) + strings.Repeat("r", 40)
	v.paste("maze 41", key+"\n"+key, 200).says(key)
}

func TestPrintingPuzzles(t *testing.T) {
	v := newVisitor(t)
	page := v.get("/p/queens/8", 404).follow("Print puzzles").says(">Puzzle 4</text>", "<code>catalog puzzle queens 8x8 --limit 4")
	plain, solved := page.follow("PDF to print").html, page.follow("PDF with answers").html
	if !strings.HasPrefix(plain, "%PDF") || len(solved) <= len(plain) || v.get("/p/queens/8/puzzle?seed=2", 200).html == page.html {
		t.Error("the booklets are missing, or alike")
	}
	v.get("/p/queens/6/puzzle?level=hard", 200).says("This board has 0 such puzzles", "!PDF to print")
	v.get("/p/queens/4/puzzle.pdf?level=hard", 200).says("This board has 0 such puzzles")
	v.get("/p/maze/9x9/puzzle?limit=99", 400).says("How many: 99 must be a whole number from 1 to 24")
	v.get("/p/closed-tours/6/puzzle", 400).says("open tours")
}

func TestTheNumberOfUnfinishedWorkMayComeLate(t *testing.T) {
	v := newVisitor(t)
	shard := catalogue.Job{Problem: v.problem("queens 12"), Shard: catalogue.Shard{Index: 1, Of: 2}}
	if _, err := v.catalogue.Fill(t.Context(), shard); err != nil {
		t.Fatal(err)
	}
	const address = "/p/queens/12x12?partial=1&with=a1"
	number := v.get(address, 200).all(`stored so far: ([\d,]+ solutions)`)
	v.patience.figures = 0
	late := v.get(address, 200).says("only what is stored so far. There may be more").all(`<iframe src="([^"]*)"`)
	if len(number) != 1 || len(late) != 1 {
		t.Fatal(number, late)
	}
	v.get(late[0], 200).says(number[0], "stored so far")
}

func TestAGridThatCannotBeReadNamesNoFlag(t *testing.T) {
	v := newVisitor(t)
	for grid, want := range map[[2]string]string{
		{"king-tours", "1 . .\n. 3 .\n3 . 9"}: "3", {"maze", "S.S\n...\n..E"}: "second start", {"closed-tours", "1 . .\n. . .\n. . 5"}: "a loop has no ends",
		{"sudoku", "1"}: "is not a puzzle", {"queens", ""}: "Write Q for a given piece",
	} {
		v.get(query{"puzzle": {grid[0]}, "grid": {grid[1]}}.on("/solve"), 400).says(want, "!Marks.")
	}
}

func TestAnEmojiIsOneSquareInAnyStyle(t *testing.T) {
	grid := strings.NewReplacer("A", "🟥", "B", "🟧", "C", "🟨", "D", "⬜\ufe0f").Replace("AABB\nCABB\nCCDB\nCDDD")
	newVisitor(t).get(query{"puzzle": {"region-queens"}, "grid": {grid}}.on("/solve"), 200).says("exactly one answer", "4x4")
}
