package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating/glicko"
	"fiverow/internal/store"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

// finish saves a game that Black has won, in which the player has a colour.
func finish(t *testing.T, s *store.Store, colour logic.Colour, a animal.Animal, changes ...func(*store.Game)) *store.Game {
	t.Helper()
	g := game(t, blackWins)
	g.Seats = match.Seats(colour, match.AnimalSeat(a))
	for _, change := range changes {
		change(g)
	}
	s.Save(g)
	return g
}

func rating(s *store.Store) float64 { return s.Results().Rating(logic.Freestyle).Value }

func TestTheRatingFollowsFromTheResults(t *testing.T) {
	backend := kv.Memory{}
	s, want := store.Open(backend), glicko.New(600)
	assert.Equal(t, want, s.Results().Rating(logic.Freestyle))
	won := finish(t, s, logic.Black, animal.Fox)
	finish(t, s, logic.White, animal.Mouse)
	want = want.After(glicko.Result{Opponent: glicko.Rating{Value: 1000, Deviation: 50}, Score: 1})
	want = want.After(glicko.Result{Opponent: glicko.Rating{Value: 400, Deviation: 50}})
	assert.Equal(t, want, store.Open(backend).Results().Rating(logic.Freestyle))
	assert.Equal(t, glicko.New(want.Value), s.Results().Rating(logic.Gotoku), "another game starts from there")

	won.Notes = won.Notes.WithTag("event", "Sunday")
	s.Save(won)
	s.Delete(won)
	s.EmptyDeleted()
	assert.Equal(t, want, s.Results().Rating(logic.Freestyle))
	assert.Equal(t, store.Score{Won: 1}, s.AnimalScores()[animal.Fox])
}

func TestWhatIsNotRated(t *testing.T) {
	for name, change := range map[string]func(*store.Game){
		"helped":    func(g *store.Game) { g.Helped = true },
		"unscored":  func(g *store.Game) { g.Unscored = true },
		"time odds": func(g *store.Game) { g.Seats[0].Time, g.Seats[1].Time = time.Hour, time.Minute },
		"a guest":   func(g *store.Game) { g.Seats = match.Seats(logic.Black, match.Seat{}) },
		"handicap":  func(g *store.Game) { g.Position = game(t, "setup-black: h8\n\n"+blackWins).Position },
	} {
		s := store.Open(kv.Memory{})
		finish(t, s, logic.Black, animal.Fox, change)
		assert.Empty(t, s.Results().Rated(logic.Freestyle), name)
	}
}

func TestAGameCountsOnceAndOnlyWhileItHasEnded(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	g := finish(t, a, logic.Black, animal.Fox, func(g *store.Game) { g.Position = g.Position.Prev() })
	other := b.Continue()
	play(t, a, g, "e1")
	play(t, b, other, "e1")
	require.Len(t, a.Results(), 1)
	assert.Equal(t, a.Results(), b.Results())

	first := rating(a)
	a.Games()
	a.Follow(g)
	g.Position, g.Helped = g.Position.Prev(), true
	a.Save(g)
	assert.Empty(t, b.Results())
	play(t, b, b.Continue(), "e1")
	assert.Len(t, a.Results(), 1)
	assert.InDelta(t, first, rating(a), 0, "the same ending counts as it did")
}

func TestTwoPlayersRateEachOther(t *testing.T) {
	s := store.Open(kv.Memory{})
	ben := s.AddPlayer("Ben", "")
	for _, colour := range []logic.Colour{logic.Black, logic.White, logic.Black} {
		finish(t, s, colour, 0, func(g *store.Game) { g.Seats, g.Rival = match.Seats(colour, match.Seat{}), s.Identity(ben.ID) })
	}
	assert.Equal(t, []store.Rivalry{{Rival: ben, Score: store.Score{Won: 2, Lost: 1}}}, s.Rivalries())
	first := rating(s)
	assert.Greater(t, first, 600.0)

	s.Choose(ben.ID)
	assert.Equal(t, []store.Rivalry{{Score: store.Score{Won: 1, Lost: 2}}}, s.Rivalries())
	assert.InDelta(t, 1200-first, rating(s), 1)
	s.Erase(store.FirstPlayer)
	assert.InDelta(t, 1200-first, rating(s), 1)
	assert.Empty(t, s.Rivalries())
}

func TestTrends(t *testing.T) {
	for games, want := range map[string]store.Trend{
		"ww": store.Even, "www": store.Winning, "wlww": store.Winning, "wwwl": store.Even, "wllww": store.Even, "wlll": store.Losing, "lllw": store.Even,
		"www+w": store.Even, "lll-l": store.Even, "lll-lll": store.Losing, "www+wlww": store.Winning,
	} {
		s := store.Open(kv.Memory{})
		for _, end := range games {
			finish(t, s, logic.White, animal.Owl)
			opponent := map[rune]animal.Animal{'w': animal.Fox, 'l': animal.Fox, '+': animal.Magpie, '-': animal.Hedgehog}[end]
			winner := logic.White
			if end == 'w' {
				winner = logic.Black
			}
			finish(t, s, winner, opponent)
		}
		results := s.Results()
		assert.Equal(t, want, results.Trend(results[len(results)-1]), games)
	}
}
