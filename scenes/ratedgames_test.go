package scenes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestHelpMakesAGameUnrated(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Start("gomoku")
	r.PlayOut(match.Two)
	assert.Contains(t, r.Text(), "First rating: 775")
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
	r.Tap("undo")
	r.EndGame(match.Two)
	assert.Contains(t, r.Text(), "Practice, not rated")

	r.Tap("menu", "card-gomoku", "start")
	r.Moves("h8")
	r.Tap("menu", "games", "game-1-more", "review", "back", "game-1")
	r.EndGame(match.Two)
	assert.Contains(t, r.Text(), "Practice, not rated", "the engine has been asked")
	assert.Equal(t, 775, words.Points(r.Store.Results().Rating(logic.Gomoku)))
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

func TestSuggestionsLeadDownToAHandicapAndUpAgain(t *testing.T) {
	r := scenetest.IdleRig(t)
	run := func(loser match.Player) {
		for range 2 {
			r.PlayOut(loser)
			require.False(t, r.Has("suggestion"))
			r.Tap("rematch")
		}
		r.PlayOut(loser)
		r.Tap("suggestion")
	}
	r.Start("gomoku")
	run(match.One)
	r.Tap("easier-animal")
	assert.Equal(t, animal.Mouse, r.Prefs.Opponent.Animal)
	run(match.One)
	assert.False(t, r.Has("easier-animal"))
	r.Tap("easier-handicap")
	assert.Equal(t, 1, r.Current.Game.Handicap())
	run(match.Two)
	assert.Zero(t, r.Current.Game.Handicap())
	run(match.Two)
	assert.Equal(t, animal.Rabbit, r.Current.Game.Opponent().Animal)
}
