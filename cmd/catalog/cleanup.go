package main

import (
	"context"
	"os"
	"sync/atomic"
	"time"
)

// grace is how long work may take to wind up after a signal or a timeout. Then it
// is left behind, which is safe: a catalogue survives even a kill.
const grace = 700 * time.Millisecond

// within runs work that should end with the context, but may be in a phase that
// cannot look at it, such as a read from a terminal.
func within(ctx context.Context, work func() error) error {
	finished := make(chan error, 1)
	go func() { finished <- work() }()
	select {
	case err := <-finished:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-finished:
		return err
	case <-time.After(grace):
		return ctx.Err()
	}
}

// unfinishedFile is the output that is being written, which must not outlast the process.
var unfinishedFile atomic.Pointer[string]

func removeUnfinished() {
	if path := unfinishedFile.Swap(nil); path != nil {
		_ = os.Remove(*path) // it is gone if it was finished
	}
}
