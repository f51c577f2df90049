// Package live is the messages of live play, which docs/reference/protocol.md describes. Each is one JSON object.
//
// The game's web build includes it, so it knows nothing of sockets or of the server's store.
package live

import (
	"errors"

	"fiverow/internal/match"
	"fiverow/internal/store/looks"
	"fiverow/logic"
)

// Version is the protocol's version, as the answer to a hello gives it.
const Version = 1

// Path is where the WebSocket is, beside the site's index.html.
const Path = "live"

// KeyPath is where a page has the key to its seat in a game kept in a cookie, and asks for it again.
func KeyPath(code string) string { return Path + "/" + code + "/key" }

// The sizes in bytes of the largest message from a client, and from a server. Only those about a large room come near the second.
const (
	MaxMessage       = 64 << 10
	MaxServerMessage = 2 << 20
)

// MinToken is the length of the shortest [Request.Token].
const MinToken = 20

// MaxActID is the length of the longest [Request.Act].
const MaxActID = 32

// Type says what a message is.
type Type string

// What a client sends. Hello is also the type of its answer.
const (
	Hello  Type = "hello"
	Ping   Type = "ping"
	Create Type = "create"
	Look   Type = "look"
	Join   Type = "join"
	Move   Type = "move"
	Choose Type = "choose"
	Offer  Type = "offer"
	Answer Type = "answer"
	Cancel Type = "cancel"
	Rename Type = "rename"
	React  Type = "react"
)

// What a server sends.
const (
	IsState    Type = "state"
	IsError    Type = "error"
	IsPreview  Type = "preview"
	IsPong     Type = "pong"
	IsPresence Type = "presence"
	IsReaction Type = "reaction"
)

// Request is a message from a client. The methods of [State] make those that act in a game.
type Request struct {
	Type Type `json:"type"`
	ID   int  `json:"id,omitempty"` // comes back in the answer

	Record string       `json:"record,omitempty"`
	Colour string       `json:"colour,omitempty"` // the creator's: "black", "white" or "random"
	Clock  *TimeControl `json:"clock,omitempty"`
	Name   string       `json:"name,omitempty"`
	Code   string       `json:"code,omitempty"`
	Key    string       `json:"key,omitempty"`
	Watch  bool         `json:"watch,omitempty"`
	// Token is a random secret of the client's. A create or join that is repeated with it gives the same seat and key.
	Token string `json:"token,omitempty"`

	// Act names what a player has done. However often a request with it is sent, it is carried out once.
	Act string `json:"act,omitempty"`
	// Epoch and Ply name the position that the sender saw.
	Epoch    *int           `json:"epoch,omitempty"`
	Ply      *int           `json:"ply,omitempty"`
	Move     string         `json:"move,omitempty"`
	Choice   match.Choice   `json:"choice,omitempty"`
	Of       match.Proposal `json:"of,omitempty"`
	Yes      bool           `json:"yes,omitempty"`
	Reaction Reaction       `json:"reaction,omitempty"`

	System System   `json:"system,omitempty"`
	Rounds int      `json:"rounds,omitempty"`
	Round  int      `json:"round,omitempty"` // the one to start, so that a repeat starts no other
	Play   bool     `json:"play,omitempty"`  // the host takes part too, or a player who left comes back
	Player PlayerID `json:"player,omitempty"`
	Result Result   `json:"result,omitempty"`

	Game    string       `json:"game,omitempty"` // to seek, as a record names it
	Slide   bool         `json:"slide,omitempty"`
	Rating  int          `json:"rating,omitempty"`
	Picture looks.Emblem `json:"picture,omitempty"`

	FriendFields
}

// TimeControl is the clock of a new game.
type TimeControl struct {
	Base         Millis `json:"base_ms"`
	Increment    Millis `json:"increment_ms"`
	OpponentBase Millis `json:"opponent_base_ms,omitempty"` // where it is not Base
	PerMove      Millis `json:"per_move_ms,omitempty"`      // in place of the others
}

