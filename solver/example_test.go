package solver_test

import (
	"context"
	"fmt"

	"example.com/catalog/solver"
	"example.com/catalog/solver/puzzles"
)

func ExampleClassifier() {
	queens, _ := puzzles.Problem("queens", "6")
	solution, _ := queens.Decode(nil, "q420531")
	classifier := solver.NewClassifier(queens)
	class, motion := classifier.Classify(solution)
	fmt.Println(class.Key, class.Symmetry, "after", motion)
	for _, member := range classifier.Members(solution) {
		fmt.Println(string(queens.AppendText(nil, member.Solution)))
	}
	// Output:
	// q135024 rot180 after mirror left-right
	// 1 3 5 0 2 4
	// 2 5 1 4 0 3
	// 3 0 4 1 5 2
	// 4 2 0 5 3 1
}

// A listing needs no catalogue.
func ExampleListing() {
	tours, _ := puzzles.Problem("tours", "3x4")
	listing, solutions := tours.Listing(solver.EveryClass), 0
	for unit := range listing.Units {
		_ = listing.Run(context.Background(), unit, func(class solver.Class) error {
			solutions += solver.Orbit(tours, class.Symmetry)
			return nil
		})
	}
	fmt.Println(solutions)
	// Output: 16
}

func ExampleFinder() {
	maze, _ := puzzles.Problem("maze", "classic")
	finding, _ := maze.(solver.Finder).Find(context.Background(), solver.Wish{Limit: 1}, func(route solver.Solution) error {
		fmt.Println(string(maze.AppendText(nil, route)))
		return nil
	})
	fmt.Println(finding.Note)
	// Output:
	// DRRDDDDRR
	// 51 shortest routes, of 9 steps
}
