package base36_test

import (
	"testing"

	"example.com/catalog/solver/internal/base36"
)

func TestNumbersReadBackAndSortAsTheyCount(t *testing.T) {
	for limit, width := range map[int]int{1: 1, 36: 1, 37: 2, 1296: 2, 1297: 3} {
		before := ""
		for number := range limit {
			text := string(base36.Append(nil, number, base36.Width(limit)))
			if len(text) != width || text <= before || base36.Number(text, limit) != number {
				t.Fatalf("%d of %d is spelled %q, after %q", number, limit, text, before)
			}
			before = text
		}
	}
}

func TestOtherTextIsPastTheLimit(t *testing.T) {
	const limit = 10_000
	for _, text := range []string{"7ps", "zzz", "A00", "0A0", "00A", "-01", "\xff\xff\xff"} {
		if number := base36.Number(text, limit); number < limit {
			t.Errorf("%q is read as %d", text, number)
		}
	}
}
