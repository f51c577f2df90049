// Package gametest makes seeded games for tests.
package gametest

import (
	"math/rand/v2"

	"fiverow/logic"
)

// Game returns a game of random moves that is the same for each seed. Over a few hundred seeds
// it reaches every game, phase and rule, and most ways to end; some games are left unfinished.
func Game(seed uint64) *logic.Position {
	random := rand.New(rand.NewPCG(seed, 5))
	p := start(logic.Game(seed%5), random)
	for length := random.IntN(220); !p.Over() && p.Ply() < length; {
		p = must(p.Play(pick(p, random)))
	}
	if last := random.IntN(6); !p.Over() && last < 2 {
		p = must(p.Play(logic.Move{Kind: logic.Resign + logic.MoveKind(last)}))
	}
	return p
}

func start(game logic.Game, random *rand.Rand) *logic.Position {
	rules := game.Rules()
	if game != logic.Gotoku {
		rules.Size = []int{9, 9, 9, 15, 20, 9 + random.IntN(12)}[random.IntN(6)]
	}
	if rules.Stones > 0 {
		rules.Stones, rules.Slide = 5+random.IntN(36), random.IntN(3) > 0
	}
	if game.Tournament() && random.IntN(3) == 0 {
		rules.First = logic.Colour(random.IntN(2))
		for _, n := range random.Perm(rules.Size * rules.Size)[:random.IntN(5)] {
			c := random.IntN(2)
			rules.Setup[c] = append(rules.Setup[c], logic.Point{Col: n % rules.Size, Row: n / rules.Size})
		}
	}
	return must(logic.New(rules))
}

// pick keeps near the last move, so that rows and captures come about.
func pick(p *logic.Position, random *rand.Rand) logic.Move {
	legal := p.Legal()
	last, _ := p.Last()
	var m logic.Move
	for range 12 {
		m = legal[random.IntN(len(legal))]
		if dx, dy := m.To.Col-last.To.Col, m.To.Row-last.To.Row; dx*dx+dy*dy <= 8 {
			break
		}
	}
	return m
}

func must(p *logic.Position, err error) *logic.Position {
	if err != nil {
		panic(err)
	}
	return p
}
