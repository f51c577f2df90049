// Package animals shows the computer's opponents: their faces, the controls that choose one, and how one takes part in a game.
package animals

import (
	"image"

	"fiverow/internal/engine/animal"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
)

// The prizes: for a stop of the journey, for a first win against an animal, and for any win.
var (
	StarSprite  = paint.Sprite{Name: "star", Make: portrait.Star}
	MedalSprite = paint.Sprite{Name: "medal", Make: portrait.Medal}
	CupSprite   = paint.Sprite{Name: "cup", Make: portrait.Cup}
)

// PortraitSprite returns an animal's face with an expression.
func PortraitSprite(of animal.Animal, e portrait.Expression) paint.Sprite {
	variant := 2 * int(e.Mood)
	if e.Blinking {
		variant++
	}
	return paint.Sprite{Name: of.ID(), Variant: variant, Make: func(pixels int) *image.RGBA { return portrait.Image(of, e, pixels) }}
}

// FigureSprite returns the whole animal, standing, with an expression.
func FigureSprite(of animal.Animal, e portrait.Expression) paint.Sprite {
	s := PortraitSprite(of, e)
	s.Name += " figure"
	s.Make = func(pixels int) *image.RGBA { return portrait.Figure(of, e, pixels) }
	return s
}

// EmblemSprite returns a player's picture.
func EmblemSprite(e looks.Emblem) paint.Sprite {
	return paint.Sprite{Name: "emblem-" + string(e), Make: func(pixels int) *image.RGBA { return portrait.Emblem(e, pixels) }}
}

// DrawPortrait paints an animal's calm face, as large as r has room for.
func DrawPortrait(c *paint.Canvas, of animal.Animal, r paint.Rect) {
	c.Sprite(PortraitSprite(of, portrait.Expression{}), r.Centre(), min(r.W, r.H), paint.Plain)
}
