package scenes

import (
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// parts says what has changed on a screen. An untouched screen is neither described nor drawn.
type parts uint8

// The parts.
const (
	pictureParts parts = 1 << iota // how the widgets are drawn, as in an animation, but not which there are
	clockParts                     // a clock's digits, which are all that is drawn anew
	faceParts                      // the animal's face, likewise
	widgetParts

	// allParts is for any other change.
	allParts = widgetParts | pictureParts
)

// invalidate has the screen described or drawn anew, as far as a change needs it.
func (k *kit) invalidate(changed parts) {
	k.undescribed |= changed & (widgetParts | clockParts)
	k.undrawn |= changed &^ widgetParts
}

// refresh describes the top screen in an area if it has changed, and reports whether it had.
func (k *kit) refresh(area paint.Rect) bool {
	if k.undescribed == 0 {
		return false
	}
	k.undescribed = 0
	k.ui.Rebuild(func() { k.nav.describe(area) })
	return true
}

// unpainted returns what has changed since the last picture.
func (k *kit) unpainted() parts { return k.undrawn }

// takeUnpainted returns the area of the window that the next picture must cover, and takes it as drawn.
func (k *kit) takeUnpainted(window paint.Rect) paint.Rect {
	changed := k.undrawn
	k.undrawn = 0
	if changed == 0 || changed&pictureParts != 0 {
		return window
	}
	return k.ui.AreaOf(func(n widgets.Node) bool {
		return n.Ticking && changed&clockParts != 0 || n.Blinks && changed&faceParts != 0
	})
}
