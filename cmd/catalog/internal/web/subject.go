package web

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"example.com/catalog/cmd/catalog/internal/params"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/puzzles"
	"example.com/catalog/store/catalogue"
)

// A subject is a problem, with the names that the pages give it.
type subject struct{ problem solver.Problem }

func (s subject) puzzle() string      { return s.problem.Puzzle().Names()[0] }
func (s subject) named() params.Named { return params.NameOf(s.problem) }

// board names it in addresses and commands.
func (s subject) board() string { return s.named().Words[1] }

// shortName names it to people.
func (s subject) shortName() string {
	if name := solver.BoardName(s.problem); name != "" && board.IsHashed(s.problem.Board()) {
		return filepath.Base(name)
	}
	return s.problem.Board()
}

func (s subject) path() string  { return "/p/" + s.puzzle() + "/" + url.PathEscape(s.board()) }
func (s subject) typed() string { return s.puzzle() + " " + s.board() }
func (s subject) title() string { return s.puzzle() + " " + s.shortName() }
func (s subject) link() link    { return link{s.path(), "All of " + s.title()} }

// canHave is false only if no solution can have the symmetry.
func (s subject) canHave(symmetry board.Symmetry) bool {
	return solver.KindOf(s.problem, symmetry).IsPossible(s.problem)
}

var chessName = regexp.MustCompile(`\b[a-z]{1,3}\d+\b`)

// respelled names the squares in a text as the board's axes do: a maze's by row and column.
func (s subject) respelled(text string) string {
	if s.problem.Puzzle().Form() != solver.Route {
		return text
	}
	return chessName.ReplaceAllStringFunc(text, func(name string) string {
		if square, err := s.problem.Size().ParseSquare(name); err == nil {
			return s.problem.Size().Pair(square)
		}
		return name
	})
}

// lookUp finds a problem by any name that the command line takes. Only a board from a file need be stored.
func (r request) lookUp(name, label string) (subject, error) {
	unknown := func(text string) (subject, error) {
		f := notFound(sentence(fmt.Sprintf("%.300s", text)))
		f.Ask = &askForm{Problem: strings.TrimSpace(name + " " + label)}
		return subject{}, f
	}
	puzzle, err := puzzles.Named(name)
	if err != nil {
		return unknown(err.Error())
	}
	problems, err := puzzles.OnBoards(puzzle, label)
	switch {
	case len(problems) == 1:
		return subject{problems[0]}, nil
	case err != nil && board.LooksLikeShapes(label):
		return unknown(err.Error())
	}
	p, err := r.snapshot.Lookup(r.Context(), puzzle, label)
	if several, ok := errors.AsType[*catalogue.Ambiguous](err); ok {
		return subject{}, chooseAmong(several)
	}
	if err != nil {
		return subject{}, err
	} else if p == nil {
		return unknown(fmt.Sprintf("%s has no board “%.40s” in this catalogue. "+
			"A board is one size, such as 8x8 or 8x8-a1. Those from files are on the front page.", name, label))
	}
	return subject{p}, nil
}

func describeWithLabel(p solver.Problem) string {
	return catalogue.Describe(p) + " (" + p.Board() + ")"
}

func chooseAmong(several *catalogue.Ambiguous) *failure {
	f := &failure{status: http.StatusMultipleChoices, Title: "Several boards have that name", Text: "Choose one of them."}
	for _, p := range several.Problems {
		f.Ways = append(f.Ways, link{subject{p}.path(), describeWithLabel(p)})
	}
	return f
}