// Message is a message from a server. Its type says which fields are set.
type Message struct {
	Type Type `json:"type"`
	ID   int  `json:"id,omitempty"` // of the request that this answers

	*State             // in a state and a preview
	Presence *Presence `json:"presence,omitempty"` // in those two, and in a presence message

	Room  *Room  `json:"-"` // in a room, its preview and its list of games, which have its fields at their top
	Queue *Queue `json:"queue,omitempty"`

	Inbox   *Inbox `json:"inbox,omitempty"`
	Changed string `json:"changed,omitempty"` // a game's code

	Error string `json:"error,omitempty"` // a sentence in English
	Cause Cause  `json:"cause,omitempty"`

	Reaction Reaction `json:"reaction,omitempty"`
	By       *Colour  `json:"by,omitempty"`

	Version    int    `json:"version,omitempty"`
	Site       string `json:"site,omitempty"`        // the address that invitations should have, if the server knows a better one
	QuickMatch bool   `json:"quick_match,omitempty"` // is switched on
}

// Presence is who has the game open.
type Presence struct {
	Black    bool `json:"black"`
	White    bool `json:"white"`
	Watchers int  `json:"watchers"`
}

// Has reports whether the holder of a colour is there.
func (p Presence) Has(c logic.Colour) bool {
	return c == logic.Black && p.Black || c == logic.White && p.White
}

// Colour is a [logic.Colour] that is written as its name.
type Colour logic.Colour

// MarshalText writes "black" or "white".
func (c Colour) MarshalText() ([]byte, error) { return []byte(logic.Colour(c).String()), nil }

// UnmarshalText reads "black" or "white".
func (c *Colour) UnmarshalText(text []byte) error {
	for _, colour := range logic.Colours {
		if colour.String() == string(text) {
			*c = Colour(colour)
			return nil
		}
	}
	return errors.New("a colour is black or white")
}

// Reaction is one of the ready-made things that a player can say.
type Reaction string

// The reactions.
const (
	Wave     Reaction = "hello"
	GoodMove Reaction = "good_move"
	Oops     Reaction = "oops"
	Thinking Reaction = "thinking"
	Thanks   Reaction = "thanks"
	GoodGame Reaction = "good_game"
)

// Reactions lists every reaction.
var Reactions = []Reaction{Wave, GoodMove, Oops, Thinking, Thanks, GoodGame}

// Cause is the word by which a program knows an error. Later versions may add more.
type Cause string

// The causes.
const (
	BadMessage Cause = "bad_message"
	BadRecord  Cause = "bad_record"
	BadName    Cause = "bad_name"
	BadClock   Cause = "bad_clock"
	NoGame     Cause = "no_game"
	WrongKey   Cause = "wrong_key"
	NoSeat     Cause = "no_seat" // the sender watches, or has not joined

	Stale       Cause = "stale" // the game has moved on from the position that the sender saw
	IllegalMove Cause = "illegal_move"
	NotYourTurn Cause = "not_your_turn"
	Finished    Cause = "finished"
	MustChoose  Cause = "must_choose"
	NoChoice    Cause = "no_choice"
	CannotOffer Cause = "cannot_offer"
	NoOffer     Cause = "no_offer"
	Begun       Cause = "begun" // the friend has joined, so the invitation cannot be cancelled

	TooFast            Cause = "too_fast"
	TooManyGames       Cause = "too_many_games"
	TooManyGuesses     Cause = "too_many_guesses"
	TooManyConnections Cause = "too_many_connections"
	TooManyWatchers    Cause = "too_many_watchers"
	StoreFull          Cause = "store_full"
	Unavailable        Cause = "unavailable" // the store did not answer, so the request should be sent again
)

// Causes lists every cause.
var Causes = []Cause{
	BadMessage, BadRecord, BadName, BadClock, NoGame, WrongKey, NoSeat,
	Stale, IllegalMove, NotYourTurn, Finished, MustChoose, NoChoice, CannotOffer, NoOffer, Begun,
	TooFast, TooManyGames, TooManyGuesses, TooManyConnections, TooManyWatchers, StoreFull, Unavailable,
}
