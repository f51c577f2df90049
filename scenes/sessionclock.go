package scenes

import (
	"time"

	"fiverow/logic"
)

// clock is one player's clock, as far as it is known.
type clock struct {
	left            time.Duration // in whole seconds, rounded up
	running, paused bool
	low             bool
	// With no connection the server may be counting, or may be down. A running clock is then a guess, and no flag is known to fall.
	guessed, unknown bool
}

// clock returns a colour's clock in a game that has one.
func (s *session) clock(c logic.Colour) clock {
	status, seat := s.status(), s.game.Seats[c]
	reading := status.clocks[seat.Player]
	shown := clock{
		left:    (reading.At(s.device.now()) + time.Second - 1).Truncate(time.Second),
		running: reading.Running(),
		paused:  s.game.Clock.Paused && s.game.Turn() == c,
	}
	switch {
	case status.noClocks, status.lost && shown.left == 0:
		shown.unknown = true
	case status.lost && shown.running:
		shown.guessed = true
	default:
		shown.low = shown.left <= min(max(seat.Time/10, 10*time.Second), seat.Time/3, time.Minute)
	}
	return shown
}

// clockWatch is what a session remembers of the clock between updates.
type clockWatch struct {
	shown  time.Duration
	warned [2]bool // by match.Player
}

// watchClock tells of each second that passes, and warns when the player's time gets low.
func (s *session) watchClock() {
	if !s.game.Timed() {
		return
	}
	for _, c := range logic.Colours {
		clock, warned := s.clock(c), &s.watch.warned[s.game.Seats[c].Player]
		if !clock.running {
			continue
		}
		if clock.left != s.watch.shown {
			s.watch.shown = clock.left
			s.tell(clockMoved)
		}
		if clock.low && !*warned && s.game.IsHere(c) {
			s.tell(timeIsLow{c, clock.left})
		}
		*warned = clock.low
	}
}
