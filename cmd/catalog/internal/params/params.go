// Package params is the one table of what a user can ask of rows. Each parameter
// is both a flag of the command line and a parameter of the browser's addresses.
// The conditions among them come from package condition.
package params

import (
	"fmt"
	"math"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/catalogue"
)

// Param is one parameter.
type Param struct {
	Name string
	// Help names the value in `BACKQUOTES`. A switch has none.
	Help    string
	Repeats bool
	set     func(f *catalogue.Filter, value string) error
}

// IsSwitch reports whether the parameter takes no value.
func (p Param) IsSwitch() bool { return !strings.Contains(p.Help, "`") }

// MaxSample is the most rows that can be drawn at random.
const MaxSample = 10_000_000

// All lists the parameters in the order in which they apply.
func All() []Param {
	return slices.Concat([]Param{
		{Name: "symmetry", Help: "keep classes with one of these `NAMES` (none, rot180, rot90, …); any is all but none",
			set: setSymmetries},
		{Name: "key", Help: "keep the class with this `KEY`", set: func(f *catalogue.Filter, value string) error {
			f.Key = value
			return nil
		}},
		toggle("all", "give every member of each class, not only the canonical one", func(f *catalogue.Filter) { f.All = true }),
		toggle("each-start", "give one tour from each square that has one", func(f *catalogue.Filter) { f.EachStart = true }),
		toggle("from-sample", "take the rows from the stored uniform sample", func(f *catalogue.Filter) { f.FromSample = true }),
	}, Conditions(), []Param{
		toggle("shortest", "keep the shortest routes", func(f *catalogue.Filter) { f.Shortest = true }),
		number("sample", "keep `N` rows drawn at random", 1, MaxSample, func(f *catalogue.Filter, n int64) { f.Sample = n }),
		number("seed", "draw the sample from seed `S`", 0, math.MaxInt64, func(f *catalogue.Filter, n int64) { f.Seed = uint64(n) }),
		number("offset", "skip `N` rows", 0, math.MaxInt64, func(f *catalogue.Filter, n int64) { f.Offset = n }),
		number("limit", "stop after `N` rows", 0, math.MaxInt64, func(f *catalogue.Filter, n int64) { f.Limit = &n }),
		toggle("partial", "accept what is stored, even if it is not complete", func(f *catalogue.Filter) { f.Partial = true }),
	})
}

// Pick picks parameters.
func Pick(names ...string) []Param {
	return slices.DeleteFunc(All(), func(p Param) bool { return !slices.Contains(names, p.Name) })
}

// Conditions lists those that are conditions.
func Conditions() (all []Param) {
	for _, kind := range condition.Kinds() {
		all = append(all, Param{kind.Name, "only " + kind.Help, kind.Repeats, func(f *catalogue.Filter, value string) error {
			f.Where = append(f.Where, condition.Term{Name: kind.Name, Value: value})
			return nil
		}})
	}
	return all
}

func toggle(name, help string, set func(*catalogue.Filter)) Param {
	return Param{Name: name, Help: help, set: func(f *catalogue.Filter, _ string) error { set(f); return nil }}
}

func number(name, help string, least, most int64, set func(*catalogue.Filter, int64)) Param {
	return Param{Name: name, Help: help, set: func(f *catalogue.Filter, value string) error {
		n, err := Number(value, least, most)
		set(f, n)
		return err
	}}
}

var inThrees = regexp.MustCompile(`^\d{1,3}(?:[,_]\d{3})+$`)

// Number reads a whole number in decimal, whose digits may be grouped in threes.
func Number(text string, least, most int64) (int64, error) {
	digits := text
	if inThrees.MatchString(text) {
		digits = strings.NewReplacer(",", "", "_", "").Replace(text)
	}
	value, err := strconv.ParseInt(digits, 10, 64)
	switch {
	case err == nil && value >= least && value <= most:
		return value, nil
	case most == math.MaxInt64:
		return 0, fmt.Errorf("%s must be a whole number, %d or more", text, least)
	}
	return 0, fmt.Errorf("%s must be a whole number from %d to %s", text, least, words.Grouped(most))
}

func setSymmetries(f *catalogue.Filter, value string) error {
	for name := range strings.SplitSeq(value, ",") {
		symmetry, err := board.ParseSymmetry(name)
		switch {
		case strings.EqualFold(strings.TrimSpace(name), "any"):
			for symmetry := board.None + 1; symmetry < board.Symmetries; symmetry++ {
				f.Symmetries = append(f.Symmetries, symmetry)
			}
		case err != nil:
			return fmt.Errorf("%w, or any", err)
		default:
			f.Symmetries = append(f.Symmetries, symmetry)
		}
	}
	return nil
}

// Filter reads the parameters among some values. Any error is a solver.Misuse.
func Filter(values url.Values) (f catalogue.Filter, err error) {
	for _, p := range All() {
		for _, value := range values[p.Name] {
			if err := p.set(&f, value); err != nil {
				return f, solver.Misuse{Name: p.Name, Reason: err.Error()}
			}
		}
	}
	return f, nil
}

// Terms is the conditions among some values.
func Terms(values url.Values) (terms []condition.Term) {
	for _, kind := range condition.Kinds() {
		for _, value := range values[kind.Name] {
			terms = append(terms, condition.Term{Name: kind.Name, Value: value})
		}
	}
	return terms
}

// Flags is the parameters among some values, as words of a command line.
func Flags(values url.Values) (words []string) {
	for _, p := range All() {
		for _, value := range values[p.Name] {
			words = append(words, "--"+p.Name)
			if !p.IsSwitch() {
				words = append(words, value)
			}
		}
	}
	return words
}
