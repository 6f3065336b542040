package sqlite

import (
	"context"
	"encoding/binary"
)

// Class is a stored class. Symmetry is its ID in the symmetries table.
type Class struct {
	Key      string
	Symmetry uint8
}

// Symmetry is a row of the symmetries table, from which the views take names and orbits.
type Symmetry struct {
	ID      uint8  `db:"id"`
	Name    string `db:"name"`
	Motions int    `db:"motions"`
}

// Symmetries lists the symmetries by ID.
func (r *Reader) Symmetries(ctx context.Context) ([]Symmetry, error) {
	return all[Symmetry](ctx, r, 0, `SELECT id, name, motions FROM symmetries ORDER BY id`)
}

// Totals is the number of stored classes of each symmetry that has any.
type Totals map[uint8]int64

// Sum is the number of stored classes.
func (t Totals) Sum() (sum int64) {
	for _, classes := range t {
		sum += classes
	}
	return sum
}

// Totals reads a problem's totals, which are kept as rows are added.
func (r *Reader) Totals(ctx context.Context, problem int64) (Totals, error) {
	type total struct {
		Symmetry uint8 `db:"symmetry"`
		Classes  int64 `db:"classes"`
	}
	rows, err := all[total](ctx, r, problem, `SELECT symmetry, classes FROM class_totals WHERE problem = ? AND classes <> 0`, problem)
	totals := Totals{}
	for _, row := range rows {
		totals[row.Symmetry] = row.Classes
	}
	return totals, err
}

// AddClasses stores those of the classes that are new. They must be in key order,
// and keys must be letters and digits. Appending is many times faster than inserting.
func (w *Writer) AddClasses(ctx context.Context, problem int64, classes []Class) error {
	if len(classes) == 0 {
		return nil
	}
	var last string
	if err := w.tx.GetContext(ctx, &last, `SELECT coalesce(max(key), '') FROM class_rows WHERE problem = ?`, problem); err != nil {
		return err
	}
	before, err := w.Totals(ctx, problem)
	if err != nil {
		return err
	}
	added, err := w.insert(ctx, problem, classes)
	if err != nil {
		return err
	}
	for symmetry, count := range added {
		_, err := w.tx.ExecContext(ctx, `
			INSERT INTO class_totals VALUES (?, ?, ?)
			ON CONFLICT DO UPDATE SET classes = classes + excluded.classes`, problem, symmetry, count)
		if err != nil {
			return err
		}
	}
	if classes[0].Key > last {
		return w.markAppended(ctx, problem, before.Sum(), classes)
	}
	if added.Sum() > 0 {
		_, err = w.tx.ExecContext(ctx, `DELETE FROM class_marks WHERE problem = ? AND key >= ?`, problem, classes[0].Key)
	}
	return err
}

// insert passes each run of one symmetry as a single array, which costs a third
// of what a statement a row does. The array is in SQLite's binary JSON, where an
// element is its type, its length and its bytes, so nothing is escaped or parsed.
func (w *Writer) insert(ctx context.Context, problem int64, classes []Class) (Totals, error) {
	const (
		statementBytes = 256 << 10
		rawText, array = 0xea, 0xeb // each with a four-byte length
		headerBytes    = 5
	)
	statement, err := w.tx.PrepareContext(ctx, `INSERT OR IGNORE INTO class_rows SELECT ?, value, ? FROM json_each(?)`)
	if err != nil {
		return nil, err
	}
	defer statement.Close()
	added := Totals{}
	for len(classes) > 0 {
		symmetry, keys := classes[0].Symmetry, w.scratch
		keys = append(keys[:0], array, 0, 0, 0, 0)
		for ; len(classes) > 0 && classes[0].Symmetry == symmetry && len(keys) < statementBytes; classes = classes[1:] {
			keys = append(binary.BigEndian.AppendUint32(append(keys, rawText), uint32(len(classes[0].Key))), classes[0].Key...)
		}
		binary.BigEndian.PutUint32(keys[1:], uint32(len(keys)-headerBytes))
		w.scratch = keys
		result, err := statement.ExecContext(ctx, problem, symmetry, keys)
		if err != nil {
			return nil, err
		}
		rows, err := result.RowsAffected()
		if err != nil {
			return nil, err
		}
		added[symmetry] += rows
	}
	return added, nil
}
