package journey

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/coach"
	"fiverow/internal/engine"
	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/tools"
)

var walkers = flag.Int("walkers", 0, "simulate so many players of each kind in every land, and not one up to Bear's")

const (
	// A keen player is as strong as the animal of the land before, and a slow one as that of three lands before.
	// A small child stays as strong as Rabbit.
	keenLag animal.Rating = 200
	slowLag animal.Rating = 600

	// A game is a wall if it takes more than so many tries, with the help that is offered.
	wall = 20
	// A puzzle is one if the keen player's first move is wrong so many times running. A person would have taken the hint.
	puzzleWall = 40
	// dragonNodes stands in for the second that Dragon thinks in a browser.
	dragonNodes = 200_000
)

// walker is a simulated player, whose strength rises from land to land.
type walker struct {
	*testing.T
	engine *engine.Engine
	random *rand.Rand
	rating animal.Rating
}

func TestNoStepIsAWall(t *testing.T) {
	tools.Slow(t, "it plays many games")
	for _, land := range Lands() {
		if *walkers == 0 && land.Animal > animal.Bear {
			break
		}
		t.Run(land.Animal.ID(), func(t *testing.T) {
			searcher := &engine.Engine{Memory: 4 << 20}
			tries := func(s *Stop, rating animal.Rating, try func(walker, *Stop) int) (all []int) {
				for seed := range uint64(max(1, *walkers)) {
					random := rand.New(rand.NewPCG(seed, uint64(rating)))
					all = append(all, try(walker{t, searcher, random, max(animal.Lowest, rating)}, s))
				}
				return all
			}
			keen, slow, child := land.Animal.Rating()-keenLag, land.Animal.Rating()-slowLag, animal.Rabbit.Rating()
			for _, s := range land.Stops {
				switch s.Kind {
				case Puzzles:
					t.Logf("%-16s keen %s", s.ID, summary(tries(s, keen, walker.solve)))
				case Game:
					t.Logf("%-16s keen %s   slow %s   child %s", s.ID,
						summary(tries(s, keen, walker.pass)), summary(tries(s, slow, walker.pass)), summary(tries(s, child, walker.pass)))
				}
			}
		})
	}
}

// summary returns the mean and the most of some tries.
func summary(tries []int) string {
	sum := 0
	for _, n := range tries {
		sum += n
	}
	return fmt.Sprintf("%4.1f (%2d)", float64(sum)/float64(len(tries)), slices.Max(tries))
}

// pass plays a game stop until it is done, takes every head start that is offered, and returns the tries.
func (w walker) pass(s *Stop) (tries int) {
	device := store.Open(kv.Memory{})
	for ; Of(device).Stars(s) == 0; tries++ {
		if !assert.Less(w, tries, wall, "%s is a wall at the rating %d", s.ID, w.rating) {
			break
		}
		help, _ := Of(device).Help(s)
		g := s.NewGame(help.HeadStart)
		w.play(g)
		device.Save(g)
		NoteGame(device, g)
	}
	return tries
}

func (w walker) play(g *store.Game) {
	for !g.Over() {
		player := engine.Options{Strength: engine.AtRating(w.rating), Seed: w.random.Uint64()}
		if seat := g.Seats[g.Turn()]; seat.Holder == match.Computer {
			player.Strength, player.Style, player.Nodes = engine.AtRating(seat.Rating), seat.Animal.Style(), dragonNodes
		}
		best, err := w.engine.Move(g.Position, player)
		require.NoError(w, err)
		require.NoError(w, g.Play(g.Turn(), best.Move, time.Time{}))
		if GivesUp(g) {
			require.NoError(w, g.Resign(g.Colour(match.Two), time.Time{}))
		}
	}
}

// solve returns the tries that the first move takes in the hardest of a stop's puzzles.
func (w walker) solve(s *Stop) (most int) {
	for _, p := range s.Puzzles() {
		tries := 1
		for ; !w.beginsRight(p); tries++ {
			if !assert.Less(w, tries, puzzleWall, "%s at %s is a wall", p.ID, s.ID) {
				break
			}
		}
		most = max(most, tries)
	}
	return most
}

func (w walker) beginsRight(p coach.Puzzle) bool {
	best, err := w.engine.Move(p.Position(), engine.Options{Strength: engine.AtRating(w.rating), Seed: w.random.Uint64()})
	require.NoError(w, err)
	if p.Defence() {
		return slices.Contains(p.Holds, best.Move)
	}
	next, err := p.Position().Play(best.Move)
	require.NoError(w, err)
	return coach.Judge(next, p.Moves-1, nil).Right
}
