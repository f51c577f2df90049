package inbox_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/store/inbox"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

// The number of games that a file adds.
const (
	known = 0
	added = 1
)

func arrive(t *testing.T, s *store.Store, text string, want int) *store.Game {
	t.Helper()
	before := len(s.Games())
	g := importText(t, s, text)
	require.Len(t, s.Games(), before+want)
	return g
}

func TestOnesOwnExportedFileAddsNothing(t *testing.T) {
	s := store.Open(kv.Memory{})
	g := Saved(t, s, "h8 i9")
	assert.Equal(t, g.ID, arrive(t, s, string(g.Record().Five()), known).ID)
}

func TestFiles(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	g := arrive(t, s, "event: final\n"+BlackWins, added)
	assert.True(t, g.BothHere())
	assert.Zero(t, s.Score(g))
	arrive(t, s, "event: final\n"+BlackWins, known)

	storedFile := backend[OnlyKey(t, backend)]
	assert.Equal(t, []record.Tag{{Name: "event", Value: "final"}}, arrive(t, store.Open(kv.Memory{}), storedFile, added).Record().Tags)

	bulky := "essay: " + strings.Repeat("x", 1<<20) + "\nblack: Anna\nh8"
	assert.Equal(t, []record.Tag{{Name: "black", Value: "Anna"}}, arrive(t, s, bulky, added).Record().Tags)

	arrive(t, s, "setup-black: h8", added)
	assert.Equal(t, logic.BlackStone, store.Open(backend).Continue().Position.At(logic.Point{Col: 7, Row: 7}))
}

func importText(t *testing.T, s *store.Store, text string) *store.Game {
	t.Helper()
	r, source, err := record.Read([]byte(text))
	require.NoError(t, err)
	return inbox.Import(s, r, source)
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
	assert.Equal(t, []record.Warning{{Kind: record.FieldsLeftOut, Detail: "essay"}}, inbox.ImportWarnings(r))
	assert.Empty(t, inbox.ImportWarnings(r.WithTag("essay", "Short")))
}
