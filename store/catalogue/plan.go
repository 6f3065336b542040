package catalogue

import (
	"context"
	"fmt"
	"strings"

	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/internal/sqlite"
)

// The planner keeps the promise that an answer is whole or is not given. This file
// finds a source for a question. Where there is none, advice.go finds the next steps.

type plan struct {
	source source
	whole  bool
	// blank is set if nothing that is stored can stand for a part of the answer. That is no count of 0.
	blank bool
	note  Note
}

// A situation gives a plan if it holds, and else one with no source.
type situation func(question, context.Context) (plan, error)

// The first that holds is taken. The last always does.
var situations = []situation{
	question.noSolutionCanMatch,
	question.theSampleIsAskedFor,
	question.startToursAreAskedFor,
	question.aCountSavesAScan,
	question.classesAreStored,
	question.theSampleCanBeDrawnFrom,
	question.aCountFoundNone,
	question.noTourBeginsThere,
	question.oneTourFromTheStartWillDo,
	question.aCountSettlesIt,
	question.onlyPartIsStored,
}

func (q question) plan(ctx context.Context) (p plan, err error) {
	for i := 0; p.source == nil && err == nil; i++ {
		p, err = situations[i](q, ctx)
	}
	if err != nil || p.whole {
		return p, err
	}
	return q.inPart(ctx, p)
}

// inPart keeps a plan that is not whole from passing for more than it is.
func (q question) inPart(ctx context.Context, p plan) (plan, error) {
	p.note = Note{} // noteLacking speaks for all such plans together
	if q.Shortest {
		// The shortest routes of a part would pass for those of the whole.
		p.source, p.blank = unknown{q.nothing()}, true
		return p, nil
	}
	if q.wants == rows || !q.Partial {
		return p, nil
	}
	p.blank = true
	err := selection{sources: []source{p.source}}.each(ctx, func(int, Row) bool {
		p.blank = false
		return false
	})
	if p.blank {
		p.source = unknown{q.nothing()}
	}
	return p, err
}

func (q question) notef(kind NoteKind, format string, args ...any) Note {
	return Note{kind, solver.Name(q.Asked) + fmt.Sprintf(format, args...)}
}

var (
	eachStartScope = Scope{Kind: EachStart}
	sampleScope    = Scope{Kind: Sample}
	countScope     = Scope{Kind: Count}
)

// unlisted has a symmetry for each kind that could match, and whose classes are not all stored.
func (q question) unlisted() (symmetries []board.Symmetry) {
	for _, kind := range solver.Kinds(q.Stored) {
		symmetry := kind.First()
		if q.symmetries.has(symmetry) && !q.Answers(Scope{Symmetry: symmetry}) && kind.IsPossible(q.Stored) {
			symmetries = append(symmetries, symmetry)
		}
	}
	return symmetries
}

// holdsEveryMatch reports whether every class that could match is stored.
func (q question) holdsEveryMatch(ctx context.Context) (bool, error) {
	if q.Row.ID == 0 {
		return q.picksClasses() && q.unlisted() == nil, nil
	}
	if covered := q.unlisted() == nil; covered || q.Key == "" {
		return covered, nil
	}
	found, err := q.reader.Classes(ctx, sqlite.Range{Problem: q.Row.ID, From: q.Key}, 1)
	return len(found) == 1 && found[0].Key == q.Key, err
}

func (q question) noSolutionCanMatch(context.Context) (p plan, err error) {
	if reason := solver.WhyNone(q.Asked, q.asked); reason != "" && q.where != nil {
		p = plan{source: q.nothing(), whole: true, note: q.noSolution("such ", reason)}
		if len(q.asked) == 1 && q.start != nil {
			p.note = q.notef(NoSolution, " has no tour from %s: %s", q.Where[0].Value, reason)
		}
	}
	return p, err
}

func (q question) theSampleIsAskedFor(context.Context) (p plan, err error) {
	if !q.FromSample {
		return p, nil
	}
	p.whole, p.note = q.Of(sampleScope).Complete,
		q.notef(Sampled, ": this is only its uniform sample of %s solutions", words.Grouped(q.sampleSize()))
	p.source = q.storedSample()
	return p, nil
}

