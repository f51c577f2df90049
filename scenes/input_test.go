package scenes

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
)

func touching(t *testing.T, window paint.Vec, card string) *rig {
	t.Helper()
	r := newRig(t, window)
	r.touch = true
	r.tap("opponent-friend", card)
	return r
}

func TestASmallCellTakesTwoTaps(t *testing.T) {
	r := touching(t, phone, "card-gomoku")
	r.tap("h8")
	assert.Contains(t, r.text(), "Tap it again")
	r.tap("i9", "h8")
	require.Zero(t, r.board().Ply(), "a tap elsewhere just moves the preview")
	r.tap("h8")
	assert.Equal(t, logic.BlackStone, r.board().At(point("h8")))
}

func TestTapConfirmationFollowsTheCellAndTheSetting(t *testing.T) {
	for _, c := range []struct {
		window  paint.Vec
		setting string
		plays   bool
	}{{paint.Vec{X: 1024, Y: 1366}, "auto", true}, {paint.Vec{X: 1024, Y: 1366}, "on", false}, {phone, "off", true}} {
		r := touching(t, c.window, "settings")
		r.tap("confirm-"+c.setting, "back", "card-gomoku", "h8")
		assert.Equal(t, c.plays, r.board().Ply() == 1, c)
	}
}

func TestACancelledTouchOrASecondFingerPlaysNothing(t *testing.T) {
	r := touching(t, phone, "card-gotoku")
	finger := func(id int, phase input.Phase, at string) input.Event {
		e := r.pointer(phase, at)
		e.ID = id
		return e
	}
	r.do(finger(1, input.Down, "c3"), finger(1, input.Cancel, "c3"), finger(1, input.Up, "c3"))
	r.do(finger(2, input.Down, "c3"), finger(3, input.Down, "d4"), finger(3, input.Up, "d4"))
	r.do(finger(4, input.Down, "e4"), finger(2, input.Up, "c3"), finger(4, input.Up, "e4"))
	r.do(finger(5, input.Down, "dot"), finger(5, input.Move, "c3"), finger(5, input.Cancel, "c3"))
	require.Zero(t, r.board().Ply())
	r.tap("c3")
	assert.Equal(t, logic.BlackStone, r.board().At(point("c3")), "the next tap is not swallowed")
}

func TestSlidingOffAControlPressesNothing(t *testing.T) {
	r := newRig(t, desktop)
	r.tap("opponent-friend")
	r.drag("card-gomoku", "card-gobang")
	require.Equal(t, "menu", r.screen.Name)
	r.tap("card-gomoku")
	r.drag("h8", "k8")
	assert.Zero(t, r.board().Ply())
}

func TestClicksWithinOneTickAllCount(t *testing.T) {
	r := newRig(t, desktop)
	r.tap("opponent-friend", "card-gomoku")
	r.wait(screen.Second)
	var events []input.Event
	for _, id := range []string{"h8", "i9", "j10", "undo", "a1"} {
		events = append(events, r.pointer(input.Down, id), r.pointer(input.Up, id))
	}
	r.do(events...)
	assert.Equal(t, []logic.Move{{To: point("h8")}, {To: point("i9")}, {To: point("a1")}}, r.board().Moves())
}

// walk takes the focus to a point with the arrow keys, or to any other control with Tab, and presses Enter.
func (r *rig) walk(ids ...string) {
	r.Helper()
	for _, id := range ids {
		to, err := logic.ParsePoint(id)
		for steps := 0; r.screen.Focus != input.ID(id); steps++ {
			require.Less(r, steps, 60, "the keyboard does not reach %s", id)
			switch at := panel.FocusedPoint(r.Kit); {
			case err != nil || at == nil:
				r.do(input.KeyNext)
			case at.Col < to.Col:
				r.do(input.KeyRight)
			case at.Col > to.Col:
				r.do(input.KeyLeft)
			case at.Row < to.Row:
				r.do(input.KeyUp)
			default:
				r.do(input.KeyDown)
			}
		}
		r.do(input.KeyConfirm)
	}
}

