package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrForeign is a file that is no catalogue.
	ErrForeign = errors.New("is not a catalogue")
	// ErrNewer is a catalogue in a later format than this build knows.
	ErrNewer = errors.New("was written by a newer release")
	// ErrDamaged is a catalogue that cannot be read whole.
	ErrDamaged = errors.New("is damaged")
)

func (s *Store) transact(ctx context.Context, readOnly bool, work func(*sqlx.Tx) error) error {
	tx, err := s.db.BeginTxx(ctx, &sql.TxOptions{ReadOnly: readOnly})
	if err == nil {
		if err = work(tx); err == nil {
			err = tx.Commit()
		} else {
			_ = tx.Rollback() // SQLite has often rolled back already; the first error is the one to tell
		}
	}
	if err != nil && ctx.Err() != nil && !errors.Is(err, ctx.Err()) {
		return fmt.Errorf("%w: %w", ctx.Err(), err)
	}
	return s.explain(err)
}

// code is SQLite's extended result code, or 0.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return 0
}

// explain says what an SQLite error means for this file, and what to do.
func (s *Store) explain(err error) error {
	switch code(err) & 0xff {
	case 0:
		return err
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return fmt.Errorf("%s %w or cut short; restore it from a copy, or solve again into a new file", s.path, ErrDamaged)
	case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
		return fmt.Errorf("%s: the disk is full or failing (%v); what was stored is safe, so free some space and run the same command again", s.path, err) //nolint:errorlint // explained once
	case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
		return fmt.Errorf("%s is locked by another program; close that, and run the same command again", s.path)
	case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
		return fmt.Errorf("%s cannot be opened or written (%v); check that you may write to it and its folder, or pass another --db", s.path, err) //nolint:errorlint // explained once
	}
	return fmt.Errorf("%s: %v", s.path, err) //nolint:errorlint // explained once
}
