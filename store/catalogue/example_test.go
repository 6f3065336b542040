package catalogue_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store/catalogue"
)

// scratch is a catalogue in a new folder, and a way to delete that.
func scratch() (c *catalogue.Catalogue, remove func()) {
	folder, err := os.MkdirTemp("", "example")
	if err == nil {
		c, err = catalogue.Open(context.Background(), filepath.Join(folder, "catalog.db"))
	}
	if err != nil {
		log.Fatal(err)
	}
	return c, func() { _ = os.RemoveAll(folder) }
}

func Example() {
	ctx := context.Background()
	c, remove := scratch()
	defer remove()

	queens, _ := puzzles.Problem("queens", "8")
	if _, err := c.Solve(ctx, queens); err != nil {
		fmt.Println(err)
	}
	filter := catalogue.Filter{Where: []condition.Term{{Name: "with", Value: "b4"}, {Name: "with", Value: "d5"}}}
	for row, err := range c.Select(ctx, catalogue.Of(queens), filter) {
		fmt.Println(row.Key, string(queens.AppendText(nil, row.Solution)), err)
	}
	// Output:
	// q14630752 4 0 7 3 1 6 2 5 <nil>
	// q24730615 4 6 0 3 1 7 5 2 <nil>
}

func ExampleCatalogue_Count() {
	c, remove := scratch()
	defer remove()

	loops, _ := puzzles.Problem("closed-tours", "6x8")
	counted, err := c.Count(context.Background(), loops)
	fmt.Println(counted.Solutions, "tours in", counted.Classes, "classes", err)
	// Output: 55488142 tours in 13873444 classes <nil>
}

func ExampleCatalogue_Stats() {
	ctx := context.Background()
	c, remove := scratch()
	defer remove()

	tours, _ := puzzles.Problem("tours", "5x5")
	_, _ = c.Solve(ctx, tours)
	stats, _ := c.Stats(ctx, catalogue.Of(tours), catalogue.Filter{}, catalogue.BySymmetry)
	for group := range stats[0].Groups {
		fmt.Println(group.Value, group.Classes, group.Solutions)
	}
	// Output:
	// none 104 1664
	// rot180 8 64
}

// The steps of a NotKnown can be taken by a program as well as by a person.
func ExampleNotKnown() {
	ctx := context.Background()
	c, remove := scratch()
	defer remove()

	queens, _ := puzzles.Problem("queens", "20")
	filter := catalogue.Filter{Symmetries: []board.Symmetry{board.Rot90}}
	_, err := c.Total(ctx, catalogue.Of(queens), filter)
	fmt.Println(err)
	if unknown, ok := errors.AsType[*catalogue.NotKnown](err); ok {
		for _, step := range unknown.Next {
			if step.Answers {
				_, _ = c.Fill(ctx, catalogue.Job{Problem: queens, Scope: step.Scope})
			}
		}
	}
	fmt.Println(c.Total(ctx, catalogue.Of(queens), filter))
	// Output:
	// queens 20x20 is not stored
	// 240 <nil>
}

func ExampleJudge() {
	queens, _ := puzzles.Problem("queens", "4")
	judge, _ := catalogue.NewJudge(queens)
	answers, _, _ := judge.Read(strings.NewReader("2 0 3 1\n0 2 3 1\n"))
	for _, answer := range answers {
		if verdict := judge.Verdict(answer); verdict.Fault != nil {
			fmt.Println(verdict.Fault)
		} else {
			fmt.Println(verdict.Key, verdict.Symmetry)
		}
	}
	// Output:
	// q1302 rot90
	// the queens on c3 and d2 (1,2 and 2,3) attack along a diagonal
}

func ExampleCatalogue_Merge() {
	ctx := context.Background()
	whole, remove := scratch()
	defer remove()

	queens, _ := puzzles.Problem("queens", "10")
	var files []string
	for index := 1; index <= 2; index++ {
		shard := catalogue.Catalogue{Path: fmt.Sprint(whole.Path, ".", index)}
		_, _ = shard.Fill(ctx, catalogue.Job{Problem: queens, Shard: catalogue.Shard{Index: index, Of: 2}})
		files = append(files, shard.Path)
	}
	merged, _ := whole.Merge(ctx, files...)
	findings, _ := whole.Verify(ctx, catalogue.Boards{}, false)
	fmt.Println(merged[0].Status(), merged[0].Solutions, "bad:", findings[0].Bad)
	// Output: complete 724 bad: false
}
