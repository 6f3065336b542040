package web

import (
	"maps"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/catalogue"
)

// A selection is what an address asks for.
type selection struct {
	subject
	query  query
	filter catalogue.Filter
}

// selection has its problem and its query even where the error is about one of the filters.
func (r request) selection() (s selection, err error) {
	if s.subject, err = r.lookUp(r.PathValue("puzzle"), r.PathValue("board")); err != nil {
		return selection{}, err
	}
	s.query = newQuery(r.Form)
	for _, name := range []string{"with", "without", "move"} {
		s.query = s.query.with(name, strings.Fields(s.respelled(s.query.Get(name)))...)
	}
	if r.Form.Get("goal") != "" {
		return s, solver.Misuse{Name: "goal", Reason: "that is part of a maze, and no filter; the last square of a tour is its End"}
	}
	s.filter, err = s.query.filter()
	if err != nil || s.filter.Key == "" {
		return s, err
	}
	judge, err := catalogue.NewJudge(s.problem)
	if err != nil {
		return s, err
	}
	if _, err := judge.Class(s.filter.Key); err != nil {
		return s, solver.Misuse{Name: "key", Reason: err.Error()}
	}
	return s, nil
}

// changed takes values that need no checking.
func (s selection) changed(values url.Values) selection {
	for name, value := range values {
		s.query = s.query.with(name, value...)
	}
	s.filter, _ = s.query.filter()
	return s
}

// unpaged is all the rows that a page or a draw is taken from.
func (s selection) unpaged() selection {
	return s.changed(url.Values{"sample": nil, "seed": nil, "offset": nil, "limit": nil})
}

// whole is every solution of the board that meets the filters, whether it is stored or not.
func (s selection) whole() selection {
	return s.unpaged().changed(url.Values{"each-start": nil, "from-sample": nil, "partial": nil})
}

func (s selection) isFiltered() bool { return len(s.whole().query.with("all")) > 0 }

// withRegions is the problem with the filters as its clues, so that its pictures show any regions.
func (s selection) withRegions() solver.Problem {
	where, _ := condition.Read(s.problem, s.filter.Where...) // whoever uses them has said what is wrong
	return condition.AsClues(s.problem, where)
}

func (s selection) url() string { return s.query.on(s.path()) }

// A query is a page's filters. They have the names of the command line's flags.
type query url.Values

// newQuery keeps the filters that have values. A sample gets a seed, so that its links and its download agree.
func newQuery(form url.Values) query {
	q := query{}
	for _, p := range params.All() {
		for _, value := range form[p.Name] {
			value = strings.TrimSpace(value)
			switch {
			case value == "":
			case p.Repeats:
				q[p.Name] = append(q[p.Name], condition.SplitList(value)...)
			default:
				q[p.Name] = []string{value}
			}
		}
	}
	if q.Get("sample") == "0" {
		delete(q, "sample")
	}
	if q["sample"] == nil {
		delete(q, "seed")
	} else if q["seed"] == nil {
		q["seed"] = []string{strconv.Itoa(rand.N(1_000_000))}
	}
	return q
}

// Get is a filter's values, for a form field.
func (q query) Get(name string) string { return strings.Join(q[name], " ") }

func (q query) filter() (catalogue.Filter, error) {
	const maxSample, maxConditions = 10_000, 400
	f, err := params.Filter(url.Values(q))
	switch {
	case f.Sample > maxSample:
		err = solver.Misuse{Name: "sample", Reason: "a page draws up to 10,000 rows"}
	case len(f.Where) > maxConditions:
		err = solver.Refusal("a page takes up to 400 conditions")
	}
	return f, err
}

// with returns the query with a filter replaced; no values remove it.
func (q query) with(name string, values ...string) query {
	changed := query{}
	maps.Copy(changed, q)
	changed[name] = values
	if len(values) == 0 {
		delete(changed, name)
	}
	return changed
}

func (q query) on(path string) string {
	return strings.TrimSuffix(path+"?"+url.Values(q).Encode(), "?")
}
