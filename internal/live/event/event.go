// Package event is the rules of a room: who takes part, who plays whom, and how they stand. Quick match is a room too.
//
// It stores nothing and reads no clock. The server stores an [Event] as it is, and keeps the games.
package event

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"fiverow/internal/live"
)

// With these limits, an event fits into the largest value that the store takes.
const (
	MostPlayers = 1000
	MostGames   = 7000 // and byes
)

// Holder stands for whoever holds a key. It is the hash that the seats in their games have.
type Holder string

// Event is a room in the store.
type Event struct {
	Version int               `json:"version"`
	System  live.System       `json:"system"`
	Quick   bool              `json:"quick,omitempty"` // an arena of strangers, with no host, no end and no memory of games
	Record  string            `json:"record"`
	Clock   *live.TimeControl `json:"clock,omitempty"`
	Rounds  int               `json:"rounds,omitempty"` // of a Swiss event
	Host    Holder            `json:"host_sha256,omitempty"`
	Seed    string            `json:"seed"`    // a secret from which the games' codes follow
	Changes int               `json:"changes"` // tells the later of two copies

	Round   int       `json:"round,omitempty"`
	Began   time.Time `json:"began,omitzero"`   // the round, or the arena
	Stopped time.Time `json:"stopped,omitzero"` // with its last result
	Ended   bool      `json:"ended,omitempty"`

	Entered live.PlayerID `json:"entered,omitempty"` // the latest
	Paired  int           `json:"paired,omitempty"`  // games so far
	Players []Player      `json:"players,omitempty"` // by ID
	Games   []Game        `json:"games,omitempty"`   // the oldest first
	Byes    []live.Bye    `json:"byes,omitempty"`
}

// Player is someone who has entered.
type Player struct {
	ID     live.PlayerID `json:"id"`
	Name   string        `json:"name"`
	Holder Holder        `json:"key_sha256"`
	Status live.Status   `json:"status,omitempty"`
	Late   bool          `json:"late,omitempty"` // and not admitted yet

	// In an arena:
	Free   time.Time     `json:"free,omitzero"`  // from when they may be paired
	Last   live.PlayerID `json:"last,omitempty"` // opponent
	Rating int           `json:"rating,omitempty"`
}

// Refusal is why an event does not allow something.
type Refusal struct {
	Cause live.Cause
	Text  string
}

func (r *Refusal) Error() string { return r.Text }

var (
	errOver     = &Refusal{live.RoomOver, "the event has ended"}
	errNoPlayer = &Refusal{live.NoPlayer, "the room has no such player"}
)

// New returns an event that nobody has entered. The caller adds the game, the host and the seed.
func New(system live.System, rounds int) (*Event, error) {
	switch {
	case system == live.AllPlayAll || system == live.Arena:
		return &Event{System: system}, nil
	case system != live.Swiss:
		return nil, &Refusal{live.BadMessage, "the system must be swiss, all or arena"}
	case rounds < 0 || rounds > live.MaxRounds:
		return nil, &Refusal{live.BadMessage, fmt.Sprintf("a Swiss event has 1 to %d rounds", live.MaxRounds)}
	}
	return &Event{System: system, Rounds: rounds}, nil
}

// Clone returns a copy that can be changed.
func (e *Event) Clone() *Event {
	c := *e
	c.Players, c.Games, c.Byes = slices.Clone(e.Players), slices.Clone(e.Games), slices.Clone(e.Byes)
	return &c
}

// Player returns the player with an ID, or nil.
func (e *Event) Player(id live.PlayerID) *Player {
	if i, found := slices.BinarySearchFunc(e.Players, id, func(p Player, id live.PlayerID) int { return cmp.Compare(p.ID, id) }); found {
		return &e.Players[i]
	}
	return nil
}

// PlayerOf returns the player who holds a key, or nil.
func (e *Event) PlayerOf(who Holder) *Player {
	if i := slices.IndexFunc(e.Players, func(p Player) bool { return p.Holder == who }); i >= 0 {
		return &e.Players[i]
	}
	return nil
}

