package job

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"example.com/catalog/cmd/catalog/internal/entry"
	"example.com/catalog/solver"
	"example.com/catalog/solver/board"
	"example.com/catalog/store"
)

// maxSampled bounds an each-start sample, whose size is the square of the board's area.
const maxSampled = 100 * 100

// A plan is a scope's work, split into units.
type plan struct {
	split   string
	units   int
	ordered bool
	work    workFunc
}

// Counter returns a problem's ability to count.
func Counter(p solver.Problem) (solver.Counter, error) {
	counter, ok := p.(solver.Counter)
	if !ok {
		return nil, solver.Refusal(solver.Name(p) + " can only be counted by solving it")
	}
	return counter, nil
}

// Finder returns a problem's ability to find single solutions.
func Finder(p solver.Problem) (solver.Finder, error) {
	finder, ok := p.(solver.Finder)
	if !ok {
		return nil, solver.Refusal(solver.Name(p) + " has no way to find one solution; solve it instead")
	}
	return finder, nil
}

// Check refuses a job that is too large, or makes no sense, before anything is written.
func (j *Job) Check() error {
	p, name := j.Frame.Stored, solver.Name(j.Frame.Asked)
	switch only, listed := entry.Listed(j.scope()); {
	case listed:
		return j.checkSize(only)
	case j.Scope == store.ScopeEachStart && p.Puzzle().Form() != solver.Tour && p.Puzzle().Form() != solver.Loop:
		return solver.Refusal("--each-start is for tours; " + name + " has no choice of start")
	case j.Scope == store.ScopeEachStart && p.Size().Area() > maxSampled:
		return solver.Refusal("--each-start works on boards of up to 10,000 squares (100x100); for one tour: catalog find " + name + " --start a1")
	}
	work, err := j.plan()
	if err == nil && j.Scope == store.ScopeCount && j.Shard.Of > 1 && work.units == 1 {
		return solver.Refusal("counting " + name + " is one sweep and cannot be sharded; run it without --shard")
	}
	return err
}

func (j *Job) checkSize(only board.Symmetry) error {
	// Estimates are rough, so one near the limit gets the benefit of the doubt.
	// The limit still stops the run.
	const doubt = 1.5
	estimate := j.Frame.Stored.Estimate(only) / float64(max(j.Shard.Of, 1))
	if estimate <= doubt*float64(j.MaxClasses) {
		return nil
	}
	p, name, typed := j.Frame.Asked, solver.Name(j.Frame.Asked), j.Typed
	instead := "for one solution: catalog find " + typed
	if p.Puzzle().Form() == solver.Tour && p.Size().Area() <= maxSampled {
		instead = "for one tour from each square: catalog solve " + typed + " --each-start"
	}
	if estimate < 1e13 || p.Puzzle().Form() == solver.Route && p.Size().Upright().Rows <= 16 {
		instead += "; for their number: catalog count " + typed
	}
	if only != solver.EveryClass {
		name += " --symmetry " + j.Scope
	}
	if estimate > 1e11 {
		return solver.Refusal(name + " has far too many solutions to store; " + instead)
	}
	unit := math.Pow(10, max(math.Floor(math.Log10(estimate))-1, 0))
	share := ""
	if j.Shard.Of > 1 {
		share = " a shard"
	}
	return solver.Refusal(fmt.Sprintf("%s has about %s classes%s, too many for --max-classes %s; raise that, or %s",
		name, humanize.Comma(int64(math.Round(estimate/unit)*unit)), share, humanize.Comma(j.MaxClasses), instead))
}

// plan splits the work once, for both Check and Run.
func (j *Job) plan() (plan, error) {
	if j.planned == nil {
		work, err := j.newPlan()
		if err != nil {
			return work, err
		}
		j.planned = &work
	}
	return *j.planned, nil
}

func (j *Job) newPlan() (plan, error) {
	if only, listed := entry.Listed(j.scope()); listed {
		return j.planListing(j.Frame.Stored.Listing(only)), nil
	}
	if j.Scope == store.ScopeEachStart {
		return j.planSample()
	}
	counter, err := Counter(j.Frame.Stored)
	if err != nil {
		return plan{}, err
	}
	counting, err := counter.Counting()
	return j.planCount(counting), err
}

func (j *Job) planListing(listing solver.Listing) plan {
	work := func(ctx context.Context, unit int) (o outcome) {
		o.err = listing.Run(ctx, unit, func(class solver.Class) error {
			if int64(len(o.classes)) == j.MaxClasses {
				return ErrTooMany
			}
			o.classes, o.bytes = append(o.classes, store.Class{Key: class.Key, Symmetry: uint8(class.Symmetry)}), o.bytes+len(class.Key)
			return nil
		})
		slices.SortFunc(o.classes, func(a, b store.Class) int { return strings.Compare(a.Key, b.Key) })
		var checksum entry.Checksum
		checksum.Add(o.classes...)
		o.unit.Result = entry.Encode(checksum)
		return o
	}
	return plan{split: listing.Split, units: listing.Units, ordered: true, work: work}
}

// planSample makes a unit of each square.
func (j *Job) planSample() (plan, error) {
	p := j.Frame.Stored
	finder, err := Finder(p)
	work := func(ctx context.Context, unit int) (o outcome) {
		start := board.Square(unit)
		_, o.err = finder.Find(ctx, solver.Wish{Start: &start, Limit: 1}, func(tour solver.Solution) error {
			class, _ := solver.NewClassifier(p).Classify(tour)
			row := store.StartTour{
				Square: unit, Start: p.Size().Name(start), Key: class.Key, Symmetry: uint8(class.Symmetry),
				Solution: string(p.AppendText(nil, tour)),
			}
			o.tours, o.bytes = append(o.tours, row), len(row.Solution)
			return nil
		})
		o.unit.Result = "{}"
		return o
	}
	return plan{split: "squares-1", units: p.Size().Area(), ordered: true, work: work}, err
}

func (j *Job) planCount(counting solver.Counting) plan {
	budget := solver.Budget{Memory: j.MaxMemory}
	if counting.Units == 1 {
		budget.Progress = j.report
	}
	work := func(ctx context.Context, unit int) (o outcome) {
		o.tally, o.err = counting.Run(ctx, unit, budget)
		o.unit.Result = entry.Encode(o.tally)
		return o
	}
	return plan{split: counting.Split, units: counting.Units, work: work}
}

// Tally runs a count without storing it.
func (o Options) Tally(ctx context.Context, counting solver.Counting) (solver.Tally, error) {
	j, sum, done := &Job{Options: o}, solver.NewTally(0), 0
	err := runUnits(ctx, Shard{}.pending(counting.Units, nil), o.Threads, false, j.planCount(counting).work, func(batch []outcome) error {
		for _, finished := range batch {
			sum.Add(finished.tally)
		}
		done += len(batch)
		j.report(float64(done) / float64(counting.Units))
		return nil
	})
	return sum, err
}
