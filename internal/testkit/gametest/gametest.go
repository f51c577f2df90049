// Package gametest makes seeded games for tests.
package gametest

import (
	"math/rand/v2"

	"fiverow/logic"
)

var lastWords = []logic.MoveKind{logic.Resign, logic.AgreeDraw, logic.OutOfTime, logic.ResignBlack, logic.ResignWhite}

// Game returns a game of random moves that is the same for each seed. Over a few hundred seeds it reaches
// every game, phase and rule, set-up positions, passes, and most ways to end; some games are left unfinished.
func Game(seed uint64) *logic.Position {
	random := rand.New(rand.NewPCG(seed, 5))
	games := logic.Games()
	p := start(games[seed%uint64(len(games))], random)
	if random.IntN(4) == 0 {
		p = setUp(p, random)
	}
	p = playOn(p, random.IntN(220), random)
	if !p.Over() && random.IntN(2) == 0 {
		p = must(p.Play(logic.Move{Kind: lastWords[random.IntN(len(lastWords))]}))
	}
	return p
}

func start(game logic.Game, random *rand.Rand) *logic.Position {
	rules := game.Rules()
	v := game.Variant()
	anySize := v.Size.Min + random.IntN(v.Size.Max-v.Size.Min+1)
	rules.Size = []int{v.Size.Min, v.Size.Min, v.Size.Min, v.Size.Default, v.Size.Max, anySize}[random.IntN(6)]
	rules.Stones = v.Stones.Min + random.IntN(v.Stones.Max-v.Stones.Min+1)
	rules.Slide = v.Slides && random.IntN(3) > 0
	return must(logic.New(rules))
}

// setUp returns an unfinished set-up position: one from a game, with either side to move, and perhaps with some
// pieces put back, so that the supplies differ.
func setUp(start *logic.Position, random *rand.Rand) *logic.Position {
	for {
		rules := playOn(start, random.IntN(40), random).AsSetup()
		rules.First = logic.Colours[random.IntN(2)]
		if pieces := &rules.Setup[random.IntN(2)]; len(*pieces) > 0 {
			*pieces = (*pieces)[:len(*pieces)-random.IntN(min(len(*pieces), 4))]
		}
		if p, err := logic.New(rules); err == nil && !p.Over() {
			return p
		}
	}
}

func playOn(p *logic.Position, plies int, random *rand.Rand) *logic.Position {
	passes := p.Variant().Passes && random.IntN(4) == 0
	for !p.Over() && p.Ply() < plies {
		m := pick(p, random)
		if passes && random.IntN(10) == 0 {
			m = logic.Move{Kind: logic.Pass}
		}
		p = must(p.Play(m))
	}
	return p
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
