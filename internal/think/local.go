package think

import (
	"context"
	"runtime"
	"time"
)

// Parallel returns the Thinker for desktop and phone: a goroutine for each request, which may use every core.
func Parallel() Thinker { return local{threads: runtime.GOMAXPROCS(0)} }

// Yielding returns the Thinker for a page whose worker failed. WebAssembly has one thread and no preemption,
// so it sleeps 1 ms in every 8 to let the page draw.
func Yielding() Thinker { return local{threads: 1, yields: true} }

const (
	workSlice = 7 * time.Millisecond
	restSlice = time.Millisecond
)

type local struct {
	threads int
	yields  bool
}

func (l local) Ask(ctx context.Context, r Request) <-chan Answer {
	// Unbuffered, no answer can wait here past a cancellation. The queue keeps a slow reader from holding up the work.
	answers, queue := make(chan Answer), make(chan Answer, r.answers())
	go func() {
		defer close(queue)
		var woke time.Time
		run(r, l.threads, func() bool {
			if l.yields && time.Since(woke) >= workSlice {
				time.Sleep(restSlice)
				woke = time.Now()
			}
			return ctx.Err() != nil
		}, func(a Answer) { queue <- a })
	}()
	go func() {
		defer close(answers)
		for a := range queue {
			if ctx.Err() != nil {
				return
			}
			select {
			case answers <- a:
			case <-ctx.Done():
			}
		}
	}()
	return answers
}

// answers returns how many answers the request can have.
func (r Request) answers() int {
	if r.Task == Review && r.Position != nil {
		return r.Position.Ply()
	}
	return 1
}
