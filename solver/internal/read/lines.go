package read

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"

	"example.com/catalog/solver"
)

// A Line is numbered from 1.
type Line struct {
	Number int
	Text   string
}

// Errorf makes an error that says which line it is about.
func (l Line) Errorf(format string, args ...any) error {
	return solver.LineError{Line: l.Number, Err: fmt.Errorf(format, args...)}
}

// Excerpt is the start of the line, quoted.
func (l Line) Excerpt() string {
	const shown = 40
	start := l.Text[:min(len(l.Text), 8*shown)]
	runes := []rune(strings.Trim(start, " \t,;"))
	if len(runes) > shown {
		return strconv.Quote(string(runes[:shown]) + "…")
	}
	return strconv.Quote(string(runes))
}

// IsEmpty reports whether a line holds nothing but spaces, separators and quotes.
func (l Line) IsEmpty() bool { return strings.Trim(l.Text, " \t,;\"") == "" }

// IsWritten reports whether a line has a letter or a digit, and so is worth telling of when it is skipped.
func (l Line) IsWritten() bool { return strings.ContainsFunc(l.Text, IsAlphanumeric) }

// IsUndecoded reports whether a decoder has put its stand-in for some of the line's bytes.
func (l Line) IsUndecoded() bool { return strings.ContainsRune(l.Text, utf8.RuneError) }

var (
	plainSpacing    = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u00a0", " ", "\ufe0e", "", "\ufe0f", "")
	terminalColours = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]`)
)

// Lines decodes UTF-8, or UTF-16 with its mark, drops a terminal's colours, and splits it at any line end.
// The wide digits and signs that East Asian keyboards type become plain ones, and an emoji loses the mark that picks its style.
func Lines(data []byte) (lines []Line, err error) {
	const maxLines = 1 << 23
	decoder := transform.Chain(unicode.BOMOverride(unicode.UTF8.NewDecoder()), width.Fold)
	decoded, _, err := transform.Bytes(decoder, data)
	if err != nil {
		return nil, err
	}
	plain := plainSpacing.Replace(string(terminalColours.ReplaceAll(decoded, nil)))
	for text := range strings.SplitSeq(plain, "\n") {
		l := Line{len(lines) + 1, text}
		if strings.ContainsRune(text, 0) {
			return nil, l.Errorf("this is not UTF-8 text; save the file as UTF-8, or as UTF-16 with its byte-order mark")
		}
		if len(lines) == maxLines {
			return nil, fmt.Errorf("the input is over the limit of %d lines", maxLines)
		}
		lines = append(lines, l)
	}
	return lines, nil
}

// WithoutDoubleSpacing drops the empty lines if one follows every line.
func WithoutDoubleSpacing(lines []Line) (kept []Line) {
	const fewest = 5
	if len(lines) < fewest {
		return lines
	}
	for pair := range slices.Chunk(lines, 2) {
		if len(pair) == 2 && pair[1].Text != "" {
			return lines
		}
		kept = append(kept, pair[0])
	}
	return kept
}

// JoinBrackets makes one line of an innermost list or object that goes on over several, as in JSON.
func JoinBrackets(lines []Line) (joined []Line) {
	for len(lines) > 0 {
		length := bracketedLength(lines)
		first := lines[0]
		if length > 1 {
			texts := make([]string, length)
			for i := range texts {
				texts[i] = lines[i].Text
			}
			first.Text = strings.Join(texts, " ")
		}
		joined = append(joined, first)
		lines = lines[length:]
	}
	return joined
}

// bracketedLength is the lines of an innermost list or object that the first line leaves open, or else 1.
func bracketedLength(lines []Line) int {
	isOpen := strings.LastIndexAny(lines[0].Text, "[{") > strings.LastIndexAny(lines[0].Text, "]}()")
	if !isOpen {
		return 1
	}
	for i, l := range lines[1:] {
		at := strings.IndexAny(l.Text, "[]{}()")
		if at < 0 {
			continue
		}
		if l.Text[at] == ']' || l.Text[at] == '}' {
			return i + 2
		}
		break
	}
	return 1
}
