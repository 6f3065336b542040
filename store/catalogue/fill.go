package catalogue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"example.com/catalog/solver"
	"example.com/catalog/solver/condition"
	"example.com/catalog/solver/words"
	"example.com/catalog/store/internal/job"
	"example.com/catalog/store/internal/record"
	"example.com/catalog/store/internal/sqlite"
)

// Job is one scope of one problem, to be stored.
type Job struct {
	Problem solver.Problem
	Scope   Scope
	// Shard, unless it is zero, is the part of the work to do. Merge joins the parts' files.
	Shard Shard
}

// Shard is the Index-th, from 1, of Of equal parts of a job.
type Shard = job.Shard

// Solve stores every class of a problem, unless that is done.
func (c *Catalogue) Solve(ctx context.Context, p solver.Problem) (Collection, error) {
	return c.fillOne(ctx, Job{Problem: p})
}

// Count counts a problem's solutions without listing them, and stores the figures: all
// of them and their classes, or else just the solutions that meet some conditions.
func (c *Catalogue) Count(ctx context.Context, p solver.Problem, terms ...condition.Term) (Collection, error) {
	if p == nil {
		return Collection{}, record.ErrNoProblem
	}
	where, err := condition.Read(p, terms...)
	if err != nil {
		return Collection{}, err
	}
	return c.fillOne(ctx, Job{Problem: p, Scope: Scope{Kind: Count, Where: where}})
}

func (c *Catalogue) fillOne(ctx context.Context, j Job) (Collection, error) {
	filled, err := c.Fill(ctx, j)
	if len(filled) == 0 {
		return Collection{}, err
	}
	return filled[0], err
}

// A plannedJob is a job with its work.
type plannedJob struct {
	Job
	work    *job.Job
	already bool
	// refused is the limit that it reached, or the memory that it lacks. Neither holds up the others.
	refused error
}

// Fill does what remains of some jobs, and gives their collections in the order of their problems. If one is
// clearly too large to store, it does none and creates no file. One that reaches a limit
// does not hold up the rest: then Fill returns what there is, and joins a [*TooLarge] for each.
func (c *Catalogue) Fill(ctx context.Context, jobs ...Job) (filled []Collection, err error) {
	planned, err := c.prepare(ctx, jobs)
	if err != nil {
		return nil, err
	}
	limits, err := c.run(ctx, planned)
	if err != nil {
		return nil, err
	}
	err = c.read(ctx, func(r *sqlite.Reader) error {
		for _, t := range planned {
			e, all, err := loadCollections(ctx, r, t.work.Frame)
			if err != nil {
				return err
			}
			for _, collection := range all {
				if collection.id == e.Answerer(t.work.Scope).ID {
					collection.Already = t.already
					filled = append(filled, collection)
				}
			}
			c.noteOn(t, e.Of(t.work.Scope), len(jobs) == 1)
			if t.Shard.Of > 1 && !e.Answers(t.work.Scope) {
				c.notef(remark, "%s: this is shard %d/%d; merge the shards' files to get the whole",
					solver.Name(t.Problem), t.Shard.Index, t.Shard.Of)
			}
		}
		return nil
	})
	return filled, cmp.Or(errors.Join(limits...), err)
}

// noteOn explains a result that is less than was asked for. Among many boards, some with no solution are no surprise.
func (c *Catalogue) noteOn(t *plannedJob, stored record.Collection, isAlone bool) {
	name := solver.Name(t.Problem)
	if where := t.Scope.Where; where != nil || isAlone && stored.Solutions == "0" {
		switch reason := solver.WhyNone(t.Problem, where); {
		case reason != "" && where != nil:
			c.notef(NoSolution, "%s has no such solution: %s", name, reason)
		case reason != "":
			c.notef(NoSolution, "%s has no solution: %s", name, reason)
		}
	}
	if rows, err := strconv.Atoi(stored.Solutions); err == nil && t.Scope.Kind == Sample && rows < t.Scope.Size {
		c.notef(remark, "%s has %s, so the sample is all there is", name, words.Counted(rows, "solution"))
	}
}

func (c *Catalogue) planJob(j Job) (*plannedJob, error) {
	if j.Shard != (Shard{}) && (j.Shard.Index < 1 || j.Shard.Index > j.Shard.Of) {
		return nil, solver.Misuse{Name: "shard", Reason: "its number must be from 1 to that of the parts"}
	}
	frame, err := record.NewFrame(j.Problem)
	if err != nil {
		return nil, err
	}
	j.Problem, j.Scope.Where = frame.Asked, slices.Concat(frame.Clues, j.Scope.Where)
	scope, err := storedScope(frame, j.Scope)
	work := &job.Job{Frame: frame, Scope: scope, Options: c.options()}
	work.Shard = j.Shard
	return &plannedJob{Job: j, work: work}, err
}

