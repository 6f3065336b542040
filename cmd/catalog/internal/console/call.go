// Package console has what the commands share: their flags, the problems and files that they name, their
// output, progress and advice, and how they end. A command gets it all through its [Call].
package console

import (
	"cmp"
	"context"
	"math/big"
	"os"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/catalogue"
)

// A Call is one run of a command.
type Call struct {
	*cli.Context
	Ctx       context.Context
	Catalogue *catalogue.Catalogue
	// Format is that of --format, or else of the output file's name. It is empty if neither says.
	Format table.Format
	// Shell writes commands for advice.
	Shell params.Shell

	// hasReadClues is set once a board's file has had clues.
	hasReadClues bool
	// hasSampled is set once rows have come from a stored sample, which holds solutions.
	hasSampled bool
	// lastWord is a note that is only worth giving if the command succeeds.
	lastWord string
}

const defaultPath = "catalog.db"

// Action gives a command its call, and puts what goes wrong in the words of the command line.
func Action(run func(*Call) error) cli.ActionFunc {
	return func(line *cli.Context) error {
		c := &Call{Context: line, Ctx: line.Context}
		path := cmp.Or(c.String("db"), os.Getenv("CATALOG_DB"), defaultPath)
		c.Catalogue = &catalogue.Catalogue{
			Path: path, NoWAL: c.Bool("no-wal"), OnNote: c.note, OnProgress: new(progressDisplay).update,
		}
		if path != defaultPath || os.Getenv("CATALOG_DB") != "" {
			c.Shell.DB = path
		}
		err := cmp.Or(c.checkChoices(), c.readLimits(), c.checkDestination("-o", c.String("output")), c.readFormat(), c.checkPictures())
		if err == nil {
			err = run(c)
		}
		if c.lastWord != "" && (err == nil || IsClosedPipe(err)) {
			Notef("%s", c.lastWord)
		}
		return c.explain(err)
	}
}

func (c *Call) note(n catalogue.Note) {
	c.hasSampled = c.hasSampled || n.Kind == catalogue.Sampled
	switch {
	case n.Kind != catalogue.NoBoard:
		Notef("%s", n.Text)
	case c.HasCatalogue():
		Notef("%s; to see what is stored: %s", n.Text, c.Shell.Command("list"))
	}
}

// NoteWhatWasCounted says whether a number of rows is one of classes or of solutions.
func (c *Call) NoteWhatWasCounted(rows *big.Int, f catalogue.Filter) {
	if f.OfSolutions() || c.hasSampled {
		Notef("that is %s", words.Counted(rows, "solution"))
	} else {
		Notef("that is %s; add --all to count the solutions", words.Counted(rows, "class"))
	}
}

// HasCatalogue reports whether the catalogue's file exists.
func (c *Call) HasCatalogue() bool { return isFile(c.Catalogue.Path) }

// NoteIfMissing explains an empty answer, which may come from a mistyped --db.
func (c *Call) NoteIfMissing() {
	if !c.HasCatalogue() {
		Notef("there is no catalogue at %s; to make one: %s", c.Catalogue.Path, c.Shell.Command("populate"))
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}
