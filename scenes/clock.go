package scenes

import (
	"fmt"
	"time"

	"fiverow/audio"
	"fiverow/internal/access"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/match"
	"fiverow/internal/paint"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	// clockSaveEvery bounds the time that a player gains if the program is killed.
	clockSaveEvery = 5 * time.Second
	// After sleepGap with no update the computer has slept, which no host reports. That time is nobody's.
	sleepGap = 30 * time.Second
)

// clockWatch is what a session remembers of the clock between updates.
type clockWatch struct {
	updated, saved time.Time
	shown          time.Duration
	warned         [2]bool // by match.Player
}

func (s *session) updateClock() {
	now, w, game := s.now(), &s.watch, s.game
	if s.live == nil && game.Running() && now.Sub(w.updated) > sleepGap {
		game.Stop(w.updated)
		game.Run(now)
	}
	if w.updated = now; !game.Running() {
		return
	}
	if s.live == nil && game.Left(game.Turn(), now) == 0 { // online, the server says when a flag falls
		s.attempt((*match.Match).Tick)
		return
	}
	face := s.clockFace(game.Turn())
	if face.left != w.shown {
		w.shown, s.clockStale = face.left, true
	}
	warned := &w.warned[game.Seats[game.Turn()].Player]
	if face.low && !*warned && game.OurTurn() {
		s.prefs.sound(audio.LowTime)
		s.announce(s.say(i18n.TimeIsLow, colourText(game.Turn()), clockDigits(face.left)))
	}
	if *warned = face.low; s.live == nil && now.Sub(w.saved) >= clockSaveEvery && !s.catchUp() && !s.onlooker {
		s.save()
	}
}

// clockFace is one player's clock as it is shown.
type clockFace struct {
	colour               logic.Colour
	left                 time.Duration // in whole seconds, rounded up
	running, low, paused bool
	press                func() // pauses the game or lets it go on; may be nil
}

func (s *session) clockFace(c logic.Colour) *clockFace {
	game := s.game
	if !game.Timed() {
		return nil
	}
	full, toAct := game.Seats[c].Time, game.Turn() == c
	face := &clockFace{
		colour: c, left: (game.Left(c, s.now()) + time.Second - 1).Truncate(time.Second),
		running: game.Running() && toAct, paused: game.Clock.Paused && toAct,
	}
	if face.low = face.left <= min(max(full/10, 10*time.Second), full/3, time.Minute); game.CanPause() {
		face.press = s.togglePause
	}
	return face
}

func clockDigits(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// describeClock adds a clock. With turned it is upside down, for a player across the table.
func (k *kit) describeClock(r paint.Rect, face *clockFace, turned bool) {
	digits := clockDigits(face.left)
	node := widgets.Node{Role: access.Text, Label: k.say(i18n.ClockOf, colourText(face.colour), digits), Rect: r, Ticking: true}
	if face.press != nil {
		node.ID, node.Role, node.On, node.Do = input.ID("clock-"+face.colour.String()), access.Switch, face.paused, face.press
		node.Label += ". " + k.say(i18n.Pause)
	}
	plate, ink := widgets.Sunk, widgets.Muted
	switch {
	case face.running && face.low, face.left == 0:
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
	if face.paused {
		icon = sprites.IconPause
	}
	k.describeClock(r.CutRight(66, 0).Centred(66, 38), face, false)
	k.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 20, widgets.Muted) })
}
