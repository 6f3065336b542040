package placements_test

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/internal/testkit"
	"example.com/catalog/solver/internal/units"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/solver/solvertest"
)

func problem(tb testing.TB, name string) solver.Problem {
	tb.Helper()
	puzzle, label, _ := strings.Cut(name, " ")
	p, err := puzzles.Problem(puzzle, label)
	if err != nil {
		tb.Fatal(err)
	}
	return p
}

// How far each piece goes, in each of its directions. This is written apart from the table that the solvers use.
var reaches = map[string]map[[2]int]int{
	"queen": {{0, 1}: 99, {1, 1}: 99}, "rook": {{0, 1}: 99}, "bishop": {{1, 1}: 99}, "superqueen": {{0, 1}: 99, {1, 1}: 99, {1, 2}: 1},
	"king": {{0, 1}: 1, {1, 1}: 1}, "knight": {{1, 2}: 1}, "wazir": {{0, 1}: 1}, "camel": {{1, 3}: 1}, "leaper0x2+1x1": {{0, 2}: 1, {1, 1}: 1},
}

func attacks(size board.Size, piece string, wraps bool) map[[2]board.Square]bool {
	pairs := map[[2]board.Square]bool{}
	for from := range board.Square(size.Area()) {
		for way, reach := range reaches[piece] {
			for turn := range 8 {
				down, right := way[turn&1]*(turn&2-1), way[1-turn&1]*(turn>>1&2-1)
				row, col := size.RowCol(from)
				for range reach {
					if row, col = row+down, col+right; wraps {
						row, col = (row+9*size.Rows)%size.Rows, (col+9*size.Cols)%size.Cols
					}
					if size.Contains(row, col) {
						pairs[[2]board.Square{from, size.At(row, col)}] = true
					}
				}
			}
		}
	}
	return pairs
}

// naive tries each square with and without a piece.
func naive(shape board.Shape, piece string, wraps bool, count string) (all []solver.Solution) {
	pairs, most := attacks(shape.Size, piece, wraps), 0
	var extend func(s solver.Solution, from board.Square)
	extend = func(s solver.Solution, from board.Square) {
		all, most = append(all, append(solver.Solution{}, s...)), max(most, len(s))
		for square := from; int(square) < shape.Area(); square++ {
			if shape.Has(square) && !slices.ContainsFunc(s, func(other board.Square) bool { return pairs[[2]board.Square{other, square}] }) {
				extend(append(s, square), square+1)
			}
		}
	}
	extend(nil, 0)
	wanted := strings.NewReplacer("max", fmt.Sprint(most), "n", fmt.Sprint(shape.Upright().Rows)).Replace(count)
	return slices.DeleteFunc(all, func(s solver.Solution) bool { return count != "any" && fmt.Sprint(len(s)) != wanted })
}

func randomProblem(t *testing.T, random *rand.Rand) (solver.Problem, []solver.Solution) {
	pieces := []string{"queen", "queen", "rook", "bishop", "superqueen", "king", "knight", "wazir", "camel", "leaper0x2+1x1"}
	piece, count := pieces[random.IntN(len(pieces))], []string{"n", "n", "max", "any", "0", "1", "2", "3", "5"}[random.IntN(9)]
	longest := 4
	if strings.Contains(piece, "queen") {
		longest = 7
	}
	size := board.Size{Rows: 1 + random.IntN(longest), Cols: 1 + random.IntN(longest)}
	if random.IntN(2) == 0 {
		size.Rows = size.Cols
	}
	holes := map[board.Square]bool{}
	for range random.IntN(3) * random.IntN(2) * min(size.Area()/4, 1) {
		hole := board.Square(random.IntN(size.Area()))
		holes[hole], holes[size.Motions()[random.IntN(len(size.Motions()))].Apply(size, hole)] = true, true
	}
	shape, err := board.NewShape(size, func(square board.Square) bool { return holes[square] })
	if err != nil {
		shape = board.Shape{Size: size}
	}
	wraps := random.IntN(3) == 0
	name := count + "-" + map[bool]string{true: "toroidal-"}[wraps] + piece + "s"
	return problem(t, name+" "+shape.Typed()), naive(shape, piece, wraps, count)
}

