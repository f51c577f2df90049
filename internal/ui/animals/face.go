package animals

import (
	"fiverow/internal/i18n"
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

// Describe adds the animal as it is during the game, with what it is saying if that is given room.
func (c *Character) Describe(face, speech paint.Rect) {
	c.DescribeFace(face, c.mood())
	if c.lineTicks > 0 && speech.H > 0 {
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

// Cameo is a small face with the animal's present mood.
func (c *Character) Cameo() layout.Box {
	return layout.Of(func(r paint.Rect) { c.DescribeFace(r, c.mood()) })
}

// Saying returns what the animal is saying, which has no words while it is silent.
func (c *Character) Saying() widgets.Saying {
	if c.lineTicks <= 0 {
		return widgets.Saying{}
	}
	return c.saying(c.line)
}

func (c *Character) saying(line i18n.Text) widgets.Saying {
	return widgets.Saying{Words: c.Say(line), Spoken: c.Quote(line)}
}

// DescribeSpeech adds a bubble with a line inside room, which points to the face.
func (c *Character) DescribeSpeech(room, face paint.Rect, line i18n.Text) {
	c.UI.Bubble(room, face, c.saying(line))
}
