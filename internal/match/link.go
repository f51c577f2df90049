package match

import (
	"slices"
	"time"

	"fiverow/logic"
)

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

// Progress counts a game's moves, and its choices in the opening.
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

// Letter is what a link says of a match.
type Letter struct {
	Position *logic.Position
	Opening  OpeningRule
	Chosen   []Choice
	Offer    Step // the sender's offer of a draw, if one waits

	// Signed is set if the letter has the next four fields. One from the first releases or from the command line has not.
	Signed   bool
	From     logic.Colour // the sender's, in Position
	Declined Step         // the receiver's last offer that the sender has closed
	Pending  Step         // the receiver's offer that the sender has yet to answer
	Renamed  int          // how often the sender's name has changed

	Names [2]string // by colour
}

// Letter returns what to tell the friend.
func (m *Match) Letter() Letter {
	l := Letter{
		Position: m.Position, Opening: m.Opening.Rule, Chosen: m.Opening.Chosen,
		Signed: m.ForAFriend(), From: m.sender(), Declined: m.Seen.Offered[Two], Renamed: m.Seen.Renamed[One],
		Names: [2]string{m.Seats[logic.Black].Name, m.Seats[logic.White].Name},
	}
	switch {
	case m.offersDraw(Two):
		l.Declined = m.Seen.Closed[Two]
		l.Pending = m.Seen.Offered[Two]
	case m.offersDraw(One) && m.Seen.hasOpenOffer(One):
		l.Offer = m.Seen.Offered[One]
	case m.offersDraw(One):
		l.Offer = l.Step()
	}
	return l
}

// Step returns the moment of the game at which the letter was written.
func (l Letter) Step() Step { return Progress{l.Position.Ply(), len(l.Chosen)}.Step() }

// act is a move, or a choice in the opening.
type act struct {
	move   logic.Move
	choice Choice
}

// acts returns the letter's moves and choices in the order in which they were made.
func (l Letter) acts() []act {
	var acts []act
	for _, move := range l.Position.Moves() {
		acts = append(acts, act{move: move})
	}
	for i, deed := range (Opening{Rule: l.Opening, Chosen: l.Chosen}).Deeds(l.Position) {
		if deed.Choice != "" {
			acts = slices.Insert(acts, i, act{choice: deed.Choice})
		}
	}
	return acts
}

// LeadsTo reports whether later is the same game as l, with or without further steps.
func (l Letter) LeadsTo(later Letter) bool {
	rules, laterRules := l.Position.Rules(), later.Position.Rules()
	// Sliding may be agreed on the way, but is never taken back.
	rules.Slide = rules.Slide || laterRules.Slide
	acts := l.acts()
	return rules.Equal(laterRules) && l.Opening == later.Opening && len(sharedStart(acts, later.acts())) == len(acts)
}

// sharedStart returns the items with which both lists begin.
func sharedStart[T comparable](a, b []T) []T {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return a[:n]
}

// FromLetter returns the match that a letter describes, between two people here.
// If its moves and choices do not fit its opening rule, the match has none.
func FromLetter(l Letter) Match {
	m := New(l.Position.History()[0], Seats(logic.Black, Seat{}))
	if m.UseOpening(l.Opening) && !m.catchUp(l, func(logic.Colour) bool { return true }) {
		m = New(l.Position, Seats(logic.Black, Seat{}))
		if len(l.Chosen) == 0 || !l.Opening.ForRenju() { // Renju's choices are never replaced by others
			m.UseOpening(l.Opening)
		}
	}
	m.Position = l.Position
	for c, name := range l.Names {
		m.Seats[c].Name = name
	}
	return m
}

// Invited returns the match of someone who gets a letter about a game that they do not have. They sit opposite the sender,
// or on the side that is to act if the letter is not signed.
func Invited(l Letter) Match {
	m := FromLetter(l)
	if !l.Signed {
		l.From = m.Turn().Other()
	}
	m.giveToFriend(l.From)
	m.takeNews(l, true)
	return m
}

// catchUp makes the moves and choices by which a letter continues the match.
// It reports whether all of them were legal, and made by a seat that may act.
func (m *Match) catchUp(l Letter, mayAct func(logic.Colour) bool) bool {
	var never time.Time // a game by link has no clock
	history := l.Position.History()
	for {
		if l.Position.Rules().Slide && m.Over() {
			m.Agree(m.Turn(), SlideOn, never)
		}
		at := m.progress()
		by := m.Seats[m.Turn()].Player
		var err error
		switch {
		case m.Due().Chooses() && at.Choices < len(l.Chosen):
			err = m.Choose(m.Turn(), l.Chosen[at.Choices], never)
		case at.Moves == l.Position.Ply():
			return at.Choices == len(l.Chosen) && m.Position.Rules().Equal(l.Position.Rules())
		default:
			by, err = m.repeat(history[at.Moves+1])
		}
		if err != nil || !mayAct(m.Colour(by)) {
			return false
		}
	}
}

// repeat makes the move that led to next, and returns who made it.
func (m *Match) repeat(next *logic.Position) (Player, error) {
	var never time.Time
	move, _ := next.Last()
	by, _ := next.Mover()
	switch {
	case !move.LastWord():
		by = m.Turn()
		return m.Seats[by].Player, m.Play(by, move, never)
	case move.Kind == logic.AgreeDraw && m.Has(ByLink) && !m.offersDraw(One):
		return One, NeedsConsent
	case move.Kind == logic.AgreeDraw:
		by = m.Colour(Two)
	}
	return m.Seats[by].Player, m.advance(move, never)
}
