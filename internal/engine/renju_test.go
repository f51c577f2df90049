package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/prove/provetest"
	"fiverow/logic"
)

// trap has a forbidden point on h8, and White's three stones that aim at it.
const trap = "game: renju\nsetup-black: f8 g8 h6 h7 m13\nsetup-white: j10 k11 l12\nfirst: white\n\n"

func TestWhiteForcesBlackOntoAForbiddenPoint(t *testing.T) {
	pos := position(t, trap)
	for _, level := range levels[2:] {
		assert.Equal(t, "i9", mustMove(t, new(Engine), pos, Options{Strength: atLevel(level), Nodes: 2000}).Move.String(), level)
	}
	assert.Equal(t, 2, mustMove(t, new(Engine), pos, Options{Nodes: 2000}).Score.Moves())

	pos = position(t, trap+"i9")
	for _, level := range levels {
		assert.False(t, play(t, pos, mustMove(t, new(Engine), pos, Options{Strength: atLevel(level), Nodes: 2000}).Move).Over(), level)
	}
}

func TestEveryLevelPlaysSetUpPositionsWithoutAFoul(t *testing.T) {
	e := &Engine{Memory: 1 << 20}
	for _, game := range logic.Games() {
		seeds := uint64(12)
		if game.Variant().Fouls {
			seeds = 120
		}
		for seed := range seeds {
			pos := provetest.Crowded(game, seed)
			for !pos.Over() && pos.Ply() < 6 {
				o := Options{Strength: atLevel(levels[seed%6]), Seed: seed, Nodes: 1 + int(seed)*5}
				pos = play(t, pos, mustMove(t, e, pos, o).Move)
				require.NotEqual(t, logic.ByFoul, pos.Outcome().Reason, "%v %v", pos.Rules(), pos.Moves())
			}
		}
	}
}

func TestPassesWhereEveryPointIsForbidden(t *testing.T) {
	// Each hole would join eight black stones in its row, and no line on the board has exactly five.
	rules := logic.Rules{Game: logic.Renju, Size: 9}
	rows := []string{"wwbbwwbbw", "bbwwbbwwb", "wwbbwwbbw", "bbbb.bbbb", "wwbbwwbbw", "bbwwbbwwb", "wwbbwwbbw", "bbwwbbwwb", "wwbbwwbbw"}
	for row, text := range rows {
		for col, letter := range text {
			if c, ok := map[rune]logic.Colour{'b': logic.Black, 'w': logic.White}[letter]; ok {
				rules.Setup[c] = append(rules.Setup[c], logic.Point{Col: col, Row: row})
			}
		}
	}
	pos, err := logic.New(rules)
	require.NoError(t, err)
	require.Len(t, pos.Forbidden(), 1)
	for _, level := range levels {
		result := mustMove(t, new(Engine), pos, Options{Strength: atLevel(level), Nodes: 2000})
		assert.Equal(t, logic.Pass, result.Move.Kind, level)
		assert.False(t, result.Score.Proved(), level)
	}
}

func TestASecondPassSavesALostGame(t *testing.T) {
	result := mustMove(t, new(Engine), position(t, "h8 a1 i8 a3 j8 a5 k8 o1 pass"), Options{Nodes: 2000})
	assert.Equal(t, logic.Pass, result.Move.Kind)
	assert.Zero(t, result.Score)
	for _, text := range []string{"pass", "h8 pass", "h8 i9 pass"} {
		for _, level := range levels {
			to := mustMove(t, new(Engine), position(t, text), Options{Strength: atLevel(level), Seed: 1, Nodes: 2000}).Move.To
			assert.InDelta(t, 7, to.Col, 4, "level %d after %s", level, text)
		}
	}
}

func TestASideWithoutStonesIsSkipped(t *testing.T) {
	// White has no stone left, so Black's last three make five unhindered.
	pos := position(t, "game: gomoku\nstones: 5\nsetup-black: h8 i8\nsetup-white: a1 a3 a5 o1 o3\n")
	result := mustMove(t, new(Engine), pos, Options{Nodes: 50_000})
	assert.True(t, result.Score.Won())
	assert.Equal(t, 3, result.Score.Moves())
}
