package notation

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/catalog/solver/board"
	"example.com/catalog/solver/internal/text"
)

type kind uint8

const (
	word   kind = iota // also a fraction, a date, or any sign that does not just group
	number             // whole, though it may be written 14. or 1.4e+01
	square             // as in chess, perhaps after Q or N
)

// A token is part of a line. What lies between two tokens is their gap.
type token struct {
	start, end int32
	value      int32
	kind       kind
}

// A phrase is some tokens of a line.
type phrase struct {
	text.Line
	tokens []token
}

func (p phrase) at(i int) string { return p.Text[p.tokens[i].start:p.tokens[i].end] }

// after is the gap that follows a token, as far as any next one on the line.
func (p phrase) after(i int) string {
	rest := p.Text[p.tokens[i].end:]
	return rest[:len(rest)-len(strings.TrimLeftFunc(rest, groups))]
}

func (p phrase) slice(from, to int) phrase { return phrase{p.Line, p.tokens[from:to]} }

func (p phrase) isNumbers() bool {
	for _, t := range p.tokens {
		if t.kind != number {
			return false
		}
	}
	return len(p.tokens) > 0
}

// groups reports whether a character only sets tokens apart.
func groups(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,;:=|/\()[]{}"'`+"`"+`->+→–—“”‘’`, r) || r >= '─' && r <= '╿'
}

var (
	datePattern   = regexp.MustCompile(`^(?:\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}|\d\d?:\d\d:\d\d)\b`)
	numberPattern = regexp.MustCompile(`^\d+(?:\.\d*(?:[eE][-+]?\d+)?|[eE][-+]\d+)`)
)

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func cut(line text.Line, size board.Size) phrase {
	const longestWithDate = 200
	p, s, fileLetters := phrase{Line: line}, line.Text, len(board.File(size.Cols-1))
	for at := 0; at < len(s); {
		r, width := utf8.DecodeRuneInString(s[at:])
		if groups(r) {
			at += width
			continue
		}
		width = max(width, len(s[at:])-len(strings.TrimLeftFunc(s[at:], isAlphanumeric)))
		t := token{start: int32(at)}
		switch isDigit := r >= '0' && r <= '9'; {
		case isDigit && len(s) < longestWithDate && datePattern.MatchString(s[at:]):
			width = len(datePattern.FindString(s[at:]))
		case isDigit:
			if strings.HasPrefix(s[at+width:], ".") || strings.ContainsAny(s[at:at+width], "eE") {
				width = max(width, len(numberPattern.FindString(s[at:])))
			}
			t.kind, t.value = readNumber(s[at : at+width])
			// A dash that joins two numbers is no sign.
			if strings.HasSuffix(s[:at], "-") && (at == 1 || strings.ContainsRune(" \t,;([", rune(s[at-2]))) {
				t.value = -t.value
			}
		case isChess(s[at:at+width], fileLetters):
			t.kind = square
		}
		at += width
		t.end = int32(at)
		p.tokens = append(p.tokens, t)
	}
	return p
}

// readNumber gives a number too large for any board as the largest there is.
func readNumber(digits string) (kind, int32) {
	if strings.Trim(digits, "0123456789") == "" {
		value, _ := strconv.ParseInt(digits, 10, 32)
		return number, int32(value)
	}
	if value, err := strconv.ParseFloat(digits, 32); err == nil && strings.ContainsAny(digits, ".+") && value < 1e9 && value == float64(int32(value)) {
		return number, int32(value)
	}
	return word, 0
}

// withoutPiece drops the letter of a queen or a knight.
func withoutPiece(name string) string {
	if len(name) > 2 && (name[0] == 'Q' || name[0] == 'N') && name[1] >= 'a' {
		return name[1:]
	}
	return name
}

func isChess(name string, fileLetters int) bool {
	name = withoutPiece(name)
	file := strings.TrimRight(name, "0123456789")
	oneCase := strings.Trim(file, "abcdefghijklmnopqrstuvwxyz") == "" || strings.Trim(file, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
	return file != name && len(file) <= fileLetters && oneCase
}
