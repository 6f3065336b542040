// Package store keeps a catalogue in an SQLite file. It holds all the SQL, and
// knows no puzzle: keys, scopes and results are text to it.
package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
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
	}
	// A URL escapes ?, # and %. Windows paths need a slash before the drive.
	location := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"), RawQuery: query.Encode()}
	if s.db, err = sqlx.Open("sqlite", location.String()); err != nil {
		return err
	}
	if s.mode != ReadOnly || s.empty {
		s.db.SetMaxOpenConns(1)
	}
	return nil
}

// setJournal waits until the first write, so that a command with nothing to do changes nothing.
func (s *Store) setJournal(ctx context.Context) error {
	if s.journalSet {
		return nil
	}
	// With a log, NORMAL risks only the last commits in a power cut, and those are redone.
	pragmas := "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 4000"
	if s.mode == ReadWriteNoWAL {
		pragmas = "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL"
	}
	err := s.execWhenFree(ctx, pragmas, lockWait)
	s.journalSet = err == nil
	return err
}

// execWhenFree retries what SQLite will not wait for by itself: a change of journal.
func (s *Store) execWhenFree(ctx context.Context, statement string, patience time.Duration) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(rand.N(20 * time.Millisecond)) {
		_, err := s.db.ExecContext(ctx, statement)
		if code(err)&0xff != sqlite3.SQLITE_BUSY || time.Now().After(deadline) {
			return err
		}
	}
}

// Close leaves the catalogue as one file that opens from a read-only folder,
// unless another process has it open. Then the last writer to close does.
func (s *Store) Close() error {
	var err error
	if s.mode != ReadOnly {
		err = s.execWhenFree(context.Background(), "PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE", 200*time.Millisecond)
		if code(err)&0xff == sqlite3.SQLITE_BUSY {
			err = nil
		}
	}
	return s.explain(errors.Join(err, s.db.Close()))
}

// Reader reads one unchanging state of the catalogue.
type Reader struct {
	tx *sqlx.Tx
}

// Writer changes the catalogue, all or nothing.
type Writer struct {
	Reader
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
	return s.transact(ctx, false, func(tx *sqlx.Tx) error { return write(&Writer{Reader{tx}}) })
}

// Compact gives the space of removed rows back to the file system.
func (s *Store) Compact(ctx context.Context) error {
	_, err := s.db.ExecContext(ctx, "VACUUM")
	return s.explain(err)
}
