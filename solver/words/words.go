// Package words writes figures and users' text for people, the same way in every message.
package words

import (
	"math/big"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// Grouped writes a number with commas, or nothing for a nil one, which is unknown.
func Grouped[N int | int64 | *big.Int](number N) string {
	switch n := any(number).(type) {
	case int:
		return humanize.Comma(int64(n))
	case int64:
		return humanize.Comma(n)
	case *big.Int:
		if n != nil && n.IsInt64() {
			return humanize.Comma(n.Int64())
		} else if n != nil {
			return humanize.BigComma(n)
		}
	}
	return ""
}

// Counted writes a number with its noun: "1 step", "1,245 classes".
func Counted[N int | int64 | *big.Int](number N, noun string) string {
	figure := Grouped(number)
	if figure == "1" {
		return "1 " + noun
	}
	return figure + " " + english.PluralWord(2, noun, "")
}

// Either lists alternatives: "a, b or c".
func Either(alternatives []string) string { return english.WordSeries(alternatives, "or") }

// All lists things that go together: "a, b and c".
func All(things []string) string { return english.WordSeries(things, "and") }

// Printable keeps users' text from steering a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return '?'
		}
		return r
	}, text)
}
