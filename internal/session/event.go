package session

import (
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/logic"
)

// Event is something that has happened in a session. The screens decide how to show it.
type Event interface{ isEvent() }

// MatchChanged follows every change of the match, once it is stored.
type MatchChanged struct {
	Before   *match.Match
	NewRound bool // a live game's next round has taken the place of the last
}

// Illegal is a move of the player's that the rules do not allow.
type Illegal struct{ Why *logic.MoveError }

// Refused is acts that did not count.
type Refused struct{ Acts []client.Refusal }

// Reacted is something that a player of a live game has said.
type Reacted struct {
	By   logic.Colour
	What live.Reaction
}

// TimeIsLow comes once when the clock of someone here runs low.
type TimeIsLow struct {
	Of   logic.Colour
	Left time.Duration
}

// News is an event that needs no details.
type News uint8

// The news.
const (
	statusChanged News = iota // or something else that a screen may show
	ClockMoved
	Undone
	BecamePractice
	RematchWanted // at this device, where the next game gets a session of its own

	ComputerDeclined
	ComputerIsSure // of its win

	FriendJoined
	RematchAgreed
	TakenBack
	HelpAgreed
	Offered
	OfferDeclined
	ConnectionLost
	Reconnected
)

func (MatchChanged) isEvent() {}
func (Illegal) isEvent()      {}
func (Refused) isEvent()      {}
func (Reacted) isEvent()      {}
func (TimeIsLow) isEvent()    {}
func (News) isEvent()         {}
