package engine

import (
	"fmt"
	"testing"
	"time"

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
		stone, err := new(Engine).Decide(pos, match.Swap2, match.Due{Duty: match.PlaceStone, Count: stones}, o)
		require.NoError(t, err)
		pos = play(t, pos, stone.Move)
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
			_, err := new(Engine).Decide(position(t, "game: "+game.String()+"\n"), match.Swap2, match.Due{Duty: match.PlaceStone}, Options{})
			require.ErrorIs(t, err, errOpening)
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
		pos := position(t, text)
		due := match.Due{Duty: match.ChooseColour}
		if len(piecePoints(pos)) == 3 {
			due.Choices = []match.Choice{match.PlaceTwo}
		}
		for _, level := range []animal.Level{1, animal.TopLevel} {
			got, err := new(Engine).Decide(pos, match.Swap2, due, Options{Strength: atLevel(level), Time: time.Minute, Nodes: 20_000})
			require.NoError(t, err)
			assert.Equal(t, want, got.Choice, text)
		}
	}
}

func decide(t *testing.T, rule match.OpeningRule, moves string, o Options, chosen ...match.Choice) Decision {
	t.Helper()
	pos := position(t, "game: renju\n\n"+moves)
	d, err := new(Engine).Decide(pos, rule, match.Opening{Rule: rule, Chosen: chosen}.Due(pos), o)
	require.NoError(t, err)
	return d
}

func TestDecidesRenjuOpeningsByItsSearch(t *testing.T) {
	tools.Slow(t, "it takes long")
	const weakFourth = "h8 h9 i9 e11"
	black, white := match.TakeBlack, match.TakeWhite
	assert.Equal(t, match.OfferTen, decide(t, match.Taraguchi, weakFourth, Options{}, white, black, white).Choice)
	assert.Equal(t, white, decide(t, match.Taraguchi, "h8 i9 f6 i8", Options{}, white, black, white).Choice)
	kept := decide(t, match.Soosyrv, "h8 h9 i9 g7", Options{}, white, "3", black, "i8,a1,i7")
	assert.Equal(t, "a1", kept.Move.String())
	assert.Equal(t, match.Number(8), decide(t, match.Soosyrv, "h8 h9 i9 a1", Options{}, white).Choice)

	// The number decides the colour.
	assert.Equal(t, black, decide(t, match.Soosyrv, "h8 h9 j7 g9", Options{}, white, "1").Choice)
	assert.Equal(t, white, decide(t, match.Soosyrv, "h8 h9 j7 g9", Options{}, white, "8").Choice)
}

func TestOffersNoMirrorImagesEvenInAHurry(t *testing.T) {
	const onOneLine = "h8 h9 h6 h10"
	pos := position(t, onOneLine)
	for _, o := range []Options{{}, {Time: time.Nanosecond}, {Stop: func() bool { return true }}} {
		chosen := []match.Choice{match.TakeWhite, match.TakeBlack, match.TakeWhite, match.OfferTen}
		fifths := decide(t, match.Taraguchi, onOneLine, o, chosen...).Choice.Points()
		require.Len(t, fifths, 10)
		for i, at := range fifths {
			_, mirrored := match.Twin(pos, fifths[:i], at)
			assert.False(t, mirrored || pos.At(at) != logic.Empty, "%v", fifths)
		}
	}
}
