// Package hamilton searches for the paths and loops through every square of a graph. It has three searches:
//
//	by edges      chooses moves anywhere on the board, each of which forces more; it lists classes; see edges.go and search.go
//	by numbers    keeps the squares that each number could have; it suits numbered squares; see numbering.go
//	by rotation   bends a tour until it fits; any board, but it can only succeed; see rotate.go
package hamilton

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/paths/walk"
)

// Anywhere stands for a square that is not given.
const Anywhere board.Square = -1

// Tours is what the searches know of a problem.
type Tours struct {
	*walk.Graph
	Rules
	Closed bool

	shape   board.Shape
	motions []board.Motion
	squares int
	first   board.Square
}

// Rules are what a puzzle has proved of its tours, and how it spells them.
type Rules struct {
	// MayEnd is false if no tour begins on a square, and MayJoin if none has two for its ends.
	MayEnd  func(board.Square) bool
	MayJoin func(start, end board.Square) bool
	// DeadEnds have one move each.
	DeadEnds []board.Square
	// IsCrossing, if not nil, marks some moves of which every tour takes exactly one.
	IsCrossing func(a, b board.Square) bool
	// AppendHead appends the part of a spelling before the moves.
	AppendHead func(dst []byte, first board.Square) []byte
}

// NewTours describes the tours of a graph on a shape.
func NewTours(graph *walk.Graph, shape board.Shape, closed bool, rules Rules) *Tours {
	return &Tours{
		Graph: graph, Rules: rules, Closed: closed, shape: shape, motions: shape.Motions(),
		squares: shape.Squares(), first: shape.First(),
	}
}

// Demands are what is asked of a tour that is to be found.
type Demands struct {
	// Start and End may be Anywhere. In an open tour, they are in At too.
	Start, End board.Square
	At         map[int]board.Square // by step, from 1
	Forced     walk.Steps
	Closable   *bool
}

// Steps lists those that are given a square.
func (d Demands) Steps() []int { return slices.Sorted(maps.Keys(d.At)) }

// MayRun reports whether the demands on the ends let a tour go from one square to another.
func (t *Tours) MayRun(d Demands, start, end board.Square) bool {
	switch {
	case d.Start != Anywhere && d.Start != start, d.End != Anywhere && d.End != end:
		return false
	case d.Closable != nil && *d.Closable != (t.MoveBetween(start, end) >= 0):
		return false
	}
	return t.MayJoin(start, end)
}

// An Attempt offers the tours that it finds with so much effort, and returns ErrExhausted if those are all.
// They may miss a demand, and come more than once.
type Attempt func(ctx context.Context, effort int, random *rand.Rand, offer func(solver.Solution) error) error

// ErrExhausted ends a search that has seen every tour.
var ErrExhausted = errors.New("exhausted")

// A Search is the one by edges, for the classes of one symmetry or for all.
type Search interface {
	// Forecast and Spread are as in paths.Search.
	Forecast(crowd int) (classes, branchings, spent float64)
	Spread(fewest int) solver.Listing
	// Split is the listing in units of up to about so many classes.
	Split(largest float64) solver.Listing

	// The rest is only for the search of every class.

	// Each visits the tours from a square, or from Anywhere, in an order that never changes.
	Each(ctx context.Context, start board.Square, visit func(solver.Solution) error) error
	// Drawer gives a function that tries for one tour from a square at random. It gives nil once it has branched so often.
	Drawer(start board.Square, random *rand.Rand) func(ctx context.Context, branchings int) solver.Solution
	// RandomRestarts finds tours that meet demands. It is far quicker than the search by numbers where no square is numbered.
	RandomRestarts(Demands) Attempt
}

// NewSearch is nil if the fold that holds a symmetry's tours has more than so many vertices, or more than MaxVertices.
func (t *Tours) NewSearch(only board.Symmetry, snake bool, mostVertices int) Search {
	if t.squares > 8*MaxVertices {
		return nil
	}
	symmetry := t.Acting(only)
	if t.squares <= walk.TooFewToFold {
		symmetry = board.None
	} else if symmetry == board.Full && t.squares <= 2*walk.TooFewToFold {
		symmetry = board.Flips
	}
	switch f := t.TourFold(symmetry, snake); {
	case len(f.Vertices) > min(mostVertices, MaxVertices):
		return nil
	case len(t.Moves) <= 8:
		return newSpace[uint8](t, f, only)
	default:
		return newSpace[uint64](t, f, only)
	}
}
