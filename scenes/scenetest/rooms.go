package scenetest

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/client"
	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

// RoomCode is the code of a [StillRoom].
const RoomCode = "K7PX3M"

var pupilNames = strings.Split("Anna,Maximilian Oberhuber-Ek,Ben,Åsa,Chloé,Dmitri,Emma,Emma 2,Finn,Greta,Hugo,Ida,Jonas,Kira,Leo,Mia,"+
	"Noah,Olga,Paul,Quinn,Rosa,Sven,Tilda,Uma,Viktor,Wilma,Xaver,Yara,Zoe,=1+1", ",")

// StillRoom stands in for a server with one room, in which nothing happens by itself. It is for looking at the screens.
type StillRoom struct {
	live.Room
	boards map[string]*live.State
}

// NewStillRoom returns a Swiss room of some players in a round, as its host sees it. Every third game has ended.
func NewStillRoom(r *Rig, players, round int) *StillRoom {
	const rules, moves = "game: gomoku\n\n", "h8 i9 g9 i7 i8 g8 j8 h7 k8 f9 e10 j7 g7 k7 m3 l7"
	s := &StillRoom{boards: map[string]*live.State{}}
	s.RoomView = live.RoomView{
		Code: RoomCode, Record: rules, Clock: &live.TimeControl{Base: 600_000}, System: live.Swiss, Rounds: 4, Round: round, Elapsed: 247_000,
	}
	s.Viewer = live.Viewer{Key: "key", Hosting: true}
	for i := range players {
		p := live.Standing{ID: live.PlayerID(i + 1), Name: pupilNames[i%len(pupilNames)], Place: i + 1, Away: i == 5}
		p.Points = float64(2*round*(players-i)/players) / 2
		s.Players = append(s.Players, p)
	}
	for i := range min(round, 1) * players / 2 {
		game := live.Pairing{Round: round, Code: fmt.Sprint("GAME", i), Black: live.PlayerID(2*i + 1), White: live.PlayerID(2*i + 2)}
		played := strings.Fields(moves)
		if i%3 == 1 {
			game.Result = live.WhiteWon
		} else {
			played = played[:15-i*5%13]
		}
		file, _, err := record.Read([]byte(rules + strings.Join(played, " ")))
		require.NoError(r, err)
		m := match.New(file.Position, match.Seats(logic.Black, match.Seat{Holder: match.Live}))
		state := live.StateOf(&m, r.Clock)
		state.Code, state.Clock = game.Code, &live.Clock{Black: 483_000, White: 470_000}
		state.Black.Base, state.White.Base = s.Clock.Base, s.Clock.Base
		s.Games, s.boards[game.Code] = append(s.Games, game), &state
	}
	return s
}

// As turns the room into what a player sees.
func (s *StillRoom) As(player live.PlayerID) *StillRoom {
	s.Hosting, s.Me = false, player
	return s
}

// Show opens the room from the menu.
func (s *StillRoom) Show(r *Rig) {
	r.Page, r.stillRoom = "http://192.168.1.20:8055/", s
	r.Nav.Home()
	r.Wait(1)
	r.OpenRoom(r.Page, RoomCode)
	r.Wait(12 + len(s.Games)/8)
}

// stillLine is a socket to a [StillRoom]. It has a quick match too, in which nobody comes.
type stillLine struct {
	*StillRoom
	inbox *client.Inbox
}

func (l stillLine) put(message any) {
	data, _ := json.Marshal(message)
	l.inbox.Put(data)
}

func (l stillLine) Send(message []byte) {
	var request live.Request
	_ = json.Unmarshal(message, &request)
	if request.Type == live.StartRound {
		l.Round, l.Games = request.Round, []live.Pairing{{Code: "NEXT", Black: 1, White: 2}}
	}
	room := struct {
		Type live.Type `json:"type"`
		ID   int       `json:"id"`
		live.Room
	}{live.IsRoom, request.ID, l.Room}
	switch request.Type {
	case live.Hello, live.Ping:
		l.put(live.Message{Type: live.Hello, ID: request.ID, QuickMatch: true})
	case live.Seek:
		queue := &live.Queue{Seeking: true, Waiting: 1, Playing: 12, You: live.Stranger{Picture: "berry", Number: 42}}
		l.put(live.Message{Type: live.IsQueue, ID: request.ID, Queue: queue})
	case live.Look:
		l.put(live.Message{Type: live.IsPreview, ID: request.ID, State: l.boards[request.Code]})
	case live.ListGames:
		room.Type = live.IsGames
		l.put(room)
	case live.WatchRound:
		for _, game := range l.Games {
			l.put(live.Message{Type: live.IsBoard, State: l.boards[game.Code]})
		}
		l.put(room)
	default:
		l.put(room)
	}
}

func (stillLine) Close() {}
