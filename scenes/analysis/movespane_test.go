package analysis_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

func TestAStudyIsBranchedPromotedDeletedAndFoundAgain(t *testing.T) {
	for _, window := range []paint.Vec{scenetest.Phone, scenetest.Desktop} {
		r, _ := scenetest.QuietRig(t, window)
		r.Touch = window == scenetest.Phone
		r.AnalysisOf()
		openTab(r, "moves")
		r.Moves("h8 i9 j10")
		r.Tap("move-1")
		r.Moves("h9 g9")
		assert.Contains(t, r.Saved(), "\nh8 i9 j10\n\nstudy: variations and notes\nstudy: 2. i9\nstudy:   (2. h9 3. g9)")

		r.Tap("promote")
		assert.Contains(t, r.Saved(), "\nh8 h9 g9\n")
		r.Tap("move-2-1", "delete")
		assert.Contains(t, r.Text(), "Delete i9 and all that follows? That is 2 moves.")
		r.Tap("yes")
		assert.NotContains(t, r.Saved(), "i9")
		r.Tap("undo")
		assert.Equal(t, "h8 i9", r.Line())

		r.Launch(window)
		assert.False(t, r.Has("continue"), "a study is not a game to go on with")
		r.Tap("games")
		assert.Contains(t, r.Text(), "Gomoku 15×15. Study · 3 moves")
		r.Tap("game-1")
		openTab(r, "moves")
		r.Tap("move-3-1")
		assert.Equal(t, "h8 i9 j10", r.Line())
		assert.Len(t, r.Store.Games(), 1)
	}
}

func TestEveryKindOfMoveBranches(t *testing.T) {
	for text, moves := range map[string]string{
		"game: renju\n\nh8": "i9", "game: standard\n\nh8": "a1", "h8": "h9", scenetest.Gotoku6 + "c3 d4": "*d4 e5",
		scenetest.Gobang9 + "c5 d5 e7 e5": "f5", scenetest.Sliding9 + "c3 d5 d3 c7 f3 d7 g3 f7 c5 g7": "d5-e6",
	} {
		r, _ := scenetest.QuietRig(t, scenetest.Desktop)
		r.Drop(text + " resign")
		r.Tap("analyse", "previous")
		r.Moves(moves)
		if passes := r.Board().Variant().Passes; assert.Equal(t, passes, r.Has("pass")) && passes {
			r.Tap("pass")
			assert.Contains(t, r.Saved(), "pass)")
		}
		assert.Contains(t, r.Saved(), " resign\n")
		assert.Contains(t, r.Saved(), ". "+strings.Fields(moves)[0])
	}
}

func TestPromotingOverAPlayedGameMakesACopy(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Desktop)
	r.Drop(scenetest.RenjuStudy)
	before := r.Saved()
	r.Tap("move-7-1", "promote", "yes")
	r.Wait(screen.Second)
	assert.Contains(t, r.Saved(), "\nh8 i9 i7 g9 f9 h10 j8\n")
	assert.Equal(t, 1, r.Screen.Depth)
	require.Len(t, r.Store.Games(), 2)
	assert.Equal(t, before, string(r.Store.Load(r.Store.Games()[1]).Record().Five()))
}
