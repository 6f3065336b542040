package table

import (
	"bufio"
	"io"
	"iter"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/store/catalogue"
)

var classColumns = []Column{{"puzzle", Plain}, {"board", Plain},
	{"key", Plain}, {"symmetry", Plain}, {"orbit", Number}, {"solution", Plain}}

// ClassLine is the catalogue.RowFormat of a line of CSV. No cell needs quoting, or holds a comma.
func ClassLine(p solver.Problem) func([]byte, catalogue.Row) []byte {
	puzzleAndBoard := p.Puzzle().Names()[0] + "," + p.Board() + ","
	return func(line []byte, row catalogue.Row) []byte {
		line = append(line, puzzleAndBoard...)
		line = append(append(line, row.Key...), ',')
		line = append(append(line, row.Symmetry.String()...), ',')
		line = append(strconv.AppendInt(line, int64(row.Orbit), 10), ',')
		return append(p.AppendText(line, row.Solution), '\n')
	}
}

// Classes writes the rows of query and export, which it is given as ClassLine writes them.
// After an error, the output is left unfinished.
func Classes(w io.Writer, format Format, texts iter.Seq2[[]byte, error]) error {
	out := bufio.NewWriterSize(w, bufferBytes) // New and csv.NewWriter share a buffer that is large enough
	rows := New(out, format, classColumns)
	for text, err := range texts {
		switch {
		case err != nil:
		case format == CSV:
			_, err = out.Write(text)
		default:
			err = rewrite(rows, string(text))
		}
		if err != nil {
			return err
		}
	}
	return rows.Close()
}

// rewrite takes lines of CSV apart, for another format.
func rewrite(rows Rows, lines string) error {
	cells := make([]string, len(classColumns))
	last := len(cells) - 1
	for line := range strings.Lines(lines) {
		for i := range last {
			cells[i], line, _ = strings.Cut(line, ",")
		}
		cells[last] = strings.TrimSuffix(line, "\n")
		if err := rows.Write(cells...); err != nil {
			return err
		}
	}
	return nil
}

// Collections writes the rows of list.
func Collections(w io.Writer, format Format, collections []catalogue.Collection) error {
	rows := New(w, format, []Column{
		{"puzzle", Plain}, {"board", Plain}, {"scope", Plain}, {"status", Plain},
		{"classes", Count}, {"solutions", Count}, {"name", UserText},
	})
	for _, c := range collections {
		puzzle := c.Problem.Puzzle().Names()[0]
		// Close reports a failure.
		_ = rows.Write(puzzle, c.Problem.Board(), c.Label, c.Status(), Figure(c.Classes), Figure(c.Solutions), c.BoardName)
	}
	return rows.Close()
}
