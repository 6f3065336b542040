// Command queenskernel writes the vector kernels of solver/queens. They do what
// portableCount and portableList do there, a vector of states at a time.
package main

import (
	"flag"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of a buffer and a step in solver/queens.
const (
	bufferSize = 1088
	lookahead  = 4
	planeCount = 4

	distanceOffset = 0
	allowedOffset  = 8 * lookahead
	coverOffset    = allowedOffset + 4*lookahead
	planesOffset   = coverOffset + 4
)

// The fields of a state.
const (
	candidates = iota
	taken
	rightward
	leftward
	firstPlane
)

func main() {
	avx512 := flag.Bool("avx512", false, "write the AVX-512 kernels, and not those of AVX2")
	flag.Parse()
	ConstraintExpr("!purego")
	if *avx512 {
		writeAVX512()
	} else {
		writeAVX2()
	}
	Generate()
}

// A lane is the Go type of a buffer's elements.
type lane struct {
	typeName string
	bytes    int
}

// field addresses one field of the state that a pointer has reached.
func (l lane) field(state reg.Register, field int) Mem {
	return Mem{Base: state, Disp: field * bufferSize * l.bytes}
}

// A pass has the step, and pointers to the next state to read, the end of those, and where old and new states go.
type pass struct {
	lane
	step, read, end, kept, added reg.Register
}

func (l lane) begin(name string) pass {
	TEXT(name, NOSPLIT, "func(from, next *[0]"+l.typeName+", s *struct{}, first, end, size int) (newEnd, newSize int)")
	from, next := Load(Param("from"), GP64()), Load(Param("next"), GP64())
	pointer := func(buffer reg.Register, index string) reg.Register {
		address := Load(Param(index), GP64())
		LEAQ(Mem{Base: buffer, Index: address, Scale: uint8(l.bytes)}, address)
		return address
	}
	return pass{l, Load(Param("s"), GP64()), pointer(from, "first"), pointer(from, "end"), pointer(from, "first"), pointer(next, "size")}
}

// finish goes back to the label "vector" while there are states left, and returns the two new ends.
func (p pass) finish(vectorBytes uint64) {
	ADDQ(Imm(vectorBytes), p.read)
	CMPQ(p.read, p.end)
	JB(LabelRef("vector"))
	for i, result := range []struct {
		pointer reg.Register
		buffer  string
	}{{p.kept, "from"}, {p.added, "next"}} {
		SUBQ(Load(Param(result.buffer), GP64()), result.pointer)
		SHRQ(Imm(uint64(p.bytes/2)), result.pointer)
		Store(result.pointer, ReturnIndex(i))
	}
	VZEROUPPER()
	RET()
}
