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

const (
	forPuzzles  = "solver board condition words base36 faults listings narrator piece mazes answers paths hamilton routes walk"
	forFile     = "solver board condition words store sqlite"
	forCommands = "solver board condition words puzzles picture store catalogue params table"
)

// mayImport lists, for each package, the project's packages that it may use. So no
// solver can reach the published counts in audit, and the command reaches the file only through the library.
var mayImport = map[string]string{
	"board": "", "words": "", "solver": "board", "condition": "solver board words",
	"faults": "solver board", "listings": "solver board", "narrator": "solver board words",
	"frontier": "solver", "planar": "solver board", "walk": "board", "candidates": "solver",
	"piece": "solver", "burnside": "solver board", "packing": "solver board work", "work": "", "base36": "",
	"placements": "solver board condition words base36 faults piece burnside packing mazes answers queens",
	"paths":      "solver board condition words burnside work frontier planar walk", "hamilton": "solver board base36 listings walk candidates",
	"routes": "solver board listings paths frontier walk",
	"read":   "solver", "mazes": "solver board condition words read", "answers": "solver board words faults read",
	"queens": forPuzzles, "tours": forPuzzles, "maze": forPuzzles, "puzzles": "solver board answers placements tours maze",
	"parallel": "", "picture": "solver board condition words piece read", "riddle": "solver board condition picture candidates packing placements queens",
	"units": "solver board", "testkit": "solver board condition units", "solvertest": "solver board units",

	"migrations": "", "store": "", "sqlite": "store migrations words",
	"record": forFile, "job": forFile + " record", "audit": forFile + " record job",
	"catalogue": forFile + " parallel puzzles record job audit",

	"params": "solver board condition words catalogue", "table": "solver board words picture catalogue",
	"dataset": "solver board condition parallel puzzles", "grade": "solver condition words parallel catalogue dataset",
	"web": forCommands + " grade dataset riddle", "console": forCommands + " grade dataset",
	"main": forCommands + " riddle console grade dataset web",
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
				!ours && strings.Contains(imported, "sql") && file.Name.Name != "sqlite",
				imported == "os" && strings.HasPrefix(name, "solver/"):
				t.Errorf("%s imports %s", name, imported)
			}
		}
	})
}

var flagOrCommand = regexp.MustCompile(`(?:^|[^-])--[a-z]|\bcatalog [a-z]`)

func TestTheLibraryPrintsNothingAndNamesNoFlag(t *testing.T) {
	eachSourceFile(t, func(name string, file *ast.File) {
		isLibrary := !strings.HasPrefix(name, "cmd/")
		// The names of stored scopes are spelled like flags.
		if !isLibrary || name == "store/internal/record/scope.go" {
			return
		}
		for node := range ast.Preorder(file) {
			if text, ok := node.(*ast.BasicLit); ok && flagOrCommand.MatchString(text.Value) {
				t.Errorf("%s says %s", name, text.Value)
			}
			if use, ok := node.(*ast.SelectorExpr); ok && (slices.Contains([]string{"Print", "Printf", "Println"}, use.Sel.Name) || strings.HasPrefix(use.Sel.Name, "Std")) {
				t.Errorf("%s uses %s", name, use.Sel.Name)
			}
		}
	})
}

func TestPicturesNameNoFlag(t *testing.T) {
	eachSourceFile(t, func(name string, file *ast.File) {
		if file.Name.Name != "picture" {
			return
		}
		for node := range ast.Preorder(file) {
			text, isText := node.(*ast.BasicLit)
			use, isUse := node.(*ast.SelectorExpr)
			// The command line prints the name in a Misuse as a flag.
			if isText && flagOrCommand.MatchString(text.Value) || isUse && use.Sel.Name == "Misuse" {
				t.Errorf("%s names a flag", name)
			}
		}
	})
}

func TestEachFileHereIsACommand(t *testing.T) {
	eachSourceFile(t, func(name string, _ *ast.File) {
		folder, file := path.Split(strings.TrimSuffix(name, ".go"))
		if folder == "cmd/catalog/" && file != "main" && file != "app" && newApp().Command(file) == nil {
			t.Errorf("%s is no command; what commands share belongs in internal/console", name)
		}
	})
}

func TestEveryPackageHasTests(t *testing.T) {
	eachSourceFile(t, func(name string, _ *ast.File) {
		if tests, _ := fs.Glob(os.DirFS("../.."), path.Dir(name)+"/*_test.go"); tests == nil {
			t.Errorf("%s is in a package with no tests", name)
		}
	})
}
