package text

import (
	"strings"
)

var arrows = strings.NewReplacer("->", " ", "=>", " ")

// Tokens splits a line at spaces, separators, brackets, quotes and arrows.
func Tokens(line string) []string {
	return strings.FieldsFunc(arrows.Replace(line), func(r rune) bool {
		return strings.ContainsRune(" \t,;|│()[]{}\"'→", r)
	})
}
