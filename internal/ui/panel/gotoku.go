package panel

import (
	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const dotID input.ID = "dot"

const largestDot = 56

// Dot is a Gotoku player's dot, in a square. The mover's is a button, and can be dragged to the board.
// A dot that is on the board leaves its place empty. It tells the view where the dot comes from, so place it before the board.
func Dot(p *Panel, view *board.View, colour logic.Colour) layout.Box {
	pos := p.Position()
	_, placed := pos.DotAt(colour)
	live := pos.Turn() == colour && !p.Board.Locked()
	held := live && p.Board.Holding() == logic.Dot
	node := widgets.Node{Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		dot := p.Piece(colour.Dot(), r.W*0.66)
		at := r.Centre()
		switch {
		case held:
			c.Round(r.Inset(2, 2), widgets.Radius-2, widgets.Accent)
			dot.Lift = 0.6
		case live:
			widgets.Panel(c, r.Inset(2, 2), state)
			c.Outline(r.Inset(2, 2), widgets.Radius, 1, widgets.Muted.Faded(0.6))
		}
		switch {
		case !placed:
			OnTable(c, dot, at)
		case held:
			widgets.Icon(c, sprites.IconSlide, at, dot.Size*0.66, widgets.OnAccent)
		default: // its empty place
			c.Disc(at, dot.Size, widgets.Sunk)
			c.Ring(at, dot.Size, 1, widgets.Hairline)
			if live {
				widgets.Icon(c, sprites.IconSlide, at, dot.Size*0.66, widgets.Cream)
			}
		}
	}}
	if live {
		node = widgets.Node{ID: dotID, Role: access.Switch, Label: p.Say(i18n.PickDot), On: held, Do: p.toggleDot, Draw: node.Draw}
		node.Track = func(g widgets.Gesture) {
			p.follow(view, g, func() (logic.Move, bool) { return view.TrackDot(g) })
		}
	}
	setHome := func(r paint.Rect) { view.Look.Homes[colour] = r.Centre() }
	return p.UI.Box(node).Over(setHome).Widths(0, largestDot).Square().First()
}

// WithBrowns is a note with Gotoku's shared pieces: above it where the room is tall, and else at its right.
// They are read aloud first. In other games it is the note alone.
func WithBrowns(p *Panel, note layout.Box) layout.Box {
	const roomAbove = 66
	pos := p.Position()
	if pos.Variant().Browns == 0 {
		return note
	}
	draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		drawPile(p, c, r, logic.Brown, pos.Browns(), pos.Variant().Browns)
	}
	pile := p.UI.Box(widgets.Node{Role: access.Text, Label: p.Say(i18n.BrownsLeft, pos.Browns()), Draw: draw})
	return layout.Of(func(room paint.Rect) {
		var noteAt paint.Rect
		if room.H >= roomAbove {
			layout.Column(0, pile.Widths(0, 230).Height(min(room.H*0.42, 44)), layout.Into(&noteAt)).Place(room)
		} else {
			layout.Row(widgets.Gap, layout.Into(&noteAt), pile.Pad(widgets.Tight, 0).Width(min(room.W*0.3, 110))).Place(room)
		}
		note.Place(noteAt)
	})
}
