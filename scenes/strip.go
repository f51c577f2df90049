package scenes

import (
	"strconv"

	"fiverow/internal/board"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/platform"
	"fiverow/internal/widgets"
	"fiverow/logic"
)

// strip is a player's part of the table: name, turn, supply, pairs, and in Gotoku the dot.
type strip struct {
	colour logic.Colour
	name   string
	level  int  // the computer's, whose animal stands on its piece
	turned bool // for a player across the table
}

const (
	badgeSize  = 34.0 // the piece beside a player's name
	pairsWidth = 52.0
	chipSize   = 18.0 // a piece in a supply
)

const dotID input.ID = "dot"

var countFont = paint.Font{Size: 16, Bold: true}

func (t *table) piece(p logic.Piece, size float64) board.Piece {
	return board.Piece{Piece: p, Wooden: t.position().Rules().Game == logic.Gotoku, Size: size}
}

// onTable draws a piece with a faint rim, without which a black one is lost on the dark cloth.
func onTable(c *paint.Canvas, p board.Piece, at paint.Vec) {
	c.Disc(at, p.Size+2.5, widgets.Cream.Faded(0.3*(1-p.Fade)))
	p.Draw(c, at)
}

func (t *table) describeStrip(r paint.Rect, s strip) {
	pos, inner := t.position(), r.Inset(10, 0)
	active := !pos.Over() && pos.Turn() == s.colour
	// In a tall strip the name has a line of its own. In a low one all stands in a row.
	var title, dot paint.Rect
	badge := min(badgeSize, r.W/8)
	if r.H >= 84 {
		inner = inner.Centred(inner.W-4, min(104, r.H-10))
		title = inner.CutTop(inner.H*0.45, 0)
	}
	if pos.Rules().Game == logic.Gotoku {
		side := min(inner.H-2, 56)
		dot = inner.CutRight(side-6, widgets.Gap).Centred(side, side).Inset(-3, 0).Moved(4, 0)
	}
	if title.W == 0 {
		counts := 20.0
		if pos.Rules().Game == logic.Gobang {
			counts += pairsWidth + 10
		}
		title = inner.CutLeft(min(inner.W-counts, badge+widgets.Gap+widgets.Strong.Width(s.name)+2), widgets.Gap)
	}
	badgeAt := title.CutLeft(badge, widgets.Gap).Centre()
	style := widgets.Strong
	if !active {
		style.Ink = widgets.Muted
	}
	name := t.ui.Fit(s.name, style, title.W, title.H)

	facing := func(at paint.Vec) paint.Vec {
		if s.turned {
			return r.Centre().Times(2).Minus(at)
		}
		return at
	}
	t.view.Homes[s.colour] = facing(badgeAt)
	t.ui.Add(widgets.Node{Role: platform.Text, Label: t.stripWords(s), Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		widgets.Panel(c, r, widgets.Resting)
		if active {
			c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
			c.Outline(r, widgets.Radius, 2, widgets.Accent)
		}
		content := func() {
			onTable(c, t.piece(s.colour.Stone(), badge), badgeAt)
			if s.level > 0 {
				widgets.Icon(c, levelIcon(s.level), badgeAt, badge*0.7, [...]paint.Ink{widgets.Cream, widgets.Night}[s.colour])
			}
			name.Draw(c, title)
			t.drawHoldings(c, inner, s.colour)
		}
		if s.turned {
			c.Turned(r, content)
		} else {
			content()
		}
	}})
	if dot.W > 0 {
		t.describeDot(facing(dot.Centre()).Square(dot.H), s)
	}
}

// drawHoldings paints the pairs taken and the supply, from the right.
func (t *table) drawHoldings(c *paint.Canvas, r paint.Rect, colour logic.Colour) {
	pos := t.position()
	if pos.Rules().Game == logic.Gobang {
		t.drawPairs(c, r.CutRight(pairsWidth, 10), colour)
	}
	if !pos.Rules().Game.Tournament() {
		full := pos.History()[0].Supply(colour)
		t.drawPile(c, r, colour.Stone(), pos.Supply(colour), full)
	}
}

