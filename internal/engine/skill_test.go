package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

func TestEveryLadderRisesWithEveryRating(t *testing.T) {
	for _, start := range starts {
		ladder := scaleOf(position(t, start).Rules()).Ladder
		last := Skill(0)
		for r := animal.Lowest; r < animal.Top; r += 10 {
			require.Greater(t, ladder.at(r), last, "%s at %d", start, r)
			last = ladder.at(r)
		}
		assert.LessOrEqual(t, last, MaxSkill)
	}
}

func TestAnAllowanceGoesToTheNearestAnimalsOwnStyle(t *testing.T) {
	scale := ReadScale("#\ngo 100 200 300 400 500\ngo-styles 0 0 -30 50 0\n", "go")
	assert.Equal(t, Skill(270), scale.Skill(animal.Hedgehog.Rating(), animal.Blocks))
	assert.Equal(t, Skill(425), scale.Skill(animal.Fox.Rating()-50, animal.Attacks))
	assert.Equal(t, Skill(400), scale.Skill(animal.Fox.Rating(), animal.Balanced))
	assert.Equal(t, Skill(400), scale.Skill(animal.Fox.Rating(), animal.Blocks))
}

func TestRatedPlayersFinishEveryGameAndRepeatBySeed(t *testing.T) {
	used := new(Engine)
	for i, start := range starts {
		players := [2]animal.Animal{animal.All[i%3], animal.All[4+i%4]}
		for pos := position(t, start); !pos.Over(); {
			a := players[(int(pos.Turn())+i)%2]
			o := Options{Strength: AtRating(a.Rating() + 33), Style: a.Style(), Seed: 5}
			result := mustMove(t, used, pos, o)
			o.Time = time.Nanosecond
			o.Threads = 2
			require.Equal(t, result, mustMove(t, new(Engine), pos, o))
			pos = play(t, pos, result.Move)
			require.NotEqual(t, logic.ByFoul, pos.Outcome().Reason)
		}
	}
}

func TestARatingOffTheScaleIsRefused(t *testing.T) {
	for _, r := range []animal.Rating{-1, animal.Lowest - 1, animal.Top + 1} {
		_, err := new(Engine).Move(position(t, "h8"), Options{Strength: AtRating(r)})
		assert.ErrorIs(t, err, animal.ErrRating)
	}
}

func TestOnlyTheTopRatingIsFullStrength(t *testing.T) {
	assert.Equal(t, Strength{}, AtRating(animal.Top))
	assert.True(t, Strength{}.IsTop())
	assert.False(t, AtRating(animal.Top-1).IsTop())
	assert.False(t, AtSkill(0).IsTop())
	assert.False(t, AtSkill(MaxSkill).IsTop())
}

func TestARatedPlayerSearchesLessWhenItsClockIsLow(t *testing.T) {
	pos := position(t, "h8 i9 i7 g9")
	o := Options{Strength: AtRating(animal.Top - 1), Clock: Clock{Left: time.Millisecond}}
	assert.Less(t, mustMove(t, new(Engine), pos, o).Nodes, int64(MaxSkill.ability().nodes/4))
}

// share returns in how many of 200 seeds the player makes one of some moves.
func share(t *testing.T, text string, o Options, moves ...string) (n int) {
	pos := position(t, text)
	for o.Seed = range uint64(200) {
		played := mustMove(t, new(Engine), pos, o).Move.String()
		for _, m := range moves {
			if m == played {
				n++
			}
		}
	}
	return n
}

func TestAWeakPlayerOverlooksHiddenFoursMoreOften(t *testing.T) {
	const small = "game: gomoku\nsize: 9\n\n"
	o := Options{Strength: AtSkill(150)}
	plain := share(t, small+"b5 a5 c5 b9 d5 i1 e5", o, "f5")
	assert.Less(t, share(t, small+"b2 a1 c3 b9 d4 i1 e5", o, "f6"), plain-20, "diagonal")
	assert.Less(t, share(t, small+"b5 a5 c5 b9 e5 i1 f5", o, "d5"), plain-20, "gapped")
	assert.Less(t, share(t, small+"b5 a5 c5 b9 d5 i1 e5 f1 h9", o, "f5"), plain-20, "distant")
	assert.Equal(t, 200, share(t, small+"b2 a1 c3 b9 d4 i1 e5", Options{Strength: AtSkill(400)}, "f6"))
}

func TestNoStyleIgnoresAFourOrAWin(t *testing.T) {
	for _, style := range []animal.Style{animal.Attacks, animal.Blocks, animal.Captures} {
		for seed := range uint64(10) {
			o := Options{Strength: AtSkill(550), Style: style, Seed: seed}
			assert.Equal(t, "f5", mustMove(t, new(Engine), position(t, "game: gobang\n\nb5 a5 c5 h8 d5 i8 g8 k12 e5"), o).Move.String())
			assert.Equal(t, "f5", mustMove(t, new(Engine), position(t, "game: gobang\n\nb5 a5 c5 h8 d5 i8 g8 k12 e5 k11"), o).Move.String())
		}
	}
}
