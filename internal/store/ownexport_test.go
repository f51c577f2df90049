package store_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic/record"
)

func importText(t *testing.T, s *store.Store, text string) *store.Game {
	t.Helper()
	r, source, err := record.Read([]byte(text))
	require.NoError(t, err)
	g, _ := s.Import(r, source)
	return g
}

func TestOnesOwnSGFOrPSQAddsNoDuplicate(t *testing.T) {
	records := []string{
		"game: gobang\nblack: Åsa\nmood: good\nopening: swap2\nresult: 1-0\n\nh8 i9 h9 h10",
		"(;RU[Renju]C[Start];B[hh]C[Good](;W[ig])(;W[ih]))", "game: gomoku\n\nh8 resign",
	}
	for seed := range uint64(40) {
		records = append(records, string(record.Record{Position: gametest.Game(seed)}.Five()))
	}
	exported := 0
	for _, text := range records {
		s := store.Open(kv.Memory{})
		g := importText(t, s, text)
		for _, format := range []record.Format{record.SGFFormat, record.PSQFormat} {
			data, _, err := g.Record().Export(format)
			if err != nil {
				continue
			}
			exported++
			require.Equal(t, g.ID, importText(t, s, string(data)).ID, "%s", data)
			require.Len(t, s.Games(), 1)
		}
	}
	assert.Greater(t, exported, 20)
}

func TestAFileThatAddsAnythingIsAnotherGame(t *testing.T) {
	s := store.Open(kv.Memory{})
	importText(t, s, "black: Anna\nh8 i9 resign")
	for i, text := range []string{
		"black: Anna\nh8 i9", "(;PB[Ben]RE[W+R];B[hh];W[ig])",
		"(;PB[Anna]RE[W+R];B[hh];W[ig]C[New])", "(;PB[Anna]RE[W+R]RU[Renju];B[hh];W[ig])",
	} {
		importText(t, s, text)
		assert.Len(t, s.Games(), i+2, text)
	}
}

func TestTagsThatAreNotStoredAreNamed(t *testing.T) {
	r := record.Record{}.WithTag("black", "Anna").WithTag("essay", strings.Repeat("x", 1<<20))
	assert.Equal(t, []record.Warning{{Kind: record.FieldsLeftOut, Detail: "essay"}}, store.ImportWarnings(r))
	assert.Empty(t, store.ImportWarnings(r.WithTag("essay", "Short")))
}
