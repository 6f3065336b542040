package packing

import (
	"context"
	"math/big"
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/work"
)

// A torus has far more symmetry than its picture: it can be shifted, and often stretched. Together those can bring any two
// pieces that lie some way apart to the corner and one fixed square of the next row. So a search begins with those two, and
// of each family of solutions that the maps turn into each other, it counts the whole when it meets the smallest.
//
// A solution that has no two pieces that way apart is left to a later stage, in which that way is a conflict. Those are soon done.

// isWholeTorus holds for a square torus with no hole or condition, on which each row has one piece.
func (g *graph) isWholeTorus() bool {
	side := g.Shape.Rows
	hasConditions := g.With != nil || g.Without != nil || g.Regions != nil
	if !g.Wraps || hasConditions || !g.Shape.IsPlain() || g.Shape.Cols != side || side < 3 || g.Least != side {
		return false
	}
	first := g.conflicts.row(g.itemOf[0])
	return !slices.ContainsFunc(g.itemOf[:side], func(item int) bool { return !first.has(item) })
}

// A stretching multiplies the rows and the columns, perhaps after swapping them.
type stretching struct {
	swaps       bool
	down, right int
}

// A point is a row and a column, or the way from one square to another.
type point [2]int

type torus struct {
	side int
	// stretches are those that keep the conflicts.
	stretches []stretching
}

func (t torus) apply(s stretching, p point) point {
	if s.swaps {
		p = point{p[1], p[0]}
	}
	return point{p[0] * s.down % t.side, p[1] * s.right % t.side}
}

func (t torus) between(from, to point) point {
	return point{(to[0] - from[0] + t.side) % t.side, (to[1] - from[1] + t.side) % t.side}
}

func (t torus) pointOf(square board.Square) point {
	return point{int(square) / t.side, int(square) % t.side}
}
func (t torus) squareOf(p point) board.Square { return board.Square(p[0]*t.side + p[1]) }

// newTorus looks only at the corner's conflicts, which is enough for a linear map.
func (g *graph) newTorus() torus {
	t := torus{side: g.Shape.Rows}
	isAttacked := func(square board.Square) bool { return g.conflicts.row(g.itemOf[0]).has(g.itemOf[square]) }
	squares := slices.Collect(g.Shape.All())
	for down := 1; down < t.side; down++ {
		for _, s := range []stretching{{false, down, down}, {false, down, t.side - down}, {true, down, down}, {true, down, t.side - down}} {
			spoils := func(square board.Square) bool {
				image := t.squareOf(t.apply(s, t.pointOf(square)))
				return isAttacked(image) != isAttacked(square) || image == 0 && square != 0
			}
			if !slices.Contains(t.stretches, s) && !slices.ContainsFunc(squares, spoils) {
				t.stretches = append(t.stretches, s)
			}
		}
	}
	return t
}

// A stage is the solutions with pieces on the corner and one way from it, and no two pieces any earlier stage's way apart.
type stage struct {
	torus
	*graph
	// toWay has, for each way between two pieces, the stretches that make it the stage's.
	toWay [][]stretching
}

// A stagedTask is a part of a stage.
type stagedTask struct {
	*stage
	task
}

func (g *graph) stagesOfTorus() (tasks []stagedTask) {
	t := g.newTorus()
	var barred []point
	for col := range t.side {
		spec, earlier := *g.Spec, barred
		spec.With = []board.Square{0, t.squareOf(point{1, col})}
		spec.Attacks = func(dst []board.Square, from board.Square) []board.Square {
			for _, way := range earlier {
				dst = append(dst, t.squareOf(t.between(way, t.pointOf(from))))
			}
			return g.Attacks(dst, from)
		}
		if slices.Contains(spec.Attacks(nil, 0), spec.With[1]) {
			continue
		}
		s := &stage{t, spec.fold(board.None), make([][]stretching, t.side*t.side)}
		for way := range g.Shape.All() {
			for _, stretch := range t.stretches {
				if t.apply(stretch, t.pointOf(way)) == (point{1, col}) {
					s.toWay[way], barred = append(s.toWay[way], stretch), append(barred, t.pointOf(way))
				}
			}
		}
		if root, ok := s.root(); ok {
			tasks = append(tasks, stagedTask{s, root})
		}
	}
	return tasks
}

