package store_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

func TestResultsAgainstTheSixLevelsGoOnCountingForTheirAnimals(t *testing.T) {
	for level, a := range map[string]animal.Animal{
		"1": animal.Mouse, "2": animal.Rabbit, "3": animal.Fox, "4": animal.Wolf, "5": animal.Owl, "6": animal.Dragon,
	} {
		s := store.Open(kv.Memory{"score-my2fp8nw-7i2ilsg6-gpc9-level" + level + "-lost.five": ""})
		g := game(t, blackWins)
		g.Seats = match.Seats(logic.Black, match.AnimalSeat(a))
		s.Save(g)
		assert.Equal(t, store.Score{Won: 1, Lost: 1}, s.Score(g), level)
		assert.Zero(t, s.Score(against(animal.Hedgehog)))
	}
}

func TestANewAnimalOutranksTheStoredLevel(t *testing.T) {
	backend := sample(t, "format1")
	s := store.Open(backend)
	settings := s.Settings()
	settings.Animal = animal.Lynx
	s.SetSettings(settings)
	assert.Equal(t, settings, store.Open(backend).Settings())
}
