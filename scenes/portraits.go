package scenes

import (
	"image"

	"fiverow/internal/animal"
	"fiverow/internal/paint"
	"fiverow/internal/portrait"
)

var (
	medalSprite = paint.Sprite{Name: "medal", Make: portrait.Medal}
	cupSprite   = paint.Sprite{Name: "cup", Make: portrait.Cup}
)

func portraitSprite(of animal.Animal, e portrait.Expression) paint.Sprite {
	variant := 2 * int(e.Mood)
	if e.Blinking {
		variant++
	}
	return paint.Sprite{Name: of.ID(), Variant: variant, Make: func(pixels int) *image.RGBA { return portrait.Image(of, e, pixels) }}
}

// drawPortrait paints an animal's calm face, as large as r has room for.
func drawPortrait(c *paint.Canvas, of animal.Animal, r paint.Rect) {
	c.Sprite(portraitSprite(of, portrait.Expression{}), r.Centre(), min(r.W, r.H), paint.Plain)
}
