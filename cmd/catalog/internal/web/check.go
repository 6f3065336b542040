package web

import (
	"net/http"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

type choice struct{ ID, Name string }

// A pasteForm takes a solution of one Problem, or of one of the Choices.
type pasteForm struct {
	Problem, Text string
	Choices       []choice
}

type checkPage struct {
	Title, Problem, ProblemURL string
	Verdicts                   []verdict
	Paste                      pasteForm
}

type verdict struct {
	Line             int
	Key, URL, Reason string
}

// check leads a pasted solution to its class. Several, or an invalid one, get a page of verdicts.
func (s *site) check(r request) error {
	puzzle, label, _ := strings.Cut(r.PostForm.Get("problem"), "/")
	p, err := r.lookUp(puzzle, label)
	if err != nil {
		return err
	}
	judge, err := catalogue.NewJudge(p)
	if err != nil {
		return err
	}
	text := r.PostForm.Get("solution")
	page := checkPage{
		Title: "Check a solution", Problem: solver.Name(p), ProblemURL: problemURL(p),
		Paste: pasteForm{Problem: problemID(p), Text: text},
	}
	answers, _, err := judge.Read(strings.NewReader(text))
	if err != nil {
		answers = []solver.Answer{{Line: 1, Fault: err}}
	}
	for _, answer := range answers {
		if err := r.Context().Err(); err != nil {
			return err
		}
		judged := judge.Verdict(answer)
		if judged.Fault != nil {
			page.Verdicts = append(page.Verdicts, verdict{Line: answer.Line, Reason: judged.Fault.Error()})
			continue
		}
		url := memberURL(page.ProblemURL+"/"+judged.Key, judge.Members(answer.Solution), judged.Spelling)
		if len(answers) == 1 {
			http.Redirect(r.out, r.Request, url+joiner(url)+"pasted", http.StatusSeeOther)
			return nil
		}
		page.Verdicts = append(page.Verdicts, verdict{Line: answer.Line, Key: judged.Key, URL: url})
	}
	return show(s, r.out, http.StatusOK, "check", page)
}
