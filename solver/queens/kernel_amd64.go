//go:build !purego

package queens

import "golang.org/x/sys/cpu"

// Each column that is placed to fit 16 bits makes the tasks smaller and more, so 32 bits win in the end.
func vectorEngines() []engine {
	x86 := &cpu.X86
	hasAVX2 := x86.HasAVX2 && x86.HasPOPCNT
	hasAVX512 := hasAVX2 && x86.HasAVX512F
	return []engine{
		newEngine("AVX-512 VBMI2", hasAVX512 && x86.HasAVX512BW && x86.HasAVX512VBMI2, 25, form{columns: 16}, countVBMI2, listVBMI2),
		newEngine("AVX-512F", hasAVX512, 24, form{columns: 16, paired: true}, countPaired, listPaired),
		newEngine("AVX2", hasAVX2, 20, form{columns: 16}, countNarrow, listNarrow),
		newEngine("AVX2 wide", hasAVX2, maxSide, form{columns: 32}, countWide, listWide),
	}
}

//go:noescape
func countNarrow(from, next *buffer[uint16], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func listNarrow(from, next *buffer[uint16], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func countWide(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func listWide(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func countVBMI2(from, next *buffer[uint16], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func listVBMI2(from, next *buffer[uint16], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func countPaired(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func listPaired(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int)
