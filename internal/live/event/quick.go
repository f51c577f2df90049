package event

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/live"
	"fiverow/internal/store/looks"
)

const (
	usualRating = 1000
	// memory is how long a quick match's arena knows someone who has gone.
	memory = 10 * time.Minute
	// A made-up name has one of these numbers, none of which has a rude meaning.
	firstNumber, numbers = 30, 37
)

// NewQuick returns the arena in which strangers meet for a game. Its clock ends a game that one of them walks away from.
func NewQuick(record, seed string) *Event {
	clock := &live.TimeControl{Base: live.MillisOf(5 * time.Minute), Increment: live.MillisOf(5 * time.Second)}
	return &Event{System: live.Arena, Quick: true, Record: record, Clock: clock, Seed: seed, Round: 1}
}

// reach is how far an opponent's rating may be from that of a player who has waited so long.
func reach(waited time.Duration) int { return 200 + 50*int(waited/time.Second) }

// Seek puts a player in line. One who is in line already, or in a game, stays as they are.
func (e *Event) Seek(who Holder, req live.Request, present func(Holder) bool, now time.Time) error {
	busy := e.busy()
	full := len(e.Players) >= MostPlayers
	e.Players = slices.DeleteFunc(e.Players, func(p Player) bool {
		return !busy[p.ID] && !present(p.Holder) && (full || now.Sub(p.Free) > memory)
	})
	p := e.PlayerOf(who)
	switch {
	case p != nil && (busy[p.ID] || p.Status == live.Playing && present(who)):
		return nil
	case p == nil && len(e.Players) >= MostPlayers:
		return &Refusal{live.TooManyPlayers, "too many are playing that game just now"}
	case p == nil:
		p = e.add(who)
	}
	p.Status, p.Free = live.Playing, now
	p.Rating = min(max(cmp.Or(req.Rating, usualRating), int(animal.Lowest)), int(animal.Top))
	p.Name = e.madeUpName(who, req.Picture)
	return nil
}

// madeUpName has nothing of what the player sent but the choice of a picture. It is the same each time, unless it is taken.
func (e *Event) madeUpName(who Holder, picture looks.Emblem) (name string) {
	luck := int(crc32.ChecksumIEEE([]byte(who)) >> 2)
	if picture != picture.Known() {
		picture = looks.Emblems[luck%len(looks.Emblems)]
	}
	for n := range numbers {
		name = fmt.Sprintf("%s%s %d", strings.ToUpper(string(picture[:1])), picture[1:], firstNumber+(luck+n)%numbers)
		if !slices.ContainsFunc(e.Players, func(p Player) bool { return p.Name == name && p.Holder != who }) {
			break
		}
	}
	return name
}

// Stranger returns the parts of a made-up name.
func Stranger(name string) live.Stranger {
	picture, digits, _ := strings.Cut(name, " ")
	number, _ := strconv.Atoi(digits) // we wrote it
	return live.Stranger{Picture: looks.Emblem(strings.ToLower(picture)), Number: number}
}

// Queue returns how a player's search stands, but for the key to the game.
func (e *Event) Queue(who Holder, present func(Holder) bool) live.Queue {
	busy := e.busy()
	q := live.Queue{Playing: len(busy)}
	for _, p := range e.Players {
		seeks := p.Status == live.Playing && !busy[p.ID]
		if p.Holder == who {
			q.Seeking, q.You, q.Game = seeks, Stranger(p.Name), ticket(e.Games, p.ID)
		} else if seeks && present(p.Holder) {
			q.Waiting++
		}
	}
	return q
}
