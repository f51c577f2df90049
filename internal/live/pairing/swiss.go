package pairing

import (
	"cmp"
	"slices"
)

// lopsided is the surplus of one colour at which a player gets the other, if any pairing allows it.
const lopsided = 2

// foresight is how many pairs are tried in search of a round that leaves the later ones possible.
const foresight = 20_000

// Swiss pairs a round, after which so many more will follow. The players are listed best first.
//
// It has as few repeated games and second byes as any pairing. Within that, the bye goes to the lowest, and from the top down
// each gets the nearest in score.
func Swiss(players []Player, later int) Round {
	s := swiss{players: players, tries: foresight}
	n := len(players) + len(players)%2 // whoever meets the extra one has the bye
	all := everyone(n)
	fresh := newGraph(n, func(a, b int) bool { return s.meetings(a, b) == 0 })
	start := fresh.match(all)
	if even := newGraph(n, func(a, b int) bool { return fresh[a][b] && !s.clash(a, b) }).match(all); 2*even.size == n {
		start = even
	}
	var best []Pair
	s.each(start, nil, func(pairs []Pair) bool {
		open := 2*start.size < n || s.possible(fresh.without(pairs), later)
		if best == nil || open {
			best = slices.Clone(pairs)
		}
		return open
	})
	var r Round
	for _, p := range best {
		if p.Black == len(players) {
			r.Byes = []int{p.White}
		} else if len(r.Pairs)%2 == 0 { // so that the first round's colours do not follow the ranks
			r.Pairs = append(r.Pairs, seat(players, p.Black, p.White))
		} else {
			r.Pairs = append(r.Pairs, seat(players, p.White, p.Black))
		}
	}
	return r
}

type swiss struct {
	players []Player
	tries   int // that are left, once there is a first pairing
	found   bool
}

func (s *swiss) isBye(a, b int) bool { return max(a, b) == len(s.players) }

func (s *swiss) meetings(a, b int) int {
	if s.isBye(a, b) {
		return s.players[min(a, b)].Byes
	}
	return count(s.players[a].Met, b)
}

// clash reports whether both must have the same colour.
func (s *swiss) clash(a, b int) bool {
	if s.isBye(a, b) {
		return false
	}
	first, second := s.players[a].blacks(), s.players[b].blacks()
	return min(first, second) >= lopsided || max(first, second) <= -lopsided
}

// each offers every way to pair the rest that has as many of the graph's pairs as can be, the best first, until one is taken.
func (s *swiss) each(rest matching, pairs []Pair, take func([]Pair) bool) bool {
	var free []int
	for v, mate := range rest.mate {
		if mate != gone {
			free = append(free, v)
		}
	}
	if len(free) == 0 {
		s.found = true
		return take(pairs)
	}
	if s.isBye(0, free[len(free)-1]) {
		slices.Reverse(free)
	}
	a := free[0]
	var fitting []bool // is worked out once one does not fit
	for _, b := range s.preferred(a, free[1:]) {
		if fitting != nil && !fitting[b] {
			continue
		}
		if s.found && s.tries == 0 {
			return false
		} else if s.found {
			s.tries--
		}
		next, fits := rest.after(a, b)
		if !fits {
			fitting = rest.partners(a)
		} else if s.each(next, append(pairs, Pair{a, b}), take) {
			return true
		}
	}
	return false
}

// preferred sorts a player's possible opponents.
func (s *swiss) preferred(a int, others []int) []int {
	costs := make([][3]int, len(s.players))
	for _, b := range others {
		costs[b][0] = s.meetings(a, b)
		if !s.isBye(a, b) {
			costs[b][1] = distance(s.players[a], s.players[b])
			costs[b][2] = max(0, s.players[a].due()*s.players[b].due())
		}
	}
	slices.SortStableFunc(others, func(b, c int) int {
		return cmp.Or(cmp.Compare(costs[b][0], costs[c][0]), cmp.Compare(costs[b][1], costs[c][1]), cmp.Compare(costs[b][2], costs[c][2]))
	})
	return others
}

// possible reports whether a graph has so many more rounds with no repeat, or as many as the players have opponents left.
func (s *swiss) possible(g graph, rounds int) bool {
	fewest := len(g)
	for _, row := range g {
		fewest = min(fewest, count(row, true))
	}
	rounds = min(rounds, fewest)
	if rounds <= 0 || 2*(fewest-rounds+1) >= len(g) { // by Dirac's theorem, all can be paired while each may meet half of the others
		return true
	}
	m := g.match(everyone(len(g)))
	return 2*m.size == len(g) && s.each(m, nil, func(pairs []Pair) bool { return s.possible(g.without(pairs), rounds-1) })
}

func (g graph) without(pairs []Pair) graph {
	rest := newGraph(len(g), func(a, b int) bool { return g[a][b] })
	for _, p := range pairs {
		rest[p.Black][p.White] = false
		rest[p.White][p.Black] = false
	}
	return rest
}
