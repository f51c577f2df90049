package settings_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"fiverow/internal/ui/screen"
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

func TestAWideWindowShowsTheSettingsWhole(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Tap("settings")
	assert.False(t, r.UI.Scroll(100))
}

func TestTourOfSettings(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(name string)) {
		visit := scenetest.Settling(r, stop)
		r.Tap("settings")
		visit("settings")
		r.Tap("language")
		visit("languages")
		r.Tap("close", "board-paper")
		visit("settings-paper")
	})
}
