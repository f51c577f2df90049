package session

import (
	"time"

	"fiverow/logic"
)

// Clock is one player's clock, as far as it is known.
type Clock struct {
	Left            time.Duration // in whole seconds, rounded up
	Running, Paused bool
	Low             bool
	// With no connection the server may be counting, or may be down. A running clock is then a guess, and no flag is known to fall.
	Guessed, Unknown bool
}

// Clock returns a colour's clock in a game that has one.
func (s *Session) Clock(c logic.Colour) Clock {
	status, seat := s.Status(), s.Game.Seats[c]
	reading := status.Clocks[seat.Player]
	shown := Clock{
		Left:    (reading.At(s.device.now()) + time.Second - 1).Truncate(time.Second),
		Running: reading.Running(),
		Paused:  s.Game.Clock.Paused && s.Game.Turn() == c,
	}
	switch {
	case status.noClocks, status.Lost && shown.Left == 0:
		shown.Unknown = true
	case status.Lost && shown.Running:
		shown.Guessed = true
	default:
		shown.Low = shown.Left <= min(max(seat.Time/10, 10*time.Second), seat.Time/3, time.Minute)
	}
	return shown
}

// clockWatch is what a session remembers of the clock between updates.
type clockWatch struct {
	shown  time.Duration
	warned [2]bool // by match.Player
}

// watchClock tells of each second that passes, and warns when the player's time gets low.
func (s *Session) watchClock() {
	if !s.Game.Timed() {
		return
	}
	for _, c := range logic.Colours {
		clock, warned := s.Clock(c), &s.watch.warned[s.Game.Seats[c].Player]
		if !clock.Running {
			continue
		}
		if clock.Left != s.watch.shown {
			s.watch.shown = clock.Left
			s.tell(ClockMoved)
		}
		if clock.Low && !*warned && s.Game.IsHere(c) {
			s.tell(TimeIsLow{c, clock.Left})
		}
		*warned = clock.Low
	}
}
