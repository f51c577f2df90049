package engine

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

func placeStones(t testing.TB, pos *logic.Position, stones int, o Options) *logic.Position {
	t.Helper()
	for ; stones > 0; stones-- {
		m, err := OpeningStone(pos, stones, o)
		require.NoError(t, err)
		pos = play(t, pos, m)
		require.False(t, pos.Over())
	}
	return pos
}

func TestSwap2InEveryGame(t *testing.T) {
	tools.Slow(t, "it takes long")
	var leads, openings Score
	for i, game := range logic.Games() {
		rules := game.Rules()
		if !game.Variant().Swap2 {
			_, err := OpeningStone(position(t, "game: "+game.String()+"\n"), 3, Options{})
			require.ErrorIs(t, err, errSwap2)
			continue
		}
		rules.Size = []int{logic.MinSize, 15, logic.MaxSize}[i%3]
		pos, err := logic.New(rules)
		require.NoError(t, err)
		for _, stones := range []int{3, 2} {
			pos = placeStones(t, pos, stones, Options{Seed: 1})
			result, err := new(Engine).Analyse(pos, Options{Nodes: 30_000})
			require.NoError(t, err)
			assert.InDelta(t, 0, int(result.Score), 150, "%v %v", game, pos.Moves())
			leads, openings = leads+max(result.Score, -result.Score), openings+1
		}
	}
	assert.Less(t, leads/openings, Score(60), "the mean lead")
}

func TestOpeningsVaryEvenInAHurry(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(20) {
		pos := placeStones(t, position(t, "game: gomoku\nstones: 5\n"), 3, Options{Seed: seed, Stop: func() bool { return true }})
		seen[fmt.Sprint(pos.Moves())] = true
	}
	assert.Len(t, seen, 20)
}

func TestChoosesTheBetterColour(t *testing.T) {
	tools.Slow(t, "it takes long")
	for text, want := range map[string]match.Choice{
		"h8 a1 i9": match.TakeBlack, "a1 h8 o15": match.TakeWhite, "h8 a1 i9 o1 h9": match.TakeBlack, "a1 h8 o15 i9 a15": match.TakeWhite,
		"game: gomoku\nstones: 5\nsetup-black: a1 o15\nsetup-white: o1\nfirst: white\n": match.PlaceTwo,
		"game: gomoku\nstones: 5\n\na1 h8 o15 o1 a15":                                   match.TakeWhite,
	} {
		for _, level := range []animal.Level{1, animal.TopLevel} {
			got, err := new(Engine).ChooseSide(position(t, text), Options{Strength: atLevel(level), Nodes: 20_000})
			require.NoError(t, err)
			assert.Equal(t, want, got, text)
		}
	}
}
