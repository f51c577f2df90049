package server

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/logic"
)

func in(data string) func(*Config) { return func(c *Config) { c.Data = data } }

func TestAGameOfFormatVersion1GoesOn(t *testing.T) {
	t.Parallel()
	h := start(t)
	for key, name := range map[string]string{"K7PX3M": "game", pulseKey: "pulse"} {
		sample, err := os.ReadFile("testdata/v1-" + name + ".json")
		require.NoError(t, err)
		_, err = h.store.kv.Put(t.Context(), key, sample)
		require.NoError(t, err)
	}
	h.stop()

	h = start(t, in(h.cfg.Data))
	anna, ben := h.dial(), h.dial()
	state := *anna.do(`{"type": "join", "code": "K7PX3M", "key": "anna's key"}`).State
	assert.InDelta(t, 260000, float64(state.Clock.White), 10000, "it had run for 15 s when the last server stopped")
	black, white := live.Colour(logic.Black), live.Colour(logic.White)
	assert.Equal(t, live.State{
		Code: "K7PX3M", Record: "game: gobang\nsize: 15\nstones: 40\nslide: yes\nopening: swap2\nblack: Bén\nwhite: Anna\n\nh8 i9 h9\n",
		Ply: 3, You: &white, Key: "anna's key", Turn: &white, Host: white, Epoch: 5, Round: 5, Draws: 1, Help: true, SlidOn: true,
		Clock: &live.Clock{Black: 590000, White: state.Clock.White, Increment: 3000, Running: true},
		Black: live.Seat{Name: "Bén", Wins: 1, Base: 600000}, White: live.Seat{Name: "Anna", Wins: 2, Base: 300000},
		Offered: &live.Offered{Of: match.TakeBack, By: black}, Opening: &live.Opening{Opener: white, Chosen: []match.Choice{match.TakeBlack}},
	}, state)
	ben.do(`{"type": "join", "code": "K7PX3M", "key": "ben's key"}`)
	back := anna.tell(ben, state.Answer(match.TakeBack, true))
	assert.Len(t, back.Opening.Choices, 3)
	assert.InDelta(t, 595000, float64(back.Clock.White), 5000, "Ben has the time of his choice back")
}

func TestAnOpeningOfFormatVersion2GoesOn(t *testing.T) {
	sample, err := os.ReadFile("testdata/v2-opening.json")
	require.NoError(t, err)
	g, err := decodeGame(sample)
	require.NoError(t, err)
	assert.Equal(t, "Anna", g.Seats[g.Turn()].Name)
	assert.Equal(t, []string{"g7", "a1"}, g.state("", time.Time{}).RenjuOpening.Fifths)
	assert.JSONEq(t, string(sample), string(g.encode()))
}

func TestDataOfALaterVersionIsLeftAlone(t *testing.T) {
	t.Parallel()
	h := start(t)
	const later = `{"version": 99, "record": [], "at": 5}`
	for _, key := range []string{"K7PX3M", pulseKey} {
		_, err := h.store.kv.PutString(t.Context(), key, later)
		require.NoError(t, err)
	}
	h.dial().refused(live.Unavailable, `{"type": "join", "code": "K7PX3M"}`)
	h.stop()
	_, err := Open(t.Context(), h.cfg)
	assert.ErrorContains(t, err, "format version 99")
}

const minuteGame = `{"type": "create", "record": "game: freestyle", "clock": {"base_ms": 60000}}`

func TestTimeWithNoServerIsNobodys(t *testing.T) {
	t.Parallel()
	for _, stopped := range []time.Duration{overdue / 2, 100 * day, -overdue / 2, -20000 * day} {
		clock := newClock()
		h := start(t, clock.set)
		a, b := h.pair(minuteGame)
		play(a, b, "h8")
		require.NoError(t, errors.Join(a.socket.CloseNow(), b.socket.CloseNow()))
		clock.run(h, 3*time.Second) // the clock runs although nobody is connected
		h.stop()
		clock.jump(stopped)
		assert.Equal(t, 57*time.Second, start(t, in(h.cfg.Data), clock.set).look(a.state.Code).Clock.White.Duration(), stopped)
	}
}

func TestADateThatJumpsMovesNoClock(t *testing.T) {
	t.Parallel()
	clock := newClock()
	h := start(t, clock.set)
	a, b := h.pair(minuteGame)
	play(a, b, "h8")
	left := time.Minute
	for _, jump := range []time.Duration{time.Hour, -time.Hour, -20000 * day, 40000 * day} {
		clock.jump(jump)
		assert.Equal(t, left, h.look(a.state.Code).Clock.White.Duration(), jump)
		clock.run(h, time.Second)
		left -= time.Second
	}
}

func TestAnIdleServerLeavesItsDiskAlone(t *testing.T) {
	t.Parallel()
	clock := newClock()
	h := start(t, clock.set)
	h.pair(plainGame)
	before := h.pulse.last.Load()
	clock.run(h, time.Minute)
	assert.Same(t, before, h.pulse.last.Load())
}

