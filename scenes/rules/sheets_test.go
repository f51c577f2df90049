package rules

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/board"
	"fiverow/logic"
)

var sheets = []*sheet{gomokuSheet, slidingSheet, gobangSheet, gotokuSheet, tournamentSheet, renjuSheet}

// eachStep calls a function with the last picture of each step of every clip.
func eachStep(do func(say i18n.Text, last frame)) {
	for _, s := range sheets {
		var clips []clip
		for _, section := range s.sections {
			clips = append(clips, section.clips...)
		}
		if s.demo != nil {
			clips = append(clips, *s.demo)
		}
		for _, c := range clips {
			for _, f := range c.frames() {
				if f.ends {
					do(c.steps[f.step].say, f)
				}
			}
		}
	}
}

// shownFor returns the position that a sentence ends in.
func shownFor(t *testing.T, sentence i18n.Text) (position *logic.Position) {
	t.Helper()
	eachStep(func(say i18n.Text, last frame) {
		if say == sentence && position == nil {
			position = last.position
		}
	})
	require.NotNil(t, position, sentence)
	return position
}

// fifths returns the empty points on which a colour's next piece would make five.
func fifths(p *logic.Position, c logic.Colour) (names []string) {
	for at := range p.Points() {
		if p.At(at) == logic.Empty && len(p.Suppose(c, logic.Move{To: at}).Fives(c)) > 0 {
			names = append(names, at.String())
		}
	}
	slices.Sort(names)
	return names
}

func lastPiece(p *logic.Position) (top, under logic.Piece) {
	m, _ := p.Last()
	return p.At(m.To), p.Under(m.To)
}

func TestEveryClipIsLegalAndLiesInsideItsPicture(t *testing.T) {
	eachStep(func(say i18n.Text, last frame) {
		for at := range last.position.Points() {
			margin := (last.position.Rules().Size - shownPoints) / 2
			cropped := min(at.Col, at.Row) < margin || max(at.Col, at.Row) >= margin+shownPoints
			assert.False(t, cropped && !board.Wooden(last.position) && last.position.At(at) != logic.Empty, say)
		}
	})
}

func TestAClipEndsInAFiveJustWhereItsSentenceSaysSo(t *testing.T) {
	wins := []i18n.Text{
		i18n.RuleFive, i18n.RuleColumn, i18n.RuleDiagonal, i18n.RuleOtherEnd, i18n.RuleGobangWin, i18n.RuleUncover,
		i18n.RuleSixWins, i18n.RuleFourThree, i18n.DemoExactly,
	}
	eachStep(func(say i18n.Text, last frame) {
		if say != i18n.RuleBrownCounts { // it has a five on the sheet, and a four in the demonstration
			assert.Equal(t, slices.Contains(wins, say), last.position.Outcome().Reason == logic.ByFive, say)
		}
	})
}

func TestTheSheetsShowWhatTheySay(t *testing.T) {
	assert.Equal(t, 40, shownFor(t, i18n.RuleSupply).Supply(logic.Black))
	assert.Len(t, fifths(shownFor(t, i18n.RuleOpenFour), logic.Black), 2)
	assert.Len(t, fifths(shownFor(t, i18n.RuleForkWins), logic.Black), 2)
	assert.Equal(t, logic.ByStones, shownFor(t, i18n.RuleRunOut).Outcome().Reason)
	assert.True(t, shownFor(t, i18n.RuleSlideOn).SlidingBegins())
	assert.Equal(t, logic.White, shownFor(t, i18n.RuleWhiteFirst).Prev().Turn())
	assert.Len(t, shownFor(t, i18n.RuleTake).Taken(), 2)
	assert.Len(t, shownFor(t, i18n.RuleSeveral).Taken(), 4)
	broken := shownFor(t, i18n.RuleOffset)
	assert.NotEmpty(t, fifths(broken.Prev(), logic.Black))
	assert.Empty(t, fifths(broken, logic.Black))
	assert.Equal(t, logic.White, shownFor(t, i18n.RuleBrownCounts).Outcome().Winner)
	assert.Equal(t, logic.White, shownFor(t, i18n.RuleUncover).Outcome().Winner)
	for _, say := range []i18n.Text{i18n.RuleDoubleThree, i18n.RuleDoubleFour, i18n.RuleOverline, i18n.DemoForbidden} {
		assert.Equal(t, points("e5"), shownFor(t, say).Forbidden(), say)
	}
}

func TestGotokusExampleShowsWhatEachSentenceSays(t *testing.T) {
	for _, c := range []struct {
		say          i18n.Text
		top, under   logic.Piece
		black, white []string // where each would make five
	}{
		{i18n.ExampleBrownFour, logic.Brown, logic.Empty, nil, []string{"a4", "f4"}},
		{i18n.ExampleBlackDot, logic.BlackDot, logic.WhiteStone, []string{"f6"}, nil},
		{i18n.ExampleWhiteDot, logic.WhiteDot, logic.BlackStone, nil, nil},
		{i18n.ExampleLastPlain, logic.BlackStone, logic.Empty, nil, nil},
		{i18n.ExampleBlackFour, logic.Brown, logic.Empty, []string{"e1", "e6"}, nil},
		{i18n.ExampleDotMoves, logic.WhiteDot, logic.BlackStone, nil, nil},
	} {
		p := shownFor(t, c.say)
		top, under := lastPiece(p)
		assert.Equal(t, []any{c.top, c.under, c.black, c.white}, []any{top, under, fifths(p, logic.Black), fifths(p, logic.White)}, c.say)
	}
	assert.Equal(t, 1, shownFor(t, i18n.ExampleLastPlain).Prev().Supply(logic.Black))
	_, moved := shownFor(t, i18n.ExampleDotMoves).Origin()
	assert.True(t, moved, "the dot was on the board")
	lifted, err := shownFor(t, i18n.ExampleMind).Play(logic.Move{Kind: logic.Dot, To: points("f1")[0]})
	require.NoError(t, err)
	assert.Equal(t, []string{"a4", "f4"}, fifths(lifted, logic.White), "White's four is back")
}
