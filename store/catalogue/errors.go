package catalogue

import (
	"slices"

	"example.com/catalog/solver"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/internal/job"
)

// NotKnown says that the catalogue does not hold the whole answer for a problem.
// A request about several problems joins one for each.
type NotKnown struct {
	// Problem is nil if none was named, and no stored one matches.
	Problem solver.Problem
	// Stored is what there is of it.
	Stored []Collection
	// Next is what would help. It is empty if nothing would.
	Next []Step
	// Limits says why no work could give the whole answer, in a sentence for each way that was tried. It is empty if some work could.
	Limits []string
}

func (e *NotKnown) Error() string {
	if e.Problem == nil {
		return "no stored board matches, so the number is not known"
	}
	if e.Stored == nil {
		return solver.Name(e.Problem) + " is not stored"
	}
	return solver.Name(e.Problem) + " is not stored in full; the catalogue has only " + e.Holdings()
}

// Holdings says in words what is Stored.
func (e *NotKnown) Holdings() string {
	var held []string
	for _, c := range e.Stored {
		held = append(held, c.inWords())
	}
	return words.All(slices.Compact(held))
}

// TooLarge refuses a job, or ends one that reached a limit.
type TooLarge struct {
	// Setting is the field of Catalogue to raise, "MaxClasses" or "MaxMemory". It is empty if neither would help.
	Setting string
	// Begun is set if the job ran until it reached the limit. With a higher one it goes on from there.
	Begun bool
	// Next is what can be had instead.
	Next []Step

	reason string
	limit  job.Limit
}

func (e *TooLarge) Error() string { return e.reason }

// Unwrap gives solver.ErrMemory for want of memory, and else a solver.Refusal if the job was not begun.
func (e *TooLarge) Unwrap() error {
	switch {
	case e.limit == job.MaxMemory, e.limit == job.AnyMemory:
		return solver.ErrMemory
	case e.Begun:
		return nil
	}
	return solver.Refusal(e.reason)
}

// OtherSample refuses to store or merge a sample of a Problem that has a different one. It is a solver.Refusal.
type OtherSample = job.OtherSample

// Stopped ends a job whose context ended.
type Stopped struct {
	// Resumable is set if some of its work is stored, so that the same job goes on from there.
	Resumable bool
	problem   solver.Problem
	cause     error
}

func (e *Stopped) Error() string { return "stopped during " + solver.Name(e.problem) }

// Unwrap gives the context's error.
func (e *Stopped) Unwrap() error { return e.cause }

// Unfinished ends a scan that reached Filter.Until. It can go on From the key given.
type Unfinished struct{ From string }

func (*Unfinished) Error() string { return "the scan ran out of time" }
