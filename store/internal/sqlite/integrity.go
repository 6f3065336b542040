package sqlite

import (
	"context"
	"slices"

	"github.com/jmoiron/sqlx"
)

// Integrity lists what is wrong with the file itself, with our tables and views,
// or with rows that belong to no problem. What users have added is their own affair.
func (r *Reader) Integrity(ctx context.Context) (faults []string, err error) {
	version, err := one[int](ctx, r, 0, "PRAGMA user_version")
	if err != nil {
		return nil, err
	}
	ours, err := schemaOf(ctx, version)
	if err != nil {
		return nil, err
	}
	faults, err = r.schemaFaults(ctx, ours)
	if err != nil || faults != nil {
		return faults, err
	}
	// Checking the schema's own table checks the free pages too.
	for _, object := range append(ours, schemaObject{Type: "table", Name: "sqlite_schema"}) {
		if object.Type != "table" {
			continue
		}
		more, err := all[string](ctx, r, 0, `
			SELECT integrity_check FROM (SELECT * FROM pragma_integrity_check(?1) LIMIT 5) WHERE integrity_check <> 'ok'
			UNION ALL SELECT DISTINCT 'a row of ' || "table" || ' belongs to nothing in ' || parent
				FROM pragma_foreign_key_check(?1)`, object.Name)
		if err != nil {
			return nil, err
		}
		faults = append(faults, more...)
	}
	// This leaps from one problem's rows to the next one's, where DISTINCT would read them all.
	orphans, err := all[string](ctx, r, 0, `
		WITH RECURSIVE owners (id) AS (
			SELECT min(problem) FROM class_rows
			UNION ALL SELECT (SELECT min(problem) FROM class_rows WHERE problem > id) FROM owners WHERE id IS NOT NULL)
		SELECT 'rows belong to problem ' || id || ', which has no collection'
		FROM owners WHERE id IS NOT NULL AND id NOT IN (SELECT problem FROM collections)`)
	return append(faults, orphans...), err
}

type schemaObject struct {
	Type  string `db:"type"`
	Name  string `db:"name"`
	Table string `db:"tbl_name"`
	SQL   string `db:"sql"`
}

const selectSchema = `SELECT type, name, tbl_name, sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY name`

// schemaFaults compares the file with what the migrations make. Users may add
// tables, views and indexes of their own, but a trigger could change our rows.
func (r *Reader) schemaFaults(ctx context.Context, wanted []schemaObject) (faults []string, err error) {
	found, err := all[schemaObject](ctx, r, 0, selectSchema)
	if err != nil {
		return nil, err
	}
	named := func(name string) func(schemaObject) bool { return func(o schemaObject) bool { return o.Name == name } }
	for _, object := range wanted {
		if at := slices.IndexFunc(found, named(object.Name)); at < 0 {
			faults = append(faults, "the "+object.Type+" "+object.Name+" is missing")
		} else if found[at] != object {
			faults = append(faults, "the "+object.Type+" "+object.Name+" was altered")
		}
	}
	for _, object := range found {
		if object.Type == "trigger" && slices.ContainsFunc(wanted, named(object.Table)) {
			faults = append(faults, "the trigger "+object.Name+" was added to "+object.Table)
		}
	}
	return faults, nil
}

func schemaOf(ctx context.Context, version int) (objects []schemaObject, err error) {
	db, err := sqlx.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	db.SetMaxOpenConns(1) // each connection would be a database of its own
	if err := applyMigrations(ctx, db, 0, version); err != nil {
		return nil, err
	}
	err = db.SelectContext(ctx, &objects, selectSchema)
	return objects, err
}
