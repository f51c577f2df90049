package web

import (
	"context"
	"sync"
	"syscall/js"
	"time"

	"fiverow/internal/engine/think"
	"fiverow/internal/engine/weights"
)

// patience is how long requests wait for a worker that is still downloading, before the page thinks for itself.
const patience = 4 * time.Second

// worker is a think.Thinker in a Web Worker, which starts when it is first wanted. wasm/worker describes the messages.
// WebAssembly has one thread and no preemption, so nothing here needs a lock.
type worker struct {
	page        js.Value
	port        js.Value
	settled     chan struct{} // closed once waiting for the worker to load is over
	weightsCame chan struct{} // the same for the weights, if the page has to think for itself
	working     bool
	lastID      int
	jobs        map[int]*job
}

// job is a request that the worker has.
type job struct {
	answers    []think.Answer // not yet handed on
	latestOnly bool           // a new answer replaces those
	done       bool
	changed    chan struct{}
}

func (j *job) wake() {
	select {
	case j.changed <- struct{}{}:
	default:
	}
}

func (w *worker) Ask(ctx context.Context, r think.Request) <-chan think.Answer {
	w.start()
	answers := make(chan think.Answer)
	send := func(a think.Answer) {
		if ctx.Err() == nil {
			select {
			case answers <- a:
			case <-ctx.Done():
			}
		}
	}
	go func() {
		defer close(answers)
		select {
		case <-w.settled:
		case <-ctx.Done():
			return
		}
		if !w.delegate(ctx, r, send) {
			w.awaitWeights()
			for a := range think.Yielding().Ask(ctx, r) {
				send(a)
			}
		}
	}()
	return answers
}

// awaitWeights fetches the weights for the page. If they are late or missing, it thinks without them meanwhile.
func (w *worker) awaitWeights() {
	if w.weightsCame == nil {
		w.weightsCame = make(chan struct{})
		settle := sync.OnceFunc(func() { close(w.weightsCame) })
		time.AfterFunc(patience/2, settle)
		w.page.Call("fetchWeights", js.FuncOf(func(_ js.Value, args []js.Value) any {
			if args[0].Truthy() {
				weights.Unpack(bytesFrom(args[0]))
			}
			settle()
			return nil
		}))
	}
	<-w.weightsCame
}

// delegate has the worker answer, and reports false if there is no worker or it dies on the way.
func (w *worker) delegate(ctx context.Context, r think.Request, send func(think.Answer)) bool {
	data, err := r.MarshalBinary()
	if err != nil || !w.working {
		return false
	}
	w.lastID++
	id, j := w.lastID, &job{latestOnly: r.Task == think.Analyse, changed: make(chan struct{}, 1)}
	w.jobs[id] = j
	defer delete(w.jobs, id)
	w.port.Call("postMessage", map[string]any{"kind": "ask", "id": id, "data": bytesTo(data)})
	for {
		switch {
		case len(j.answers) > 0:
			a := j.answers[0]
			j.answers = j.answers[1:]
			send(a)
		case j.done || !w.working:
			return j.done
		default:
			select {
			case <-j.changed:
			case <-ctx.Done():
				w.port.Call("postMessage", map[string]any{"kind": "cancel", "id": id})
				return true
			}
		}
	}
}

// start loads the worker, unless that has begun.
func (w *worker) start() {
	if w.settled != nil {
		return
	}
	w.settled = make(chan struct{})
	w.jobs = map[int]*job{}
	settle := sync.OnceFunc(func() { close(w.settled) })
	class := js.Global().Get("Worker")
	if !class.Truthy() || try(func() { w.port = class.New(w.page.Get("worker")) }) != nil {
		settle()
		return
	}
	time.AfterFunc(patience, settle)
	fail := func() {
		w.working = false
		w.port.Call("terminate")
		for _, j := range w.jobs {
			j.wake()
		}
		settle()
	}
	w.port.Set("onerror", js.FuncOf(func(js.Value, []js.Value) any {
		fail()
		return nil
	}))
	w.port.Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch message := args[0].Get("data"); message.Get("kind").String() {
		case "ready":
			w.working = true
			settle()
		case "failed":
			fail()
		default:
			w.receive(message)
		}
		return nil
	}))
}

func (w *worker) receive(message js.Value) {
	j := w.jobs[message.Get("id").Int()]
	if j == nil {
		return // cancelled
	}
	var a think.Answer
	j.done = message.Get("kind").String() == "done"
	if !j.done && a.UnmarshalBinary(bytesFrom(message.Get("data"))) == nil {
		if j.latestOnly {
			j.answers = nil
		}
		j.answers = append(j.answers, a)
	}
	j.wake()
}
