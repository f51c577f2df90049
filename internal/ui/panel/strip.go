package panel

import (
	"strconv"
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// Strip is a player's part of the screen: name, turn, clock, supply, pairs and dot.
type Strip struct {
	Colour    logic.Colour
	Name      string
	Character *animals.Character // nil for a person
	Active    bool
	Clock     *ClockFace // nil for none
	Presence  session.Presence
	Reacting  bool // a bubble takes the name's place
	Turned    bool // for a player across the table
}

const (
	BadgeSize  = 34.0 // the piece beside a player's name
	pairsWidth = 52.0
	chipSize   = 18.0 // a piece in a supply
)

var CountFont = paint.Font{Size: 16, Bold: true}

func (b *Panel) Piece(p logic.Piece, size float64) board.Piece {
	return board.Piece{Piece: p, Wooden: board.Wooden(b.Position()), Size: size}
}

// OnTable draws a piece with a faint rim, without which it is lost on a cloth of its own colour.
func OnTable(c *paint.Canvas, p board.Piece, at paint.Vec) {
	rim := widgets.Cream.Faded(0.3)
	if c.Theme.Light {
		rim = widgets.Sunk
	}
	c.Disc(at, p.Size+2.5, rim.Faded(1-p.Fade))
	p.Draw(c, at)
}

// Box is the strip. It tells the view where its player's dot comes from and taken pairs go, so place it before the board.
func (s Strip) Box(p *Panel, view *board.View) layout.Box {
	return layout.Of(func(r paint.Rect) { p.DescribeStrip(view, r, s) })
}

func (b *Panel) DescribeStrip(view *board.View, r paint.Rect, s Strip) {
	variant, inner := b.Position().Variant(), r.Inset(10, 0)
	// In a tall strip the name and the clock have a line of their own. In a low one all stands in a row.
	var title, dot, clock, face paint.Rect
	badge := min(BadgeSize, r.W/8)
	if s.Character != nil {
		face, badge = animals.CutFace(&inner), min(badge, chipSize)
	}
	if r.H >= 84 && !variant.Unlimited() {
		inner = inner.Centred(inner.W-4, min(104, r.H-10))
		title = inner.CutTop(inner.H*0.45, 0)
	}
	if s.Clock != nil {
		line, width := &inner, min(76, max(46, r.W*0.21))
		if title.W > 0 {
			line, width = &title, min(84, r.W*0.32)
		}
		clock = line.CutRight(width-widgets.Tight, widgets.Gap)
		clock = clock.Centre().Square(0).Inset(-width/2, -min(21, max(17, clock.H/2-5))).Moved(2, 0)
	}
	if variant.Dots {
		side := min(inner.H-2, 56)
		dot = inner.CutRight(side-6, widgets.Gap).Centred(side, side).Inset(-3, 0).Moved(4, 0)
	}
	counts := 0.0
	if title.W == 0 {
		if !variant.Unlimited() {
			counts = 20
		}
		if variant.Captures {
			counts += pairsWidth + 10
		}
		title = inner.CutLeft(min(inner.W-counts, badge+widgets.Gap+widgets.Strong.Width(s.Name)+2), widgets.Tight)
	}
	badgeAt := title.CutLeft(badge, widgets.Gap).Centre()
	speech := paint.Rect{X: face.Right(), Y: title.Y + 2, W: title.Right() - face.Right(), H: title.H - 4}
	if title.Y == inner.Y {
		speech.W = inner.Right() - counts - speech.X
	}
	style := widgets.Strong
	if !s.Active {
		style.Ink = widgets.Muted
	}
	var name widgets.Block // where it has no room, the piece says enough
	if !s.Reacting && title.W >= style.Width(s.Name)*0.66 {
		name = b.UI.Fit(s.Name, style, title.W, title.H)
	}

	facing := func(part paint.Rect) paint.Rect {
		if s.Turned {
			part.X, part.Y = r.X+r.Right()-part.Right(), r.Y+r.Bottom()-part.Bottom()
		}
		return part
	}
	b.UI.Add(widgets.Node{Role: access.Text, Label: b.stripWords(s), Rect: r, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		widgets.Panel(c, r, widgets.Resting)
		if s.Active {
			c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
			c.Outline(r, widgets.Radius, 2, widgets.Accent)
		}
		content := func() {
			OnTable(c, b.Piece(s.Colour.Stone(), badge), badgeAt)
			drawPresence(s.Presence, c, badgeAt.Plus(paint.Vec{X: badge * 0.38, Y: badge * 0.36}))
			name.Draw(c, title)
			b.drawHoldings(c, inner, s.Colour)
		}
		if s.Turned {
			c.Turned(r, content)
		} else {
			content()
		}
	}})
	if s.Character != nil {
		s.Character.Describe(face, speech)
	}
	if s.Clock != nil {
		DescribeClock(b.Kit, facing(clock), s.Clock, s.Turned)
	}
	view.Look.Homes[s.Colour] = facing(badgeAt.Square(0)).Centre()
	if variant.Dots {
		Dot(b, view, s.Colour).At(facing(dot.Centre().Square(dot.H)))
	}
}

