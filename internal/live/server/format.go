package server

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// formatVersion is the version of what the store holds. A sample of each version is in testdata.
const formatVersion = 2

// savedGame is a game in the store. Its times are in nanoseconds, and Since is on the shared clock (see pulse).
type savedGame struct {
	Version int          `json:"version"`
	Record  string       `json:"record"`
	Host    live.Colour  `json:"host"`
	Seats   [2]savedSeat `json:"seats"` // the host's, then the guest's
	Epoch   int          `json:"epoch,omitempty"`
	Draws   int          `json:"draws,omitempty"`
	Help    bool         `json:"help,omitempty"`
	SlidOn  bool         `json:"slid_on,omitempty"`

	Offer     match.Proposal `json:"offer,omitempty"`
	OfferedBy *live.Colour   `json:"offered_by,omitempty"`
	Opener    *live.Colour   `json:"opener,omitempty"` // of a game with an opening rule
	Chosen    []match.Choice `json:"chosen,omitempty"`

	Opening match.OpeningRule `json:"opening,omitempty"` // unless it is Swap2; since version 2

	Increment time.Duration   `json:"increment,omitempty"`
	PerMove   bool            `json:"per_move,omitempty"`
	Spent     time.Duration   `json:"spent,omitempty"`
	Since     time.Time       `json:"since,omitzero"`
	Turns     []time.Duration `json:"turns,omitempty"`

	ties
	Bond   *bond       `json:"room,omitempty"`   // since version 2
	System live.System `json:"system,omitempty"` // only a room has one
}

type savedSeat struct {
	KeyHash string        `json:"key_sha256,omitempty"`
	Name    string        `json:"name,omitempty"`
	Wins    int           `json:"wins,omitempty"`
	Time    time.Duration `json:"time,omitempty"`
	Left    time.Duration `json:"left,omitempty"`
	conduct               // since version 2
}

func (g *game) encode() []byte {
	s := savedGame{
		Version: formatVersion, Record: string(record.Record{Position: g.Position}.Five()), Host: live.Colour(g.Colour(match.One)),
		Epoch: g.epoch, Draws: g.Draws, Help: g.Help, SlidOn: g.SlidOn, Chosen: g.Opening.Chosen,
		Increment: g.Clock.Increment, PerMove: g.Clock.PerMove, Spent: g.Clock.Spent, Since: g.Clock.Since.UTC(), Turns: g.Clock.Turns,
	}
	s.ties = g.ties
	s.Bond = g.bond
	for _, seat := range g.Seats {
		s.Seats[seat.Player] = savedSeat{g.keys[seat.Player], seat.Name, seat.Wins, seat.Time, seat.Left, g.conduct[seat.Player]}
	}
	if g.Offer.Waiting() {
		s.Offer = g.Offer.Of
		s.OfferedBy = new(live.Colour(g.Offer.By))
	}
	if g.Opening.Rule != "" {
		s.Opener = new(live.Colour(g.Colour(g.Opening.Opener)))
	}
	if g.Opening.Rule.ForRenju() {
		s.Opening = g.Opening.Rule
	}
	return marshal(s)
}

func decodeGame(data []byte) (*game, error) {
	var s savedGame
	if err := unmarshalSaved(data, &s, &s.Version); s.System != "" {
		return nil, errIsRoom
	} else if err != nil {
		return nil, err
	}
	played, _, err := record.Read([]byte(s.Record))
	if err != nil {
		return nil, fmt.Errorf("a stored record is damaged: %s", err.Error()) // not wrapped, or it would pass for an illegal move
	}
	g := &game{bond: s.Bond, epoch: s.Epoch, Match: match.Match{
		Position: played.Position, Seats: match.Seats(logic.Colour(s.Host), match.Seat{}), Draws: s.Draws, Help: s.Help, SlidOn: s.SlidOn,
		Clock: match.Clock{Increment: s.Increment, PerMove: s.PerMove, Spent: s.Spent, Since: s.Since, Turns: s.Turns},
	}}
	g.ties = s.ties
	for c, seat := range g.Seats {
		saved := s.Seats[seat.Player]
		g.keys[seat.Player] = saved.KeyHash
		g.conduct[seat.Player] = saved.conduct
		g.Seats[c] = match.Seat{Player: seat.Player, Holder: match.Live, Name: saved.Name, Wins: saved.Wins, Time: saved.Time, Left: saved.Left}
	}
	if s.OfferedBy != nil {
		g.Offer = match.Offer{Of: s.Offer, By: logic.Colour(*s.OfferedBy)}
	}
	if s.Opener != nil {
		g.Opening = match.Opening{Rule: cmp.Or(s.Opening, match.Swap2), Opener: g.Seats[*s.Opener].Player, Chosen: s.Chosen}
	}
	return g, nil
}

// unmarshalSaved reads a stored value, and refuses one of another version, which writing back would damage.
func unmarshalSaved[T any](data []byte, into *T, version *int) error {
	err := json.Unmarshal(data, into)
	if *version > formatVersion || err == nil && *version < 1 {
		return fmt.Errorf("the stored data has format version %d, and this server reads up to %d", *version, formatVersion)
	}
	return err
}

// marshal is for our own types, which always encode.
func marshal[T any](value T) []byte {
	data, _ := json.Marshal(value)
	return data
}
