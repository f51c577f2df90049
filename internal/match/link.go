package match

import (
	"slices"
	"time"

	"fiverow/logic"
)

// Seen is how much of a game by link the friend knows.
type Seen struct {
	Progress
	Outdated bool // something other than a move has changed since: an offer, or sliding on
}

// Progress counts a game's steps.
type Progress struct{ Moves, Choices int }

func (m *Match) progress() Progress { return Progress{m.Position.Ply(), len(m.Opening.Chosen)} }

// Unsent reports whether a game by link holds news for the friend.
func (m *Match) Unsent() bool { return m.Has(ByLink) && m.Seen != Seen{Progress: m.progress()} }

// MarkSent notes that the friend has the game as it stands. An open game between two people here goes on by link,
// with the friend to move and no clock.
func (m *Match) MarkSent() {
	if m.BothHere() && !m.Over() {
		m.giveToFriend(m.Turn())
	}
	if m.Has(ByLink) {
		m.Seen, m.Redo = Seen{Progress: m.progress()}, nil
	}
}

func (m *Match) giveToFriend(c logic.Colour) {
	if m.Seats[c].Player == One {
		m.Opening.Opener = m.Opening.Opener.Other()
	}
	m.Seats[c].Holder, m.Seats[c].Player, m.Seats[c.Other()].Player = ByLink, Two, One
	m.dropClock()
}

// PlayHere ends play by link: both seats are at this device from now on.
func (m *Match) PlayHere() {
	m.Seats[m.Colour(Two)].Holder, m.Seen, m.Offer = Here, Seen{}, Offer{}
}

// Letter is what a link says of a match.
type Letter struct {
	Position   *logic.Position
	Swap2      bool
	Chosen     []Choice
	OffersDraw bool
}

// Letter returns what to tell the friend.
func (m *Match) Letter() Letter {
	return Letter{m.Position, m.Opening.Swap2, m.Opening.Chosen, m.Offer == Offer{Draw, m.Colour(One)}}
}

// FromLetter returns the match that a letter describes, between two people here.
func FromLetter(l Letter) Match {
	m := New(l.Position.History()[0], Seats(logic.Black, Seat{}))
	if l.Swap2 && m.UseSwap2() && !m.follow(l, func(logic.Colour) bool { return true }) {
		m = New(l.Position, Seats(logic.Black, Seat{}))
		m.UseSwap2() // the choices are missing or wrong
	}
	m.Position = l.Position
	return m
}

// Invited returns the match of someone who gets a letter about a game that they do not have. They play the side that is to act.
// A finished game has no side for them, and stays one between two people.
func Invited(l Letter) Match {
	m := FromLetter(l)
	if !m.Over() {
		m.giveToFriend(m.Turn().Other())
		m.received(l)
	}
	return m
}

// Relation is how a letter stands to a match.
type Relation uint8

// The relations.
const (
	Unrelated Relation = iota // another game, or one in which someone has moved for us
	Same
	Older
	Reply
)

// Receive compares a letter with the match. If it is the friend's reply, the match goes on to it.
// Someone who scanned the code of a game between two people here may reply too.
func (m *Match) Receive(l Letter) Relation {
	ahead, behind := leadsTo(m.Letter(), l), leadsTo(l, m.Letter())
	switch {
	case ahead && behind && (!l.OffersDraw || m.Offer.Waiting() || !m.Has(ByLink) || m.Over()):
		return Same
	case behind && !ahead:
		return Older
	case !ahead:
		return Unrelated
	}
	trial := *m
	if trial.BothHere() {
		trial.giveToFriend(trial.Turn())
	}
	if !trial.Has(ByLink) || !trial.follow(l, func(c logic.Colour) bool { return !trial.IsHere(c) }) {
		return Unrelated
	}
	trial.Position = l.Position
	trial.received(l)
	*m = trial
	return Reply
}

func (m *Match) received(l Letter) {
	m.Seen, m.Redo, m.Offer = Seen{Progress: m.progress()}, nil, Offer{}
	if l.OffersDraw && !m.Over() {
		m.Offer = Offer{Draw, m.Colour(Two)}
	}
}

// follow takes the steps from the match to a letter that continues it, and reports whether each was a seat's that may act.
func (m *Match) follow(l Letter, mayAct func(logic.Colour) bool) bool {
	var never time.Time // a game by link has no clock
	history := l.Position.History()
	for {
		if l.Position.Rules().Slide && m.Over() {
			m.Agree(m.Turn(), SlideOn, never)
		}
		at, by := m.progress(), m.Seats[m.Turn()].Player
		var err error
		switch {
		case m.Choices() != nil && at.Choices < len(l.Chosen):
			err = m.Choose(m.Turn(), l.Chosen[at.Choices], never)
		case at.Moves == l.Position.Ply():
			return at.Choices == len(l.Chosen)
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
	case move.Kind == logic.AgreeDraw && m.Has(ByLink) && m.Offer != Offer{Draw, m.Colour(One)}:
		return One, NeedsConsent
	case move.Kind == logic.AgreeDraw:
		by = m.Colour(Two)
	}
	return m.Seats[by].Player, m.advance(move, never)
}

// leadsTo reports whether later is the same game as l, with or without further steps.
func leadsTo(l, later Letter) bool {
	rules, laterRules := l.Position.Rules(), later.Position.Rules()
	// Sliding may be agreed on the way, but is never taken back.
	rules.Slide = rules.Slide || laterRules.Slide
	return rules.Equal(laterRules) && l.Swap2 == later.Swap2 && hasPrefix(later.Chosen, l.Chosen) && hasPrefix(later.Position.Moves(), l.Position.Moves())
}

func hasPrefix[T comparable](s, prefix []T) bool {
	return len(prefix) <= len(s) && slices.Equal(s[:len(prefix)], prefix)
}
