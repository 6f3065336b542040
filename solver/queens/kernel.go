package queens

//go:generate go -C ../../.ci/tools run ./queenskernel -out ../../solver/queens/kernel_amd64.s
//go:generate go -C ../../.ci/tools run ./queenskernel -avx512 -out ../../solver/queens/kernel_avx512_amd64.s

// An engine is a pair of kernels, and what the batch search must know of them.
type engine struct {
	name string
	// usable is set if this processor has its instructions.
	usable bool
	// largest is the last board on which it beats the engines after it.
	largest     int
	newSearcher func(n int, listing bool) searcher
}

func newEngine[L lane](name string, usable bool, largest int, form form, count, list kernel[L]) engine {
	return engine{name, usable, largest, func(n int, listing bool) searcher {
		b := &batchSearch[L]{form: form, pass: count, buffers: make([]buffer[L], n), sizes: make([]int, n)}
		if listing {
			b.pass = list
		}
		return b
	}}
}

// engines has the fastest first. Plain Go gains nothing from narrow fields.
var engines = append(vectorEngines(), newEngine("portable", true, maxSide, form{columns: 32}, portableCount, portableList))

// oneIf compiles to a flag test, not a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// portableCount is the kernel in plain Go. It writes every state, and advances
// past only those worth keeping. It looks one row ahead, since without vector
// lanes more rows cost as much as they save.
func portableCount(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int) {
	distance, allowed := s.distance[0]&31, s.allowed[0]
	kept := first
	for i := first; i < end; i++ {
		rest, cols, right, left := from[candidates][i], from[taken][i], from[rightward][i], from[leftward][i]
		queen := rest & -rest
		from[candidates][kept], from[taken][kept], from[rightward][kept], from[leftward][kept] = rest^queen, cols, right, left
		kept += oneIf(rest != queen)

		cols, right, left = cols|queen, (right|queen)<<distance, (left|queen)>>distance
		free := allowed &^ (cols | right | left)
		next[candidates][size], next[taken][size], next[rightward][size], next[leftward][size] = free, cols, right, left
		size += oneIf(free != 0)
	}
	return kept, size
}

// portableList moves the bit planes as portableCount will move their states.
func portableList(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int) {
	distance, allowed := s.distance[0]&31, s.allowed[0]
	kept, added := first, size
	for i := first; i < end; i++ {
		rest := from[candidates][i]
		queen := rest & -rest
		for plane, mask := range s.planes {
			columns := from[firstPlane+plane][i]
			from[firstPlane+plane][kept], next[firstPlane+plane][added] = columns, columns|queen&uint32(int16(mask))
		}
		attacked := from[taken][i] | queen | (from[rightward][i]|queen)<<distance | (from[leftward][i]|queen)>>distance
		kept += oneIf(rest != queen)
		added += oneIf(allowed&^attacked != 0)
	}
	return portableCount(from, next, s, first, end, size)
}
