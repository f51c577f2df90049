package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/logic"
)

const (
	evenScore     = 350 // an opening is kept if it scores within this
	hardMove      = 4   // how many times the usual nodes a hard move may take
	longestGame   = 110
	longestSlides = 60
	strayEvery    = 14 // one move in so many is not the best, as most of a search's positions follow such moves
)

// play writes games of the engine against itself.
func play(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	name := flags.String("game", "freestyle", "freestyle, standard, renju, gomoku or gobang")
	slide := flags.Bool("slide", false, "play gomoku or gobang with sliding, and with supplies of all sizes")
	nodes := flags.Int64("nodes", 1500, "nodes for a usual move")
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
	rules.Slide = *slide
	rng := rand.New(rand.NewPCG(*seed, 0))
	p := newPlayer(*nodes)
	p.Nodes, p.Pace = hardMove*p.Nodes, 1.0/hardMove
	for range *games {
		start, err := logic.New(vary(rng, rules))
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(out, p.playGame(rng, start)); err != nil {
			return err
		}
	}
	return nil
}

// vary sometimes picks another size. For sliding it favours small boards and few stones, which last that long more often.
func vary(rng *rand.Rand, rules logic.Rules) logic.Rules {
	if rng.IntN(8) == 0 {
		rules.Size = logic.MinSize + rng.IntN(logic.MaxSize-logic.MinSize+1)
	}
	if rules.Slide {
		if rng.IntN(8) == 0 {
			rules.Stones = 5 + rng.IntN(rules.Stones-4)
		} else {
			rules.Stones = min(8+int(rng.ExpFloat64()*5), rules.Stones)
		}
		if rng.IntN(2) == 0 {
			rules.Size = logic.MinSize + rng.IntN(2)
		}
	}
	return rules
}

// player is a searcher with the options for its moves.
type player struct {
	searcher *search.Searcher
	search.Options
}

func newPlayer(nodes int64) *player {
	const bytesPerNode = 128
	options := search.Options{Limits: search.Limits{Nodes: nodes}, Hurry: true}
	return &player{searcher: search.New(int(min(nodes*bytesPerNode, 16<<20))), Options: options}
}

func (p *player) search(b *stones.Board) search.Result {
	return p.searcher.Search(context.Background(), b, p.Options)
}

// playGame plays from a random even opening until one side has a win by fours.
func (p *player) playGame(rng *rand.Rand, start *logic.Position) game {
	g := game{start: start}
	b := stones.New(start)
	for _, m := range p.opening(rng, b, start.Rules().Size, evenScore) {
		g.turns = append(g.turns, turn{played: m})
	}
	longest := longestGame
	if rules := start.Rules(); rules.Slide {
		longest = 2*rules.Stones + longestSlides
	}
	var list []search.Candidate
	for len(g.turns) < longest && b.Outcome().Reason == logic.Unfinished && b.WinningMove() == search.NoMove {
		list, _ = b.Candidates(list[:0])
		t := turn{played: list[0].Move}
		if len(list) > 1 || !b.Threatened() {
			r := p.search(b)
			t = turn{played: b.Encode(r.Move), best: b.Encode(r.Move), points: int16(r.Score)}
			if m, _ := b.ForcedWin(); m != search.NoMove {
				g.turns = append(g.turns, t)
				break
			}
			if rng.IntN(strayEvery) == 0 {
				slices.SortFunc(list, func(x, y search.Candidate) int { return int(y.Order) - int(x.Order) })
				t.played = list[min(int(rng.ExpFloat64()*6), len(list)-1)].Move
			}
		}
		if !b.Decode(t.played).OnBoard() || !b.Decode(t.best).OnBoard() { // a pass, on a board that is nearly full
			break
		}
		g.turns = append(g.turns, t)
		b.Make(t.played)
	}
	return g
}

// opening scatters a few stones somewhere until the position scores within even, and leaves them on the board.
// It asks a little less with each try, as some rules have no even opening.
func (p *player) opening(rng *rand.Rand, b *stones.Board, size int, even search.Score) []search.Move {
	judge := *p
	judge.Nodes = p.Nodes/4 + 1
	for ; ; even += 10 {
		var moves []search.Move
		spread := 4 + rng.IntN(5)
		corner := logic.Point{Col: rng.IntN(size - spread + 1), Row: rng.IntN(size - spread + 1)}
		for n := 2 + rng.IntN(7); len(moves) < n; {
			m := b.Encode(logic.Move{To: logic.Point{Col: corner.Col + rng.IntN(spread), Row: corner.Row + rng.IntN(spread)}})
			if !slices.Contains(moves, m) {
				moves = append(moves, m)
				b.Make(m)
			}
		}
		if score := judge.search(b).Score; max(score, -score) <= even {
			return moves
		}
		for range moves {
			b.Unmake()
		}
	}
}
