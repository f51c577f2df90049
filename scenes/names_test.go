package scenes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store/kv"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// benAgainstAnna starts a rated game of Gomoku on one device, in which Ben is the current player and has Black.
func benAgainstAnna(t *testing.T) *scenetest.Rig {
	r := scenetest.New(t, scenetest.Phone)
	r.AddPlayer("Anna")
	r.AddPlayer("Ben")
	r.Tap("settings", "threats-on", "back", "card-gomoku", "opponent-friend", "rival", "player-2", "start")
	require.Equal(t, "Anna", r.Current.Game.Seats[logic.White].Name)
	return r
}

func TestTwoPlayersAreCalledByTheirNames(t *testing.T) {
	r := benAgainstAnna(t)
	assert.Contains(t, r.Text(), "Ben to move")
	r.Moves("a1 h8 a3 i8 a5 j8")
	r.Wait(1)
	assert.Contains(t, r.Text(), "Careful! Anna has an open three")
	r.Tap("more", "resign")
	assert.Contains(t, r.Text(), "Anna wins it then.")
	r.Tap("yes")
	assert.Contains(t, r.Text(), "Anna wins. Ben resigned.")
	r.Tap("more", "undo")
	r.Moves("a7 k8 a9 l8")
	assert.Contains(t, r.Text(), "Anna made five in a row.")
}

func TestNoPromptOrReasonSaysAColourWhereThePlayersHaveNames(t *testing.T) {
	for game, want := range map[string]string{
		"h8 time":              "Anna ran out of time.",
		"h8 pass":              "Anna has passed, so Ben goes on",
		scenetest.GotokuGift:   "Ben's dot uncovered Anna's five.",
		forbiddenBlock + " h8": "Ben's h8 made two open threes.",
		"game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + scenetest.SlidingMoves: "Anna slides first",
	} {
		r, _ := scenetest.QuietRig(t, scenetest.Phone)
		r.Seat(game, logic.Black, scenetest.Level(0))
		named := r.Current.Game
		named.Seats[logic.Black].Name, named.Seats[logic.White].Name = "Ben", "Anna"
		r.OpenGame(named)
		r.Wait(screen.Second)
		assert.Contains(t, r.Text(), want)
	}
}

func TestBothPlayersSeeTheirSettledRatingsButAChildsIsKeptBack(t *testing.T) {
	r := benAgainstAnna(t)
	r.PlayOut(match.One)
	assert.NotRegexp(t, `\d\d\d`, r.Text())
	r.SettleRating()
	r.Tap("rematch")
	r.PlayOut(match.Two)
	assert.Regexp(t, `Ben \d+ \(\+\d+\) · Anna \d+ \(-\d+\)`, r.Text())

	anna := r.Store.Of(r.Store.Players()[1].ID)
	settings := anna.Settings()
	settings.Child = true
	anna.SetSettings(settings)
	r.Tap("rematch")
	r.PlayOut(match.Two)
	assert.Regexp(t, `\| Ben \d+ \(\+\d+\) \|`, r.Text())
}

func TestUndoAndRedoLeaveAResultRated(t *testing.T) {
	for _, loser := range []match.Player{match.One, match.Two} {
		r := scenetest.IdleRig(t)
		scenetest.StartAgainst(r, animal.Fox, "size: 15")
		r.PlayOut(loser)
		rated, said := r.Store.Results().Rated(logic.Freestyle), r.Text()
		require.Len(t, rated, 1)
		r.Do(input.KeyUndo)
		r.Tap("menu", "continue", "more", "redo")
		r.Wait(screen.Second)
		assert.Equal(t, rated, r.Store.Results().Rated(logic.Freestyle))
		assert.Equal(t, said, r.Text())
	}
}

// tourNames has two players with the longest names meet twice. It begins and ends with a new device.
func tourNames(r *scenetest.Rig, stop func(name string)) {
	visit := func(name string) {
		r.Wait(3 * screen.Second)
		stop(name)
	}
	r.Brain = &scenetest.Manual{}
	r.AddPlayer("Wilhelmine Ammermann")
	r.AddPlayer("Maximiliane Oberhube")
	r.Start("gomoku", "opponent-friend", "rival", "player-2")
	r.PlayOut(match.One)
	r.SettleRating()
	r.Tap("rematch")
	r.Moves("a1 h8 a3 i8 a5 j8 a7")
	visit("names")
	r.Moves("k8 a9 l8")
	visit("result-names")
	r.Backend = kv.Memory{}
	r.Launch(r.Window)
}
