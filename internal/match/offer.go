package match

import (
	"time"

	"fiverow/logic"
)

// Proposal is something that takes both players' yes. Its value is the word that files and messages use.
type Proposal string

// The proposals.
const (
	Draw     Proposal = "draw"
	TakeBack Proposal = "takeback"
	SlideOn  Proposal = "slide"
	Rematch  Proposal = "rematch"
	Help     Proposal = "help" // hints and threat marks in a live game
)

// Proposals lists every proposal.
var Proposals = []Proposal{Draw, TakeBack, SlideOn, Rematch, Help}

// Offer is a proposal that waits for its answer. It lapses when the other player moves. The zero Offer is none.
type Offer struct {
	Of Proposal
	By logic.Colour
}

// Waiting reports whether there is an offer.
func (o Offer) Waiting() bool { return o.Of != "" }

// CanOffer reports whether a seat may make the proposal now.
func (m *Match) CanOffer(by logic.Colour, of Proposal) bool {
	if of == Draw && m.progress().Step() <= m.Seen.Closed[One] {
		return false // the friend by link has just declined one
	}
	trial := *m
	return trial.carryOut(Offer{of, by}, time.Time{})
}

// Propose makes an offer, in place of any other. If the opponent has offered the same, that is agreed.
func (m *Match) Propose(by logic.Colour, of Proposal, now time.Time) error {
	m.Tick(now)
	switch {
	case !m.CanOffer(by, of):
		return CannotOffer
	case m.Offer == Offer{of, by.Other()} && of != TakeBack:
		return m.Answer(by, true, now)
	}
	m.Offer = Offer{of, by}
	m.Seen.Outdated = m.Has(ByLink)
	return nil
}

// Answer accepts or declines the opponent's offer. A player may also withdraw their own, by declining it.
// Accepting a rematch makes m the next game.
func (m *Match) Answer(by logic.Colour, yes bool, now time.Time) error {
	m.Tick(now)
	offer := m.Offer
	if !offer.Waiting() || yes && offer.By == by {
		return NoOffer
	}
	m.Offer = Offer{}
	if yes && !m.carryOut(offer, now) {
		return CannotOffer
	}
	if !yes && m.Has(ByLink) {
		offerer := m.Seats[offer.By].Player
		m.Seen.Closed[offerer] = m.Seen.Offered[offerer]
		m.Seen.Outdated = true
	}
	return nil
}

// Agree carries a proposal out at once, where the opponent's yes needs no message. It reports whether it could.
func (m *Match) Agree(by logic.Colour, of Proposal, now time.Time) bool {
	m.Tick(now)
	return m.carryOut(Offer{of, by}, now)
}

func (m *Match) carryOut(offer Offer, now time.Time) bool {
	switch {
	case offer.Of == Draw:
		return m.advance(logic.Move{Kind: logic.AgreeDraw}, now) == nil
	case offer.Of == TakeBack && !m.Over():
		asker := m.Seats[offer.By].Player
		done := m.rewind(now, func(s Seat) bool { return s.Player == asker })
		m.Redo = nil
		return done
	case offer.Of == SlideOn && m.Position.Outcome().Reason == logic.ByStones:
		m.Position, _ = m.Position.SlideOn() // a game that can run out of stones can slide
		m.SlidOn = true
		m.Seen.Outdated = m.Has(ByLink)
		m.Run(now)
	case offer.Of == Rematch && m.Over():
		*m = m.Rematch()
	case offer.Of == Help && !m.Help && !m.Over():
		m.Help = true
	default:
		return false
	}
	return true
}
