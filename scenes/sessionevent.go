package scenes

import (
	"time"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/logic"
)

// event is something that has happened in a session. The screens decide how to show it.
type event interface{ isEvent() }

// matchChanged follows every change of the match, once it is stored.
type matchChanged struct {
	before   *match.Match
	newRound bool // a live game's next round has taken the place of the last
}

// illegal is a move of the player's that the rules do not allow.
type illegal struct{ why *logic.MoveError }

// refused is acts that did not count.
type refused struct{ acts []client.Refusal }

// reacted is something that a player of a live game has said.
type reacted struct {
	by   logic.Colour
	what live.Reaction
}

// timeIsLow comes once when the clock of someone here runs low.
type timeIsLow struct {
	of   logic.Colour
	left time.Duration
}

// news is an event that needs no details.
type news uint8

// The news.
const (
	statusChanged news = iota // or something else that a screen may show
	clockMoved
	undone
	becamePractice
	rematchWanted // at this device, where the next game gets a session of its own

	computerDeclined
	computerIsSure // of its win

	friendJoined
	rematchAgreed
	takenBack
	helpAgreed
	offered
	offerDeclined
	connectionLost
	reconnected
)

func (matchChanged) isEvent() {}
func (illegal) isEvent()      {}
func (refused) isEvent()      {}
func (reacted) isEvent()      {}
func (timeIsLow) isEvent()    {}
func (news) isEvent()         {}
