package match

import "time"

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
