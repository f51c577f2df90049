package scenes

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
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

func (r *rig) addPlayer(name string) {
	r.Helper()
	r.tap("player", "add-player")
	r.do(input.Typed{ID: "player-name", Text: name})
	r.tap("done")
}

// endGame has one of the two players resign, and waits for the result.
func (r *rig) endGame(loser match.Player) {
	r.session.Resign(r.session.Game.Colour(loser))
	r.wait(screen.Second)
}

// playOut makes a move for each side, with no search, and ends the game.
func (r *rig) playOut(loser match.Player) {
	for range 2 {
		r.session.Act(r.session.Game.Turn(), match.Moving{Move: r.board().Legal()[0]})
	}
	r.endGame(loser)
}

func idleRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t, phone)
	r.thinker = &manual{}
	return r
}

func tourPlayers(r *rig, visit func(name string)) {
	r.Nav.Home()
	r.wait(1)
	r.tap("player", "add-player")
	r.do(input.Typed{ID: "player-name", Text: "Maximiliane Oberhube"})
	visit("player-new")
	r.tap("done", "player", "progress")
	visit("progress-empty")
	r.tap("back", "animals")
	visit("match-me")
	r.tap("animal-hedgehog", "card-gomoku")
	for i, loser := range []match.Player{match.Two, match.Two, match.Two, match.One, match.One, match.One} {
		r.playOut(loser)
		switch i {
		case 2:
			visit("result-stronger")
			r.tap("suggestion")
		case 5:
			visit("result-easier")
			r.tap("suggestion")
		default:
			r.tap("rematch")
		}
	}
	visit("easier")
	r.tap("easier-handicap")
	visit("handicap")
	r.tap("menu", "animals", "match-me")
	visit("menu-match-me")
	r.tap("opponent-friend", "rival")
	visit("rival")
	r.tap("player-1", "card-gotoku")
	r.playOut(match.One)
	visit("result-rival")
	r.tap("menu", "options", "options-handicap", "handicap-4")
	visit("options-handicap")
	r.tap("done")
	visit("menu-rival")
	r.do(input.StorageAtRisk{})
	r.Nav.Toasts = nil
	r.tap("player")
	visit("players")
	r.tap("progress", "rating-gomoku")
	visit("progress")
	r.tap("back", "player", "backup")
	visit("backup")
	r.tap("close", "player", "edit-player", "remove-player")
	visit("player-remove")
	r.tap("yes", "removed")
	visit("players-removed")
	r.tap("close")
	r.drop(someBackup())
	visit("restore")
	r.tap("no")
	r.Nav.Explain(i18n.Backup, r.Say(i18n.DoesNotFit))
	visit("does-not-fit")
	r.tap("ok")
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
	r := idleRig(t)
	r.tap("harder", "card-gotoku")
	r.moves("c3")
	r.tap("menu")
	r.addPlayer("Ben")
	assert.False(t, r.has("continue"))
	assert.Equal(t, []any{animal.Rabbit, "Ben"}, []any{r.Prefs.Animal, r.Prefs.Name})
	r.addPlayer("ben ")
	assert.Contains(t, r.text(), "Another player has this name.")

	r.launch(phone)
	r.tap("player", "edit-player")
	r.do(input.Typed{ID: "player-name", Text: "Benny"})
	assert.Equal(t, "Benny", r.Prefs.Name)
	r.tap("remove-player", "yes")
	assert.NotContains(t, r.text(), "Benny")
	r.tap("removed", "removed-1")
	assert.Contains(t, r.text(), "Benny")
	r.tap("player-1")
	assert.True(t, r.has("continue"))
	assert.Equal(t, animal.Hedgehog, r.Prefs.Animal)
}