func randomConditions(random *rand.Rand, p solver.Problem, like solver.Solution) (where []solver.Condition) {
	squares := slices.Collect(solver.ShapeOf(p).All())
	for range 1 + random.IntN(2) {
		switch square := squares[random.IntN(len(squares))]; random.IntN(4) {
		case 0:
			where = append(where, condition.With(square))
		case 1:
			where = append(where, condition.Without(square))
		case 2:
			where = append(where, condition.Lengths{Least: len(like), Most: len(like) + random.IntN(2)})
		default:
			regions := slices.Repeat([]byte{'#'}, p.Size().Area())
			for _, square := range squares {
				regions[square] = 'A' + byte(random.IntN(max(len(like), 1)))
			}
			where = append(where, condition.Regions(regions))
		}
	}
	return where
}

func spelled(p solver.Problem, solutions []solver.Solution) (all []string) {
	for _, s := range solutions {
		all = append(all, string(p.AppendSpelling(nil, s)))
	}
	slices.Sort(all)
	return all
}

func TestEverythingAgreesWithANaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(35, 1))
	for range 400 {
		p, all := randomProblem(t, random)
		solvertest.Conform(t, p, all)
		counting, _ := p.(solver.Counter).Counting()
		if !slices.Equal(spelled(p, testkit.DrawAll(t, p, counting)), spelled(p, all)) {
			t.Fatalf("%s: the draws are not the solutions", solver.Name(p))
		}
		whole := units.Sum(t, counting).ByKind(p)
		for _, kind := range solver.Kinds(p)[1:] {
			own, err := p.(solver.SymmetryCounter).CountingSymmetric(kind[len(kind)-1])
			if got := units.Sum(t, own).Solutions; err != nil || got.Cmp(whole.SolutionsWith(p, kind.First())) != 0 {
				t.Fatalf("%s has %d solutions with %s, %v; the whole count has %v", solver.Name(p), got, kind, err, whole)
			}
		}
		if len(all) > 0 {
			checkConditions(t, p, all, randomConditions(random, p, all[random.IntN(len(all))]))
		}
	}
}

func checkConditions(t *testing.T, p solver.Problem, all []solver.Solution, where []solver.Condition) {
	want := slices.DeleteFunc(slices.Clone(all), func(s solver.Solution) bool { return condition.Missed(p, s, where) != nil })
	counter := p.(solver.ConditionCounter)
	for _, count := range []func([]solver.Condition) (solver.Counting, error){counter.CountingWhere, counter.RecountingWhere} {
		counting, err := count(where)
		if got := units.Sum(t, counting).Solutions; err != nil || got.Int64() != int64(len(want)) {
			t.Fatalf("%s where %v: %s gives %d, %v; want %d", solver.Name(p), where, counting.Method, got, err, len(want))
		}
	}
	var found []solver.Solution
	finding, err := p.(solver.Finder).Find(t.Context(), solver.Wish{Where: where, Limit: len(want) + 1}, func(s solver.Solution) error {
		found = append(found, slices.Clone(s))
		return nil
	})
	if err != nil || !finding.Exhausted || !slices.Equal(spelled(p, found), spelled(p, want)) {
		t.Fatalf("%s where %v: found %d of %d, %v", solver.Name(p), where, len(found), len(want), err)
	}
}

// The figures are from the OEIS. These are large enough to be swept, or to come in several units.
func TestPublishedFigures(t *testing.T) {
	for name, want := range map[string]string{
		"max-kings 12": "5109144543", "any-kings 9": "269718819131", "n-bishops 10": "15915225216", "n-knights 8": "379978716",
		"superqueens 14": "5180", "toroidal-queens 13": "4524", "5-queens 9": "310496", "region-queens 12": "63779034", "n-rooks 12": "479001600",
	} {
		p := problem(t, name)
		again, _ := p.(solver.Counter).Recounting(solver.EveryClass)
		if got, second := units.Count(t, p), units.Sum(t, again); got.Solutions.String() != want || fmt.Sprint(got) != fmt.Sprint(second) {
			t.Errorf("%s: %v, and again %v; want %s", name, got.Solutions, second.Solutions, want)
		}
	}
	solvertest.Match(t, solvertest.Known{Problem: problem(t, "max-kings 8"), Solutions: 281571, Classes: 35312},
		solvertest.Known{Problem: problem(t, "superqueens 13"), Solutions: 1876, Classes: 239})
	solvertest.Cancels(t, problem(t, "superqueens 16"))
}

