package pairing

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

// club plays rounds with random results.
type club struct {
	players []Player
	random  *rand.Rand
}

func newClub(n, seed int) *club {
	return &club{make([]Player, n), rand.New(rand.NewPCG(uint64(n), uint64(seed)))}
}

// keep leaves just the listed players, in that order.
func (c *club) keep(order []int) {
	var kept []Player
	for _, old := range order {
		p := c.players[old]
		p.Met = nil
		for _, opponent := range c.players[old].Met {
			if i := slices.Index(order, opponent); i >= 0 {
				p.Met = append(p.Met, i)
			}
		}
		kept = append(kept, p)
	}
	c.players = kept
}

func (c *club) rank() {
	order := everyone(len(c.players))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(c.players[b].Score, c.players[a].Score) })
	c.keep(order)
}

func (c *club) comeOrGo() {
	if n := len(c.players); c.random.IntN(2) == 0 && n > 2 {
		c.keep(c.random.Perm(n)[1:])
	} else if n < 10 {
		c.players = append(c.players, Player{})
	}
}

// play checks that everyone is in the round once.
func (c *club) play(t testing.TB, r Round) {
	t.Helper()
	seen := slices.Clone(r.Byes)
	for _, i := range r.Byes {
		c.players[i].Byes++
		c.players[i].Score += 2
	}
	for _, p := range r.Pairs {
		black, white := &c.players[p.Black], &c.players[p.White]
		points := c.random.IntN(3)
		*black = Player{black.Score + points, black.Byes, append(black.Met, p.White), append(black.Colours, logic.Black)}
		*white = Player{white.Score + 2 - points, white.Byes, append(white.Met, p.Black), append(white.Colours, logic.White)}
		seen = append(seen, p.Black, p.White)
	}
	slices.Sort(seen)
	require.Equal(t, everyone(len(c.players)), seen)
}

// flaws counts a round's repeated games and second byes, and its games in which someone gets a third surplus game of a colour.
func (c *club) flaws(r Round) (repeats, lopsided int) {
	for _, i := range r.Byes {
		repeats += min(1, c.players[i].Byes)
	}
	for _, p := range r.Pairs {
		repeats += min(1, count(c.players[p.Black].Met, p.White))
		if c.players[p.Black].blacks() >= 2 || c.players[p.White].blacks() <= -2 {
			lopsided++
		}
	}
	return repeats, lopsided
}

// everyRound tries every pairing.
func (c *club) everyRound(free []int, r Round, try func(Round)) {
	if len(free) == 0 {
		try(r)
	}
	for i, b := range free {
		rest := slices.Delete(slices.Clone(free), i, i+1)
		if len(free)%2 == 1 {
			c.everyRound(rest, Round{Byes: []int{b}}, try)
		} else if i > 0 {
			c.everyRound(rest[1:], Round{append(r.Pairs, seat(c.players, free[0], b)), r.Byes}, try)
		}
	}
}

func TestSwissIsAsGoodAsEveryOtherPairing(t *testing.T) {
	for n := 2; n <= 10; n++ {
		for seed := range 24 {
			c := newClub(n, seed)
			for round := range n + 2 {
				if seed%2 == 1 && c.random.IntN(3) == 0 {
					c.comeOrGo()
				}
				c.rank()
				fewest := len(c.players)
				flawless := false
				c.everyRound(everyone(len(c.players)), Round{}, func(r Round) {
					repeats, lopsided := c.flaws(r)
					fewest = min(fewest, repeats)
					flawless = flawless || repeats+lopsided == 0
				})
				r := Swiss(c.players, seed%3) // with little foresight, late rounds are hard
				repeats, lopsided := c.flaws(r)
				require.Equal(t, fewest, repeats, "%d players, seed %d, round %d", n, seed, round)
				require.False(t, flawless && lopsided > 0, "%d players, seed %d, round %d", n, seed, round)
				c.play(t, r)
			}
		}
	}
}

