package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Without the spare registers of AVX-512, more rows cost as much as they save.
const rowsAhead = 3

// width is what differs between 16-bit and 32-bit lanes.
type width struct {
	lane
	name                         string
	add, equal, min, left, right func(...Op)
	broadcast                    func(...Op)
	shuffles                     Mem
}

func writeAVX2() {
	narrow := width{lane{"uint16", 2}, "Narrow", VPADDW, VPCMPEQW, VPMINUW, VPSLLW, VPSRLW, VPBROADCASTW, narrowShuffles()}
	wide := width{lane{"uint32", 4}, "Wide", VPADDD, VPCMPEQD, VPMINUD, VPSLLD, VPSRLD, VPBROADCASTD, wideShuffles()}
	for _, w := range []width{narrow, wide} {
		w.kernel("count", 0)
		w.kernel("list", planeCount)
	}
}

// survivors lists the lanes of eight whose bit in dead is clear, padded with lane 0.
func survivors(dead int) (lanes [8]uint64) {
	kept := 0
	for lane := range 8 {
		if dead>>lane&1 == 0 {
			lanes[kept] = uint64(lane)
			kept++
		}
	}
	return lanes
}

// narrowShuffles has, for each set of dead lanes, the VPSHUFB control that
// moves the others to the front.
func narrowShuffles() Mem {
	table := GLOBL("narrowShuffles", RODATA|NOPTR)
	for dead := range 256 {
		var halves [2]uint64
		for i, lane := range survivors(dead) {
			halves[i/4] |= (2*lane | (2*lane+1)<<8) << (i % 4 * 16)
		}
		DATA(16*dead, U64(halves[0]))
		DATA(16*dead+8, U64(halves[1]))
	}
	return table
}

// wideShuffles is the same for VPERMD, a byte a lane.
func wideShuffles() Mem {
	table := GLOBL("wideShuffles", RODATA|NOPTR)
	for dead := range 256 {
		var control uint64
		for i, lane := range survivors(dead) {
			control |= lane << (8 * i)
		}
		DATA(8*dead, U64(control))
	}
	return table
}

func (w width) kernel(job string, planes int) {
	p := w.begin(job + w.name)
	step, read, end, kept, added := p.step, p.read, p.end, p.kept, p.added
	shuffles := GP64()
	LEAQ(w.shuffles, shuffles)

	zero, ones := YMM(), YMM()
	VPXOR(zero, zero, zero)
	VPCMPEQD(ones, ones, ones)
	// The masks live on the stack: AVX2 has 16 registers, and avo would go on to those of AVX-512.
	var allowed [rowsAhead]Mem
	for ahead := range allowed {
		mask := YMM()
		allowed[ahead] = AllocLocal(32)
		w.broadcast(Mem{Base: step, Disp: allowedOffset + 4*ahead}, mask)
		VMOVDQU(mask, allowed[ahead])
	}
	Comment("Pad the last vector with states that have no candidate and no free column.")
	VMOVDQU(zero, w.field(end, candidates))
	VMOVDQU(ones, w.field(end, taken))

	Label("vector")
	var old, fresh [firstPlane]reg.VecVirtual
	for field := range old {
		old[field], fresh[field] = YMM(), YMM()
		VMOVDQU(w.field(read, field), old[field])
	}
	Comment("Take each state's lowest candidate.")
	queen, rest := YMM(), YMM()
	w.add(ones, old[candidates], rest)
	VPANDN(old[candidates], rest, queen)
	VPAND(rest, old[candidates], old[candidates])
	for field := taken; field <= leftward; field++ {
		VPOR(queen, old[field], fresh[field])
	}

	Comment("A new state is dead if one of the rows ahead has no free square.")
	fewest := YMM()
	for ahead := rowsAhead - 1; ahead >= 0; ahead-- {
		distance, right, left, free := XMM(), YMM(), YMM(), YMM()
		if ahead == 0 {
			right, left, free = fresh[rightward], fresh[leftward], fresh[candidates]
		}
		VMOVQ(Mem{Base: step, Disp: distanceOffset + 8*ahead}, distance)
		w.left(distance, fresh[rightward], right)
		w.right(distance, fresh[leftward], left)
		VPOR(right, left, free)
		VPOR(fresh[taken], free, free)
		if ahead == rowsAhead-1 {
			free, right = fewest, free
			VPANDN(allowed[ahead], right, free)
			continue
		}
		VPANDN(allowed[ahead], free, free)
		w.min(free, fewest, fewest)
	}
	oldDead := YMM()
	w.equal(zero, old[candidates], oldDead)
	w.equal(zero, fewest, fewest)
	keep, add := w.compactors(oldDead, fewest, shuffles, kept, added)

	for field := range old {
		keep.store(old[field], field)
		add.store(fresh[field], field)
	}
	for plane := range planes {
		columns, marked := YMM(), YMM()
		VMOVDQU(w.field(read, firstPlane+plane), columns)
		VPBROADCASTW(Mem{Base: step, Disp: planesOffset + 2*plane}, marked)
		VPAND(queen, marked, marked)
		VPOR(columns, marked, marked)
		keep.store(columns, firstPlane+plane)
		add.store(marked, firstPlane+plane)
	}
	keep.advance()
	add.advance()
	p.finish(32)
}

