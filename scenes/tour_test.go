package scenes_test

import (
	"testing"
	"time"

	"fiverow/internal/coach"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// tour visits every screen in its fullest states, and calls stop at each.
func tour(r *scenetest.Rig, stop func(name string)) {
	brain := &scenetest.Manual{}
	r.Brain = brain
	visit := scenetest.Settling(r, stop)
	visit("menu")
	r.Start("gomoku")
	r.Moves("h8")
	visit("thinking")
	r.Tap("menu", "card-gomoku", "opponent-friend", "start")
	r.Moves(scenetest.GomokuMoves)
	r.Tap("hint")
	hint := coach.Hint{Move: r.Board().Legal()[100], Reason: coach.StopsOpenThree, WinsIn: 12}
	brain.Last().Answers <- think.Answer{Hint: hint}
	visit("hint-area")
	r.Tap("hint")
	visit("hint-idea")
	r.Tap("hint")
	visit("gomoku")
	r.Tap("more")
	visit("more")
	r.Tap("share")
	visit("share")
	r.Tap("close", "more", "resign")
	visit("resign")
	r.Tap("no", "more", "share", "copy")
	visit("send")
	r.Tap("done")
	visit("by-link")

	r.Tap("menu", "settings", "threats-on", "back", "card-gobang", "start")
	r.Moves(scenetest.GobangMoves)
	brain.Last().Answers <- <-scenetest.Prompt{}.Ask(r.Context(), brain.Last().Request)
	visit("gobang")
	r.Tap("menu", "card-sliding", "short", "start")
	r.Moves(scenetest.SlidingMoves)
	r.Tap("e6")
	visit("sliding")
	r.Tap("menu", "settings", "face-to-face", "back", "card-gotoku", "start")
	r.Moves(scenetest.GotokuMoves)
	visit("gotoku")
	r.Tap("dot")
	visit("gotoku-dot")

	r.Tap("menu", "settings", "face-to-face", "back", "card-gobang", "options", "options-clock", "clock-10", "done", "start")
	r.Moves("h8 i8 a1 j8 k8")
	r.Pass(9*time.Minute + 20*time.Second)
	visit("clock-gobang")
	r.Tap("more", "settings")
	visit("clock-settings")
	r.Tap("back", "menu", "card-gotoku", "options", "clock-10", "done", "start")
	r.Moves("c3 d4")
	visit("clock-gotoku")
	r.Tap("clock-black")
	visit("paused")
	r.Tap("go-on", "more", "settings")
	for !r.Current.Game.Over() {
		r.Pass(time.Second)
	}
	visit("flag-settings")
	r.Tap("back")
	r.Tap("menu", "card-tournament", "form-renju", "options", "swap2", "done", "start")
	r.Moves("g8")
	visit("swap2-placing")
	r.Moves("k11 i8")
	visit("swap2-choice")
	r.Tap("choose-white")
	r.Moves("l12 h7 k4 h9 d12")
	visit("renju")
	r.Do(input.Activate{ID: "h8"})
	visit("renju-forbidden")
	r.Tap("yes")
	visit("result-renju")
	tourRenjuOpenings(r, visit)
	r.Tap("menu")
	r.Prefs.Cards = store.DefaultOptions()

	r.Bring(scenetest.GotokuGift)
	visit("result-gotoku")
	r.Bring("game: gomoku\nsize: 9\nstones: 10\n\n" + scenetest.SlidingMoves)
	visit("result-stones")
	r.Bring(scenetest.LostGame)
	visit("result")
	r.Nav.Notify(r.Say(i18n.StorageFull))
	visit("notice")
	r.Seat(forbiddenBlock, logic.Black, scenetest.Level(2))
	brain.Last().Answers <- <-scenetest.Prompt{}.Ask(r.Context(), brain.Last().Request)
	visit("forbidden-block")
	r.Tap("menu")
	visit("menu-continue")
	tourCharacters(r, brain, visit)
	tourLinks(r, visit)
}

func TestTour(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		tourNames(r, stop)
		tour(r, stop)
	})
}
