package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/job"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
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
		}, mazeFlags(mazeStart)),
		Action: func(c *cli.Context) error {
			scope, err := solveScope(c)
			if err != nil {
				return err
			}
			return fillNamed(c, scope)
		},
	}
}

func countCommand() *cli.Command {
	return &cli.Command{
		Name:      "count",
		Usage:     "count a problem exactly without listing it, and store the count",
		ArgsUsage: "PUZZLE BOARDS | maze FILE...",
		Description: `Examples:
  catalog count queens 18
  catalog count closed-tours 6x15
  catalog count maze 12x12 --max-memory 500MB`,
		Flags:  slices.Concat([]cli.Flag{threadsFlag(), memoryFlag(), shardFlag(), noWALFlag(), formatFlag(), dbFlag()}, mazeFlags(mazeStart)),
		Action: func(c *cli.Context) error { return fillNamed(c, store.ScopeCount) },
	}
}

func solveScope(c *cli.Context) (string, error) {
	switch {
	case c.Bool("each-start") && c.IsSet("symmetry"):
		return "", usagef("--each-start and --symmetry are different scopes; solve them one at a time")
	case c.Bool("each-start"):
		return store.ScopeEachStart, nil
	case !c.IsSet("symmetry"):
		return store.ScopeAll, nil
	}
	symmetry, err := board.ParseSymmetry(c.String("symmetry"))
	if err != nil || symmetry == board.None {
		return "", usagef("solve takes one --symmetry, not %q: rot180, rot90, flip-lr, flip-ud, flips, diagonal, antidiagonal, diagonals or full", c.String("symmetry"))
	}
	return symmetry.String(), nil
}

func fillNamed(c *cli.Context, scope string) error {
	format, options, err := jobSettings(c)
	if err != nil {
		return err
	}
	s, err := readSubject(c, someBoards)
	if err != nil {
		return err
	}
	jobs := make([]*job.Job, len(s.problems))
	for i, p := range s.problems {
		jobs[i] = &job.Job{Frame: p.Frame, Name: p.file, Typed: p.Typed, Scope: scope, Options: options}
	}
	pending, err := pendingJobs(c, jobs)
	if err != nil {
		return err
	}
	for _, j := range jobs {
		if !slices.Contains(pending, j) {
			notef("%s is already stored", solver.Name(j.Frame.Asked))
		}
	}
	runErr := runJobs(c, pending)
	if runErr != nil && !errors.Is(runErr, job.ErrTooMany) && !errors.Is(runErr, solver.ErrMemory) {
		return runErr
	}
	if scope == store.ScopeEachStart {
		for _, j := range jobs {
			if err := explainBareSquares(c, j); err != nil {
				return err
			}
		}
	}
	_, err = printJobs(c, format, jobs)
	return cmp.Or(runErr, err)
}

// pendingJobs leaves out what is stored, and refuses if any of the rest is too
// large. Until then no file is created.
func pendingJobs(c *cli.Context, jobs []*job.Job) (pending []*job.Job, err error) {
	err = readCatalogue(c, func(r *store.Reader) error {
		for _, j := range jobs {
			stored, err := j.Stored(c.Context, r)
			if err != nil {
				return err
			}
			if !stored {
				pending = append(pending, j)
			}
		}
		return nil
	})
	for _, j := range slices.Backward(pending) { // the largest are the likeliest to be refused
		if err == nil {
			err = j.Check()
		}
	}
	if err == nil {
		err = readCatalogue(c, func(r *store.Reader) error { return job.CheckRoom(c.Context, r, cataloguePath(c), pending) })
	}
	return pending, err
}

// runJobs goes on after a job that reached a limit, since the next may not.
func runJobs(c *cli.Context, jobs []*job.Job) error {
	defer giveBackLeftovers(c)
	if len(jobs) == 0 {
		return store.Tidy(c.Context, cataloguePath(c))
	}
	return writeCatalogue(c, func(db *store.Store) error {
		var limits []error
		for _, j := range jobs {
			name := solver.Name(j.Frame.Asked)
			if j.Scope == store.ScopeCount {
				limitHeap(j.MaxMemory)
			}
			j.Restarted = func() {
				notef("%s was begun by a release that split the work another way, so its units start again", name)
			}
			var stop func()
			j.Progress, stop = showProgress(name, j.Seconds)
			err := j.Run(c.Context, db)
			stop()
			switch {
			case errors.Is(err, context.Canceled) && !j.Resumable:
				return exitError{fmt.Errorf("stopped during %s; no part of it was finished, so the same command starts it afresh", name), exitFailed}
			case errors.Is(err, context.Canceled):
				return exitError{fmt.Errorf("stopped during %s; finished work is stored, and the same command resumes", name), exitFailed}
			case errors.Is(err, job.ErrTooMany):
				limits = append(limits, fmt.Errorf("%s has %w for --max-classes %s and is left partial; a larger figure resumes it", name, err, humanize.Comma(j.MaxClasses)))
			case errors.Is(err, solver.ErrMemory):
				limits = append(limits, fmt.Errorf("%s: %w; raise --max-memory if the machine allows, or for one solution: catalog find %s", name, err, j.Typed))
			case err != nil:
				return err
			}
		}
		return errors.Join(limits...)
	})
}

// printJobs prints the row of list that answers each job.
func printJobs(c *cli.Context, format render.Format, jobs []*job.Job) (rows []store.Summary, err error) {
	err = readCatalogue(c, func(r *store.Reader) error {
		for _, j := range jobs {
			e, all, err := summarise(c, r, j.Frame)
			if err != nil {
				return err
			}
			rows = append(rows, slices.DeleteFunc(all, func(row store.Summary) bool {
				return row.Scope != j.Scope && !e.Answers(store.ScopeAll)
			})...)
			if j.Shard.Of > 1 && !e.Answers(entry.Scope(j.Frame, j.Scope)) {
				notef("%s: this is shard %d/%d; catalog merge joins the shards' files", solver.Name(j.Frame.Asked), j.Shard.Index, j.Shard.Of)
			}
		}
		return nil
	})
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	return rows, printSummaries(format, rows)
}

// limitHeap has garbage collected before it takes the process past a limit. The program's code is not in the heap.
func limitHeap(limit int64) {
	if limit > 0 {
		debug.SetMemoryLimit(max(limit-job.ProcessBytes*3/4, job.ProcessBytes))
	}
}