// drawPairs paints a tray with a pair of the opponent's stones, faint until one is taken, and their number.
func (t *table) drawPairs(c *paint.Canvas, r paint.Rect, captor logic.Colour) {
	r = r.Centred(r.W, 28)
	c.Round(r, r.H, widgets.Sunk)
	stone, pairs := t.piece(captor.Other().Stone(), 13), t.position().Pairs(captor)
	if pairs == 0 {
		stone.Fade = 0.6
	}
	for _, x := range []float64{12, 22} {
		onTable(c, stone, paint.Vec{X: r.X + x, Y: r.Centre().Y})
	}
	c.Text(strconv.Itoa(pairs), paint.Font{Size: 14, Bold: true}, paint.Vec{X: r.Right() - 13, Y: r.Centre().Y}, paint.Centre, widgets.Cream)
}

// drawPile paints how many pieces are left at the right of r, and beside that as many of them as there is room for.
func (t *table) drawPile(c *paint.Canvas, r paint.Rect, piece logic.Piece, left, full int) {
	c.Text(strconv.Itoa(left), countFont, paint.Vec{X: r.Right(), Y: r.Centre().Y}, paint.Right, widgets.Cream)
	r.CutRight(countFont.Width(strconv.Itoa(full)), 6)
	size := min(chipSize, r.W)
	if size < 9 {
		return
	}
	// A pile that cannot show each piece shows the share that is left.
	places := min(full, 10, 1+int((r.W-size)/(size*0.42)))
	pitch, filled := min(size+2, (r.W-size)/float64(max(1, places-1))), (left*places+full-1)/full
	for i := places - 1; i >= 0; i-- {
		at := paint.Vec{X: r.Right() - size/2 - float64(i)*pitch, Y: r.Centre().Y}
		if i < filled {
			onTable(c, t.piece(piece, size), at)
		} else {
			c.Disc(at, min(pitch*0.6, 6), widgets.Hairline)
		}
	}
}

// describeDot adds a Gotoku player's dot. The mover's is a button, and can be dragged to the board.
func (t *table) describeDot(r paint.Rect, s strip) {
	pos := t.position()
	_, placed := pos.DotAt(s.colour)
	live := pos.Turn() == s.colour && !t.view.Locked()
	held := live && t.view.Holding() == logic.Dot
	t.view.Homes[s.colour] = r.Centre()
	node := widgets.Node{Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
		dot, at := t.piece(s.colour.Dot(), r.W*0.66), r.Centre()
		switch {
		case held:
			c.Round(r.Inset(2, 2), widgets.Radius-2, widgets.Accent)
			dot.Lift = 0.6
		case live:
			widgets.Panel(c, r.Inset(2, 2), state)
			c.Outline(r.Inset(2, 2), widgets.Radius, 1.5, widgets.Accent)
		}
		if placed && !live {
			dot.Fade = 0.7
		}
		onTable(c, dot, at)
	}}
	if live {
		node.ID, node.Role, node.Label, node.On, node.Do = dotID, platform.Switch, t.say(i18n.PickDot), held, t.toggleDot
		node.Track = func(g widgets.Gesture) {
			if m, ok := t.view.TrackDot(g); g.Phase == input.Up {
				t.afterGesture(m, ok)
			}
			t.dirty = t.dirty || g.Held
		}
	}
	t.ui.Add(node)
}

// describeBrowns cuts room for Gotoku's shared pieces from r, and adds them.
func (t *table) describeBrowns(r *paint.Rect) {
	pos := t.position()
	if pos.Rules().Game != logic.Gotoku {
		return
	}
	var pile paint.Rect
	if r.H >= 64 {
		pile = r.CutTop(min(r.H*0.42, 44), 0)
		pile = pile.Centred(230, pile.H)
	} else {
		pile = r.CutRight(min(r.W*0.3, 110), widgets.Gap).Inset(widgets.Tight, 0)
	}
	t.ui.Add(widgets.Node{Role: platform.Text, Label: t.say(i18n.BrownsLeft, pos.Browns()), Rect: pile,
		Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
			t.drawPile(c, r, logic.Brown, pos.Browns(), pos.History()[0].Browns())
		}})
}
