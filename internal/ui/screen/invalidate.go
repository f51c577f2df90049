package screen

import (
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// Parts says what has changed on a screen. An untouched screen is neither described nor drawn.
type Parts uint8

// The parts.
const (
	Picture Parts = 1 << iota // how the widgets are drawn, as in an animation, but not which there are
	Clocks                    // a clock's digits, which are all that is drawn anew
	Face                      // the animal's face, likewise
	widgetParts

	// Everything is for any other change.
	Everything = widgetParts | Picture
)

// Invalidate has the screen described or drawn anew, as far as a change needs it.
func (k *Kit) Invalidate(changed Parts) {
	k.undescribed |= changed & (widgetParts | Clocks)
	k.undrawn |= changed &^ widgetParts
}

// Refresh describes the top screen in an area if it has changed, and reports whether it had.
func (k *Kit) Refresh(area paint.Rect) bool {
	if k.undescribed == 0 {
		return false
	}
	k.undescribed = 0
	k.SafeArea = area
	k.UI.Rebuild(func() { k.Nav.describe(area) })
	return true
}

// Undrawn returns what has changed since the last picture.
func (k *Kit) Undrawn() Parts { return k.undrawn }

// TakeUndrawn returns the area of the window that the next picture must cover, and takes it as drawn.
func (k *Kit) TakeUndrawn(window paint.Rect) paint.Rect {
	changed := k.undrawn
	k.undrawn = 0
	if changed == 0 || changed&Picture != 0 {
		return window
	}
	return k.UI.AreaOf(func(n widgets.Node) bool {
		return n.Ticking && changed&Clocks != 0 || n.Blinks && changed&Face != 0
	})
}
