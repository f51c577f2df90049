package stones

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// raceForF2 has Black's row from b2 to e2, which lacks f2, and White to slide. Two stones are where the test puts them.
func raceForF2(t *testing.T, spare, blocker string) *Board {
	t.Helper()
	return New(position(t, fmt.Sprintf("game: gomoku\nsize: 9\nstones: 5\nslide: yes\n\nb2 a2 c2 a9 d2 c9 e2 a7 %s %s", spare, blocker)))
}

func TestEachRaceHasItsOwnPattern(t *testing.T) {
	next := uint16(firstRace)
	for r := range allRaces {
		require.Equal(t, next, r.pattern())
		next += 2
	}
	require.EqualValues(t, leads, next)
	require.Equal(t, network.NumPatterns, forces+2*(plenty-fewStones+1))
}

func TestARaceCountsOnlyTheStonesThatARowCanSpare(t *testing.T) {
	both := func(first, second race) network.Change {
		return network.Change{After: network.Patterns(first.pattern()) | network.Patterns(second.pattern())<<16}
	}
	require.Equal(t, []network.Change{
		both(race{0, fiveMade, 3, 2}, race{1, fiveMade, farOwn, farOther}),     // f2
		both(race{0, simpleFour, 2, 3}, race{1, simpleFour, farOwn, farOther}), // g2
	}, raceForF2(t, "i4", "d4").outlook())
}

func TestTheNetworkKnowsWhoWinsARace(t *testing.T) {
	// None of these stones is in line with the gap.
	late, early := raceForF2(t, "g4", "h7").Evaluate(), raceForF2(t, "h7", "g4").Evaluate()
	require.Less(t, late, early-search.OddsUnit)
}

func TestASlideNearsOrLeavesAGap(t *testing.T) {
	const noGap, five = 3*farOffset + 1, network.NumOffsets / 2
	b := raceForF2(t, "i4", "d4")
	for text, want := range map[string]uint8{"d4-e3": five + 3*1, "d4-e4": five + 3*2 + 1, "d4-c4": five + 3*3 + 2, "a9-b9": five + noGap} {
		m, err := logic.ParseMove(text)
		require.NoError(t, err)
		require.Equal(t, [][2]uint8{{noGap, want}}, b.offsetsOf(nil, []search.Candidate{{Move: Encode(m)}}), text)
	}
}

func TestTheOutlookCountsStonesAndRacesToCaptures(t *testing.T) {
	// Black has taken a pair, and would take another on g5. White places the last stone.
	b := New(position(t, "game: gobang\nsize: 9\nstones: 6\nslide: yes\n\na1 b1 d5 c1 d1 e5 i9 f5 g7 a9 i1"))
	pattern := func(i, axis int) int { return int(b.outlook()[i].After.Swapped().On(axis)) }
	require.Len(t, b.outlook(), 3)
	require.Equal(t, countdowns, pattern(0, 0))
	require.Equal(t, leads+2*(mostLead-1), pattern(1, 0))
	require.Equal(t, forces, pattern(1, 1))
	require.Equal(t, race{0, pairTaken, 2, 1}.pattern(), b.outlook()[2].After.On(0))
}

func TestTheNetworkKnowsThatARowNeedsStonesToFinishIt(t *testing.T) {
	score := func(stones int) search.Score {
		return New(position(t, fmt.Sprintf("game: gomoku\nstones: %d\nslide: yes\n\nh8 a1 i8 a15 o1 o15 a8 h15 h1 o8", stones))).Evaluate()
	}
	require.Less(t, score(6), score(16)-search.OddsUnit/2)
}
