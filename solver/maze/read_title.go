package maze

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/catalog/solver/internal/text"
)

// findBody returns the lines that hold the rows, and notes the titles above them.
// A row with a slip in it must never pass for a title.
func (g *grid) findBody(lines []text.Line) (first, last int, err error) {
	filled := func(line text.Line) bool { return !text.IsEmpty(line.Text) }
	first = slices.IndexFunc(lines, func(line text.Line) bool { return filled(line) && !g.isTitle(line.Text) })
	if first < 0 {
		if at := slices.IndexFunc(lines, filled); at >= 0 {
			return 0, 0, lines[at].Errorf("%s is no row of a maze, nor is any later line; draw walls as # or 1, or name them with --wall", lines[at].Excerpt())
		}
		return 0, 0, errors.New("it is empty; a maze is a grid such as S.# over ..E")
	}
	for last = len(lines) - 1; !filled(lines[last]) || fencePattern.MatchString(lines[last].Text); {
		last--
	}
	for first > 0 && filled(lines[first-1]) && g.continues(lines[first-1].Text, lines[first:last+1]) {
		first--
	}
	for _, line := range lines[:first] {
		if filled(line) {
			g.remarks = append(g.remarks, skippedTitle(line))
		}
	}
	for _, line := range lines[first : last+1] {
		if g.hasWord(line.Text) && !isCells(line.Text) {
			return 0, 0, line.Errorf("%s is no row of the maze; remove it, or name the walls with --wall", line.Excerpt())
		}
	}
	return first, last, nil
}

func skippedTitle(line text.Line) string {
	return fmt.Sprintf("skipped line %d, %s, as a title", line.Number, line.Excerpt())
}

var (
	fencePattern     = regexp.MustCompile("^\\s*```\\w*\\s*$")
	underlinePattern = regexp.MustCompile(`^\s*(?:={3,}|-{3,}|~{3,})[\s,;]*$`)
	numberingPattern = regexp.MustCompile(`^\s*#\s*\d+[\s,;]*$`)
	wordPattern      = regexp.MustCompile(`[\pL\x{FFFD}]{2,}`)
	namedPattern     = regexp.MustCompile(`^\p{Lu}\p{Ll}{2}`)
)

func isForeignLetter(r rune) bool {
	return unicode.IsLetter(r) && !strings.ContainsRune(startGlyphs+goalGlyphs, r) || r == utf8.RuneError
}

// hasWord reports whether a line has letters that are not just marks, walls, or X and O.
func (g *grid) hasWord(line string) bool {
	if !strings.ContainsFunc(line, func(r rune) bool { return r > '9' && r != '█' }) {
		return false
	}
	return slices.ContainsFunc(wordPattern.FindAllString(line, -1), func(word string) bool {
		rest := strings.Map(func(r rune) rune {
			if !isForeignLetter(r) || g.isWall(r) || strings.ContainsRune("XxOo", r) {
				return -1
			}
			return r
		}, word)
		_, length := utf8.DecodeRuneInString(rest)
		return strings.Trim(rest, rest[:length]) != "" || namedPattern.MatchString(word) && (rest != "" || !strings.ContainsAny(word, g.wall+"XxOo"))
	})
}

// isCells reports whether a line is mostly separate single characters.
func isCells(line string) bool {
	tokens := text.Tokens(line)
	return 3*len(slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return glyphOf(token) == 0 })) > 2*len(tokens) && len(tokens) > 3
}

// isTitle reports whether a line, taken by itself, looks like no row.
func (g *grid) isTitle(line string) bool {
	const brief = 12
	var squares, strangers int
	for _, r := range line {
		switch {
		case r == '#' || r == '.' || r == '0' || r == '1' || r == '█' || g.wall != "" && g.isWall(r):
			squares++
		case !strings.ContainsRune(" \t,;\"'"+startGlyphs+goalGlyphs, r):
			strangers++
		}
	}
	if g.hasWord(line) || fencePattern.MatchString(line) || numberingPattern.MatchString(line) || text.IsColumnNumbers(line) {
		return true
	}
	if g.wall != "" {
		return squares == 0 && underlinePattern.MatchString(line) // any other character may be an open square
	}
	return strangers > 0 && (squares <= strangers || squares+strangers <= brief && !strings.Contains(line, "##"))
}

// continues reports whether a line above the rows is one of them after all, since it has their shape.
func (g *grid) continues(line string, rows []text.Line) bool {
	below := rows[0].Text
	switch {
	case text.IsColumnNumbers(line) || fencePattern.MatchString(line):
		return false
	case isCells(below):
		// Half its cells are squares, whatever is wrong with the others.
		squares := slices.DeleteFunc(text.Tokens(line), func(cell string) bool {
			return len([]rune(cell)) > 1 || !strings.ContainsAny(cell, wallGlyphs+".01"+g.wall)
		})
		return 2*len(squares) >= len(text.Tokens(below))
	case underlinePattern.MatchString(line):
		return slices.ContainsFunc(rows, func(row text.Line) bool { return strings.Contains(row.Text, strings.TrimSpace(line)[:1]) })
	}
	return !g.hasWord(line) && utf8.RuneCountInString(line) == utf8.RuneCountInString(below)
}
