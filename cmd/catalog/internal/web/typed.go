package web

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/puzzles"
)

var (
	spacedSize = regexp.MustCompile(`(?i)(\d)\s*(?:[x×*]|by)\s*(\d)`)
	possessive = regexp.MustCompile(`['’]s?(\s|$)`)
	// An address has a slash after the puzzle.
	slashedPuzzle = regexp.MustCompile(`^([\w+-]+)/`)
	boardWords    = regexp.MustCompile(`(?i)^on (?:an? |the )?| board$`)
)

// puzzleTyped finds a puzzle by its name as people write it, or by the heading of its window. It is nil if there is none.
func puzzleTyped(words []string) solver.Puzzle {
	hyphened := func(text string) string {
		return strings.Join(strings.Fields(possessive.ReplaceAllString(strings.ToLower(text), " ")), "-")
	}
	name := hyphened(strings.Join(words, " "))
	for _, w := range shopWindows {
		if hyphened(w.title) == name {
			name = w.puzzle
		}
	}
	// The second is for "knight tour", and the third for "knights tour".
	for _, name := range []string{name, name + "s", strings.Replace(strings.TrimSuffix(name, "s"), "s-tour", "-tour", 1) + "s"} {
		if puzzle, _ := puzzles.Named(name); puzzle != nil {
			return puzzle
		}
	}
	return nil
}

func isSize(word string) bool { return unicode.IsDigit(rune(word[0])) && board.LooksLikeShapes(word) }

// lookUpTyped takes a problem as people write it: "closed knight's tour 6 x 6", "8 queens", "maze my mazes/hall.txt".
func (r request) lookUpTyped(text string) (subject, error) {
	return r.lookUpWords(strings.Fields(slashedPuzzle.ReplaceAllString(strings.TrimSpace(text), "$1 ")))
}

func (r request) lookUpWords(words []string) (subject, error) {
	const longestName = 6 // words
	for end := min(len(words), longestName); end > 0; end-- {
		if puzzle := puzzleTyped(words[:end]); puzzle != nil {
			return r.lookUpBoard(puzzle, words[0], strings.Join(words[end:], " "))
		}
	}
	words = strings.Fields(spacedSize.ReplaceAllString(strings.Join(words, " "), "${1}x$2"))
	if len(words) > 1 && isSize(words[0]) {
		if puzzle := puzzleTyped(words[1:]); puzzle != nil {
			return r.lookUpBoard(puzzle, "", words[0])
		}
	}
	name := strings.Join(slices.DeleteFunc(words, isSize), " ")
	if _, err := puzzles.Named(name); name != "" && !strings.Contains(name, " ") {
		return subject{}, notFound(sentence(fmt.Sprintf("%.400s", err)))
	}
	const hint = "Type a puzzle and then a board, such as queens 8, knight’s tours 5x6, max-kings 8 or maze classic."
	if name == "" {
		return subject{}, notFound(hint)
	}
	return subject{}, notFound(fmt.Sprintf("“%.60s” is not a puzzle. %s", name, hint))
}

// lookUpBoard takes a stored name before a size. With no board it takes the usual one, or that of "8 queens".
func (r request) lookUpBoard(puzzle solver.Puzzle, firstWord, typed string) (subject, error) {
	name := puzzle.Names()[0]
	number, _, _ := strings.Cut(firstWord, "-")
	switch {
	case typed == "" && number != "" && isSize(number):
		typed = number
	case typed == "" && puzzle.Form() == solver.Route:
		typed = "classic"
	case typed == "":
		typed = "8x8"
	}
	of, err := r.lookUp(name, typed)
	size := strings.ReplaceAll(spacedSize.ReplaceAllString(boardWords.ReplaceAllString(typed, ""), "${1}x$2"), " -", "-")
	if f, failed := errors.AsType[*failure](err); failed && f.status == http.StatusNotFound && size != typed && board.LooksLikeShapes(size) {
		return r.lookUp(name, size)
	}
	return of, err
}
