package web

import (
	"context"
	"errors"
	"math/big"
	"net/http"
	"strings"
	"time"

	"example.com/catalog/solver/board"
	"example.com/catalog/store/catalogue"
)

// A total is how many solutions a selection has. If it has no Solutions, it is Late or unknown.
type total struct {
	catalogue.Group
	Noun string
	// Filtered is set unless it is of the whole board, and Partial if it is only of unfinished work.
	Filtered, Partial bool
	Split             []splitRow
	// Late is the page that will have the figures, and Command gives them where even that runs out of time.
	Late, Command string
	unknown       *catalogue.NotKnown
}

type splitRow struct {
	catalogue.Group
	Name, URL string
	Share     float64
}

// rows is the number of cards that the selection has in all, or nil.
func (t total) rows(ofSolutions bool) *big.Int {
	if ofSolutions {
		return t.Solutions
	}
	return t.Classes
}

// stats gives nil if the figures are not stored.
func (r request) stats(s selection, by catalogue.By) (*catalogue.Stats, error) {
	quiet := *r.snapshot
	quiet.NoAdvice = true
	all, err := quiet.Stats(r.Context(), catalogue.Of(s.problem), s.filter, by)
	if err == nil {
		return &all[0], nil
	}
	if errors.As(err, new(*catalogue.NotKnown)) {
		err = nil
	}
	return nil, err
}

func (r request) inAHurry(s selection) selection {
	s.filter.Until = time.Now().Add(r.figures)
	return s
}

func isUnfinished(err error) bool { return errors.As(err, new(*catalogue.Unfinished)) }

// totalOf has the classes too, unless the solutions were only counted under conditions.
func (r request) totalOf(s selection) (t total, err error) {
	t.Noun, t.Filtered, t.Partial = noun(s.problem), s.isFiltered(), s.filter.Partial
	stats, err := r.stats(s, catalogue.BySymmetry)
	if stats != nil {
		t.Group = stats.Total
		for group := range stats.Groups {
			// On a square board, two mirrors are one kind of class.
			values, names := strings.Split(group.Value, " or "), []string{}
			for _, value := range values {
				symmetry, _ := board.ParseSymmetry(value)
				names = append(names, symmetryWords[symmetry].name)
			}
			share, _ := new(big.Rat).SetFrac(group.Classes, stats.Total.Classes).Float64()
			t.Split = append(t.Split, splitRow{group, strings.Join(names, " or "),
				s.query.with("symmetry", strings.Join(values, ",")).on(s.path()), share})
		}
		return t, nil
	}
	if err == nil {
		s.filter.All = true
		t.Solutions, err = r.snapshot.Total(r.Context(), catalogue.Of(s.problem), s.filter)
	}
	if isUnfinished(err) {
		t.Solutions, t.Late, err = nil, s.query.on(s.path()+"/total.html"), nil
	} else if errors.As(err, &t.unknown) {
		err = nil
	}
	return t, err
}

// lateTotal is framed by a gallery, so that a slow figure can arrive after it, without a script.
func (r request) lateTotal() error {
	r.out.Header().Set("Content-Security-Policy", policy+"frame-ancestors 'self'")
	s, err := r.selection()
	var t total
	if err == nil {
		t, err = r.totalOf(s)
	}
	if errors.Is(err, context.DeadlineExceeded) && s.problem != nil {
		t, err = total{Command: r.command("query", s, "--count")}, nil
	}
	if err != nil {
		return r.failing(s, err)
	}
	return show(r.site, r.out, http.StatusOK, "total", t)
}
