package store_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

func names(players []store.Player) (all []string) {
	for _, p := range players {
		all = append(all, p.Name)
	}
	return all
}

func TestWhatWasStoredIsTheFirstPlayers(t *testing.T) {
	backend := sample(t, "format1")
	before := maps.Clone(backend)
	s := store.Open(backend)
	assert.Equal(t, []store.Player{{ID: store.FirstPlayer}}, s.Players())
	games := list(s)

	s.Choose(s.AddPlayer("Ben", "rocket").ID)
	assert.Empty(t, list(s))
	assert.Empty(t, s.Done(store.Lessons))
	assert.Zero(t, s.Score(game(t, "h8")))
	saved(t, s, "a1")
	s.MarkDone(store.Lessons, "other")

	s.Choose(store.FirstPlayer)
	assert.Equal(t, games, list(s))
	assert.Equal(t, map[string]bool{"fork": true}, s.Done(store.Lessons))
	assert.Subset(t, backend, before)
}

func TestEachWindowKeepsItsPlayer(t *testing.T) {
	backend := kv.Memory{}
	first, second := store.Open(backend), store.Open(backend)
	second.Choose(second.AddPlayer("  Ben\n the\x00Great and Terrible ", "rocket").ID)
	saved(t, first, "a1")
	saved(t, second, "b2")
	assert.Equal(t, []string{"a1"}, list(first))
	assert.Equal(t, []string{"", "Ben the Great and Te"}, names(first.Players()))
	assert.Equal(t, []string{"b2"}, list(store.Open(backend)))

	ben := second.Player()
	ben.Removed = true
	first.SetPlayer(ben)
	assert.Equal(t, []string{"a1"}, list(store.Open(backend)))
}

func TestPlayersShareOnlyTheDevicesSettings(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	settings := s.Settings()
	settings.Language, settings.Colour = "sv", logic.White
	s.SetSettings(settings)

	s.Choose(s.AddPlayer("Ben", "").ID)
	settings = s.Settings()
	assert.Equal(t, "sv", settings.Language)
	assert.Equal(t, logic.Black, settings.Colour)
	settings.Sound, settings.Size = false, 9
	s.SetSettings(settings)
	assert.Equal(t, settings, store.Open(backend).Settings())

	s.Choose(store.FirstPlayer)
	assert.False(t, s.Settings().Sound)
	assert.Equal(t, 15, s.Settings().Size)
}