func TestAStoreThatFailedIsOpenedAgain(t *testing.T) {
	t.Parallel()
	slow(t)
	h := start(t)
	a, b := h.pair(plainGame)
	h.store.embedded.node.Load().end(errors.New("the disk is full"))
	assert.Error(t, h.health.check())
	play(a, b, "h8", "i9") // the first waits for the store
	assert.NoError(t, h.health.check())
	assert.Contains(t, h.log.errors(), "the disk is full")
}

func TestOnlyTheOwnerOfTheFolderReachesTheStore(t *testing.T) {
	t.Parallel()
	h := start(t)
	_, err := nats.Connect(h.store.embedded.node.Load().server.ClientURL())
	assert.ErrorIs(t, err, nats.ErrAuthorization)
	assertPrivate(t, filepath.Join(h.cfg.Data, addressFile))
	assert.NoError(t, h.health.check())
}

func TestBothCodesOfAConflictAreKnown(t *testing.T) {
	for code, want := range map[jetstream.ErrorCode]bool{10071: true, 10164: true, 10077: false} {
		assert.Equal(t, want, isConflict(fmt.Errorf("nats: %w", &jetstream.APIError{ErrorCode: code})), code)
	}
}

func TestAStopTellsClientsToComeBack(t *testing.T) {
	t.Parallel()
	slow(t)
	h := start(t)
	a, deaf := h.pair(plainGame)
	status := make(chan websocket.StatusCode)
	go func() { status <- a.closed() }()
	h.shutDown()
	assert.Equal(t, websocket.StatusGoingAway, <-status)
	h = start(t, in(h.cfg.Data))
	assert.Equal(t, deaf.state, h.dial().do(`{"type": "join", "code": %q, "key": %q}`, a.state.Code, deaf.state.Key).State)
}

func TestTwoServersDoNotShareAFolder(t *testing.T) {
	t.Parallel()
	_, err := Open(t.Context(), start(t).cfg)
	assert.ErrorContains(t, err, "another server is using the data folder")
}

func TestKeysAreNeitherStoredNorLogged(t *testing.T) {
	t.Parallel()
	h := start(t)
	const token = "a token that is as secret as a key"
	a, b := h.pair(`{"type": "create", "record": "h8", "token": "` + token + `"}`)
	b.refused(live.NoGame, `{"type": "join", "code": "222222", "key": %q}`, b.state.Key)
	h.stop()
	kept := h.log.String()
	require.NoError(t, filepath.WalkDir(h.cfg.Data, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(path)
			kept += string(data)
		}
		return err
	}))
	assert.True(t, strings.Contains(kept, hashOf(a.state.Key)) && strings.Contains(kept, string(live.NoGame)))
	for _, secret := range []string{a.state.Key, b.state.Key, token} {
		assert.False(t, strings.Contains(kept, secret))
	}
}

func TestEachWriteOfABatchGetsItsOwnAnswer(t *testing.T) {
	t.Parallel()
	s := start(t).store
	revisions := make([]uint64, 2*smallestBatch)
	for _, conflicting := range []int{-1, 5, -1} {
		var writes []write
		for i, revision := range revisions {
			if i == conflicting {
				revision++
			}
			writes = append(writes, write{t.Context(), fmt.Sprint(i), fmt.Append(nil, i, conflicting), revision, make(chan written, 1)})
		}
		s.writeAll(t.Context(), writes)
		for i, w := range writes {
			result := <-w.done
			if i == conflicting {
				assert.ErrorIs(t, result.err, jetstream.ErrKeyExists)
				continue
			}
			stored, err := s.get(t.Context(), w.key)
			require.NoError(t, errors.Join(err, result.err))
			assert.Equal(t, entry{w.value, result.revision}, stored)
			revisions[i] = result.revision
		}
	}
	last, err := s.kv.Get(t.Context(), "0")
	require.NoError(t, err)
	stream, err := s.js.Stream(t.Context(), streamName)
	require.NoError(t, err)
	msg, err := stream.GetMsg(t.Context(), last.Revision())
	require.NoError(t, err)
	assert.NotEmpty(t, msg.Header.Get("Nats-Batch-Id"), "they went as a batch")
}

// BenchmarkStore changes 5,000 games of ordinary size in turn, 100 at a time.
func BenchmarkStore(b *testing.B) {
	s, err := Open(b.Context(), Config{Data: b.TempDir(), Limits: DefaultLimits, Log: discard})
	require.NoError(b, err)
	defer s.Close()
	value := bytes.Repeat([]byte("h8 "), 300)
	var done atomic.Int64
	var writers sync.WaitGroup
	b.ResetTimer()
	for w := range 100 {
		writers.Go(func() {
			var games [50]entry
			for i := 0; done.Add(1) <= int64(b.N); i = (i + 1) % len(games) {
				var err error
				games[i], err = s.store.put(b.Context(), fmt.Sprint(w, "-", i), value, games[i].revision)
				assert.NoError(b, err)
			}
		})
	}
	writers.Wait()
}
