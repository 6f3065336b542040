package planar

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
)

// open joins every two neighbours.
func open(size board.Size, loops bool, role func(board.Square) Cell) *Grid {
	g := NewGrid(size, loops, role)
	for square := range board.Square(size.Area()) {
		row, col := size.RowCol(square)
		if col > 0 {
			g.Join(square-1, square, false)
		}
		if row > 0 {
			g.Join(size.At(row-1, col), square, false)
		}
	}
	return g
}

func cornerToCorner(rows, cols int) *Grid {
	return open(board.Size{Rows: rows, Cols: cols}, false, func(square board.Square) Cell {
		if square == 0 || int(square) == rows*cols-1 {
			return End
		}
		return Skip | Pass
	})
}

// edge is the bits of the edge between two squares, as those of a step to the right.
func (g *Grid) edge(a, b board.Square) Cell {
	switch int(max(a, b) - min(a, b)) {
	case g.size.Cols:
		return g.cells[min(a, b)] >> 1 & (mayRight | mustRight)
	case 1:
		return g.cells[min(a, b)] & (mayRight | mustRight)
	}
	return 0
}

func (g *Grid) accepts(path solver.Solution) bool {
	last, forced := len(path)-1, 0
	for i, square := range path {
		if !g.cells[square].has(Pass) && (g.loops || i > 0 && i < last) || !g.cells[square].has(End) && !g.loops && i%last == 0 {
			return false
		}
		if (i < last || g.loops) && g.edge(square, path[(i+1)%len(path)]).has(mustRight) {
			forced++
		}
	}
	for square, cell := range g.cells {
		forced -= mask(cell & (mustRight | mustDown)).edges()
		if !cell.has(Skip) && !slices.Contains(path, board.Square(square)) {
			return false
		}
	}
	return forced == 0
}

// naive writes each solution as Draw does, but for the direction of a loop.
func naive(g *Grid) (all []string) {
	var extend func(path solver.Solution)
	extend = func(path solver.Solution) {
		first, last := path[0], path[len(path)-1]
		isWhole := !g.loops && first < last || g.loops && len(path) > 2 && path[1] < last && g.edge(first, last).has(mayRight)
		if isWhole && g.accepts(path) {
			all = append(all, fmt.Sprint(path))
		}
		for next := range board.Square(len(g.cells)) {
			if g.edge(last, next).has(mayRight) && !slices.Contains(path, next) && (!g.loops || next > first) {
				extend(append(path, next))
			}
		}
	}
	for first := range board.Square(len(g.cells)) {
		extend(solver.Solution{first})
	}
	return all
}

func randomGrid(random *rand.Rand) *Grid {
	size, loops := board.Size{Rows: 2 + random.IntN(4), Cols: 2 + random.IntN(3)}, random.IntN(3) == 0
	usual := []Cell{Skip | Pass, Pass, Pass | End, Skip | Pass | End}[random.IntN(4)]
	cells, symmetric := slices.Repeat([]Cell{usual}, size.Area()), random.IntN(2) == 0
	for range random.IntN(5) {
		square, cell := random.IntN(len(cells)), []Cell{Skip, Skip, End, End, End | Skip, Pass, Pass | End}[random.IntN(7)]
		if cells[square] = cell; symmetric {
			cells[len(cells)-1-square] = cell
		}
	}
	g := open(size, loops, func(square board.Square) Cell {
		if loops && cells[square]&^End == 0 {
			return Skip
		} else if loops {
			return cells[square] &^ End
		}
		return cells[square]
	})
	if square := board.Square(random.IntN(len(cells) - size.Cols)); !symmetric && random.IntN(2) == 0 {
		g.Join(square, square+board.Square(size.Cols), true)
	} else if !symmetric {
		g.cells[square] &^= mayRight
	}
	return g
}

