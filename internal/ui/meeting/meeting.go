// Package meeting is the look of the pages on which people come together: an invitation, a challenge, the door of a room.
package meeting

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/landscape"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
)

// Scenery is a field in which two animals stand on either side of a square picture. It takes any room.
func Scenery(k *screen.Kit, picture layout.Box) layout.Box {
	const radius = widgets.Wide + widgets.Tight
	return layout.Of(func(area paint.Rect) {
		side := min(area.H*0.78, area.W*0.48)
		k.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
			landscape.Backdrop(c, r, radius, animal.Rabbit)
			height := min(side*0.9, (r.W-side)*0.55)
			feet := r.Centre().Y + side/2 + min(r.H*0.06, (r.H-side)/2)
			for i, a := range []animal.Animal{animal.Hedgehog, animal.Fox} {
				at := paint.Vec{X: r.Centre().X + float64(2*i-1)*(side/2+height*0.38), Y: feet - height/2}
				c.Sprite(animals.FigureSprite(a, portrait.Expression{Mood: portrait.Happy}), at, height, paint.Plain)
			}
		}).At(area)
		picture.At(area.Centre().Square(side))
	})
}

// Illustrated puts a square picture above some controls, or beside them in a window on its side. A wide one has room for its scenery.
func Illustrated(k *screen.Kit, picture, controls layout.Box) layout.Box {
	const largest = 260
	small := picture.Widths(0, largest).Square().First()
	switch k.Class() {
	case layout.Upright:
		margin := layout.Space().Heights(0, 24)
		return screen.Stack(margin, small, controls.First(), layout.Space()).Widths(0, screen.FormWidth)
	case layout.Low:
		return layout.Row(1.5*widgets.Wide, small, controls.Widths(250, screen.FormWidth)).Heights(0, 560).Top()
	default:
		return layout.Row(2*widgets.Wide, Scenery(k, picture), controls.Width(380)).Heights(0, 600)
	}
}
