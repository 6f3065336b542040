package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A style is what differs between 32 lanes of one 16-bit field, which need VBMI2,
// and 16 lanes of two fields each, which need only AVX-512F.
type style struct {
	lane
	name                                 string
	paired                               bool
	add, min, left, right                func(...Op)
	broadcast, compress, anySet, noneSet func(...Op)
	moveMask                             func(from, to Op)
}

func writeAVX512() {
	for _, s := range []style{
		{lane{"uint16", 2}, "VBMI2", false, VPADDW, VPMINUW, VPSLLVW, VPSRLVW, VPBROADCASTW, VPCOMPRESSW, VPTESTMW, VPTESTNMW, KMOVD},
		{lane{"uint32", 4}, "Paired", true, VPADDD, VPMINUD, VPSLLVD, VPSRLVD, VPBROADCASTD, VPCOMPRESSD, VPTESTMD, VPTESTNMD, KMOVW},
	} {
		s.kernel("count", 0)
		s.kernel("list", planeCount)
	}
}

// The truth tables of VPTERNLOGD's three operands, from which those of its functions are made.
const (
	target = 0xf0
	second = 0xcc
	first  = 0xaa
)

func ternary(table int, a, b Op, result reg.VecVirtual) { VPTERNLOGD(U8(table&0xff), a, b, result) }

func (s style) constant(p pass, offset int) reg.VecVirtual {
	vector := ZMM()
	s.broadcast(Mem{Base: p.step, Disp: offset}, vector)
	return vector
}

func (s style) kernel(job string, planes int) {
	p := s.begin(job + s.name)
	var distance, allowed [lookahead]reg.VecVirtual
	for ahead := range lookahead {
		distance[ahead], allowed[ahead] = s.constant(p, distanceOffset+8*ahead), s.constant(p, allowedOffset+4*ahead)
	}
	cover, ones, lowHalf := s.constant(p, coverOffset), ZMM(), ZMM()
	VPXORD(ones, ones, ones)
	ternary(^0, ones, ones, ones)
	if s.paired {
		VPSRLD(Imm(16), ones, lowHalf)
	}
	Comment("Pad the last vector with states that have no candidate and no free column.")
	padding := ZMM()
	if s.paired {
		VPSLLD(Imm(16), ones, padding)
	} else {
		VPXORD(padding, padding, padding)
		VMOVDQU32(ones, s.field(p.end, taken))
	}
	VMOVDQU32(padding, s.field(p.end, candidates))

	Label("vector")
	words := firstPlane
	if s.paired {
		words, planes = words/2, planes/2
	}
	old := make([]reg.VecVirtual, words)
	for word := range old {
		old[word] = ZMM()
		VMOVDQU32(s.field(p.read, word), old[word])
	}
	Comment("Take each state's lowest candidate.")
	queen, keep := ZMM(), K()
	s.add(ones, old[candidates], queen)
	if s.paired {
		ternary(^target&second&first, lowHalf, old[candidates], queen)
	} else {
		VPANDND(old[candidates], queen, queen)
	}
	VPXORD(queen, old[candidates], old[candidates])
	// Bits above a field's 16 are harmless, except where a shift brings them down.
	columns, right, left := ZMM(), ZMM(), ZMM()
	if s.paired {
		s.anySet(lowHalf, old[candidates], keep)
		VPSRLD(Imm(16), old[0], columns)
		VPSRLD(Imm(16), old[1], left)
		VPORD(queen, columns, columns)
		VPORD(queen, old[1], right)
		VPORD(queen, left, left)
	} else {
		s.anySet(old[candidates], old[candidates], keep)
		VPORD(queen, old[taken], columns)
		VPORD(queen, old[rightward], right)
		VPORD(queen, old[leftward], left)
	}

	Comment("A new state is dead if a row ahead has no free square, or a column has none in any row.")
	fresh, fewest, bare := []reg.VecVirtual{taken: columns, leftward: nil}, ZMM(), ZMM()
	var free [lookahead]reg.VecVirtual
	for ahead := range lookahead {
		movedRight, movedLeft := ZMM(), ZMM()
		s.left(distance[ahead], right, movedRight)
		s.right(distance[ahead], left, movedLeft)
		if free[ahead] = movedRight; ahead == 0 {
			free[0] = ZMM()
			fresh[candidates], fresh[rightward], fresh[leftward] = free[0], movedRight, movedLeft
			VMOVDQA32(movedRight, free[0])
		}
		ternary(target|second|first, columns, movedLeft, free[ahead])
		VPANDND(allowed[ahead], free[ahead], free[ahead])
	}
	s.min(free[0], free[1], fewest)
	for _, row := range free[2:] {
		s.min(row, fewest, fewest)
	}
	VMOVDQA32(columns, bare)
	ternary(target|second|first, free[0], free[1], bare)
	ternary(^(target | second | first), free[2], free[3], bare)
	add := K()
	s.anySet(fewest, fewest, add)
	s.noneSet(cover, bare, add, add)
	if s.paired {
		VPSLLD(Imm(16), fresh[taken], fresh[taken])
		VPSLLD(Imm(16), fresh[leftward], fresh[leftward])
		VPORD(fresh[taken], fresh[candidates], fresh[0])
		ternary(target&first|second, lowHalf, fresh[leftward], fresh[rightward])
		fresh[1] = fresh[rightward]
	}

	store := func(vector reg.VecVirtual, living reg.OpmaskVirtual, out reg.Register, word int) {
		s.compress(vector, living, vector)
		VMOVDQU32(vector, s.field(out, word))
	}
	for word := range old {
		store(old[word], keep, p.kept, word)
		store(fresh[word], add, p.added, word)
	}
	if s.paired && planes > 0 {
		both := ZMM()
		VPSLLD(Imm(16), queen, both)
		VPORD(both, queen, queen)
	}
	for plane := range planes {
		unmarked, marked := ZMM(), ZMM()
		VMOVDQU32(s.field(p.read, words+plane), unmarked)
		s.broadcast(Mem{Base: p.step, Disp: planesOffset + s.bytes*plane}, marked)
		ternary(target&second|first, unmarked, queen, marked)
		store(unmarked, keep, p.kept, words+plane)
		store(marked, add, p.added, words+plane)
	}
	for _, to := range []struct {
		living reg.OpmaskVirtual
		out    reg.Register
	}{{keep, p.kept}, {add, p.added}} {
		count := GP64()
		s.moveMask(to.living, count.As32())
		POPCNTL(count.As32(), count.As32())
		LEAQ(Mem{Base: to.out, Index: count, Scale: uint8(s.bytes)}, to.out)
	}
	p.finish(64)
}
