package scenes_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestARatingShowsOnceItHasSettledAndNeverToAChild(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Start("gomoku")
	r.PlayOut(match.Two)
	r.Tap("rematch")
	r.PlayOut(match.One)
	assert.NotRegexp(t, `\d\d\d|rated|Rating`, r.Text())
	r.Tap("menu", "player", "progress")
	assert.NotRegexp(t, `\d\d\d`, r.Text())
	assert.Contains(t, r.Text(), "once it has settled")

	r.Tap("back", "games", "game-1")
	r.SettleRating()
	points := fmt.Sprint(words.Points(r.Store.Results().Rating(logic.Gomoku)))
	assert.Regexp(t, "Rating "+points+" [^(]", r.Text(), "there is no change from a number that was never shown")
	r.Tap("menu", "player", "progress")
	assert.Contains(t, r.Text(), points)

	r.Tap("back")
	r.BecomeChild()
	r.Start("gomoku")
	r.PlayOut(match.Two)
	assert.Contains(t, r.Text(), "3 stars")
	assert.NotContains(t, r.Text(), "ating")
	r.Tap("menu", "player")
	assert.NotContains(t, r.Text(), "ating")
	r.Tap("progress")
	assert.Contains(t, r.Text(), "Stars on the journey | 3 stars")
	assert.NotRegexp(t, `\d\d\d|ating`, r.Text())
}

func TestHelpMakesAGameUnrated(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Start("gomoku")
	r.PlayOut(match.Two)
	r.SettleRating()
	settled := r.Store.Results().Rating(logic.Gomoku)
	r.Tap("menu", "card-gomoku", "start", "hint")
	assert.Contains(t, r.Text(), "This is a practice game now.")
	r.Moves("h8")
	r.Launch(scenetest.Phone)
	r.Tap("continue")
	r.EndGame(match.One)
	assert.Contains(t, r.Text(), "Practice, not rated")

	r.Tap("rematch")
	r.PlayOut(match.One)
	assert.Regexp(t, `Rating \d+ \(-\d+\)`, r.Text())
	r.Tap("more", "undo")
	r.EndGame(match.Two)
	assert.Contains(t, r.Text(), "Practice, not rated")

	r.Tap("menu", "card-gomoku", "start")
	r.Moves("h8")
	r.Tap("menu", "games", "game-1-more", "review", "back", "game-1")
	r.EndGame(match.Two)
	assert.Contains(t, r.Text(), "Practice, not rated", "the engine has been asked")
	assert.Equal(t, settled, r.Store.Results().Rating(logic.Gomoku))
}

func TestMatchMeFollowsTheRating(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Start("gomoku", "match-me")
	assert.Equal(t, animal.Rating(600), r.Current.Game.Opponent().Rating)
	r.PlayOut(match.Two)
	r.Launch(scenetest.Phone)
	r.Tap("games", "game-1", "rematch")
	assert.Equal(t, animal.Rating(775), r.Current.Game.Opponent().Rating)
	assert.Equal(t, animal.Hedgehog, r.Current.Game.Opponent().Animal)
	r.Tap("menu", "card-gomoku", "animal-fox", "start")
	assert.Equal(t, animal.Fox.Rating(), r.Current.Game.Opponent().Rating)
}

func TestThreeLossesOfferHelpAndWinsOfferNothing(t *testing.T) {
	r := scenetest.IdleRig(t)
	run := func(loser match.Player) {
		for range 2 {
			r.PlayOut(loser)
			require.False(t, r.Has("suggestion"))
			r.Tap("rematch")
		}
		r.PlayOut(loser)
	}
	r.Start("gomoku")
	run(match.One)
	r.Tap("suggestion", "easier-animal")
	assert.Equal(t, animal.Mouse, r.Prefs.Opponent.Animal)
	run(match.One)
	r.Tap("suggestion")
	assert.False(t, r.Has("easier-animal"))
	r.Tap("easier-handicap")
	assert.Equal(t, 1, r.Current.Game.Handicap())
	run(match.Two)
	assert.False(t, r.Has("suggestion"))
}
