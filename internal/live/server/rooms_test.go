package server

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
)

// call sends a request, and returns its answer. Other messages are passed over.
func (p *peer) call(req live.Request) live.Message {
	p.t.Helper()
	req.ID = 77
	p.send("%s", marshal(req))
	return p.until(func(msg live.Message) bool { return msg.ID == req.ID })
}

func (p *peer) until(wanted func(live.Message) bool) live.Message {
	p.t.Helper()
	for {
		msg, err := p.read()
		require.NoError(p.t, err)
		if wanted(msg) {
			return msg
		}
	}
}

// inRoom sends a request that must be answered with the room.
func (p *peer) inRoom(req live.Request) *live.Room {
	p.t.Helper()
	msg := p.call(req)
	require.NotNil(p.t, msg.Room, p.raw)
	return msg.Room
}

func (p *peer) denied(want live.Cause, req live.Request) {
	p.t.Helper()
	require.Equal(p.t, want, p.call(req).Cause, p.raw)
}

// roomWhere waits until the client has been told of such a room.
func (p *peer) roomWhere(wanted func(*live.Room) bool) *live.Room {
	p.t.Helper()
	for p.room == nil || !wanted(p.room) {
		_, err := p.read()
		require.NoError(p.t, err)
	}
	return p.room
}

// sit joins the client's game of a round.
func (p *peer) sit(round int) *live.State {
	p.t.Helper()
	return p.take(p.roomWhere(func(r *live.Room) bool { return r.Round == round }).Game)
}

func (p *peer) take(seat *live.Ticket) *live.State {
	p.t.Helper()
	require.NotNil(p.t, seat)
	msg := p.call(live.Request{Type: live.Join, Code: seat.Code, Key: seat.Key, Name: "Typed"})
	require.Equal(p.t, live.IsState, msg.Type, p.raw)
	require.NotNil(p.t, msg.You)
	return msg.State
}

func (p *peer) moves(text string) *live.State {
	p.t.Helper()
	seen := p.call(live.Request{Type: live.Look, Code: p.state.Code})
	msg := p.call(seen.Move(move(p.t, text)))
	require.Equal(p.t, live.IsState, msg.Type, p.raw)
	return msg.State
}

func (p *peer) ending() *live.State {
	p.t.Helper()
	for p.state.Result == nil {
		_, err := p.read()
		require.NoError(p.t, err)
	}
	return p.state
}

var startRound = live.Request{Type: live.StartRound}

// class is a room with its host and its players, whose IDs count from 1.
type class struct {
	*peer
	code, key string
	players   []*peer
}

func (h *host) class(open live.Request, players int) *class {
	h.t.Helper()
	c := &class{peer: h.dial()}
	open.Type = live.OpenRoom
	if open.Record == "" {
		open.Record = "game: freestyle\n"
	}
	room := c.inRoom(open)
	c.code, c.key = room.Code, room.Key
	for i := range players {
		c.players = append(c.players, h.dial())
		c.players[i].inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Name: fmt.Sprint("Child ", i+1)})
	}
	return c
}

func (c *class) player(id live.PlayerID) *peer { return c.players[id-1] }

func points(r *live.Room) map[live.PlayerID]float64 {
	all := map[live.PlayerID]float64{}
	for _, p := range r.Players {
		all[p.ID] = p.Points
	}
	return all
}

func allIn(r *live.Room) bool {
	return !slices.ContainsFunc(r.Games, func(g live.Pairing) bool { return g.Result == "" })
}

