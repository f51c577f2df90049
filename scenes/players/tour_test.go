package players_test

import (
	"testing"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/store/backup"
	"fiverow/internal/store/kv"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/words"
	"fiverow/scenes/scenetest"
)

func TestTourOfPlayers(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		r.Brain = &scenetest.Manual{}
		tourPlayers(r, scenetest.Settling(r, stop))
	})
}

func tourPlayers(r *scenetest.Rig, visit func(name string)) {
	r.Tap("player", "add-player")
	r.Do(input.Typed{ID: "player-name", Text: "Maximiliane Oberhube"})
	visit("player-new")
	r.Tap("done", "player", "progress")
	visit("progress-empty")
	r.Tap("back")
	r.Start("gomoku", "animal-hedgehog")
	r.PlayOut(match.Two)
	r.Tap("menu", "player", "progress")
	visit("progress-settling")
	r.Tap("back", "games", "game-1")
	r.SettleRating()
	for range 3 {
		r.Tap("rematch")
		r.PlayOut(match.One)
	}
	visit("result-easier")
	r.Tap("suggestion")
	visit("easier")
	r.Tap("easier-handicap")
	visit("handicap")
	r.Tap("menu", "card-gotoku", "match-me")
	visit("start-match-me")
	r.Tap("opponent-friend", "rival")
	visit("rival")
	r.Tap("player-1", "start")
	r.PlayOut(match.One)
	visit("result-rival")
	r.Tap("menu", "card-gomoku", "options", "options-handicap", "handicap-4")
	visit("options-handicap")
	r.Tap("done")
	visit("start-rival")
	r.Tap("back")
	r.Do(input.StorageAtRisk{})
	r.Nav.Toasts = nil
	r.Tap("player")
	visit("players")
	r.Tap("progress", "rating-gomoku")
	visit("progress")
	r.Tap("back")
	r.BecomeChild()
	r.Tap("player", "progress")
	visit("progress-child")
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
	r.Nav.Notify(r.Say(words.TroubleTexts[kv.Full]))
	visit("storage-full")
	r.Nav.Toasts = nil
}

func someBackup() string {
	s := store.Open(kv.Memory{})
	s.SetPlayer(store.Player{Name: "Åsa", Picture: "flower"})
	progress.Of(s).MarkDone(progress.Lessons, "five")
	s.AddPlayer("Ben", "ball")
	s.AddPlayer("Maximiliane Oberhube", "moon")
	s.SetPlayer(store.Player{ID: "removed1", Name: "Cleo", Picture: "crown", Removed: true})
	file, _ := backup.Write(s)
	return string(file)
}
