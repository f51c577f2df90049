package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"fiverow/internal/engine/stones"
	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

const (
	batchSize = 2048
	// An epoch replays each game in so many parts, so that a batch draws on many games. Stored samples would take gigabytes.
	parts = 3
)

// fit trains a network on files of games, and writes its weights.
func fit(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("fit", flag.ContinueOnError)
	path := flags.String("o", "weights.bin", "the file to write")
	epochs := flags.Int("epochs", 4, "passes over the games")
	rate := flags.Float64("rate", 0.008, "the highest learning rate")
	foresight := flags.Float64("foresight", 0.7, "the share of a position's target that comes from the next position's")
	older := flags.String("older", "", "`files` of weaker games, with commas between, which only the first half of the epochs see")
	from := flags.String("from", "", "a `file` of weights to go on from, in place of random ones")
	sliding := flags.Bool("sliding", false, "with -from: change only what the games with sliding use")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *epochs < 1 {
		return errors.New("-epochs must be at least 1")
	}
	if *sliding && *from == "" {
		return errors.New("-sliding needs -from")
	}
	training, heldOut, err := readGames(flags.Args())
	if err != nil {
		return err
	}
	if len(training) == 0 {
		return errors.New("no games: name files that train play wrote")
	}
	weaker, _, err := readGames(strings.FieldsFunc(*older, func(r rune) bool { return r == ',' }))
	if err != nil {
		return err
	}
	log := log.New(out, "", log.Ltime)
	log.Printf("%d games, %d older ones, and %d held out", len(training), len(weaker), len(heldOut))
	t := newTrainer(*foresight)
	if *from != "" {
		file, err := os.ReadFile(*from)
		if err != nil {
			return err
		}
		if len(file) != len(t.file()) {
			return fmt.Errorf("%s holds no weights of this network", *from)
		}
		t.startFrom(file)
	}
	if *sliding {
		t.keepOtherGames()
	}
	plan := slices.Repeat([][]game{training}, *epochs)
	for epoch := range *epochs / 2 {
		plan[epoch] = slices.Concat(training, weaker)
	}
	t.train(plan, *rate, func(epoch, positions int) {
		log.Printf("epoch %d of %d positions; held out: %v", epoch+1, positions, t.measure(heldOut))
	})
	return os.WriteFile(*path, t.file(), 0o644)
}

type trainer struct {
	pass
	replayer
}

func newTrainer(foresight float64) *trainer {
	rng := rand.New(rand.NewPCG(1, 0))
	return &trainer{
		pass:     pass{model: newModel(rng), rng: rng, signal: new(signals), grad: new(signals)},
		replayer: replayer{foresight: foresight, boards: map[*logic.Position]*stones.Board{}},
	}
}

// train goes through each epoch's games.
func (t *trainer) train(epochs [][]game, rate float64, afterEpoch func(epoch, positions int)) {
	played, total, seen := 0, 0, 0
	for _, games := range epochs {
		total += len(games) * parts
	}
	for epoch, games := range epochs {
		before := seen
		for _, part := range t.rng.Perm(len(games) * parts) {
			played++
			t.replay(games[part/parts], part%parts, parts, func(s *sample) {
				t.backward(s, t.forward(s))
				seen++
				if seen%batchSize == 0 {
					// The rate rises quickly, and then falls steadily to nothing.
					done := float64(played) / float64(total)
					t.step(float32(rate * min(done*30, 1-done)))
				}
			})
		}
		afterEpoch(epoch, seen-before)
	}
}

// loss adds up how far the chances are from their targets, and the cross-entropy of the best moves.
type loss struct{ value, policy, positions, choices float64 }

func (l loss) means() (value, policy float64) {
	return l.value / max(l.positions, 1), l.policy / max(l.choices, 1)
}

// losses has a loss for each head.
type losses [network.NumHeads]loss

func (all losses) String() string {
	var parts []string
	for head, l := range all {
		if value, policy := l.means(); l.positions > 0 {
			parts = append(parts, fmt.Sprintf("head %d value %.4f policy %.3f", head, value, policy))
		}
	}
	return strings.Join(parts, ", ")
}

func (t *trainer) measure(games []game) (all losses) {
	log := func(x float32) float64 { return math.Log(max(float64(x), 1e-6)) }
	for _, g := range games {
		t.replay(g, 0, 1, func(s *sample) {
			l := &all[s.Head]
			chance := t.forward(s)
			l.value += float64(s.chance)*(log(s.chance)-log(chance)) + float64(1-s.chance)*(log(1-s.chance)-log(1-chance))
			l.positions++
			if s.best >= 0 {
				l.policy -= log(t.merits[s.best])
				l.choices++
			}
		})
	}
	return all
}
