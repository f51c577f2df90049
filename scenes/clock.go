package scenes

import (
	"fmt"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// clockFace is one player's clock as it is shown.
type clockFace struct {
	clock
	colour logic.Colour
	press  func() // pauses the game or lets it go on; may be nil
}

func (f *clockFace) digits() string {
	switch {
	case f.unknown:
		return "–:––"
	case f.guessed:
		return "≈" + clockDigits(f.left)
	}
	return clockDigits(f.left)
}

// clockFace returns nil in a game with no clock.
func (g *openGame) clockFace(c logic.Colour) *clockFace {
	if !g.game.Timed() {
		return nil
	}
	face := &clockFace{clock: g.clock(c), colour: c}
	if g.game.CanPause() {
		face.press = g.togglePause
	}
	return face
}

func clockDigits(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// describeClock adds a clock. With turned it is upside down, for a player across the table.
func (k *kit) describeClock(r paint.Rect, face *clockFace, turned bool) {
	digits := face.digits()
	node := widgets.Node{Role: access.Text, Label: k.say(i18n.ClockOf, colourText(face.colour), digits), Rect: r, Ticking: true}
	if face.press != nil {
		node.ID, node.Role, node.On, node.Do = input.ID("clock-"+face.colour.String()), access.Switch, face.paused, face.press
		node.Label += ". " + k.say(i18n.Pause)
	}
	plate, ink := widgets.Sunk, widgets.Muted
	switch {
	case face.running && face.low, face.left == 0 && !face.unknown:
		plate, ink = widgets.CardRed, widgets.Chalk
	case face.running:
		plate, ink = widgets.Cream, widgets.Night
	case face.low:
		ink = widgets.Warning
	}
	font := paint.Font{Size: min(22, r.H*0.52), Bold: true}
	font.Size *= min(1, (r.W-widgets.Gap)/font.Width(digits))
	node.Draw = func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
		c.Round(r, widgets.Radius-3, plate)
		content := func() { c.Text(digits, font, r.Centre(), paint.Centre, ink) }
		if face.paused {
			c.Outline(r, widgets.Radius-3, 1.5, widgets.Accent)
		}
		if turned {
			c.Turned(r, content)
		} else {
			content()
		}
	}
	k.ui.Add(node)
}

// describeRunningClock keeps the time in sight on a page that covers the game, if one is open.
func (r *router) describeRunningClock(area paint.Rect) {
	s := r.session
	if s == nil || !s.game.Timed() || s.game.Over() {
		return
	}
	face, icon := s.clockFace(s.game.Turn()), sprites.IconClock
	if other := s.clockFace(s.game.Turn().Other()); other.running { // a move has yet to reach the server
		face = other
	}
	if face.paused {
		icon = sprites.IconPause
	}
	r.describeClock(area.CutRight(66, 0).Centred(66, 38), face, false)
	r.ui.Picture(area, func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 20, widgets.Muted) })
}
