package main

import (
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console"
	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/store/catalogue"
)

func countCommand() *cli.Command {
	return &cli.Command{
		Name:      "count",
		Usage:     "count a problem exactly without listing it, and store the count",
		ArgsUsage: "PUZZLE BOARDS | PUZZLE FILE...",
		Description: `With conditions it counts the solutions that meet them: --start and --end for tours,
--move for tours and routes, --with and --without for placements and mazes, and --length and
--regions for placements.

Examples:
  catalog count queens 18
  catalog count max-kings 12
  catalog count closed-tours 8x8
  catalog count tours 7x7 --by start
  catalog count tours 7x7 --start a1 --end a7
  catalog count queens 17 --with d4 --without a1
  catalog count closed-wazir-tours 4x1..200 --format bfile
  catalog count closed-wazir-tours 2,4,6,8 --format bfile-classes --number-from 1
  catalog count tours holy.txt --start a3
  catalog count queens 48 --symmetry rot90
  catalog count maze 12x12 --max-memory 500MB`,
		Flags: slices.Concat(console.Parameters(params.Conditions(), "at", "closable"), []cli.Flag{
			console.Text("symmetry", "count only the classes with exactly the symmetry `NAME`"),
			console.Choice("by", "count the tours from each square, with this `WORD`", catalogue.ByStart),
		}, console.Shared("threads", "max-memory", "shard", "no-wal", "format or bfile", "db")),
		Action: console.Action(count),
	}
}

func count(c *console.Call) error {
	s, err := c.Subject(console.SomeBoards)
	if err != nil {
		return err
	}
	scope, show := catalogue.Scope{Kind: catalogue.Count}, c.PrintCollections
	if scope.Symmetry, err = c.Symmetry(); err != nil {
		return err
	}
	if c.IsSet("by") {
		scope.Kind = catalogue.CountByStart
		show = func(all []catalogue.Collection) error { return printByStart(c, all) }
	}
	if c.NeedsClasses() && (c.IsSet("by") || params.Terms(s.Values) != nil || s.HasClues()) {
		return console.Usagef("a count by start or with conditions has no classes; use --format bfile for its solutions")
	}
	if c.WritesBFile() {
		file, err := c.BFile(s.Problems)
		if err != nil {
			return err
		}
		show = func(all []catalogue.Collection) error { return file.Write(os.Stdout, all) }
	}
	c.LimitHeap()
	return c.Fill(s, scope, show)
}

// printByStart prints the figures of counts by start or, if one is only a shard, its row of list.
func printByStart(c *console.Call, collections []catalogue.Collection) error {
	var counted catalogue.Boards
	for _, collection := range collections {
		if !collection.Complete {
			return c.PrintCollections(collections)
		}
		counted.Problems = append(counted.Problems, collection.Problem)
	}
	all, err := c.Catalogue.Stats(c.Ctx, counted, catalogue.Filter{}, catalogue.ByStart)
	if err != nil {
		return err
	}
	// A list would give classes too, but what this prints must not depend on what else is stored.
	for i, stats := range all {
		all[i].Total.Classes, all[i].Groups = nil, func(yield func(catalogue.Group) bool) {
			stats.Groups(func(g catalogue.Group) bool { return yield(catalogue.Group{Value: g.Value, Solutions: g.Solutions}) })
		}
	}
	return table.Stats(os.Stdout, c.Format, catalogue.ByStart, all)
}
