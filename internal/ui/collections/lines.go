package collections

import (
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// Longest is how many letters of a name or an event are shown at most.
const Longest = 48

// Fitted returns the longest form of a text that fits a width. The text is made for a number of letters in each name.
// Unlike a fitted block, it keeps its size, so that a list's rows look alike.
func Fitted(style widgets.Style, width float64, text func(letters int) string) string {
	letters := Longest
	for letters > 2 && style.Width(text(letters)) > width {
		letters -= 1 + letters/20*3
	}
	return text(letters)
}

// DrawLine paints one line of text in the vertical middle of an area.
func DrawLine(c *paint.Canvas, r paint.Rect, text string, style widgets.Style) {
	c.Text(text, style.Font, paint.Vec{X: r.X + r.W*float64(style.Align), Y: r.Centre().Y}, style.Align, style.Ink)
}
