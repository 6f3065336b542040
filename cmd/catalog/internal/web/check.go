package web

import (
	"cmp"
	"errors"
	"html/template"
	"net/http"
	"strings"

	"example.com/catalog/cmd/catalog/internal/grade"
	"example.com/catalog/solver"
	"example.com/catalog/solver/picture"
)

const usualProblem = "queens 8x8"

// A pasteForm takes a solution of any problem, unless that is Fixed. Choices are suggestions.
type pasteForm struct {
	Problem, Text string
	Fixed         bool
	Choices       []string
}

type checkPage struct {
	Title string
	Back  *link
	// Trouble is why nothing could be judged.
	Trouble  string
	Verdicts []verdict
	Totals   string
	// Undrawn is the wrong answers that the page has no room to draw.
	Undrawn int
	Skipped []string
	Paste   pasteForm
}

type verdict struct {
	Line                      int
	Outcome, Key, URL, Reason string
	Drawing                   template.HTML
	Legend                    string
}

const checkTitle = "Check a solution"

func (r request) checkForm() error {
	paste := pasteForm{Problem: cmp.Or(r.Form.Get("problem"), usualProblem)}
	return show(r.site, r.out, http.StatusOK, "check", checkPage{Title: checkTitle, Paste: paste})
}

// check leads a pasted solution to its class. Anything more to say gets a page of verdicts.
func (r request) check() error {
	page := checkPage{Title: checkTitle, Paste: pasteForm{Problem: r.PostForm.Get("problem"), Text: r.PostForm.Get("solution")}}
	of, err := r.lookUpTyped(page.Paste.Problem)
	if f, ok := errors.AsType[*failure](err); ok {
		page.Trouble = "Check the field “Puzzle and board”. " + f.Text
		return show(r.site, r.out, f.status, "check", page)
	} else if err != nil {
		return err
	}
	p := of.problem
	grader, err := grade.Settings{Advice: adviceOnUnclear, Word: error.Error}.For(r.Context(), p)
	if err != nil {
		return err
	}
	page.Back, page.Paste.Problem = new(of.link()), of.typed()
	var answers []grade.Judged
	notes, err := grader.Each(r.Context(), strings.NewReader(page.Paste.Text), func(j grade.Judged) { answers = append(answers, j) })
	if errors.As(err, new(solver.Refusal)) {
		page.Trouble = sentence(err.Error())
	} else if err != nil {
		page.Trouble = "That text has nothing that reads as a " + noun(p) + " of " + of.title() +
			". Paste its squares in order, or draw the board."
	}
	for _, note := range notes {
		page.Skipped = append(page.Skipped, sentence(note))
	}
	page.judge(of, grader, answers)
	if len(answers) == 1 && page.Verdicts[0].URL != "" && page.Verdicts[0].Reason == "" && notes == nil {
		return r.redirect(of.givenURL(grader.Judge, answers[0].Answer.Solution, query{"pasted": {"1"}}))
	}
	return show(r.site, r.out, http.StatusOK, "check", page)
}

func adviceOnUnclear(fault error) string {
	if errors.Is(fault, solver.ErrEncoding) {
		return "; type those characters again"
	}
	return "; remove it if it is no answer"
}

// judge draws as many wrong answers as a gallery has cards.
func (c *checkPage) judge(of subject, grader *grade.Grader, answers []grade.Judged) {
	p, drawings := of.problem, pageSize(of.problem)
	numbered := p.Puzzle().Form() != solver.Placement && p.Size().Area() <= maxNumbered
	marker := grade.NewMarker()
	for _, j := range answers {
		marker.Add(&j)
		v := verdict{Line: j.Answer.Line, Outcome: j.Outcome, Key: j.Key, Reason: j.Reason}
		flaw, _ := errors.AsType[solver.Flaw](j.Fault)
		switch {
		case j.Key != "" && len(j.Key) <= longestKey && j.Problem.Board() == p.Board():
			v.URL = of.givenURL(grader.Judge, j.Answer.Solution, nil)
		case j.Outcome != grade.Invalid || len(j.Answer.Solution)+len(flaw.Squares) == 0:
		case drawings == 0 || p.Size().Area() > maxDrawn:
			c.Undrawn++
		default:
			drawings--
			drawn := picture.Flawed(j.Problem, j.Answer.Solution, j.Fault, numbered)
			v.Legend = legendOf(drawn)
			v.Drawing = drawing(p, "The answer as it was given", false, func() picture.Picture { return drawn })
		}
		c.Verdicts = append(c.Verdicts, v)
	}
	c.Totals = marker.Mark(grade.Requirement{}).Totals()
}

// legendOf explains each mark on a wrong answer.
func legendOf(drawn picture.Picture) string {
	legend := []string{
		"The fault is in no one square, so none is marked.",
		"The red frame and cross mark the square that is to blame.",
		"The red frames mark two squares that do not go together, and the cross lies between them.",
	}[min(len(drawn.Flawed), 2)]
	switch {
	case len(drawn.Scene.Starts) == 0:
		return legend
	case drawn.Scene.Checkered:
		return legend + " The green disc is where it begins, and the black square where it ends."
	}
	return legend + " The green disc is the start, and a black square a goal."
}

// maxNumbered is the largest board on which a wrong answer's steps can be read, to match those that its reason names.
const maxNumbered = 16 * 16

// rowsFor is the height of a box: room for a chessboard, or for what it holds.
func rowsFor(text string) int {
	const fewest, most = 9, 30
	return min(max(strings.Count(text, "\n")+2, fewest), most)
}