func TestTheCoreMessagesOfARoom(t *testing.T) {
	t.Parallel()
	h := start(t)
	host, anna, ben := h.dial(), h.dial(), h.dial()
	room := host.ask(live.IsRoom, `{"type": "open_room", "record": "game: gotoku\n", "system": "swiss", "rounds": 1}`).Room
	assert.JSONEq(t, fmt.Sprintf(`{"type": "room", "code": %q, "key": %q, "round": 0, "over": false, "players": [], "games": [], "game": null,
		"hosting": true, "record": "game: gotoku\nsize: 6\n\n", "system": "swiss", "rounds": 1, "round_ms": 0}`, room.Code, room.Key), host.raw)
	anna.ask(live.IsRoom, `{"type": "enter_room", "code": %q, "name": "Anna"}`, strings.ToLower(room.Code))
	ben.ask(live.IsRoom, `{"type": "enter_room", "code": %q, "name": "Ben"}`, room.Code)
	host.send(`{"type": "start_round"}`)
	state := ben.sit(1)
	assert.Equal(t, "game: gotoku\nsize: 6\nblack: Anna\nwhite: Ben\n\n", state.Record)
	assert.Equal(t, room.Code, state.InRoom)
	assert.Nil(t, host.roomWhere(func(r *live.Room) bool { return r.Round == 1 }).Game)
	assert.Contains(t, host.raw, fmt.Sprintf(`"games":[{"code":%q,"black":1,"white":2,"result":null}]`, state.Code))
	assert.NotContains(t, host.raw, ben.room.Game.Key)
	assert.NotContains(t, host.raw, ben.room.Key)
	ben.moves("resign")
	anna.roomWhere(func(r *live.Room) bool { return r.Over })
	assert.Contains(t, anna.raw,
		`"players":[{"id":1,"name":"Anna","points":1,"place":1},{"id":2,"name":"Ben","points":0,"tiebreak":1,"place":2}]`)
	assert.Contains(t, anna.raw, `"result":"black"`)
	host.denied(live.RoomOver, startRound)
	h.dial().denied(live.RoomOver, live.Request{Type: live.EnterRoom, Code: room.Code, Name: "Late"})
}

func TestAnEventGoesOnThroughRestarts(t *testing.T) {
	t.Parallel()
	for _, system := range []live.System{live.Swiss, live.AllPlayAll} {
		data := t.TempDir()
		here := func(c *Config) { c.Data = data }
		h := start(t, here)
		c := h.class(live.Request{System: system, Rounds: 5}, 5)
		want := map[live.PlayerID]float64{}
		met := map[[2]live.PlayerID]bool{}
		for round := 1; round <= 5; round++ {
			room := c.inRoom(startRound) // with no wait for the last result to be told
			assert.Equal(t, room.Games, c.inRoom(live.Request{Type: live.StartRound, Round: round}).Games)
			require.Len(t, room.Games, 2)
			want[room.Byes[0].Player]++
			for i, g := range room.Games {
				c.denied(live.RoundOpen, startRound)
				if round == 2 && i == 1 {
					h.stop()
					h = start(t, here)
					for _, p := range append(c.players, c.peer) {
						key := p.room.Key
						*p = *h.dial()
						p.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Key: key})
					}
				}
				c.player(g.White).sit(round)
				c.player(g.White).moves("resign")
				want[g.Black]++
				met[[2]live.PlayerID{min(g.Black, g.White), max(g.Black, g.White)}] = true
			}
		}
		assert.Equal(t, want, points(c.roomWhere(func(r *live.Room) bool { return r.Over })))
		assert.Len(t, met, 10)
		all := c.players[0].inRoom(live.Request{Type: live.ListGames})
		require.Len(t, all.Games, 10)
		assert.Len(t, all.Byes, 5)
		own := all.Games[slices.IndexFunc(all.Games, func(g live.Pairing) bool { return g.Black == all.Me || g.White == all.Me })]
		assert.NotNil(t, c.players[0].take(&live.Ticket{Code: own.Code, Key: all.SeatKey}).Result)
	}
}

