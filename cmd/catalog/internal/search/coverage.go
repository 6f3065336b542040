package search

import (
	"context"
	"fmt"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// Unknown says that the catalogue does not hold the whole answer.
type Unknown struct {
	// Stored says what there is, and Advice which command or flag would help.
	Stored, Advice string
}

func (u Unknown) Error() string { return u.Stored + "; " + u.Advice }

// wanted lists the symmetries that the filter keeps and the problem can have.
func (p *part) wanted() (possible []board.Symmetry) {
	for symmetry := range board.Symmetries {
		if p.symmetries.has(symmetry) && p.Stored.CanHave(symmetry) {
			possible = append(possible, symmetry)
		}
	}
	return possible
}

// covered reports whether complete scopes hold every class that could match.
func (p *part) covered(ctx context.Context) (bool, error) {
	if p.Answers(store.ScopeAll) {
		return true, nil
	}
	if key := p.filter.Key; key != "" {
		found, err := p.reader.Classes(ctx, store.Range{Problem: p.Row.ID, From: key}, 1)
		if err != nil || len(found) == 1 && found[0].Key == key {
			return err == nil, err
		}
	}
	covered := p.Row.ID != 0
	for _, symmetry := range p.wanted() {
		covered = covered && p.Answers(symmetry.String())
	}
	return covered, nil
}

// chooseSource decides between the classes and the sample, and reports whether the answer will be whole.
func (p *part) chooseSource(ctx context.Context, counting bool) (whole bool, note string, err error) {
	if whole, err = p.covered(ctx); err != nil {
		return false, "", err
	}
	f, sample, name := p.filter, p.Collections.Of(store.ScopeEachStart), solver.Name(p.Asked)
	byClass := f.Symmetry != "" || f.Key != ""
	switch {
	case sample.ID == 0 || whole && (byClass || !f.EachStart):
	case f.EachStart && (sample.Complete || !whole):
		p.sampled, whole = true, sample.Complete
		if byClass {
			note = name + ": only the sample of one tour a square was filtered; other tours may match too"
		}
	case sample.Complete && p.start != nil && !counting && !byClass && !f.All && !f.Partial && f.Sample == 0 && f.Offset == 0:
		p.sampled, whole = true, true
		note = fmt.Sprintf("%s: this is one of many tours from %s; only one from each square is stored", name, f.Start)
		if _, found, err := p.reader.StartTour(ctx, p.Row.ID, int(*p.start)); !found {
			return true, fmt.Sprintf("%s has no tour from %s", name, f.Start), err
		}
	case f.Partial && len(p.totals) == 0:
		p.sampled = true
	}
	return whole, note, nil
}

// unknown describes what is stored of a problem whose answer is not whole.
func (p *part) unknown(ctx context.Context, typed string) error {
	rows, err := p.Summaries(ctx, p.reader)
	if err != nil {
		return err
	}
	u := Unknown{Stored: solver.Name(p.Asked) + " is not stored", Advice: "to store it: catalog solve " + typed}
	var held []string
	for _, row := range rows {
		figure := row.Classes + " classes"
		switch {
		case row.Scope == store.ScopeEachStart:
			figure = row.Solutions + " tours"
		case row.Scope == store.ScopeCount && row.Solutions != "":
			figure = row.Solutions + " solutions"
		case row.Scope == store.ScopeCount:
			figure = "no figures"
		}
		held = append(held, fmt.Sprintf("%s (%s, %s)", row.Scope, row.Status, figure))
	}
	if held != nil {
		u.Stored = solver.Name(p.Asked) + " is stored only as " + strings.Join(held, " and ")
	}

	possible := p.wanted()
	switch form := p.Stored.Puzzle().Form(); {
	case p.filter.EachStart:
		u.Advice += " --each-start"
	case !p.symmetries.has(board.None):
		next := board.Rot180
		for symmetry := range board.Symmetries {
			if p.symmetries.has(symmetry) && !p.Answers(symmetry.String()) && (len(possible) == 0 || p.Stored.CanHave(symmetry)) {
				next = symmetry
			}
		}
		u.Advice += " --symmetry " + p.Symmetry(next).String()
	case p.Collections.Of(store.ScopeEachStart).Complete:
		if u.Advice = "add --each-start to use that sample of one tour a square"; p.start == nil {
			u.Advice += ", or --start SQUARE for one of them"
		}
	case form == solver.Tour && p.Collections.Of(store.ScopeAll).ID == 0 && p.Stored.Size().Area() > 48:
		u.Advice = "for one tour from each square: catalog solve " + typed + " --each-start"
	}
	for _, row := range rows {
		if _, err := board.ParseSymmetry(row.Scope); err == nil && row.Status == "complete" && p.filter.Symmetry == "" {
			u.Advice = "add --symmetry " + row.Scope + " for those classes; " + u.Advice
		}
	}
	if len(p.totals) > 0 {
		u.Advice += "; --partial accepts what is stored"
	}
	return u
}

// checkKey refuses a key that names no class of the problem.
func (p *part) checkKey() error {
	key := p.filter.Key
	s, err := p.Stored.Decode(nil, key)
	if err == nil {
		err = p.Stored.Check(s)
	}
	if err != nil {
		return refuse("%.80s is no key of %s: %w", key, solver.Name(p.Asked), err)
	}
	if class, _ := p.classifier.Classify(s); class.Key != key {
		return refuse("%.80s spells a solution, but is not the key of its class; that is %s", key, class.Key)
	}
	return nil
}
