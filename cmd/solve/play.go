package main

import (
	"cmp"
	"context"
	"math/rand/v2"

	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/gotoku"
	"fiverow/logic"
)

const (
	// attackNodes is what Black may search for a move: about a second's worth in a browser.
	attackNodes = 80_000
	// topDefenceNodes is what White may search when it plays as the top level.
	topDefenceNodes = 20_000
)

// defences take turns as White. Level 0 moves at random.
var defences = []animal.Level{0, 1, 2, 0, 3, 4, 0, 5, animal.TopLevel, animal.TopLevel}

// play has the top level play Black from the book. It must announce its win with every move, each time a sooner one.
func (s *solver) play(ctx context.Context, games int) error {
	if err := s.load(); err != nil {
		return err
	}
	engine.GotokuBook = func() *gotoku.Book { return s.book }
	black, white := engine.Engine{Memory: 12 << 20}, engine.Engine{Memory: 12 << 20}
	longest := 0
	most := int64(0)
	for game := range games {
		seed := uint64(game + 1)
		promised := logic.Gotoku.Variant().Limit
		pos := emptyBoard()
		random := rand.New(rand.NewPCG(seed, 0))
		for !pos.Over() && ctx.Err() == nil {
			var result engine.Result
			var err error
			if level := defences[game%len(defences)]; pos.Turn() == logic.Black {
				// Every other round of games, Black remembers nothing from move to move, as with "fiverow move".
				if game/len(defences)%2 == 1 {
					black.Forget()
				}
				result, err = black.Move(pos, engine.Options{Seed: seed, Nodes: attackNodes})
				if !result.Score.Won() || result.Score.Plies() > promised {
					return fault(pos, "Black does not announce a win within %d plies", promised)
				}
				promised = result.Score.Plies() - 2
				most = max(most, result.Nodes)
			} else if level == 0 {
				result.Move = pos.Legal()[random.IntN(len(pos.Legal()))]
			} else {
				result, err = white.Move(pos, engine.Options{Strength: engine.AtRating(level.Rating()), Seed: seed, Nodes: topDefenceNodes})
			}
			if err == nil {
				pos, err = pos.Play(result.Move)
			}
			s.nodes += result.Nodes
			if err != nil {
				return err
			}
		}
		if err := cmp.Or(ctx.Err(), ended(pos), s.tick("playing: %d of %d games won", game+1, games)); err != nil {
			return err
		}
		longest = max(longest, (pos.Ply()+1)/2)
	}
	s.printf("Black won all %d games, in at most %d moves, with at most %d nodes for a move", games, longest, most)
	return nil
}
