//go:build !amd64 || purego

package queens

func vectorEngines() []engine { return nil }
