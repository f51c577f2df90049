package web

import (
	"strings"
	"syscall/js"

	"fiverow/internal/live"
	"fiverow/internal/platform"
)

// ShowWaiting implements platform.Herald.
func (h *host) ShowWaiting(w platform.Waiting) {
	h.turns().Call("show", w.Title, w.Player, strings.Join(w.Codes, " "))
}

func (h *host) turns() js.Value { return h.page.Get("turns") }

// OnWake implements platform.Waker.
func (h *host) OnWake(f func()) {
	h.turns().Call("onWake", js.FuncOf(func(js.Value, []js.Value) any {
		go f() // it may save, and so wait for the storage
		return nil
	}))
}

// PushAbility implements platform.Pusher.
func (h *host) PushAbility() platform.PushAbility {
	return platform.PushAbility(h.turns().Call("pushAbility").Int())
}

// Subscribe implements platform.Pusher.
func (h *host) Subscribe(serverKey string, ask bool) <-chan live.Subscription {
	answer := make(chan live.Subscription, 1)
	var done js.Func
	done = js.FuncOf(func(_ js.Value, a []js.Value) any {
		answer <- live.Subscription{Endpoint: a[0].String(), P256dh: a[1].String(), Auth: a[2].String(), ServerKey: serverKey}
		done.Release()
		return nil
	})
	h.turns().Call("subscribe", serverKey, ask, done)
	return answer
}

// Unsubscribe implements platform.Pusher.
func (h *host) Unsubscribe() { h.turns().Call("unsubscribe") }
