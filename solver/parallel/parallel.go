// Package parallel does the pieces of a stream on all cores, and gives their results in order.
package parallel

import (
	"iter"
	"runtime"
	"sync"
)

// Map makes a worker for each core, and gives what the workers make of the inputs. It reads only so many inputs ahead
// for each core. Workers are made and inputs are read on the caller's goroutine, and no worker outlasts the loop.
func Map[In, Out any](inputs iter.Seq[In], ahead int, newWorker func() func(In) Out) iter.Seq[Out] {
	type piece struct {
		input  In
		result chan Out
	}
	return func(yield func(Out) bool) {
		cores := runtime.GOMAXPROCS(0)
		waiting := make(chan piece, ahead*cores)
		var workers sync.WaitGroup
		for range cores {
			work := newWorker()
			workers.Go(func() {
				for p := range waiting {
					p.result <- work(p.input)
				}
			})
		}
		defer func() {
			close(waiting)
			for range waiting { // what nobody has begun is dropped
			}
			workers.Wait()
		}()
		var results []chan Out
		for input := range inputs {
			p := piece{input, make(chan Out, 1)}
			waiting <- p
			results = append(results, p.result)
			for len(results) == cap(waiting) || len(results) > 0 && len(results[0]) > 0 {
				if !yield(<-results[0]) {
					return
				}
				results = results[1:]
			}
		}
		for _, result := range results {
			if !yield(<-result) {
				return
			}
		}
	}
}

// Batches gathers items until their weights add up to some limit, so that handing one over costs little beside its work.
func Batches[Item any](items iter.Seq[Item], limit int, weigh func(Item) int) iter.Seq[[]Item] {
	return func(yield func([]Item) bool) {
		var batch []Item
		weight := 0
		for item := range items {
			batch, weight = append(batch, item), weight+weigh(item)
			if weight < limit {
				continue
			}
			if !yield(batch) {
				return
			}
			batch, weight = make([]Item, 0, len(batch)+1), 0
		}
		if len(batch) > 0 {
			yield(batch)
		}
	}
}
