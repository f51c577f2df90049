package stones

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

func TestForbiddenPointsAgreeWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	fouls := map[logic.Foul]int{}
	falseAlarms := 0
	for range 1500 {
		rules := logic.Rules{Game: logic.Renju, Size: 9 + 11*random.IntN(2)}
		corner := random.IntN(2) * (rules.Size - 9)
		white := random.IntN(6)
		for i, n := range random.Perm(81)[:white+10+random.IntN(16)] {
			c := logic.Black
			if i < white {
				c = logic.White
			}
			rules.Setup[c] = append(rules.Setup[c], logic.Point{Col: corner + n%9, Row: corner + n/9})
		}
		p, err := logic.New(rules)
		if err != nil {
			continue
		}
		b := New(p)
		for at := range b.empty.all {
			want := p.Foul(at.logic())
			if b.forbids(at, logic.Black) != (want != logic.NoFoul) {
				require.Fail(t, "the board and the rules differ", "%v at %v", rules.Setup, at.logic())
			}
			if cl := b.classesAt(at, logic.Black); want == logic.NoFoul && cl.mayFoul() && cl.atLeast(fiveInRow) == 0 {
				falseAlarms++
			}
			fouls[want]++
		}
	}
	require.Greater(t, min(fouls[logic.Overline], fouls[logic.DoubleFour], fouls[logic.DoubleThree]), 100)
	require.Greater(t, falseAlarms, 100, "too few threes that cannot grow")
}
