package board_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/testkit"
)

func TestParseSizes(t *testing.T) {
	for text, want := range map[string]string{
		"8": "[8x8]", "010": "[10x10]", "5X6,5×6": "[5x6 5x6]", "4..6": "[4x4 5x5 6x6]", "3x4..5, 2": "[3x4 3x5 2x2]",
		"0": "from 1", "6..4": "backwards", "1..5000": "more than 1000", "x": "not a board size", "8x": "not a board size",
		"99999999999999999999": "from 1", "": "not a board size",
	} {
		sizes, err := board.ParseSizes(text)
		if err == nil && fmt.Sprint(sizes) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("ParseSizes(%q) = %v, %v; want %s", text, sizes, err, want)
		}
	}
}

func TestSquareNames(t *testing.T) {
	size := board.Size{Rows: 3, Cols: 30}
	for name, pair := range map[string]string{"a1": "2,0", "a3": "0,0", "z2": "1,25", "aa2": "1,26"} {
		if square, err := size.ParseSquare(strings.ToUpper(name)); err != nil || size.Pair(square) != pair || size.Name(square) != name {
			t.Errorf("%s is %s, %v; want %s", name, size.Pair(square), err, pair)
		}
	}
	for _, text := range []string{"a0", "a4", "ae1", "3,0", "-1,0", "1", "a", ""} {
		if _, err := size.ParseSquare(text); err == nil {
			t.Errorf("%q was taken for a square", text)
		}
	}
}

func TestMotionsFormAGroup(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		size := board.Size{Rows: rapid.IntRange(1, 6).Draw(t, "rows"), Cols: rapid.IntRange(1, 6).Draw(t, "cols")}
		square := board.Square(rapid.IntRange(0, size.Area()-1).Draw(t, "square"))
		first, second := rapid.SampledFrom(size.Motions()).Draw(t, "first"), rapid.SampledFrom(size.Motions()).Draw(t, "second")
		moved := []board.Square{square}
		first.ApplyAll(size, moved)
		if moved[0] != first.Apply(size, square) || first.Then(second).Apply(size, square) != second.Apply(size, moved[0]) || first.Then(first.Inverse()) != board.Identity {
			t.Fatalf("%s then %s goes wrong on %s", first, second, size.Name(square))
		}
	})
}

func TestQuarterTurnIsClockwise(t *testing.T) {
	size := board.Size{Rows: 8, Cols: 8}
	if got := size.Name(board.QuarterTurn.Apply(size, 0)); got != "h8" {
		t.Errorf("a8 turns to %s", got)
	}
}

func TestSymmetryOfItsOwnMotions(t *testing.T) {
	for symmetry := range board.Symmetries {
		motions := slices.DeleteFunc(board.Size{}.Motions(), func(m board.Motion) bool { return !symmetry.Has(m) })
		if parsed, _ := board.ParseSymmetry(symmetry.String()); board.SymmetryOf(motions...) != symmetry || len(motions) != symmetry.Order() || parsed != symmetry {
			t.Errorf("%s has the motions %v", symmetry, motions)
		}
	}
}