func TestTheKeyboardPlaysEveryKindOfMove(t *testing.T) {
	r := newRig(t, phone)
	r.walk("opponent-friend", "card-gotoku", "c3", "b4", "d2", "c4", "e2", "d4", "dot", "c4", "e4", "a1", "a4")
	r.do(input.KeyDot)
	r.walk("e1")
	r.ends("uncovered")

	r.bring("game: gomoku\nsize: 9\nstones: 10\nslide: yes\n\n" + slidingMoves)
	r.walk("d3", "c2", "e4", "d3")
	r.ends("Black made five")
	assert.Equal(t, input.ID("rematch"), r.screen.Focus)
	r.do(input.KeyUndo)
	r.walk("more", "resign", "yes")
	r.ends("Black resigned")
	r.walk("menu", "settings", "threats-off", "back", "learn", "puzzles", "puzzle-10")
	assert.Equal(t, "puzzle", r.screen.Name)
}

func TestBackGoesOneScreenBack(t *testing.T) {
	r := newRig(t, phone)
	r.tap("card-gomoku", "more", "rules")
	r.do(input.KeyBack)
	r.tap("more")
	for _, want := range []struct {
		screen string
		depth  int
	}{{"play", 2}, {"play", 1}, {"menu", 0}, {"menu", 0}} {
		assert.Equal(t, want.screen, r.screen.Name)
		assert.Equal(t, want.depth, r.screen.Depth)
		r.do(input.KeyBack)
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	r := touching(t, smallest, "settings")
	before, _ := r.control("sound")
	r.drag("sound", "back")
	after, _ := r.control("sound")
	assert.Less(t, after.Y, before.Y-100)
	assert.Equal(t, "settings", r.screen.Name)
	assert.True(t, r.Prefs.Sound)
}

func TestControlsKeepClearOfNotches(t *testing.T) {
	r := newRig(t, paint.Vec{X: 844, Y: 390})
	r.screenFit.Safe.Left, r.screenFit.Safe.Right, r.screenFit.Safe.Bottom = 47, 47, 21
	r.wait(1)
	for range 2 {
		for _, c := range r.screen.Controls {
			assert.True(t, c.X >= 47 && c.X+c.W <= 844-47 && c.Y+c.H <= 390-21, "%+v", c)
		}
		r.do(input.Activate{ID: "card-gotoku"})
	}
	assert.Equal(t, "play", r.screen.Name)
}

func TestADoubleClickDoesNotReachTheNextScreen(t *testing.T) {
	r := newRig(t, desktop)
	r.tap("opponent-friend")
	down, up := r.pointer(input.Down, "card-gobang"), r.pointer(input.Up, "card-gobang")
	r.do(down, up)
	r.wait(screen.Second / 6)
	r.do(down, up)
	require.Zero(t, r.board().Ply())
	r.wait(screen.Second)
	r.do(down, up)
	assert.Equal(t, 1, r.board().Ply(), "the card lies where the board then is")

	r.bring("h8 a1 i8 a2 j8 a3 k8 a5")
	r.walk("l8")
	r.do(input.KeyConfirm)
	assert.Equal(t, "result", r.screen.Name)
}

func TestARollingTapAmongSmallCellsJustPreviewsASlide(t *testing.T) {
	r := touching(t, phone, "card-gomoku")
	r.bring("game: gomoku\nsize: 19\nstones: 10\nslide: yes\n\n" + slidingMoves)
	up := r.pointer(input.Up, "e6")
	up.X += 11
	r.do(r.pointer(input.Down, "e6"), up)
	require.Equal(t, 20, r.board().Ply())
	r.tap("f6")
	assert.Equal(t, logic.WhiteStone, r.board().At(point("f6")))
}
