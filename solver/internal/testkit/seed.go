// Package testkit has what the tests of the built-in puzzles share.
package testkit

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

// Property runs a property test from a fixed seed, unless -rapid.seed gives another.
func Property(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}