// A compactor writes the living lanes of vectors to a buffer. store destroys the vector.
type compactor struct {
	store   func(vector reg.VecVirtual, field int)
	advance func()
}

func (w width) compactors(oldDead, freshDead reg.VecVirtual, shuffles, kept, added reg.Register) (keep, add compactor) {
	if w.bytes == 4 {
		return w.wideCompactor(oldDead, shuffles, kept), w.wideCompactor(freshDead, shuffles, added)
	}
	Comment("The mask's bytes are: old low half, new low half, old high half, new high half.")
	mask := GP64()
	VPACKSSWB(freshDead, oldDead, oldDead)
	VPMOVMSKB(oldDead, mask.As32())
	return w.narrowCompactor(mask, 0, shuffles, kept), w.narrowCompactor(mask, 8, shuffles, added)
}

// narrowCompactor compacts each half of a vector by itself, as VPSHUFB must.
func (w width) narrowCompactor(mask reg.GPVirtual, shift uint64, shuffles, out reg.Register) compactor {
	control := YMM()
	var dead [2]reg.GPVirtual
	for half := range dead {
		// The half's mask times 16, the size of a table entry.
		dead[half] = GP64()
		MOVQ(mask, dead[half])
		if position := shift + 16*uint64(half); position == 0 {
			SHLL(Imm(4), dead[half].As32())
		} else {
			SHRL(Imm(position-4), dead[half].As32())
		}
		ANDL(U32(0xff0), dead[half].As32())
	}
	VMOVDQU(Mem{Base: shuffles, Index: dead[0], Scale: 1}, control.AsX())
	VINSERTI128(Imm(1), Mem{Base: shuffles, Index: dead[1], Scale: 1}, control, control)
	for _, count := range dead {
		POPCNTL(count.As32(), count.As32())
		NEGQ(count)
	}
	second := dead[0]
	LEAQ(Mem{Base: out, Index: dead[0], Scale: 2, Disp: 16}, second)
	return compactor{
		store: func(vector reg.VecVirtual, field int) {
			VPSHUFB(control, vector, vector)
			VMOVDQU(vector.AsX(), w.field(out, field))
			VEXTRACTI128(Imm(1), vector, w.field(second, field))
		},
		advance: func() { LEAQ(Mem{Base: second, Index: dead[1], Scale: 2, Disp: 16}, out) },
	}
}

func (w width) wideCompactor(deadLanes reg.VecVirtual, shuffles, out reg.Register) compactor {
	dead, control := GP64(), YMM()
	VMOVMSKPS(deadLanes, dead.As32())
	VPMOVZXBD(Mem{Base: shuffles, Index: dead, Scale: 8}, control)
	POPCNTL(dead.As32(), dead.As32())
	NEGQ(dead)
	return compactor{
		store: func(vector reg.VecVirtual, field int) {
			VPERMD(vector, control, vector)
			VMOVDQU(vector, w.field(out, field))
		},
		advance: func() { LEAQ(Mem{Base: out, Index: dead, Scale: 4, Disp: 32}, out) },
	}
}
