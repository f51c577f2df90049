package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func tourPlayers(r *scenetest.Rig, visit func(name string)) {
	r.Nav.Home()
	r.Wait(1)
	r.Tap("player", "add-player")
	r.Do(input.Typed{ID: "player-name", Text: "Maximiliane Oberhube"})
	visit("player-new")
	r.Tap("done", "player", "progress")
	visit("progress-empty")
	r.Tap("back", "animals")
	visit("match-me")
	r.Tap("animal-hedgehog", "card-gomoku")
	for i, loser := range []match.Player{match.Two, match.Two, match.Two, match.One, match.One, match.One} {
		r.PlayOut(loser)
		switch i {
		case 2:
			visit("result-stronger")
			r.Tap("suggestion")
		case 5:
			visit("result-easier")
			r.Tap("suggestion")
		default:
			r.Tap("rematch")
		}
	}
	visit("easier")
	r.Tap("easier-handicap")
	visit("handicap")
	r.Tap("menu", "animals", "match-me")
	visit("menu-match-me")
	r.Tap("opponent-friend", "rival")
	visit("rival")
	r.Tap("player-1", "card-gotoku")
	r.PlayOut(match.One)
	visit("result-rival")
	r.Tap("menu", "options", "options-handicap", "handicap-4")
	visit("options-handicap")
	r.Tap("done")
	visit("menu-rival")
	r.Do(input.StorageAtRisk{})
	r.Nav.Toasts = nil
	r.Tap("player")
	visit("players")
	r.Tap("progress", "rating-gomoku")
	visit("progress")
	r.Tap("back", "player", "backup")
	visit("backup")
	r.Tap("close", "player", "edit-player", "remove-player")
	visit("player-remove")
	r.Tap("yes", "removed")
	visit("players-removed")
	r.Tap("close")
	r.Drop(someBackup())
	visit("restore")
	r.Tap("no")
	r.Nav.Explain(i18n.Backup, r.Say(i18n.DoesNotFit))
	visit("does-not-fit")
	r.Tap("ok")
	r.Nav.Notify(r.Say(words.TroubleTexts[store.Full]))
	visit("storage-full")
	r.Nav.Toasts = nil
}

func someBackup() string {
	s := store.Open(store.Memory{})
	s.SetPlayer(store.Player{Name: "Åsa", Picture: "flower"})
	s.MarkDone(store.Lessons, "five")
	s.AddPlayer("Ben", "ball")
	s.AddPlayer("Maximiliane Oberhube", "moon")
	s.SetPlayer(store.Player{ID: "removed1", Name: "Cleo", Picture: "crown", Removed: true})
	file, _ := s.Backup()
	return string(file)
}

func TestEveryPictureHasAName(t *testing.T) {
	for _, e := range portrait.Emblems {
		assert.NotEmpty(t, i18n.EmblemNames[string(e)], e)
	}
}

func TestPlayersHaveTheirOwnGamesAndOpponent(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Tap("harder", "card-gotoku")
	r.Moves("c3")
	r.Tap("menu")
	r.AddPlayer("Ben")
	assert.False(t, r.Has("continue"))
	assert.Equal(t, []any{animal.Rabbit, "Ben"}, []any{r.Prefs.Animal, r.Prefs.Name})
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
	assert.Equal(t, animal.Hedgehog, r.Prefs.Animal)
}

func TestHelpMakesAGameUnrated(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Tap("card-gomoku")
	r.PlayOut(match.Two)
	assert.Contains(t, r.Text(), "First rating: 775")
	r.Tap("menu", "card-gomoku", "hint")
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

	r.Tap("menu", "card-gomoku")
	r.Moves("h8")
	r.Tap("menu", "games", "game-1-more", "review", "back", "game-1")
	r.EndGame(match.Two)
	assert.Contains(t, r.Text(), "Practice, not rated", "the engine has been asked")
	assert.Equal(t, 775, words.Points(r.Store.Results().Rating(logic.Gomoku)))
}

func TestMatchMeFollowsTheRating(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.Tap("animals", "match-me", "card-gomoku")
	assert.Equal(t, animal.Rating(600), r.Current.Game.Opponent().Rating)
	r.PlayOut(match.Two)
	r.Launch(scenetest.Phone)
	r.Tap("games", "game-1", "rematch")
	assert.Equal(t, animal.Rating(775), r.Current.Game.Opponent().Rating)
	assert.Equal(t, animal.Hedgehog, r.Current.Game.Opponent().Animal)
	r.Tap("menu", "animals", "animal-fox", "card-gomoku")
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
	r.Tap("card-gomoku")
	run(match.One)
	r.Tap("easier-animal")
	assert.Equal(t, animal.Mouse, r.Prefs.Animal)
	run(match.One)
	assert.False(t, r.Has("easier-animal"))
	r.Tap("easier-handicap")
	assert.Equal(t, 1, r.Current.Game.Handicap())
	run(match.Two)
	assert.Zero(t, r.Current.Game.Handicap())
	run(match.Two)
	assert.Equal(t, animal.Rabbit, r.Current.Game.Opponent().Animal)
}

func TestTwoPlayersSayWhoTheyAre(t *testing.T) {
	r := scenetest.IdleRig(t)
	r.AddPlayer("Ben")
	r.Tap("opponent-friend", "rival", "player-1", "play-white", "options", "options-handicap", "handicap-2", "handicap-two", "done", "card-gomoku")
	assert.Equal(t, "Ben", r.Current.Game.Seats[logic.White].Name)
	assert.Equal(t, logic.BlackStone, r.Board().At(scenetest.Point("h8")))
	r.PlayOut(match.Two)
	r.Tap("rematch")
	assert.Equal(t, logic.WhiteStone, r.Board().At(scenetest.Point("h8")))
	r.PlayOut(match.Two)
	r.Tap("menu", "player", "player-1", "player", "progress")
	assert.Contains(t, r.Text(), "Against Ben | 0 : 2")
}

func TestABackupGoesToAnotherDevice(t *testing.T) {
	from, to := scenetest.IdleRig(t), scenetest.IdleRig(t)
	from.Tap("card-gomoku")
	for range 3 {
		from.PlayOut(match.Two)
		from.Tap("rematch")
	}
	from.Tap("menu", "player", "backup", "save-backup")
	file := string(from.Exports["fiverow-2026-12-25.fivebackup"])

	to.Tap("card-gotoku")
	to.Moves("c3")
	to.Drop(file[:len(file)-9])
	assert.Contains(t, to.Text(), "damaged or incomplete")
	to.Drop(file)
	assert.Contains(t, to.Text(), "3 games · New here")
	to.Tap("same-person-1")
	assert.Contains(t, to.Text(), "3 games · Is Player 1 here")
	to.Tap("restore")
	assert.Len(t, to.Store.Games(), 4)
	assert.Equal(t, from.Store.Results(), to.Store.Results())
	to.Nav.Toasts = nil
	to.Drop(file)
	to.Tap("restore")
	assert.Contains(t, to.Text(), "is here already")
}

func TestTourOfPlayers(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		r.Brain = &scenetest.Manual{}
		tourPlayers(r, scenetest.Settling(r, stop))
	})
}
