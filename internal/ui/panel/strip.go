package panel

import (
	"strings"

	"fiverow/internal/i18n"
	"fiverow/internal/session"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// Strip is a player's part of the screen: name, turn, clock, supply, pairs and dot.
type Strip struct {
	Colour    logic.Colour
	Name      string
	Character *animals.Character // nil for a person
	Emblem    looks.Emblem       // a stranger's picture; empty for anyone else
	Active    bool
	Clock     *ClockFace // nil for none
	Presence  session.Presence
	Reaction  widgets.Saying // what a distant player has just said; its icon takes the piece's place
	Turned    bool           // for a player across the table
}

// stripPlaces is where the parts of a strip go, for a player who does not sit across the table.
type stripPlaces struct {
	face, badge, name, holdings, dot, clock paint.Rect
	speech                                  paint.Rect // for the animal's bubble; empty in a low strip
}

// Box is the strip. It tells the view where its player's dot comes from and taken pairs go, so place it before the board.
func (s Strip) Box(p *Panel, view *board.View) layout.Box {
	return layout.Of(func(r paint.Rect) {
		variant := p.Position().Variant()
		at := s.arrange(variant, r)
		facing := func(part paint.Rect) paint.Rect {
			if s.Turned {
				part.X, part.Y = r.X+r.Right()-part.Right(), r.Y+r.Bottom()-part.Bottom()
			}
			return part
		}
		s.plate(p, at, s.badgeSize(r)).Place(r)
		if s.Character != nil {
			s.Character.Describe(at.face, at.speech)
		}
		if s.Clock != nil {
			s.Clock.Box(p.Kit, s.Turned).Place(facing(at.clock))
		}
		view.Look.Homes[s.Colour] = facing(at.badge).Centre()
		if variant.Dots {
			Dot(p, view, s.Colour).Place(facing(at.dot))
		}
	})
}

func (s Strip) badgeSize(strip paint.Rect) float64 {
	if s.Character != nil {
		return min(chipSize, strip.W/8)
	}
	return min(BadgeSize, strip.W/8)
}

// Tallest returns the height that the strip can fill.
func (s Strip) Tallest(variant logic.Variant) float64 {
	height := 72.0
	if s.Character != nil {
		height = 150
	}
	if !variant.Unlimited() {
		height += 68
	}
	return height
}

// arrange finds the places in a strip. In a tall one the name and the clock have a line of their own. In a low one all stands in a row.
func (s Strip) arrange(variant logic.Variant, strip paint.Rect) stripPlaces {
	const roomForTwoLines = 84
	var at stripPlaces
	inside := strip.Inset(10, 0)
	badge := s.badgeSize(strip)
	face := layout.If(s.Character != nil, animals.FaceInto(&at.face, inside))
	if s.Emblem != "" {
		face = layout.Into(&at.face).Width(min(0.16*inside.W, 0.75*inside.H) + widgets.Gap)
	}
	title := layout.Row(widgets.Gap, layout.Into(&at.badge).Width(badge), layout.Into(&at.name))
	holdings := layout.Into(&at.holdings)
	clock := func(width float64) layout.Box { return layout.If(s.Clock != nil, clockInto(&at.clock, width)) }
	dot := func(lineHeight float64) layout.Box { return layout.If(variant.Dots, dotInto(&at.dot, lineHeight)) }
	line := func(words layout.Box, controls ...layout.Box) layout.Box { // the words give way, so that a control keeps its size
		return layout.Row(widgets.Gap, words.Widths(0, layout.Unlimited), layout.Row(widgets.Gap, controls...))
	}

	heading := line(title, clock(min(84, strip.W*0.32)))
	switch {
	case s.Character != nil && strip.H >= roomToSpeak:
		var upper paint.Rect
		supply := layout.If(!variant.Unlimited(), line(holdings, dot(largestDot)).Height(strip.H*0.3).Pad(2, 0))
		layout.Column(0, layout.Into(&upper), supply).Place(inside.Inset(0, widgets.Tight))
		layout.Row(0, animals.FaceInto(&at.face, upper), layout.Column(0, heading.Height(48), layout.Into(&at.speech))).Place(upper)
	case strip.H >= roomForTwoLines && !variant.Unlimited():
		upper := min(52, 0.45*(strip.H-10))
		lower := strip.H - 10 - upper
		lines := layout.Column(0, heading.Height(upper), line(holdings, dot(lower)).Height(lower))
		layout.Row(0, face, lines.Pad(2, 0)).Place(inside)
	default:
		counts := countsWidth(variant)
		title = title.Widths(0, badge+widgets.Gap+widgets.Strong.Width(s.Name)+2).First()
		words := layout.Row(widgets.Tight, title, holdings.Widths(max(0, counts-widgets.Tight), layout.Unlimited))
		layout.Row(0, face, line(words, dot(strip.H), clock(min(76, max(46, strip.W*0.21))))).Place(inside)
	}
	return at
}

// countsWidth returns the least room for the numbers of a player's stones and pairs.
func countsWidth(variant logic.Variant) float64 {
	width := 0.0
	if !variant.Unlimited() {
		width += 20
	}
	if variant.Captures {
		width += pairsWidth + 10
	}
	return width
}

// clockInto is the room for a clock in a strip. The clock reaches a little into the strip's margin.
func clockInto(clock *paint.Rect, width float64) layout.Box {
	return layout.Of(func(room paint.Rect) {
		height := min(42, max(34, room.H-10))
		*clock = paint.Rect{X: room.X, Y: room.Centre().Y - height/2, W: width, H: height}
	}).Width(width - widgets.Tight)
}

// dotInto is the room for a dot in a line of a strip. The dot too reaches into the margin.
func dotInto(dot *paint.Rect, lineHeight float64) layout.Box {
	side := min(lineHeight-2, largestDot)
	return layout.Of(func(room paint.Rect) { *dot = room.Centre().Square(side).Moved(widgets.Tight, 0) }).Width(side - 6)
}

// plate is the strip's panel, with all on it that is no control: the piece, the name and the holdings.
func (s Strip) plate(p *Panel, at stripPlaces, badge float64) layout.Box {
	style := widgets.Strong
	if !s.Active {
		style.Ink = widgets.Muted
	}
	var name widgets.Block // where it has no room, the piece says enough
	if at.name.W >= style.Width(s.Name)*0.66 {
		name = p.UI.Fit(s.Name, style, at.name.W, at.name.H)
	}
	return p.UI.Box(widgets.Node{Role: access.Text, Label: s.spoken(p), Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		widgets.Panel(c, r, widgets.Resting)
		if s.Active {
			c.Round(r, widgets.Radius, widgets.Accent.Faded(0.16))
			c.Outline(r, widgets.Radius, 2, widgets.Accent)
		}
		content := func() {
			OnTable(c, p.Piece(s.Colour.Stone(), badge), at.badge.Centre())
			if s.Reaction.Icon != 0 {
				c.Disc(at.badge.Centre(), badge+4, widgets.Chalk)
				widgets.Icon(c, s.Reaction.Icon, at.badge.Centre(), badge*0.7, widgets.CardTeal)
			}
			drawPresence(c, s.Presence, at.badge.Centre().Plus(paint.Vec{X: badge * 0.38, Y: badge * 0.36}))
			name.Draw(c, at.name)
			if s.Emblem != "" {
				c.Sprite(animals.EmblemSprite(s.Emblem), at.face.Moved(-widgets.Tight, 0).Centre(), at.face.W-widgets.Gap, paint.Plain)
			}
			s.drawHoldings(p, c, at.holdings)
		}
		if s.Turned {
			c.Turned(r, content)
		} else {
			content()
		}
	}})
}

