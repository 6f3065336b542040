package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/jmoiron/sqlx"

	"example.com/catalog/store"
)

// Range picks stored classes in key order.
type Range struct {
	Problem int64
	// From is the lowest key to give.
	From string
	// Symmetric leaves out the classes with no symmetry, through a small index.
	Symmetric bool
}

// batchBytes bounds the keys that are read at once.
const batchBytes = 4 << 20

// classText is a row in a batch. One text for many rows is four times as fast as scanning each,
// and since few classes have a symmetry, only those say so.
const classText = `iif(symmetry = 0, key, key || ':' || symmetry)`

// Classes returns up to limit classes of a range. It may return fewer, to bound
// their size, but none only at the end. A later range goes on From the last key plus "\x01".
func (r *Reader) Classes(ctx context.Context, at Range, limit int) ([]Class, error) {
	source := `class_rows WHERE`
	if at.Symmetric {
		source = `class_rows INDEXED BY symmetric_rows WHERE symmetry <> 0 AND`
	}
	return batch(ctx, r, at, `
		SELECT group_concat(class), count(*)
		FROM (SELECT `+classText+` AS class FROM `+source+` problem = ? AND key >= ? ORDER BY key LIMIT ?)`,
		min(limit, 1+batchBytes/(1+len(at.From))))
}

// classesTowards is Classes for one batch of many. Where the problem's marks allow, it reads up to one of
// those, which needs no subquery, and so takes a third less time than counting off the rows.
func (r *Reader) classesTowards(ctx context.Context, at Range, limit int, readMarks func() ([]Mark, error)) ([]Class, error) {
	if at.Symmetric || limit < markSpacing || limit*len(at.From) > batchBytes {
		return r.Classes(ctx, at, limit)
	}
	marks, err := readMarks()
	if err != nil {
		return nil, err
	}
	next, _ := slices.BinarySearchFunc(marks, at.From, func(m Mark, key string) int { return strings.Compare(m.Key, key) })
	behind, goal := next-1, next+limit/markSpacing-1
	if behind >= 0 && goal < len(marks) && marks[goal].Position-marks[behind].Position == int64(limit) {
		classes, err := batch(ctx, r, at, `
			SELECT group_concat(`+classText+`), count(*) FROM class_rows WHERE problem = ? AND key BETWEEN ? AND ?`, marks[goal].Key)
		if len(classes) > 0 || err != nil {
			return classes, err
		}
	}
	return r.Classes(ctx, at, limit)
}

// batch runs a query for the text and the number of some classes. Its last parameter says where they end.
func batch[End int | string](ctx context.Context, r *Reader, at Range, query string, end End) ([]Class, error) {
	var text sql.NullString
	var count int
	err := r.about(at.Problem, func(tx *sqlx.Tx) error {
		return tx.QueryRowContext(ctx, query, at.Problem, at.From, end).Scan(&text, &count)
	})
	if err != nil || count == 0 {
		return nil, err
	}
	classes := make([]Class, 0, count)
	for class := range strings.SplitSeq(text.String, ",") {
		classes = append(classes, parseClass(class))
	}
	if len(classes) != count || classes[count-1].Key < at.From {
		return nil, errBadRow(at)
	}
	return classes, nil
}

// parseClass leaves what is no symmetry in the key, which then spells nothing.
func parseClass(text string) Class {
	colon := len(text) - 2
	if colon < 0 || text[colon] != ':' || text[colon+1]-'0' > 9 {
		return Class{Key: text}
	}
	return Class{text[:colon], text[colon+1] - '0'}
}

func errBadRow(at Range) error {
	return fmt.Errorf("the catalogue %w: a row after %.40q has no proper key or symmetry; "+
		"remove the problem and solve it again", store.ErrDamaged, strings.TrimSuffix(at.From, "\x01"))
}

// ErrStop ends EachBatch early and without error.
var ErrStop = errors.New("stop")

// EachBatch visits the classes of a range. Batches start small, since many
// callers want few rows, and once they are large the next is read meanwhile.
func (r *Reader) EachBatch(ctx context.Context, at Range, visit func([]Class) error) error {
	const firstSize, fullSize = 16, 2 * markSpacing
	marks := sync.OnceValues(func() ([]Mark, error) { return r.Marks(ctx, at.Problem) })
	batch, err := r.Classes(ctx, at, firstSize)
	for size := 4 * firstSize; err == nil && len(batch) > 0; size = min(4*size, fullSize) {
		at.From = batch[len(batch)-1].Key + "\x01"
		var next []Class
		fetched := make(chan error, 1)
		fetch := func() {
			var err error
			next, err = r.classesTowards(ctx, at, size, marks)
			fetched <- err
		}
		if size == fullSize {
			go fetch()
		}
		err = visit(batch)
		if size < fullSize {
			if err != nil {
				break
			}
			fetch()
		}
		if fetchErr := <-fetched; err == nil {
			err = fetchErr
		}
		batch = next
	}
	if errors.Is(err, ErrStop) {
		return nil
	}
	return err
}
