package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/condition"
)

// NewWorksheet starts a sheet of puzzles to print, or of their answers.
func NewWorksheet(p solver.Problem, seed uint64, solved bool) Sheet {
	s := Sheet{Title: "Queens", Footnote: fmt.Sprintf("%s, seed %d", TitleOf(p), seed), toWriteOn: true, solved: solved}
	framed := "The clues are framed. "
	if placer, ok := p.(solver.Placer); ok {
		piece := cmp.Or(p.Scene(nil).Piece, "queen")
		s.Title, s.Rule = strings.ToUpper(piece[:1])+piece[1:]+"s", placer.Rule()
		if strings.HasPrefix(p.Puzzle().Names()[0], "region-") {
			framed = ""
		}
	} else if p.Puzzle().Form() == solver.Route {
		s.Title, s.Rule, framed = "Mazes", "Find the way from the dot to the square.", ""
	} else if mover, ok := p.(solver.Mover); ok {
		piece := strings.TrimSuffix(mover.MoveName(), " move")
		s.Title = strings.ToUpper(piece[:1]) + piece[1:] + " tours"
		const rule = "Fill in 1 to %d, so that each number is a %s from the one before."
		s.Rule = fmt.Sprintf(rule, solver.ShapeOf(p).Squares(), mover.MoveName())
	}
	if solved {
		s.Title, s.Footnote = s.Title+": answers", framed+s.Footnote
	} else {
		s.Footnote = "Each has exactly one answer. " + s.Footnote
	}
	return s
}

// AddPuzzle adds the clues at some places of an answer, and the rest of it on a sheet of answers. A maze is its
// own problem, and has no clues. A remark, such as the level, follows the puzzle's number.
func (s *Sheet) AddPuzzle(p solver.Problem, answer solver.Solution, given []int, remark string) {
	solved, caption := s.solved, strings.TrimSuffix(fmt.Sprintf("Puzzle %d, %s", len(s.Pictures)+1, remark), ", ")
	picture := Picture{Scene: p.Scene(nil), Caption: []string{caption}, pale: true}
	if p.Puzzle().Form() == solver.Route && solved {
		picture.Scene, answer = p.Scene(answer), nil
	}
	for place, square := range answer {
		isClue := slices.Contains(given, place)
		switch {
		case !isClue && !solved:
			continue
		case p.Puzzle().Form() == solver.Tour:
			picture.written = append(picture.written, writing{square, strconv.Itoa(place + 1)})
		default:
			picture.Scene.Queens = append(picture.Scene.Queens, square)
		}
		if isClue && solved {
			picture.framed = append(picture.framed, square)
		}
	}
	s.Pictures = append(s.Pictures, picture)
}

// Posed is the picture of a problem with its clues, and no answer.
func Posed(p solver.Problem) Picture {
	picture := Picture{Scene: p.Scene(nil), pale: true}
	for _, clue := range solver.CluesOf(p) {
		switch clue := clue.(type) {
		case condition.With:
			picture.Scene.Queens = append(picture.Scene.Queens, board.Square(clue))
		case condition.At:
			picture.written = append(picture.written, writing{clue.Square, strconv.Itoa(clue.Step)})
		case condition.Start:
			picture.written = append(picture.written, writing{board.Square(clue), "1"})
		case condition.End:
			picture.written = append(picture.written, writing{board.Square(clue), strconv.Itoa(solver.ShapeOf(p).Squares())})
		}
	}
	return picture
}

// Answering is the picture of a solution with its problem's clues framed. Where those are numbers, every square has its own.
func Answering(p solver.Problem, s solver.Solution, numbers bool) Picture {
	picture := Of(p, s, numbers)
	for _, clue := range solver.CluesOf(p) {
		switch clue := clue.(type) {
		case condition.With:
			picture.framed = append(picture.framed, board.Square(clue))
		case condition.At:
			picture.framed, picture.Numbers = append(picture.framed, clue.Square), true
		}
	}
	return picture
}

// A writing is a number that fills its square.
type writing struct {
	square board.Square
	text   string
}

func (p painter) writings() {
	for _, w := range p.written {
		p.text(p.centre(w.square), p.cell*0.42, ink, w.text)
	}
	for _, square := range p.framed {
		p.frame(square, p.cell*0.05, ink)
	}
}
