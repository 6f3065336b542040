package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const forPuzzles = "solver board condition text notation frontier"

// mayImport lists, for each package, the project's packages that it may use. So no
// solver can reach the published counts in audit, and the command reaches the file only through the library.
var mayImport = map[string]string{
	"migrations": "", "store": "migrations",
	"board": "", "solver": "board", "condition": "solver board", "frontier": "solver", "text": "solver board", "notation": "solver board text", "riddle": "solver board condition",
	"queens": forPuzzles, "knight": forPuzzles, "maze": forPuzzles, "puzzles": "solver board queens knight maze",
	"units": "solver board", "testkit": "solver board condition units", "solvertest": "solver board units",
	"entry": "solver board condition store", "sets": "solver board condition store entry", "job": "solver board condition store entry",
	"audit":     "solver board condition store entry job sets",
	"catalogue": "solver board condition puzzles store entry job sets audit",
	"params":    "solver board condition catalogue", "render": "solver board catalogue",
	"web":  "solver board condition puzzles catalogue params render",
	"main": "solver board condition puzzles catalogue params render riddle web",
}

func eachSourceFile(t *testing.T, visit func(name string, file *ast.File)) {
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || name[0] == '.' || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(name, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImports(t *testing.T) {
	eachSourceFile(t, func(name string, file *ast.File) {
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			switch ours := strings.HasPrefix(imported, "example.com/catalog/"); {
			case ours && !slices.Contains(strings.Fields(mayImport[file.Name.Name]), path.Base(imported)),
				strings.Contains(imported, "sql") && file.Name.Name != "store",
				imported == "os" && strings.HasPrefix(name, "solver/"):
				t.Errorf("%s imports %s", name, imported)
			}
		}
	})
}

func TestTheLibraryPrintsNothingAndNamesNoFlag(t *testing.T) {
	flagOrCommand := regexp.MustCompile(`--[a-z]|\bcatalog [a-z]`)
	eachSourceFile(t, func(name string, file *ast.File) {
		// The names of stored scopes are spelled like flags.
		if !strings.HasPrefix(name, "store/") || name == "store/internal/entry/scope.go" {
			return
		}
		for node := range ast.Preorder(file) {
			if text, ok := node.(*ast.BasicLit); ok && flagOrCommand.MatchString(text.Value) {
				t.Errorf("%s says %s", name, text.Value)
			}
			if use, ok := node.(*ast.SelectorExpr); ok && (strings.HasPrefix(use.Sel.Name, "Print") || strings.HasPrefix(use.Sel.Name, "Std")) {
				t.Errorf("%s uses %s", name, use.Sel.Name)
			}
		}
	})
}
