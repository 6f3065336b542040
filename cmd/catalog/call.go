package main

import (
	"cmp"
	"context"
	"os"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

// A call is one run of a command. A command turns its arguments into a request to
// the catalogue, and hands the rows to a renderer.
type call struct {
	*cli.Context
	ctx       context.Context
	catalogue *catalogue.Catalogue
	// typed has how each problem was named, for advice.
	typed map[solver.Problem]typedProblem
	// lastWord is a note that is only worth giving if the command succeeds.
	lastWord string
}

const defaultPath = "catalog.db"

// action gives a command its call, and puts what goes wrong in the words of the command line.
func action(run func(*call) error) cli.ActionFunc {
	return func(line *cli.Context) error {
		c := &call{Context: line, ctx: line.Context, typed: map[solver.Problem]typedProblem{}}
		c.catalogue = &catalogue.Catalogue{
			Path: cmp.Or(c.String("db"), os.Getenv("CATALOG_DB"), defaultPath), NoWAL: c.Bool("no-wal"),
			OnNote: c.note, OnProgress: new(progressDisplay).update,
		}
		err := cmp.Or(c.readLimits(), c.checkOutput())
		if err == nil {
			err = run(c)
		}
		if c.lastWord != "" && (err == nil || isClosedPipe(err)) {
			notef("%s", c.lastWord)
		}
		return c.explain(err)
	}
}

func (c *call) shell() params.Shell {
	if c.catalogue.Path == defaultPath && os.Getenv("CATALOG_DB") == "" {
		return params.Shell{}
	}
	return params.Shell{DB: c.catalogue.Path}
}

func (c *call) note(n catalogue.Note) {
	switch {
	case n.Kind != catalogue.NoBoard:
		notef("%s", n.Text)
	case isFile(c.catalogue.Path):
		notef("%s; to see what is stored: %s", n.Text, c.shell().Command("list"))
	}
}

// noteIfMissing explains an empty answer, which may come from a mistyped --db.
func (c *call) noteIfMissing() {
	if !isFile(c.catalogue.Path) {
		notef("there is no catalogue at %s; to make one: %s", c.catalogue.Path, c.shell().Command("populate"))
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
