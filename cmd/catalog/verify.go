package main

import (
	"errors"
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/audit"
	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/solver"
	"example.com/catalog/store"
)

func verifyCommand() *cli.Command {
	return &cli.Command{
		Name:      "verify",
		Usage:     "audit the catalogue",
		ArgsUsage: "[PUZZLE [BOARDS]]",
		Description: `Checks the file, every row, the totals and the published counts, and prints a digest
of each collection's keys. Exits 1 if anything is bad.

Examples:
  catalog verify
  catalog verify queens 14 --deep`,
		Flags: slices.Concat([]cli.Flag{
			switchFlag("deep", "also count again by a different method"), threadsFlag(), memoryFlag(), formatFlag(), dbFlag(),
		}, mazeFlags(mazeStart)),
		Action: verify,
	}
}

func verify(c *cli.Context) error {
	format, options, err := jobSettings(c)
	if err != nil {
		return err
	}
	s, err := readSubject(c, anyBoards)
	if err != nil {
		return err
	}
	if !isFile(cataloguePath(c)) {
		return exitError{errors.New("there is no catalogue at " + cataloguePath(c) + " to verify; check --db"), exitUnknown}
	}
	if c.Bool("deep") {
		limitHeap(options.MaxMemory)
	}
	var findings []audit.Finding
	var absent []error
	err = readCatalogue(c, func(r *store.Reader) (err error) {
		findings, absent, err = auditSubject(c, audit.Auditor{Reader: r, Options: options, Deep: c.Bool("deep")}, s)
		return err
	})
	if errors.Is(err, store.ErrDamaged) {
		findings = append(findings, audit.Finding{Bad: true, Detail: err.Error()})
	}
	if len(findings) > 0 || err == nil && absent == nil {
		if printErr := printFindings(format, findings); err == nil && !isClosedPipe(printErr) {
			err = printErr
		}
	}
	switch {
	case err != nil:
		return err
	case !slices.ContainsFunc(findings, func(f audit.Finding) bool { return f.Bad }):
		return errors.Join(absent...)
	case findings[0].Puzzle == "":
		return errors.New("the file is damaged; restore it from a copy, or solve again into a new file")
	}
	return errors.New("something is bad; to mend a problem, remove it and solve it again")
}

// auditSubject audits the file, then the named problems or else the stored ones.
func auditSubject(c *cli.Context, auditor audit.Auditor, s subject) (findings []audit.Finding, absent []error, err error) {
	if findings, err = auditor.File(c.Context); err != nil {
		return nil, nil, err
	}
	// Once the file itself is bad, a read that fails is only more of the same.
	defer func(damaged bool) {
		if damaged && c.Err() == nil {
			err = nil
		}
	}(len(findings) > 0)
	watched := func(name string, run func() ([]audit.Finding, error)) (int, error) {
		var stop func()
		auditor.Options.Progress, stop = showProgress(name, 0)
		defer stop()
		more, err := run()
		findings = append(findings, more...)
		return len(more), err
	}
	for _, p := range s.problems {
		added, err := watched(solver.Name(p.Asked), func() ([]audit.Finding, error) { return auditor.Problem(c.Context, p.Frame) })
		if err != nil {
			return findings, nil, err
		}
		if added == 0 {
			absent = append(absent, notStored(p))
		}
	}
	if len(s.problems) > 0 {
		return findings, absent, nil
	}
	rows, err := s.storedRows(c, auditor.Reader)
	for _, row := range rows {
		if err == nil {
			_, err = watched(row.Puzzle+" "+row.Board, func() ([]audit.Finding, error) { return auditor.Stored(c.Context, puzzles, row) })
		}
	}
	return findings, nil, err
}

func printFindings(format render.Format, findings []audit.Finding) error {
	rows := render.NewRows(os.Stdout, format, []render.Column{
		{Name: "puzzle", Kind: render.Optional}, {Name: "board", Kind: render.Optional}, {Name: "scope", Kind: render.Optional},
		{Name: "verdict"}, {Name: "digest", Kind: render.Optional}, {Name: "detail", Kind: render.UserText},
	})
	for _, f := range findings {
		verdict := "ok"
		if f.Bad {
			verdict = "bad"
		}
		if err := rows.Write(f.Puzzle, f.Board, f.Scope, verdict, f.Digest, f.Detail); err != nil {
			return err
		}
	}
	return rows.Close()
}
