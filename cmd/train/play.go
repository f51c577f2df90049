package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"fiverow/internal/ai/search"
	"fiverow/internal/ai/stones"
	"fiverow/logic"
)

const (
	evenScore   = 350 // an opening is kept if it scores within this
	longestGame = 110
	strayEvery  = 14 // one move in so many is not the best, as most of a search's positions follow such moves
)

// play writes games of the engine against itself.
func play(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	name := flags.String("game", "freestyle", "freestyle, gobang or renju")
	nodes := flags.Int64("nodes", 1500, "nodes for each move")
	games := flags.Int("games", 1000, "how many games")
	seed := flags.Uint64("seed", 1, "another seed gives other games")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *nodes < 1 {
		return errors.New("-nodes must be at least 1")
	}
	rules, err := parseRules(*name)
	if err != nil {
		return err
	}
	p := player{rand.New(rand.NewPCG(*seed, 0)), search.New(1 << 20), *nodes}
	for range *games {
		played, err := p.playGame(rules)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(out, played); err != nil {
			return err
		}
	}
	return nil
}

type player struct {
	rng      *rand.Rand
	searcher *search.Searcher
	nodes    int64
}

func (p player) search(b *stones.Board, nodes int64) search.Result {
	return p.searcher.Search(context.Background(), b, search.Options{Limits: search.Limits{Nodes: nodes}})
}

// playGame plays from a random even opening until one side has a win by fours.
func (p player) playGame(rules logic.Rules) (game, error) {
	if p.rng.IntN(8) == 0 {
		rules.Size = logic.MinSize + p.rng.IntN(logic.MaxSize-logic.MinSize+1)
	}
	start, err := logic.New(rules)
	if err != nil {
		return game{}, err
	}
	g, b := game{rules: rules}, stones.New(start)
	for _, m := range p.opening(b, rules.Size) {
		g.turns = append(g.turns, turn{played: m})
	}
	for len(g.turns) < longestGame && b.Outcome().Reason == logic.Unfinished && b.WinningMove() == search.NoMove {
		list, _ := b.Candidates(nil)
		t := turn{played: b.Decode(list[0].Move)}
		if len(list) > 1 || !b.Threatened() {
			r := p.search(b, p.nodes)
			t = turn{played: r.Move, searched: true, best: r.Move, score: r.Score}
			if m, _ := b.ForcedWin(); m != search.NoMove {
				g.turns = append(g.turns, t)
				break
			}
			if p.rng.IntN(strayEvery) == 0 {
				slices.SortFunc(list, func(x, y search.Candidate) int { return int(y.Order) - int(x.Order) })
				t.played = b.Decode(list[min(int(p.rng.ExpFloat64()*6), len(list)-1)].Move)
			}
		}
		if !t.played.OnBoard() || !t.best.OnBoard() { // a pass, on a board that is nearly full
			break
		}
		g.turns = append(g.turns, t)
		b.Make(b.Encode(t.played))
	}
	return g, nil
}

// opening scatters a few stones somewhere until the position is about even, and leaves them on the board.
func (p player) opening(b *stones.Board, size int) []logic.Move {
	for {
		var moves []logic.Move
		spread := 4 + p.rng.IntN(5)
		corner := logic.Point{Col: p.rng.IntN(size - spread + 1), Row: p.rng.IntN(size - spread + 1)}
		for n := 2 + p.rng.IntN(7); len(moves) < n; {
			m := logic.Move{To: logic.Point{Col: corner.Col + p.rng.IntN(spread), Row: corner.Row + p.rng.IntN(spread)}}
			if !slices.Contains(moves, m) {
				moves = append(moves, m)
				b.Make(b.Encode(m))
			}
		}
		if score := p.search(b, p.nodes/4+1).Score; max(score, -score) <= evenScore {
			return moves
		}
		for range moves {
			b.Unmake()
		}
	}
}
