package server

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/live/event"
)

// rewrite changes a stored room behind the back of its hall, as a server would that is killed right after the write.
func (h *host) rewrite(code string, change func(*event.Event)) {
	require.NoError(h.t, h.store.Change(h.t.Context(), code, func(stored []byte) ([]byte, error) {
		e, err := decodeEvent(stored)
		require.NoError(h.t, err)
		change(e)
		return marshal(e), nil
	}))
}

func TestWhatAKillLeftUndoneIsDone(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Swiss, Rounds: 1}, 4)
	games := c.inRoom(startRound).Games
	h.rewrite(c.code, func(e *event.Event) { e.Round, e.Paired, e.Games = 0, 0, nil })
	c.roomWhere(func(r *live.Room) bool { return r.Round == 0 })
	assert.Equal(t, games, c.inRoom(startRound).Games, "the games that were made already")

	c.player(games[0].Black).sit(1)
	h.rewrite(c.code, func(e *event.Event) { e.Games[0].Result = live.Drawn })
	assert.Equal(t, live.ByHost, c.player(games[0].Black).ending().Ruling)

	c.player(games[1].Black).sit(1)
	c.player(games[1].Black).moves("resign")
	want := points(c.roomWhere(func(r *live.Room) bool { return r.Over }))
	h.rewrite(c.code, func(e *event.Event) { e.Games[1].Result, e.Ended = "", false })
	assert.Equal(t, want, points(c.inRoom(live.Request{Type: live.ListGames})))
}

func TestARoomsGameTakesAnotherCodeIfItsOwnIsTaken(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Swiss}, 2)
	taken := c.inRoom(startRound).Games[0].Code
	h.rewrite(c.code, func(e *event.Event) { e.Round, e.Paired, e.Games = 0, 0, nil })
	c.roomWhere(func(r *live.Room) bool { return r.Round == 0 })
	other, err := os.ReadFile("testdata/v2-game.json")
	require.NoError(t, err)
	_, err = h.store.kv.Put(t.Context(), taken, other)
	require.NoError(t, err)
	assert.NotEqual(t, taken, c.inRoom(startRound).Games[0].Code)
}

func TestARoomIsBackedUpAndNeverGoesBack(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Swiss, Rounds: 2}, 2)
	h.backUp()
	daily := folder(h.cfg.Data).path(dailyFolder, folder(h.cfg.Data).dailies()[0])
	c.inRoom(startRound)
	c.players[1].sit(1)
	c.players[1].moves("resign")
	c.inRoom(startRound)
	h.dial().call(seek("a"))
	later := filepath.Join(t.TempDir(), "later")
	_, err := Backup(t.Context(), h.cfg, later)
	require.NoError(t, err)

	h = start(t)
	restore := func(file string, want Restored) {
		restored, err := Restore(t.Context(), h.cfg, file)
		require.NoError(t, err)
		assert.Equal(t, want, restored)
	}
	restore(daily, Restored{Added: 1})
	p := h.dial()
	assert.Zero(t, p.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Key: c.players[0].roomWhere(allIn).Key}).Round)
	restore(later, Restored{Added: 2, Advanced: 1})
	restore(daily, Restored{Kept: 1})
	assert.Nil(t, p.sit(2).Result)
	assert.Equal(t, map[live.PlayerID]float64{1: 1, 2: 0}, points(p.room))
}

func TestARoomExpires(t *testing.T) {
	t.Parallel()
	slow(t)
	h := start(t, func(c *Config) { c.Limits.Expiry, c.Limits.Messages = time.Second, 1e6 })
	c := h.class(live.Request{System: live.Swiss}, 0)
	gone := func() bool { return c.call(live.Request{Type: live.ListGames}).Cause == live.NoRoom }
	require.Eventually(t, gone, patience, 20*time.Millisecond)
	c.denied(live.NoRoom, live.Request{Type: live.EnterRoom, Code: c.code, Name: "Anna"})
}

func TestARoomOfFormatVersion2GoesOn(t *testing.T) {
	t.Parallel()
	h := start(t)
	for code, name := range map[string]string{"K7PX3M": "room", "R4WD9C": "room-game"} {
		sample, err := os.ReadFile("testdata/v2-" + name + ".json")
		require.NoError(t, err)
		_, err = h.store.kv.Put(t.Context(), code, sample)
		require.NoError(t, err)
	}
	ben := h.dial()
	room := ben.inRoom(live.Request{Type: live.EnterRoom, Code: "K7PX3M", Key: "ben's key"})
	assert.Equal(t, map[live.PlayerID]float64{1: 1, 2: 1, 3: 1}, points(room))
	assert.Equal(t, "Dana", room.Waiting[0].Name)
	assert.Equal(t, "K7PX3M", ben.sit(2).InRoom)
	ben.moves("resign")
	assert.Equal(t, map[live.PlayerID]float64{1: 1, 2: 1, 3: 2}, points(ben.roomWhere(func(r *live.Room) bool { return r.Over })))
}

func TestTwoServersPairAnArenaOnce(t *testing.T) {
	t.Parallel()
	first, second, _ := twoServers(t)
	c := first.class(live.Request{System: live.Arena}, 0)
	c.inRoom(startRound)
	var players, seekers []*peer
	for i := range 12 {
		h := []*host{first, second}[i%2]
		players, seekers = append(players, h.dial()), append(seekers, h.dial())
	}
	for i := range players {
		players[i].send(`{"type": "enter_room", "code": %q}`, c.code)
		seekers[i].send(`{"type": "seek", "game": "gotoku"}`)
	}
	seats := map[string]int{}
	for i, p := range players {
		seats[p.take(p.roomWhere(func(r *live.Room) bool { return r.Game != nil }).Game).Code]++
		seekers[i].expect(live.IsQueue)
		seats[seekers[i].take(seekers[i].found()).Code]++
	}
	for code, taken := range seats {
		assert.Equal(t, 2, taken, code)
	}
	assert.Len(t, c.inRoom(live.Request{Type: live.ListGames}).Games, 6)
}

func TestAClassSharesOneAddress(t *testing.T) {
	t.Parallel()
	h := start(t)
	c := h.class(live.Request{System: live.Swiss}, 0)
	for range 36 {
		p := h.dial()
		for _, typo := range []string{"K7PX3", "K7PX3M", "K7PX3N", "hello"} {
			p.denied(live.NoGame, live.Request{Type: live.Look, Code: typo})
		}
		p.denied(live.RoomCode, live.Request{Type: live.Look, Code: c.code})
		p.inRoom(live.Request{Type: live.EnterRoom, Code: c.code, Name: "Kim"})
		p.inRoom(live.Request{Type: live.WatchRound, Watch: true})
	}
	assert.Len(t, c.inRoom(startRound).Games, 18)
}
