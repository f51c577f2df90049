package match_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/logic"
	"fiverow/logic/record"
)

func TestAHandicapStaysWithItsPlayerInEveryGame(t *testing.T) {
	for _, game := range logic.Games() {
		for stones := -match.MaxHandicap; stones <= match.MaxHandicap; stones++ {
			rules := game.Rules()
			rules.Size, rules.Stones = game.Variant().Size.Min, game.Variant().Stones.Min
			start, err := logic.New(rules)
			require.NoError(t, err)
			m := match.New(start, match.Seats(logic.White, match.Seat{}))
			swap2 := m.UseOpening(match.Swap2)
			m.SetHandicap(stones)
			require.Equal(t, stones, m.Handicap(), game)
			assert.Equal(t, swap2 && stones == 0, m.InOpening())
			assert.Len(t, m.Position.Rules().Setup[logic.White], max(0, stones))
			assert.Equal(t, logic.Black, m.Position.Turn())

			next := m.Rematch()
			assert.Len(t, next.Position.Rules().Setup[logic.Black], max(0, stones))
			linked, _, err := record.Read([]byte(record.Record{Position: next.Position}.Link("")))
			require.NoError(t, err)
			next.Position = linked.Position
			assert.Equal(t, stones, next.Handicap())
		}
	}
}

func TestOtherSetUpsAreNoHandicap(t *testing.T) {
	for text, want := range map[string]int{
		"setup-black: h8": 1, "setup-black: j9 h8": 2, "setup-black: h9": 0,
		"setup-black: h8\nsetup-white: a1": 0, "setup-black: h8\nfirst: white": 0,
	} {
		r, _, err := record.Read([]byte("game: gomoku\n" + text))
		require.NoError(t, err)
		m := match.New(r.Position, match.Seats(logic.Black, match.Seat{}))
		assert.Equal(t, want, m.Handicap(), text)
	}
}
