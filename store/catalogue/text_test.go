package catalogue_test

import (
	"bytes"
	"iter"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/condition"
	"example.com/catalog/store/catalogue"
)

// 14 queens have enough classes to be read from mark to mark, and to be shared among the cores.
func TestTextFromAllCoresIsThatOfTheRowsInTurn(t *testing.T) {
	c, queens := newCatalogue(t), problem("queens", "14")
	stored := must(c.Solve(t.Context(), queens))
	format := catalogue.RowFormat(func(p solver.Problem) func([]byte, catalogue.Row) []byte {
		return func(dst []byte, row catalogue.Row) []byte {
			return append(p.AppendText(append(dst, row.Key...), row.Solution), '\n')
		}
	})
	joined := func(texts iter.Seq2[[]byte, error]) (all []byte) {
		for text, err := range texts {
			all = append(all, must(text, err)...)
		}
		return all
	}
	withB4 := catalogue.Filter{Where: []condition.Term{{Name: "with", Value: "b4"}}}
	for rows, f := range map[int64]catalogue.Filter{
		stored.Classes.Int64(): {}, stored.Solutions.Int64(): {All: true}, 5: {Offset: 40_000, Limit: new(int64(5))},
		must(c.Total(t.Context(), catalogue.Of(queens), withB4)).Int64(): withB4,
	} {
		got := joined(c.SelectText(t.Context(), catalogue.Of(queens), f, format))
		want := joined(format.Texts(c.Select(t.Context(), catalogue.Of(queens), f)))
		if lines := int64(bytes.Count(got, []byte("\n"))); lines != rows || !bytes.Equal(got, want) {
			t.Errorf("%+v gives %d lines of %d, or not those of Select", f, lines, rows)
		}
	}
}
