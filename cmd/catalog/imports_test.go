package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each package, the project's packages that it may use.
// The command may use any. No solver can reach the published counts in audit.
var mayImport = map[string]string{
	"migrations": "", "store": "migrations",
	"board": "", "solver": "board", "frontier": "solver", "text": "solver board", "solvertest": "solver board",
	"queens": "solver board text", "knight": "solver board text frontier", "maze": "solver board text frontier",
	"entry": "solver board store", "job": "solver board store entry", "search": "solver board store entry",
	"audit": "solver board store entry job", "render": "solver board", "web": "solver board store entry search render",
}

func TestImports(t *testing.T) {
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || name[0] == '.' || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			ours, base := strings.HasPrefix(imported, "example.com/catalog/"), path.Base(imported)
			isPuzzle := ours && path.Dir(imported) == "example.com/catalog/solver" && base != "board"
			allowed, known := mayImport[file.Name.Name]
			if !known && strings.HasPrefix(name, "solver/") {
				allowed = "solver board text frontier" // a new puzzle
			}
			switch {
			case isPuzzle && name != "cmd/catalog/puzzles.go",
				ours && file.Name.Name != "main" && !slices.Contains(strings.Fields(allowed), base),
				strings.Contains(imported, "sql") && file.Name.Name != "store",
				imported == "os" && strings.HasPrefix(name, "solver/"):
				t.Errorf("%s imports %s", name, imported)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
