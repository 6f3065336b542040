package planar

import (
	"math/big"
	"math/bits"
	"slices"
)

// These loops take most of a count's time. They take the planes two at a time, so that most
// carries stay in a register. The top plane has no carry out, since the sweep leaves it room.
// The shortest loops are kept out of line, where they have the registers to themselves.

// A worker is one thread of a sweep.
type worker struct {
	program
	// One of these has each of the program's values: its only word, or two of its words.
	words []big.Word
	pairs []pair
	// carries has, for each sum, the carry out of the pairs of planes so far. Up to two planes it is empty.
	carries []uint8
	// longest is the bits of the largest count that it has written, or more.
	longest int
}

type pair struct{ low, high big.Word }

func (w *worker) run(p *pass, b batch) {
	if w.pass != p || w.shape != b.shape {
		w.write(p, b.shape)
	}
	if w.spoilsDone {
		w.done.SetInt64(0)
	}
	for _, block := range b.blocks {
		if w.planes > 2 {
			w.carries = append(w.carries[:0], make([]uint8, len(w.sums))...)
		}
		for plane := 0; plane+1 < w.planes; plane += 2 {
			w.runOnPair(block, plane)
		}
		if w.planes%2 == 1 {
			w.runOnTop(block, w.planes-1)
		}
		for _, in := range w.inputs {
			w.sectors[in.ends].live[w.stored(block, in.mask)] = false
		}
		for _, out := range w.outputs {
			w.sectors[out.ends].live[w.stored(block, out.mask)] = true
		}
	}
}

func (w *worker) vectorAt(block mask, s slot) vector {
	return w.sectors[s.ends].vector(w.stored(block, s.mask))
}

func (w *worker) runOnTop(block mask, plane int) {
	words := append(slices.Grow(w.words[:0], w.values()), 0)
	for _, in := range w.inputs {
		words = append(words, w.vectorAt(block, in).plane(plane)...)
	}
	words = words[:w.values()]
	addWords(words, w.sums, w.carries)
	var all big.Word
	for _, out := range w.outputs {
		all |= storeWords(w.vectorAt(block, out).plane(plane), words, out.values)
	}
	w.noteWritten(all, plane)
	for _, v := range w.finished {
		w.addDone(words[v], plane)
	}
	w.words = words
}

func addWords(words []big.Word, sums []sum, carries []uint8) {
	totals := words[len(words)-len(sums):][:len(sums)]
	if len(carries) == 0 {
		for i, s := range sums {
			totals[i] = words[s.a] + words[s.b]
		}
		return
	}
	for i, s := range sums {
		totals[i] = words[s.a] + words[s.b] + big.Word(carries[i])
	}
}

//go:noinline
func storeWords(counts, words []big.Word, values []value) (all big.Word) {
	for rank, v := range values[:len(counts)] {
		word := words[v]
		counts[rank], all = word, all|word
	}
	return all
}

func (w *worker) runOnPair(block mask, plane int) {
	w.pairs = slices.Grow(w.pairs[:0], w.values())[:w.values()]
	unfilled := w.pairs[zero+1:]
	for _, in := range w.inputs {
		v := w.vectorAt(block, in)
		loadPairs(unfilled, v.plane(plane), v.plane(plane+1))
		unfilled = unfilled[len(in.values):]
	}
	addPairs(w.pairs, w.sums, w.carries)
	var all big.Word
	for _, out := range w.outputs {
		v := w.vectorAt(block, out)
		all |= storePairs(v.plane(plane), v.plane(plane+1), w.pairs, out.values)
	}
	w.noteWritten(all, plane+1)
	for _, v := range w.finished {
		w.addDone(w.pairs[v].low, plane)
		w.addDone(w.pairs[v].high, plane+1)
	}
}

//go:noinline
func loadPairs(pairs []pair, lows, highs []big.Word) {
	pairs, highs = pairs[:len(lows)], highs[:len(lows)]
	for rank, low := range lows {
		pairs[rank] = pair{low, highs[rank]}
	}
}

func addPairs(pairs []pair, sums []sum, carries []uint8) {
	totals := pairs[len(pairs)-len(sums):][:len(sums)]
	if len(carries) == 0 {
		for i, s := range sums {
			a, b := pairs[s.a], pairs[s.b]
			low, carry := bits.Add(uint(a.low), uint(b.low), 0)
			high, _ := bits.Add(uint(a.high), uint(b.high), carry)
			totals[i] = pair{big.Word(low), big.Word(high)}
		}
		return
	}
	for i, s := range sums {
		a, b := pairs[s.a], pairs[s.b]
		low, carry := bits.Add(uint(a.low), uint(b.low), uint(carries[i]))
		high, carry := bits.Add(uint(a.high), uint(b.high), carry)
		totals[i], carries[i] = pair{big.Word(low), big.Word(high)}, uint8(carry)
	}
}

//go:noinline
func storePairs(lows, highs []big.Word, pairs []pair, values []value) (allHigh big.Word) {
	lows, highs = lows[:len(values)], highs[:len(values)]
	for rank, v := range values {
		p := pairs[v]
		lows[rank], highs[rank], allHigh = p.low, p.high, allHigh|p.high
	}
	return allHigh
}

// noteWritten takes the union of some words of a plane. Those of the planes below may have any bits.
func (w *worker) noteWritten(all big.Word, plane int) {
	w.longest = max(w.longest, plane*bits.UintSize+bits.Len(uint(all)))
}

func (w *worker) addDone(word big.Word, plane int) {
	part := new(big.Int).SetUint64(uint64(word))
	w.done.Add(&w.done, part.Lsh(part, uint(plane*bits.UintSize)))
}
