package collection

import (
	"context"
	"math"
	"sync/atomic"
)

// Job is work that goes on in the background. In a browser it pauses often, so that frames are drawn meanwhile.
type Job[T any] struct {
	share     atomic.Uint64 // the bits of a float64
	cancelled atomic.Bool
	done      chan struct{}
	result    T
	err       error
}

// progress is called often with the share of the work that is done. An error from it ends the work.
type progress = func(done float64) error

// start begins a job. One that is small is done at once, so that a screen need not show that it waits.
func start[T any](isSmall bool, work func(progress) (T, error)) *Job[T] {
	j := &Job[T]{done: make(chan struct{})}
	run := func(pause func()) {
		defer close(j.done)
		pause()
		j.result, j.err = work(func(done float64) error {
			j.share.Store(math.Float64bits(done))
			pause()
			if j.cancelled.Load() {
				return context.Canceled
			}
			return nil
		})
	}
	if isSmall {
		run(func() {})
	} else {
		go run(newPause())
	}
	return j
}

// Done reports whether [Job.Result] returns without waiting.
func (j *Job[T]) Done() bool {
	select {
	case <-j.done:
		return true
	default:
		return false
	}
}

// Progress returns the share of the work that is done, from 0 to 1.
func (j *Job[T]) Progress() float64 {
	if j.Done() {
		return 1
	}
	return math.Float64frombits(j.share.Load())
}

// Result waits for the job's end.
func (j *Job[T]) Result() (T, error) {
	<-j.done
	return j.result, j.err
}

// Cancel ends the job soon with [context.Canceled], unless it ends by itself first.
func (j *Job[T]) Cancel() { j.cancelled.Store(true) }
