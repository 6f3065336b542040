//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"example.com/catalog/solver"
	"example.com/catalog/solver/puzzles"
)

// inTheShell is set where the views are to be read by the sqlite3 program, which is older than our library.
var inTheShell bool

// sql gives rows with commas between the values. It trusts no schema, as some programs do not.
func (f folder) sql(query string) string {
	f.Helper()
	if inTheShell {
		return f.expect(f.command("sqlite3", "-separator", ",", defaultPath, "PRAGMA trusted_schema = OFF;"+query), 0, "")
	}
	db := sqlx.MustOpen("sqlite", filepath.Join(f.path, defaultPath)+"?_pragma=trusted_schema(0)")
	defer db.Close()
	var text strings.Builder
	if err := writeRows(&text, db, query, ","); err != nil {
		f.Fatal(err)
	}
	return text.String()
}

func TestViewsAgreeWithExport(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	f := newFolder(t)
	f.write("hall.txt", "#.E..\n.#.#.\n..S..\n")
	f.write("shaft.txt", "E\n.\nS\n")
	for _, line := range []string{
		"queens 1..8", "tours 1,3x4,5x5", "closed-tours 3x10,5x6", "maze 1,3x4", "maze hall.txt shaft.txt", "closed-tours 3x30 --symmetry flip-lr --shard 1/1000",
		"queens 37 --symmetry rot90 --shard 7/20000", "king-tours 2x3,3x3-a3-b2", "closed-leaper0x1+1x2+0x2-tours 3x3-a3", "closed-tours 5x5-a5", "maze 6 --sample 30", "closed-tours 6x7 --sample 30",
		"max-kings 4,3x7-a1", "any-knights 2x3", "2-queens 7", "n-rooks 4,2x3", "toroidal-queens 7", "queens 6x6-a1",
	} {
		f.run("solve " + line)
	}
	const columns, order = "SELECT puzzle, board, key, symmetry, orbit, solution FROM ", " ORDER BY puzzle, height, width, board, key"
	_, exported, _ := strings.Cut(f.run("export"), "\n")
	if f.sql(columns+"class_solutions"+order) != exported || !strings.Contains(exported, "queens,37x37") || !strings.Contains(exported, " ad") {
		t.Error("class_solutions differs from export, or lacks the large boards")
	}
	if _, drawn, _ := strings.Cut(f.run("export --from-sample"), "\n"); f.sql(columns+"samples"+order) != drawn || strings.Count(drawn, "\n") != 60 {
		t.Error("samples differs from export")
	}

	var want strings.Builder
	problems := map[string]solver.Problem{}
	maze, _ := puzzles.Named("maze")
	for line := range strings.Lines(f.sql("SELECT puzzle, board, key FROM classes ORDER BY 1, 2, 3")) {
		row := strings.Split(strings.TrimSpace(line), ",")
		name := row[0] + row[1]
		if problems[name] == nil {
			if problems[name], _ = puzzles.Problem(row[0], row[1]); problems[name] == nil {
				problems[name], _ = maze.(solver.Drawn).Restore(strings.TrimSuffix(f.sql("SELECT definition FROM problems WHERE board = '"+row[1]+"'"), "\n"))
			}
		}
		squares, _ := problems[name].Decode(nil, row[2])
		for i, square := range squares {
			fmt.Fprintf(&want, "%s,%d,%s\n", row[2], i+1, problems[name].Size().Pair(square))
		}
	}
	if f.sql("SELECT key, step, row, col FROM class_squares ORDER BY puzzle, board, key, step") != want.String() {
		t.Error("class_squares differs from the keys")
	}
	for _, view := range []string{"class_squares", "class_solutions"} {
		if plan := f.sql("EXPLAIN QUERY PLAN SELECT * FROM " + view + " WHERE key = 'q1302'"); !strings.Contains(plan, "(problem=? AND key=?)") {
			t.Errorf("%s reads every class to find a key:\n%s", view, plan)
		}
	}
}

func TestViewsOfCounts(t *testing.T) {
	t.Parallel()
	f := newFolder(t)
	_, counted, _ := strings.Cut(f.run("count tours 2x800,3x4,3x60,5x5,5x5-a1,5x5-a1-e5,5x5-b1-b5,5x6-a1,6x6 --by start --format csv"), "\n")
	if got := f.sql("SELECT puzzle, board, start, '', solutions FROM start_counts ORDER BY height, width"); !sameLines(got, counted) {
		t.Errorf("start_counts differs from count:\n%.500s", got)
	}
	// These pass 64 bits, and then what a REAL can hold.
	f.run("count closed-tours 3x10,3x44,3x46,3x70,3x700,3x800")
	const inOrder = "SELECT board FROM summary WHERE puzzle = 'closed-tours' ORDER BY "
	if got := f.sql(inOrder + "magnitude DESC"); got != f.sql(inOrder+"width DESC") {
		t.Errorf("by magnitude, the boards are\n%s", got)
	}
}

func sameLines(a, b string) bool {
	return slices.Equal(slices.Sorted(strings.Lines(a)), slices.Sorted(strings.Lines(b)))
}

// Each recipe ends with a comment that has its first row.
func TestTheRecipesInTheDocs(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	f := newFolder(t)
	f.run("populate")
	page, err := os.ReadFile("../../docs/schema.md")
	recipes := regexp.MustCompile("(?s)```sql\n(.*?)-- First row: ([^\n]*)\n```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(recipes) != strings.Count(string(page), "```sql") || len(recipes) < 3 {
		t.Fatal("a recipe lacks its first row", err)
	}
	for _, recipe := range recipes {
		if strings.Contains(recipe[1], "board = '6x6'") {
			// It takes long, so it is run only in the shell.
			if !inTheShell {
				continue
			}
			if keys := strings.Fields(f.sql(recipe[1])); len(keys) != 44 || keys[0] != recipe[2] {
				t.Errorf("the tours with equal row sums are %q", keys)
			}
			continue
		}
		if got := f.sql(recipe[1]); !strings.HasPrefix(got, strings.TrimSuffix(strings.ReplaceAll(recipe[2], ", ", ","), " …")) {
			t.Errorf("%sgave %.200s", recipe[1], got)
		}
	}
}
