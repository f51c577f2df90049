package store_test

import (
	"fmt"
	"hash/fnv"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

// sealed returns a value of an old format.
func sealed(version int, body string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(body))
	var sum strings.Builder
	for n := hash.Sum64(); sum.Len() < 8; n /= 36 {
		sum.WriteByte("abcdefghijklmnopqrstuvwxyz0123456789"[n%36])
	}
	return fmt.Sprintf("fiverow-format: %d %s\n%s", version, sum.String(), body)
}

func TestTheRivalGetsTheGamesOfFormatTwo(t *testing.T) {
	won := sealed(2, "fiverow-rival: bbbbbbbb\ngame: freestyle\n\n"+blackWins+"\n")
	backend := kv.Memory{
		"identity-aaaaaaaa":                                              emptyValue,
		"game-1-gggggggg-abcdabcd-people-won.five":                       won,
		"result-1-gggggggg-freestyle-won-bbbbbbbb-600-350-4":             emptyValue,
		"p-bbbbbbbb.result-1-gggggggg-freestyle-lost-aaaaaaaa-600-350-4": emptyValue,
	}
	s := store.Open(backend)
	s.Choose("bbbbbbbb")
	require.Equal(t, []string{blackWins}, list(s))
	assert.Equal(t, store.Lost, s.Games()[0].State)
	assert.True(t, s.Results()[0].Of(latest(s)))
	before := maps.Clone(backend)
	store.Open(backend)
	assert.Equal(t, before, backend)

	s.Delete(latest(s))
	s.EmptyDeleted()
	assert.Empty(t, store.Open(backend).Games())
}

func TestAFreeTagOfFormatOneStaysFree(t *testing.T) {
	const key = "game-1-gggggggg-abcd-people-open.five"
	value := sealed(1, "fiverow-side: black\ngame: gotoku\nsize: 6\nopening: swap2\nblack: Åsa\n\nc3 *c3\n")
	for _, storedAs := range []string{key, "damaged-wxyz-" + key} {
		backend := kv.Memory{storedAs: value}
		s := store.Open(backend)
		g := s.Continue()
		require.NotNil(t, g, storedAs)
		assert.Equal(t, "game: gotoku\nsize: 6\nnote: opening: swap2\nblack: Åsa\n\nc3 *c3\n", string(g.Record().Five()))
		play(t, s, g, "d4")
		assert.Equal(t, []string{"c3 *c3 d4"}, list(store.Open(backend)))
		assert.Equal(t, logic.Gotoku, latest(s).Position.Rules().Game)
		assert.Len(t, backend, 1)
		assert.Empty(t, notices(s))
	}
}
