package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/puzzles"
)

var (
	spacedSize = regexp.MustCompile(`(?i)(\d)\s*(?:[x×*]|by)\s*(\d)`)
	possessive = regexp.MustCompile(`['’]s?(\s|$)`)
	// An address has a slash after the puzzle.
	slashedPuzzle = regexp.MustCompile(`^([\w+-]+)/`)
	fillers       = []string{"the", "a", "an", "on", "open", "board", "problem", "puzzle"}
)

// puzzleTyped finds a puzzle by its name as people write it, or as the pages do. It is nil if there is none.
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
	for _, sample := range sampleGrids {
		if hyphened(sample.title) == name {
			name = sample.puzzle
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

// A guess is one way to part some words into a puzzle and a board.
type guess struct {
	puzzle        solver.Puzzle
	board         string
	isPuzzleFirst bool
}

// guessesAt has the puzzle first and as long as it can be, and then last.
func guessesAt(words []string) (guesses []guess) {
	const longestName = 6 // words
	for length := min(len(words), longestName); length > 0; length-- {
		if puzzle := puzzleTyped(words[:length]); puzzle != nil {
			guesses = append(guesses, guess{puzzle, cmp.Or(strings.Join(words[length:], " "), usualBoard(puzzle, words[0])), true})
		}
	}
	for first := max(len(words)-longestName, 1); first < len(words); first++ {
		if puzzle := puzzleTyped(words[first:]); puzzle != nil {
			guesses = append(guesses, guess{puzzle, strings.Join(words[:first], " "), false})
		}
	}
	return guesses
}

// usualBoard is for a puzzle that comes with none. That of "8 queens" is its number.
func usualBoard(puzzle solver.Puzzle, firstWord string) string {
	switch number, _, _ := strings.Cut(firstWord, "-"); {
	case board.LooksLikeShapes(number):
		return number
	case puzzle.Form() == solver.Route:
		return "classic"
	}
	return "8x8"
}

// lookUpTyped takes a problem as people write it: "closed knight's tour 6 x 6", "8 queens", "maze my mazes/hall.txt".
// The name of a stored board may be anything, so the words are also tried as they were typed.
func (r request) lookUpTyped(text string) (subject, error) {
	text = strings.TrimSpace(text)
	unslashed := slashedPuzzle.ReplaceAllString(text, "$1 ")
	tidied := strings.Fields(strings.ReplaceAll(spacedSize.ReplaceAllString(strings.ToLower(unslashed), "${1}x$2"), " -", "-"))
	tidied = slices.DeleteFunc(tidied, func(word string) bool { return slices.Contains(fillers, word) })
	likeliest := guessesAt(tidied)
	guesses := slices.Concat(guessesAt(strings.Fields(unslashed)), likeliest)
	if text != "" && !board.LooksLikeShapes(text) { // it may be just the name of a stored maze
		guesses = append(guesses, guessesAt([]string{"maze", text})...)
	}
	for _, g := range guesses {
		of, err := r.lookUp(g.puzzle.Names()[0], g.board)
		if f, failed := errors.AsType[*failure](err); !failed || f.status != http.StatusNotFound {
			return of, err
		}
	}
	// With the puzzle last, what comes before it is more likely a misspelling than a board.
	if len(likeliest) > 0 && likeliest[0].isPuzzleFirst {
		return r.lookUp(likeliest[0].puzzle.Names()[0], likeliest[0].board)
	}
	return subject{}, notAPuzzle(strings.Join(slices.DeleteFunc(tidied, board.LooksLikeShapes), " "))
}

func notAPuzzle(name string) *failure {
	const hint = "Type a puzzle and then a board, such as queens 8, knight’s tours 5x6, max-kings 8 or maze classic."
	switch _, err := puzzles.Named(name); {
	case name == "":
		return notFound(hint)
	case err != nil && !strings.Contains(name, " "): // it may know what is missing, such as a number of pieces
		return notFound(sentence(fmt.Sprintf("%.400s", err)))
	}
	return notFound(fmt.Sprintf("“%.60s” is not a puzzle. %s", name, hint))
}
