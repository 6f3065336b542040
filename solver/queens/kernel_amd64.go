//go:build !purego

package queens

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT

func narrowKernel(listing bool) kernel[uint16] { return choose(listing, countNarrow, listNarrow) }
func wideKernel(listing bool) kernel[uint32]   { return choose(listing, countWide, listWide) }

func choose[L lane](listing bool, count, list kernel[L]) kernel[L] {
	switch {
	case !hasVectors:
		return portableKernel[L](listing)
	case listing:
		return list
	}
	return count
}

//go:noescape
func countNarrow(from, next *buffer[uint16], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func listNarrow(from, next *buffer[uint16], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func countWide(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int)

//go:noescape
func listWide(from, next *buffer[uint32], s *step, first, end, size int) (newEnd, newSize int)
