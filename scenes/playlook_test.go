package scenes_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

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

func TestADesktopListsTheMovesAndKeepsItsButtonsInPlace(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Bring(strings.TrimSuffix(scenetest.LostGame, " g7"))
	places := func() (all []access.Control) {
		for _, id := range []string{"menu", "more", "a1"} {
			c, _ := r.Control(id)
			all = append(all, c)
		}
		return all
	}
	before := places()
	assert.Contains(t, r.Text(), r.MoveTitle(8, r.Board()))
	r.Moves("g7")
	r.Wait(2 * screen.Second)
	assert.Equal(t, "result", r.Screen.Name)
	assert.NotContains(t, r.Text(), r.MoveTitle(9, r.Board()), "the result has the whole column")
	assert.Equal(t, before, places())
}
