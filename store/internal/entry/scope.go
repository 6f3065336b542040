package entry

import (
	"fmt"

	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// Kind is the sort of thing that a scope holds.
type Kind uint8

// The kinds.
const (
	Classes Kind = iota
	EachStart
	Count
)

// Scope is what a collection sets out to hold, on the stored board. The zero Scope is every class.
type Scope struct {
	Kind Kind
	// Only is the one symmetry of the classes, or solver.EveryClass.
	Only board.Symmetry
}

// Name is the scope's text in the file.
func (s Scope) Name() string {
	switch {
	case s.Kind == EachStart:
		return store.ScopeEachStart
	case s.Kind == Count:
		return store.ScopeCount
	case s.Only != board.None:
		return s.Only.String()
	}
	return store.ScopeAll
}

// ParseScope is the inverse of Name.
func ParseScope(name string) (Scope, error) {
	known := []Scope{{Kind: EachStart}, {Kind: Count}}
	for only := range board.Symmetries {
		known = append(known, Scope{Only: only})
	}
	for _, s := range known {
		if s.Name() == name {
			return s, nil
		}
	}
	return Scope{}, fmt.Errorf("the catalogue %w: %q is no scope", store.ErrDamaged, name)
}
