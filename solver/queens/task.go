package queens

import "math/bits"

// maxSide is the largest board of the batch search: no larger count could ever end.
const maxSide = 28

// A task is a board with some queens placed.
type task struct {
	n       int
	columns [maxSide]int    // of each row's queen, or -1
	allowed [maxSide]uint32 // each row's squares that no placed queen attacks
}

func newTask(n int) task {
	t := task{n: n}
	for row := range n {
		t.columns[row], t.allowed[row] = -1, 1<<n-1
	}
	return t
}

// place puts a queen on a square, or reports that it is attacked. Placing one
// where it already stands changes nothing.
func (t *task) place(row, col int) bool {
	if t.columns[row] >= 0 {
		return t.columns[row] == col
	}
	queen := uint32(1) << col
	if t.allowed[row]&queen == 0 {
		return false
	}
	t.columns[row] = col
	for other, right, left := row, queen, queen; other >= 0; other, right, left = other-1, right<<1, left>>1 {
		t.allowed[other] &^= queen | right | left
	}
	for other, right, left := row, queen, queen; other < t.n; other, right, left = other+1, right<<1, left>>1 {
		t.allowed[other] &^= queen | right | left
	}
	return true
}

// forbid rules a square out, or reports that it has a queen.
func (t *task) forbid(row, col int) bool {
	t.allowed[row] &^= 1 << col
	return t.columns[row] != col
}

// A window has the columns that are still empty, as bits from the first of them on.
type window struct {
	first int
	empty uint32
}

func (w window) width() int               { return bits.Len32(w.empty) }
func (w window) of(squares uint32) uint32 { return squares >> w.first & w.empty }

func (t *task) window() window {
	empty := uint32(1)<<t.n - 1
	for _, col := range t.columns[:t.n] {
		if col >= 0 {
			empty &^= 1 << col
		}
	}
	first := bits.TrailingZeros32(empty)
	return window{first, empty >> first}
}

// tighter is the one of two columns that has fewer squares left.
func (t *task) tighter(a, b int) int {
	more := 0
	for row, allowed := range t.allowed[:t.n] {
		if t.columns[row] < 0 {
			more += int(allowed>>a&1) - int(allowed>>b&1)
		}
	}
	if more > 0 {
		return b
	}
	return a
}

// lookahead is the most empty rows that a kernel looks at before it keeps a
// state. The kernel generator has the same constant.
const lookahead = 4

// A step holds the constants for filling one empty row. The assembly kernels
// read it, so its layout is fixed.
type step struct {
	// For each of the next empty rows: how far below it lies, and its squares
	// that are allowed. The last row stands in for any beyond it.
	distance [lookahead]uint64
	allowed  [lookahead]uint32
	// cover is the columns that need a queen, if those rows are all that remain, and else none.
	cover uint32
	// planes[i] is all ones if bit i of the step's number is set.
	planes [planeCount]uint16
}

// plan appends the task's empty rows, and a step for each of them but the last.
func (t *task) plan(w window, rows []int, steps []step) ([]int, []step) {
	for row := range t.n {
		if t.columns[row] < 0 {
			rows = append(rows, row)
		}
	}
	for i := 0; i+1 < len(rows); i++ {
		var s step
		for ahead := range lookahead {
			row := rows[min(i+1+ahead, len(rows)-1)]
			s.distance[ahead], s.allowed[ahead] = uint64(row-rows[i]), w.of(t.allowed[row])
		}
		if i+1+lookahead >= len(rows) {
			s.cover = w.empty
		}
		for plane := range planeCount {
			s.planes[plane] = -uint16((i + 1) >> plane & 1)
		}
		steps = append(steps, s)
	}
	return rows, steps
}

// inner is a row's allowed squares without the two outer columns.
func (t *task) inner(row int) uint32 { return t.allowed[row] >> 1 & (1<<(t.n-2) - 1) }

// effort predicts the size of the search: the fewer squares its early rows
// allow, and the earlier its empty rows come, the smaller the tree. The weights
// are fitted on 16 and 18 queens, and come within 4% of the best orientations.
func (t *task) effort() int {
	effort := 0
	for row, weight := 0, t.n-5; row < t.n; row++ {
		if t.columns[row] < 0 {
			effort += min(max(weight, 0), 7)*bits.OnesCount32(t.inner(row)) + row
			weight--
		}
	}
	return effort
}
