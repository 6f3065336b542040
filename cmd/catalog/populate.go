package main

import (
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/job"
	"example.com/catalog/solver"
	"example.com/catalog/store"
)

// standard is what populate stores.
var standard = []struct{ puzzle, boards, scope string }{
	{"queens", "1..14", store.ScopeAll},
	{"tours", "3x3..10,4x4..7,5x5..6,6x6", store.ScopeAll},
	{"tours", "7..12", store.ScopeEachStart},
	{"closed-tours", "3x3..13,4x4..10,5x5..8,6x6", store.ScopeAll},
	{"maze", "classic", store.ScopeAll},
	{"maze", "2..5", store.ScopeAll},
}

func populateCommand() *cli.Command {
	return &cli.Command{
		Name:  "populate",
		Usage: "fill the standard catalogue",
		Description: `Stores queens 1..14, tours to 30 squares and on 6x6, closed tours to 40 squares,
a tour from each square of 7x7 to 12x12, maze classic, and the grids 2..5.

Example:
  catalog populate --db puzzles.db`,
		Flags:  []cli.Flag{threadsFlag(), noWALFlag(), formatFlag(), dbFlag()},
		Action: populate,
	}
}

func standardJobs(options job.Options) (jobs []*job.Job, err error) {
	for _, item := range standard {
		s := subject{}
		if s.puzzle, err = puzzles.Named(item.puzzle); err != nil {
			return nil, err
		}
		problems, err := s.onBoards(item.boards)
		if drawn, ok := entry.Drawn(s.puzzle); ok {
			if p, builtIn := drawn.Named(item.boards); builtIn {
				problems, err = []solver.Problem{p}, nil
			}
		}
		if err != nil {
			return nil, err
		}
		for _, p := range problems {
			jobs = append(jobs, &job.Job{Frame: entry.Upright(p), Typed: solver.Name(p), Scope: item.scope, Options: options})
		}
	}
	slices.SortFunc(jobs, func(a, b *job.Job) int { return compareProblems(a.Frame.Asked, b.Frame.Asked) })
	return jobs, nil
}

func populate(c *cli.Context) error {
	if c.Args().Present() {
		return usagef("populate takes no arguments; for one problem: catalog solve PUZZLE BOARD")
	}
	format, options, err := jobSettings(c)
	if err != nil {
		return err
	}
	jobs, err := standardJobs(options)
	if err != nil {
		return err
	}
	pending, err := pendingJobs(c, jobs)
	if err == nil {
		err = runJobs(c, pending)
	}
	if err != nil {
		return err
	}
	rows, err := printJobs(c, format, jobs)
	if err != nil {
		return err
	}
	var classes int64
	for _, row := range rows {
		count, _ := strconv.ParseInt(row.Classes, 10, 64) // a sample has none
		classes += count
	}
	db := ""
	if c.IsSet("db") {
		db = " --db " + shellWord(c.String("db"))
	}
	notef("")
	notef("%s holds the %d standard problems (%d solved now), in %s classes. Try:", cataloguePath(c), len(jobs), len(pending), humanize.Comma(classes))
	for _, example := range []string{"query queens 8", "stats tours 5x5 --by start", "show maze classic --shortest --limit 3", "serve"} {
		notef("  catalog %s%s", example, db)
	}
	return nil
}
