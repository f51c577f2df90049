package scenes_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/audio"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// twoPlayers runs a test from the menu with two players chosen, once by mouse and once by touch.
func twoPlayers(t *testing.T, test func(r *scenetest.Rig)) {
	t.Helper()
	for name, touch := range map[string]bool{"mouse": false, "touch": true} {
		t.Run(name, func(t *testing.T) {
			r := scenetest.New(t, scenetest.Phone)
			r.Touch = touch
			r.Tap("card-gomoku", "opponent-friend", "back")
			test(r)
		})
	}
}

func TestGomokuToTheResultAndARematch(t *testing.T) {
	twoPlayers(t, func(r *scenetest.Rig) {
		r.Start("gomoku")
		r.Moves(scenetest.BlackWins)
		r.Ends("Black wins. Black made five in a row. | Black | 1 : 0 | White")
		r.Wait(screen.Second)
		assert.Equal(r, audio.Win, r.Sounds[len(r.Sounds)-1])

		r.Tap("rematch")
		assert.Equal(r, 0, r.Board().Ply())
		r.Moves(scenetest.BlackWins)
		r.Ends("Player 1 | 1 : 1 | Player 2")
		r.Tap("more", "undo")
		assert.Equal(r, "play", r.Screen.Name)
		r.Tap("more", "offer-draw", "yes")
		r.Ends("Player 1 | 1 : 0 | Player 2 | 1 draw")

		r.Tap("menu", "card-gomoku", "start")
		r.Moves(scenetest.BlackWins)
		r.Ends("Black | 1 : 0 | White")
	})
}

func TestGobangCaptures(t *testing.T) {
	twoPlayers(t, func(r *scenetest.Rig) {
		r.Start("gobang")
		r.Moves("h8 i8 a1 j8 k8")
		assert.Equal(r, logic.Empty, r.Board().At(scenetest.Point("i8")))
		assert.Contains(r, r.Text(), "Black, 37 stones, 1 pair taken")
		assert.Equal(r, audio.Capture, r.Sounds[len(r.Sounds)-1])
		assert.Contains(r, r.Spoken, "Black plays k8. It takes j8, i8.")
		r.Moves("o1 i8 o3 j8 o5 l8")
		r.Ends("Black made five in a row")
	})
}

func TestSlidingByTapsAndByDrag(t *testing.T) {
	twoPlayers(t, func(r *scenetest.Rig) {
		r.Start("sliding", "short")
		r.Moves(scenetest.SlidingMoves)
		assert.Contains(r, r.Text(), "White slides first")
		r.Moves("d3-c2")
		assert.Equal(r, audio.Slide, r.Sounds[len(r.Sounds)-1])
		r.Drag("e4", "d3")
		r.Ends("Black made five in a row")
	})
}

func TestSlideOnWhenTheStonesRunOut(t *testing.T) {
	twoPlayers(t, func(r *scenetest.Rig) {
		r.Start("gomoku", "options", "size-9", "stones-10", "squares", "done")
		r.Moves(scenetest.SlidingMoves)
		r.Ends("The stones ran out")
		r.Tap("slide-on")
		r.Moves("d3-c2 e4-d3")
		r.Ends("Black | 1 : 0 | White")
		r.Tap("rematch")
		assert.False(r, r.Board().Rules().Slide, "sliding was agreed for one game")
	})
}

func TestGotokuCoversAndUncovers(t *testing.T) {
	twoPlayers(t, func(r *scenetest.Rig) {
		r.Start("gotoku")
		r.Moves("c3 b4 d2 c4 e2 d4")
		r.Drag("dot", "c4")
		cell, _ := r.Control("c4")
		assert.Equal(r, "c4, black dot, on top of white", cell.Label)
		r.Moves("e4 a1 a4")
		r.Tap("c4", "e1")
		assert.Equal(r, logic.WhiteStone, r.Board().At(scenetest.Point("c4")))
		r.Ends("White wins. Black's dot uncovered White's five.")
	})
}

func TestAPickedDotCanBePutBack(t *testing.T) {
	twoPlayers(t, func(r *scenetest.Rig) {
		r.Tap("card-gotoku", "start", "dot", "dot", "c3")
		assert.Equal(r, logic.BlackStone, r.Board().At(scenetest.Point("c3")))
		r.Tap("dot")
		r.Do(input.KeyEscape)
		r.Tap("d3")
		assert.Equal(r, logic.WhiteStone, r.Board().At(scenetest.Point("d3")))
	})
}

func TestTournamentForms(t *testing.T) {
	const six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"
	for form, screen := range map[string]string{"form-freestyle": "result", "form-standard": "play"} {
		r := scenetest.New(t, scenetest.Desktop)
		r.Start("tournament", "opponent-friend", form)
		r.Moves(six)
		assert.Equal(t, screen, r.Screen.Name, form)
	}
}

func TestIllegalMovesChangeNothingAndSayWhy(t *testing.T) {
	sliding := "game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + scenetest.SlidingMoves
	for _, c := range []struct{ record, taps, why string }{
		{"h8", "h8", "That point is taken"},
		{sliding, "a1", "Pick one of your stones"},
		{sliding, "e6 a1", "just one step"},
		{sliding, "e6 e5", "That point is taken"},
		{"game: gotoku\n\nc3", "c3", "Only a dot can go on top"},
		{"game: gotoku\n\n*c3", "c3", "That point is taken"},
		{"game: gotoku\n\n*c3", "dot c3", "A dot cannot cover a dot"},
	} {
		twoPlayers(t, func(r *scenetest.Rig) {
			r.Bring(c.record)
			before := r.Board()
			r.Tap(strings.Fields(c.taps)...)
			assert.Same(r, before, r.Board())
			assert.Contains(r, r.Text(), c.why)
			assert.Equal(r, []audio.Sound{audio.Refuse}, r.Sounds)
		})
	}
}

func TestUndoRedoAndResign(t *testing.T) {
	twoPlayers(t, func(r *scenetest.Rig) {
		r.Start("gomoku")
		assert.False(r, r.Has("undo"))
		r.Moves("h8 i9 j10")
		r.Tap("undo", "undo", "more", "redo")
		assert.Equal(r, 2, r.Board().Ply())
		r.Moves("a1")
		r.Tap("more")
		assert.False(r, r.Has("redo"))
		r.Tap("resign", "no")
		assert.Equal(r, "play", r.Screen.Name)
		r.Tap("more", "resign", "yes")
		r.Ends("Black wins. White resigned.")
	})
}

func TestTheCountdownToTheDraw(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("game: gotoku\n\n*a1 *f6")
	for i := range 40 {
		assert.Equal(t, i >= 30, strings.Contains(r.Text(), "Draw in"), i)
		// Black walks round five holes and White round six, so no position stands a third time.
		hole := logic.Point{Col: (i/2 + 1) % 5}
		if i%2 == 1 {
			hole = logic.Point{Col: i / 2 % 6, Row: 5}
		}
		r.Moves("*" + hole.String())
	}
	r.Ends("40 moves without progress")
}

func TestMutedPlaysNothing(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("settings", "sound", "back", "card-gomoku", "opponent-friend", "start")
	r.Moves(scenetest.BlackWins)
	r.Wait(screen.Second)
	assert.Empty(t, r.Sounds)
}