// spoken is the strip as a screen reader says it.
func (s Strip) spoken(p *Panel) string {
	pos := p.Position()
	parts := []string{s.Name}
	if colour := p.Say(words.ColourText(s.Colour)); colour != s.Name {
		parts = append(parts, colour)
	}
	switch s.Presence {
	case session.Present:
		parts = append(parts, p.Say(i18n.IsThere))
	case session.Away:
		parts = append(parts, p.Say(i18n.IsNotThere))
	case session.PresenceUnknown:
	}
	if !pos.Variant().Unlimited() {
		parts = append(parts, p.Count(i18n.Stones, pos.Supply(s.Colour)))
	}
	if pos.Variant().Captures {
		parts = append(parts, p.Count(i18n.PairsTaken, pos.Pairs(s.Colour)))
	}
	return strings.Join(parts, ", ")
}

// drawHoldings paints the pairs taken and the supply, from the right.
func (s Strip) drawHoldings(p *Panel, c *paint.Canvas, r paint.Rect) {
	pos := p.Position()
	if pos.Variant().Captures {
		drawPairs(p, c, r.CutRight(pairsWidth, 10), s.Colour)
	}
	switch {
	case pos.Sliding():
		size := min(r.W, 28)
		widgets.Icon(c, sprites.IconSlide, r.CutRight(size, 0).Centre(), size, widgets.Accent)
	case !pos.Variant().Unlimited():
		full := pos.Rules().Stones + pos.Variant().Plain
		draw := drawPile
		if r.H >= 56 && r.W >= 230 {
			draw = drawTray
		}
		draw(p, c, r, s.Colour.Stone(), pos.Supply(s.Colour), full)
	}
}

// drawPresence paints a light beside a player's piece: lit, or just its rim.
func drawPresence(c *paint.Canvas, p session.Presence, at paint.Vec) {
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
