package animals

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/widgets"
)

// FaceInto is the room for a face at the left of a card's inside. The face reaches a little into the card's margin.
func FaceInto(face *paint.Rect, inside paint.Rect) layout.Box {
	side := min(inside.H-2, inside.W*0.36)
	return layout.Of(func(room paint.Rect) { *face = room.Centre().Square(side).Moved(-6, -side*0.03) }).Width(side)
}

// Describe adds the animal as it is during the game, with what it is saying.
func (c *Character) Describe(face, speech paint.Rect) {
	c.DescribeFace(face, c.mood())
	if c.lineTicks > 0 {
		c.DescribeSpeech(speech, face, c.line)
	}
}

// DescribeFace adds the animal's face. A tap on it makes the animal happy.
// A blink draws the face anew without describing the screen, so whether the eyes are shut is looked up when drawing.
func (c *Character) DescribeFace(r paint.Rect, mood portrait.Mood) {
	c.UI.Add(widgets.Node{Rect: r, Blinks: true,
		Draw: func(canvas *paint.Canvas, r paint.Rect, _ widgets.State) {
			e := portrait.Expression{Mood: mood, Blinking: c.eyesShut() && mood != portrait.Happy}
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
		room.X += tail
		room.W -= tail
	} else {
		room.Y += tail
		room.H -= tail
	}
	if room.W < leastWidth {
		return
	}
	text := c.UI.Fit(c.Say(line), widgets.Strong.Sized(15).Centred().In(widgets.Coal), room.W-2*padding, room.H-widgets.Tight)
	bubble := room.Centred(text.Width()+2*padding, text.Height()+14)
	var root, toward paint.Vec // where the tail begins, and its direction
	if beside {
		bubble.X = room.X
		root = paint.Vec{X: room.X, Y: bubble.Centre().Y}
		toward = paint.Vec{X: -1}
	} else {
		bubble.Y = room.Y
		root = paint.Vec{X: room.Centre().X, Y: room.Y}
		toward = paint.Vec{Y: -1}
	}
	draw := func(canvas *paint.Canvas, r paint.Rect, _ widgets.State) {
		tip := root.Plus(toward.Times(tail - 2))
		across := paint.Vec{X: toward.Y, Y: toward.X}
		canvas.Shadow(r.Moved(0, 1), widgets.Radius, 2, widgets.Shadow)
		for _, side := range []float64{-6, -2, 2, 6} {
			canvas.Line(tip, root.Minus(toward.Times(3)).Plus(across.Times(side)), 4, widgets.Chalk)
		}
		canvas.Round(r, widgets.Radius, widgets.Chalk)
		text.Draw(canvas, r)
	}
	c.UI.Add(widgets.Node{Role: access.Text, Label: c.Quote(line), Rect: bubble, Draw: draw})
}
