package store

import (
	"fiverow/internal/store/internal/form"
)

const windowKey = "window.txt"

// Window is where the desktop's window was, in device-independent pixels.
type Window struct {
	X, Y, Width, Height   int
	Maximized, Fullscreen bool
}

func (w *Window) fields(f form.Form) {
	const most = 1 << 16
	form.Number(f, "x", &w.X, -most, most)
	form.Number(f, "y", &w.Y, -most, most)
	form.Number(f, "width", &w.Width, 1, most)
	form.Number(f, "height", &w.Height, 1, most)
	form.Flag(f, "maximized", &w.Maximized)
	form.Flag(f, "fullscreen", &w.Fullscreen)
}
