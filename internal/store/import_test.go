package store_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
	"fiverow/logic/record"
)

func arrive(t *testing.T, s *store.Store, text string, want store.Arrival) *store.Game {
	t.Helper()
	r, source, err := record.Read([]byte(text))
	require.NoError(t, err)
	g, arrival := s.Import(r, source)
	require.Equal(t, want, arrival)
	return g
}

func TestOnesOwnExportedFileAddsNothing(t *testing.T) {
	s := store.Open(kv.Memory{})
	g := saved(t, s, "h8 i9")
	assert.Equal(t, g.ID, arrive(t, s, string(g.Record().Five()), store.Known).ID)
}

func TestFiles(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	g := arrive(t, s, "event: final\n"+blackWins, store.Added)
	assert.True(t, g.BothHere())
	assert.Zero(t, s.Score(g))
	arrive(t, s, "event: final\n"+blackWins, store.Known)

	storedFile := backend[onlyKey(t, backend)]
	assert.Equal(t, []record.Tag{{Name: "event", Value: "final"}}, arrive(t, store.Open(kv.Memory{}), storedFile, store.Added).Record().Tags)

	bulky := "essay: " + strings.Repeat("x", 1<<20) + "\nblack: Anna\nh8"
	assert.Equal(t, []record.Tag{{Name: "black", Value: "Anna"}}, arrive(t, s, bulky, store.Added).Record().Tags)

	arrive(t, s, "setup-black: h8", store.Added)
	assert.Equal(t, logic.BlackStone, store.Open(backend).Continue().Position.At(logic.Point{Col: 7, Row: 7}))
}
