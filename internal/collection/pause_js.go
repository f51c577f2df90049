package collection

import (
	"sync"
	"syscall/js"
	"time"
)

// The limits to how long a job runs before the browser gets its turn. WebAssembly has one thread and no preemption.
const (
	shortestSlice = 6 * time.Millisecond
	longestSlice  = 16 * time.Millisecond
)

// newPause returns a function that lets the browser draw and take input, once a slice of work is done.
// A slice is as long as the browser's last turn, so that the work gets on where frames are slow anyway.
func newPause() func() {
	var until time.Time
	return func() {
		if paused := time.Now(); paused.After(until) {
			yield()()
			until = time.Now().Add(min(max(time.Since(paused), shortestSlice), longestSlice))
		}
	}
}

// yield returns a function that waits for a message to ourselves. A timer would wait 4 ms, and a second in a hidden tab.
var yield = sync.OnceValue(func() func() {
	channel := js.Global().Get("MessageChannel").New()
	turns := make(chan struct{})
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		turns <- struct{}{}
		return nil
	}))
	return func() {
		channel.Get("port2").Call("postMessage", nil)
		<-turns
	}
})
