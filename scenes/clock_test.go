package scenes_test

import (
	"image"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/audio"
	"fiverow/internal/engine/think"
	"fiverow/internal/session"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

// withClock starts Gotoku with 3 minutes and 2 seconds a move, after some taps in its panel.
func withClock(t *testing.T, taps ...string) *scenetest.Rig {
	t.Helper()
	r := scenetest.New(t, scenetest.Phone)
	r.Brain = &scenetest.Manual{}
	r.Start("gotoku", append(taps, "options", "clock-3", "done")...)
	return r
}

func TestThereIsNoClockUnlessChosen(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Start("gotoku")
	assert.False(t, r.Has("clock-black"))
}

func TestAClockRunsOnRealTimeWarnsAndEndsTheGame(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.Pass(time.Minute)
	r.Moves("c3")
	r.Pass(10 * time.Second)
	r.Moves("d4")
	assert.Contains(t, r.Text(), "Time for White: 2:52")
	r.Pass(170 * time.Second)
	assert.Contains(t, r.Text(), "Time for Black: 0:10")
	assert.Equal(t, []audio.Sound{audio.Place, audio.Place, audio.LowTime}, r.Sounds)

	r.Tap("more")
	r.Pass(11 * time.Second)
	r.Ends("White wins. Black ran out of time.")
	r.Tap("more", "share", "export-file")
	for _, file := range r.Exports {
		assert.Contains(t, string(file), "c3 d4 time")
	}
}

func TestAClockStandsWhileTheGameIsOutOfSight(t *testing.T) {
	for name, away := range map[string]func(r *scenetest.Rig){
		"paused": func(r *scenetest.Rig) {
			r.Tap("clock-white", "d4")
			r.Pass(time.Hour)
			r.Tap("go-on")
		},
		"menu": func(r *scenetest.Rig) {
			r.Tap("menu")
			r.Pass(time.Hour)
			r.Tap("continue")
		},
		"hidden": func(r *scenetest.Rig) {
			r.SetSuspended(true)
			r.Pass(time.Hour)
			r.SetSuspended(false)
			r.Wait(1)
		},
		"asleep": func(r *scenetest.Rig) {
			r.Clock = r.Clock.Add(time.Hour)
			r.Wait(1)
		},
		"closed": func(r *scenetest.Rig) {
			r.SetSuspended(true)
			r.Clock = r.Clock.Add(time.Hour)
			r.Launch(scenetest.Phone)
			r.Tap("continue")
		},
	} {
		r := withClock(t, "opponent-friend")
		r.Moves("c3")
		r.Pass(22 * time.Second)
		away(r)
		assert.Contains(t, r.Text(), "Time for White: 2:38", name)
		r.Pass(3 * time.Second)
		assert.Contains(t, r.Text(), "Time for White: 2:35", name)
	}
}

func TestAKilledProgramGivesLittleTimeBack(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.Moves("c3")
	r.Pass(62 * time.Second)
	r.Launch(scenetest.Phone)
	r.Tap("continue")
	assert.InDelta(t, 118, r.Current.Game.Left(logic.White, r.Clock).Seconds(), session.ClockSaveEvery.Seconds())
}

func TestOddsStayWithThePlayer(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("card-gotoku", "opponent-friend", "options", "clock-5", "time-two-less", "time-two-less", "increment-less", "done")
	assert.Contains(t, r.Text(), "5/3+2")
	r.Tap("start", "c3", "more", "resign", "yes", "rematch")
	assert.Contains(t, r.Text(), "Time for Black: 3:00")
	assert.Contains(t, r.Text(), "Time for White: 5:00")
}

func TestTheMatchGoesOnUnderSettings(t *testing.T) {
	r := withClock(t)
	brain := r.Brain.(*scenetest.Manual)
	r.Moves("c3")
	request := brain.Last().Request
	require.Equal(t, think.Move, request.Task)
	assert.InDelta(t, 180, request.Left.Seconds(), 0.1)
	assert.Equal(t, 2*time.Second, request.Increment)

	r.Tap("more", "settings")
	brain.Play("d4")
	r.Wait(screen.Second)
	r.Pass(time.Minute)
	assert.Contains(t, r.Text(), "Time for Black: 2:00")
	r.Pass(2 * time.Minute)
	r.Tap("back")
	r.Ends("Black ran out of time")
	assert.Equal(t, logic.WhiteStone, r.Board().At(scenetest.Point("d4")))
}

func TestATickingClockRedrawsJustItself(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.Moves("c3")
	r.Wait(2 * screen.Second)
	img := r.Frame()
	r.Pass(time.Second)
	require.Equal(t, screen.Clocks, r.Undrawn())
	blank := image.NewRGBA(img.Rect)
	r.Paint(paint.Image{RGBA: blank})
	clock, _ := r.Control("clock-white")
	x, y := int(clock.X+clock.W/2), int(clock.Y+4)
	assert.Equal(t, r.Frame().RGBAAt(x, y), blank.RGBAAt(x, y))
	assert.Zero(t, blank.RGBAAt(100, 300).A)
}
