package widgets

import (
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/sprites"
)

// Saying is what stands in a speech bubble.
type Saying struct {
	Icon   sprites.Icon // may be 0
	Words  string
	Spoken string // for a screen reader, with the speaker's name
}

// Bubble adds a speech bubble inside room that points to the speaker: from its right, or else from below.
// Where the words have too little room there is no bubble.
func (u *UI) Bubble(room, speaker paint.Rect, said Saying) {
	const tail, padding, leastWidth, iconSize = 7, 9, 104, 22
	beside := room.X > speaker.Centre().X
	if beside {
		room.CutLeft(tail, 0)
	} else {
		room.CutTop(tail, 0)
	}
	if room.W < leastWidth {
		return
	}
	lead := 0.0
	if said.Icon != 0 {
		lead = iconSize + Tight
	}
	text := u.Fit(said.Words, Strong.Sized(15).Centred().In(Coal), room.W-2*padding-lead, room.H-Tight)
	bubble := room.Centred(text.Width()+2*padding+lead, text.Height()+14)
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
	draw := func(c *paint.Canvas, r paint.Rect, _ State) {
		tip := root.Plus(toward.Times(tail - 2))
		across := paint.Vec{X: toward.Y, Y: toward.X}
		c.Shadow(r.Moved(0, 1), Radius, 2, Shadow)
		for _, side := range []float64{-6, -2, 2, 6} {
			c.Line(tip, root.Minus(toward.Times(3)).Plus(across.Times(side)), 4, Chalk)
		}
		c.Round(r, Radius, Chalk)
		r = r.Inset(padding, 0)
		if said.Icon != 0 {
			Icon(c, said.Icon, r.CutLeft(iconSize, Tight).Centre(), iconSize, CardTeal)
		}
		text.Draw(c, r)
	}
	u.Add(Node{Role: access.Text, Label: said.Spoken, Rect: bubble, Draw: draw})
}
