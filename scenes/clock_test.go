package scenes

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
)

// withClock starts Gotoku with 3 minutes and 2 seconds a move, after some taps on the menu.
func withClock(t *testing.T, taps ...string) *rig {
	t.Helper()
	r := newRig(t, phone)
	r.thinker = &manual{}
	r.tap(taps...)
	r.tap("options", "options-clock", "clock-3", "done", "card-gotoku")
	return r
}

func TestThereIsNoClockUnlessChosen(t *testing.T) {
	r := newRig(t, phone)
	r.tap("card-gotoku")
	assert.False(t, r.has("clock-black"))
}

func TestAClockRunsOnRealTimeWarnsAndEndsTheGame(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.pass(time.Minute)
	r.moves("c3")
	r.pass(10 * time.Second)
	r.moves("d4")
	assert.Contains(t, r.text(), "Time for White: 2:52")
	r.pass(170 * time.Second)
	assert.Contains(t, r.text(), "Time for Black: 0:10")
	assert.Equal(t, []audio.Sound{audio.Place, audio.Place, audio.LowTime}, r.sounds)

	r.tap("more")
	r.pass(11 * time.Second)
	r.ends("White wins. Black ran out of time.")
	r.tap("more", "export-file")
	for _, file := range r.exports {
		assert.Contains(t, string(file), "c3 d4 time")
	}
}

func TestAClockStandsWhileTheGameIsOutOfSight(t *testing.T) {
	for name, away := range map[string]func(r *rig){
		"paused": func(r *rig) {
			r.tap("clock-white", "d4")
			r.pass(time.Hour)
			r.tap("go-on")
		},
		"menu": func(r *rig) {
			r.tap("menu")
			r.pass(time.Hour)
			r.tap("continue")
		},
		"hidden": func(r *rig) {
			r.onSuspend(true)
			r.pass(time.Hour)
			r.onSuspend(false)
			r.wait(1)
		},
		"asleep": func(r *rig) {
			r.clock = r.clock.Add(time.Hour)
			r.wait(1)
		},
		"closed": func(r *rig) {
			r.onSuspend(true)
			r.clock = r.clock.Add(time.Hour)
			r.launch(phone)
			r.tap("continue")
		},
	} {
		r := withClock(t, "opponent-friend")
		r.moves("c3")
		r.pass(22 * time.Second)
		away(r)
		assert.Contains(t, r.text(), "Time for White: 2:38", name)
		r.pass(3 * time.Second)
		assert.Contains(t, r.text(), "Time for White: 2:35", name)
	}
}

func TestAKilledProgramGivesLittleTimeBack(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.moves("c3")
	r.pass(62 * time.Second)
	r.launch(phone)
	r.tap("continue")
	assert.InDelta(t, 118, r.session.Game.Left(logic.White, r.clock).Seconds(), session.ClockSaveEvery.Seconds())
}

func TestOddsStayWithThePlayer(t *testing.T) {
	r := newRig(t, phone)
	r.tap("opponent-friend", "options", "options-clock", "clock-5", "time-two-less", "time-two-less", "increment-less", "done")
	assert.Contains(t, r.text(), "5/3+2")
	r.tap("card-gotoku", "c3", "more", "resign", "yes", "rematch")
	assert.Contains(t, r.text(), "Time for Black: 3:00")
	assert.Contains(t, r.text(), "Time for White: 5:00")
}

func TestTheMatchGoesOnUnderSettings(t *testing.T) {
	r := withClock(t)
	brain := r.thinker.(*manual)
	r.moves("c3")
	request := brain.last().Request
	require.Equal(t, think.Move, request.Task)
	assert.InDelta(t, 180, request.Left.Seconds(), 0.1)
	assert.Equal(t, 2*time.Second, request.Increment)

	r.tap("more", "settings")
	brain.play("d4")
	r.wait(screen.Second)
	r.pass(time.Minute)
	assert.Contains(t, r.text(), "Time for Black: 2:00")
	r.pass(2 * time.Minute)
	r.tap("back")
	r.ends("Black ran out of time")
	assert.Equal(t, logic.WhiteStone, r.board().At(point("d4")))
}

func TestATickingClockRedrawsJustItself(t *testing.T) {
	r := withClock(t, "opponent-friend")
	r.moves("c3")
	r.wait(2 * screen.Second)
	img := r.frame()
	r.pass(time.Second)
	require.Equal(t, screen.Clocks, r.Undrawn())
	blank := image.NewRGBA(img.Rect)
	r.draw(paint.Image{RGBA: blank})
	clock, _ := r.control("clock-white")
	x, y := int(clock.X+clock.W/2), int(clock.Y+4)
	assert.Equal(t, r.frame().RGBAAt(x, y), blank.RGBAAt(x, y))
	assert.Zero(t, blank.RGBAAt(100, 300).A)
}
