package catalogue

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"sync"

	"example.com/catalog/solver"
)

// A RowFormat gives the function that appends the text of one of a problem's rows. Several cores may call that at once.
type RowFormat func(solver.Problem) func(dst []byte, row Row) []byte

// SelectText is Select for a caller that only writes the rows out, which it can then do on all cores.
// Each text is that of one row or of several, and lasts only until the next.
func (c *Catalogue) SelectText(ctx context.Context, b Boards, f Filter, format RowFormat) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		use := func(text []byte) error {
			if !yield(text, nil) {
				return errUnwanted
			}
			return nil
		}
		err := c.answer(ctx, b, request{Filter: f, wants: rows}, func(s selection) error { return s.eachText(ctx, format, use) })
		if err != nil && !errors.Is(err, errUnwanted) {
			yield(nil, err)
		}
	}
}

var errUnwanted = errors.New("no more rows are wanted")

// Texts gives the text of each row, as SelectText does.
func (format RowFormat) Texts(rows iter.Seq2[Row, error]) iter.Seq2[[]byte, error] {
	return func(yield func([]byte, error) bool) {
		textOf := format.oneByOne()
		for row, err := range rows {
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(textOf(row), nil) {
				return
			}
		}
	}
}

// oneByOne writes rows of any problems into one buffer.
func (format RowFormat) oneByOne() func(Row) []byte {
	var problem solver.Problem
	var appendRow func([]byte, Row) []byte
	var text []byte
	return func(row Row) []byte {
		if row.Problem != problem {
			problem, appendRow = row.Problem, format(row.Problem)
		}
		text = appendRow(text[:0], row)
		return text
	}
}

// eachText uses all cores for the stored classes, unless the rows have to be counted off for a page.
func (s selection) eachText(ctx context.Context, format RowFormat, use func([]byte) error) error {
	if !s.isWhole() {
		return s.eachTextInTurn(ctx, format, use)
	}
	for _, from := range s.sources {
		var err error
		if stored, ok := from.(*classes); ok {
			err = stored.eachText(ctx, format, use)
		} else {
			err = selection{sources: []source{from}}.eachTextInTurn(ctx, format, use)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s selection) eachTextInTurn(ctx context.Context, format RowFormat, use func([]byte) error) error {
	textOf := format.oneByOne()
	var useErr error
	err := s.each(ctx, func(_ int, row Row) bool {
		useErr = use(textOf(row))
		return useErr == nil
	})
	return cmp.Or(useErr, err)
}

func (c *classes) eachText(ctx context.Context, format RowFormat, use func([]byte) error) error {
	type part struct {
		text    *[]byte
		classes int64
	}
	buffers := sync.Pool{New: func() any { return new([]byte) }}
	appendRow := format(c.Asked)
	newGatherer := func(own *classes) gatherer[part] {
		return func(p *part, h *hit) error {
			if p.classes++; p.text == nil {
				p.text = buffers.Get().(*[]byte)
			}
			return own.offerRows(h, func(row Row) error {
				*p.text = appendRow(*p.text, row)
				return nil
			})
		}
	}
	var written int64
	err := gather(ctx, c, newGatherer, func(p part) error {
		if p.text == nil {
			return nil
		}
		defer buffers.Put(p.text)
		text := *p.text
		*p.text, written = text[:0], written+p.classes
		return use(text)
	})
	if err == nil && c.isOneRowAClass() && written < c.totals.Sum() {
		return c.errLacksRows()
	}
	return err
}
