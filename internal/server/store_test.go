package server

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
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

func TestDataOfALaterVersionIsLeftAlone(t *testing.T) {
	t.Parallel()
	h := start(t)
	const later = `{"version": 2, "record": [], "at": 5}`
	for _, key := range []string{"K7PX3M", pulseKey} {
		_, err := h.store.kv.PutString(t.Context(), key, later)
		require.NoError(t, err)
	}
	h.dial().refused(live.Unavailable, `{"type": "join", "code": "K7PX3M"}`)
	h.stop()
	_, err := Open(t.Context(), h.cfg)
	assert.ErrorContains(t, err, "format version 2")
}

func TestTimeWithNoServerIsNobodys(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, b := h.pair(`{"type": "create", "record": "game: freestyle", "clock": {"base_ms": 60000}}`)
	began := time.Now()
	play(a, b, "h8")
	require.NoError(t, errors.Join(a.socket.CloseNow(), b.socket.CloseNow()))
	const thought = outage + time.Second
	time.Sleep(thought) // the clock runs although nobody is connected
	h.stop()
	up := time.Since(began)
	time.Sleep(overdue / 2)

	began = time.Now()
	left := start(t, in(h.cfg.Data)).dial().do(`{"type": "join", "code": %q}`, a.state.Code).Clock.White.Duration()
	assert.GreaterOrEqual(t, left, time.Minute-up-time.Since(began))
	assert.LessOrEqual(t, left, time.Minute-thought)
}

func TestAnIdleServerLeavesItsDiskAlone(t *testing.T) {
	t.Parallel()
	h := start(t)
	h.pair(plainGame)
	before := h.pulse.last.Load()
	time.Sleep(3 * beatInterval)
	assert.Same(t, before, h.pulse.last.Load())
}

func TestAStopTellsClientsToComeBack(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, deaf := h.pair(plainGame)
	status := make(chan websocket.StatusCode)
	go func() { status <- a.closed() }()
	h.stop()
	assert.Equal(t, websocket.StatusGoingAway, <-status)
	assert.Equal(t, deaf.state, start(t, in(h.cfg.Data)).dial().do(`{"type": "join", "code": %q, "key": %q}`, a.state.Code, deaf.state.Key).State)
}

func TestTwoServersDoNotShareAFolder(t *testing.T) {
	t.Parallel()
	_, err := Open(t.Context(), start(t).cfg)
	assert.ErrorContains(t, err, "another server is using the data folder")
}

func TestAnIdleGameExpires(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, _ := h.pair(plainGame)
	stream, err := h.store.js.Stream(t.Context(), "KV_"+bucket)
	require.NoError(t, err)
	config := stream.CachedInfo().Config
	assert.Equal(t, 60*24*time.Hour, config.MaxAge)
	config.MaxAge, config.Duplicates = time.Second, 0
	_, err = h.store.js.UpdateStream(t.Context(), config)
	require.NoError(t, err)
	require.Eventually(t, func() bool {
		e, err := h.store.get(t.Context(), a.state.Code)
		return err == nil && e.revision == 0
	}, patience, 50*time.Millisecond)
	a.refused(live.NoGame, `{"type": "move", "ply": 0, "move": "h8"}`)
	h.stop()

	h = start(t, in(h.cfg.Data), func(c *Config) { c.Limits.Expiry = time.Minute })
	h.dial().refused(live.NoGame, `{"type": "join", "code": %q}`, a.state.Code)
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
	stream, err := s.js.Stream(t.Context(), "KV_"+bucket)
	require.NoError(t, err)
	msg, err := stream.GetMsg(t.Context(), last.Revision())
	require.NoError(t, err)
	assert.NotEmpty(t, msg.Header.Get("Nats-Batch-Id"), "they went as a batch")
}

// BenchmarkStore changes 5,000 games of ordinary size in turn, 100 at a time.
func BenchmarkStore(b *testing.B) {
	s, err := Open(b.Context(), Config{Data: b.TempDir(), Limits: DefaultLimits, Log: slog.New(slog.DiscardHandler)})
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
