package scenes

import (
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// This file is the menu's games: the four in their two wooden boxes, and the tournament forms beside them.

const (
	boxRim     = 5.0  // the thickness of a box's wall
	boxCaption = 36.0 // the height of the words below a game's picture

	boxWood   paint.Ink = 0xa9763fff
	boxSide   paint.Ink = 0x6b4520ff
	redLining paint.Ink = 0x5a2420ff
	blueLinen paint.Ink = 0x1d3f60ff
)

// shelf is the two boxes side by side, with all four pictures of one size.
func (m *menu) shelf() layout.Box {
	return layout.Fitting(func(width float64) layout.Box {
		game := (width - widgets.Gap - 4*boxRim) / 4
		return layout.Row(widgets.Gap, m.gomokuBox(), m.gotokuBox().Width(game+2*boxRim)).Height(game + boxCaption + 2*boxRim)
	})
}

func (m *menu) gomokuBox() layout.Box {
	return m.box(redLining, store.GomokuCard, store.SlidingCard, store.GobangCard)
}

func (m *menu) gotokuBox() layout.Box { return m.box(blueLinen, store.GotokuCard) }

// box is an open box with a lining, in which games lie side by side.
func (m *menu) box(lining paint.Ink, cards ...store.Card) layout.Box {
	var games []layout.Box
	for _, card := range cards {
		games = append(games, layout.Of(func(r paint.Rect) { m.describeGame(r, topics.Cards[card]) }))
	}
	tray := m.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		c.Shadow(r.Moved(0, 5), widgets.Radius, 4, widgets.Shadow)
		c.Round(r.Moved(0, 3), widgets.Radius, boxSide)
		c.Round(r, widgets.Radius, boxWood)
		c.Outline(r, widgets.Radius, 1, widgets.Chalk.Faded(0.25))
		inside := r.Inset(boxRim-1, boxRim-1)
		c.Round(inside, widgets.Radius-3, lining)
		c.Outline(inside, widgets.Radius-3, 2, widgets.Coal.Faded(0.35))
	})
	return layout.Row(0, games...).Pad(boxRim, boxRim).Over(tray.At)
}

// describeGame adds a game's picture above its name, and below that what the box's sheet calls it.
func (m *menu) describeGame(r paint.Rect, card *topics.Card) {
	title, variant := m.Say(card.Title), ""
	if card.Variant != "" {
		variant = m.Say(card.Variant)
	}
	size := min(19, max(14, r.W/8))
	name := m.UI.Fit(title, widgets.Strong.Sized(size).Centred().In(widgets.Chalk), r.W-2, 0)
	detail := m.UI.Fit(variant, widgets.Small.Sized(size*0.8).Centred().In(widgets.Chalk.Faded(0.8)), r.W-2, 0)
	caption := size * boxCaption / 14
	side := min(r.W, r.H-caption)
	picture := card.Illustration(m.Prefs.Squares)
	m.UI.Add(widgets.Node{ID: card.ID(), Role: access.Button, Label: widgets.Spoken(title, variant), Rect: r,
		Do: func() { m.open.openStart(card) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			if state != widgets.Resting {
				c.Round(r, widgets.Gap, widgets.Chalk.Faded(0.1))
			}
			r = r.Centred(r.W, side+caption)
			picture(c, r.CutTop(side, 0).Centre().Square(side*0.86))
			if variant == "" {
				name.Draw(c, r.Moved(0, -3))
				return
			}
			name.Draw(c, r.CutTop(caption/2, -3))
			detail.Draw(c, r.CutTop(caption/2, 0))
		}})
}

// tournament is the quiet way to the tournament forms: a line of text, with a picture where there is room.
func (m *menu) tournament() layout.Box {
	card := topics.Cards[store.TournamentCard]
	title := m.Say(card.Title)
	return layout.Choosing(func(room paint.Rect) layout.Box {
		const arrow, line = 16, 36
		name := m.UI.Fit(title, widgets.Strong.Sized(15).In(widgets.Muted), room.W-arrow-widgets.Wide, 0)
		var picture func(*paint.Canvas, paint.Rect)
		if room.H > 3*line {
			picture = card.Illustration(m.Prefs.Squares)
		}
		return m.UI.Box(widgets.Node{ID: card.ID(), Role: access.Button, Label: title, Do: func() { m.open.openStart(card) },
			Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
				if state != widgets.Resting || picture != nil {
					widgets.Panel(c, r, state)
				}
				if picture != nil {
					r = r.Centred(r.W, r.H*0.75)
					picture(c, r.CutTop(r.H-line, widgets.Gap))
				}
				r = r.Centred(name.Width()+arrow+widgets.Tight, r.H)
				widgets.Icon(c, sprites.IconRight, r.CutRight(arrow, 0).Centre(), arrow, widgets.Muted)
				name.Draw(c, r)
			}})
	})
}
