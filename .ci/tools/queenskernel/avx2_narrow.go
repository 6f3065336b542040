package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The narrow kernel has a field in each 16-bit lane. It makes all the new states, and then compacts
// them: in one loop, a processor would run out of room for the instructions that wait for a result.
type narrow struct {
	pass
	// notes points to what the first loop leaves for the second, for the vector that is read.
	notes reg.Register
}

// A vector's notes are the fields of its new states, and then these.
const (
	queens = firstPlane + iota
	deadLanes
	noteCount
)

func (n narrow) note(number int) Mem { return Mem{Base: n.notes, Disp: number * yBytes} }

func narrowKernel(job string, planes int, shuffles Mem) {
	const mostVectors = bufferSize / 2 / 16
	n := narrow{lane{"uint16", 2}.begin(job + "Narrow"), GP64()}
	Attributes(0) // the notes need a frame that may grow the stack
	room := AllocLocal((mostVectors*noteCount + 1) * yBytes)
	first := GP64()
	MOVQ(n.read, first)
	rewind := func() {
		MOVQ(first, n.read)
		LEAQ(room.Offset(yBytes), n.notes)
		ANDQ(I8(-yBytes), n.notes)
	}
	rewind()
	n.makeStates(planes > 0)
	rewind()
	n.compact(planes, addressOf(shuffles))
}

func (n narrow) makeStates(listing bool) {
	zero, ones := zeroAndOnes()
	// A multiplication shifts as well, and takes its count from memory.
	var allowed, toRight, toLeft [lookahead]Mem
	for ahead := range lookahead {
		allowed[ahead] = onStack(n.broadcast(VPBROADCASTW, allowedOffset+4*ahead))
		toRight[ahead] = onStack(of(VPSLLW, n.distance(ahead), of(VPSRLW, Imm(15), ones)))
		toLeft[ahead] = onStack(of(VPSLLW, Imm(1), of(VPSRLW, n.distance(ahead), of(VPSLLW, Imm(15), ones))))
	}
	cover := onStack(n.broadcast(VPBROADCASTW, coverOffset))
	Comment("Pad the last vector with states that have no candidate and no free column.")
	VMOVDQU(zero, n.field(n.end, candidates))
	VMOVDQU(ones, n.field(n.end, taken))

	Label("states")
	Comment("Take each state's lowest candidate.")
	old := load(n.field(n.read, candidates))
	less := of(VPADDW, ones, old)
	queen, rest := of(VPANDN, old, less), of(VPAND, old, less)
	VMOVDQU(rest, n.field(n.read, candidates))
	if listing {
		VMOVDQU(queen, n.note(queens))
	}
	with := func(field int) reg.VecVirtual { return of(VPOR, n.field(n.read, field), queen) }
	columns, right, left := with(taken), with(rightward), with(leftward)

	Comment("A new state is dead if a row ahead has no free square, or a column has none in any row.")
	var fewest, covered reg.VecVirtual
	for ahead := range lookahead {
		movedRight, movedLeft := of(VPMULLW, toRight[ahead], right), of(VPMULHUW, toLeft[ahead], left)
		free := of(VPANDN, of(VPANDN, allowed[ahead], columns), of(VPOR, movedRight, movedLeft))
		if ahead == 0 {
			for field, vector := range []reg.VecVirtual{candidates: free, taken: columns, rightward: movedRight, leftward: movedLeft} {
				VMOVDQU(vector, n.note(field))
			}
			fewest, covered = free, free
			continue
		}
		fewest, covered = of(VPMINUW, free, fewest), of(VPOR, free, covered)
	}
	isCovered := of(VPCMPEQW, zero, of(VPANDN, of(VPANDN, cover, columns), covered))
	Comment("The bytes of this mask are: old low half, new low half, old high half, new high half.")
	mask := GP32()
	VPMOVMSKB(of(VPACKSSWB, of(VPCMPEQW, zero, of(VPAND, fewest, isCovered)), of(VPCMPEQW, zero, rest)), mask)
	MOVL(mask, n.note(deadLanes))
	ADDQ(U32(noteCount*yBytes), n.notes)
	ADDQ(Imm(yBytes), n.read)
	CMPQ(n.read, n.end)
	JB(LabelRef("states"))
}

func (n narrow) compact(planes int, shuffles reg.Register) {
	Label("vector")
	keep, add := n.compactor(0, shuffles, n.kept), n.compactor(1, shuffles, n.added)
	for field := range firstPlane {
		keep.store(load(n.field(n.read, field)), field)
		add.store(load(n.note(field)), field)
	}
	for plane := range planes {
		columns := load(n.field(n.read, firstPlane+plane))
		keep.store(columns, firstPlane+plane)
		add.store(of(VPOR, columns, of(VPAND, n.note(queens), n.broadcast(VPBROADCASTW, planesOffset+2*plane))), firstPlane+plane)
	}
	keep.advance()
	add.advance()
	ADDQ(U32(noteCount*yBytes), n.notes)
	n.finish(yBytes)
}

// A halfCompactor compacts each half of a vector by itself, as VPSHUFB must.
type halfCompactor struct {
	lane
	control reg.VecVirtual
	// out is where the halves go, and lost the dead lanes of the second, as a negative number.
	out  [2]reg.Register
	lost reg.Register
}

func (n narrow) compactor(maskByte int, shuffles, out reg.Register) halfCompactor {
	var dead [2]reg.GPVirtual
	for half := range dead {
		dead[half] = GP64()
		MOVBLZX(n.note(deadLanes).Offset(maskByte+2*half), dead[half].As32())
		ADDL(dead[half].As32(), dead[half].As32()) // a control has 16 bytes, and an index scales by only 8
	}
	control := YMM()
	VMOVDQU(Mem{Base: shuffles, Index: dead[0], Scale: 8}, control.AsX())
	VINSERTI128(Imm(1), Mem{Base: shuffles, Index: dead[1], Scale: 8}, control, control)
	for _, count := range dead {
		POPCNTL(count.As32(), count.As32())
		NEGQ(count)
	}
	LEAQ(Mem{Base: out, Index: dead[0], Scale: 2, Disp: 16}, dead[0])
	return halfCompactor{n.lane, control, [2]reg.Register{out, dead[0]}, dead[1]}
}

func (c halfCompactor) store(vector reg.VecVirtual, field int) {
	compacted := of(VPSHUFB, c.control, vector)
	VMOVDQU(compacted.AsX(), c.field(c.out[0], field))
	VEXTRACTI128(Imm(1), compacted, c.field(c.out[1], field))
}

func (c halfCompactor) advance() {
	LEAQ(Mem{Base: c.out[1], Index: c.lost, Scale: 2, Disp: 16}, c.out[0])
}

// narrowShuffles has, for each set of dead lanes, the VPSHUFB control that moves the others to the front.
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
