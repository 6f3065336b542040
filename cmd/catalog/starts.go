package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/job"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// explainBareSquares gives the reason for each square that has no tour.
func explainBareSquares(c *cli.Context, j *job.Job) error {
	var covered []int
	err := readCatalogue(c, func(r *store.Reader) error {
		e, err := entry.Load(c.Context, r, j.Frame)
		if err == nil {
			covered, err = r.StartSquares(c.Context, e.Row.ID)
		}
		return err
	})
	p := j.Frame.Asked
	finder, finderErr := job.Finder(p)
	if err != nil || finderErr != nil || j.Shard.Of > 1 {
		return errors.Join(err, finderErr)
	}
	var reasons []string
	squares := map[string][]string{}
	for square := range board.Square(p.Size().Area()) {
		if _, has := slices.BinarySearch(covered, int(j.Frame.StoredSquare(square))); has {
			continue
		}
		finding, err := finder.Find(c.Context, solver.Wish{Start: &square, Limit: 1}, func(solver.Solution) error { return nil })
		if err != nil {
			return err
		}
		if finding.Note != "" && squares[finding.Note] == nil {
			reasons = append(reasons, finding.Note)
		}
		squares[finding.Note] = append(squares[finding.Note], p.Size().Name(square))
	}
	for _, reason := range reasons {
		names := strings.Join(squares[reason], " ")
		if len(squares[reason]) == p.Size().Area() {
			names = "any square"
		}
		notef("%s: no tour from %s: %s", solver.Name(p), names, reason)
	}
	return nil
}
