// Train makes the weights of the network that guides Gotoku's prover.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"

	"fiverow/internal/engine/gotoku"
	"fiverow/internal/engine/gotoku/guide"
)

const (
	batch   = 256
	reviews = 2 // how often a lesson is studied, on average
	// A round's lessons all come from the same weights.
	roundLessons = 32 * batch
	keptLessons  = 8 * roundLessons
	reportEvery  = 25 // rounds
)

type course struct {
	rounds          int
	rate, finalRate float64
	seed            uint64
	log             io.Writer
	save            func(*guide.Nets) error
}

func main() {
	c := course{log: os.Stdout}
	from := flag.String("from", "", "go on from the weights in this `file`, and not from random ones")
	to := flag.String("to", "weights.bin", "write the weights to this `file`, at every report")
	flag.IntVar(&c.rounds, "rounds", 1000, fmt.Sprint("the number of rounds, of ", roundLessons, " positions each"))
	flag.Float64Var(&c.rate, "rate", 0.01, "the learning rate at the start")
	flag.Float64Var(&c.finalRate, "final-rate", 0.0005, "the learning rate at the end")
	flag.Uint64Var(&c.seed, "seed", 1, "the seed of all random choices")
	flag.Parse()
	log.SetFlags(0)
	var nets *guide.Nets
	if *from != "" {
		data, err := os.ReadFile(*from)
		if err == nil {
			nets, err = guide.Decode(data)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	c.save = func(nets *guide.Nets) error { return os.WriteFile(*to, nets.Encode(), 0o644) }
	if err := c.run(nets); err != nil {
		log.Fatal(err)
	}
}

// run trains the given networks, or new ones for nil.
func (c *course) run(nets *guide.Nets) error {
	random := rand.New(rand.NewPCG(c.seed, 1))
	models := new([2]model)
	for i := range models {
		if nets != nil {
			models[i].load(&nets[i])
		} else {
			models[i].randomise(random)
		}
	}
	nets = new(guide.Nets)
	store := func() {
		for i := range models {
			models[i].store(&nets[i])
		}
	}
	store()
	teacher := gotoku.NewTeacher(nets, c.seed)
	lessons := make([]gotoku.Lesson, keptLessons)
	var miss, count [2]float64
	for round := range c.rounds {
		for i := range roundLessons {
			teacher.Next(&lessons[(round*roundLessons+i)%keptLessons])
		}
		known := lessons[:min((round+1)*roundLessons, keptLessons)]
		rate := c.rate + (c.finalRate-c.rate)*float64(round)/float64(c.rounds)
		for range reviews * roundLessons / (2 * batch) {
			for i := range models {
				for studied := 0; studied < batch; {
					if l := &known[random.IntN(len(known))]; l.Net == i {
						miss[i] += float64(models[i].study(l))
						studied++
					}
				}
				count[i] += batch
				models[i].step(float32(rate))
			}
		}
		store()
		if (round+1)%reportEvery != 0 && round+1 < c.rounds {
			continue
		}
		fmt.Fprintf(c.log, "round %d: error %.3f in attack, %.3f in defence; the whole proof is thought to take 2^%.1f\n",
			round+1, miss[0]/count[0], miss[1]/count[1], teacher.Opening())
		miss, count = [2]float64{}, [2]float64{}
		if err := c.save(nets); err != nil {
			return err
		}
	}
	return nil
}
