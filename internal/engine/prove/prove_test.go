package prove_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/prove"
	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/testkit/gametest"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
	"fiverow/logic/record"
)

func play(t *testing.T, pos *logic.Position, m logic.Move) *logic.Position {
	t.Helper()
	next, err := pos.Play(m)
	require.NoError(t, err)
	return next
}

// needs is the brute force's fewest moves to win, or limit+1.
func needs(pos *logic.Position, c logic.Colour, limit int) int {
	n := 0
	for n <= limit && !provetest.Wins(pos, c, n) {
		n++
	}
	return n
}

func TestAgreesWithBruteForce(t *testing.T) {
	tools.Slow(t, "it takes long")
	for _, rules := range provetest.Rules {
		t.Run(fmt.Sprint(rules.Game, rules.Slide), func(t *testing.T) {
			t.Parallel()
			lengths := map[int]int{}
			for seed := range uint64(3) {
				for _, pos := range provetest.Game(rules, seed) {
					limit := 2
					if pos.Ply() == 14+int(seed) && seed < 2 {
						limit = 3
					}
					lengths[checkPosition(t, pos, limit)]++
				}
			}
			require.NotZero(t, lengths[0]*lengths[1]*lengths[2], "too easy a sample: %v", lengths)
		})
	}
}

func TestSetUpPositionsAgreeWithBruteForce(t *testing.T) {
	for _, game := range logic.Games() {
		t.Run(game.String(), func(t *testing.T) {
			t.Parallel()
			seeds := uint64(15)
			lengths := map[int]int{}
			if game.Variant().Fouls {
				seeds = gametest.Cases(60)
			}
			for seed := range seeds {
				pos := provetest.Crowded(game, seed)
				if game.Variant().Passes && seed%5 == 0 {
					pos = play(t, pos, logic.Move{Kind: logic.Pass})
				}
				lengths[checkPosition(t, pos, 2)]++
			}
			require.NotZero(t, lengths[0]*(lengths[1]+lengths[2]), "too easy a sample: %v", lengths)
		})
	}
}

// checkPosition checks every answer about a position, and returns the length of the mover's win.
func checkPosition(t *testing.T, pos *logic.Position, limit int) int {
	t.Helper()
	mover := pos.Turn()
	prover := prove.New(pos, nil)
	m, n := prover.Win(limit)
	require.Equal(t, needs(pos, mover, limit)%(limit+1), n, "%v", pos.Moves())
	if n > 0 {
		require.True(t, provetest.Wins(play(t, pos, m), mover, n-1), "%v: %v", pos.Moves(), m)
	}

	want := needs(pos, mover.Other(), 2)
	got, ok := prover.Needs(mover.Other(), 2)
	require.Equal(t, []any{want, want <= 2}, []any{got, ok}, "%v", pos.Moves())
	require.Equal(t, want, needs(play(t, pos, prover.Defence(2)), mover.Other(), 2), "%v", pos.Moves())
	return n
}

func TestTactics(t *testing.T) {
	data, err := os.ReadFile("../../../logic/testdata/tactics.jsonl")
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var tactic struct {
			Kind, Record string
			Moves        int
		}
		require.NoError(t, json.Unmarshal([]byte(line), &tactic))
		if tactic.Kind != "win" {
			continue
		}
		game, _, err := record.Read([]byte(tactic.Record))
		require.NoError(t, err)
		_, n := prove.New(game.Position, nil).Win(tactic.Moves)
		require.Equal(t, tactic.Moves, n, tactic.Record)
	}
}

// A Gotoku player with no piece to place can be left with only a dot that must not be lifted.
func TestDefenderWhoMustHandOverAFive(t *testing.T) {
	game, _, err := record.Read([]byte("game: gotoku\n\nf5 c2 b2 b4 *c2 c5 d4 *a2 d2 e2 a6 b6 e6 f3 f1 e3 b3 c4 c1 d1 d6 c3 *c3"))
	require.NoError(t, err)
	pos := game.Position
	require.Equal(t, 1, checkPosition(t, pos, 2))
	first, _ := prove.New(pos, nil).Win(1)
	require.False(t, play(t, pos, first).Over())
}

func TestStops(t *testing.T) {
	pos, err := logic.New(logic.Freestyle.Rules())
	require.NoError(t, err)
	polls := 0
	_, n := prove.New(pos, func() bool {
		polls++
		return polls == 3
	}).Win(8)
	require.Zero(t, n)
	require.Equal(t, 3, polls)
}
