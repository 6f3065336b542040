package web

import (
	"cmp"
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/picture"
	"example.com/catalog/store/catalogue"
)

type classPage struct {
	Title, Key, Noun, Command string
	Back                      link
	// Symmetry names that of the member shown, and Meaning explains its mark.
	Symmetry, Meaning string
	// Usual is the members of a class that has no symmetry.
	Usual          int
	Stored, Pasted bool
	// Steps is the moves of a tour or route; placements have none. Its squares are numbered from First to Last.
	Steps, First, Last int
	Numbers            bool
	// Renumbered is this page with the numbers switched.
	Renumbered, SVG, PNG string
	// Shown is the member drawn large: the canonical one, unless another was asked for.
	Shown   member
	Members []member
}

type member struct {
	Drawing   template.HTML
	URL, Text string
	Number    int
}

// solutionURL is the address of a valid solution's class, with that member shown. A suffix names a picture.
func (of subject) solutionURL(judge *catalogue.Judge, s solver.Solution, suffix string, q query) string {
	verdict := judge.Verdict(solver.Answer{Solution: s})
	at := slices.IndexFunc(judge.Members(s), func(m solver.Member) bool { return m.Spelling == verdict.Spelling })
	return q.withMember(at + 1).on(of.path() + "/" + verdict.Key + suffix)
}

// givenURL is that of a solution that a visitor gave. A loop is then shown from their start, and in their direction.
func (of subject) givenURL(judge *catalogue.Judge, s solver.Solution, q query) string {
	if of.problem.Puzzle().Form() == solver.Loop {
		q = q.with(firstMove, strings.Join(of.problem.Size().Names(s[:2]), "-"))
	}
	return of.solutionURL(judge, s, "", q)
}

// firstMove is the parameter that says so.
const firstMove = "first-move"

// written begins a loop with a move, as in a1-b3, or on a square. Any other text leaves it as it is.
func written(size board.Size, loop solver.Solution, beginning string) solver.Solution {
	first, second, _ := strings.Cut(beginning, "-")
	start, err := size.ParseSquare(first)
	if err != nil || !slices.Contains(loop, start) {
		return loop
	}
	loop = loop.From(start)
	if size.Name(loop[len(loop)-1]) == second {
		slices.Reverse(loop[1:])
	}
	return loop
}

func (q query) withMember(number int) query {
	if number <= 1 {
		return q.with("member")
	}
	return q.with("member", strconv.Itoa(number))
}

// class needs only the key: the rest follows from it, so the address works whatever is stored.
// The filters in it are those of the gallery to go back to.
func (r request) class() error {
	of, err := r.lookUp(r.PathValue("puzzle"), r.PathValue("board"))
	if err != nil {
		return err
	}
	p := of.problem
	judge, err := catalogue.NewJudge(p)
	if err != nil {
		return err
	}
	key, suffix := r.PathValue("key"), path.Ext(r.PathValue("key"))
	if suffix != ".svg" && suffix != ".png" {
		suffix = ""
	}
	key = strings.TrimSuffix(key, suffix)
	selected, numbers := r.place().in(newQuery(r.Form)), r.Form.Has("numbers") && p.Puzzle().Form() != solver.Placement
	page := classPage{Key: key, Back: of.link(), Numbers: numbers}
	if len(selected) > 0 {
		page.Back = link{selected.on(of.path()), "Back to the selection of " + of.title()}
	}
	if numbers {
		selected = selected.with("numbers", "1")
	}
	answer := judge.Decode(key)
	switch class := judge.Verdict(answer); {
	case class.Fault != nil:
		return notFound(fmt.Sprintf("%.80s is no key of %s: %v.", key, of.title(), class.Fault), page.Back)
	case class.Key != key:
		http.Redirect(r.out, r.Request, of.solutionURL(judge, answer.Solution, suffix, selected), http.StatusMovedPermanently)
		return nil
	}
	members := judge.Members(answer.Solution)
	number, _ := strconv.Atoi(cmp.Or(r.Form.Get("member"), "1"))
	if number < 1 || number > len(members) {
		return notFound(fmt.Sprintf("This class has no member %.20s; its last is %d.", r.Form.Get("member"), len(members)),
			link{of.path() + "/" + key, "The class"})
	}
	shown := members[number-1].Solution
	if p.Puzzle().Form() == solver.Loop {
		shown = written(p.Size(), shown, cmp.Or(r.Form.Get(firstMove), selected.Get("start")))
		selected = selected.with(firstMove, r.Form[firstMove]...)
	}
	page.Command = r.shell.About("show", of.named(), key, "--all")
	if suffix != "" {
		return r.picture(of, shown, page, suffix)
	}
	if page.Stored, err = r.isStored(p, key); err != nil {
		return err
	}
	page.Pasted = r.Form.Has("pasted")
	page.fill(of, members, shown, number, selected)
	return show(r.site, r.out, http.StatusOK, "class", page)
}

