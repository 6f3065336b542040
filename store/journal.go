package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/jmoiron/sqlx"
	sqlite3 "modernc.org/sqlite/lib"
)

// setJournal waits until the first write, so that a command with nothing to do changes nothing.
func (s *Store) setJournal(ctx context.Context) error {
	if s.journalSet {
		return nil
	}
	// With a log, NORMAL risks only the last commits in a power cut, and those are redone.
	pragmas := "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 2000"
	if s.mode == ReadWriteNoWAL {
		pragmas = "PRAGMA journal_mode = DELETE; PRAGMA synchronous = FULL"
	}
	if err := s.execWhenFree(ctx, pragmas, lockWait); err != nil {
		return err
	}
	s.journalSet = true
	if s.mode == ReadWriteNoWAL {
		return nil
	}
	return s.startCheckpoints()
}

// startCheckpoints copies the log into the file on a second connection, so that
// the writer, which is what a long listing waits for, does not wait for the disk.
func (s *Store) startCheckpoints() error {
	const interval = 50 * time.Millisecond
	db, err := sqlx.Open("sqlite", s.location)
	if err != nil {
		return err
	}
	var running sync.WaitGroup
	stop := make(chan struct{})
	running.Go(func() {
		defer db.Close()
		for {
			select {
			case <-stop:
				return
			case <-time.After(interval):
				// A failure here will be the writer's too, and is reported there.
				_, _ = db.ExecContext(context.Background(), "PRAGMA wal_checkpoint(PASSIVE)")
			}
		}
	})
	s.stopCheckpoints = func() {
		close(stop)
		running.Wait()
	}
	return nil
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
	if s.stopCheckpoints != nil {
		s.stopCheckpoints()
		s.stopCheckpoints = nil
	}
	var err error
	if s.mode != ReadOnly {
		err = s.execWhenFree(context.Background(), "PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE", 300*time.Millisecond)
		if code(err)&0xff == sqlite3.SQLITE_BUSY {
			err = nil
		}
	}
	return s.explain(errors.Join(err, s.db.Close()))
}

func hasJournal(path string) bool {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	_, log := os.Stat(path + "-wal")
	_, journal := os.Stat(path + "-journal")
	return log == nil || journal == nil
}

// Tidy makes one file of a catalogue whose last writer was killed, or was kept
// from doing so by a reader. Any other catalogue it leaves alone.
func Tidy(ctx context.Context, path string) error {
	if !hasJournal(path) {
		return nil
	}
	s, err := Open(ctx, path, ReadWrite)
	if err != nil {
		return err
	}
	return s.Close()
}
