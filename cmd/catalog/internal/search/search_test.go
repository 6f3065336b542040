package search_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"example.com/catalog/cmd/catalog/internal/job"
	"example.com/catalog/cmd/catalog/internal/search"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/knight"
	"example.com/catalog/solver/maze"
	"example.com/catalog/solver/queens"
	"example.com/catalog/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// stored solves a problem, and returns a way to select from it.
func stored(t *testing.T, puzzle solver.Puzzle, size board.Size, use func(selectRows func(search.Filter) *search.Selection)) {
	db := must(store.Open(t.Context(), filepath.Join(t.TempDir(), "test.db"), store.ReadWrite))
	defer db.Close()
	frame := must(solver.NewFrame(must(puzzle.OnBoard(size))))
	j := job.Job{Frame: frame, Scope: store.ScopeAll, Options: job.Options{Threads: 3, MaxClasses: 1e6}}
	if err := j.Run(t.Context(), db); err != nil {
		t.Fatal(err)
	}
	err := db.Read(t.Context(), func(r *store.Reader) error {
		use(func(f search.Filter) *search.Selection {
			return must(search.Select(t.Context(), r, []search.Target{{Frame: frame, Typed: "it"}}, f, search.ForCounting))
		})
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func rowsOf(t *testing.T, s *search.Selection) (rows []search.Row) {
	err := s.Each(t.Context(), func(row search.Row) error {
		row.Solution = slices.Clone(row.Solution)
		rows = append(rows, row)
		return nil
	})
	if count := must(s.Count(t.Context())); err != nil || count != int64(len(rows)) {
		t.Fatalf("%d rows, %v, but the count is %d", len(rows), err, count)
	}
	return rows
}

// Random filters must keep what a plain pass over every solution keeps, and group it alike.
func TestFiltersAgreeWithAPlainPass(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, problem := range []struct {
		puzzle solver.Puzzle
		size   board.Size
	}{
		{queens.Puzzle, board.Size{Rows: 9, Cols: 9}}, {knight.Tours, board.Size{Rows: 7, Cols: 3}}, {knight.Tours, board.Size{Rows: 5, Cols: 5}},
		{knight.ClosedTours, board.Size{Rows: 10, Cols: 3}}, {maze.Puzzle, board.Size{Rows: 4, Cols: 4}}, {maze.Puzzle, board.Size{Rows: 5, Cols: 3}},
	} {
		size, form := problem.size, problem.puzzle.Form()
		stored(t, problem.puzzle, size, func(selectRows func(search.Filter) *search.Selection) {
			all := rowsOf(t, selectRows(search.Filter{All: true}))
			for range 40 {
				f, want := search.Filter{All: true}, slices.Clone(all)
				drop := func(unwanted func(search.Row) bool) { want = slices.DeleteFunc(want, unwanted) }
				model := all[random.IntN(len(all))]
				if random.IntN(3) == 0 {
					f.Symmetry = model.Symmetry.String()
					drop(func(row search.Row) bool { return row.Symmetry != model.Symmetry })
				}
				switch square := board.Square(random.IntN(size.Area())); {
				case form == solver.Loop && random.IntN(2) == 0:
					f.Start = size.Name(square)
					for i := range want {
						want[i].Solution = want[i].Solution.From(square)
					}
				case form == solver.Tour && random.IntN(2) == 0:
					f.Start = size.Name(model.Solution[0])
					drop(func(row search.Row) bool { return row.Solution[0] != model.Solution[0] })
				case slices.Contains(model.Solution, square):
					f.With = []string{size.Pair(square)}
					drop(func(row search.Row) bool { return !slices.Contains(row.Solution, square) })
				default:
					f.Without = []string{size.Name(square)}
					drop(func(row search.Row) bool { return slices.Contains(row.Solution, square) })
				}
				if f.Shortest = form == solver.Route && random.IntN(2) == 0; f.Shortest {
					least := len(slices.MinFunc(want, func(a, b search.Row) int { return len(a.Solution) - len(b.Solution) }).Solution)
					drop(func(row search.Row) bool { return len(row.Solution) > least })
				}
				if random.IntN(2) == 0 {
					f.Offset, f.Limit = random.Int64N(int64(len(want))), new(random.Int64N(30))
					want = want[f.Offset:min(f.Offset+*f.Limit, int64(len(want)))]
				}
				selection := selectRows(f)
				if got := rowsOf(t, selection); !slices.EqualFunc(got, want, func(a, b search.Row) bool { return a.Key == b.Key && slices.Equal(a.Solution, b.Solution) }) {
					t.Fatalf("%s %+v: got %d rows that differ from the %d wanted", solver.Name(model.Problem), f, len(got), len(want))
				}
				checkGroups(t, selection, search.BySquare, want, func(row search.Row, value string) bool {
					return slices.Contains(row.Solution, must(size.ParseSquare(value)))
				})
				checkGroups(t, selection, search.BySymmetry, want, func(row search.Row, value string) bool { return row.Symmetry.String() == value })
				if form == solver.Tour || f.Start != "" {
					checkGroups(t, selection, search.ByStart, want, func(row search.Row, value string) bool { return size.Name(row.Solution[0]) == value })
				}
			}
		})
	}
}

func checkGroups(t *testing.T, s *search.Selection, by search.By, rows []search.Row, inGroup func(search.Row, string) bool) {
	t.Helper()
	stats := must(s.Stats(t.Context(), by))[0]
	for _, group := range append(slices.Collect(stats.Groups), stats.Total) {
		classes, solutions := map[string]bool{}, 0
		for _, row := range rows {
			if group.Value == "total" || inGroup(row, group.Value) {
				classes[row.Key], solutions = true, solutions+1
			}
		}
		if got, want := fmt.Sprint(group.Classes, group.Solutions), fmt.Sprint(len(classes), solutions); got != want {
			t.Fatalf("%s by %s, %s: %s classes and solutions, want %s", solver.Name(stats.Problem), by, group.Value, got, want)
		}
	}
}

// 13 queens have enough classes for offsets and samples to jump by marks.
func TestSeekingAgreesWithScanning(t *testing.T) {
	stored(t, queens.Puzzle, board.Size{Rows: 13, Cols: 13}, func(selectRows func(search.Filter) *search.Selection) {
		all := rowsOf(t, selectRows(search.Filter{}))
		position := map[string]int{}
		for i, row := range all {
			position[row.Key] = i
		}
		for _, offset := range []int64{0, 4095, 4096, 4097, 8192, 9232} {
			if got := rowsOf(t, selectRows(search.Filter{Offset: offset, Limit: new(int64(1))})); position[got[0].Key] != int(offset) {
				t.Errorf("offset %d gave row %d", offset, position[got[0].Key])
			}
		}
		var thirds [3]int
		for seed := range uint64(100) {
			previous, sample := -1, rowsOf(t, selectRows(search.Filter{Sample: 9, Seed: seed}))
			for _, row := range sample {
				if position[row.Key] <= previous || len(sample) != 9 {
					t.Fatalf("seed %d: not 9 different rows in order", seed)
				}
				previous = position[row.Key]
				thirds[3*previous/len(all)]++
			}
		}
		if slices.Min(thirds[:]) < 250 || slices.Max(thirds[:]) > 350 {
			t.Errorf("900 draws fell into the thirds of the rows as %v", thirds)
		}
	})
}
