package scenes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

func TestTheThemeFollowsTheSystemUnlessItIsSet(t *testing.T) {
	r := newRig(t, smallest)
	light := func() bool {
		r.wait(screen.Second)
		assert.Equal(t, r.screen.Light, isWhite(r.frame().RGBAAt(0, 0)), "the host is told what is drawn")
		return r.screen.Light
	}
	assert.False(t, light())
	r.screenFit.Light = true
	assert.True(t, light())
	r.tap("settings", "theme-dark")
	r.launch(smallest)
	assert.False(t, light())
	r.tap("settings", "theme-light")
	r.screenFit.Light = false
	assert.True(t, light())
}

func TestTheChosenBoardIsKeptAndPlayedOn(t *testing.T) {
	r := newRig(t, small)
	r.tap("settings", "board-paper")
	r.launch(small)
	r.bring("size: 9\n\nc3 d4 e5")
	r.wait(screen.Second)
	assert.True(t, isBlack(r.pixel("c3", 0)) && isWhite(r.pixel("c3", 0.33)), "a cross")
	assert.True(t, isWhite(r.pixel("a1", 0)), "an empty square, with no lines through it")
	r.tap("more", "settings", "board-slate", "back")
	r.wait(screen.Second)
	assert.False(t, isWhite(r.pixel("a1", -0.2)))
	assert.Equal(t, 3, r.board().Ply())
}

func TestADotOnTheBoardIsNotInItsStripToo(t *testing.T) {
	r := newRig(t, smallest)
	red := func() bool {
		r.wait(screen.Second)
		c := r.pixel("dot", 0.04)
		return int(c.R) > 2*int(c.G)
	}
	r.bring("game: gotoku\n\na1 c4")
	assert.True(t, red())
	r.moves("*c4 f6")
	assert.False(t, red())
}

func TestAHintHasTheBoardToItself(t *testing.T) {
	r := newRig(t, small)
	r.bring("game: gotoku\n\na1 c4")
	r.wait(screen.Second)
	marks, bare := &r.panel().Board.Marks, r.pixel("e5", 0.15)
	marks.Badges = []board.Badge{{At: logic.Point{Col: 4, Row: 4}, Sign: "3", Filled: true}}
	assert.NotEqual(t, bare, r.pixel("e5", 0.15))
	marks.Move = &logic.Move{To: logic.Point{Col: 1, Row: 1}}
	assert.Equal(t, bare, r.pixel("e5", 0.15))
}

func TestADesktopListsTheMovesAndKeepsItsButtonsInPlace(t *testing.T) {
	r := newRig(t, desktop)
	r.bring(strings.TrimSuffix(lostGame, " g7"))
	places := func() (all []access.Control) {
		for _, id := range []string{"menu", "undo", "more", "a1"} {
			c, _ := r.control(id)
			all = append(all, c)
		}
		return all
	}
	before := places()
	assert.Contains(t, r.text(), r.MoveTitle(8, r.board()))
	r.moves("g7")
	r.wait(2 * screen.Second)
	assert.Equal(t, resultName, r.screen.Name)
	assert.Contains(t, r.text(), r.MoveTitle(9, r.board()))
	assert.Equal(t, before, places())
}

func TestAWideWindowShowsGamesSideBySideAndSettingsWhole(t *testing.T) {
	r := newRig(t, desktop)
	for _, moves := range []string{"h8", "h9", "h10"} {
		r.bring(moves)
	}
	r.tap("menu", "games")
	first, _ := r.control("game-1")
	third, _ := r.control("game-3")
	assert.Equal(t, first.Y, third.Y)
	r.do(input.KeyBack)
	r.tap("settings")
	assert.False(t, r.UI.Scroll(100))
}
