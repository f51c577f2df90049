package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

// dotsOnly plays Gotoku at random, without blunders, until only the dots can move. It returns nil if the game ends first.
func dotsOnly(t *testing.T, seed uint64) *logic.Position {
	random := rand.New(rand.NewPCG(seed, 0))
	pos := position(t, "game: gotoku\n")
	for b := NewBoard(pos); !pos.Over() && b.WinningMove() == search.NoMove; {
		if pos.Browns()+pos.Supply(logic.Black)+pos.Supply(logic.White) == 0 && endgameOf(pos).placed {
			return pos
		}
		list, _ := b.Candidates(nil)
		m := list[random.IntN(len(list))].Move
		pos = play(t, pos, b.Decode(m))
		b.Make(m)
	}
	return nil
}

type endgame struct {
	dots   [2]logic.Point
	placed bool
	turn   logic.Colour
}

func endgameOf(pos *logic.Position) endgame {
	black, blackPlaced := pos.DotAt(logic.Black)
	white, whitePlaced := pos.DotAt(logic.White)
	return endgame{[2]logic.Point{black, white}, blackPlaced && whitePlaced, pos.Turn()}
}

// solveEndgame works backward, on the plain rules, to the value of each position for its side to move: 1, 0 or -1.
func solveEndgame(t *testing.T, root *logic.Position) map[endgame]int {
	values, children := map[endgame]int{}, map[endgame][]endgame{}
	seen := map[endgame]bool{endgameOf(root): true}
	for queue := []*logic.Position{root}; len(queue) > 0; queue = queue[1:] {
		pos := queue[0]
		for _, m := range pos.Legal() {
			next, err := pos.Play(m)
			if err != nil {
				t.Fatal(err)
			}
			if outcome := next.Outcome(); outcome.Won() {
				if outcome.Winner == pos.Turn() {
					values[endgameOf(pos)] = 1
				}
				continue
			}
			children[endgameOf(pos)] = append(children[endgameOf(pos)], endgameOf(next))
			if !seen[endgameOf(next)] {
				seen[endgameOf(next)] = true
				queue = append(queue, next)
			}
		}
	}
	for known := -1; known < len(values); {
		known = len(values)
		for e := range seen {
			switch {
			case values[e] != 0:
			case slices.ContainsFunc(children[e], func(c endgame) bool { return values[c] < 0 }):
				values[e] = 1
			case !slices.ContainsFunc(children[e], func(c endgame) bool { return values[c] <= 0 }):
				values[e] = -1
			}
		}
	}
	return values
}

func TestTopLevelKeepsAnEndgamesValue(t *testing.T) {
	tools.Slow(t, "it takes long")
	e := &Engine{Memory: 1 << 20}
	found := map[int]int{}
	for seed := uint64(0); found[0]+found[1]+found[-1] < 16; seed++ {
		pos := dotsOnly(t, seed)
		if pos == nil {
			continue
		}
		values := solveEndgame(t, pos)
		value := values[endgameOf(pos)]
		result := mustMove(t, e, pos, Options{Nodes: 20_000})
		found[value]++
		require.Equal(t, value > 0, result.Score.Won(), "after %v", pos.Moves())
		require.Equal(t, value < 0, result.Score.Lost(), "after %v", pos.Moves())
		if value >= 0 {
			require.Equal(t, -value, values[endgameOf(play(t, pos, result.Move))], "after %v", pos.Moves())
		}
	}
	require.Len(t, found, 3)
}
