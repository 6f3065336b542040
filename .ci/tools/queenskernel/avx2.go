package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const yBytes = 32

func writeAVX2() {
	narrow, wide := narrowShuffles(), wideShuffles()
	narrowKernel("count", 0, narrow)
	narrowKernel("list", planeCount, narrow)
	wideKernel("count", 0, wide)
	wideKernel("list", planeCount, wide)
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

// An instruction is one of avo's, which take any number of operands if they have masked forms.
type instruction interface {
	func(a, b, result Op) | func(...Op)
}

// of is the result of an instruction on two operands, of which the first may be in memory.
func of[I instruction](write I, a, b Op) reg.VecVirtual {
	result := YMM()
	switch write := any(write).(type) {
	case func(a, b, result Op):
		write(a, b, result)
	case func(...Op):
		write(a, b, result)
	}
	return result
}

func load(from Mem) reg.VecVirtual {
	vector := YMM()
	VMOVDQU(from, vector)
	return vector
}

// onStack keeps a constant out of the registers. AVX2 has 16, and avo would go on to those of AVX-512.
func onStack(vector reg.VecVirtual) Mem {
	place := AllocLocal(yBytes)
	VMOVDQU(vector, place)
	return place
}

func (p pass) broadcast(write func(...Op), offset int) reg.VecVirtual {
	vector := YMM()
	write(Mem{Base: p.step, Disp: offset}, vector)
	return vector
}

func (p pass) distance(ahead int) reg.VecVirtual {
	count := XMM()
	VMOVQ(Mem{Base: p.step, Disp: distanceOffset + 8*ahead}, count)
	return count
}

func zeroAndOnes() (zero, ones reg.VecVirtual) {
	zero, ones = YMM(), YMM()
	VPXOR(zero, zero, zero)
	VPCMPEQD(ones, ones, ones)
	return zero, ones
}

func addressOf(table Mem) reg.Register {
	address := GP64()
	LEAQ(table, address)
	return address
}