func (c *classPage) fill(of subject, members []solver.Member, shown solver.Solution, number int, q query) {
	p, here := of.problem, of.path()+"/"+c.Key
	c.Title, c.Noun, c.Usual = fmt.Sprintf("%s %.24s", of.title(), c.Key), noun(p), solver.Orbit(p, board.None)
	for i, m := range members {
		c.Members = append(c.Members, member{URL: q.with(firstMove).withMember(i + 1).on(here), Number: i + 1})
		if p.Size().Area() <= maxPicked {
			c.Members[i].Drawing = drawSolution(p, m.Solution, true, false)
		}
	}
	q = q.withMember(number)
	c.Shown = member{drawSolution(p, shown, false, c.Numbers), q.on(here), string(p.AppendText(nil, shown)), number}
	c.SVG, c.PNG, c.Renumbered = q.on(here+".svg"), q.on(here+".png"), q.with("numbers", "1").on(here)
	if c.Numbers {
		c.Renumbered = q.with("numbers").on(here)
	}
	drawn := picture.Of(p, shown, false)
	c.Symmetry, c.Meaning = capitalised(symmetryWords[drawn.Symmetry].name), symmetryWords[drawn.Symmetry].meaning
	c.Steps, c.Last = max(len(drawn.Scene.Line)-1, 0), len(drawn.Scene.Line)-1
	if drawn.Scene.Checkered {
		c.First, c.Last = 1, c.Last+1
	}
	if drawn.Scene.Closed {
		c.Steps++
	}
}

// picture is a member as a file, as show would draw it.
func (r request) picture(of subject, s solver.Solution, page classPage, suffix string) error {
	p := of.problem
	if p.Size().Area() > maxDrawn {
		return &failure{status: http.StatusBadRequest,
			Title: "This board is too large to draw here", Text: "The command line can draw it.",
			Command: r.shell.About("show", of.named(), page.Key, "-o", "picture"+suffix), Ways: []link{page.Back}}
	}
	drawn := picture.Of(p, s, page.Numbers)
	drawn.Caption = []string{page.Key, symmetryWords[drawn.Symmetry].name}
	sheet := picture.Sheet{Title: of.title(), Pictures: []picture.Picture{drawn}}
	write, kind := sheet.SVG, "image/svg+xml"
	if suffix == ".png" {
		write, kind = sheet.PNG, "image/png"
	}
	return r.send(kind, fmt.Sprintf("%s-%s-%.40s%s", of.puzzle(), p.Board(), page.Key, suffix), write)
}

func (r request) isStored(p solver.Problem, key string) (bool, error) {
	quiet := *r.snapshot
	quiet.NoAdvice = true
	for _, f := range []catalogue.Filter{{}, {FromSample: true}, {EachStart: true}} {
		f.Key, f.Partial = key, true
		rows, err := quiet.Total(r.Context(), catalogue.Of(p), f)
		if errors.As(err, new(solver.Misuse)) || errors.As(err, new(*catalogue.NotKnown)) {
			continue
		} else if err != nil || rows.Sign() > 0 {
			return err == nil, err
		}
	}
	return false, nil
}