// Knows reports whether a key is the host's or a player's.
func (e *Event) Knows(who Holder) bool { return who == e.Host || e.PlayerOf(who) != nil }

// Enter adds a player to a room that takes so many, or brings back one who has left.
func (e *Event) Enter(who Holder, name string, limit int, now time.Time) error {
	p := e.PlayerOf(who)
	switch {
	case p != nil && p.Status == live.Removed:
		return &Refusal{live.WasRemoved, "the host has removed you"}
	case p != nil && p.Status != live.Left:
		return nil
	case e.Ended:
		return errOver
	case p == nil:
		if len(e.Players) >= limit {
			paired := e.paired()
			e.Players = slices.DeleteFunc(e.Players, func(p Player) bool { return p.gone() && !paired[p.ID] })
		}
		if len(e.Players) >= limit {
			return &Refusal{live.TooManyPlayers, fmt.Sprintf("this room already has its %d players", limit)}
		}
		p = e.add(who)
		p.Name = name
		p.Late = e.Round > 0 && e.System != live.Arena && who != e.Host
	}
	p.Name = e.freeName(p.ID, p.Name)
	p.Status = live.Playing
	if p.Late {
		p.Status = live.Waiting
	}
	p.Free = now
	return nil
}

func (e *Event) add(who Holder) *Player {
	e.Entered++
	e.Players = append(e.Players, Player{ID: e.Entered, Holder: who})
	return &e.Players[len(e.Players)-1]
}

func (p Player) gone() bool { return p.Status == live.Left || p.Status == live.Removed }

// paired returns the players who have had a game or a bye.
func (e *Event) paired() map[live.PlayerID]bool {
	paired := map[live.PlayerID]bool{}
	for _, g := range e.Games {
		paired[g.Black], paired[g.White] = true, true
	}
	for _, b := range e.Byes {
		paired[b.Player] = true
	}
	return paired
}

// freeName returns a name that no other player is listed under, with a number if need be.
func (e *Event) freeName(id live.PlayerID, wanted string) string {
	paired := e.paired()
	taken := map[string]bool{}
	for _, p := range e.Players {
		if p.ID != id && (!p.gone() || paired[p.ID]) {
			taken[strings.ToLower(p.Name)] = true
		}
	}
	stem := []rune(cmp.Or(wanted, fmt.Sprint("#", id)))
	name := string(stem)
	for n := 2; taken[strings.ToLower(name)]; n++ {
		number := fmt.Sprint(" ", n)
		name = strings.TrimSpace(string(stem[:min(len(stem), live.MaxName-len(number))])) + number
	}
	return name
}

// Leave takes a player out of the pairing, unless the event has ended.
func (e *Event) Leave(who Holder) {
	if p := e.PlayerOf(who); p != nil && !p.gone() && !e.Ended {
		p.Status = live.Left
	}
}

// Command carries out a request that only the host may send. Any of them can be repeated.
func (e *Event) Command(by Holder, req live.Request, now time.Time) error {
	p := e.Player(req.Player)
	switch {
	case by != e.Host:
		return &Refusal{live.NotHost, "only the host can do that"}
	case req.Type == live.StartRound:
		return e.startRound(req.Round, now)
	case req.Type == live.SetResult:
		return e.setResult(req.Code, req.Result, now)
	case req.Type == live.EndRoom:
		e.Ended = true
	case p == nil:
		return errNoPlayer
	case req.Type == live.RenamePlayer:
		p.Name = e.freeName(p.ID, req.Name)
	case req.Type == live.RemovePlayer:
		p.Status = live.Removed
	case e.Ended && p.Late:
		return errOver
	case p.Status != live.Playing:
		p.Name = e.freeName(p.ID, p.Name)
		p.Status, p.Late, p.Free = live.Playing, false, now
	}
	return nil
}
