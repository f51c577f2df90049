package scenes

import (
	"fmt"
	"time"

	"fiverow/audio"
	"fiverow/internal/access"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// clockWatch is what a session remembers of the clock between updates.
type clockWatch struct {
	saved  time.Time
	shown  time.Duration
	warned [2]bool // by match.Player
}

// watchClock has a running clock drawn anew each second, and warns when the player's time gets low.
func (s *session) watchClock() {
	if !s.game.Timed() {
		return
	}
	w := &s.watch
	for _, c := range logic.Colours {
		face, warned := s.clockFace(c), &w.warned[s.game.Seats[c].Player]
		if !face.running {
			continue
		}
		if face.left != w.shown {
			w.shown, s.clockStale = face.left, true
		}
		if face.low && !*warned && s.game.IsHere(c) {
			s.prefs.sound(audio.LowTime)
			s.announce(s.say(i18n.TimeIsLow, s.sidesOf(&s.game.Match)[c], clockDigits(face.left)))
		}
		*warned = face.low
	}
}

// clockFace is one player's clock as it is shown.
type clockFace struct {
	colour               logic.Colour
	left                 time.Duration // in whole seconds, rounded up
	digits               string
	running, low, paused bool
	out                  bool   // its flag has fallen
	press                func() // pauses the game or lets it go on; may be nil
}

func (s *session) clockFace(c logic.Colour) *clockFace {
	game := s.game
	if !game.Timed() {
		return nil
	}
	status, full := s.status(), game.Seats[c].Time
	clock := status.clocks[game.Seats[c].Player]
	face := &clockFace{
		colour: c, left: (clock.At(s.now()) + time.Second - 1).Truncate(time.Second),
		running: clock.Running(), paused: game.Clock.Paused && game.Turn() == c,
	}
	if game.CanPause() {
		face.press = s.togglePause
	}
	// With no connection, the server may be counting or may be down. So the time is a guess, and no flag is known to fall.
	switch lost := status.trouble != ""; {
	case status.noClocks, lost && face.left == 0:
		face.digits = "–:––"
	case lost && face.running:
		face.digits = "≈" + clockDigits(face.left)
	default:
		face.digits, face.out = clockDigits(face.left), face.left == 0
		face.low = face.left <= min(max(full/10, 10*time.Second), full/3, time.Minute)
	}
	return face
}

func clockDigits(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// describeClock adds a clock. With turned it is upside down, for a player across the table.
func (k *kit) describeClock(r paint.Rect, face *clockFace, turned bool) {
	digits := face.digits
	node := widgets.Node{Role: access.Text, Label: k.say(i18n.ClockOf, colourText(face.colour), digits), Rect: r, Ticking: true}
	if face.press != nil {
		node.ID, node.Role, node.On, node.Do = input.ID("clock-"+face.colour.String()), access.Switch, face.paused, face.press
		node.Label += ". " + k.say(i18n.Pause)
	}
	plate, ink := widgets.Sunk, widgets.Muted
	switch {
	case face.running && face.low, face.out:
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

// describeRunningClock keeps the time in sight on a page that covers the game. The session may be nil.
func (k *kit) describeRunningClock(r paint.Rect, s *session) {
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
	k.describeClock(r.CutRight(66, 0).Centred(66, 38), face, false)
	k.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 20, widgets.Muted) })
}