func TestHelpMakesAGameUnrated(t *testing.T) {
	r := idleRig(t)
	r.tap("card-gomoku")
	r.playOut(match.Two)
	assert.Contains(t, r.text(), "First rating: 775")
	r.tap("menu", "card-gomoku", "hint")
	assert.Contains(t, r.text(), "This is a practice game now.")
	r.moves("h8")
	r.launch(phone)
	r.tap("continue")
	r.endGame(match.One)
	assert.Contains(t, r.text(), "Practice, not rated")

	r.tap("rematch")
	r.playOut(match.One)
	assert.Regexp(t, `Rating \d+ \(-\d+\)`, r.text())
	r.tap("undo")
	r.endGame(match.Two)
	assert.Contains(t, r.text(), "Practice, not rated")

	r.tap("menu", "card-gomoku")
	r.moves("h8")
	r.tap("menu", "games", "game-1-more", "review", "back", "game-1")
	r.endGame(match.Two)
	assert.Contains(t, r.text(), "Practice, not rated", "the engine has been asked")
	assert.Equal(t, 775, words.Points(r.Store.Results().Rating(logic.Gomoku)))
}

func TestMatchMeFollowsTheRating(t *testing.T) {
	r := idleRig(t)
	r.tap("animals", "match-me", "card-gomoku")
	assert.Equal(t, animal.Rating(600), r.session.Game.Opponent().Rating)
	r.playOut(match.Two)
	r.launch(phone)
	r.tap("games", "game-1", "rematch")
	assert.Equal(t, animal.Rating(775), r.session.Game.Opponent().Rating)
	assert.Equal(t, animal.Hedgehog, r.session.Game.Opponent().Animal)
	r.tap("menu", "animals", "animal-fox", "card-gomoku")
	assert.Equal(t, animal.Fox.Rating(), r.session.Game.Opponent().Rating)
}

func TestSuggestionsLeadDownToAHandicapAndUpAgain(t *testing.T) {
	r := idleRig(t)
	run := func(loser match.Player) {
		for range 2 {
			r.playOut(loser)
			require.False(t, r.has("suggestion"))
			r.tap("rematch")
		}
		r.playOut(loser)
		r.tap("suggestion")
	}
	r.tap("card-gomoku")
	run(match.One)
	r.tap("easier-animal")
	assert.Equal(t, animal.Mouse, r.Prefs.Animal)
	run(match.One)
	assert.False(t, r.has("easier-animal"))
	r.tap("easier-handicap")
	assert.Equal(t, 1, r.session.Game.Handicap())
	run(match.Two)
	assert.Zero(t, r.session.Game.Handicap())
	run(match.Two)
	assert.Equal(t, animal.Rabbit, r.session.Game.Opponent().Animal)
}

func TestTwoPlayersSayWhoTheyAre(t *testing.T) {
	r := idleRig(t)
	r.addPlayer("Ben")
	r.tap("opponent-friend", "rival", "player-1", "play-white", "options", "options-handicap", "handicap-2", "handicap-two", "done", "card-gomoku")
	assert.Equal(t, "Ben", r.session.Game.Seats[logic.White].Name)
	assert.Equal(t, logic.BlackStone, r.board().At(point("h8")))
	r.playOut(match.Two)
	r.tap("rematch")
	assert.Equal(t, logic.WhiteStone, r.board().At(point("h8")))
	r.playOut(match.Two)
	r.tap("menu", "player", "player-1", "player", "progress")
	assert.Contains(t, r.text(), "Against Ben | 0 : 2")
}

func TestABackupGoesToAnotherDevice(t *testing.T) {
	from, to := idleRig(t), idleRig(t)
	from.tap("card-gomoku")
	for range 3 {
		from.playOut(match.Two)
		from.tap("rematch")
	}
	from.tap("menu", "player", "backup", "save-backup")
	file := string(from.exports["fiverow-2026-12-25.fivebackup"])

	to.tap("card-gotoku")
	to.moves("c3")
	to.drop(file[:len(file)-9])
	assert.Contains(t, to.text(), "damaged or incomplete")
	to.drop(file)
	assert.Contains(t, to.text(), "3 games · New here")
	to.tap("same-person-1")
	assert.Contains(t, to.text(), "3 games · Is Player 1 here")
	to.tap("restore")
	assert.Len(t, to.Store.Games(), 4)
	assert.Equal(t, from.Store.Results(), to.Store.Results())
	to.Nav.Toasts = nil
	to.drop(file)
	to.tap("restore")
	assert.Contains(t, to.text(), "is here already")
}

func TestTourOfPlayers(t *testing.T) {
	walkTour(t, func(r *rig, stop func(name string)) {
		r.thinker = &manual{}
		tourPlayers(r, settling(r, stop))
	})
}
