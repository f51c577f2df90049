package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func TestEveryPictureHasAName(t *testing.T) {
	for _, e := range append(looks.Emblems[:], looks.PrizeEmblems[:]...) {
		assert.NotEmpty(t, i18n.EmblemNames[string(e)], e)
	}
}

func TestPlayersHaveTheirOwnGamesAndOpponent(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Start("gotoku", "animal-hedgehog")
	r.Moves("c3")
	r.Tap("menu")
	r.AddPlayer("Ben")
	assert.False(t, r.Has("continue"))
	assert.Equal(t, []any{animal.Rabbit, "Ben"}, []any{r.Prefs.Opponent.Animal, r.Prefs.Name})
	r.AddPlayer("ben ")
	assert.Contains(t, r.Text(), "Another player has this name.")

	r.Launch(scenetest.Phone)
	r.Tap("player", "edit-player")
	r.Do(input.Typed{ID: "player-name", Text: "Benny"})
	assert.Equal(t, "Benny", r.Prefs.Name)
	r.Tap("remove-player", "yes")
	assert.NotContains(t, r.Text(), "Benny")
	r.Tap("removed", "removed-1")
	assert.Contains(t, r.Text(), "Benny")
	r.Tap("player-1")
	assert.True(t, r.Has("continue"))
	assert.Equal(t, animal.Hedgehog, r.Prefs.Opponent.Animal)
}

func TestTwoPlayersSayWhoTheyAre(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.AddPlayer("Ben")
	r.Tap("card-gomoku", "opponent-friend", "rival", "player-1", "play-white")
	r.Tap("options", "options-handicap", "handicap-2", "handicap-two", "done", "start")
	assert.Equal(t, "Ben", r.Current.Game.Seats[logic.White].Name)
	assert.Equal(t, logic.BlackStone, r.Board().At(scenetest.Point("h8")))
	r.PlayOut(match.Two)
	r.Tap("rematch")
	assert.Equal(t, logic.WhiteStone, r.Board().At(scenetest.Point("h8")))
	r.PlayOut(match.Two)
	r.Tap("menu", "player", "player-1", "player", "progress")
	assert.Contains(t, r.Text(), "Against Ben | 0 : 2")
}

func TestAPlayerWhoIsBroughtBackLooksLikeNoOther(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.AddPlayer("Ben")
	picture := r.Store.Player().Picture
	r.Tap("player", "edit-player", "remove-player", "yes", "add-player")
	r.Do(input.Typed{ID: "player-name", Text: "Ben"})
	r.Tap("picture-" + picture)
	assert.Contains(t, r.Text(), "Another player has this picture.")
	r.Tap("picture-moon", "done", "player", "removed", "removed-1")
	assert.Contains(t, r.Text(), "Ben (2)")
}
