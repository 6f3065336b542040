package console

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"example.com/catalog/cmd/catalog/internal/console/table"
	"example.com/catalog/store/catalogue"
)

// checkDestination refuses a file to write that would destroy a database, before any work is done.
func (c *Call) checkDestination(flag, path string) error {
	if path == "" || path == "-" {
		return nil
	}
	existing, _ := os.Stat(path)
	switch {
	case existing != nil && existing.IsDir():
		return Usagef("%s %s is a folder; name a file", flag, path)
	case c.Catalogue.Claims(c.Ctx, path):
		return Usagef("%s %s is a catalogue, another database, or the journal of one; name another file", flag, path)
	}
	return nil
}

// checkNotOutput refuses an input that -o names too, by any name or link.
func (c *Call) checkNotOutput(input *os.File) error {
	read, _ := input.Stat()
	written, _ := os.Stat(c.String("output"))
	if read != nil && written != nil && read.Mode().IsRegular() && os.SameFile(read, written) {
		return fmt.Errorf("-o %s would overwrite this input; name another file", c.String("output"))
	}
	return nil
}

// Write writes to the output, whichever that is.
func (c *Call) Write(write func(io.Writer) error) error {
	return c.writeTo(c.String("output"), write)
}

// writeTo writes to standard output, or to a file. That appears whole or
// not at all, and an earlier file of that name survives a failure.
func (c *Call) writeTo(path string, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		return write(os.Stdout)
	}
	existing, _ := os.Stat(path)
	standard, _ := os.Stdout.Stat()
	switch {
	case existing == nil:
	case standard != nil && os.SameFile(existing, standard):
		return write(os.Stdout) // replacing it would lose what the shell has put there
	case !existing.Mode().IsRegular():
		return explainWrite(path, writeFile(path, 0, write)) // a device or pipe cannot be replaced
	}
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	return explainWrite(path, replaceFile(c.Ctx, target, existing, write))
}

func replaceFile(ctx context.Context, path string, existing fs.FileInfo, write func(io.Writer) error) error {
	folder, _ := filepath.Split(path) // Dir and Join would cancel link/..
	temporary := folder + ".catalog-" + rand.Text() + ".tmp"
	unfinishedFile.Store(&temporary)
	defer removeUnfinished()
	err := cmp.Or(writeFile(temporary, os.O_CREATE|os.O_EXCL, write), ctx.Err())
	if err == nil && existing != nil {
		err = os.Chmod(temporary, existing.Mode())
	}
	if err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func writeFile(path string, flags int, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|flags, 0o666)
	if err != nil {
		return err
	}
	err = write(file)
	return cmp.Or(err, file.Close())
}

func explainWrite(path string, err error) error {
	renaming, atRename := errors.AsType[*os.LinkError](err)
	failure, ok := errors.AsType[*fs.PathError](err)
	switch {
	case atRename:
		return fmt.Errorf("cannot replace %s: %w; it is as it was, so name another file", path, renaming.Err)
	case !ok:
		return err
	case failure.Op == "open":
		return Usagef("cannot create %s: %w; check its folder", path, failure.Err)
	}
	return fmt.Errorf("cannot write %s: %w; no half file was left, so free some space and run the same command again",
		path, failure.Err)
}

// PrintSelected writes the rows of query and export.
func (c *Call) PrintSelected(boards catalogue.Boards, f catalogue.Filter) error {
	return c.printLines(c.Catalogue.SelectText(c.Ctx, boards, f, table.ClassLine))
}

// PrintClasses writes any rows as query does.
func (c *Call) PrintClasses(rows iter.Seq2[catalogue.Row, error]) error {
	return c.printLines(catalogue.RowFormat(table.ClassLine).Texts(rows))
}

func (c *Call) printLines(lines iter.Seq2[[]byte, error]) error {
	return c.Write(func(w io.Writer) error { return table.Classes(w, c.Format, lines) })
}

// PrintCollections writes the rows of list.
func (c *Call) PrintCollections(all []catalogue.Collection) error {
	return table.Collections(os.Stdout, c.Format, all)
}

// RefusePicture is for a command that writes only rows.
func (c *Call) RefusePicture() error {
	if c.Draws() {
		return Usagef("%s writes rows; show draws pictures, and takes -o %s", c.Command.Name, c.String("output"))
	}
	return nil
}
