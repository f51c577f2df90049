package collection

import (
	"sync"
	"syscall/js"
	"time"
)

// workSlice is how long a job runs before the browser gets its turn. WebAssembly has one thread and no preemption.
const workSlice = 5 * time.Millisecond

// newPause returns a function that lets the browser draw and take input, once a slice of work is done.
func newPause() func() {
	var woke time.Time
	return func() {
		if time.Since(woke) >= workSlice {
			yield()()
			woke = time.Now()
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