// drawsFromAll reports whether the request is for some solutions at random, with no other filter.
func (q question) drawsFromAll() bool {
	return q.Sample > 0 && !q.EachStart && !q.picksClasses() && q.bySymmetryAlone()
}

// Some of a uniform sample, drawn uniformly, are a uniform sample.
func (q question) theSampleCanBeDrawnFrom(context.Context) (p plan, err error) {
	hasEverySolution := q.sampleSize() < int64(q.Of(sampleScope).Scope.Size)
	if !q.drawsFromAll() || q.Sample > q.sampleSize() && !hasEverySolution {
		return p, nil
	}
	p.whole, p.note = true, q.notef(Sampled,
		": these are solutions, not classes, drawn from its stored uniform sample of %s", words.Grouped(q.sampleSize()))
	p.source = q.storedSample()
	return p, nil
}

// The stored tours are the quickest, but where some classes are asked for, those are the better place to look.
func (q question) startToursAreAskedFor(ctx context.Context) (p plan, err error) {
	if !q.EachStart || !q.Of(eachStartScope).Complete {
		return p, nil
	}
	if q.picksClasses() {
		if held, err := q.holdsEveryMatch(ctx); held || err != nil {
			return p, err
		}
		p.note = q.notef(remark, ": only the sample of one tour a square was filtered; other tours may match too")
	}
	p.source, p.whole = q.startTours(), true
	return p, nil
}

func (q question) classesAreStored(ctx context.Context) (p plan, err error) {
	p.whole, err = q.holdsEveryMatch(ctx)
	if p.whole {
		p.source, err = q.fromClasses(ctx)
	}
	if q.IsListed() && len(q.totals) == 0 {
		p.note = q.noSolution("", solver.WhyNone(q.Asked, nil))
	} else if p.whole && q.Row.ID == 0 {
		p.note = q.noSolution("such ", "none can have that symmetry")
	}
	return p, err
}

func (q question) noSolution(such, reason string) Note {
	return q.notef(NoSolution, " has no %ssolution%s", such, strings.TrimSuffix(": "+reason, ": "))
}

func (q question) fromClasses(ctx context.Context) (source, error) {
	if q.EachStart {
		return q.firstTours(), nil
	}
	return q.storedClasses(ctx)
}

func (q question) noTourBeginsThere(ctx context.Context) (plan, error) {
	if q.start == nil || !q.Of(eachStartScope).Complete {
		return plan{}, nil
	}
	_, found, err := q.reader.StartTour(ctx, q.Row.ID, int(*q.start))
	if found || err != nil {
		return plan{}, err
	}
	return plan{source: q.nothing(), whole: true, note: q.notef(NoSolution, " has no tour from %s", q.startName())}, nil
}

func (q question) startName() string { return q.Asked.Size().Name(q.AskedSquare(*q.start)) }

// asksForATour reports whether the request is to see a tour from a square, rather than all of them or their number.
func (q question) asksForATour() bool {
	wantsThemAll := !q.OneWillDo || q.wants != rows || q.All || q.Partial || q.Sample > 0 || q.Offset > 0
	onlyAStart := q.start != nil && (q.where == nil || len(q.where) == 1 && q.Stored.Puzzle().Form() == solver.Tour)
	return onlyAStart && !wantsThemAll && !q.picksClasses()
}

func (q question) oneTourFromTheStartWillDo(context.Context) (plan, error) {
	if !q.asksForATour() || !q.Of(eachStartScope).Complete {
		return plan{}, nil
	}
	note := q.notef(OneExample, ": this is one of many tours from %s; only one from each square is stored", q.startName())
	return plan{source: q.startTours(), whole: true, note: note}, nil
}

func (q question) onlyPartIsStored(ctx context.Context) (p plan, err error) {
	if q.Of(eachStartScope).ID != 0 && (q.EachStart || q.Partial && len(q.totals) == 0) {
		p.source = q.startTours()
	} else {
		p.source, err = q.fromClasses(ctx)
	}
	return p, err
}

func (q question) notKnown(ctx context.Context) (*NotKnown, error) {
	stored, err := collectionsOf(ctx, q.reader, q.Record)
	return &NotKnown{Problem: q.Asked, Stored: stored}, err
}
