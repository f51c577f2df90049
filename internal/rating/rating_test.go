package rating_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/rating"
	"fiverow/internal/rating/glicko"
	"fiverow/logic"
)

// reports is what a player has reported, a minute apart.
type reports []rating.Result

// add reports a new rated game of freestyle, and returns it to be changed.
func (all *reports) add(opponent animal.Animal, outcome rating.Outcome) *rating.Result {
	*all = append(*all, rating.Result{
		ID: fmt.Sprint(len(*all)), Ending: "moves", Time: time.Unix(int64(60*len(*all)), 0), Game: logic.Freestyle,
		Outcome: outcome, Animal: opponent, Rated: true, Opponent: rating.OfComputer(1000),
	})
	return &(*all)[len(*all)-1]
}

func TestEachRatedResultMovesTheRating(t *testing.T) {
	var all reports
	want := glicko.New(600)
	assert.Equal(t, want, rating.Derive(all).Rating(logic.Freestyle))
	for outcome, points := range map[rating.Outcome]float64{rating.Won: 1, rating.Drawn: 0.5, rating.Lost: 0} {
		all.add(animal.Fox, outcome)
		all.add(animal.Fox, rating.Won).Rated = false
		want = want.After(glicko.Result{Opponent: glicko.Rating{Value: 1000, Deviation: 50}, Score: points})
		assert.Equal(t, want, rating.Derive(all).Rating(logic.Freestyle))
	}
	assert.Len(t, rating.Derive(all).Rated(logic.Freestyle), 3)
}

func TestANewGameStartsFromTheLatestRatingInAnother(t *testing.T) {
	var all reports
	all.add(animal.Fox, rating.Won)
	guess := glicko.New(rating.Derive(all)[0].After.Value)
	assert.Equal(t, guess, rating.Derive(all).Rating(logic.Gotoku))

	all.add(animal.Fox, rating.Lost).Game = logic.Gotoku
	results := rating.Derive(all)
	assert.Equal(t, guess, results[1].Before)
	assert.Equal(t, results[0].After, results.Rating(logic.Freestyle))
}

func TestDaysWithoutAGameMakeTheRatingLessCertain(t *testing.T) {
	var all reports
	all.add(animal.Fox, rating.Won)
	all.add(animal.Fox, rating.Won).Time = time.Unix(0, 0).Add(30*24*time.Hour + time.Hour)
	results := rating.Derive(all)
	assert.Equal(t, results[0].After.Idle(30), results[1].Before)
	assert.Greater(t, results[1].Before.Deviation, results[0].After.Deviation)
}

func TestARatingHasAFloor(t *testing.T) {
	var all reports
	for range 20 {
		all.add(animal.Mouse, rating.Lost).Opponent = rating.OfComputer(100)
	}
	assert.InDelta(t, 100, rating.Derive(all).Rating(logic.Freestyle).Value, 0)
}

func TestAnEndingCountsAsAtFirstUnlessItIsTakenBack(t *testing.T) {
	var all reports
	first := *all.add(animal.Fox, rating.Won)
	counted := rating.Derive(all)
	require.Len(t, counted, 1)

	all.add(animal.Fox, rating.TakenBack).ID = first.ID
	assert.Empty(t, rating.Derive(all))

	again := all.add(animal.Fox, rating.Won)
	again.ID = first.ID
	again.Rated = false
	assert.Equal(t, counted, rating.Derive(all))

	otherWay := all.add(animal.Fox, rating.Lost)
	otherWay.ID = first.ID
	otherWay.Ending = "other moves"
	assert.Len(t, rating.Derive(all), 2)
}

func TestScores(t *testing.T) {
	var all reports
	all.add(animal.Fox, rating.Won)
	all.add(animal.Fox, rating.Drawn)
	all.add(animal.Fox, rating.Won).Handicap = 2
	all.add(animal.Owl, rating.Lost)
	all.add(0, rating.Won).Rival = "ben"
	all.add(0, rating.Lost).Rival = "benny"
	all.add(0, rating.Lost).Rival = "cleo"
	results := rating.Derive(all)
	assert.Equal(t, map[animal.Animal]rating.Score{animal.Fox: {Won: 1, Drawn: 1}, animal.Owl: {Lost: 1}}, results.AnimalScores())
	assert.Equal(t, rating.Score{Won: 1, Lost: 1}, results.ScoreAgainst("ben", "benny"))
}

// A game against Fox is w or l, and a lost one against the next stronger or weaker animal is + or -.
func TestARunOfLosses(t *testing.T) {
	opponents := map[rune]animal.Animal{'w': animal.Fox, 'l': animal.Fox, '+': animal.Magpie, '-': animal.Hedgehog}
	for games, want := range map[string]bool{
		"ll": false, "lll": true, "wlll": true, "llwl": false, "lllw": false, "ll+l": false, "lll-l": false, "lll-lll": true,
	} {
		var all reports
		for _, game := range games {
			all.add(animal.Owl, rating.Lost) // a far stronger animal plays no part
			outcome := rating.Lost
			if game == 'w' {
				outcome = rating.Won
			}
			all.add(opponents[game], outcome)
		}
		results := rating.Derive(all)
		assert.Equal(t, want, results.Losing(results[len(results)-1]), games)
	}
}
