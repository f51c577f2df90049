package record_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
	"fiverow/logic/record"
)

// gamesIn returns the moves of each game in a file, and "bad" for one that cannot be read.
func gamesIn(t *testing.T, text string) []string {
	t.Helper()
	f, err := record.Open([]byte(text))
	require.NoError(t, err, text)
	games := make([]string, f.Source().Games)
	for i := range games {
		r, _, err := f.Read(i + 1)
		require.Equal(t, err, f.Summary(i+1).Err)
		games[i] = "bad"
		if err == nil {
			games[i] = treeOf(r)
		}
	}
	return games
}

func TestOneBadGameSpoilsNoOther(t *testing.T) {
	const psq = "Piskvorky 15x15, 0:0, 0\n8,8,0\n"
	link := read(t, "h8 i9").Link(base) + "\n"
	for _, c := range []struct {
		good string
		bad  []string
	}{
		{"(;GM[4];B[hh];W[ig])\n", []string{"(;B[hh];W[hh])", "(;GM[4];B[hh]\n", "(;GM[4];B[hh](;W[a\n", "(;GM[2])", "(;SZ[99])"}},
		{"game: gomoku\n\nh8 i9\n\n", []string{"game: gomoku\n\nh8 h8\n\n", "game: caro\n\nh8\n\n", "game: gomoku\n\nh8 i99x\n\n"}},
		{psq + "9,7,0\n-1\n", []string{psq + "8,8,0\n", "Piskvorky 99x99\n"}},
		{link, []string{read(t, "a1 a2 a3").Link(base)[:len(base)+12] + "\n"}},
	} {
		for _, bad := range c.bad {
			if c.good != link { // the same link twice is one game
				assert.Equal(t, []string{"h8 i9", "bad", "h8 i9"}, gamesIn(t, c.good+bad+c.good), bad)
			}
			assert.Equal(t, []string{"bad", "h8 i9"}, gamesIn(t, bad+c.good), bad)
		}
	}
	assert.Equal(t, []string{"bad", "h8 i9 h9", "h8 i9 a1"}, gamesIn(t, "h8 i9 h8\nh8 i9 h9\nh8 i9 a1"))
}

func TestRecordsThatAreJoinedStayApart(t *testing.T) {
	var file string
	var want []string
	for _, text := range []string{sample(t, "study.five"), "game: renju", "(;RU[Renju]CR[aa])", "(;B[aa]C[x])", "size: 9", "h8"} {
		file += string(read(t, text).Five())
		want = append(want, treeOf(read(t, text)))
	}
	assert.Equal(t, want, gamesIn(t, file))
}

func TestSummaries(t *testing.T) {
	f, err := record.Open([]byte("(;PB[Anna]PW[Ben\nB]RU[Renju]RE[W+R];B[hh];W[ig])(;PB[Cy];B[hh];W[hh])"))
	require.NoError(t, err)
	assert.Equal(t, record.Summary{Game: logic.Renju, Players: [2]string{"Anna", "Ben B"}, Result: record.WhiteWon, Moves: 2}, f.Summary(1))
	assert.Equal(t, "Cy", f.Summary(2).Players[logic.Black])
	require.ErrorIs(t, f.Summary(2).Err, logic.Occupied)
	for _, nth := range []int{0, 3} {
		_, _, err := f.Read(nth)
		assert.ErrorContains(t, err, "the input holds 2")
	}
}

func TestResults(t *testing.T) {
	for text, want := range map[string]record.Result{
		"(;RE[B+R])": record.BlackWon, "(;RE[W+Resign])": record.WhiteWon, "(;RE[0])": record.Drawn, "(;RE[Draw])": record.Drawn,
		"(;RE[?])": record.NoResult, "(;RE[Void])": record.NoResult, "result: 0 : 1\nh8": record.WhiteWon,
		"result: Black wins\nh8":    record.BlackWon,
		"result: black to play\nh8": record.NoResult, "result: 0-1\nh8 time": record.BlackWon,
		"h8 pass pass": record.Drawn, "h8": record.NoResult,
	} {
		assert.Equal(t, want, read(t, text).Result(), text)
	}
}

func TestAFileOfManyGames(t *testing.T) {
	games := gamesIn(t, strings.Repeat("(;PB[A];B[hh];W[ig])\n", 4999)+"(;B[aa])")
	require.Len(t, games, 5000)
	assert.Equal(t, "a15", games[4999])
}
