package main

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/gotoku"
	"fiverow/internal/engine/gotoku/guide"
)

func someLessons(n int) []gotoku.Lesson {
	teacher := gotoku.NewTeacher(guide.Trained(), 1)
	lessons := make([]gotoku.Lesson, n)
	for i := range lessons {
		teacher.Next(&lessons[i])
	}
	return lessons
}

func TestModelGuessesAsTheGuideDoes(t *testing.T) {
	models, again := new([2]model), new(guide.Nets)
	for i := range models {
		models[i].load(&guide.Trained()[i])
		models[i].store(&again[i])
	}
	require.True(t, *again == *guide.Trained())
	for _, l := range someLessons(200) {
		var s guide.Scratch
		again[l.Net].Guess(&s, &gotoku.Layout, &l.Input, 1<<guide.Holes-1)
		models[l.Net].forward(&l.Input)
		for _, a := range l.Answers[:l.Count] {
			require.InDelta(t, float64(s.Guesses[a.Hole][a.Kind])/guide.GuessOne, models[l.Net].guess(a), 0.4)
		}
	}
}

func TestStudyLowersTheError(t *testing.T) {
	m := new(model)
	lessons := someLessons(32)
	m.randomise(rand.New(rand.NewPCG(1, 1)))
	var misses []float32
	for range 300 {
		var miss float32
		for i := range lessons {
			miss += m.study(&lessons[i])
		}
		m.step(0.01)
		misses = append(misses, miss)
	}
	require.Less(t, misses[len(misses)-1], misses[0]/2)
}