// prepare marks what is stored, and checks the rest.
func (c *Catalogue) prepare(ctx context.Context, jobs []Job) (planned []*plannedJob, err error) {
	for _, j := range jobs {
		t, err := c.planJob(j)
		if err != nil {
			return nil, err
		}
		planned = append(planned, t)
	}
	planned = inOrder(planned, func(a, b *plannedJob) int {
		name := func(t *plannedJob) string { return t.work.Scope.Name(t.work.Frame.Stored.Size()) }
		return cmp.Or(compareProblems(a.Problem, b.Problem), cmp.Compare(name(a), name(b)), a.Shard.Index-b.Shard.Index)
	})
	putInSequences(planned)
	return planned, c.read(ctx, func(r *sqlite.Reader) error {
		for _, t := range planned {
			rec, err := record.Load(ctx, r, t.work.Frame)
			if err != nil {
				return err
			}
			t.already, t.work.Begun = rec.Answers(t.work.Scope), rec.Of(t.work.Scope).Collection
			if t.Scope.Kind == Sample {
				t.work.Begun = rec.Of(countScope).Collection
				t.already, err = job.HasSample(rec, t.work.Scope)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// putInSequences lets the counts of each run of boards with one puzzle and one shorter side share their work.
func putInSequences(planned []*plannedJob) {
	for i := 1; i < len(planned); i++ {
		before, p := planned[i-1].work, planned[i].work.Frame.Stored
		sequencer, ok := p.(solver.Sequencer)
		if !ok || before.Frame.Stored.Puzzle().Names()[0] != p.Puzzle().Names()[0] || before.Frame.Stored.Size().Rows != p.Size().Rows {
			continue
		}
		if before.Sequence == nil {
			before.Sequence = sequencer.NewSequence()
		}
		planned[i].work.Sequence = before.Sequence
	}
}

// check refuses jobs that are too large, and returns those that can run.
func (c *Catalogue) check(ctx context.Context, planned []*plannedJob) (pending []*plannedJob, err error) {
	var work []*job.Job
	for _, t := range slices.Backward(planned) { // the largest are the likeliest to be refused
		if t.already {
			continue
		}
		err := c.follow("sizing "+solver.Name(t.Problem), 0, func(func(float64)) error { return c.explain(ctx, t, t.work.Check()) })
		switch {
		case errors.Is(err, solver.ErrMemory):
			t.refused = err
		case err != nil:
			return nil, err
		default:
			pending, work = slices.Insert(pending, 0, t), slices.Insert(work, 0, t.work)
		}
	}
	if !slices.ContainsFunc(work, func(j *job.Job) bool { return j.Cost.Bytes > 0 }) {
		return pending, nil
	}
	var tooMuch *job.Job
	err = c.read(ctx, func(r *sqlite.Reader) (err error) {
		tooMuch, err = job.CheckRoom(ctx, r, c.Path, work...)
		return err
	})
	if tooMuch != nil {
		err = c.explain(ctx, pending[slices.Index(work, tooMuch)], err)
	}
	return pending, err
}

func (c *Catalogue) run(ctx context.Context, planned []*plannedJob) (limits []error, err error) {
	pending, err := c.check(ctx, planned)
	if err != nil {
		return nil, err
	}
	writer := *c
	writer.NoWAL = c.NoWAL || slices.ContainsFunc(planned, func(t *plannedJob) bool { return t.Shard.Of > 0 })
	defer writer.giveBackLeftovers(ctx)
	if len(pending) == 0 {
		err = sqlite.Tidy(c.noticingWaits(ctx), c.Path)
	} else {
		err = writer.write(ctx, func(ctx context.Context, db *sqlite.Store) error { return c.runEach(ctx, db, pending) })
	}
	for _, t := range planned {
		if t.refused != nil {
			limits = append(limits, t.refused)
		} else if err == nil && t.Scope.Kind == EachStart && t.Shard.Of <= 1 {
			err = c.explainBareSquares(ctx, t.work.Frame)
		}
	}
	return limits, err
}

func (c *Catalogue) runEach(ctx context.Context, db *sqlite.Store, planned []*plannedJob) error {
	for _, t := range planned {
		err := c.follow(solver.Name(t.Problem), t.work.Cost.Seconds, func(report func(float64)) error {
			t.work.Progress = report
			return t.work.Run(ctx, db)
		})
		err = c.explain(ctx, t, err)
		if _, reachedLimit := errors.AsType[*TooLarge](err); reachedLimit {
			t.refused = err
		} else if err != nil {
			return err
		}
	}
	return nil
}

// explain gives a job's error its public type, and its advice.
func (c *Catalogue) explain(ctx context.Context, t *plannedJob, err error) error {
	name := solver.Name(t.Problem)
	excess, refused := errors.AsType[job.Excess](err)
	switch {
	case err != nil && ctx.Err() != nil:
		return &Stopped{t.work.Resumable, t.Problem, ctx.Err()}
	case errors.Is(err, job.ErrTooMany):
		reason := fmt.Sprintf("%s has too many classes for the limit of %s, and is left partial",
			name, words.Grouped(t.work.MaxClasses))
		return &TooLarge{Setting: "MaxClasses", reason: reason, Begun: true}
	case errors.Is(err, solver.ErrMemory):
		excess = job.Excess{Limit: job.MaxMemory, Reason: name + ": " + err.Error()}
	case !refused:
		return err
	}
	tooLarge := &TooLarge{limit: excess.Limit, reason: excess.Reason, Begun: !refused}
	// The refusal stands even if the advice cannot be worked out.
	_ = c.read(ctx, func(r *sqlite.Reader) error {
		q, err := requestFor(t.Problem, t.Scope).ask(ctx, r, t.work.Frame)
		if err == nil {
			asked := func(step Step) bool { return step.Action == Store && step.Scope.Kind == t.Scope.Kind }
			tooLarge.Next = slices.DeleteFunc(adviser{q, c.Path}.substitutes(ctx), asked)
		}
		return err
	})
	switch {
	case excess.Limit == job.MaxClasses:
		tooLarge.Setting = "MaxClasses"
	case excess.Limit == job.MaxMemory:
		tooLarge.Setting = "MaxMemory"
	case excess.Limit == job.Disk:
		tooLarge.reason += "; free some space"
	case excess.Limit == job.Fixed && len(tooLarge.Next) == 0:
		tooLarge.reason += "; nothing less can be done with it either"
	}
	return tooLarge
}
