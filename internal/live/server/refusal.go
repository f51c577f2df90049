package server

import (
	"encoding/json"
	"errors"
	"fmt"

	"fiverow/internal/live"
	"fiverow/internal/live/event"
	"fiverow/internal/match"
	"fiverow/logic"
)

// refusal is an error that the client is told of. Its text never repeats what the client sent as a key or a name.
type refusal struct {
	cause live.Cause
	text  string
}

func (r *refusal) Error() string { return r.text }

func refuse(cause live.Cause, format string, args ...any) error {
	return &refusal{cause, fmt.Sprintf(format, args...)}
}

var (
	errNoGame   = refuse(live.NoGame, "no game has that code; it may have expired")
	errNoRoom   = refuse(live.NoRoom, "no room has that code; it may have expired")
	errIsRoom   = refuse(live.RoomCode, "that code is a room's, and not a game's")
	errWrongKey = refuse(live.WrongKey, "that key belongs to nobody here")
	errStale    = refuse(live.Stale, "the game has moved on from that position")
)

var matchCauses = map[match.Refusal]live.Cause{
	match.NotYourTurn:  live.NotYourTurn,
	match.Finished:     live.Finished,
	match.Paused:       live.NotYourTurn,
	match.MustChoose:   live.MustChoose,
	match.NoChoice:     live.NoChoice,
	match.NeedsConsent: live.IllegalMove,
	match.CannotOffer:  live.CannotOffer,
	match.NoOffer:      live.NoOffer,

	match.OutsideSquare: live.IllegalMove,
	match.NotOffered:    live.IllegalMove,
	match.WrongCount:    live.NoChoice,
	match.SameFifth:     live.IllegalMove,
}

// explain returns what to tell a client of an error.
func explain(err error) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	if r, ok := errors.AsType[*event.Refusal](err); ok {
		return &refusal{r.Cause, r.Text}
	}
	if r, ok := errors.AsType[match.Refusal](err); ok {
		return &refusal{matchCauses[r], r.Error()}
	}
	for known, cause := range boxCauses {
		if errors.Is(err, known) {
			return &refusal{cause, known.Error()}
		}
	}
	if _, ok := errors.AsType[*logic.MoveError](err); ok {
		return &refusal{live.IllegalMove, err.Error()}
	}
	return &refusal{live.Unavailable, "the server cannot reach its games just now; try again"}
}

// readRequest decodes a client's message. With an error it still returns what it could read, for the sake of the ID.
func readRequest(data []byte) (live.Request, error) {
	var req live.Request
	if err := json.Unmarshal(data, &req); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
			return req, refuse(live.BadMessage, "%q has the wrong kind of value", wrong.Field)
		}
		return req, refuse(live.BadMessage, "a message must be one JSON object")
	}
	var fits bool
	req.Name, fits = live.CleanName(req.Name)
	if !fits {
		return req, refuse(live.BadName, "a name may have %d characters at most", live.MaxName)
	}
	if req.Token != "" && len(req.Token) < live.MinToken {
		return req, refuse(live.BadMessage, "a token needs %d random characters at least", live.MinToken)
	}
	if len(req.Act) > live.MaxActID {
		return req, refuse(live.BadMessage, `"act" may have %d bytes at most`, live.MaxActID)
	}
	return req, checkFriendFields(req)
}
