package cli

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/testkit/tools"
)

// ask runs a command line of the computer player's, and returns all that it prints.
func ask(input, line string, more ...string) (string, int) {
	var out strings.Builder
	_, status := Run(append(strings.Fields(line), more...), strings.NewReader(input), &out, &out)
	return out.String(), status
}

func TestMove(t *testing.T) {
	const four = "h8 g8 i8 a1 j8 a3 k8 a5"
	out, status := ask(four, "move --json --time 200ms -")
	require.Zero(t, status, out)
	var got moveJSON
	require.NoError(t, json.Unmarshal([]byte(out), &got))
	assert.Equal(t, moveJSON{Move: "l8", Score: 29999, Depth: 1, Nodes: 1, Line: []string{"l8"}, WinsIn: 1}, got)

	rated, _ := ask(four, "move --rating 1850 --style attacks -")
	out, _ = ask(four, "move --level 4 --seed -7 -")
	assert.Equal(t, out, rated)
	assert.Equal(t, "l8\n", out)
	out, status = ask(four+" l8", "move -")
	assert.Equal(t, "fiverow: the game is over\n", out)
	assert.Equal(t, failed, status)
}

func TestAScoreIsAnEstimateOrAProof(t *testing.T) {
	for found, printed := range map[engine.Score]engine.Score{250: 250, 6000: 6000, 7000: 6000, -7000: -6000, 29995: 29995, -29996: -29996} {
		assert.Equal(t, printed, moveJSONOf(engine.Result{Score: found}).Score)
	}
}

func TestMoveWithLines(t *testing.T) {
	// White must block on l8, and every other move loses at once.
	out, status := ask("h8 g8 i8 a1 j8 a3 k8", "move --json --time 100ms --lines 3 -")
	require.Zero(t, status, out)
	var got moveJSON
	require.NoError(t, json.Unmarshal([]byte(out), &got))
	require.Len(t, got.Lines, 3)
	assert.Equal(t, []string{"l8", "l8"}, []string{got.Move, got.Lines[0].Move})
	assert.Equal(t, []int{1, 1}, []int{got.Lines[1].LosesIn, got.Lines[2].LosesIn})

	out, _ = ask("h8 g8 i8 a1 j8 a3 k8 a5", "move --level 4 --lines 1 -")
	assert.Equal(t, "l8\n 29999  l8\n", out)
}

func TestMatch(t *testing.T) {
	const line = "match --game gotoku --openings - level=2 beginner --results"
	results := filepath.Join(t.TempDir(), "results")
	for _, games := range []string{"4", "6", "2"} {
		out, status := ask("c3 d4\nb2\n", line, results, "--games", games)
		require.Zero(t, status, out)
		assert.Contains(t, out, games+" of "+games+" games\nlevel=2 against beginner\n+")
	}
	out, status := ask("a1\n", line, results)
	assert.Contains(t, out, "another match")
	assert.Equal(t, failed, status)
}

func TestAMatchOpensByARule(t *testing.T) {
	tools.Slow(t, "it searches a whole opening")
	out, status := ask("", "match --game renju --opening-rule soosyrv-8 --games 1 level=1 level=1")
	require.Zero(t, status, out)
	assert.Contains(t, out, "1 of 1 games")
}

func TestASequentialTestEndsAMatch(t *testing.T) {
	const line = "match --game gotoku --openings - --games 1000 --sprt 0,100 --results"
	results := filepath.Join(t.TempDir(), "results")
	out, status := ask("c3 d4\nb2\n", line, results, "level=4", "level=1")
	require.Zero(t, status, out)
	assert.Regexp(t, `^\d\d of 1000 games\n(.*\n)+sequential test of \+100 against \+0 Elo: passed`, out)
	again, _ := ask("c3 d4\nb2\n", line, results, "level=4", "level=1")
	assert.Equal(t, out, again, "a decided test plays no more games")

	out, _ = ask("c3 d4\nb2\n", line, results+"2", "level=1", "level=4")
	assert.Contains(t, out, "Elo: failed")
}

func TestMoveAndMatchUsage(t *testing.T) {
	for _, line := range []string{
		"move", "move --level 0 -", "move --level 7 -", "move --time 0s -", "move --time 200 -", "move --threads -1 -", "move --lines -1 -",
		"move --rating 399 -", "move --rating 2601 -", "move --rating= -", "move --rating 900 --level 2 -",
		"move --style blocks -", "move --rating 900 --style sly -",
		"match --opening-rule taraguchi-10 beginner beginner", "match --opening-rule pro beginner beginner",
		"match beginner", "match --sprt 10 beginner beginner", "match beginner level=9", "match --games 0 beginner beginner",
		"match --game chess beginner beginner", "match --game gotoku --slide beginner beginner",
	} {
		out, status := ask("h8", line)
		assert.Equal(t, wrongUsage, status, "%s: %s", line, out)
	}
}

func TestALevelPlaysAsItsRating(t *testing.T) {
	const game = "h8 i9 j10 h10 j8 i8"
	for level, rating := range map[string]string{"1": "400", "2": "600", "3": "1000", "4": "1400", "5": "2000"} {
		for _, line := range []string{"move --json --seed 1 -", "move --json --seed 2 --style attacks -"} {
			want, _ := ask(game, line, "--rating", rating)
			got, status := ask(game, line, "--level", level)
			assert.Zero(t, status)
			assert.Equal(t, want, got, level)
		}
	}
}
