package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

// benAgainstAnna starts a rated game of Gomoku on one device, in which Ben is the current player and has Black.
func benAgainstAnna(t *testing.T) *rig {
	r := newRig(t, phone)
	r.addPlayer("Anna")
	r.addPlayer("Ben")
	r.tap("settings", "threats-on", "back", "opponent-friend", "rival", "player-2", "card-gomoku")
	require.Equal(t, "Anna", r.session.Game.Seats[logic.White].Name)
	return r
}

func TestTwoPlayersAreCalledByTheirNames(t *testing.T) {
	r := benAgainstAnna(t)
	assert.Contains(t, r.text(), "Ben to move")
	r.moves("a1 h8 a3 i8 a5 j8")
	r.wait(1)
	assert.Contains(t, r.text(), "Careful! Anna has an open three")
	r.tap("more", "resign")
	assert.Contains(t, r.text(), "Anna wins it then.")
	r.tap("yes")
	assert.Contains(t, r.text(), "Anna wins. Ben resigned.")
	r.tap("undo")
	r.moves("a7 k8 a9 l8")
	assert.Contains(t, r.text(), "Anna made five in a row.")
}

func TestNoPromptOrReasonSaysAColourWhereThePlayersHaveNames(t *testing.T) {
	for game, want := range map[string]string{
		"h8 time":              "Anna ran out of time.",
		"h8 pass":              "Anna has passed, so Ben goes on",
		gotokuGift:             "Ben's dot uncovered Anna's five.",
		forbiddenBlock + " h8": "Ben's h8 made two open threes.",
		"game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + slidingMoves: "Anna slides first",
	} {
		r, _ := quietRig(t, phone)
		r.seat(game, logic.Black, level(0))
		named := r.session.Game
		named.Seats[logic.Black].Name, named.Seats[logic.White].Name = "Ben", "Anna"
		r.OpenGame(named)
		r.wait(screen.Second)
		assert.Contains(t, r.text(), want)
	}
}

func TestBothPlayersSeeTheirRatings(t *testing.T) {
	r := benAgainstAnna(t)
	r.playOut(match.One)
	assert.Regexp(t, `Anna \d+ · Ben \d+ \|`, r.text())
	r.tap("rematch")
	r.playOut(match.Two)
	assert.Regexp(t, `Ben \d+ \(\+\d+\) · Anna \d+ \(-\d+\)`, r.text())
}

func TestUndoAndRedoLeaveAResultRated(t *testing.T) {
	for _, loser := range []match.Player{match.One, match.Two} {
		r := idleRig(t)
		r.against(animal.Fox, "size: 15")
		r.playOut(loser)
		rated, said := r.Store.Results().Rated(logic.Freestyle), r.text()
		require.Len(t, rated, 1)
		r.do(input.KeyUndo)
		r.tap("menu", "continue", "redo")
		r.wait(screen.Second)
		assert.Equal(t, rated, r.Store.Results().Rated(logic.Freestyle))
		assert.Equal(t, said, r.text())
	}
}

// tourNames has two players with the longest names meet twice. It begins and ends with a new device.
func tourNames(r *rig, stop func(name string)) {
	visit := func(name string) {
		r.wait(3 * screen.Second)
		stop(name)
	}
	r.thinker = &manual{}
	r.addPlayer("Wilhelmine Ammermann")
	r.addPlayer("Maximiliane Oberhube")
	r.tap("opponent-friend", "rival", "player-2", "card-gomoku")
	r.playOut(match.One)
	r.tap("rematch")
	r.moves("a1 h8 a3 i8 a5 j8 a7")
	visit("names")
	r.moves("k8 a9 l8")
	visit("result-names")
	r.backend = store.Memory{}
	r.launch(r.Window)
}
