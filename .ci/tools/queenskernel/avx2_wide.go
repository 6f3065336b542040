package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

var word = lane{"uint32", 4}

// wideKernel has a field in each 32-bit lane.
func wideKernel(job string, planes int, table Mem) {
	const rowsAhead = 3 // with so few lanes, a fourth costs as much as it saves
	p := word.begin(job + "Wide")
	shuffles := addressOf(table)
	zero, ones := zeroAndOnes()
	var allowed [rowsAhead]Mem
	for ahead := range allowed {
		allowed[ahead] = onStack(p.broadcast(VPBROADCASTD, allowedOffset+4*ahead))
	}
	Comment("Pad the last vector with states that have no candidate and no free column.")
	VMOVDQU(zero, p.field(p.end, candidates))
	VMOVDQU(ones, p.field(p.end, taken))

	Label("vector")
	var old, fresh [firstPlane]reg.VecVirtual
	for field := range old {
		old[field] = load(p.field(p.read, field))
	}
	Comment("Take each state's lowest candidate.")
	less := of(VPADDD, ones, old[candidates])
	queen := of(VPANDN, old[candidates], less)
	old[candidates] = of(VPAND, less, old[candidates])
	fresh[taken] = of(VPOR, queen, old[taken])
	right, left := of(VPOR, queen, old[rightward]), of(VPOR, queen, old[leftward])

	Comment("A new state is dead if one of the rows ahead has no free square.")
	var fewest reg.VecVirtual
	for ahead := rowsAhead - 1; ahead >= 0; ahead-- { // so that the nearest is left in fresh
		distance := p.distance(ahead)
		fresh[rightward], fresh[leftward] = of(VPSLLD, distance, right), of(VPSRLD, distance, left)
		fresh[candidates] = of(VPANDN, allowed[ahead], of(VPOR, fresh[taken], of(VPOR, fresh[rightward], fresh[leftward])))
		if fewest == nil {
			fewest = fresh[candidates]
		} else {
			fewest = of(VPMINUD, fresh[candidates], fewest)
		}
	}
	keep := newCompactor(of(VPCMPEQD, zero, old[candidates]), shuffles, p.kept)
	add := newCompactor(of(VPCMPEQD, zero, fewest), shuffles, p.added)
	for field := range old {
		keep.store(old[field], field)
		add.store(fresh[field], field)
	}
	for plane := range planes {
		columns := load(p.field(p.read, firstPlane+plane))
		keep.store(columns, firstPlane+plane)
		add.store(of(VPOR, columns, of(VPAND, queen, p.broadcast(VPBROADCASTW, planesOffset+2*plane))), firstPlane+plane)
	}
	keep.advance()
	add.advance()
	p.finish(yBytes)
}

// A compactor writes the living lanes of vectors to a buffer.
type compactor struct {
	control reg.VecVirtual
	lost    reg.GPVirtual // the dead lanes, as a negative number
	out     reg.Register
}

// newCompactor goes by the top bit of each lane.
func newCompactor(deadLanes reg.VecVirtual, shuffles, out reg.Register) compactor {
	c := compactor{YMM(), GP64(), out}
	VMOVMSKPS(deadLanes, c.lost.As32())
	VPMOVZXBD(Mem{Base: shuffles, Index: c.lost, Scale: 8}, c.control)
	POPCNTL(c.lost.As32(), c.lost.As32())
	NEGQ(c.lost)
	return c
}

func (c compactor) store(vector Op, field int) {
	compacted := YMM()
	VPERMD(vector, c.control, compacted)
	VMOVDQU(compacted, word.field(c.out, field))
}

func (c compactor) advance() { LEAQ(Mem{Base: c.out, Index: c.lost, Scale: 4, Disp: yBytes}, c.out) }

// wideShuffles has, for each set of dead lanes, the VPERMD control that moves the others to the front, a byte a lane.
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
