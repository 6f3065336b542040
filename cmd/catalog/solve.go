package main

import (
	"cmp"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store/catalogue"
)

func solveCommand() *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "find and store every class of a problem",
		ArgsUsage: "PUZZLE BOARDS | maze FILE...",
		Description: `Does nothing if the problem is stored, and resumes a run that was stopped.

Examples:
  catalog solve queens 15..16
  catalog solve tours 20x20 --each-start
  catalog solve closed-tours 8x8 --symmetry rot180
  catalog solve maze week1.txt week2.png`,
		Flags: slices.Concat([]cli.Flag{
			switchFlag("each-start", "store one tour from each square that has one"),
			textFlag("symmetry", "store only the classes with exactly the symmetry `NAME`"),
			textFlag("max-classes", "refuse or stop past `N` classes (default: 20,000,000)"),
			threadsFlag(), shardFlag(), noWALFlag(), formatFlag(), dbFlag(),
		}, mazeFlags()),
		Action: action(solve),
	}
}

func solve(c *call) error {
	scope, err := c.solveScope()
	if err != nil {
		return err
	}
	s, err := c.plainSubject(someBoards)
	if err != nil {
		return err
	}
	return c.fill(s, scope)
}

func (c *call) solveScope() (scope catalogue.Scope, err error) {
	switch {
	case c.Bool("each-start") && c.IsSet("symmetry"):
		return scope, usagef("--each-start and --symmetry are different scopes; solve them one at a time")
	case c.Bool("each-start"):
		scope.Kind = catalogue.EachStart
	case c.IsSet("symmetry"):
		scope.Symmetry, err = c.oneSymmetry()
	}
	return scope, err
}

func (c *call) oneSymmetry() (board.Symmetry, error) {
	symmetry, err := board.ParseSymmetry(c.String("symmetry"))
	if err != nil || symmetry == board.None {
		return symmetry, usagef("%s takes one --symmetry, not %q: rot180, rot90, flip-lr, flip-ud, flips, diagonal, antidiagonal, diagonals or full", c.Command.Name, c.String("symmetry"))
	}
	return symmetry, nil
}

// fill stores a scope of each problem, and prints the row of list that answers it.
func (c *call) fill(s subject, scope catalogue.Scope) error {
	format, formatErr := c.rowFormat(render.Table)
	shard, err := c.shard()
	if err := cmp.Or(formatErr, err); err != nil {
		return err
	}
	var jobs []catalogue.Job
	for _, p := range s.Problems {
		jobs = append(jobs, catalogue.Job{Problem: p, Scope: scope, File: c.typed[p].file, Shard: shard})
	}
	filled, err := c.catalogue.Fill(c.ctx, jobs...)
	var collections []catalogue.Collection
	for _, f := range filled {
		if collections = append(collections, f.Collection); f.Already {
			notef("%s is already stored", solver.Name(f.Problem))
		}
	}
	if collections == nil {
		return err
	}
	return cmp.Or(err, printCollections(format, collections))
}
