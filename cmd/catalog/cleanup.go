package main

import (
	"sync/atomic"
	"time"
)

// openWork counts the writable catalogues and unfinished output files.
var openWork atomic.Int32

// awaitCleanup lets a stopped command close what it is writing. It does not wait
// long for anything else, such as a read from a terminal, that no context can interrupt.
func awaitCleanup(finished <-chan error) error {
	const patience, grace = 30 * time.Second, 300 * time.Millisecond
	for waited := grace; ; waited += grace {
		select {
		case err := <-finished:
			return err
		case <-time.After(grace):
			if openWork.Load() == 0 || waited > patience {
				return nil
			}
		}
	}
}
