package match

import "fiverow/logic"

// Seen is what the two players of a game by link have told each other. Its arrays are by [Player].
type Seen struct {
	Progress      // how much of the game the friend knows
	Known    bool // a link to this game has been sent, or has come
	Outdated bool // something other than a move has changed since: an offer, an answer, or sliding on

	// An offer of a draw is named by the step at which it was first sent, so a link that comes twice brings it once.
	Offered [2]Step // each player's last offer
	Closed  [2]Step // each player's last offer that was declined, or has lapsed

	Renamed [2]int // how often each name has changed, so that an old link brings back no old name
}

// Progress counts a game's moves, and its choices in Swap2.
type Progress struct{ Moves, Choices int }

// Step is a moment of a game: 1 at its start, and one more after each move or choice. The zero Step is never.
type Step int

// Step returns the moment that the game has reached.
func (p Progress) Step() Step { return Step(1 + p.Moves + p.Choices) }

func (m *Match) progress() Progress { return Progress{m.Position.Ply(), len(m.Opening.Chosen)} }

// hasOpenOffer reports whether a player has sent an offer of a draw that is still open.
func (s Seen) hasOpenOffer(p Player) bool { return s.Offered[p] > s.Closed[p] }

func (m *Match) offersDraw(p Player) bool { return m.Offer == Offer{Draw, m.Colour(p)} }

// Unsent reports whether a game by link holds news for the friend. A game that the friend has never had is news too.
func (m *Match) Unsent() bool {
	return m.Has(ByLink) && (!m.Seen.Known || m.Seen.Outdated || m.Seen.Progress != m.progress())
}

// ForAFriend reports whether whoever gets the game's link is its other player.
func (m *Match) ForAFriend() bool { return m.Has(ByLink) || m.BothHere() && !m.Over() }

// sender returns the colour that stays at this device when the game is sent.
// Of two people here the friend replaces the one to move, or takes the seat that they had before.
func (m *Match) sender() logic.Colour {
	if m.BothHere() && !m.Seen.Known {
		return m.Turn().Other()
	}
	return m.Colour(One)
}

// Sign gives the seat that sends the game its player's name.
func (m *Match) Sign(name string) {
	if !m.ForAFriend() {
		return
	}
	ours, theirs := &m.Seats[m.sender()], &m.Seats[m.sender().Other()]
	if m.BothHere() && theirs.Name == name {
		theirs.Name = "" // the player gives their own seat away
	}
	if ours.Name != name {
		ours.Name = name
		m.Seen.Renamed[One]++
	}
}

// MarkSent notes that the friend has the game as it stands. An open game between two people here goes on by link, with no clock.
func (m *Match) MarkSent() {
	if !m.ForAFriend() {
		return
	}
	sent := m.Letter()
	m.giveToFriend(sent.From.Other())
	m.Redo = nil
	m.Seen.Progress = m.progress()
	m.Seen.Known = true
	m.Seen.Outdated = false
	m.Seen.Offered[One] = max(m.Seen.Offered[One], sent.Offer)
	m.Seen.Closed[Two] = sent.Declined
}

func (m *Match) giveToFriend(c logic.Colour) {
	if m.Seats[c].Player == One {
		m.Opening.Opener = m.Opening.Opener.Other()
	}
	m.Seats[c].Holder = ByLink
	m.Seats[c].Player = Two
	m.Seats[c.Other()].Player = One
	m.dropClock()
}

// PlayHere ends play by link: both seats are at this device, until the game is sent again.
func (m *Match) PlayHere() {
	m.Seats[m.Colour(Two)].Holder = Here
	m.Seen = Seen{Known: m.Seen.Known, Renamed: m.Seen.Renamed}
	m.Offer = Offer{}
}

// offerAfterUndo returns the offer that waits once a move is taken back. One that has travelled by link is not undone.
func (m *Match) offerAfterUndo() Offer {
	switch {
	case m.Seen.hasOpenOffer(One):
		return Offer{Draw, m.Colour(One)}
	case m.Seen.hasOpenOffer(Two) && m.progress() == m.Seen.Progress:
		return Offer{Draw, m.Colour(Two)}
	}
	return Offer{}
}
