package store

import (
	"math"

	"fiverow/internal/live"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/looks"
)

// Live ties a game to one round on a server. The zero Live is for a game that is not played online.
type Live struct {
	Server string // the address of its site
	Site   string // the address for invitations, where the server has named another
	Code   string
	// Key opens our seat, and Token asks for one until the key has come. Someone who watches has neither.
	// They are in the store alone, and never in a record or a link.
	Key, Token   string
	Round, Epoch int
	Open         bool // the friend has not joined yet
	Gone         bool // the server did not know it when last asked
	Declined     int  // how many of our offers the opponent has declined

	Challenge live.Challenge // if its free seat is kept for a friend, or for us

	Room      string       // the code of the room that it is a game of
	Stranger  looks.Emblem // the opponent's picture, if it is a quick match
	Ruling    live.Ruling  // why the server ended it, if it did
	CalledOff bool         // it counts for nobody

	// The game is stored as the player sees it, with what waits in the outbox.
	Unsent      bool // a move, choice, offer or answer waits there
	Unconfirmed int  // how many of the last moves wait there

	// What has happened while the game was not on the screen, until it is opened.
	Ended   bool
	Refused live.Type // the kind of an act that did not count
}

// Seated reports whether we hold a seat, or have asked for one.
func (l Live) Seated() bool { return l.Key+l.Token != "" }

// Quick reports whether the opponent is a stranger.
func (l Live) Quick() bool { return l.Stranger != "" }

// Paired reports whether the server chose the opponent, in a room or a quick match. The names are then the server's too.
func (l Live) Paired() bool { return l.Room != "" || l.Quick() }

// WithFriend reports whether we hold a seat in a game by invitation, and the other is taken.
func (l Live) WithFriend() bool { return l.Key != "" && !l.Open && !l.Paired() }

// Challenged reports whether the game is a friend's challenge that we have yet to accept.
func (l Live) Challenged() bool { return l.Challenge == live.Unanswered && !l.Seated() }

// SameGame reports whether two are of one game on one server, in whatever rounds.
func (l Live) SameGame(other Live) bool { return l.Server == other.Server && l.Code == other.Code }

// HasNews reports whether something has happened that the player has yet to see.
func (l Live) HasNews() bool { return l.Ended || l.Refused != "" }

// SeatFields lists the fields by which a seat is found and opened.
func (l *Live) SeatFields(f form.Form) {
	form.Text(f, "live-server", &l.Server)
	form.Text(f, "live-code", &l.Code)
	form.Text(f, "live-key", &l.Key)
	form.Text(f, "live-token", &l.Token)
}

func (l *Live) fields(f form.Form) {
	l.SeatFields(f)
	form.Text(f, "live-site", &l.Site)
	form.Number(f, "live-round", &l.Round, 1, math.MaxInt32)
	form.Number(f, "live-epoch", &l.Epoch, 0, math.MaxInt32)
	form.Flag(f, "live-open", &l.Open)
	form.Flag(f, "live-gone", &l.Gone)
	form.Number(f, "live-unconfirmed", &l.Unconfirmed, 0, math.MaxInt32)
	form.Flag(f, "live-unsent", &l.Unsent)
	form.Number(f, "live-declined", &l.Declined, 0, math.MaxInt32)
	form.Flag(f, "live-ended", &l.Ended)
	form.Text(f, "live-refused", &l.Refused)
	form.Text(f, "live-challenge", &l.Challenge)
	form.Text(f, "live-room", &l.Room)
	form.Text(f, "live-stranger", &l.Stranger)
	form.Text(f, "live-ruling", &l.Ruling)
	if l.Paired() {
		form.Flag(f, "live-called-off", &l.CalledOff)
	}
}
