package paths

import (
	"context"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/internal/work"
)

// searchEngine meets every class. It needs next to no memory, and suits long leaps, whose tours are few for their board.
var searchEngine = engine{name: "a search of every class", prepare: prepareSearch, needlessBelow: work.StepsASecond / 2}

// A Search lists the classes of one symmetry, or all of them.
type Search interface {
	// Forecast follows a crowd of random probes. It gives roughly the search's classes and its branchings, and the probes' own.
	Forecast(crowd int) (classes, branchings, spent float64)
	// Spread is its listing in so many units or more, if it can be.
	Spread(fewest int) solver.Listing
}

const stepsABranching = 150

// SecondsOfSearch is roughly what so many branchings take.
func SecondsOfSearch(branchings float64) float64 {
	return branchings * stepsABranching / work.StepsASecond
}

func prepareSearch(c *count) *candidate {
	kind, searches := solver.KindOf(c.problem, c.only), map[board.Symmetry]Search{}
	for _, symmetry := range kind {
		if c.rules.Search != nil {
			searches[symmetry] = c.rules.Search(symmetry, c.again)
		}
		if searches[symmetry] == nil {
			return nil
		}
	}
	return &candidate{trial: c.trialOfSearches(kind, searches), counting: func() solver.Counting {
		counting := c.countListed(kind.Listing(func(symmetry board.Symmetry) solver.Listing { return spread(searches[symmetry]) }))
		counting.Split, counting.Method = "search-where-1", c.inOrder("a search of every class")
		if c.isWhole() {
			counting.Split = "search-1"
		}
		return counting
	}}
}

// spread splits a search. These figures are part of what its units mean.
func spread(s Search) solver.Listing {
	const crowd, mostUnits, branchingsAUnit = 600, 5000, 1e6
	_, branchings, _ := s.Forecast(crowd)
	return s.Spread(int(min(branchings/branchingsAUnit, mostUnits)))
}

func (c *count) trialOfSearches(kind solver.Kind, searches map[board.Symmetry]Search) trial {
	// A small crowd dies out before it is deep in the search, and so says too little.
	const smallestCrowd, largestCrowd, bytes = 150, 5000, 1e6
	squares := float64(c.Graph.Size.Area())
	// A class is spelled. Under conditions, each of its members is made and tested too.
	stepsAClass := 3 * squares
	if c.where != nil {
		stepsAClass = 15 * squares * float64(len(c.problem.Motions()))
	}
	return func(steps float64) cost {
		crowd := int(min(max(steps/(2*stepsABranching*squares), smallestCrowd), largestCrowd))
		all := cost{bytes: bytes, canImprove: crowd < largestCrowd}
		for _, symmetry := range kind {
			classes, branchings, own := searches[symmetry].Forecast(crowd)
			all.steps += stepsABranching*branchings + stepsAClass*classes
			all.spent += 2 * stepsABranching * own
		}
		return all
	}
}

// countListed counts what a listing meets.
func (c *count) countListed(listing solver.Listing) solver.Counting {
	// eachSolution visits the members that meet the conditions, in an order that never changes.
	eachSolution := func(ctx context.Context, unit int, visit func(solver.Solution) error) error {
		classifier := solver.NewClassifier(c.problem)
		return listing.Run(ctx, unit, func(class solver.Class) error {
			canonical, err := c.problem.Decode(nil, class.Key)
			for _, member := range classifier.Members(canonical) {
				if err == nil && condition.Missed(c.problem, member.Solution, c.where) == nil {
					err = visit(member.Solution)
				}
			}
			return err
		})
	}
	counting := listing.Counting(c.problem)
	if c.where != nil {
		counting.Run = func(ctx context.Context, unit int, _ solver.Budget) (solver.Tally, error) {
			var solutions uint64
			err := eachSolution(ctx, unit, func(solver.Solution) error {
				solutions++
				return nil
			})
			return solver.NewTally(solutions), err
		}
	}
	counting.Draw = func(ctx context.Context, unit int, ranks []*big.Int, _ solver.Budget, emit func(solver.Solution) error) error {
		ranks, seen := slices.SortedFunc(slices.Values(ranks), (*big.Int).Cmp), int64(0)
		return eachSolution(ctx, unit, func(s solver.Solution) error {
			seen++
			if len(ranks) == 0 || ranks[0].Int64() >= seen {
				return nil
			}
			ranks = ranks[1:]
			return emit(s)
		})
	}
	return counting
}