func TestAnyGridAgreesWithANaiveSearch(t *testing.T) {
	random, solved := rand.New(rand.NewPCG(1, 2)), 0
	var counter Counter
	for range 300 {
		g := randomGrid(random)
		if g.Cost().Seconds > 1 {
			continue
		}
		want := naive(g)
		counts, err := counter.Count(t.Context(), g, solver.Budget{})
		if err != nil || counts.All.Int64() != int64(len(want)) {
			t.Fatalf("%+v has %d solutions, not %v, %v", g, len(want), counts.All, err)
		}
		var ranks []*big.Int
		for rank := range want {
			ranks = append(ranks, big.NewInt(int64(rank)))
		}
		var drawn []string
		err = Draw(t.Context(), g, ranks, solver.Budget{}, func(_ int, steps [][2]board.Square) error {
			path := pathOf(steps)
			if g.loops && path[1] > path[len(path)-1] {
				slices.Reverse(path[1:])
			}
			drawn = append(drawn, fmt.Sprint(path))
			return nil
		})
		slices.Sort(want)
		if slices.Sort(drawn); err != nil || !slices.Equal(drawn, want) {
			t.Fatalf("%+v: drew %v, %v; want %v", g, drawn, err, want)
		}
		solved += min(len(want), 1)
	}
	if solved < 100 {
		t.Errorf("only %d grids had a solution", solved)
	}
}

func TestASequenceGivesWhatEachGridDoesAlone(t *testing.T) {
	var along Counter
	for rows := 2; rows <= 130; rows++ {
		g := cornerToCorner(rows, 5)
		got, _ := along.Count(t.Context(), g, solver.Budget{})
		want, _ := new(Counter).Count(t.Context(), g, solver.Budget{})
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%dx5 has %v, not %v", rows, want, got)
		}
	}
}

// Routes three squares wide have a(n) = 4a(n-1) - 3a(n-2) + 2a(n-3) + a(n-4), and by the end a half's counts take six words.
func TestLongCountsCarryThroughEveryPlane(t *testing.T) {
	want := []*big.Int{big.NewInt(1), big.NewInt(4), big.NewInt(12), big.NewInt(38)}
	var along Counter
	for rows := 5; rows <= 400; rows++ {
		next := new(big.Int)
		for i, factor := range []int64{1, 2, -3, 4} {
			next.Add(next, new(big.Int).Mul(want[i], big.NewInt(factor)))
		}
		want = append(want[1:], next)
		if got, err := along.Count(t.Context(), cornerToCorner(rows, 3), solver.Budget{}); err != nil || got.All.Cmp(next) != 0 {
			t.Fatalf("%dx3 has %v routes, not %v, %v", rows, next, got.All, err)
		}
	}
}

func TestThreadsLimitsAndStops(t *testing.T) {
	const routes = "64528039343270018963357185158482118" // OEIS A007764
	g := cornerToCorner(13, 13)
	for _, memory := range []int64{0, int64(g.Cost().Bytes)} {
		counts, err := new(Counter).Count(t.Context(), g, solver.Budget{Threads: 3, Memory: memory})
		if err != nil || counts.All.String() != routes {
			t.Errorf("in %d bytes: %v, %v; want %s", memory, counts.All, err, routes)
		}
	}
	if _, err := new(Counter).Count(t.Context(), g, solver.Budget{Memory: int64(g.Cost().FewestBytes) / 2}); !errors.Is(err, solver.ErrMemory) {
		t.Errorf("in half its memory: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := new(Counter).Count(ctx, g, solver.Budget{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}

func BenchmarkRoutes(b *testing.B) {
	for _, side := range []int{14, 15, 16} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				if _, err := new(Counter).Count(b.Context(), cornerToCorner(side, side), solver.Budget{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// pathOf writes a path from its lower end, and a loop from its lowest square.
func pathOf(steps [][2]board.Square) (path solver.Solution) {
	beside := map[board.Square][]board.Square{}
	for _, step := range steps {
		beside[step[0]], beside[step[1]] = append(beside[step[0]], step[1]), append(beside[step[1]], step[0])
	}
	squares := slices.Sorted(maps.Keys(beside))
	at := squares[max(slices.IndexFunc(squares, func(s board.Square) bool { return len(beside[s]) == 1 }), 0)]
	for len(path) < len(squares) {
		path = append(path, at)
		if next := slices.IndexFunc(beside[at], func(s board.Square) bool { return !slices.Contains(path, s) }); next >= 0 {
			at = beside[at][next]
		}
	}
	return path
}
