package logic_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
)

func points(t *testing.T, names string) []logic.Point {
	t.Helper()
	var all []logic.Point
	for name := range strings.FieldsSeq(names) {
		at, err := logic.ParsePoint(name)
		require.NoError(t, err)
		all = append(all, at)
	}
	return all
}

func TestAnyPositionOfAGameCanBeSetUp(t *testing.T) {
	for seed := range gametest.Cases(300) {
		history := gametest.Game(seed).History()
		played := history[len(history)*2/3]
		if played.Over() {
			continue
		}
		set, err := logic.New(played.AsSetup())
		require.NoError(t, err, seed)
		assert.Equal(t, played.Rows(), set.Rows(), seed)
		assert.Equal(t, played.Legal(), set.Legal(), seed)
		assert.Equal(t, played.Browns(), set.Browns(), seed)
		for _, c := range logic.Colours {
			assert.Equal(t, played.Supply(c), set.Supply(c), seed)
			assert.Equal(t, played.Pairs(c), set.Pairs(c), seed)
			dot, _ := played.DotAt(c)
			assert.Equal(t, played.Under(dot), set.Under(dot), seed)
		}
	}
}

func TestAnImpossibleSetUpSaysWhy(t *testing.T) {
	six := points(t, "a1 c1 e1 a3 c3 e3")
	for want, r := range map[error]logic.Rules{
		logic.TooManyBlack:  {Game: logic.Gotoku, Size: 6, Setup: [2][]logic.Point{six}},
		logic.TooManyWhite:  {Game: logic.Gobang, Size: 9, Stones: 7, Setup: [2][]logic.Point{nil, six}, SetupPairs: [2]int{1, 0}},
		logic.TooManyBrowns: {Size: 9, SetupBrowns: six[:1]},
		logic.TooManyDots:   {Game: logic.Gotoku, Size: 6, SetupDots: [2][]logic.Point{six[:2]}},
		logic.BrownTooEarly: {Game: logic.Gotoku, Size: 6, SetupBrowns: six[:1]},
		logic.NoCaptures:    {Game: logic.Gomoku, Size: 9, Stones: 40, SetupPairs: [2]int{1, 0}},
		logic.DotOnDot:      {Game: logic.Gotoku, Size: 6, SetupDots: [2][]logic.Point{six[:1], six[:1]}},
		logic.NoDots:        {Size: 9, SetupDots: [2][]logic.Point{six[:1]}},
	} {
		_, err := logic.New(r)
		require.ErrorIs(t, err, want)
		assert.NotEmpty(t, want.Error())
	}
}

func TestAPlayerWhoseStonesRunOutEarlyIsSkipped(t *testing.T) {
	p := play(t, "game: gomoku\nstones: 5\nsetup-black: a1 c1 e1 g1\n\nh8 a9 c9 e9 g9")
	assert.Equal(t, logic.White, p.Turn())
	p, err := p.Play(logic.Move{To: logic.Point{Col: 9, Row: 9}})
	require.NoError(t, err)
	assert.Equal(t, logic.ByStones, p.Outcome().Reason)
}

func TestAPositionSharesNothingWithItsRules(t *testing.T) {
	p := play(t, "setup-black: a1")
	p.Rules().Setup[logic.Black][0].Col = 7
	assert.Equal(t, points(t, "a1"), p.Rules().Setup[logic.Black])
	assert.Equal(t, 100, p.Rules().Limit())
}

func TestNumbersThatNameNothingPrint(t *testing.T) {
	for _, v := range []any{logic.Game(99), logic.Reason(99), logic.Piece(99), logic.Violation(99), logic.Move{Kind: 99}} {
		assert.NotContains(t, fmt.Sprint(v), "PANIC")
	}
}

func TestEachFoulHasItsName(t *testing.T) {
	for stones, want := range map[string]logic.Foul{
		"e8 f8 g8 i8 j8":    logic.Overline,
		"e8 g8 i8 k8":       logic.DoubleFour,
		"f8 g8 h6 h7":       logic.DoubleThree,
		"e8 f8 g8 h6 h7":    logic.NoFoul,
		"d8 e8 f8 g8 h6 h7": logic.NoFoul,
	} {
		assert.Equal(t, want, play(t, "game: renju\nsetup-black: "+stones).Foul(points(t, "h8")[0]), stones)
	}
}
