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
)

const batchSize = 1024

// fit trains a network on files of games, and writes its weights.
func fit(args []string, out io.Writer) error {
	flags := flag.NewFlagSet("fit", flag.ContinueOnError)
	path := flags.String("o", "weights.bin", "the file to write")
	from := flags.String("from", "", "start from this file of weights, and change only the heads of the games given")
	epochs := flags.Int("epochs", 11, "passes over the games")
	rate := flags.Float64("rate", 0.008, "the highest learning rate")
	foresight := flags.Float64("foresight", 0.6, "the share of a position's target that comes from the next position's")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if *epochs < 1 {
		return errors.New("-epochs must be at least 1")
	}
	training, heldOut, err := readSamples(flags.Args(), *foresight)
	if err != nil {
		return err
	}
	if len(training) == 0 {
		return errors.New("no games: name files that train play wrote")
	}
	log := log.New(out, "", log.Ltime)
	log.Printf("%d positions, and %d held out", len(training), len(heldOut))
	rng := rand.New(rand.NewPCG(1, 0))
	m := newModel(rng)
	if *from != "" {
		file, err := os.ReadFile(*from)
		if err == nil {
			err = m.continueFrom(file, training)
		}
		if err != nil {
			return fmt.Errorf("-from: %w", err)
		}
		log.Printf("before: held out: %v", m.measure(heldOut))
	}
	m.train(rng, training, *epochs, *rate, func(epoch int) {
		log.Printf("epoch %d: %v; held out: %v", epoch+1, m.measure(training[:min(len(heldOut), len(training))]), m.measure(heldOut))
	})
	return os.WriteFile(*path, m.file(), 0o644)
}

func (m *model) train(rng *rand.Rand, samples []sample, epochs int, rate float64, afterEpoch func(int)) {
	seen := 0
	for epoch := range epochs {
		rng.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for batch := range slices.Chunk(samples, batchSize) {
			for i := range batch {
				m.backward(&batch[i], m.forward(&batch[i]))
			}
			// The rate rises quickly, and then falls steadily to nothing.
			seen += len(batch)
			done := float64(seen) / float64(epochs*len(samples))
			m.step(float32(rate * min(done*30, 1-done)))
		}
		afterEpoch(epoch)
	}
}

// loss is the mean cross-entropy of the chances, and of the best moves.
type loss struct{ value, policy float64 }

func (l loss) String() string { return fmt.Sprintf("value %.4f, policy %.4f", l.value, l.policy) }

func (m *model) measure(samples []sample) (l loss) {
	log := func(x float32) float64 { return math.Log(max(float64(x), 1e-6)) }
	choices := 0
	for i := range samples {
		s := &samples[i]
		chance := m.forward(s)
		l.value -= float64(s.chance)*log(chance) + float64(1-s.chance)*log(1-chance)
		if s.best >= 0 {
			l.policy -= log(m.merits[s.best])
			choices++
		}
	}
	return loss{l.value / float64(max(1, len(samples))), l.policy / float64(max(1, choices))}
}
