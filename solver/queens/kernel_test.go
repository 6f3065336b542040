package queens

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/catalog/solver/board"
)

// someTasks have so many empty rows. Their queens stand anywhere, so on large boards their windows are too wide for 16 bits.
func someTasks(n, emptyRows int, random *rand.Rand) (tasks []task) {
	for len(tasks) < 6 {
		t := newTask(n)
		for try, empty := 0, n; empty > emptyRows && try < 1000; try++ {
			if row := random.IntN(n); t.columns[row] < 0 && t.place(row, random.IntN(n)) {
				if empty--; empty == emptyRows {
					tasks = append(tasks, t)
				}
			}
		}
	}
	return tasks
}

func TestKernelsAgree(t *testing.T) {
	portable := engines[len(engines)-1]
	for _, e := range engines[:len(engines)-1] {
		t.Run(e.name, func(t *testing.T) {
			if !e.usable {
				t.Skipf("this processor has no %s", e.name)
			}
			random, solutions := rand.New(rand.NewPCG(1, 2)), 0
			for _, n := range []int{4, 6, 11, 16, 17, 18, 19, 20, 23, 28} {
				for _, task := range someTasks(n, min(n-1, 13), random) {
					results := func(e engine) (found []string) {
						count, _ := e.newSearcher(n, false).search(t.Context(), &task, nil)
						listed, _ := e.newSearcher(n, true).search(t.Context(), &task, func(columns []int) { found = append(found, fmt.Sprint(columns)) })
						return append(slices.Sorted(slices.Values(found)), fmt.Sprint(count, listed))
					}
					want := results(portable)
					if solutions += len(want) - 1; !slices.Equal(results(e), want) {
						t.Fatalf("it differs from the portable kernel on %v", task.columns[:n])
					}
				}
			}
			if solutions < 10_000 {
				t.Errorf("the tasks had only %d solutions", solutions)
			}
		})
	}
}

func TestSplitBordersAddUp(t *testing.T) {
	const n = 12
	total, s := uint64(0), searchers(n, false).Get().(searcher)
	for _, images := range borderClasses(n) {
		for part := range n - 2 {
			if task, ok := partOf(easiestTask(n, images), part); ok {
				found, _ := s.search(t.Context(), &task, nil)
				total += found * uint64(len(images))
			}
		}
	}
	if total != 14200 {
		t.Errorf("the parts sum to %d", total)
	}
}

// BenchmarkKernels counts the same few borders with each kernel that the processor has.
func BenchmarkKernels(b *testing.B) {
	for n, sampled := range []int{16: 200, 18: 100, 19: 30, 20: 10, 21: 3, 22: 1} {
		for _, e := range engines {
			if sampled == 0 || !e.usable {
				continue
			}
			b.Run(fmt.Sprintf("%s/%s", board.Size{Rows: n, Cols: n}, e.name), func(b *testing.B) {
				classes, s := borderClasses(n), e.newSearcher(n, false)
				for b.Loop() {
					for i := range sampled {
						task := easiestTask(n, classes[(2*i+1)*len(classes)/(2*sampled)])
						if _, err := s.search(b.Context(), &task, nil); err != nil {
							b.Fatal(err)
						}
					}
				}
			})
		}
	}
}