func (b *Panel) stripWords(s Strip) string {
	pos, wording := b.Position(), []string{s.Name}
	if colour := b.Say(words.ColourText(s.Colour)); colour != s.Name {
		wording = append(wording, colour)
	}
	if s.Presence != session.PresenceUnknown {
		wording = append(wording, b.Say(map[session.Presence]i18n.Text{session.Present: i18n.IsThere, session.Away: i18n.IsNotThere}[s.Presence]))
	}
	if !pos.Variant().Unlimited() {
		wording = append(wording, b.Count(i18n.Stones, pos.Supply(s.Colour)))
	}
	if pos.Variant().Captures {
		wording = append(wording, b.Count(i18n.PairsTaken, pos.Pairs(s.Colour)))
	}
	return strings.Join(wording, ", ")
}

// drawHoldings paints the pairs taken and the supply, from the right.
func (b *Panel) drawHoldings(c *paint.Canvas, r paint.Rect, colour logic.Colour) {
	pos := b.Position()
	if pos.Variant().Captures {
		b.drawPairs(c, r.CutRight(pairsWidth, 10), colour)
	}
	if !pos.Variant().Unlimited() {
		full := pos.Rules().Stones + pos.Variant().Plain
		b.drawPile(c, r, colour.Stone(), pos.Supply(colour), full)
	}
}

// drawPairs paints a tray with a pair of the opponent's stones, faint until one is taken, and their number.
func (b *Panel) drawPairs(c *paint.Canvas, r paint.Rect, captor logic.Colour) {
	r = r.Centred(r.W, 28)
	c.Round(r, r.H, widgets.Sunk)
	stone, pairs := b.Piece(captor.Other().Stone(), 13), b.Position().Pairs(captor)
	if pairs == 0 {
		stone.Fade = 0.6
	}
	for _, x := range []float64{12, 22} {
		OnTable(c, stone, paint.Vec{X: r.X + x, Y: r.Centre().Y})
	}
	c.Text(strconv.Itoa(pairs), paint.Font{Size: 14, Bold: true}, paint.Vec{X: r.Right() - 13, Y: r.Centre().Y}, paint.Centre, widgets.Cream)
}

// drawPile paints how many pieces are left at the right of r, and beside that as many of them as there is room for.
func (b *Panel) drawPile(c *paint.Canvas, r paint.Rect, piece logic.Piece, left, full int) {
	c.Text(strconv.Itoa(left), CountFont, paint.Vec{X: r.Right(), Y: r.Centre().Y}, paint.Right, widgets.Cream)
	r.CutRight(CountFont.Width(strconv.Itoa(full)), 6)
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
			OnTable(c, b.Piece(piece, size), at)
		} else {
			c.Disc(at, min(pitch*0.6, 6), widgets.Hairline)
		}
	}
}

// drawPresence paints a light beside a player's piece: lit, or just its rim.
func drawPresence(p session.Presence, c *paint.Canvas, at paint.Vec) {
	if p == session.PresenceUnknown {
		return
	}
	c.Disc(at, 16, widgets.Sheet)
	if p == session.Present {
		c.Disc(at, 11, widgets.Accent)
	} else {
		c.Ring(at, 11, 2, widgets.Muted)
	}
}
