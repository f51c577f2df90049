package store_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/rating/glicko"
	"fiverow/internal/store"
	. "fiverow/internal/store/internal/storetest"
	"fiverow/internal/store/kv"
	"fiverow/logic"
)

func TestTheRatingFollowsFromTheResults(t *testing.T) {
	backend := kv.Memory{}
	s := store.Open(backend)
	want := glicko.New(600)
	assert.Equal(t, want, s.Results().Rating(logic.Freestyle))
	won := Finish(t, s, logic.Black, animal.Fox)
	Finish(t, s, logic.White, animal.Mouse)
	want = want.After(glicko.Result{Opponent: glicko.Rating{Value: 1000, Deviation: 50}, Score: 1})
	want = want.After(glicko.Result{Opponent: glicko.Rating{Value: 400, Deviation: 50}})
	assert.Equal(t, want, store.Open(backend).Results().Rating(logic.Freestyle))
	assert.Equal(t, glicko.New(want.Value), s.Results().Rating(logic.Gotoku), "another game starts from there")

	won.Notes = won.Notes.WithTag("event", "Sunday")
	s.Save(won)
	s.Delete(won)
	s.EmptyDeleted()
	assert.Equal(t, want, s.Results().Rating(logic.Freestyle))
	assert.Equal(t, rating.Score{Won: 1}, s.AnimalScores()[animal.Fox])
}

func TestWhatIsNotRated(t *testing.T) {
	for name, change := range map[string]func(*store.Game){
		"helped":    func(g *store.Game) { g.Helped = true },
		"unscored":  func(g *store.Game) { g.Unscored = true },
		"time odds": func(g *store.Game) { g.Seats[0].Time, g.Seats[1].Time = time.Hour, time.Minute },
		"a guest":   func(g *store.Game) { g.Seats = match.Seats(logic.Black, match.Seat{}) },
		"handicap":  func(g *store.Game) { g.Position = NewGame(t, "setup-black: h8\n\n"+BlackWins).Position },
	} {
		s := store.Open(kv.Memory{})
		Finish(t, s, logic.Black, animal.Fox, change)
		assert.Empty(t, s.Results().Rated(logic.Freestyle), name)
	}
}

func TestAGameCountsOnceAndOnlyWhileItHasEnded(t *testing.T) {
	backend := kv.Memory{}
	a, b := store.Open(backend), store.Open(backend)
	g := Finish(t, a, logic.Black, animal.Fox, func(g *store.Game) { g.Position = g.Position.Prev() })
	other := b.Continue()
	Play(t, a, g, "e1")
	Play(t, b, other, "e1")
	require.Len(t, a.Results(), 1)
	assert.Equal(t, a.Results(), b.Results())

	first := RatingOf(a)
	a.Games()
	a.Refresh(g)
	g.Position = g.Position.Prev()
	g.Helped = true
	a.Save(g)
	assert.Empty(t, b.Results())
	Play(t, b, b.Continue(), "e1")
	assert.Len(t, a.Results(), 1)
	assert.InDelta(t, first, RatingOf(a), 0, "the same ending counts as it did")
}

func TestTwoPlayersRateEachOther(t *testing.T) {
	s := store.Open(kv.Memory{})
	ben := s.AddPlayer("Ben", "")
	for _, colour := range []logic.Colour{logic.Black, logic.White, logic.Black} {
		Finish(t, s, colour, 0, func(g *store.Game) { g.Seats, g.Rival = match.Seats(colour, match.Seat{}), s.Identity(ben.ID) })
	}
	assert.Equal(t, []store.Rivalry{{Rival: ben, Score: rating.Score{Won: 2, Lost: 1}}}, s.Rivalries())
	first := RatingOf(s)
	assert.Greater(t, first, 600.0)

	s.Choose(ben.ID)
	assert.Equal(t, []store.Rivalry{{Score: rating.Score{Won: 1, Lost: 2}}}, s.Rivalries())
	assert.InDelta(t, 1200-first, RatingOf(s), 1)
	s.Erase(store.FirstPlayer)
	assert.InDelta(t, 1200-first, RatingOf(s), 1)
	assert.Empty(t, s.Rivalries())
}
