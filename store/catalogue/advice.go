package catalogue

import (
	"context"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store/internal/entry"
	"example.com/catalog/store/internal/sets"
)

// An adviser finds the next steps for one problem.
type adviser struct{ sets.Shelf }

func (c *Catalogue) adviser(shelf sets.Shelf) adviser { return adviser{shelf} }

// towards lists what would help with a question that has no whole answer.
func (a adviser) towards(_ context.Context, q question) (steps []Step, _ error) {
	for symmetry := board.None + 1; symmetry < board.Symmetries && len(q.Symmetries) == 0; symmetry++ {
		if a.Of(entry.Scope{Only: symmetry}).Complete {
			steps = append(steps, Step{Action: Narrow, Scope: Scope{Symmetry: a.Symmetry(symmetry)}})
		}
	}
	switch unlisted := append(q.unlisted(), board.Rot180); {
	case q.EachStart:
		steps = append(steps, Step{Scope: Scope{Kind: EachStart}, Answers: true})
	case !q.filter.Symmetries.Has(board.None):
		steps = append(steps, Step{Scope: Scope{Symmetry: a.Symmetry(unlisted[0])}, Answers: true})
	case a.Of(eachStartScope).Complete:
		steps = append(steps, Step{Action: Narrow, Scope: Scope{Kind: EachStart}})
	case a.Stored.Puzzle().Form() == solver.Tour && a.Of(entry.Scope{}).ID == 0 && a.Stored.Size().Area() > 48:
		steps = append(steps, Step{Scope: Scope{Kind: EachStart}})
	default:
		steps = append(steps, Step{Answers: true})
	}
	if len(a.Totals) > 0 {
		steps = append(steps, Step{Action: AcceptPartial})
	}
	return steps, nil
}

// insteadOf lists what can be had in place of a scope that is too large.
func (a adviser) insteadOf(_ context.Context, scope entry.Scope) (steps []Step, _ error) {
	p := a.Stored
	if scope.Kind != entry.Classes || p.Puzzle().Form() != solver.Tour || p.Size().Area() > 100*100 {
		steps = append(steps, Step{Action: Find})
	} else {
		steps = append(steps, Step{Scope: Scope{Kind: EachStart}})
	}
	if scope.Kind == entry.Classes && (p.Estimate(scope.Only) < 1e13 || p.Puzzle().Form() == solver.Route && p.Size().Rows <= 16) {
		steps = append(steps, Step{Scope: Scope{Kind: Count}})
	}
	return steps, nil
}
