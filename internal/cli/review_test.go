package cli_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestReview(t *testing.T) {
	const game = "c5 b5 d5 b6 e5 d7 f5 a1 o15 a2 g5"
	var got struct {
		Moves []struct{ Move, Verdict, Best string }
	}
	require.NoError(t, json.Unmarshal([]byte(succeed(t, game, "review", "--json", "--time", "5ms", "-")), &got))
	require.Len(t, got.Moves, 11)
	require.Equal(t, []struct{ Move, Verdict, Best string }{
		{"a1", "blunder", "g5"}, {"o15", "missed_win", "g5"}, {"a2", "blunder", "g5"}, {"g5", "good", "g5"},
	}, got.Moves[7:])

	text := succeed(t, game, "review", "--time", "5ms", "-")
	require.Contains(t, text, "missed win; better: g5 (wins in 1)")
	require.Contains(t, text, "white lost the game with move 10, a2\n")

	require.JSONEq(t, `{"moves": []}`, succeed(t, "game: gotoku\n", "review", "--json", "-"))
	require.Equal(t, 2, invoke(game, "review", "--time", "0s", "-").status)
	require.Equal(t, 1, invoke("h8 h8", "review", "-").status)
}
