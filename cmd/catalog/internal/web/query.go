package web

import (
	"maps"
	"math/rand/v2"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
)

// A query is a page's filters. They have the names of the command line's flags.
type query url.Values

var (
	switches = []string{"all", "each-start", "shortest", "partial"}
	settings = []string{"symmetry", "key", "start", "with", "without", "length", "sample", "seed", "offset", "limit"}
)

// newQuery keeps the filters that have values. A sample gets a seed, so that its links and its download agree.
func newQuery(form url.Values) query {
	q := query{}
	for _, name := range slices.Concat(switches, settings) {
		for _, value := range form[name] {
			if name == "with" || name == "without" {
				q[name] = append(q[name], strings.Fields(value)...)
			} else if value = strings.TrimSpace(value); value != "" {
				q[name] = []string{value}
			}
		}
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

func (q query) filter(puzzle solver.Puzzle) (f search.Filter, err error) {
	const maxSample, maxSquares = 10_000, 400
	number := func(name string, most int64) int64 {
		if q[name] == nil {
			return 0
		}
		value, parseErr := strconv.ParseInt(q.Get(name), 10, 64)
		if parseErr != nil || value < 0 || value > most {
			err = solver.Refusal(name + " must be a whole number from 0 to " + strconv.FormatInt(most, 10))
		}
		return value
	}
	f = search.Filter{
		Symmetry: q.Get("symmetry"), Key: q.Get("key"), All: q["all"] != nil, EachStart: q["each-start"] != nil,
		Start: q.Get("start"), With: q["with"], Without: q["without"], Length: q.Get("length"), Shortest: q["shortest"] != nil,
		Sample: number("sample", maxSample), Seed: uint64(number("seed", 1e18)), Offset: number("offset", 1e18), Partial: q["partial"] != nil,
	}
	if q["limit"] != nil {
		f.Limit = new(number("limit", 1e18))
	}
	if len(f.With)+len(f.Without) > maxSquares {
		err = solver.Refusal("a page takes up to 400 squares to require or forbid")
	}
	if err != nil {
		return f, err
	}
	return f, f.CheckFor(puzzle)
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

var plainWordPattern = regexp.MustCompile(`^[\w.,-]+$`)

// flags is the query as it is typed on the command line.
func (q query) flags() (typed string) {
	for _, name := range slices.Concat(settings, switches) {
		for _, value := range q[name] {
			if typed += " --" + name; slices.Contains(switches, name) {
				continue
			}
			if !plainWordPattern.MatchString(value) {
				value = "'" + strings.ReplaceAll(value, "'", "") + "'"
			}
			typed += " " + value
		}
	}
	return typed
}