func TestEnteringTwiceAndTakenNames(t *testing.T) {
	t.Parallel()
	h := start(t)
	token := strings.Repeat("t", live.MinToken)
	c := h.class(live.Request{System: live.Swiss, Token: token}, 1)
	assert.Equal(t, c.key, h.class(live.Request{System: live.Swiss, Token: token}, 0).key)
	enter := live.Request{Type: live.EnterRoom, Code: c.code, Name: "child 1"}
	twin := h.dial()
	assert.Equal(t, "child 1 2", twin.inRoom(enter).Players[1].Name)
	assert.Len(t, twin.inRoom(enter).Players, 2, "a second tap")
	enter.Token, enter.Name = token+"2", "Rude"
	first := h.dial().inRoom(enter)
	c.inRoom(live.Request{Type: live.RenamePlayer, Player: first.Me, Name: "Kim"})
	assert.Equal(t, first.Viewer, h.dial().inRoom(enter).Viewer, "a repeat")
	back := h.dial().inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Key: first.Key, Name: "Rude"})
	assert.Equal(t, "Kim", back.Players[2].Name)

	assert.Zero(t, c.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Key: c.key, Name: "Teacher"}).Me)
	playing := c.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Name: "Teacher"})
	assert.Equal(t, live.Viewer{Key: c.key, Hosting: true, Me: 4}, playing.Viewer)
	assert.Equal(t, 2, c.inRoom(startRound).Rounds)
	c.sit(1)
}

func TestRoomsRefuse(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.NewRooms, c.Limits.RoomPlayers, c.Limits.Watchers = 1, 2, 0 })
	p := h.dial()
	open := live.Request{Type: live.OpenRoom, Record: "game: gotoku\n"}
	p.denied(live.BadMessage, open)
	open.System, open.Rounds = live.Swiss, live.MaxRounds+1
	p.denied(live.BadMessage, open)
	p.denied(live.BadRecord, live.Request{Type: live.OpenRoom, System: live.Arena, Record: "game: chess\n"})
	p.denied(live.BadClock, live.Request{Type: live.OpenRoom, System: live.Arena, Record: open.Record, Clock: &live.TimeControl{Base: -1}})
	p.denied(live.NotInRoom, startRound)

	c := h.class(live.Request{System: live.Swiss}, 2)
	open.Rounds = 1
	p.denied(live.TooManyRooms, open)
	enter := live.Request{Type: live.EnterRoom, Code: c.code, Name: "Third"}
	p.denied(live.TooManyPlayers, enter)
	p.denied(live.WrongKey, live.Request{Type: live.EnterRoom, Code: c.code, Key: "guess"})
	p.denied(live.RoomCode, live.Request{Type: live.Look, Code: c.code})
	p.denied(live.RoomCode, live.Request{Type: live.Join, Code: c.code})
	p.denied(live.NoRoom, live.Request{Type: live.EnterRoom, Code: p.do(plainGame).Code})
	p.denied(live.NoRoom, live.Request{Type: live.LookRoom, Code: "quick.gotoku"})
	assert.Len(t, p.inRoom(live.Request{Type: live.LookRoom, Code: c.code}).Players, 2)
	p.denied(live.NotInRoom, live.Request{Type: live.ListGames})
	for _, kind := range []live.Type{live.StartRound, live.AdmitPlayer, live.RemovePlayer, live.RenamePlayer, live.SetResult, live.EndRoom} {
		c.players[0].denied(live.NotHost, live.Request{Type: kind, Player: 2})
	}
	c.players[0].denied(live.TooManyWatchers, live.Request{Type: live.WatchRound, Watch: true})
	c.inRoom(live.Request{Type: live.WatchRound, Watch: true})
	c.denied(live.NoPlayer, live.Request{Type: live.RemovePlayer, Player: 9})
	c.denied(live.NoGame, live.Request{Type: live.SetResult, Code: p.state.Code, Result: live.Drawn})

	assert.Len(t, c.inRoom(live.Request{Type: live.RemovePlayer, Player: 2}).Players, 1)
	c.denied(live.TooFewPlayers, startRound)
	c.players[1].denied(live.WasRemoved, live.Request{Type: live.EnterRoom, Code: c.code, Key: c.players[1].room.Key, Play: true})
	assert.Len(t, p.inRoom(enter).Players, 2, "the place is free again")
}

