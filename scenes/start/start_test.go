package start_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestEachGameStartsAsItComesInItsBoxAgainstTheLastOpponent(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Tap("card-gomoku", "animal-lynx", "back")
	for card, want := range map[string]store.Board{
		"gomoku":     {Game: logic.Gomoku, Size: 15, Stones: 40},
		"sliding":    {Game: logic.Gomoku, Size: 15, Stones: 40, Slide: true},
		"gobang":     {Game: logic.Gobang, Size: 15, Stones: 40},
		"gotoku":     {Game: logic.Gotoku, Size: 6},
		"tournament": {Game: logic.Renju, Size: 15},
	} {
		r.Launch(scenetest.Phone)
		r.Start(card)
		assert.Equal(t, want, store.BoardOf(r.Board().Rules()), card)
		assert.Equal(t, animal.Lynx, r.Current.Game.Opponent().Animal, card)
	}
}

func TestEveryOpponentIsOneTapAway(t *testing.T) {
	r := scenetest.New(t, scenetest.Smallest)
	r.Tap("card-gobang")
	ids := []string{"match-me", "opponent-friend", "opponent-online"}
	for _, a := range animal.All {
		ids = append(ids, "animal-"+a.ID())
	}
	for _, tapped := range ids {
		r.Tap(tapped)
		for _, id := range ids {
			c, shown := r.Control(id)
			require.True(t, shown && c.Y+c.H <= r.Window.Y, id)
			assert.Equal(t, id == tapped, c.On, "%s after %s", id, tapped)
		}
	}
}

func TestOptionsStayWithTheirGame(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Tap("card-tournament", "form-standard", "options", "size-19", "swap2")
	assert.False(t, r.Has("stones-10") || r.Has("slide"))
	r.Tap("done", "back", "card-gobang", "options", "stones-10", "options-clock", "clock-5", "options-handicap", "handicap-2", "done")
	r.Launch(scenetest.Phone)
	r.Start("gomoku")
	game := r.Current.Game
	assert.Equal(t, logic.Gomoku.Rules(), r.Board().Rules())
	assert.False(t, game.Timed() || game.InOpening())

	r.Tap("menu", "card-gobang")
	assert.Equal(t, "Options. 15×15, 10 stones, Handicap, 5+3", r.Label("options"))
	r.Tap("back")
	r.Start("tournament")
	assert.Equal(t, store.Board{Game: logic.Standard, Size: 19}, store.BoardOf(r.Board().Rules()))
	assert.Equal(t, match.Swap2, r.Current.Game.Opening.Rule)
}

func TestTheShortSlidingGameSaysThatItIsOne(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Tap("card-sliding")
	assert.Contains(t, r.Text(), "Variant A: Sliding")
	r.Tap("short", "start")
	r.Moves("e5")
	assert.Equal(t, 10, r.Board().Supply(logic.White))
	r.Tap("menu")
	assert.Contains(t, r.Text(), "Short sliding")
	r.Tap("games")
	assert.Contains(t, r.Text(), "Short sliding")
}

func TestTour(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		visit := scenetest.Settling(r, stop)
		r.Tap("card-gomoku")
		visit("gomoku")
		r.Tap("options")
		visit("options")
		r.Tap("swap2", "slide", "options-clock", "clock-5", "time-two-less")
		visit("options-clock")
		r.Tap("done", "opponent-online")
		visit("far-away")
		r.Tap("back", "card-sliding", "short", "match-me")
		visit("sliding")
		r.Tap("back", "card-gotoku", "opponent-friend")
		visit("gotoku")
		r.Tap("back", "card-tournament", "form-freestyle", "animal-magpie")
		visit("tournament")
		r.Tap("form-renju", "options", "taraguchi-10")
		visit("options-renju")
	})
}
