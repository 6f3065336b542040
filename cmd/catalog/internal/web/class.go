package web

import (
	"errors"
	"fmt"
	"html/template"
	"net/http"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

type classPage struct {
	Title, Problem, ProblemURL, NumbersURL string
	Key, Symmetry, Command                 string
	Stored, Pasted                         bool
	// Steps is the moves of a tour or route; placements have none.
	Steps   int
	Numbers bool
	// Shown is the member drawn large: the canonical one, unless another was asked for.
	Shown member
	Orbit []member
}

type member struct {
	Drawing   template.HTML
	URL, Text string
	Number    int
	Current   bool
}

// class needs only the key: the rest follows from it, so the address outlasts any change of scope.
func (s *site) class(r request) error {
	p, err := r.lookUp(r.PathValue("puzzle"), r.PathValue("board"))
	if err != nil {
		return err
	}
	judge, err := catalogue.NewJudge(p)
	if err != nil {
		return err
	}
	key := r.PathValue("key")
	answer := judge.Decode(key)
	class := judge.Verdict(answer)
	if class.Fault != nil {
		return notFound(fmt.Sprintf("%.80s is no key of %s: %v", key, solver.Name(p), class.Fault))
	}
	path, members := problemURL(p)+"/"+class.Key, judge.Members(answer.Solution)
	if class.Key != key {
		http.Redirect(r.out, r.Request, memberURL(path, members, key), http.StatusMovedPermanently)
		return nil
	}
	page := classPage{
		Title: fmt.Sprintf("%s %.24s", solver.Name(p), key), Problem: solver.Name(p), ProblemURL: problemURL(p), Key: key,
		Symmetry: class.Symmetry.String(), Pasted: r.Form.Has("pasted"), Numbers: r.Form.Has("numbers"),
	}
	if page.Command, page.Stored, err = command(r, p, key); err != nil {
		return err
	}
	for i, m := range members {
		solution := m.Solution
		text := string(p.AppendText(nil, solution))
		shown := member{URL: memberURL(path, members, m.Spelling), Text: text, Number: i + 1, Current: r.Form.Get("member") == fmt.Sprint(i+1)}
		title := fmt.Sprintf("%.120s", text)
		if i == 0 || shown.Current {
			page.Shown = shown
			page.Shown.Drawing = drawing(p, solution, title, page.Numbers && p.Puzzle().Form() != solver.Placement)
		}
		if p.Size().Area() <= maxPicked {
			shown.Drawing = drawing(p, solution, title, false)
		}
		page.Orbit = append(page.Orbit, shown)
	}
	page.Orbit[page.Shown.Number-1].Current = true
	page.NumbersURL = page.Shown.URL + joiner(page.Shown.URL) + "numbers"
	if scene := p.Scene(answer.Solution); scene.Closed {
		page.Steps = len(scene.Line)
	} else {
		page.Steps = max(len(scene.Line)-1, 0)
	}
	return show(s, r.out, http.StatusOK, "class", page)
}

func joiner(url string) string {
	if strings.Contains(url, "?") {
		return "&"
	}
	return "?"
}

func memberURL(classURL string, members []solver.Member, spelling string) string {
	for i, m := range members {
		if m.Spelling == spelling && i > 0 {
			return fmt.Sprintf("%s?member=%d", classURL, i+1)
		}
	}
	return classURL
}

// command is what prints a class: show if it is stored, and otherwise check, which needs no row.
func command(r request, p solver.Problem, key string) (line string, stored bool, err error) {
	ways := map[string]catalogue.Filter{"--all": {Key: key, Partial: true}, "--each-start": {Key: key, Partial: true, EachStart: true}}
	for _, flag := range []string{"--all", "--each-start"} {
		rows, err := r.catalogue.Total(r.Context(), catalogue.Of(p), ways[flag])
		if _, misused := errors.AsType[solver.Misuse](err); err != nil && !misused {
			return "", false, err
		} else if err == nil && rows.Sign() > 0 {
			return params.Shell{}.About("show", params.NameOf(p), key, flag), true, nil
		}
	}
	return params.Shell{}.About("check", params.NameOf(p), "--solution", key), false, nil
}
