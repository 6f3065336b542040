package entry

import (
	"errors"
	"math/big"
	"testing"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store"
)

func TestChecksumsAddUpInAnyOrder(t *testing.T) {
	a, b, c := store.Class{Key: "qa"}, store.Class{Key: "qb", Symmetry: 1}, store.Class{Key: "qc"}
	var whole, first, second, relabelled Checksum
	whole.Add(a, b, c)
	first.Add(c, a)
	second.Add(b)
	relabelled.Add(a, store.Class{Key: "qb"}, c)
	if sum, err := SumChecksums([]store.Unit{{Result: Encode(second)}, {Result: Encode(first)}}); err != nil || sum != whole || sum == relabelled {
		t.Errorf("%v, %v; want %v", sum, err, whole)
	}
}

func TestTalliesGiveClasses(t *testing.T) {
	p, _ := puzzles.Problem("queens", "8")
	symmetric := solver.NewTally(0)
	symmetric.AddClasses(board.Rot180, big.NewInt(1))
	units := []store.Unit{{Result: Encode(solver.NewTally(92))}, {Result: Encode(symmetric)}}
	if f, err := SumTallies(p, units); err != nil || f.Classes.Int64() != 12 || f.Of(board.None).Int64() != 11 || f.Of(board.Rot90).Sign() != 0 {
		t.Errorf("%v, %v", f, err)
	}
	if _, err := SumTallies(p, units[:1]); err == nil {
		t.Error("92 solutions fell into classes of 8")
	}
	if _, err := SumTallies(p, []store.Unit{{Result: "{"}}); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("an unreadable unit gave %v", err)
	}
}
