package outbox_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/outbox"
)

func TestWindowsShareTheActsInTheirOrder(t *testing.T) {
	backend := kv.Memory{}
	windows := []outbox.Outbox{outbox.Of(store.Open(backend)), outbox.Of(store.Open(backend))}
	moves := []string{"a1", "b2", "c3", "d4"}
	clock := match.Reading{Left: time.Minute, Since: time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)}
	for i, move := range moves {
		windows[i%2].Post(outbox.Act{Request: live.Request{Type: live.Move, Move: move}, Clock: clock})
	}
	acts := windows[0].Acts()
	require.Len(t, acts, len(moves))
	for i, act := range acts {
		assert.Equal(t, moves[i], act.Request.Move)
		assert.Equal(t, clock, act.Clock)
	}

	assert.True(t, windows[0].Remove(acts[0]))
	assert.False(t, windows[1].Remove(acts[0]), "the other window has seen to it")
	assert.Equal(t, acts[1:], windows[1].Acts())
}

func TestAnErasedPlayersActsAreNotSent(t *testing.T) {
	s := store.Open(kv.Memory{})
	ben := s.AddPlayer("Ben", "")
	outbox.Of(s.Of(ben.ID)).Post(outbox.Act{})
	s.Erase(ben.ID)
	assert.Empty(t, outbox.Of(s.Of(ben.ID)).Acts())
}
