package scenes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/audio"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

const blackWins = "h8 a1 i8 a2 j8 a3 k8 a5 l8"

func point(name string) logic.Point {
	p, err := logic.ParsePoint(name)
	if err != nil {
		panic(err)
	}
	return p
}

// twoPlayers runs a test from the menu with two players chosen, once by mouse and once by touch.
func twoPlayers(t *testing.T, test func(r *rig)) {
	t.Helper()
	for name, touch := range map[string]bool{"mouse": false, "touch": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, phone)
			r.touch = touch
			r.tap("opponent-friend")
			test(r)
		})
	}
}

func (r *rig) ends(words string) {
	r.Helper()
	r.land()
	assert.Equal(r, "result", r.screen.Name)
	assert.Contains(r, r.text(), words)
}

func TestGomokuToTheResultAndARematch(t *testing.T) {
	twoPlayers(t, func(r *rig) {
		r.tap("card-gomoku")
		r.moves(blackWins)
		r.ends("Black wins. Black made five in a row. | Black | 1 : 0 | White")
		r.wait(screen.Second)
		assert.Equal(r, audio.Win, r.sounds[len(r.sounds)-1])

		r.tap("rematch")
		assert.Equal(r, 0, r.board().Ply())
		r.moves(blackWins)
		r.ends("Player 1 | 1 : 1 | Player 2")
		r.tap("undo")
		assert.Equal(r, "play", r.screen.Name)
		r.tap("more", "offer-draw", "yes")
		r.ends("Player 1 | 1 : 0. 1 draw | Player 2")

		r.tap("menu", "card-gomoku")
		r.moves(blackWins)
		r.ends("Black | 1 : 0 | White")
	})
}

func TestGobangCaptures(t *testing.T) {
	twoPlayers(t, func(r *rig) {
		r.tap("card-gobang")
		r.moves("h8 i8 a1 j8 k8")
		assert.Equal(r, logic.Empty, r.board().At(point("i8")))
		assert.Contains(r, r.text(), "Black, 37 stones, 1 pair taken")
		assert.Equal(r, audio.Capture, r.sounds[len(r.sounds)-1])
		assert.Contains(r, r.spoken, "Black plays k8. It takes j8, i8.")
		r.moves("o1 i8 o3 j8 o5 l8")
		r.ends("Black made five in a row")
	})
}

func TestSlidingByTapsAndByDrag(t *testing.T) {
	twoPlayers(t, func(r *rig) {
		r.tap("card-sliding")
		r.moves(slidingMoves)
		assert.Contains(r, r.text(), "White slides first")
		r.moves("d3-c2")
		assert.Equal(r, audio.Slide, r.sounds[len(r.sounds)-1])
		r.drag("e4", "d3")
		r.ends("Black made five in a row")
	})
}

func TestSlideOnWhenTheStonesRunOut(t *testing.T) {
	twoPlayers(t, func(r *rig) {
		r.tap("options", "size-9", "stones-10", "squares", "done", "card-gomoku")
		r.moves(slidingMoves)
		r.ends("The stones ran out")
		r.tap("slide-on")
		r.moves("d3-c2 e4-d3")
		r.ends("Black | 1 : 0 | White")
		r.tap("rematch")
		assert.False(r, r.board().Rules().Slide, "sliding was agreed for one game")
	})
}

func TestGotokuCoversAndUncovers(t *testing.T) {
	twoPlayers(t, func(r *rig) {
		r.tap("card-gotoku")
		r.moves("c3 b4 d2 c4 e2 d4")
		r.drag("dot", "c4")
		cell, _ := r.control("c4")
		assert.Equal(r, "c4, black dot, on top of white", cell.Label)
		r.moves("e4 a1 a4")
		r.tap("c4", "e1")
		assert.Equal(r, logic.WhiteStone, r.board().At(point("c4")))
		r.ends("White wins. Black's dot uncovered White's five.")
	})
}

func TestAPickedDotCanBePutBack(t *testing.T) {
	twoPlayers(t, func(r *rig) {
		r.tap("card-gotoku", "dot", "dot", "c3")
		assert.Equal(r, logic.BlackStone, r.board().At(point("c3")))
		r.tap("dot")
		r.do(input.KeyEscape)
		r.tap("d3")
		assert.Equal(r, logic.WhiteStone, r.board().At(point("d3")))
	})
}

func TestTournamentForms(t *testing.T) {
	const six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"
	for form, screen := range map[string]string{"form-freestyle": "result", "form-standard": "play"} {
		r := newRig(t, desktop)
		r.tap("opponent-friend", "options", "slide", form, "done", "card-gomoku")
		r.moves(six)
		assert.Equal(t, screen, r.screen.Name, form)
	}
}

func TestIllegalMovesChangeNothingAndSayWhy(t *testing.T) {
	sliding := "game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + slidingMoves
	for _, c := range []struct{ record, taps, why string }{
		{"h8", "h8", "That point is taken"},
		{sliding, "a1", "Pick one of your stones"},
		{sliding, "e6 a1", "just one step"},
		{sliding, "e6 e5", "That point is taken"},
		{"game: gotoku\n\nc3", "c3", "Only a dot can go on top"},
		{"game: gotoku\n\n*c3", "c3", "That point is taken"},
		{"game: gotoku\n\n*c3", "dot c3", "A dot cannot cover a dot"},
	} {
		twoPlayers(t, func(r *rig) {
			r.bring(c.record)
			before := r.board()
			r.tap(strings.Fields(c.taps)...)
			assert.Same(r, before, r.board())
			assert.Contains(r, r.text(), c.why)
			assert.Equal(r, []audio.Sound{audio.Refuse}, r.sounds)
		})
	}
}

func TestUndoRedoAndResign(t *testing.T) {
	twoPlayers(t, func(r *rig) {
		r.tap("card-gomoku")
		assert.False(r, r.has("undo"))
		r.moves("h8 i9 j10")
		r.tap("undo", "undo", "redo")
		assert.Equal(r, 2, r.board().Ply())
		r.moves("a1")
		assert.False(r, r.has("redo"))
		r.tap("more", "resign", "no")
		assert.Equal(r, "play", r.screen.Name)
		r.tap("more", "resign", "yes")
		r.ends("Black wins. White resigned.")
	})
}

func TestTheCountdownToTheDraw(t *testing.T) {
	r := newRig(t, phone)
	r.bring("game: gotoku\n\n*a1 *f6")
	for i := range 40 {
		assert.Equal(t, i >= 30, strings.Contains(r.text(), "Draw in"), i)
		// Black walks round five holes and White round six, so no position stands a third time.
		hole := logic.Point{Col: (i/2 + 1) % 5}
		if i%2 == 1 {
			hole = logic.Point{Col: i / 2 % 6, Row: 5}
		}
		r.moves("*" + hole.String())
	}
	r.ends("40 moves without progress")
}

func TestMutedPlaysNothing(t *testing.T) {
	r := newRig(t, phone)
	r.tap("settings", "sound", "back", "opponent-friend", "card-gomoku")
	r.moves(blackWins)
	r.wait(screen.Second)
	assert.Empty(t, r.sounds)
}
