package coach

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func TestOversights(t *testing.T) {
	for name, c := range map[string]struct{ game, want string }{
		"a four that is left, and then not made": {"game: freestyle\n\na1 h8 a2 h9 a3 m1 a4 m3 o15", "7 block a5; 8 five a5; "},
		"an open four cannot be blocked":         {"game: freestyle\n\nd4 h8 d5 h10 d6 m1 d7 m3 d8", ""},
		"winning is better than blocking":        {"game: freestyle\n\na1 o1 a2 o2 a3 o3 h8 o4 a4 o5", "8 block o5; "},
		"six are no five":                        {"game: standard\n\na1 h8 a2 h10 a3 m1 a6 m3 a4 m5 o15", ""},
		"a forbidden point blocks nothing":       {"game: renju\n\ng8 d4 i8 e5 h7 f6 h9 a1 c3 g7 o1", ""},
		"resigning overlooks nothing":            {"game: freestyle\n\na1 h8 a2 h9 a3 m1 a4 resign", ""},
	} {
		game, _, err := record.Read([]byte(c.game))
		require.NoError(t, err, name)
		got := ""
		for _, o := range Oversights(game.Position, nil) {
			got += fmt.Sprintf("%d %s %s; ", o.Ply, map[bool]string{true: "block", false: "five"}[o.Block], o.Better)
		}
		assert.Equal(t, c.want, got, name)
	}
}

// winsByRules reports whether a colour has won, or does so with its next move, by trying every move.
func winsByRules(pos *logic.Position, c logic.Colour) bool {
	won := func(p *logic.Position) bool { return p.Outcome().Won() && p.Outcome().Winner == c }
	wins := func(m logic.Move) bool { return won(mustPlay(pos, m)) }
	return won(pos) || !pos.Over() && pos.Turn() == c && slices.ContainsFunc(pos.Legal(), wins)
}

func TestOversightsAgreeWithTryingEveryMove(t *testing.T) {
	fives, blocks := 0, 0
	for seed := range gametest.Cases(300) {
		end := gametest.Game(seed)
		if end.Rules().Size > 11 {
			continue
		}
		history, found := end.History(), Oversights(end, nil)
		for ply, played := range end.Moves() {
			before, after, us := history[ply], history[ply+1], history[ply].Turn()
			i := slices.IndexFunc(found, func(o Oversight) bool { return o.Ply == ply })
			missed := !played.LastWord() && winsByRules(before, us) && (!after.Over() || !winsByRules(after, us))
			require.Equal(t, missed, i >= 0 && !found[i].Block, "seed %d, ply %d", seed, ply)
			if i < 0 {
				continue
			}
			better := mustPlay(before, found[i].Better)
			require.NotEmpty(t, found[i].Rows)
			if found[i].Block {
				blocks++
				require.False(t, winsByRules(better, us.Other()), "seed %d, ply %d", seed, ply)
				require.True(t, winsByRules(after, us.Other()) || after.Turn() == us, "seed %d, ply %d", seed, ply)
			} else {
				fives++
				require.True(t, better.Over() && winsByRules(better, us), "seed %d, ply %d", seed, ply)
			}
		}
	}
	assert.Positive(t, min(fives, blocks))
}
