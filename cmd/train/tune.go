package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"sync"

	"fiverow/internal/engine/search"
	"fiverow/internal/engine/stones"
	"fiverow/logic"
)

// A game of the tuner's ends once both players see a decided score, or after so many moves, as a long one is mostly drawn.
const (
	decidedScore = 4 * search.OddsUnit
	tunedMoves   = 56
)

// dial is one of the search's values while it is tuned.
type dial struct {
	name        string
	value, span float64 // the two players differ by twice the span
}

// tuner improves all of the search's values at once, by simultaneous perturbation: in a pair of games one player has
// each value a little higher or lower at random, the other the reverse, and all move a step towards the winner's.
type tuner struct {
	sync.Mutex
	dials []dial
	pairs int // begun so far
}

func newTuner(from search.Tuning) *tuner {
	t := new(tuner)
	for name, value := range from.Values {
		t.dials = append(t.dials, dial{name, float64(*value), max(float64(*value)/3, 3)})
	}
	return t
}

// tune plays freestyle, and prints the values for search.Tuned from time to time.
func tune(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("tune", flag.ContinueOnError)
	nodes := flags.Int64("nodes", 8000, "nodes for each move")
	pairs := flags.Int("pairs", 4000, "how many pairs of games")
	parallel := flags.Int("parallel", 1, "pairs at a time")
	rate := flags.Float64("rate", 0.025, "the share of its span by which a won pair moves a value at first")
	seed := flags.Uint64("seed", 1, "another seed gives other games")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if min(*nodes, int64(*pairs), int64(*parallel)) < 1 {
		return errors.New("-nodes, -pairs and -parallel must be at least 1")
	}
	start, err := logic.New(logic.Freestyle.Rules())
	if err != nil {
		return err
	}
	t := newTuner(search.Tuned)
	var workers sync.WaitGroup
	for worker := range *parallel {
		workers.Go(func() {
			rng := rand.New(rand.NewPCG(*seed, uint64(worker)))
			players := [2]*player{newPlayer(*nodes), newPlayer(*nodes)}
			t.Lock()
			defer t.Unlock()
			for t.pairs < *pairs {
				t.pairs++
				if t.pairs%250 == 0 {
					fmt.Fprintln(out, t.pairs, "pairs:", t)
				}
				t.playPair(rng, start, players, *rate*(1-0.7*float64(t.pairs)/float64(*pairs)))
			}
		})
	}
	workers.Wait()
	_, err = fmt.Fprintln(out, t)
	return err
}

func (t *tuner) String() string {
	var text strings.Builder
	for _, d := range t.dials {
		fmt.Fprintf(&text, "%s: %.0f, ", d.name, d.value)
	}
	return strings.TrimSpace(text.String())
}

// playPair plays one opening with both colours. It lets go of the lock meanwhile.
func (t *tuner) playPair(rng *rand.Rand, start *logic.Position, players [2]*player, rate float64) {
	shifts := make([]float64, len(t.dials))
	for i, d := range t.dials {
		shifts[i] = d.span * float64(2*rng.IntN(2)-1)
	}
	for side, p := range players {
		i := 0
		p.Tuning = new(search.Tuning)
		for _, value := range p.Tuning.Values {
			*value = max(int(math.Floor(t.dials[i].value+shifts[i]*float64(1-2*side)+rng.Float64())), 0)
			i++
		}
	}
	t.Unlock()
	b := stones.New(start)
	newPlayer(2000).opening(rng, b, start.Rules().Size, evenScore/3)
	lead := playOut(b.Clone().(*stones.Board), players) - playOut(b, [2]*player{players[1], players[0]})
	t.Lock()
	for i := range t.dials {
		t.dials[i].value = max(t.dials[i].value+rate*lead*shifts[i], 0)
	}
}

// playOut returns Black's score in a game between the players, who are given by colour.
// They have no pace, or a value could gain merely by drawing the search out.
func playOut(b *stones.Board, players [2]*player) float64 {
	var seen [2]search.Score // each player's last score for Black
	for _, p := range players {
		p.searcher.Clear()
	}
	for range tunedMoves {
		mover := b.Turn()
		r := players[mover].search(b)
		seen[mover] = r.Score
		if mover == logic.White {
			seen[mover] = -r.Score
		}
		switch {
		case r.Score.Proved():
			return seen[mover].Chance()
		case min(seen[0], seen[1]) >= decidedScore:
			return 1
		case max(seen[0], seen[1]) <= -decidedScore:
			return 0
		case len(r.Line) == 0:
			return 0.5
		}
		b.Make(b.Encode(r.Move))
	}
	return 0.5
}
