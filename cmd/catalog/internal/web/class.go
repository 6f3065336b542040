package web

import (
	"fmt"
	"html/template"
	"net/http"
	"strings"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/solver"
	"example.com/catalog/store"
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
	e, err := s.lookUp(r, r.PathValue("puzzle"), r.PathValue("board"))
	if err != nil {
		return err
	}
	key, p := r.PathValue("key"), e.Asked
	canonical, err := e.Stored.Decode(nil, key)
	if err == nil {
		err = e.Stored.Check(canonical)
	}
	if err != nil {
		return notFound(fmt.Sprintf("%.80s is no key of %s: %v", key, solver.Name(p), err))
	}
	classifier := solver.NewClassifier(e.Stored)
	class, _ := classifier.Classify(canonical)
	path, members := problemURL(p)+"/"+class.Key, classifier.Members(canonical)
	if class.Key != key {
		http.Redirect(r.out, r.Request, memberURL(path, members, key), http.StatusMovedPermanently)
		return nil
	}
	page := classPage{
		Title: fmt.Sprintf("%s %.24s", solver.Name(p), key), Problem: solver.Name(p), ProblemURL: problemURL(p), Key: key,
		Symmetry: e.Symmetry(class.Symmetry).String(), Pasted: r.Form.Has("pasted"), Numbers: r.Form.Has("numbers"),
	}
	if page.Command, page.Stored, err = command(r, e, key); err != nil {
		return err
	}
	for i, m := range members {
		solution := e.ToAsked(m.Solution)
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
	if scene := p.Scene(canonical); scene.Closed {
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
func command(r request, e entry.Entry, key string) (line string, stored bool, err error) {
	found, err := r.reader.Classes(r.Context(), store.Range{Problem: e.Row.ID, From: key}, 1)
	if len(found) == 1 && found[0].Key == key {
		return "catalog show " + solver.Name(e.Asked) + " " + key + " --all", true, nil
	}
	if err == nil && e.Collections.Of(store.ScopeEachStart).ID != 0 {
		stored, err = r.reader.SampleHas(r.Context(), e.Row.ID, key)
	}
	if stored {
		return "catalog show " + solver.Name(e.Asked) + " " + key + " --each-start", true, err
	}
	return "catalog check " + solver.Name(e.Stored) + " --solution " + key, false, err
}