func TestSwissDoesNotWalkIntoADeadEnd(t *testing.T) {
	for n := 3; n <= 12; n++ {
		for seed := range 10 {
			c := newClub(n, seed)
			for later := n + n%2 - 2; later >= 0; later-- {
				c.rank()
				r := Swiss(c.players, later)
				repeats, _ := c.flaws(r)
				require.Zero(t, repeats, "%d players, seed %d, %d rounds before the last", n, seed, later)
				c.play(t, r)
			}
		}
	}
}

func TestSwissPairsByScoreAndEvensColours(t *testing.T) {
	c := newClub(31, 1)
	for round := range 7 {
		c.rank()
		r := Swiss(c.players, 6-round)
		apart := 0
		for _, p := range r.Pairs {
			apart += distance(c.players[p.Black], c.players[p.White])
		}
		assert.LessOrEqual(t, apart, len(r.Pairs), "on average half a point at most")
		for _, lower := range c.players[r.Byes[0]+1:] {
			assert.Equal(t, 1, lower.Byes)
		}
		c.play(t, r)
		for _, p := range c.players {
			assert.InDelta(t, 0, p.blacks(), 2)
		}
	}
}

func TestEveryonePlaysEveryoneOnce(t *testing.T) {
	for n := 2; n <= 15; n++ {
		c := newClub(n, 0)
		for left := n + n%2 - 1; left > 0; left-- {
			require.Equal(t, left, RoundsLeft(c.players))
			c.play(t, All(c.players))
		}
		assert.Empty(t, All(c.players))
		for i, p := range c.players {
			assert.ElementsMatch(t, everyone(n), append(p.Met, i))
			assert.Equal(t, n%2, p.Byes)
			assert.InDelta(t, 0, p.blacks(), 1)
		}
	}
}

func TestAllMeetThoughPlayersComeAndGo(t *testing.T) {
	for seed := range 100 {
		c := newClub(3+seed%7, seed)
		for round := 0; RoundsLeft(c.players) > 0; round++ {
			require.Less(t, round, 14)
			c.play(t, All(c.players))
			if round < 3 {
				c.comeOrGo()
			}
		}
		for i, p := range c.players {
			assert.ElementsMatch(t, everyone(len(c.players)), append(p.Met, i))
		}
	}
}

func TestTheFirstInLineGetsTheNearestWhomTheyMayPlay(t *testing.T) {
	players := []Player{{Score: 5, Met: []int{2}}, {Score: 1}, {Score: 4, Met: []int{0}}, {Score: 6}, {Score: 5}}
	assert.Equal(t, []Pair{{0, 4}, {1, 2}}, Nearest(players, func(_, _ int) bool { return true }))
	assert.Equal(t, []Pair{{0, 3}, {1, 2}}, Nearest(players, func(_, b int) bool { return b != 4 }))
}

func BenchmarkTwentySwissRoundsOf500(b *testing.B) {
	for b.Loop() {
		c := newClub(500, 0)
		for round := range 20 {
			c.rank()
			c.play(b, Swiss(c.players, 19-round))
		}
	}
}

// When one colour always wins, those with like scores are due the same colour, which is the hardest case.
func BenchmarkNineSwissRoundsOf500ThatBlackWins(b *testing.B) {
	for b.Loop() {
		c := newClub(500, 0)
		for round := range 9 {
			for i, p := range c.players {
				c.players[i].Score = 2*count(p.Colours, logic.Black) + min(1, c.random.IntN(8))
			}
			c.rank()
			c.play(b, Swiss(c.players, 8-round))
		}
	}
}

func TestOneSearchFindsAllPartners(t *testing.T) {
	const n = 12
	random := rand.New(rand.NewPCG(1, 2))
	refused := 0
	for range 300 {
		m := newGraph(n, func(_, _ int) bool { return random.IntN(4) == 0 }).match(everyone(n))
		partners := m.partners(0)
		require.Equal(t, 2*m.size == n, partners != nil)
		for b := 1; b < len(partners); b++ {
			_, fits := m.after(0, b)
			require.Equal(t, fits, partners[b], "%v, %d", m.graph, b)
			if !fits && m.graph[0][b] {
				refused++
			}
		}
	}
	require.Positive(t, refused)
}