func TestTheHostSettlesARound(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Swiss, Rounds: 3}, 8)
	games := c.inRoom(startRound).Games
	for _, p := range c.players {
		p.sit(1)
	}
	late := h.dial()
	room := late.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Name: "Late"})
	assert.Equal(t, live.Waiting, room.Status)
	late.inRoom(live.Request{Type: live.LeaveRoom})
	assert.Len(t, late.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Key: room.Key, Play: true}).Waiting, 1, "leaving is no way in")

	c.inRoom(live.Request{Type: live.RenamePlayer, Player: games[0].Black, Name: "Kim"})
	assert.Equal(t, "Kim", c.player(games[0].Black).call(live.Request{Type: live.Rename, Name: "Rude"}).Black.Name)
	c.inRoom(live.Request{Type: live.SetResult, Code: games[0].Code, Result: live.WhiteWon})
	c.player(games[1].White).inRoom(live.Request{Type: live.LeaveRoom})
	c.inRoom(live.Request{Type: live.RemovePlayer, Player: games[2].Black})
	c.player(games[3].Black).moves("resign")
	for i, want := range []string{"white host", "black left", "white left", "white "} {
		end := c.player(games[i].White).ending()
		assert.Equal(t, want, *end.Result+" "+string(end.Ruling))
	}
	c.player(games[3].Black).denied(live.CannotOffer, live.Request{Type: live.Offer, Of: "rematch"})
	room = c.inRoom(live.Request{Type: live.SetResult, Code: games[3].Code, Result: live.Drawn})
	assert.Equal(t, map[live.PlayerID]float64{
		games[0].Black: 0, games[0].White: 1, games[1].Black: 1, games[1].White: 0,
		games[2].Black: 0, games[2].White: 1, games[3].Black: .5, games[3].White: .5,
	}, points(room))
	assert.Equal(t, live.Removed, room.Players[7].Status)

	c.inRoom(live.Request{Type: live.AdmitPlayer, Player: 9})
	room = c.inRoom(startRound)
	assert.Len(t, room.Games, 3)
	assert.Len(t, room.Byes, 1)
	assert.Nil(t, c.player(games[1].White).roomWhere(func(r *live.Room) bool { return r.Round == 2 }).Game)
	c.player(games[0].White).sit(2)
	ended := c.inRoom(live.Request{Type: live.EndRoom})
	assert.True(t, ended.Over)
	assert.Equal(t, points(room), points(ended))
	assert.True(t, c.player(games[0].White).ending().CalledOff())
}

func TestTheHostWatchesEveryBoardOfEveryRound(t *testing.T) {
	t.Parallel()
	c := start(t).class(live.Request{System: live.AllPlayAll, Record: "game: freestyle\nopening: swap2\n"}, 4)
	games := c.inRoom(startRound).Games
	c.inRoom(live.Request{Type: live.WatchRound, Watch: true})
	boards := func(games []live.Pairing, ply int) {
		t.Helper()
		for len(games) > 0 {
			board := c.until(func(msg live.Message) bool { return msg.Type == live.IsBoard })
			assert.Empty(t, board.Key)
			games = slices.DeleteFunc(slices.Clone(games), func(g live.Pairing) bool { return g.Code == board.Code && board.Ply == ply })
		}
	}
	boards(games, 0)
	for _, g := range games {
		opener, chooser := c.player(g.Black), c.player(g.White)
		opener.sit(1)
		chooser.sit(1)
		for _, stone := range []string{"h8", "h9", "h10"} {
			opener.moves(stone)
		}
		chooser.call(live.Request{Type: live.Choose, Choice: "black"})
		opener.moves("resign")
	}
	boards(games, 4)
	room := c.roomWhere(allIn)
	for i, g := range games {
		assert.Equal(t, live.Pairing{Code: g.Code, Black: g.White, White: g.Black, Result: live.BlackWon}, room.Games[i])
	}
	boards(c.inRoom(startRound).Games, 0)
}

