package session

import (
	"time"

	"fiverow/internal/match"
	"fiverow/logic"
)

// Clock is one player's clock, as far as it is known.
type Clock struct {
	Left            time.Duration // rounded up to what the clock shows
	Running, Paused bool
	Low, PerMove    bool
	// With no connection the server may be counting, or may be down. A running clock is then a guess, and no flag is known to fall.
	Guessed, Unknown bool
}

// Clock returns a colour's clock in a game that has one.
func (s *Session) Clock(c logic.Colour) Clock {
	status, seat := s.Status(), s.Game.Seats[c]
	reading := status.Clocks[seat.Player]
	left := reading.At(s.device.now())
	step := clockStep(left, s.Game.Clock.PerMove)
	shown := Clock{
		Left:    (left + step - 1).Truncate(step),
		PerMove: s.Game.Clock.PerMove,
		Running: reading.Running(),
		Paused:  s.Game.Clock.Paused && s.Game.Turn() == c,
	}
	switch {
	case status.noClocks, status.Lost && shown.Left == 0:
		shown.Unknown = true
	case status.Lost && shown.Running:
		shown.Guessed = true
	case shown.PerMove:
		shown.Low = shown.Left <= min(seat.Time/3, time.Hour)
	default:
		shown.Low = shown.Left <= min(max(seat.Time/10, 10*time.Second), seat.Time/3, time.Minute)
	}
	return shown
}

// clockStep is the least time that a clock shows. One for each move shows its two largest units, and so seldom changes.
func clockStep(left time.Duration, perMove bool) time.Duration {
	switch {
	case perMove && left > match.Day:
		return time.Hour
	case perMove && left > time.Minute:
		return time.Minute
	}
	return time.Second
}

// clockWatch is what a session remembers of the clock between updates.
type clockWatch struct {
	shown  time.Duration
	warned [2]bool // by match.Player
}

// watchClock tells of each step that a clock takes, and warns when the player's time gets low.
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
