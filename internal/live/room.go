package live

import (
	"encoding/json"

	"fiverow/internal/store/looks"
)

// What a client sends about a room.
const (
	OpenRoom     Type = "open_room"
	LookRoom     Type = "look_room"
	EnterRoom    Type = "enter_room"
	LeaveRoom    Type = "leave_room"
	WatchRound   Type = "watch_round"
	ListGames    Type = "list_games"
	StartRound   Type = "start_round"
	AdmitPlayer  Type = "admit_player"
	RemovePlayer Type = "remove_player"
	RenamePlayer Type = "rename_player"
	SetResult    Type = "set_result"
	EndRoom      Type = "end_room"

	Seek       Type = "seek"
	LeaveQueue Type = "leave_queue"
)

// What a server sends about a room.
const (
	IsRoom        Type = "room"
	IsRoomPreview Type = "room_preview"
	IsGames       Type = "games" // a room whose Games are those of all rounds
	IsBoard       Type = "board" // a state of one of the round's games, as a watcher has it
	IsQueue       Type = "queue"
)

// The causes that only rooms and quick match have.
const (
	RoomCode       Cause = "is_room" // the code is a room's, and not a game's
	NoRoom         Cause = "no_room"
	NotInRoom      Cause = "not_in_room"
	NotHost        Cause = "not_host"
	NoPlayer       Cause = "no_player"
	WasRemoved     Cause = "removed"
	RoundOpen      Cause = "round_open" // a game of the last round has no result
	TooFewPlayers  Cause = "too_few_players"
	RoomOver       Cause = "room_over"
	TooManyRooms   Cause = "too_many_rooms"
	TooManyPlayers Cause = "too_many_players"
	NoQuickMatch   Cause = "no_quick_match"
)

// RoomCauses lists them.
var RoomCauses = []Cause{
	RoomCode, NoRoom, NotInRoom, NotHost, NoPlayer, WasRemoved, RoundOpen, TooFewPlayers, RoomOver, TooManyRooms, TooManyPlayers, NoQuickMatch,
}

// System is how a room pairs its players.
type System string

// The systems.
const (
	Swiss      System = "swiss"
	AllPlayAll System = "all"
	Arena      System = "arena"
)

// MaxRounds is the most rounds that a Swiss room can have.
const MaxRounds = 20

// PlayerID names a player in one room. It counts from 1.
type PlayerID int

// Status is whether a player takes part.
type Status string

// The statuses.
const (
	Playing Status = ""
	Waiting Status = "waiting" // came late, and the host has not admitted them yet
	Left    Status = "left"    // and may come back
	Removed Status = "removed" // by the host, who may admit them again
)

// Result is how a room's game counts. It is empty, and null in a message, while the game goes on.
type Result string

// The results.
const (
	BlackWon  Result = "black"
	WhiteWon  Result = "white"
	Drawn     Result = "draw"
	CalledOff Result = "none" // it counts for nobody
)

// MarshalJSON writes null for no result.
func (r Result) MarshalJSON() ([]byte, error) {
	if r == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(r))
}

// Ruling is why the server ended a game. The record then ends as by a resignation or an agreed draw.
type Ruling string

// The rulings.
const (
	ByHost    Ruling = "host"
	ByLeaving Ruling = "left"    // a player left the room, or was removed
	ByNoShow  Ruling = "no_show" // a player made no first move
)

// Room is a room as one client sees it.
type Room struct {
	RoomView
	Viewer
}

// RoomView is what all see alike.
type RoomView struct {
	Code    string       `json:"code"`
	Record  string       `json:"record"` // that each game starts from
	Clock   *TimeControl `json:"clock,omitempty"`
	System  System       `json:"system"`
	Rounds  int          `json:"rounds"` // in all, as far as that is known; 0 in an arena
	Round   int          `json:"round"`  // 0 before the first; an arena counts each time that it pairs
	Over    bool         `json:"over"`
	Elapsed Millis       `json:"round_ms"` // since the round or the arena began, when this was sent; it stops with the last result

	Players []Standing `json:"players"`           // the best first, and the removed last
	Waiting []Standing `json:"waiting,omitempty"` // latecomers
	Games   []Pairing  `json:"games"`
	Byes    []Bye      `json:"byes,omitempty"`
}

// Viewer is what a room tells just one client.
type Viewer struct {
	Key     string   `json:"key,omitempty"`
	Hosting bool     `json:"hosting,omitempty"`
	Me      PlayerID `json:"me,omitempty"`     // 0 for a host who does not play
	Status  Status   `json:"status,omitempty"` // one who leaves or is removed before a first game is in neither list
	Game    *Ticket  `json:"game"`             // in this round, also once it is over
	// SeatKey is the key to each of the receiver's games in this room. It comes with the list of games.
	SeatKey string `json:"seat_key,omitempty"`
}

// Standing is a player's line in the standings.
type Standing struct {
	ID       PlayerID `json:"id"`
	Name     string   `json:"name"`
	Points   float64  `json:"points"`
	Tiebreak float64  `json:"tiebreak,omitempty"` // the opponents' points
	Place    int      `json:"place,omitempty"`    // from 1, and shared in a full tie; the removed have none
	Status   Status   `json:"status,omitempty"`
	Away     bool     `json:"away,omitempty"` // not connected to the room
}

// Pairing is one of a room's games. Its colours change with the game's, by a swap in the opening.
type Pairing struct {
	Round  int      `json:"round,omitempty"` // in the list of all games
	Code   string   `json:"code"`
	Black  PlayerID `json:"black"`
	White  PlayerID `json:"white"`
	Result Result   `json:"result"`
}

// Bye is a round in which a player had no opponent, and got a point.
type Bye struct {
	Round  int      `json:"round"`
	Player PlayerID `json:"player"`
}

// Ticket is what a join needs to take a seat.
type Ticket struct {
	Code string `json:"code"`
	Key  string `json:"key"`
}

// Queue is how a search for a stranger stands.
type Queue struct {
	Seeking bool     `json:"seeking"` // false once there is a game, and after leaving
	Waiting int      `json:"waiting"` // others who seek that game
	Playing int      `json:"playing"` // people in quick matches of that game
	You     Stranger `json:"you"`
	Game    *Ticket  `json:"game"`
}

// Stranger is all that is known of a player in a quick match. The made-up name is the picture's and the number, as in "Rocket 42".
type Stranger struct {
	Picture looks.Emblem `json:"picture"`
	Number  int          `json:"number"`
}

// UnmarshalJSON reads a message of any type. A room shares the names of some fields with a state.
func (m *Message) UnmarshalJSON(data []byte) error {
	type fields Message
	if err := json.Unmarshal(data, (*fields)(m)); err != nil {
		return err
	}
	if m.Type != IsRoom && m.Type != IsRoomPreview && m.Type != IsGames {
		return nil
	}
	m.State = nil
	return json.Unmarshal(data, &m.Room)
}
