package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/jmoiron/sqlx"

	"example.com/catalog/migrations"
)

// applicationID marks a file as a catalogue: "CTLG".
const applicationID = 0x43544c47

func migrationFiles() []string {
	names, _ := fs.Glob(migrations.Files, "*.sql") // only a bad pattern fails
	return names
}

// inspect judges a file by its header, since merely opening someone else's
// database can replay its journal or leave files beside it.
func inspect(path string, mode Mode) (exists bool, err error) {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(filepath.Dir(path)); err != nil && mode != ReadOnly {
			return false, fmt.Errorf("%s %w: its folder does not exist; create that, or pass another --db", path, ErrForeign)
		}
		return false, nil
	}
	if err != nil {
		return false, err
	}
	if !info.Mode().IsRegular() {
		return false, fmt.Errorf("%s %w, nor even a file; pass another --db", path, ErrForeign)
	}
	file, err := os.Open(path)
	if err != nil {
		return false, err
	}
	defer file.Close()
	header, err := io.ReadAll(io.LimitReader(file, 100))
	switch {
	case err != nil || len(header) == 0:
		return false, err
	case !bytes.HasPrefix(header, []byte("SQLite format 3\x00")):
		return false, fmt.Errorf("%s %w, nor any SQLite database; it was left untouched", path, ErrForeign)
	case len(header) < 100:
		return false, errCutShort(path)
	case binary.BigEndian.Uint32(header[68:]) != applicationID:
		return false, fmt.Errorf("%s %w but another program's database; it was left untouched", path, ErrForeign)
	}
	if err := knownVersion(int(binary.BigEndian.Uint32(header[60:]))); err != nil {
		return false, fmt.Errorf("%s %w", path, err)
	}
	// SQLite would read the missing part of a last page as zeros. A journal explains one.
	if pageSize := int64(binary.BigEndian.Uint16(header[16:])); pageSize > 1 && info.Size()%pageSize != 0 && !hasJournal(path) {
		if again, err := file.Stat(); err == nil && again.Size() == info.Size() {
			return false, errCutShort(path)
		}
	}
	return true, nil
}

func errCutShort(path string) error {
	return fmt.Errorf("%s %w: it is cut short; restore it from a copy, or solve again into a new file", path, ErrDamaged)
}

func knownVersion(version int) error {
	if latest := len(migrationFiles()); version > latest {
		return fmt.Errorf("%w (format %d; this build reads up to %d); it was left untouched, so upgrade catalog", ErrNewer, version, latest)
	}
	return nil
}

func checkVersion(ctx context.Context, q sqlx.QueryerContext) (version int, err error) {
	if err := sqlx.GetContext(ctx, q, &version, "PRAGMA user_version"); err != nil {
		return 0, err
	}
	if err := knownVersion(version); err != nil {
		return 0, fmt.Errorf("the catalogue %w", err)
	}
	return version, nil
}

// migrate looks again inside its transaction, so processes that race on a new file take turns.
func (s *Store) migrate(ctx context.Context) error {
	names := migrationFiles()
	if version, err := checkVersion(ctx, s.db); err != nil || version == len(names) {
		return err
	}
	return s.transact(ctx, false, func(tx *sqlx.Tx) error {
		version, err := checkVersion(ctx, tx)
		if err != nil {
			return err
		}
		for _, name := range names[version:] {
			script, err := migrations.Files.ReadFile(name)
			if err != nil {
				return err
			}
			if _, err := tx.ExecContext(ctx, string(script)); err != nil {
				return fmt.Errorf("migration %s: %w", name, err)
			}
		}
		_, err = tx.ExecContext(ctx, fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(names)))
		return err
	})
}

// Integrity lists what is wrong with the file itself, or with rows that belong to no problem.
func (r *Reader) Integrity(ctx context.Context) (faults []string, err error) {
	err = r.tx.SelectContext(ctx, &faults, `
		SELECT integrity_check FROM (SELECT * FROM pragma_integrity_check LIMIT 5) WHERE integrity_check <> 'ok'
		UNION ALL SELECT DISTINCT 'a row of ' || "table" || ' belongs to nothing in ' || parent FROM pragma_foreign_key_check
		UNION ALL SELECT DISTINCT 'rows belong to problem ' || problem || ', which has no collection'
			FROM class_rows WHERE problem NOT IN (SELECT problem FROM collections)`)
	return faults, err
}
