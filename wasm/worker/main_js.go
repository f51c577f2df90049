// Command worker is the computer's program for a Web Worker. It must not import Ebitengine.
//
// The page sends {kind: "ask", id, data} and {kind: "cancel", id}. The worker sends {kind: "ready"} once,
// then for each request any number of {kind: "answer", id, data} and one {kind: "done", id}.
package main

import (
	"syscall/js"
	"time"

	"fiverow/internal/engine"
	"fiverow/internal/engine/gotoku/book"
	"fiverow/internal/engine/think"
	"fiverow/internal/engine/weights"
)

// workSlice is how long a search runs before it lets messages in.
const workSlice = 20 * time.Millisecond

func main() {
	engine.GotokuBook = book.Load
	weights.Unpack(bytesFrom(js.Global().Get("weights")))
	yield := newYielder()
	wanted := map[int]bool{} // WebAssembly has one thread, so no lock
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		message := args[0].Get("data")
		id := message.Get("id").Int()
		if message.Get("kind").String() == "cancel" {
			delete(wanted, id)
			return nil
		}
		data := bytesFrom(message.Get("data"))
		wanted[id] = true
		go func() {
			var woke time.Time
			work(id, data, func() bool {
				if time.Since(woke) >= workSlice {
					yield()
					woke = time.Now()
				}
				return !wanted[id]
			})
			delete(wanted, id)
		}()
		return nil
	}))
	post("ready", 0, nil)
	select {}
}

func work(id int, data []byte, stop func() bool) {
	defer post("done", id, nil)
	var request think.Request
	if request.UnmarshalBinary(data) != nil {
		return
	}
	think.Run(request, stop, func(a think.Answer) {
		if data, err := a.MarshalBinary(); err == nil {
			post("answer", id, data)
		}
	})
}

func bytesFrom(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func post(kind string, id int, data []byte) {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	js.Global().Call("postMessage", map[string]any{"kind": kind, "id": id, "data": array})
}

// newYielder returns a function that waits for one turn of the browser's event loop, so that a cancellation or
// another request gets in. A message to ourselves does that at once, where a timer would wait 4 ms.
func newYielder() func() {
	channel := js.Global().Get("MessageChannel").New()
	var waiting []chan struct{}
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(waiting[0])
		waiting = waiting[1:]
		return nil
	}))
	return func() {
		turn := make(chan struct{})
		waiting = append(waiting, turn)
		channel.Get("port2").Call("postMessage", nil)
		<-turn
	}
}
