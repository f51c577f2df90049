package scenes_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

func TestANoticeGoesWithItsScreen(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Start("gomoku", "opponent-friend")
	r.Moves("h8")
	r.Tap("more", "restart")
	require.Contains(t, r.Text(), r.Say(i18n.GameKept), "it was raised as this screen opened")
	r.Tap("menu")
	assert.NotContains(t, r.Text(), r.Say(i18n.GameKept))
}

func TestANoticeOfLostWorkStaysUntilItIsSeen(t *testing.T) {
	r, _ := scenetest.QuietRig(t, scenetest.Phone)
	r.Nav.Notify("First loss")
	r.Nav.Notify("Second loss")
	r.Do(input.Activate{ID: "settings"})
	r.SetSuspended(true)
	r.Wait(10 * screen.Second)
	r.SetSuspended(false)
	r.Do(input.KeyBack)
	assert.Contains(t, r.Text(), "First loss")
	r.Wait(2 * screen.Second)
	r.Do(input.Activate{ID: "settings"})
	assert.NotContains(t, r.Text(), "First loss", "that one has been seen")
	assert.Contains(t, r.Text(), "Second loss")
}

func TestAFlagThatFallsUnderAnotherScreenIsTold(t *testing.T) {
	for _, screen := range []string{"settings", "rules"} {
		r := withClock(t, "opponent-friend")
		r.Moves("c3")
		r.Tap("more", screen)
		for !r.Current.Game.Over() {
			r.Pass(time.Second)
		}
		assert.Contains(t, r.Text(), "White ran out of time.")
		assert.Equal(t, screen, r.Screen.Name)
		r.Tap("back")
		assert.Equal(t, "result", r.Screen.Name)
		assert.Empty(t, r.Nav.Toasts)
	}
}
