package rules_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/live/livetest"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/rules"
	"fiverow/scenes/scenetest"
)

func newcomer(t *testing.T) *scenetest.Rig {
	t.Helper()
	r := scenetest.New(t, scenetest.Phone)
	r.SkipsDemos = false
	return r
}

// demonstrates opens a game, and reports whether a demonstration comes first.
func demonstrates(r *scenetest.Rig, game string) bool {
	r.Seat("game: "+game, logic.Black, scenetest.Level(0))
	return r.Screen.Name == rules.DemoName
}

func TestEachKindIsDemonstratedOnceForAFewSeconds(t *testing.T) {
	r := newcomer(t)
	for _, game := range []string{"gomoku", "gomoku\nslide: yes", "gobang", "gotoku", "renju"} {
		require.True(t, demonstrates(r, game), game)
		ticks := 0
		for ; r.Screen.Name == rules.DemoName; ticks++ {
			require.Less(t, ticks, 11*screen.Second, game)
			r.Wait(1)
		}
		assert.Greater(t, ticks, 4*screen.Second, game)
		assert.Equal(t, "play", r.Screen.Name)
		assert.False(t, demonstrates(r, game), game)
	}
	assert.False(t, demonstrates(r, "freestyle"), "it begins as Gomoku does")

	r.Launch(scenetest.Phone)
	r.SkipsDemos = false
	assert.False(t, demonstrates(r, "gotoku"), "nor tomorrow")
	r.Tap("menu")
	r.AddPlayer("Mia")
	assert.True(t, demonstrates(r, "gotoku"), "but for another player")
}

func TestOneTapAnywhereSkipsItAndPlaysNothing(t *testing.T) {
	r := newcomer(t)
	require.True(t, demonstrates(r, "gotoku"))
	for range 2 {
		r.Do(input.Pointer{Phase: input.Down, Touch: true, X: 150, Y: 250}, input.Pointer{Phase: input.Up, Touch: true, X: 150, Y: 250})
		assert.Equal(t, "play", r.Screen.Name)
		r.Wait(10)
	}
	assert.Empty(t, r.Line())
}

func TestWhoKnowsAKindGetsNoDemonstration(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Bring("game: gobang\n\n" + scenetest.GobangMoves)
	r.Bring("game: gotoku\n\nc3 d4")
	progress.Of(r.Store).MarkDone(progress.Lessons, "slide")
	r.SkipsDemos = false
	assert.False(t, demonstrates(r, "gobang"))
	assert.False(t, demonstrates(r, "gomoku\nslide: yes"))
	assert.True(t, demonstrates(r, "gotoku"), "two moves are no knowledge")
}

func TestNoClockRunsAndNoComputerMovesUnderIt(t *testing.T) {
	r := newcomer(t)
	r.Start("gotoku", "animal-fox", "play-white", "options", "clock-3", "done")
	r.SetSuspended(true)
	r.SetSuspended(false)
	r.Wait(3 * screen.Second)
	require.Equal(t, rules.DemoName, r.Screen.Name)
	assert.Empty(t, r.Line())
	r.Tap("skip")
	for _, colour := range logic.Colours {
		assert.Equal(t, 3*time.Minute, r.Current.Clock(colour).Left)
	}
	r.Wait(2 * screen.Second)
	assert.Equal(t, 1, r.Board().Ply())
}

func TestItIsReadToAChild(t *testing.T) {
	r := newcomer(t)
	r.Prefs.Child = true
	require.True(t, demonstrates(r, "gobang"))
	r.Wait(1)
	assert.Contains(t, r.Reading, "Enclose a pair")
	r.Tap("skip")
	assert.NotContains(t, r.Reading, "Enclose a pair")
}

func TestALiveGameIsDemonstratedOnlyIfItHasNoClock(t *testing.T) {
	host := scenetest.Browser(t, livetest.Serve(t), "Ada")
	guest := host.Another("Bo")
	guest.SkipsDemos = false
	guest.Accept(host.HostGame("gobang", "options", "options-clock", "clock-3", "done"), "join")

	host.AwaitScreen("play")
	host.Tap("menu")
	guest.Bring(host.HostGame("gotoku"))
	guest.AwaitControl("join")
	guest.Tap("join")
	guest.AwaitScreen(rules.DemoName)
	host.AwaitScreen("play")
	host.Moves("c3")
	guest.Until("the move", func() bool { return guest.Line() == "c3" })
	guest.Do(input.Activate{ID: "skip"})
	guest.Moves("d4")
}
