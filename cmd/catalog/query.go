package main

import (
	"fmt"
	"io"

	"github.com/urfave/cli/v2"

	"example.com/catalog/cmd/catalog/internal/render"
	"example.com/catalog/cmd/catalog/internal/search"
)

func queryCommand() *cli.Command {
	return &cli.Command{
		Name:      "query",
		Usage:     "print stored classes",
		ArgsUsage: "[PUZZLE [BOARDS]]",
		Description: `Never solves. Exits 3 if a named board is not stored completely enough to answer.

Examples:
  catalog query queens 8
  catalog query queens 4..12 --symmetry rot90
  catalog query queens 8 --with b4 --with d5
  catalog query tours 6x6 --start a1 --count`,
		Flags:  append(filterFlags(), switchFlag("count", "print just the number of rows"), formatFlag()),
		Action: func(c *cli.Context) error { return query(c, render.Table) },
	}
}

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write stored classes as CSV",
		ArgsUsage: "[PUZZLE [BOARDS]]",
		Description: `Examples:
  catalog export queens 8 --all -o queens.csv
  catalog export tours 8x8 --each-start
  catalog export --symmetry any --format json`,
		Flags:  append(filterFlags(), outputFlag("write to `FILE`, whole or not at all"), formatFlag()),
		Action: func(c *cli.Context) error { return query(c, render.CSV) },
	}
}

func query(c *cli.Context, usual render.Format) error {
	format, err := rowFormat(c, usual)
	if err != nil {
		return err
	}
	if writesPicture(c) {
		return usagef("export writes rows; for a picture: catalog show PROBLEM -o %s", c.String("output"))
	}
	s, f, err := readSelection(c, anyBoards)
	if err != nil {
		return err
	}
	if c.Bool("count") {
		return withSelection(c, s, f, search.ForCounting, func(selection *search.Selection) error {
			rows, err := selection.Count(c.Context)
			if err == nil {
				_, err = fmt.Println(rows)
			}
			return err
		})
	}
	return withSelection(c, s, f, search.ForRows, func(selection *search.Selection) error {
		return printClasses(c, format, selection, nil)
	})
}

func readSelection(c *cli.Context, takes shape) (subject, search.Filter, error) {
	s, err := readSubject(c, takes)
	if err != nil {
		return s, search.Filter{}, err
	}
	f, err := readFilter(c, s)
	return s, f, err
}

// printClasses writes a selection's rows, but for those that skip picks, if it is not nil.
func printClasses(c *cli.Context, format render.Format, selection *search.Selection, skip func(search.Row) bool) error {
	return withOutput(c, func(w io.Writer) error {
		rows := render.NewClasses(w, format)
		err := selection.Each(c.Context, func(row search.Row) error {
			if skip != nil && skip(row) {
				return nil
			}
			return rows.Add(row.Problem, row.Key, row.Symmetry, row.Orbit, row.Solution)
		})
		if err != nil {
			return err
		}
		return rows.Close()
	})
}
