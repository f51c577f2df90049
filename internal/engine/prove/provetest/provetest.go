// Package provetest holds what tests check proofs against: brute force on the plain rules, and positions to try it on.
package provetest

import (
	"math/rand/v2"
	"slices"

	"fiverow/logic"
)

// Wins reports whether c wins within n moves of its own.
func Wins(pos *logic.Position, c logic.Colour, n int) bool {
	return (&brute{attacker: c}).wins(pos, n)
}

// Unstoppable is like Wins, but the opponent may not answer with a five of its own.
func Unstoppable(pos *logic.Position, c logic.Colour, n int) bool {
	return (&brute{attacker: c, ignoreRace: true}).wins(pos, n)
}

type brute struct {
	attacker   logic.Colour
	ignoreRace bool
	// settled holds, for each side and n, the move that last settled a position. It is tried first.
	settled [2][8]logic.Move
}

func (b *brute) wins(pos *logic.Position, n int) bool {
	attacking := pos.Turn() == b.attacker
	switch {
	case pos.Over():
		outcome := pos.Outcome()
		return outcome.Won() && (outcome.Winner == b.attacker || b.ignoreRace && pos.Prev().Turn() != b.attacker)
	case attacking && n == 0:
		return false
	case attacking:
		n--
	case n == 0 && !pos.Variant().Dots: // only with dots can every move lose at once
		return false
	}
	first := &b.settled[pos.Turn()][n]
	settles := func(m logic.Move) bool {
		next, err := pos.Play(m)
		if err != nil || b.wins(next, n) != attacking {
			return false
		}
		*first = m
		return true
	}
	return (settles(*first) || slices.ContainsFunc(pos.Legal(), settles) || settles(logic.Move{Kind: logic.Pass})) == attacking
}

// Rules holds every game, with supplies short enough to run out in the middle of an attack.
var Rules = []logic.Rules{
	{Game: logic.Freestyle, Size: 9},
	{Game: logic.Standard, Size: 9},
	{Game: logic.Gomoku, Size: 9, Stones: 9},
	{Game: logic.Gobang, Size: 9, Stones: 14},
	{Game: logic.Gomoku, Size: 9, Stones: 8, Slide: true},
	{Game: logic.Gobang, Size: 9, Stones: 10, Slide: true},
	logic.Gotoku.Rules(),
}

// Crowded returns a seeded, unfinished set-up position with many short rows. In Renju most of the stones are black,
// so that forbidden points abound, and where supplies are limited they are short and unequal.
func Crowded(game logic.Game, seed uint64) *logic.Position {
	random := rand.New(rand.NewPCG(seed, 1))
	for {
		rules := game.Rules()
		v := game.Variant()
		rules.Size = v.Size.Min
		rules.First = logic.Colours[random.IntN(2)]
		rules.Slide = v.Slides && random.IntN(2) == 0
		stones := [2]int{5 + random.IntN(6), 5 + random.IntN(6)}
		side := 6
		switch {
		case v.Fouls:
			stones[logic.Black] += 2 + random.IntN(6)
			side++
		case v.Stones.Max > 0:
			rules.Stones = max(stones[0], stones[1]) + random.IntN(3)
		case v.Plain > 0:
			stones = [2]int{v.Plain, v.Plain}
			stones[random.IntN(2)] -= random.IntN(v.Plain + 1)
		}
		points := random.Perm(side * side)
		margin := random.IntN(rules.Size - side + 1)
		take := func(n int) (taken []logic.Point) {
			for _, i := range points[:n] {
				taken = append(taken, logic.Point{Col: margin + i%side, Row: margin + i/side})
			}
			points = points[n:]
			return taken
		}
		rules.Setup = [2][]logic.Point{take(stones[logic.Black]), take(stones[logic.White])}
		if v.Dots {
			rules.SetupBrowns = take(random.IntN(v.Browns + 1))
			points = random.Perm(side * side)
			rules.SetupDots = [2][]logic.Point{take(random.IntN(2)), take(random.IntN(2))}
		}
		if pos, err := logic.New(rules); err == nil && !pos.Over() {
			return pos
		}
	}
}

// Game returns the unfinished positions of a seeded game, from its sixth move on.
// Its players like to line up their pieces and mostly stop a four, but never finish a five.
func Game(rules logic.Rules, seed uint64) []*logic.Position {
	const plies, choices = 30, 5
	random := rand.New(rand.NewPCG(seed, 0))
	pos, _ := logic.New(rules)
	var all []*logic.Position
	for range plies {
		var best *logic.Position
		legal := pos.Legal()
		if random.IntN(5) > 0 {
			legal = careful(pos, legal)
		}
		for range choices {
			m := legal[random.IntN(len(legal))]
			if m.Kind == logic.Dot && pos.Due() != logic.Empty && random.IntN(4) > 0 {
				continue
			}
			if next, _ := pos.Play(m); !next.Over() && (best == nil || company(next) > company(best)) {
				best = next
			}
		}
		if best == nil {
			continue
		}
		pos = best
		if pos.Ply() >= 6 {
			all = append(all, pos)
		}
	}
	return all
}

// careful returns the moves that leave the opponent no five, or all if there are none.
func careful(pos *logic.Position, moves []logic.Move) []logic.Move {
	opponent := brute{attacker: pos.Turn().Other()}
	loses := func(m logic.Move) bool {
		next, _ := pos.Play(m)
		return opponent.wins(next, 1)
	}
	if !loses(moves[0]) && !loses(moves[len(moves)-1]) {
		return moves // no four stands, or hardly
	}
	if safe := slices.DeleteFunc(slices.Clone(moves), loses); len(safe) > 0 {
		return safe
	}
	return moves
}

// company scores the last move by its captures and by the mover's pieces in line with it.
func company(pos *logic.Position) int {
	m, _ := pos.Last()
	score := 2 * len(pos.Taken())
	for _, axis := range [4][2]int{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
		friends := 0
		for n := -3; n <= 3; n++ {
			if pos.At(logic.Point{Col: m.To.Col + n*axis[0], Row: m.To.Row + n*axis[1]}).CountsFor(pos.Prev().Turn()) {
				friends++
			}
		}
		score += friends * friends
	}
	return score
}
