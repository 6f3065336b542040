//go:build !amd64 || purego

package queens

func narrowKernel(listing bool) kernel[uint16] { return portableKernel[uint16](listing) }
func wideKernel(listing bool) kernel[uint32]   { return portableKernel[uint32](listing) }
