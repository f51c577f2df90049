// Package pairing decides who plays whom. Its functions are pure, and name each player by their index in the list that they are given.
package pairing

import (
	"cmp"
	"slices"

	"fiverow/logic"
)

// Player is what a pairing needs to know of someone.
type Player struct {
	Score   int
	Byes    int
	Met     []int          // the opponent in each game so far, as far as they are in the list
	Colours []logic.Colour // in each game so far
}

// Pair is a game.
type Pair struct{ Black, White int }

// Round is the games, and who has none.
type Round struct {
	Pairs []Pair
	Byes  []int
}

// blacks is how many more games a player had as Black than as White.
func (p Player) blacks() int {
	return len(p.Colours) - 2*count(p.Colours, logic.White)
}

// due is how strongly a player should get black, or below 0 white: by the balance first, and then to alternate.
func (p Player) due() int {
	due := -3 * p.blacks()
	if n := len(p.Colours); n > 0 && p.Colours[n-1] == logic.White {
		due++
	} else if n > 0 {
		due--
	}
	return due
}

// seat gives black to the one of two who is more due to have it, and in a tie to the first.
func seat(players []Player, a, b int) Pair {
	if players[b].due() > players[a].due() {
		return Pair{b, a}
	}
	return Pair{a, b}
}

func count[T comparable](list []T, wanted T) (n int) {
	for _, item := range list {
		if item == wanted {
			n++
		}
	}
	return n
}

// everyone returns the numbers below n.
func everyone(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}

// All pairs a round in which everyone plays everyone once. It has no pairs when all have met.
func All(players []Player) Round {
	unmet := newGraph(len(players), func(a, b int) bool { return !slices.Contains(players[a].Met, b) })
	var r Round
	for turn := 0; turn < len(players) && r.Pairs == nil; turn++ {
		if pairs := circle(len(players), turn); !slices.ContainsFunc(pairs, func(p Pair) bool { return !unmet[p.Black][p.White] }) {
			r.Pairs = pairs
		}
	}
	if r.Pairs == nil { // someone has come or gone, so the table no longer fits
		order := everyone(len(players))
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(count(unmet[b], true), count(unmet[a], true)) })
		for a, b := range unmet.match(order).mate {
			if a < b {
				r.Pairs = append(r.Pairs, seat(players, a, b))
			}
		}
	}
	if r.Pairs != nil {
		r.Byes = slices.DeleteFunc(everyone(len(players)), func(i int) bool {
			return slices.ContainsFunc(r.Pairs, func(p Pair) bool { return p.Black == i || p.White == i })
		})
	}
	return r
}

// circle returns a round of Berger's table, in which the colours come out even.
func circle(players, turn int) (pairs []Pair) {
	ring := players - 1 + players%2
	pivot := turn * (ring + 1) / 2 % ring
	if players%2 == 0 && 2*pivot < ring {
		pairs = append(pairs, Pair{pivot, ring})
	} else if players%2 == 0 {
		pairs = append(pairs, Pair{ring, pivot})
	}
	for step := 1; 2*step < ring; step++ {
		pairs = append(pairs, Pair{(pivot + step) % ring, (pivot - step + ring) % ring})
	}
	return pairs
}

// RoundsLeft returns how many rounds it takes at least, until everyone has played everyone.
func RoundsLeft(players []Player) int {
	most := 0
	ends := 0 // of the games to come
	for _, p := range players {
		left := len(players) - 1 - len(slices.Compact(slices.Sorted(slices.Values(p.Met))))
		most = max(most, left)
		ends += left
	}
	seats := max(1, len(players)-len(players)%2)
	return max(most, (ends+seats-1)/seats)
}

// Nearest pairs whoever may play each other. The players choose in the order of the list, each the one with the nearest score,
// and of those the one whom they have met least.
func Nearest(players []Player, may func(a, b int) bool) (pairs []Pair) {
	for free := everyone(len(players)); len(free) > 0; {
		a := free[0]
		free = free[1:]
		fitting := slices.DeleteFunc(slices.Clone(free), func(b int) bool { return !may(a, b) })
		if len(fitting) == 0 {
			continue
		}
		b := slices.MinFunc(fitting, func(b, c int) int {
			return cmp.Or(
				cmp.Compare(distance(players[a], players[b]), distance(players[a], players[c])),
				cmp.Compare(count(players[a].Met, b), count(players[a].Met, c)))
		})
		pairs = append(pairs, seat(players, a, b))
		free = slices.DeleteFunc(free, func(c int) bool { return c == b })
	}
	return pairs
}

func distance(a, b Player) int { return max(a.Score-b.Score, b.Score-a.Score) }
