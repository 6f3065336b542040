// Package store keeps a catalogue in an SQLite file. It holds all the SQL, and
// knows no puzzle: keys, scopes and results are text to it.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	sqlite3 "modernc.org/sqlite/lib"
)

// Mode says how a catalogue is opened.
type Mode uint8

// The modes.
const (
	// ReadOnly never creates or migrates a file. A missing one reads as empty.
	ReadOnly Mode = iota
	// ReadWrite writes through a write-ahead log, so that readers never wait.
	ReadWrite
	// ReadWriteNoWAL keeps to a rollback journal, which is safe on a network file system.
	ReadWriteNoWAL
)

// lockWait is how long to wait for another process. A merge holds its lock from start to end.
const lockWait = 10 * time.Minute

// Store is an open catalogue. Only a ReadOnly one is safe for concurrent use.
type Store struct {
	db         *sqlx.DB
	path       string
	mode       Mode
	empty      bool
	journalSet bool
	location   string
	// stopCheckpoints, if not nil, ends the background checkpoints and waits for them.
	stopCheckpoints func()
}

func init() { sqlx.BindDriver("sqlite", sqlx.QUESTION) }

// Open opens a catalogue. Any other file is refused with ErrForeign or ErrNewer, and left untouched.
func Open(ctx context.Context, path string, mode Mode) (*Store, error) {
	s := &Store{path: path, mode: mode}
	err := s.open(ctx)
	if err != nil {
		if s.db != nil {
			err = errors.Join(err, s.db.Close())
		}
		return nil, s.explain(err)
	}
	return s, nil
}

func (s *Store) open(ctx context.Context) error {
	exists, err := inspect(s.path, s.mode)
	if err != nil {
		return err
	}
	if s.mode != ReadOnly {
		if err := s.connect("rwc"); err != nil {
			return err
		}
		return s.migrate(ctx)
	}
	if exists {
		version, err := s.connectToRead(ctx)
		if err != nil || version > 0 {
			return err
		}
		if err := s.db.Close(); err != nil {
			return err
		}
	}
	s.empty = true
	if err := s.connect("memory"); err != nil {
		return err
	}
	return s.migrate(ctx)
}

func (s *Store) connectToRead(ctx context.Context) (version int, err error) {
	if err := s.connect("ro"); err != nil {
		return 0, err
	}
	version, err = checkVersion(ctx, s.db)
	if code(err) != sqlite3.SQLITE_READONLY_ROLLBACK {
		return version, err
	}
	// A killed writer left a journal. Playing it back changes nothing that was committed.
	if err := errors.Join(s.db.Close(), s.connect("rw")); err != nil {
		return 0, err
	}
	return checkVersion(ctx, s.db)
}

func (s *Store) connect(access string) error {
	absolute, err := filepath.Abs(s.path)
	if err != nil {
		return err
	}
	query := url.Values{"mode": {access}, "_pragma": {fmt.Sprintf("busy_timeout(%d)", lockWait.Milliseconds()), "foreign_keys(1)"}}
	if s.mode != ReadOnly {
		query.Set("_txlock", "immediate")
		query.Add("_pragma", "page_size(16384)") // of a new file
	}
	// A URL escapes ?, # and %. Windows paths need a slash before the drive.
	location := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: query.Encode()}
	s.location = location.String()
	if s.db, err = sqlx.Open("sqlite", s.location); err != nil {
		return err
	}
	if s.mode != ReadOnly || s.empty {
		s.db.SetMaxOpenConns(1)
	}
	return nil
}

// Reader reads one unchanging state of the catalogue.
type Reader struct {
	tx *sqlx.Tx
}

// Writer changes the catalogue, all or nothing.
type Writer struct {
	Reader
	scratch []byte
	addUnit *sql.Stmt
}

// Read runs a function on a snapshot.
func (s *Store) Read(ctx context.Context, read func(*Reader) error) error {
	return s.transact(ctx, true, func(tx *sqlx.Tx) error { return read(&Reader{tx}) })
}

// View opens a catalogue for reading, runs a function on a snapshot, and closes it.
func View(ctx context.Context, path string, read func(*Reader) error) error {
	s, err := Open(ctx, path, ReadOnly)
	if err != nil {
		return err
	}
	return errors.Join(s.Read(ctx, read), s.Close())
}

// Write runs a function in a transaction, and commits if it returns nil.
func (s *Store) Write(ctx context.Context, write func(*Writer) error) error {
	if s.mode == ReadOnly {
		return errors.New("the catalogue is open for reading only")
	}
	if err := s.setJournal(ctx); err != nil {
		return s.explain(err)
	}
	return s.transact(ctx, false, func(tx *sqlx.Tx) error { return write(&Writer{Reader: Reader{tx}}) })
}

// Compact gives the space of removed rows back to the file system.
func (s *Store) Compact(ctx context.Context) error {
	_, err := s.db.ExecContext(ctx, "VACUUM")
	return s.explain(err)
}