func TestEachFamilyOfATorusIsDrawnWhole(t *testing.T) {
	for name, want := range map[string]int{"toroidal-queens 13": 4524, "n-toroidal-rooks 6": 720, "toroidal-queens 7": 28} {
		p := problem(t, name)
		counting, _ := p.(solver.Counter).Counting()
		drawn := testkit.DrawAll(t, p, counting)
		isWrong := func(s solver.Solution) bool { return p.Check(s) != nil }
		if len(slices.Compact(spelled(p, drawn))) != want || len(drawn) != want || slices.ContainsFunc(drawn, isWrong) {
			t.Errorf("%s: %d draws, want %d different solutions", name, len(drawn), want)
		}
	}
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"8-queens 8": "queens 8x8", "n-queen 5x8": "queens 5x8", "n-superqueens 10": "superqueens 10x10", "05-King 6": "5-kings 6x6",
		"n-toroidal-queens 5": "toroidal-queens 5x5", "max-leaper2x1s 4": "max-knights 4x4", "6-rooks 6x7": "n-rooks 6x7", "knights 5": "tours 5x5",
	} {
		if got := solver.Name(problem(t, typed)); got != want {
			t.Errorf("%s is %s, want %s", typed, got, want)
		}
	}
}

func TestAnswers(t *testing.T) {
	testkit.Reads(t, problem(t, "max-kings 3"), map[string]string{
		"K.K\n...\nK.K": "a3 c3 a1 c1", "Ka1 Ka3 Kc1 Kc3": "a3 c3 a1 c1", "1 0 1\n0 0 0\n1 0 1": "a3 c3 a1 c1", "p0268": "a3 c3 a1 c1",
		"(0,0) (0,2) (2,0) (2,2)": "a3 c3 a1 c1", "a1 a3 c1": "! 3 kings, but 4 fit", "a1 a3 c1 b2": "! the kings on a1 and b2 (2,0 and 1,1) touch",
	})
	testkit.Reads(t, problem(t, "any-knights 3x3-b2"), map[string]string{
		"N N N\n. # .\n. . .": "a3 b3 c3", "a1 c1": "a1 c1", "a1 b3": "! attack by a leap", "a1 b2": "! b2, which is a hole",
	})
	testkit.Reads(t, problem(t, "toroidal-queens 5"), map[string]string{"0 2 4 1 3": "0 2 4 1 3", "1 4 2 0 3": "1 4 2 0 3"})
	testkit.Reads(t, problem(t, "max-toroidal-kings 4"), map[string]string{"a1 d1 a3 c3": "! round the edge"})
	testkit.Reads(t, problem(t, "queens 3x5"), map[string]string{"0 2 4": "a3 c2 e1", "Q....\n..Q..\n....Q": "a3 c2 e1"})
}

// Of n rooks there are n! placements, and the most bishops have 2^n. A sweep of either would need 2^n states.
func TestRooksAndBishopsAreCountedOnLargeBoards(t *testing.T) {
	for name, want := range map[string]*big.Int{
		"n-rooks 41": new(big.Int).MulRange(1, 41), "max-bishops 40": new(big.Int).Lsh(big.NewInt(1), 40),
	} {
		if got := units.Count(t, problem(t, name)); got.Solutions.Cmp(want) != 0 {
			t.Errorf("%s has %v solutions, not %v", name, want, got.Solutions)
		}
	}
}

// A row of the first is longer than a word, and no search would end on the second.
func TestFindingOnTheLargestBoards(t *testing.T) {
	for _, name := range []string{"superqueens 100", "toroidal-queens 97"} {
		p, found := problem(t, name), map[string]bool{}
		wish := solver.Wish{Limit: 3, Seed: 7, Where: []solver.Condition{condition.With(1234)}}
		_, err := p.(solver.Finder).Find(t.Context(), wish, func(s solver.Solution) error {
			found[fmt.Sprint(s)] = slices.Contains(s, 1234)
			return p.Check(s)
		})
		if err != nil || !slices.Equal(slices.Collect(maps.Values(found)), []bool{true, true, true}) {
			t.Error(name, found, err)
		}
	}
}
