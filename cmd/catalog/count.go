package main

import (
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/store/catalogue"
)

func countCommand() *cli.Command {
	return &cli.Command{
		Name:      "count",
		Usage:     "count a problem exactly without listing it, and store the count",
		ArgsUsage: "PUZZLE BOARDS | maze FILE...",
		Description: `Examples:
  catalog count queens 18
  catalog count closed-tours 6x15
  catalog count maze 12x12 --max-memory 500MB`,
		Flags:  slices.Concat([]cli.Flag{threadsFlag(), memoryFlag(), shardFlag(), noWALFlag(), formatFlag(), dbFlag()}, mazeFlags()),
		Action: action(count),
	}
}

func count(c *call) error {
	s, err := c.plainSubject(someBoards)
	if err != nil {
		return err
	}
	c.limitHeap()
	return c.fill(s, catalogue.Scope{Kind: catalogue.Count})
}
