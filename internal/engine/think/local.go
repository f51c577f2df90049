package think

import (
	"context"
	"runtime"
	"time"
)

// Parallel returns the Thinker for desktop and phone: a goroutine for each request, which may use every core.
func Parallel() Thinker { return local{threads: min(runtime.GOMAXPROCS(0), maxThreads)} }

// Yielding returns the Thinker for a page whose worker failed. WebAssembly has one thread and no preemption,
// so it sleeps 1 ms in every 8 to let the page draw.
func Yielding() Thinker { return local{threads: 1, turn: make(chan struct{}, 1)} }

const (
	// maxThreads keeps the threads' own memory, beside the engine's tables, within 64 MB.
	maxThreads = 16
	workSlice  = 7 * time.Millisecond
	restSlice  = time.Millisecond
)

type local struct {
	threads int
	// turn, if it is not nil, lets one request run at a time. A request holds it while it sleeps too,
	// so that the pause goes to the page and not to another request.
	turn chan struct{}
}

func (l local) Ask(ctx context.Context, r Request) <-chan Answer {
	// Answers is unbuffered, so that nothing waits in it after a cancellation.
	// The queue keeps a slow reader from holding up the work.
	answers, queue := make(chan Answer), make(chan Answer, r.answers())
	go func() {
		defer close(queue)
		stop := func() bool { return ctx.Err() != nil }
		if l.turn != nil {
			l.turn <- struct{}{}
			defer l.rest()
			stop = l.yielding(stop)
		}
		run(r, l.threads, stop, func(a Answer) { r.enqueue(queue, a) })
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

// yielding returns stop, made to rest after each slice of work.
func (l local) yielding(stop func() bool) func() bool {
	woke := time.Now()
	return func() bool {
		if time.Since(woke) >= workSlice {
			l.rest()
			l.turn <- struct{}{}
			woke = time.Now()
		}
		return stop()
	}
}

// rest lets the page draw, and then the next request work.
func (l local) rest() {
	time.Sleep(restSlice)
	<-l.turn
}

// enqueue adds an answer to those that wait for their reader. An analysis never ends, so only its latest waits.
func (r Request) enqueue(queue chan Answer, a Answer) {
	if r.Task == Analyse || r.Task == ForcedWins {
		select {
		case <-queue:
		default:
		}
	}
	queue <- a
}

// answers returns how many of the request's answers may have to wait for their reader.
func (r Request) answers() int {
	if r.Task == Review && r.Position != nil {
		return 2 * r.Position.Ply()
	}
	return 1
}
