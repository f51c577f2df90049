package drill

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/coder/websocket"

	"fiverow/internal/live"
)

// ledger is all that anyone has been told of one event.
type ledger struct {
	code string

	mu      sync.Mutex
	rounds  map[int][]live.Pairing // without results
	byes    map[live.Bye]bool
	results map[string]live.Result // by the game's code

	lastText []byte // the part of the latest room that is the same for all
	lastView live.RoomView
}

func newLedger() *ledger {
	return &ledger{rounds: map[int][]live.Pairing{}, byes: map[live.Bye]bool{}, results: map[string]live.Result{}}
}

// decode reads a message. Hundreds of players share this process, so the standings that all of them get are read once.
func (l *ledger) decode(data []byte) (msg live.Message, err error) {
	at := bytes.Index(data, []byte(`,"code":`))
	if at < 0 || !bytes.HasPrefix(data, []byte(`{"type":"room",`)) {
		err = msg.UnmarshalJSON(data)
		return msg, err
	}
	own, shared := slices.Concat(data[:at], []byte("}")), data[at+1:]
	if err := msg.UnmarshalJSON(own); err != nil {
		return msg, err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if !bytes.Equal(shared, l.lastText) {
		l.lastText, l.lastView = shared, live.RoomView{}
		err = json.Unmarshal(slices.Concat([]byte("{"), shared), &l.lastView)
	}
	msg.Room.RoomView = l.lastView
	return msg, err
}

// confirm takes up a game's result, from its board or from the room.
func (l *ledger) confirm(code string, result live.Result) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if known := l.results[code]; known != "" && known != result {
		return fmt.Errorf("game %s has two results: %s and %s", code, known, result)
	}
	l.results[code] = result
	return nil
}

// check checks a room against all that went before, and takes up what is new.
func (l *ledger) check(room *live.Room) error {
	var pairings []live.Pairing
	seated := map[live.PlayerID]bool{}
	for _, g := range room.Games {
		pairings = append(pairings, live.Pairing{Code: g.Code, Black: g.Black, White: g.White})
		seated[g.Black], seated[g.White] = true, true
		if g.Result == "" {
			continue
		} else if err := l.confirm(g.Code, g.Result); err != nil {
			return err
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, bye := range room.Byes {
		seated[bye.Player], l.byes[bye] = true, true
	}
	if len(seated) != 2*len(room.Games)+len(room.Byes) {
		return fmt.Errorf("somebody is twice in round %d: %v", room.Round, room.Games)
	}
	if known, told := l.rounds[room.Round]; told && !slices.Equal(known, pairings) {
		return fmt.Errorf("there are two rounds %d: %v and %v", room.Round, known, pairings)
	}
	l.rounds[room.Round] = pairings
	return nil
}

// checkPoints checks that the standings count every confirmed result, once.
func (l *ledger) checkPoints(room *live.Room) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	want, got := map[live.PlayerID]float64{}, map[live.PlayerID]float64{}
	for _, p := range room.Players {
		want[p.ID], got[p.ID] = 0, p.Points
	}
	for bye := range l.byes {
		want[bye.Player]++
	}
	for _, g := range slices.Concat(slices.Collect(maps.Values(l.rounds))...) {
		if black, ended := map[live.Result]float64{live.BlackWon: 1, live.Drawn: .5, live.WhiteWon: 0}[l.results[g.Code]]; ended {
			want[g.Black] += black
			want[g.White] += 1 - black
		}
	}
	if !maps.Equal(want, got) {
		return fmt.Errorf("the confirmed results give %v, and the standings have %v", want, got)
	}
	return nil
}

// guest is a player's stay in a room. News comes also while they have no game, so a goroutine reads their connection.
type guest struct {
	ledger  *ledger
	watches bool
	seat    live.Ticket // the room's code and the key, once they have entered

	mu    sync.Mutex
	room  *live.Room
	ended map[string]bool // the boards that were seen to end
}

// arrival is what the reader passes on. One with no message only says that there is news of the room.
type arrival struct {
	msg live.Message
	err error
}

// listen reads a connection to its end.
func (g *guest) listen(socket *websocket.Conn) <-chan arrival {
	arrivals := make(chan arrival, 64) // more than a game brings between two of the player's reads
	go func() {
		defer close(arrivals)
		for {
			_, data, err := socket.Read(context.Background())
			if err != nil {
				return
			}
			var a arrival
			a.msg, a.err = g.ledger.decode(data)
			if a.err == nil {
				a.err = g.hear(a.msg)
			}
			if a.err != nil || a.msg.ID != 0 || a.msg.Type == live.IsState {
				arrivals <- a
			} else if len(arrivals) == 0 {
				arrivals <- arrival{}
			}
		}
	}()
	return arrivals
}

func (g *guest) hear(msg live.Message) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case msg.Type == live.IsBoard && msg.Result != nil:
		g.ended[msg.Code] = true
	case msg.Type == live.IsRoom:
		if g.room == nil || msg.Room.Round >= g.room.Round { // a connection that was given up may still have had an earlier one
			g.room = msg.Room
		}
		return g.ledger.check(msg.Room)
	}
	return nil
}

func (g *guest) latest() *live.Room {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.room
}

// hasSeenAllEnd reports whether each of the round's games has its result, in the room and on its board.
func (g *guest) hasSeenAllEnd() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return !slices.ContainsFunc(g.room.Games, func(p live.Pairing) bool { return p.Result == "" || !g.ended[p.Code] })
}
