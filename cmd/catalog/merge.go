package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/audit"
	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/cmd/catalog/internal/job"
	"example.com/catalog/solver"
	"example.com/catalog/store"
)

func mergeCommand() *cli.Command {
	return &cli.Command{
		Name:      "merge",
		Usage:     "add other catalogues or shards to this one",
		ArgsUsage: "FILE...",
		Description: `Audits each file, then merges all of them or nothing. The files are never changed.

Example:
  catalog merge shard-*.db --db queens.db`,
		Flags:  []cli.Flag{threadsFlag(), noWALFlag(), formatFlag(), dbFlag()},
		Action: merge,
	}
}

func merge(c *cli.Context) error {
	format, options, err := jobSettings(c)
	if err != nil {
		return err
	}
	if !c.Args().Present() {
		return usagef("merge needs the files to add, as in: catalog merge shard-*.db")
	}
	paths := slices.Compact(slices.Sorted(slices.Values(c.Args().Slice())))
	for _, path := range paths {
		if err := auditSource(c, path, options); err != nil {
			return err
		}
	}
	var rows []store.Summary
	err = writeCatalogue(c, func(db *store.Store) error {
		return db.Write(c.Context, func(w *store.Writer) error {
			problems, err := job.Merge(c.Context, w, puzzles, paths)
			slices.SortFunc(problems, compareProblems)
			for _, p := range problems {
				more, err := reportMerged(c, &w.Reader, p)
				if err != nil {
					return err
				}
				rows = append(rows, more...)
			}
			return err
		})
	})
	if err != nil {
		return fmt.Errorf("%w; nothing was merged", err)
	}
	return printSummaries(format, rows)
}

// auditSource makes sure that nothing bad is copied.
func auditSource(c *cli.Context, path string, options job.Options) error {
	info, err := os.Stat(path)
	if err != nil {
		return usagef("%s does not exist; check the file's name", path)
	}
	if own, err := os.Stat(cataloguePath(c)); err == nil && os.SameFile(own, info) {
		return usagef("%s is the catalogue being merged into; leave it out, or pass another --db", path)
	}
	return store.Visit(c.Context, path, func(r *store.Reader) error {
		findings, _, err := auditSubject(c, audit.Auditor{Reader: r, Options: options}, subject{})
		for _, f := range findings {
			if f.Bad {
				return fmt.Errorf("%s is bad, so nothing was merged: %s %s %s: %s", path, f.Puzzle, f.Board, f.Scope, f.Detail)
			}
		}
		return err
	})
}

func reportMerged(c *cli.Context, r *store.Reader, p solver.Problem) ([]store.Summary, error) {
	e, rows, err := summarise(c, r, entry.Upright(p))
	for _, collection := range e.Collections {
		if !collection.Complete {
			lacking, err := job.Lacking(c.Context, r, collection)
			if err != nil {
				return nil, err
			}
			notef("%s, scope %s, is still partial; %s", solver.Name(p), collection.Scope, lacking)
		}
	}
	return rows, err
}