func TestAFlagFallsInARoomsGameThatNobodyHasOpen(t *testing.T) {
	t.Parallel()
	c := start(t).class(live.Request{System: live.Swiss, Clock: &live.TimeControl{Base: 300}}, 2)
	c.inRoom(startRound)
	c.players[1].sit(1)
	c.players[1].do(plainGame)
	c.players[0].sit(1)
	c.players[0].moves("h8")
	require.NoError(t, c.players[0].socket.CloseNow())
	assert.Equal(t, live.BlackWon, c.roomWhere(func(r *live.Room) bool { return r.Over }).Games[0].Result)
}

func TestAResultIsCountedThoughNobodyIsInTheRoom(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Swiss}, 2)
	c.inRoom(startRound)
	seat := c.players[0].roomWhere(func(r *live.Room) bool { return r.Round == 1 }).Game
	for _, p := range append(c.players, c.peer) {
		require.NoError(t, p.socket.CloseNow())
	}
	require.Eventually(t, func() bool { return h.openHall(c.code) == nil }, patience, time.Millisecond)
	p := h.dial()
	p.take(seat)
	p.moves("resign")
	require.Eventually(t, func() bool {
		stored, _ := h.store.get(t.Context(), c.code)
		e, err := decodeEvent(stored.value)
		return err == nil && e.Over()
	}, patience, 10*time.Millisecond)
}

func TestStandingsAreToldAFewTimesASecond(t *testing.T) {
	t.Parallel()
	began := time.Now()
	c := start(t).class(live.Request{System: live.Swiss}, 40)
	told := 0
	c.until(func(msg live.Message) bool {
		told++
		return len(msg.Room.Players) == 40
	})
	assert.LessOrEqual(t, told, 1+int(time.Since(began)/tellInterval))

	c.call(live.Request{Type: live.Hello})
	require.NoError(t, c.players[0].socket.CloseNow())
	c.roomWhere(func(r *live.Room) bool { return r.Players[0].Away })
}

func TestALargeRoomTellsAtOnceWhatCannotWait(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Swiss, Rounds: 1}, 4)
	games := c.inRoom(startRound).Games
	hall := h.enterHall(c.code)
	hall.tellAllAfter = time.Now().Add(time.Hour)
	h.releaseHall(hall)
	leaver, other := c.player(games[0].Black), c.player(games[1].Black)
	other.sit(1)
	second := h.dial()
	second.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Key: leaver.roomWhere(func(r *live.Room) bool { return r.Round == 1 }).Key})
	second.inRoom(live.Request{Type: live.LeaveRoom})
	leaver.roomWhere(func(r *live.Room) bool { return r.Status == live.Left })
	c.roomWhere(func(r *live.Room) bool { return r.Games[0].Result != "" })
	other.quiet()
	other.moves("resign")
	c.player(games[1].White).roomWhere(func(r *live.Room) bool { return r.Over })
}

func TestAnArenaPairsWhoeverIsFree(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Arena}, 2)
	first := c.inRoom(startRound).Games[0]
	third := h.dial()
	third.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Name: "Third"})
	c.player(first.Black).sit(1)
	c.player(first.Black).moves("resign")
	room := third.roomWhere(func(r *live.Room) bool { return r.Game != nil })
	require.Len(t, room.Games, 1)
	assert.ElementsMatch(t, []live.PlayerID{first.Black, 3}, []live.PlayerID{room.Games[0].Black, room.Games[0].White}, "by points")
	assert.True(t, c.inRoom(live.Request{Type: live.EndRoom}).Over)
}

func TestAnArenaPassesOverWhoeverMakesNoFirstMove(t *testing.T) {
	t.Parallel()
	c := start(t, func(c *Config) { c.Limits.FirstMove = 200 * time.Millisecond }).class(live.Request{System: live.Arena}, 2)
	absent := c.player(c.inRoom(startRound).Games[0].Black)
	room := absent.roomWhere(func(r *live.Room) bool { return r.Status == live.Left })
	assert.Equal(t, live.CalledOff, room.Games[0].Result)
	assert.Equal(t, map[live.PlayerID]float64{1: 0, 2: 0}, points(room))
	assert.Equal(t, live.Playing, absent.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Key: room.Key, Play: true}).Status)
}
