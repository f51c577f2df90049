package logic_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

const (
	fiveStones = "game: gomoku\nsize: 9\nstones: 5\n"
	allPlaced  = "\na1 a9 c1 c9 e1 e9 g1 g9 i1 b9"
	sliding    = fiveStones + "slide: yes\n" + allPlaced
	// Every plain and brown piece is used, and nobody has five.
	onlyDots = "game: gotoku\n\na1 b1 c1 d1 e1 f1 a2 b2 c2 d2 e3 f3 a4 b4 c4 d4 e6 f6 a6 b6"
)

func TestViolations(t *testing.T) {
	for _, c := range []struct {
		game, move string
		want       logic.Violation
	}{
		{"a1 a2 b1 b2 c1 c2 d1 d2 e1", "h8", logic.GameOver},
		{"h8 resign", "draw", logic.GameOver},
		{fiveStones + allPlaced, "b9-b8", logic.GameOver},
		{"h8", "p1", logic.OffBoard},
		{"h8", "a16", logic.OffBoard},
		{"h8", "a0", logic.OffBoard},
		{sliding, "a9-a10", logic.OffBoard},
		{sliding, "a10-a9", logic.OffBoard},
		{"game: gotoku", "*g1", logic.OffBoard},
		{"h8", "h8", logic.Occupied},
		{sliding, "a9-b9", logic.Occupied},
		{"game: gotoku\n\n*c3", "c3", logic.Occupied},
		{sliding, "e5", logic.MustSlide},
		{onlyDots, "c6", logic.MustMoveDot},
		{"h8 i9", "h8-h9", logic.NoSliding},
		{"game: gotoku\n\na1 b1", "a1-a2", logic.NoSliding},
		{fiveStones + "slide: yes\n\ne5 a1", "e5-e6", logic.StonesLeft},
		{sliding, "a1-a2", logic.NotYourStone},
		{sliding, "e5-e6", logic.NotYourStone},
		{sliding, "a9-a7", logic.NotAdjacent},
		{sliding, "a9-a9", logic.NotAdjacent},
		{"h8", "*a1", logic.NoDots},
		{"game: gotoku\n\n*c3", "*c3", logic.DotOnDot},
		{"game: gotoku\n\n*c3 a1", "*c3", logic.DotMustMove},
	} {
		t.Run(c.want.Error(), func(t *testing.T) {
			p := play(t, c.game)
			before := *p
			m, err := logic.ParseMove(c.move)
			require.NoError(t, err)
			_, err = p.Play(m)
			require.ErrorIs(t, err, c.want)
			assert.Equal(t, &logic.MoveError{Number: p.Ply() + 1, Move: m, Rule: c.want}, err)
			assert.Contains(t, err.Error(), c.move)
			assert.Equal(t, before, *p)
		})
	}
	_, err := play(t, "h8").Play(logic.Move{Kind: 99})
	require.ErrorIs(t, err, logic.NoSuchMove)
}

func TestImpossibleRules(t *testing.T) {
	row := func(n int) []logic.Point { return []logic.Point{{0, n}, {1, n}, {2, n}, {3, n}, {4, n}} }
	for want, all := range map[string][]logic.Rules{
		"no such game": {{Game: 99, Size: 15}, {Size: 15, First: 2}},
		"size":         {{}, {Size: 8}, {Size: 21}, {Game: logic.Gotoku, Size: 15}, {Game: logic.Gobang, Size: 6, Stones: 40}},
		"stones": {
			{Game: logic.Gomoku, Size: 15, Stones: 4}, {Game: logic.Gobang, Size: 15, Stones: 41},
			{Size: 15, Stones: 40}, {Game: logic.Gotoku, Size: 6, Stones: 5},
		},
		"slide": {{Size: 15, Slide: true}, {Game: logic.Standard, Size: 15, Slide: true}, {Game: logic.Gotoku, Size: 6, Slide: true}},
		"setup": {
			{Size: 9, Setup: [2][]logic.Point{{{9, 0}}}},
			{Size: 9, Setup: [2][]logic.Point{{{1, 1}}, {{1, 1}}}},
			{Size: 9, Setup: [2][]logic.Point{row(0), row(1)}},
		},
	} {
		for _, rules := range all {
			_, err := logic.New(rules)
			assert.ErrorContains(t, err, want, "%+v", rules)
		}
	}
}

func TestSetUpFiveHasWon(t *testing.T) {
	p := play(t, "setup-white: a1 b2 c3 d4 e5")
	assert.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: logic.White}, p.Outcome())
	assert.Equal(t, [][]logic.Point{{{0, 0}, {1, 1}, {2, 2}, {3, 3}, {4, 4}}}, p.Fives(logic.White))
}

func TestSlidingOnGivesWhiteTheMove(t *testing.T) {
	drawn := play(t, fiveStones+allPlaced)
	require.Equal(t, logic.ByStones, drawn.Outcome().Reason)
	p, err := drawn.SlideOn()
	require.NoError(t, err)
	assert.True(t, p.Sliding())
	assert.False(t, p.Over())
	assert.Equal(t, logic.White, p.Turn())
	assert.True(t, drawn.Over())

	_, err = play(t, "h8").SlideOn()
	require.Error(t, err)
}

func TestLastWords(t *testing.T) {
	assert.Equal(t, logic.Outcome{Reason: logic.ByResignation, Winner: logic.Black}, play(t, "h8 resign").Outcome())
	assert.Equal(t, logic.Outcome{Reason: logic.ByResignation, Winner: logic.Black}, play(t, sliding+" resign").Outcome())
	assert.Equal(t, logic.ByAgreement, play(t, "draw").Outcome().Reason)
}

func TestParseMove(t *testing.T) {
	for text, want := range map[string]string{"H8": "h8", "t20": "t20", "A1-b2": "a1-b2", "*C3": "*c3", "Resign": "resign", "DRAW": "draw"} {
		m, err := logic.ParseMove(text)
		require.NoError(t, err)
		assert.Equal(t, want, m.String())
	}
	for _, text := range []string{"", "h", "8h", "h100", "h+8", "h8-", "-h8", "*", "**c3", "h8-i9-j9", "*h8-i9", "@8", "é8", "h8 "} {
		_, err := logic.ParseMove(text)
		assert.Error(t, err, text)
	}
}
