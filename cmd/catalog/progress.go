package main

import (
	"os"
	"sync"
	"time"

	"github.com/mattn/go-isatty"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
)

// showProgress draws a bar with the time left, if the work lasts and standard
// error is a terminal. stop takes the bar away again.
func showProgress(name string) (report func(fraction float64), stop func()) {
	if !isatty.IsTerminal(os.Stderr.Fd()) {
		return nil, func() {}
	}
	const steps, patience = 1_000_000, 400 * time.Millisecond
	var container *mpb.Progress
	var bar *mpb.Bar
	var mutex sync.Mutex
	var done int64
	began, stopped := time.Now(), false
	timer := time.AfterFunc(patience, func() {
		mutex.Lock()
		defer mutex.Unlock()
		if stopped {
			return
		}
		left := decor.Any(func(s decor.Statistics) string {
			if s.Current == 0 {
				return "starting"
			}
			return time.Duration(float64(time.Since(began))*float64(s.Total-s.Current)/float64(s.Current)).Round(time.Second).String() + " left"
		})
		container = mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(40))
		bar = container.AddBar(steps, mpb.PrependDecorators(decor.Name(name)), mpb.AppendDecorators(decor.Percentage(decor.WCSyncSpaceR), left))
		bar.SetCurrent(done)
	})
	report = func(fraction float64) {
		mutex.Lock()
		defer mutex.Unlock()
		// A bar that reaches its total stays on the screen.
		if done = min(int64(fraction*steps), steps-1); bar != nil {
			bar.SetCurrent(done)
		}
	}
	stop = func() {
		timer.Stop()
		mutex.Lock()
		defer mutex.Unlock()
		if stopped = true; bar != nil {
			bar.Abort(true)
			container.Wait()
		}
	}
	return report, stop
}
