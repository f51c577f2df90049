package stage

import (
	"fmt"

	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// Goal is what a game at a stop asks for, and how much of it the game on a panel has reached.
type Goal struct {
	journey.Goal
	Panel *panel.Panel
	Match *match.Match
}

// Words says what to do.
func (g Goal) Words() string {
	switch g.Aim {
	case journey.WinBySlide:
		return g.Panel.Say(i18n.GoalSlide)
	case journey.TakePairs:
		return g.Panel.Count(i18n.GoalPairs, g.Count)
	case journey.HoldOut:
		return g.Panel.Count(i18n.GoalHoldOut, g.Count)
	default:
		return g.Panel.Say(i18n.GoalFive)
	}
}

// ReachedWords says that a small goal is reached. It is "" unless the game has ended that way.
func (g Goal) ReachedWords() string {
	outcome := g.Match.Position.Outcome()
	switch {
	case outcome.Reason != logic.ByResignation || outcome.Winner != g.Match.Colour(match.One) || g.Count == 0:
		return ""
	case g.Aim == journey.TakePairs:
		return g.Panel.Count(i18n.TookPairs, g.Count)
	}
	return g.Panel.Count(i18n.HeldOut, g.Count)
}

// Tally is the goal's picture, as a [Stage.Tally].
func (g Goal) Tally(scale float64) layout.Box {
	return g.Panel.UI.Picture(func(c *paint.Canvas, r paint.Rect) {
		g.draw(c, r, widgets.CardTeal, g.Count)
	}).Height(30 * scale)
}

// Line is the goal as it shows during the game: its picture, which fills up, and its words.
func (g Goal) Line() layout.Box {
	const height = 22
	p, reached := g.Panel, g.Counted(g.Match)
	words := g.Words()
	if g.Count > 1 {
		words += fmt.Sprintf(" · %d/%d", reached, g.Count)
	}
	return layout.Choosing(func(room paint.Rect) layout.Box {
		pictureWidth := min(g.length()*height, room.W*0.34)
		text := p.UI.Fit(words, widgets.Strong.Sized(14).In(widgets.Accent), room.W-pictureWidth-widgets.Gap, room.H)
		draw := func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
			r = r.Centred(pictureWidth+widgets.Gap+text.Width(), r.H)
			g.draw(c, r.CutLeft(pictureWidth, widgets.Gap).Centred(pictureWidth, height-2), widgets.Accent, reached)
			text.Draw(c, r)
		}
		return p.UI.Box(widgets.Node{Role: access.Text, Label: p.Say(i18n.GoalIs, words), Draw: draw})
	}).Height(height + 4)
}

// length returns how many times as wide as high the picture is.
func (g Goal) length() float64 {
	if g.Aim == journey.TakePairs {
		return 2.1 * float64(g.Count)
	}
	return 5.6
}

// draw paints a five, a five with a stone on its way, the pairs to take, or a track to a flag.
func (g Goal) draw(c *paint.Canvas, r paint.Rect, ink paint.Ink, reached int) {
	ours := g.Match.Colour(match.One)
	size := min(r.H, r.W/g.length())
	at := func(x float64) paint.Vec { return r.Centre().Plus(paint.Vec{X: x * size}) }
	stone := func(colour logic.Colour, x, fade float64) {
		piece := g.Panel.Piece(colour.Stone(), size*0.8)
		piece.Fade = fade
		panel.OnTable(c, piece, at(x))
	}
	switch g.Aim {
	case journey.TakePairs:
		for i := range g.Count {
			x := 2.1 * (float64(i) - float64(g.Count-1)/2)
			c.Outline(at(x).Square(0).Inset(-size*0.95, -size*0.55), size, 2, ink)
			fade := 0.45
			if i < reached {
				fade = 0
			}
			stone(ours.Other(), x-0.4, fade)
			stone(ours.Other(), x+0.4, fade)
		}
	case journey.HoldOut:
		x := -2.3 + 3.8*float64(reached)/float64(g.Count)
		c.Line(at(-2.3), at(1.5), size/4, ink.Faded(0.3))
		c.Line(at(-2.3), at(x), size/4, ink)
		stone(ours, x, 0)
		widgets.Icon(c, sprites.IconFlag, at(2.4), size, ink)
	case journey.WinBySlide:
		for i := range 4 {
			stone(ours, 0.85*float64(i)-2.4, 0)
		}
		widgets.Icon(c, sprites.IconLeft, at(1.2), size, ink)
		stone(ours, 2.2, 0)
	default:
		c.Line(at(-2), at(2), size*1.05, ink)
		for i := range 5 {
			stone(ours, float64(i-2), 0)
		}
	}
}
