package web

import (
	"syscall/js"

	"fiverow/internal/live"
)

// KeepSeat implements platform.SeatKeeper.
func (h *host) KeepSeat(code, key string) { h.page.Call("keepSeat", live.KeyPath(code), key) }

// FindSeat implements platform.SeatKeeper.
func (h *host) FindSeat(code string) <-chan string {
	answer := make(chan string, 1)
	var done js.Func
	done = js.FuncOf(func(_ js.Value, args []js.Value) any {
		answer <- args[0].String()
		done.Release()
		return nil
	})
	h.page.Call("findSeat", live.KeyPath(code), done)
	return answer
}
