package server

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
)

func seek(who string) live.Request {
	token := strings.Repeat(who, live.MinToken)
	return live.Request{Type: live.Seek, Game: "gomoku", Slide: true, Token: token, Name: "Typed", Picture: "rocket"}
}

// found returns the seat that a search ends with.
func (p *peer) found() *live.Ticket {
	p.t.Helper()
	for p.queue.Game == nil {
		_, err := p.read()
		require.NoError(p.t, err)
	}
	return p.queue.Game
}

// strangers returns two who were paired, Black first.
func (h *host) strangers() (a, b *peer) {
	h.t.Helper()
	a, b = h.dial(), h.dial()
	a.call(seek("a"))
	b.call(seek("b"))
	b.take(b.found())
	if *a.take(a.found()).You != a.state.Host {
		return b, a
	}
	return a, b
}

func TestStrangersSeeNothingThatWasTyped(t *testing.T) {
	t.Parallel()
	h := start(t)
	a, b := h.strangers()
	assert.True(t, a.call(live.Request{Type: live.Hello}).QuickMatch)
	state := a.call(live.Request{Type: live.Rename, Name: "Typed"}).State
	assert.True(t, state.Quick)
	assert.Empty(t, state.InRoom)
	assert.Contains(t, state.Record, "slide")
	assert.Equal(t, a.queue.You, *state.Black.Stranger)
	assert.Regexp(t, `^Rocket \d\d$`, state.White.Name)
	assert.NotEqual(t, state.Black.Name, state.White.Name)
	h.dial().call(live.Request{Type: live.Rename, Code: state.Code, Key: state.Key, Name: "Typed"})
	b.call(live.Request{Type: live.Look, Code: state.Code})
	assert.NotContains(t, a.raw+b.raw, "Typed")
	for _, key := range []string{state.Code, quickKey("gomoku", true)} {
		stored, err := h.store.get(t.Context(), key)
		require.NoError(t, err)
		assert.Contains(t, string(stored.value), "Rocket")
		assert.NotContains(t, string(stored.value), "Typed")
	}
	rude := seek("c")
	rude.Picture = "Typed"
	you := h.dial().call(rude).Queue
	assert.Equal(t, you.You.Picture.Known(), you.You.Picture)
	assert.Equal(t, 2, you.Playing)

	a.moves("h8")
	assert.Zero(t, b.moves("h9").FirstMove)
	assert.Equal(t, state.Code, h.dial().call(seek("a")).Queue.Game.Code, "a reload finds the game again")
	a.call(live.Request{Type: live.LeaveQueue})
	assert.Equal(t, "black", *b.moves("resign").Result)
	b.call(seek("b"))
	assert.NotEqual(t, state.Code, b.found().Code)
}

func TestOnlyThoseWhoStillWaitArePaired(t *testing.T) {
	t.Parallel()
	h := start(t)
	left, lost, tab1, tab2, other := h.dial(), h.dial(), h.dial(), h.dial(), h.dial()
	left.call(seek("l"))
	assert.False(t, left.call(live.Request{Type: live.LeaveQueue}).Queue.Seeking)
	lost.call(seek("x"))
	require.NoError(t, lost.socket.CloseNow())
	require.Eventually(t, func() bool { return h.openHall(quickKey("gomoku", true)) == nil }, patience, time.Millisecond)
	h.dial().call(live.Request{Type: live.Seek, Game: "gomoku"})
	tab1.call(seek("t"))
	queue := tab2.call(seek("t")).Queue
	assert.Equal(t, live.Queue{Seeking: true, You: tab1.queue.You}, *queue)
	h.tend(quickKey("gomoku", true), nil)
	assert.Equal(t, 1, other.call(seek("o")).Queue.Waiting)
	assert.Equal(t, tab1.found(), tab2.found())
	assert.Equal(t, tab1.found().Code, other.found().Code)
	left.quiet()
}

func TestAQuickMatchThatNeverBeginsCountsForNobody(t *testing.T) {
	t.Parallel()
	for want, act := range map[string]func(a, b *peer){
		"none no_show": func(a, _ *peer) { a.call(a.state.Move(move(t, "h8"))) },
		"none left":    func(_, b *peer) { b.moves("resign") },
		"none left ":   func(a, _ *peer) { a.call(live.Request{Type: live.LeaveQueue}) },
	} {
		a, b := start(t, func(c *Config) {
			if want == "none no_show" {
				c.Limits.FirstMove = time.Second
			}
		}).strangers()
		act(a, b)
		assert.Equal(t, strings.TrimSpace(want), *b.ending().Result+" "+string(b.state.Ruling))
	}
}

func TestQuickMatchCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	start(t).dial().denied(live.BadMessage, live.Request{Type: live.Seek, Game: "gotoku", Slide: true})
	p := start(t, func(c *Config) { c.Limits.QuickMatch = false }).dial()
	assert.False(t, p.call(live.Request{Type: live.Hello}).QuickMatch)
	p.denied(live.NoQuickMatch, seek("a"))
}
