package job

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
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
	threads int
	// counting has the costs of a count.
	counting solver.Counting
	// work makes the function that runs a unit, when so many run at once.
	work func(threads int) workFunc
}

// run halves the threads whenever a unit runs out of memory, and goes on with the units that are left.
func (p plan) run(ctx context.Context, units []int, commit func([]outcome) error) error {
	for threads := p.threads; ; threads /= 2 {
		done := map[int]bool{}
		err := runUnits(ctx, units, threads, p.ordered, p.work(threads), func(batch []outcome) error {
			for _, o := range batch {
				done[o.unit.Number] = done[o.unit.Number] || !o.early
			}
			return commit(batch)
		})
		if !errors.Is(err, solver.ErrMemory) || threads <= 1 {
			return err
		}
		units = slices.DeleteFunc(slices.Clone(units), func(unit int) bool { return done[unit] })
	}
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
	if area := float64(p.Size().Area()); j.Scope == store.ScopeEachStart {
		// Each square's tour has a name, a space and a digit for every square.
		j.weigh(area, area*float64(len(p.Size().Name(board.Square(area-1)))+4))
	} else if j.Fits(work.counting) == nil {
		j.Seconds = work.counting.Seconds / float64(max(j.Shard.Of, 1)) / float64(max(min(work.threads, runtime.NumCPU()), 1))
	}
	if err == nil && j.Scope == store.ScopeCount && j.Shard.Of > 1 && work.units == 1 {
		return solver.Refusal("counting " + name + " is one sweep and cannot be sharded; run it without --shard")
	}
	return err
}

// rowBytes is roughly what a class takes in the file. A symmetric one is in an index too.
func rowBytes(p solver.Problem, only board.Symmetry) float64 {
	const overhead = 11
	bytes := float64(p.Size().Area())
	if weigher, ok := p.(solver.Weigher); ok {
		bytes = weigher.KeyLength(only)
	}
	if only != solver.EveryClass {
		return 2 * (bytes + overhead)
	}
	return bytes + overhead
}

// weigh estimates a job that writes rows, which waits for the single writer.
func (j *Job) weigh(rows, rowBytes float64) {
	const secondsARow, secondsAByte = 0.6e-6, 15e-9
	rows /= float64(max(j.Shard.Of, 1))
	j.Bytes, j.Seconds = rows*rowBytes, rows*(secondsARow+secondsAByte*rowBytes)
}

// CheckRoom refuses checked jobs whose rows the catalogue's disk cannot hold.
func CheckRoom(ctx context.Context, r *store.Reader, path string, jobs []*Job) error {
	// Below this a job is simply tried: if it fails, that takes only a moment.
	const trifle = 32 << 20
	var needed float64
	for _, j := range jobs {
		share, err := j.shareLeft(ctx, r)
		if err != nil {
			return err
		}
		if needed += share * j.Bytes; needed < trifle {
			continue
		}
		space, err := r.Space(ctx)
		if err != nil {
			return err
		}
		// A disk that cannot be measured is left to say when it is full.
		if room, err := store.Room(ctx, path); err == nil && needed > float64(room+space.Spare) {
			return solver.Refusal(fmt.Sprintf("storing %s would take about %s, but the disk of %s has %s free; free some space, or for one solution: catalog find %s",
				solver.Name(j.Frame.Asked), humanize.Bytes(uint64(needed)), path, humanize.Bytes(uint64(room)), j.Typed))
		}
	}
	return nil
}

// shareLeft is the part of a job that earlier runs have not done.
func (j *Job) shareLeft(ctx context.Context, r *store.Reader) (float64, error) {
	e, err := entry.Load(ctx, r, j.Frame)
	c := e.Collections.Of(j.scope())
	if err != nil || c.Units == 0 {
		return 1, err
	}
	done, err := r.Units(ctx, c.ID)
	return float64(len(j.Shard.pending(c.Units, done))) / float64(max(len(j.Shard.pending(c.Units, nil)), 1)), err
}

func (j *Job) checkSize(only board.Symmetry) error {
	// Estimates are rough, so one near the limit gets the benefit of the doubt.
	// The limit still stops the run.
	const doubt = 1.5
	classes := j.Frame.Stored.Estimate(only)
	estimate := classes / float64(max(j.Shard.Of, 1))
	if estimate <= doubt*float64(j.MaxClasses) {
		j.weigh(classes, rowBytes(j.Frame.Stored, only))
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

// heldBytes bounds the keys that a unit holds. A larger one's rows are stored
// before its done mark, which is harmless: a row is right wherever it came from.
const heldBytes = 4 << 20

func (j *Job) planListing(listing solver.Listing) plan {
	work := func(ctx context.Context, unit int, handOver func(outcome) error) (o outcome) {
		var checksum entry.Checksum
		seal := func() {
			slices.SortFunc(o.classes, func(a, b store.Class) int { return strings.Compare(a.Key, b.Key) })
			checksum.Add(o.classes...)
		}
		err := listing.Run(ctx, unit, func(class solver.Class) (err error) {
			if checksum.Classes+int64(len(o.classes)) == j.MaxClasses {
				return ErrTooMany
			}
			o.classes, o.bytes = append(o.classes, store.Class{Key: class.Key, Symmetry: uint8(class.Symmetry)}), o.bytes+len(class.Key)
			if o.bytes > heldBytes {
				seal()
				o, err = outcome{}, handOver(outcome{early: true, classes: o.classes})
			}
			return err
		})
		seal()
		o.unit.Result, o.err = entry.Encode(checksum), err
		return o
	}
	return plan{split: listing.Split, units: listing.Units, ordered: true, threads: j.Threads, work: func(int) workFunc { return work }}
}

// planSample makes a unit of each square.
func (j *Job) planSample() (plan, error) {
	p := j.Frame.Stored
	finder, err := Finder(p)
	work := func(ctx context.Context, unit int, _ func(outcome) error) (o outcome) {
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
	return plan{split: "squares-1", units: p.Size().Area(), ordered: true, threads: j.Threads, work: func(int) workFunc { return work }}, err
}

func (j *Job) planCount(counting solver.Counting) plan {
	work := func(threads int) workFunc {
		budget := solver.Budget{Memory: int64(j.workingMemory()) / int64(threads)}
		if counting.Units == 1 {
			budget.Progress = j.report
		}
		return func(ctx context.Context, unit int, _ func(outcome) error) (o outcome) {
			o.tally, o.err = counting.Run(ctx, unit, budget)
			o.unit.Result = entry.Encode(o.tally)
			return o
		}
	}
	return plan{split: counting.Split, units: counting.Units, threads: j.threadsFor(counting), counting: counting, work: work}
}

// Tally runs a count without storing it.
func (o Options) Tally(ctx context.Context, counting solver.Counting) (solver.Tally, error) {
	j, sum, done := &Job{Options: o}, solver.NewTally(0), 0
	if err := o.Fits(counting); err != nil {
		return sum, err
	}
	err := j.planCount(counting).run(ctx, Shard{}.pending(counting.Units, nil), func(batch []outcome) error {
		for _, finished := range batch {
			sum.Add(finished.tally)
		}
		done += len(batch)
		j.report(float64(done) / float64(counting.Units))
		return nil
	})
	return sum, err
}
