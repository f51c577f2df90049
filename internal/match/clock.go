package match

import (
	"slices"
	"time"

	"fiverow/logic"
)

// Clock is what the two seats' times share. It starts with the first move, so nobody loses time before both are ready.
type Clock struct {
	Increment time.Duration // added after each move
	PerMove   bool          // each move has a seat's whole time, and none of it is saved up
	Spent     time.Duration // on this turn, before Since
	Since     time.Time     // zero while the clock stands
	Paused    bool
	Turns     []time.Duration // what the mover had at the start of each earlier turn, which undo gives back
}

// Timed reports whether the game has a clock.
func (m *Match) Timed() bool { return m.Seats[logic.Black].Time > 0 }

// Day is the unit of most times for each move.
const Day = 24 * time.Hour

// SetTimePerMove gives both seats a time for each move, in place of any other clock.
func (m *Match) SetTimePerMove(limit time.Duration) {
	m.Clock = Clock{PerMove: true}
	for c := range m.Seats {
		m.Seats[c].Time, m.Seats[c].Left = limit, limit
	}
}

// Running reports whether the clock of the seat to act is going.
func (m *Match) Running() bool { return !m.Clock.Since.IsZero() }

// Left returns a seat's time, which is never negative.
func (m *Match) Left(c logic.Colour, now time.Time) time.Duration {
	if c != m.Turn() {
		return m.Seats[c].Left
	}
	return max(0, m.Seats[c].Left-m.spent(now))
}

func (m *Match) spent(now time.Time) time.Duration {
	if !m.Running() {
		return m.Clock.Spent
	}
	return m.Clock.Spent + max(0, now.Sub(m.Clock.Since))
}

// Stop holds the clock until Run or the next move.
func (m *Match) Stop(now time.Time) {
	m.Clock.Spent = m.spent(now)
	m.Clock.Since = time.Time{}
}

// Run lets the clock go on from now, if the game has begun and is neither paused nor over.
func (m *Match) Run(now time.Time) {
	m.Stop(now)
	if m.Timed() && m.Position.Ply() > 0 && !m.Over() && !m.Clock.Paused {
		m.Clock.Since = now
	}
}

// CanPause reports whether the game has a clock that no distant player shares.
func (m *Match) CanPause() bool { return m.Timed() && !m.Over() && !m.Has(Live) }

// Pause stops the game, or lets it go on.
func (m *Match) Pause(paused bool, now time.Time) {
	m.Tick(now)
	if m.CanPause() {
		m.Clock.Paused = paused
		m.Run(now)
	}
}

// Tick ends the game if the seat to act has run out of time, and reports whether it did.
func (m *Match) Tick(now time.Time) bool {
	if !m.Timed() || m.Over() || m.Left(m.Turn(), now) > 0 {
		return false
	}
	// A record can only say that the colour to move ran out. In an opening the loser may not hold it, and then takes it.
	m.seat(m.Seats[m.Turn()].Player, m.Position.Turn())
	return m.advance(logic.Move{Kind: logic.OutOfTime}, now) == nil
}

// pressClock charges the seat to act for its turn, and stops the clock.
func (m *Match) pressClock(now time.Time, earnsIncrement bool) {
	if !m.Timed() {
		return
	}
	seat := &m.Seats[m.Turn()]
	m.Clock.Turns = append(slices.Clip(m.Clock.Turns), seat.Left)
	seat.Left = m.Left(m.Turn(), now)
	if earnsIncrement && m.Clock.PerMove {
		seat.Left = seat.Time
	} else if earnsIncrement && m.Position.Ply() > 0 {
		seat.Left += m.Clock.Increment
	}
	m.Clock.Spent = 0
	m.Clock.Since = time.Time{}
}

// giveTimeBack sets the clock to the start of the turn that has just been taken back.
func (m *Match) giveTimeBack() {
	if last := len(m.Clock.Turns) - 1; last >= 0 {
		m.Seats[m.Turn()].Left = m.Clock.Turns[last]
		m.Clock.Turns = m.Clock.Turns[:last]
	}
	m.Clock.Spent = 0
	m.Clock.Since = time.Time{}
}

func (m *Match) dropClock() {
	m.Clock = Clock{}
	for c := range m.Seats {
		m.Seats[c].Time, m.Seats[c].Left = 0, 0
	}
}

// Reading is one player's clock, apart from the game that it times.
type Reading struct {
	Left  time.Duration
	Since time.Time // when it had that much; zero while it stands
}

// Running reports whether the clock is going.
func (r Reading) Running() bool { return !r.Since.IsZero() }

// At returns the time that is left, which is never negative.
func (r Reading) At(now time.Time) time.Duration {
	if !r.Running() {
		return r.Left
	}
	return max(0, r.Left-max(0, now.Sub(r.Since)))
}

// Readings returns both clocks, by [Player].
func (m *Match) Readings() (clocks [2]Reading) {
	for p := range clocks {
		colour := m.Colour(Player(p))
		clocks[p].Left = m.Left(colour, m.Clock.Since)
		if colour == m.Turn() {
			clocks[p].Since = m.Clock.Since
		}
	}
	return clocks
}
