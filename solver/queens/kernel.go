package queens

//go:generate go -C ../../.ci/tools run ./queenskernel -out ../../solver/queens/kernel_amd64.s

func portableKernel[L lane](listing bool) kernel[L] {
	if listing {
		return portableList[L]
	}
	return portableCount[L]
}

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
func portableCount[L lane](from, next *buffer[L], s *step, first, end, size int) (newEnd, newSize int) {
	distance, allowed := s.distance[0]&31, L(s.allowed[0])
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
func portableList[L lane](from, next *buffer[L], s *step, first, end, size int) (newEnd, newSize int) {
	distance, allowed := s.distance[0]&31, L(s.allowed[0])
	kept, added := first, size
	for i := first; i < end; i++ {
		rest := from[candidates][i]
		queen := rest & -rest
		for plane, mask := range s.planes {
			columns := from[firstPlane+plane][i]
			from[firstPlane+plane][kept], next[firstPlane+plane][added] = columns, columns|queen&L(mask)
		}
		attacked := from[taken][i] | queen | (from[rightward][i]|queen)<<distance | (from[leftward][i]|queen)>>distance
		kept += oneIf(rest != queen)
		added += oneIf(allowed&^attacked != 0)
	}
	return portableCount(from, next, s, first, end, size)
}
