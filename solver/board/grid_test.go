package board

import (
	"strings"
	"testing"
)

// The sizes lie on both sides of each bound of the table.
func TestAGridSaysWhatItsSizeDoes(t *testing.T) {
	for _, size := range []Size{{1, 1}, {8, 8}, {16, 16}, {17, 17}, {1, 300}, {999, 2}, {1000, 2}} {
		grid, squares := NewGrid(size), Identity.Images(size)
		for _, square := range squares {
			if row, col := grid.RowCol(square); size.At(row, col) != square || !size.Contains(row, col) {
				t.Fatalf("square %d of %s is not at %d,%d", square, size, row, col)
			}
		}
		for _, some := range [][]Square{nil, squares} {
			if got, want := string(grid.AppendNames([]byte("x "), some)), "x "+strings.Join(size.Names(some), " "); got != want {
				t.Errorf("%s has the names %.60q, not %.60q", size, got, want)
			}
		}
	}
}
