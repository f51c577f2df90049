package store

import (
	"cmp"
	"strconv"
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store/internal/names"
)

// Entry stands for one save of a game, which [Store.Load] reads. It is comparable, and differs
// after each save, so it serves as the key of a cache.
//
// It is read from the key alone, "PLACE-STAMP-ID-SALT-OPPONENT-STATE.five",
// so listing, choosing the game to continue and scoring open no game.
type Entry struct {
	State State
	ID    string // the game's
	Stamp int64  // milliseconds since 1970, but above every stamp seen before even if the clock went back
	// Line is the salt's first half, which each save hands to the next. Copies of a game that came in apart differ in it.
	Line string

	key      string
	place    place
	opponent opponentKind
}

// State is how a game stands for player one.
type State string

// The states.
const (
	Unfinished State = "open"
	Won        State = "won"
	Lost       State = "lost"
	Drawn      State = "drawn"
	Unscored   State = "over"
	Studied    State = "study"
)

// Counts reports whether a game in this state is part of a score.
func (st State) Counts() bool { return rating.Outcome(st).Counts() }

// place is the list that a save is in. Its value begins the key.
type place string

const (
	inGames   place = "game-"
	inDeleted place = "deleted-"
	inScores  place = "score-" // a game that was removed for good leaves just its key here, if it counts for the score
)

// opponentKind is an animal's ID, or one of the words for people.
type opponentKind string

const (
	personHere   opponentKind = "people"
	friendByLink opponentKind = "link"
	friendLive   opponentKind = "live"
)

// seat returns a seat without a name for this kind of opponent.
func (o opponentKind) seat() match.Seat {
	if a, ok := animal.ByID(string(o)); ok {
		return match.AnimalSeat(a)
	}
	switch o {
	case friendByLink:
		return match.Seat{Holder: match.ByLink}
	case friendLive:
		return match.Seat{Holder: match.Live}
	}
	return match.Seat{Holder: match.Here}
}

const (
	gameKeySuffix = ".five"
	lineLength    = 4
)

// parseEntry reads a key, and reports whether it is a game's.
func parseEntry(key string) (Entry, bool) {
	rest, hasSuffix := strings.CutSuffix(key, gameKeySuffix)
	parts := strings.Split(rest, "-")
	if !hasSuffix || len(parts) != 6 || len(parts[3]) < lineLength {
		return Entry{}, false
	}
	stamp, err := strconv.ParseInt(parts[1], names.StampBase, 56)
	return Entry{
		key:      key,
		place:    place(key[:len(parts[0])+1]),
		Stamp:    stamp,
		ID:       parts[2],
		Line:     parts[3][:lineLength],
		opponent: upgradeOpponent(parts[4]),
		State:    State(parts[5]),
	}, err == nil
}

// nextKey returns the key for a game's next save.
func nextKey(g *Game, in place, stamp int64) string {
	firstLine := names.Random(lineLength)
	if g.IsLive() {
		firstLine = g.ID[:lineLength] // alike in all windows that show it
	}
	line := cmp.Or(g.Entry().Line, firstLine)
	return Entry{place: in, Stamp: stamp, ID: g.ID, Line: line, opponent: g.opponentKind(), State: g.state()}.newKey()
}

// newKey returns a key for the entry. The salt's random half keeps apart two windows that save one game in the same millisecond.
func (e Entry) newKey() string {
	parts := []string{strconv.FormatInt(e.Stamp, names.StampBase), e.ID, e.Line + names.Random(4), string(e.opponent), string(e.State)}
	return string(e.place) + strings.Join(parts, "-") + gameKeySuffix
}

// Deleted reports whether the save is among the deleted games.
func (e Entry) Deleted() bool { return e.place == inDeleted }

// Origin is the same for the saves that descend from one first save, and for all saves of one round of a live game.
func (e Entry) Origin() string {
	if e.opponent == friendLive {
		return e.ID
	}
	return e.ID + e.Line
}
