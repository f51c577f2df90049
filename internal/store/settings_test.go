package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
	"fiverow/logic"
)

func TestWindowsMergeSettingsAndProgress(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	defaults := store.Settings{
		Sound: true, Coordinates: true, Opponent: store.Opponent{Holder: match.Computer, Animal: animal.Rabbit},
		Cards: store.DefaultOptions(),
	}
	inA, inB := a.Settings(), b.Settings()
	require.Equal(t, defaults, inA)
	inA.Language = "sv"
	inB.Sound = false
	a.SetSettings(inA)
	b.SetSettings(inB)
	inB.Language = "sv"
	assert.Equal(t, inB, store.Open(backend).Settings())
	inA.Language, inB.Language = "", ""
	a.SetSettings(inA)
	assert.Equal(t, inB, store.Open(backend).Settings())

	progress.Of(a).MarkDone(progress.Puzzles, "A/1")
	progress.Of(b).MarkDone(progress.Puzzles, "a/1")
	progress.Of(b).MarkDone(progress.Lessons, "fork")
	assert.Equal(t, map[string]bool{"A/1": true, "a/1": true}, progress.Of(a).Done(progress.Puzzles))
}

func TestPlayersShareOnlyTheDevicesSettings(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	settings := s.Settings()
	settings.Language = "sv"
	settings.Colour = logic.White
	s.SetSettings(settings)

	s.Choose(s.AddPlayer("Ben", "").ID)
	settings = s.Settings()
	assert.Equal(t, "sv", settings.Language)
	assert.Equal(t, logic.Black, settings.Colour)
	settings.Sound = false
	settings.Cards[store.GomokuCard].Size = 9
	s.SetSettings(settings)
	assert.Equal(t, settings, store.Open(backend).Settings())

	s.Choose(store.FirstPlayer)
	assert.False(t, s.Settings().Sound)
	assert.Equal(t, 15, s.Settings().Cards[store.GomokuCard].Size)
}

func TestACardsOptionsPartFromTheOldCommonOnes(t *testing.T) {
	backend := kv.Memory{"settings.txt": sealed(2, "fiverow-size: 9\nfiverow-swap2: yes\nfiverow-gotoku-size: 15\nfiverow-form: gobang\n")}
	s := store.Open(backend)
	settings := s.Settings()
	settings.Cards[store.GobangCard] = store.DefaultOptions()[store.GobangCard]
	s.SetSettings(settings)

	want := store.DefaultOptions()
	for _, card := range []store.Card{store.GomokuCard, store.TournamentCard} {
		want[card].Size = 9
		want[card].Opening = match.Swap2
	}
	assert.Equal(t, want, store.Open(backend).Settings().Cards)
}

func TestEveryOpponentIsKeptWhateverFlagsWereStored(t *testing.T) {
	for flags, want := range map[string]match.Holder{
		"":                       match.Computer,
		"fiverow-computer: no\n": match.Here,
		"fiverow-online: yes\n":  match.Live,
		"fiverow-computer: no\nfiverow-online: yes\n":  match.Live,
		"fiverow-computer: yes\nfiverow-online: yes\n": match.Live,
	} {
		for _, next := range []match.Holder{match.Computer, match.Here, match.Live} {
			backend := kv.Memory{"settings.txt": sealed(3, flags+"fiverow-match-me: yes\n")}
			s := store.Open(backend)
			settings := s.Settings()
			require.Equal(t, want, settings.Opponent.Holder, flags)
			settings.Opponent.Holder = next
			s.SetSettings(settings)
			assert.Equal(t, store.Opponent{Holder: next, Animal: animal.Rabbit, MatchMe: true}, store.Open(backend).Settings().Opponent, flags)
		}
	}
}
