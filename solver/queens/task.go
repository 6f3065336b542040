package queens

import "math/bits"

// maxSide is the largest board of the batch search: 32 columns between the two
// outer ones would fit a lane, but no count that large could ever end.
const maxSide = 28

// A task is a board with some queens placed, among them those of the two outer
// columns. So a row's n-2 inner columns fit a 16-bit lane up to n = 18.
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
	for other := range t.n {
		distance := max(other-row, row-other)
		t.allowed[other] &^= queen | queen<<distance | queen>>distance
	}
	return true
}

// forbid rules a square out, or reports that it has a queen.
func (t *task) forbid(row, col int) bool {
	t.allowed[row] &^= 1 << col
	return t.columns[row] != col
}

// lookahead is how many empty rows must still have a free square for a state
// to be kept. The kernel generator has the same constant.
const lookahead = 3

// A step holds the constants for filling one empty row. The assembly kernels
// read it, so its layout is fixed.
type step struct {
	// For each of the next empty rows: how far below it lies, and its inner
	// squares that are allowed. The last row stands in for any beyond it.
	distance [lookahead]uint64
	allowed  [lookahead]uint32
	// planes[i] is all ones if bit i of the step's number is set.
	planes [planeCount]uint32
}

// plan appends the task's empty rows, and a step for each of them but the last.
func (t *task) plan(rows []int, steps []step) ([]int, []step) {
	for row := range t.n {
		if t.columns[row] < 0 {
			rows = append(rows, row)
		}
	}
	for i := 0; i+1 < len(rows); i++ {
		var s step
		for ahead := range lookahead {
			row := rows[min(i+1+ahead, len(rows)-1)]
			s.distance[ahead], s.allowed[ahead] = uint64(row-rows[i]), t.inner(row)
		}
		for plane := range planeCount {
			s.planes[plane] = -uint32((i + 1) >> plane & 1)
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
