package store_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
)

func TestASaveThatWasLeftBehindIsClearedAway(t *testing.T) {
	backend := &Flaky{Memory: kv.Memory{}, NoRemove: true}
	s := store.Open(backend)
	Play(t, s, Saved(t, s, "h8"), "i9 j10")
	assert.Equal(t, []string{"h8 i9 j10"}, List(s))
	require.Len(t, backend.Memory, 3)
	assert.Empty(t, Notices(s), "nothing was lost")

	later := maps.Clone(backend.Memory)
	assert.Equal(t, []string{"h8 i9 j10"}, List(store.Open(later)))
	assert.Len(t, later, 1)
	backend.NoRemove = false
	s.Retry()
	assert.Len(t, backend.Memory, 1)
}

// held is a backend in which one key cannot be removed.
type held struct {
	kv.Memory
	key string
}

func (h *held) Remove(key string) error {
	if key == h.key {
		return ErrRefused
	}
	return h.Memory.Remove(key)
}

func TestOneRefusedRemovalLeavesNoDuplicate(t *testing.T) {
	for _, deleted := range []bool{false, true} {
		backend := &held{Memory: kv.Memory{}}
		s := store.Open(backend)
		g := Saved(t, s, "h8")
		backend.key = OnlyKey(t, backend.Memory)
		Play(t, s, g, "i9 j10 k11")
		want := []string{"h8 i9 j10 k11"}
		if deleted {
			s.Delete(g)
			want = []string{}
		}
		assert.Equal(t, want, List(store.Open(backend.Memory)))
		assert.Empty(t, Notices(s))
	}
}

func TestEachFullSpellIsToldAndMadeUpFor(t *testing.T) {
	backend := &Flaky{Memory: kv.Memory{}}
	s := store.Open(backend)
	g := Saved(t, s, "h8")
	for _, moves := range []string{"a1 a2 a3", "b1 b2"} {
		backend.NoWrite = true
		Play(t, s, g, moves)
		s.Retry()
		assert.False(t, s.AllSaved())
		assert.Equal(t, []kv.Trouble{kv.Unwritable}, Notices(s))
		backend.NoWrite = false
		s.Retry()
		assert.True(t, s.AllSaved())
		assert.Equal(t, []string{MovesOf(g)}, List(store.Open(backend)))
	}
}

func TestDamageIsSetAside(t *testing.T) {
	whole := kv.Memory{}
	Saved(t, store.Open(whole), "h8 i9 h9 h10")
	key := OnlyKey(t, whole)
	damages := []string{"\xff\x00", strings.Replace(whole[key], "h9", "g9", 1)}
	for n := range len(whole[key]) {
		damages = append(damages, whole[key][:n])
	}
	for _, damaged := range damages {
		backend := kv.Memory{}
		Saved(t, store.Open(backend), "a1")
		backend[key] = damaged
		s := store.Open(backend)
		require.Equal(t, "a1", MovesOf(s.Continue()))
		require.Equal(t, []string{"a1"}, List(s))
		require.Equal(t, []kv.Trouble{kv.Damaged}, Notices(s))
		require.Contains(t, slices.Collect(maps.Values(backend)), damaged)
		require.Len(t, store.Open(backend).Games(), 1)
	}
}

func TestWhatChangesUnderAGameInPlayIsKept(t *testing.T) {
	for _, value := range []string{"scribble", "fiverow-format: 99\nanything"} {
		backend := kv.Memory{}
		s := store.Open(backend)
		g := Saved(t, s, "h8")
		backend[OnlyKey(t, backend)] = value
		Play(t, s, g, "i9")
		assert.Equal(t, []string{"h8 i9"}, List(s))
		assert.Contains(t, slices.Collect(maps.Values(backend)), value)
	}
}

func TestDamagedSettingsAreNeverOverwritten(t *testing.T) {
	for _, canSetAside := range []bool{true, false} {
		backend := &Flaky{Memory: kv.Memory{"settings.txt": "scribble"}, NoWrite: !canSetAside}
		s := store.Open(backend)
		settings := s.Settings()
		backend.NoWrite = false
		settings.Opponent.Animal = animal.Owl
		s.SetSettings(settings)
		assert.Equal(t, animal.Owl, store.Open(backend).Settings().Opponent.Animal)
		assert.Contains(t, slices.Collect(maps.Values(backend.Memory)), "scribble")
		assert.Equal(t, []kv.Trouble{kv.Damaged}, Notices(s))
	}
}

func TestNewerDataIsLeftUntouched(t *testing.T) {
	const newer = "fiverow-format: 99\nanything"
	before := kv.Memory{"settings.txt": newer, "window.txt": newer, "game-zzzzzzzz-abcdefgh-abcd-people-open.five": newer, "other": "x"}
	backend := maps.Clone(before)
	s := store.Open(backend)
	assert.Nil(t, s.Continue())
	assert.Empty(t, s.Games())
	settings := s.Settings()
	settings.Sound = false
	s.SetSettings(settings)
	s.SetWindow(store.Window{Width: 5, Height: 5})
	assert.Equal(t, before, backend)
	assert.Equal(t, settings, s.Settings())
	assert.Equal(t, []kv.Trouble{kv.Newer}, Notices(s))
}

func TestUnreadableDataIsLeftUntouched(t *testing.T) {
	backend := &Flaky{Memory: kv.Memory{"settings.txt": "locked"}}
	Saved(t, store.Open(backend), "h8")
	before := maps.Clone(backend.Memory)
	backend.NoRead = true
	s := store.Open(backend)
	assert.Nil(t, s.Continue())
	s.SetSettings(store.Settings{})
	assert.Equal(t, before, backend.Memory)
	assert.Contains(t, Notices(s), kv.Unreadable)
}

func TestPlayGoesOnWhenNothingCanBeWritten(t *testing.T) {
	for _, readOnly := range []bool{false, true} {
		backend := &Flaky{Memory: kv.Memory{}}
		s := store.Open(backend)
		g := Saved(t, s, "h8")
		backend.NoWrite, backend.NoRemove = true, readOnly
		Play(t, s, g, "i9 j10")
		Saved(t, s, BlackWins)
		s.Delete(Saved(t, s, "a1"))
		progress.Of(s).MarkDone(progress.Lessons, "fork")
		settings := s.Settings()
		settings.Opponent.Animal = animal.Dragon
		s.SetSettings(settings)

		assert.Equal(t, []kv.Trouble{kv.Unwritable}, Notices(s))
		assert.Equal(t, []string{BlackWins, "h8 i9 j10"}, List(s))
		assert.Equal(t, rating.Score{Won: 1}, s.Score(g))
		assert.True(t, progress.Of(s).Done(progress.Lessons)["fork"])
		assert.Equal(t, []string{"h8"}, List(store.Open(backend)), "the last good save stays")

		backend.NoWrite, backend.NoRemove = false, false
		Play(t, s, g, "k11")
		later := store.Open(backend)
		assert.Equal(t, []string{"h8 i9 j10 k11", BlackWins}, List(later))
		assert.Equal(t, settings, later.Settings())
		assert.True(t, progress.Of(later).Done(progress.Lessons)["fork"])
		assert.Empty(t, Notices(s))
	}
}
