package web

import (
	"maps"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

// A query is a page's filters. They have the names of the command line's flags.
type query url.Values

// newQuery keeps the filters that have values. A sample gets a seed, so that its links and its download agree.
func newQuery(form url.Values) query {
	q := query{}
	for _, p := range params.All() {
		for _, value := range form[p.Name] {
			if p.Repeats {
				q[p.Name] = append(q[p.Name], strings.Fields(value)...)
			} else if value = strings.TrimSpace(value); value != "" {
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
	changed := maps.Clone(q)
	if changed[name] = values; len(values) == 0 {
		delete(changed, name)
	}
	return changed
}

func (q query) on(path string) string {
	return strings.TrimSuffix(path+"?"+url.Values(q).Encode(), "?")
}
