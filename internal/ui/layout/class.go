package layout

import "fiverow/internal/ui/paint"

// Class is the kind of a window. A screen that needs more than one arrangement chooses by this, and by no size of its own.
type Class uint8

// The classes.
const (
	Upright Class = iota // a phone or a tablet that is held upright
	Low                  // a phone on its side, or a small window
	Wide                 // a desktop's window, or a tablet on its side
)

// ClassOf returns the class of a window, or of its safe area.
func ClassOf(window paint.Rect) Class {
	switch {
	case window.W < 1.1*window.H:
		return Upright
	case window.H < 560:
		return Low
	}
	return Wide
}
