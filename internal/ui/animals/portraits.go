package animals

import (
	"image"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/widgets"
)

var (
	MedalSprite = paint.Sprite{Name: "medal", Make: portrait.Medal}
	CupSprite   = paint.Sprite{Name: "cup", Make: portrait.Cup}
)

func PortraitSprite(of animal.Animal, e portrait.Expression) paint.Sprite {
	variant := 2 * int(e.Mood)
	if e.Blinking {
		variant++
	}
	return paint.Sprite{Name: of.ID(), Variant: variant, Make: func(pixels int) *image.RGBA { return portrait.Image(of, e, pixels) }}
}

// DrawPortrait paints an animal's calm face, as large as r has room for.
func DrawPortrait(c *paint.Canvas, of animal.Animal, r paint.Rect) {
	c.Sprite(PortraitSprite(of, portrait.Expression{}), r.Centre(), min(r.W, r.H), paint.Plain)
}

// CutFace cuts a square for a face from the left of a card's inside.
func CutFace(inner *paint.Rect) paint.Rect {
	side := min(inner.H-2, inner.W*0.36)
	return inner.CutLeft(side-widgets.Gap, widgets.Gap).Inset(-widgets.Tight, (inner.H-side)/2).Moved(-2, -side*0.03)
}

// Describe adds the animal as it is during the game, with what it is saying.
func (c *Character) Describe(face, speech paint.Rect) {
	c.DescribeFace(face, c.Mood())
	if c.lineTicks > 0 {
		c.DescribeSpeech(speech, face, c.line)
	}
}

// DescribeFace adds the animal's face. A blink draws just this anew, so it is looked up when drawing. A tap tickles.
func (c *Character) DescribeFace(r paint.Rect, mood portrait.Mood) {
	c.UI.Add(widgets.Node{Rect: r, Blinks: true,
		Draw: func(canvas *paint.Canvas, r paint.Rect, _ widgets.State) {
			e := portrait.Expression{Mood: mood, Blinking: c.Blinking() && mood != portrait.Happy}
			canvas.Sprite(PortraitSprite(c.Animal, e), r.Centre(), min(r.W, r.H), paint.Plain)
		},
		Track: func(g widgets.Gesture) {
			if g.Phase == input.Up {
				c.feel(portrait.Happy)
			}
		},
	})
}

// DescribeSpeech adds a bubble inside room that points to the face: from its right, or else from below.
// Where the words have too little room there is no bubble.
func (c *Character) DescribeSpeech(room, face paint.Rect, line i18n.Text) {
	const tail, padding, leastWidth = 7, 9, 104
	beside := room.X > face.Centre().X
	if beside {
		room.CutLeft(tail, 0)
	} else {
		room.CutTop(tail, 0)
	}
	if room.W < leastWidth {
		return
	}
	text := c.UI.Fit(c.Say(line), widgets.Strong.Sized(15).Centred().In(widgets.Coal), room.W-2*padding, room.H-widgets.Tight)
	bubble := room.Centred(text.Width()+2*padding, text.Height()+14)
	root, toward := paint.Vec{X: room.X, Y: bubble.Centre().Y}, paint.Vec{X: -1}
	if beside {
		bubble.X = room.X
	} else {
		bubble.Y, root, toward = room.Y, paint.Vec{X: room.Centre().X, Y: room.Y}, paint.Vec{Y: -1}
	}
	c.UI.Add(widgets.Node{Role: access.Text, Label: c.Quote(line), Rect: bubble, Draw: func(canvas *paint.Canvas, r paint.Rect, _ widgets.State) {
		tip, across := root.Plus(toward.Times(tail-2)), paint.Vec{X: toward.Y, Y: toward.X}
		canvas.Shadow(r.Moved(0, 1), widgets.Radius, 2, widgets.Shadow)
		for _, side := range []float64{-6, -2, 2, 6} {
			canvas.Line(tip, root.Minus(toward.Times(3)).Plus(across.Times(side)), 4, widgets.Chalk)
		}
		canvas.Round(r, widgets.Radius, widgets.Chalk)
		text.Draw(canvas, r)
	}})
}
