package scenes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/match"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

func touching(t *testing.T, window paint.Vec, taps ...string) *scenetest.Rig {
	t.Helper()
	r := scenetest.New(t, window)
	r.Touch = true
	r.Prefs.Opponent.Holder = match.Here
	r.Tap(taps...)
	return r
}

func TestTapConfirmationFollowsTheCellAndTheSetting(t *testing.T) {
	for _, c := range []struct {
		window  paint.Vec
		setting string
		plays   bool
	}{{paint.Vec{X: 1024, Y: 1366}, "auto", true}, {paint.Vec{X: 1024, Y: 1366}, "on", false}, {scenetest.Phone, "off", true}} {
		r := touching(t, c.window, "settings")
		r.Tap("confirm-"+c.setting, "back", "card-gomoku", "start", "h8")
		assert.Equal(t, c.plays, r.Board().Ply() == 1, c)
	}
}

func TestACancelledTouchOrASecondFingerPlaysNothing(t *testing.T) {
	r := touching(t, scenetest.Phone, "card-gotoku", "start")
	finger := func(id int, phase input.Phase, at string) input.Event {
		e := r.Pointer(phase, at)
		e.ID = id
		return e
	}
	r.Do(finger(1, input.Down, "c3"), finger(1, input.Cancel, "c3"), finger(1, input.Up, "c3"))
	r.Do(finger(2, input.Down, "c3"), finger(3, input.Down, "d4"), finger(3, input.Up, "d4"))
	r.Do(finger(4, input.Down, "e4"), finger(2, input.Up, "c3"), finger(4, input.Up, "e4"))
	r.Do(finger(5, input.Down, "dot"), finger(5, input.Move, "c3"), finger(5, input.Cancel, "c3"))
	require.Zero(t, r.Board().Ply())
	r.Tap("c3")
	assert.Equal(t, logic.BlackStone, r.Board().At(scenetest.Point("c3")), "the next tap is not swallowed")
}

func TestSlidingOffAControlPressesNothing(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Drag("card-gomoku", "card-gobang")
	require.Equal(t, "menu", r.Screen.Name)
	r.Start("gomoku", "opponent-friend")
	r.Drag("h8", "k8")
	assert.Zero(t, r.Board().Ply())
}

func TestClicksWithinOneTickAllCount(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	r.Start("gomoku", "opponent-friend")
	r.Wait(screen.Second)
	var events []input.Event
	for _, id := range []string{"h8", "i9", "j10", "undo", "a1"} {
		events = append(events, r.Pointer(input.Down, id), r.Pointer(input.Up, id))
	}
	r.Do(events...)
	assert.Equal(t, []logic.Move{{To: scenetest.Point("h8")}, {To: scenetest.Point("i9")}, {To: scenetest.Point("a1")}}, r.Board().Moves())
}

// walk takes the focus to a point with the arrow keys, or to any other control with Tab, and presses Enter.
func walk(r *scenetest.Rig, ids ...string) {
	r.Helper()
	for _, id := range ids {
		to, err := logic.ParsePoint(id)
		for steps := 0; r.Screen.Focus != input.ID(id); steps++ {
			require.Less(r, steps, 60, "the keyboard does not reach %s", id)
			switch at := panel.FocusedPoint(r.Kit); {
			case err != nil || at == nil:
				r.Do(input.KeyNext)
			case at.Col < to.Col:
				r.Do(input.KeyRight)
			case at.Col > to.Col:
				r.Do(input.KeyLeft)
			case at.Row < to.Row:
				r.Do(input.KeyUp)
			default:
				r.Do(input.KeyDown)
			}
		}
		r.Do(input.KeyConfirm)
	}
}

func TestTheKeyboardPlaysEveryKindOfMove(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	walk(r, "card-gotoku", "opponent-friend", "start", "c3", "b4", "d2", "c4", "e2", "d4", "dot", "c4", "e4", "a1", "a4")
	r.Do(input.KeyDot)
	walk(r, "e1")
	r.Ends("uncovered")

	r.Bring("game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + scenetest.SlidingMoves)
	walk(r, "d3", "c2", "e4", "d3")
	r.Ends("Black made five")
	assert.Equal(t, input.ID("rematch"), r.Screen.Focus)
	r.Do(input.KeyUndo)
	walk(r, "more", "resign", "yes")
	r.Ends("Black resigned")
	walk(r, "menu", "settings", "threats-off", "back", "learn", "puzzles", "puzzle-10")
	assert.Equal(t, "puzzle", r.Screen.Name)
}

func TestBackGoesOneScreenBack(t *testing.T) {
	r := scenetest.New(t, scenetest.Phone)
	r.Tap("card-gomoku", "start", "more", "rules")
	r.Do(input.KeyBack)
	r.Tap("more")
	for _, want := range []struct {
		screen string
		depth  int
	}{{"play", 2}, {"play", 1}, {"menu", 0}, {"menu", 0}} {
		assert.Equal(t, want.screen, r.Screen.Name)
		assert.Equal(t, want.depth, r.Screen.Depth)
		r.Do(input.KeyBack)
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	r := touching(t, scenetest.Smallest, "settings")
	before, _ := r.Control("sound")
	r.Drag("sound", "back")
	after, _ := r.Control("sound")
	assert.Less(t, after.Y, before.Y-100)
	assert.Equal(t, "settings", r.Screen.Name)
	assert.True(t, r.Prefs.Sound)
}

func TestControlsKeepClearOfNotches(t *testing.T) {
	r := scenetest.New(t, paint.Vec{X: 844, Y: 390})
	r.Fit.Safe.Left, r.Fit.Safe.Right, r.Fit.Safe.Bottom = 47, 47, 21
	r.Wait(1)
	for _, next := range []input.ID{"card-gotoku", "start", ""} {
		for _, c := range r.Screen.Controls {
			assert.True(t, c.X >= 47 && c.X+c.W <= 844-47 && c.Y+c.H <= 390-21, "%+v", c)
		}
		r.Do(input.Activate{ID: next})
	}
	assert.Equal(t, "play", r.Screen.Name)
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	r := scenetest.New(t, scenetest.Desktop)
	usual := r.Prefs.Opponent
	down, up := r.Pointer(input.Down, "card-gobang"), r.Pointer(input.Up, "card-gobang")
	r.Do(down, up)
	r.Wait(screen.Second / 6)
	r.Do(down, up)
	require.Equal(t, usual, r.Prefs.Opponent)
	r.Wait(screen.Second)
	r.Do(down, up)
	assert.NotEqual(t, usual, r.Prefs.Opponent, "the card lies where an animal then is")

	r.Bring("h8 a1 i8 a2 j8 a3 k8 a5")
	walk(r, "l8")
	r.Do(input.KeyConfirm)
	assert.Equal(t, "result", r.Screen.Name)
}
