package store_test

import (
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/logic/record"
)

// small is a backend with room for so many bytes.
type small struct {
	kv.Memory
	room int
}

func bytesIn(m kv.Memory) (n int) {
	for key, value := range m {
		n += len(key) + len(value)
	}
	return n
}

func (s *small) Write(key string, value []byte) error { return s.Apply(kv.Changes{key: value}) }

func (s *small) Apply(changes kv.Changes) error {
	after := maps.Clone(s.Memory)
	if err := after.Apply(changes); err != nil || bytesIn(after) > s.room {
		return kv.Full
	}
	return s.Memory.Apply(changes)
}

// inSight is what a window shows of the current player, and who else is there.
func inSight(s *store.Store) []any {
	return []any{List(s), s.Deleted(), s.Results(), s.Player(), s.Players(), s.Settings()}
}

func changeAtRandom(t *testing.T, s *store.Store, random *rand.Rand) {
	switch games := s.Games(); random.IntN(6) {
	case 0:
		Saved(t, s, BlackWins)
	case 1:
		s.Choose(s.AddPlayer("Ben", "").ID)
	case 2:
		settings := s.Settings()
		settings.Server += "a"
		s.SetSettings(settings)
	case 3:
		if len(games) > 0 {
			s.Delete(s.Load(games[0]))
		}
	case 4:
		s.EmptyDeleted()
	default:
		Play(t, s, Saved(t, s, "h8"), "i9")
	}
}

func TestAnAtomicChangeFitsOrChangesNothing(t *testing.T) {
	cases := max(40, Cases(200))
	outcomes := map[error]int{}
	for seed := range uint64(cases) {
		random := rand.New(rand.NewPCG(seed, 0))
		backend := &small{kv.Memory{}, 1 << 20}
		s := store.Open(backend)
		for range 5 {
			changeAtRandom(t, s, random)
		}
		backend.room = bytesIn(backend.Memory) + random.IntN(1000)
		stored := maps.Clone(backend.Memory)
		before := inSight(s)

		var after []any
		err := s.Atomically(func() {
			for range 5 {
				changeAtRandom(t, s, random)
			}
			after = inSight(s)
			assert.Equal(t, stored, backend.Memory, "other windows see nothing yet")
		})
		outcomes[err]++
		s.Retry()
		if err != nil {
			after = before
			assert.Equal(t, stored, backend.Memory, seed)
		}
		assert.Equal(t, after, inSight(s), seed)
		assert.Equal(t, after, inSight(store.Open(backend)), seed)
		assert.True(t, s.AllSaved())
		assert.Empty(t, Notices(s))
	}
	assert.Len(t, outcomes, 2)
	assert.Greater(t, min(outcomes[nil], outcomes[kv.Full]), cases/10)
}

func TestAnUnsavedMoveOutlastsARefusedChange(t *testing.T) {
	backend := &small{kv.Memory{}, 1 << 20}
	s := store.Open(backend)
	g := Saved(t, s, "h8")
	backend.room = 0
	Play(t, s, g, "i9")
	assert.Equal(t, []kv.Trouble{kv.Full}, Notices(s))
	require.ErrorIs(t, s.Atomically(func() { Saved(t, s, BlackWins) }), kv.Full)

	backend.room = 1 << 20
	s.Retry()
	assert.Equal(t, []string{"h8 i9"}, List(store.Open(backend)))
}

// partial is a backend that cannot reach some of its keys.
type partial struct{ kv.Memory }

func (p partial) Keys() ([]string, error) {
	keys, _ := p.Memory.Keys()
	return keys, kv.Unreadable
}

func TestKeysOutOfReachAreToldOf(t *testing.T) {
	s := store.Open(partial{kv.Memory{}})
	Saved(t, s, "h8")
	assert.Equal(t, []string{"h8"}, List(s))
	assert.Equal(t, []kv.Trouble{kv.Unreadable}, Notices(s))
}

func TestAGameLargerThanAnyFileOpensAgain(t *testing.T) {
	backend := kv.Memory{}
	g := NewGame(t, "h8 i9")
	study := g.Record().Study()
	study.End().Comment = strings.Repeat("五", record.MaxBytes/3+1)
	g.Notes = study.Record()
	store.Open(backend).Save(g)
	require.Greater(t, bytesIn(backend), record.MaxBytes)

	s := store.Open(backend)
	again := s.Continue()
	require.NotNil(t, again)
	assert.Len(t, again.Record().Study().End().Comment, len(study.End().Comment))
	assert.Empty(t, Notices(s))
}