// image is each row's column, after a shift of one point to the corner and a stretch.
func (t torus) image(columns []byte, pieces []point, origin point, s stretching) []byte {
	for _, piece := range pieces {
		moved := t.apply(s, t.between(origin, piece))
		columns[moved[0]] = byte(moved[1])
	}
	return columns
}

// familyOf is how many solutions the maps make of one, or 0 if that is not the smallest of them in its stage.
func (s *stage) familyOf(pieces []point) int {
	own, other := s.image(make([]byte, s.side), pieces, point{}, stretching{false, 1, 1}), make([]byte, s.side)
	ties := 0
	for _, from := range pieces {
		for _, to := range pieces {
			for _, stretch := range s.toWay[s.squareOf(s.between(from, to))] {
				switch slices.Compare(s.image(other, pieces, from, stretch), own) {
				case -1:
					return 0
				case 0:
					ties++
				}
			}
		}
	}
	return s.side * s.side * len(s.stretches) / ties
}

// eachFamily visits the smallest member of each, with the number of them all.
func eachFamily(ctx context.Context, tasks []stagedTask, visit func(pieces []point, members int) error) error {
	var pieces []point
	for _, t := range tasks {
		_, err := t.search(ctx, t.task, func(chosen []int) error {
			pieces = pieces[:0]
			for _, item := range chosen {
				pieces = append(pieces, t.pointOf(t.items[item].squares[0]))
			}
			if members := t.familyOf(pieces); members > 0 {
				return visit(pieces, members)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// members lists a family in order.
func (t torus) members(pieces []point) (all []string) {
	columns := make([]byte, t.side)
	for origin := range board.Square(t.side * t.side) {
		for _, stretch := range t.stretches {
			all = append(all, string(t.image(columns, pieces, t.pointOf(origin), stretch)))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func drawFromFamilies(ctx context.Context, tasks []stagedTask, ranks []*big.Int, emit func(solver.Solution) error) error {
	return eachFamily(ctx, tasks, func(pieces []point, count int) error {
		var inside []*big.Int
		if inside, ranks = splitRanks(ranks, big.NewInt(int64(count))); len(inside) == 0 {
			return nil
		}
		t := tasks[0].torus
		members := t.members(pieces)
		for _, rank := range inside {
			var s solver.Solution
			for row, col := range []byte(members[rank.Int64()]) {
				s = append(s, t.squareOf(point{row, int(col)}))
			}
			if err := emit(s); err != nil {
				return err
			}
		}
		return nil
	})
}

func (g *graph) planTorus() candidate {
	const stepsASolution = 3000
	stages := g.stagesOfTorus()
	c := solver.Counting{Split: "torus-1", Method: "a search of each family under shifts and stretches"}
	for _, s := range stages {
		e := s.estimate([]task{s.task})
		c.Seconds += (g.stepsToSearch(e.nodes) + stepsASolution*e.solutions) / work.StepsASecond
	}
	divide := func(wanted int) (tasks []stagedTask) {
		for _, s := range stages {
			for _, part := range s.divide([]task{s.task}, wanted) {
				tasks = append(tasks, stagedTask{s.stage, part})
			}
		}
		return tasks
	}
	count := func(ctx context.Context, tasks []stagedTask) (Sizes, error) {
		sizes := Sizes{}
		return sizes, eachFamily(ctx, tasks, func(_ []point, members int) error {
			sizes.add(g.Most, big.NewInt(int64(members)))
			return nil
		})
	}
	return candidate{c, func() Plan { return inUnits(c, divide, count, drawFromFamilies) }}
}
