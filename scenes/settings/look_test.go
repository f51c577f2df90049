package settings_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes"
	"fiverow/scenes/scenetest"
)

func TestTheThemeFollowsTheSystemUnlessItIsSet(t *testing.T) {
	r := scenetest.New(t, scenetest.Smallest)
	light := func() bool {
		r.Wait(screen.Second)
		assert.Equal(t, r.Screen.Light, scenetest.IsWhite(r.Frame().RGBAAt(0, 0)), "the host is told what is drawn")
		return r.Screen.Light
	}
	assert.False(t, light())
	r.Fit.Light = true
	assert.True(t, light())
	r.Tap("settings", "theme-dark")
	r.Launch(scenetest.Smallest)
	assert.False(t, light())
	r.Tap("settings", "theme-light")
	r.Fit.Light = false
	assert.True(t, light())
}

func TestTheChosenBoardIsKeptAndPlayedOn(t *testing.T) {
	r := scenetest.New(t, scenetest.Small)
	r.Tap("settings", "board-paper")
	r.Launch(scenetest.Small)
	r.Bring("size: 9\n\nc3 d4 e5")
	r.Wait(screen.Second)
	assert.True(t, scenetest.IsBlack(r.Pixel("c3", 0)) && scenetest.IsWhite(r.Pixel("c3", 0.33)), "a cross")
	assert.True(t, scenetest.IsWhite(r.Pixel("a1", 0)), "an empty square, with no lines through it")
	r.Tap("more", "settings", "board-slate", "back")
	r.Wait(screen.Second)
	assert.False(t, scenetest.IsWhite(r.Pixel("a1", -0.2)))
	assert.Equal(t, 3, r.Board().Ply())
}

func TestADotOnTheBoardIsNotInItsStripToo(t *testing.T) {
	r := scenetest.New(t, scenetest.Smallest)
	red := func() bool {
		r.Wait(screen.Second)
		c := r.Pixel("dot", 0.04)
		return int(c.R) > 2*int(c.G)
	}
	r.Bring("game: gotoku\n\na1 c4")
	assert.True(t, red())
	r.Moves("*c4 f6")
	assert.False(t, red())
}

func TestAHintHasTheBoardToItself(t *testing.T) {
	r := scenetest.New(t, scenetest.Small)
	r.Bring("game: gotoku\n\na1 c4")
	r.Wait(screen.Second)
	marks, bare := &r.Panel().Board.Marks, r.Pixel("e5", 0.15)
	marks.Badges = []board.Badge{{At: logic.Point{Col: 4, Row: 4}, Sign: "3", Filled: true}}
	assert.NotEqual(t, bare, r.Pixel("e5", 0.15))
	marks.Move = &logic.Move{To: logic.Point{Col: 1, Row: 1}}
	assert.Equal(t, bare, r.Pixel("e5", 0.15))
}

func TestADesktopListsTheMovesAndKeepsItsButtonsInPlace(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Bring(strings.TrimSuffix(scenetest.LostGame, " g7"))
	places := func() (all []access.Control) {
		for _, id := range []string{"menu", "undo", "more", "a1"} {
			c, _ := r.Control(id)
			all = append(all, c)
		}
		return all
	}
	before := places()
	assert.Contains(t, r.Text(), r.MoveTitle(8, r.Board()))
	r.Moves("g7")
	r.Wait(2 * screen.Second)
	assert.Equal(t, scenes.ResultName, r.Screen.Name)
	assert.Contains(t, r.Text(), r.MoveTitle(9, r.Board()))
	assert.Equal(t, before, places())
}

func TestAWideWindowShowsGamesSideBySideAndSettingsWhole(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	for _, moves := range []string{"h8", "h9", "h10"} {
		r.Bring(moves)
	}
	r.Tap("menu", "games")
	first, _ := r.Control("game-1")
	third, _ := r.Control("game-3")
	assert.Equal(t, first.Y, third.Y)
	r.Do(input.KeyBack)
	r.Tap("settings")
	assert.False(t, r.UI.Scroll(100))
}
