package store_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
)

func TestWhatWasStoredIsTheFirstPlayers(t *testing.T) {
	backend := Sample(t, "testdata/format1")
	before := maps.Clone(backend)
	s := store.Open(backend)
	assert.Equal(t, []store.Player{{ID: store.FirstPlayer}}, s.Players())
	games := List(s)

	s.Choose(s.AddPlayer("Ben", "rocket").ID)
	assert.Empty(t, List(s))
	assert.Empty(t, progress.Of(s).Done(progress.Lessons))
	assert.Zero(t, s.Score(NewGame(t, "h8")))
	Saved(t, s, "a1")
	progress.Of(s).MarkDone(progress.Lessons, "other")

	s.Choose(store.FirstPlayer)
	assert.Equal(t, games, List(s))
	assert.Equal(t, map[string]bool{"fork": true}, progress.Of(s).Done(progress.Lessons))
	assert.Subset(t, backend, before)
}

func TestEachWindowKeepsItsPlayer(t *testing.T) {
	backend := kv.Memory{}
	first, second := store.Open(backend), store.Open(backend)
	second.Choose(second.AddPlayer("  Ben\n the\x00Great and Terrible ", "rocket").ID)
	Saved(t, first, "a1")
	Saved(t, second, "b2")
	assert.Equal(t, []string{"a1"}, List(first))
	assert.Equal(t, []string{"", "Ben the Great and Te"}, NamesOf(first.Players()))
	assert.Equal(t, []string{"b2"}, List(store.Open(backend)))

	ben := second.Player()
	ben.Removed = true
	first.SetPlayer(ben)
	assert.Equal(t, []string{"a1"}, List(store.Open(backend)))
}
