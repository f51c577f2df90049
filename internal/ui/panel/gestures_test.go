package panel_test

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/logic"
	"fiverow/scenes/scenetest"
)

const (
	gomoku9   = "game: gomoku\nsize: 9\n\n"
	gomoku15  = "game: gomoku\n\n"
	sliding19 = "game: gomoku\nsize: 19\nstones: 10\nslide: yes\n\n" + scenetest.SlidingMoves
)

var phones = []paint.Vec{scenetest.Smallest, {X: 320, Y: 568}, scenetest.Phone, {X: 390, Y: 844}, scenetest.Small, {X: 640, Y: 360}}

// touching opens a game for two players at a touch screen.
func touching(t *testing.T, window paint.Vec, game string) *scenetest.Rig {
	t.Helper()
	r := scenetest.New(t, window)
	r.Touch = true
	r.Seat(game, logic.Black, scenetest.Level(0))
	r.Wait(screen.Second)
	return r
}

// hold rests a finger on a point for longer than a tap lasts.
func hold(r *scenetest.Rig, point string) {
	r.Do(r.Pointer(input.Down, point))
	r.Wait(board.HoldTicks)
}

// tapBeside taps at once, a little to the right of a control's middle.
func tapBeside(r *scenetest.Rig, id string, right float64) {
	down, up := r.Pointer(input.Down, id), r.Pointer(input.Up, id)
	down.X += right
	up.X += right
	r.Do(down, up)
	r.Wait(8)
}

func magnifier(r *scenetest.Rig) (paint.Rect, bool) {
	return r.Panel().In(panel.GameLayout(r.SafeArea).Board).Magnifier(r.SafeArea)
}

func TestOneTapPlaysOnTheSmallBoardsOfEveryPhone(t *testing.T) {
	for _, window := range phones {
		for _, game := range []string{gomoku9, scenetest.Gotoku6} {
			r := touching(t, window, game)
			r.Tap("c3")
			assert.Equal(t, "c3", r.Line(), window)
		}
		for _, way := range [][]string{{"lesson-five"}, {"puzzles", "puzzle-1"}} {
			r := touching(t, window, gomoku9)
			r.Tap(append([]string{"menu", "learn"}, way...)...)
			r.Wait(2 * screen.Second)
			before := r.Board()
			r.Tap(before.Legal()[0].String())
			assert.Same(t, before, r.Board().Prev(), "%v %v", window, way)
		}
	}
}

func TestAQuickTapAmongSmallPointsPreviewsWithABeatThatEnds(t *testing.T) {
	r := touching(t, scenetest.Phone, gomoku15)
	r.Tap("h8", "i9", "h8")
	require.Empty(t, r.Line(), "a tap elsewhere just moves the preview")
	assert.Contains(t, r.Spoken, "Tap it again to play there")
	beats := func() bool {
		r.TakeUndrawn(r.SafeArea)
		r.Wait(5)
		return r.Undrawn() != 0
	}
	assert.True(t, beats())
	r.Wait(4 * screen.Second)
	assert.False(t, beats())
	r.Tap("h8")
	assert.Equal(t, "h8", r.Line())

	r.Prefs.ReducedMotion = true
	r.Tap("c3")
	assert.False(t, beats())
}

func TestAPressIsAimedWithTheMagnifierAndPlaysWhenItIsLetGo(t *testing.T) {
	r := touching(t, scenetest.Phone, gomoku15)
	hold(r, "h8")
	lens, shown := magnifier(r)
	require.True(t, shown)
	assert.Less(t, lens.Bottom(), r.Pointer(input.Down, "h8").Y-20)
	r.Do(r.Pointer(input.Move, "i8"), r.Pointer(input.Up, "i8"))
	assert.Equal(t, "i8", r.Line())
	_, shown = magnifier(r)
	assert.False(t, shown)

	hold(r, "c3")
	r.Do(r.Pointer(input.Move, "menu"))
	_, shown = magnifier(r)
	assert.False(t, shown, "it shows just what would be played")
	r.Do(r.Pointer(input.Up, "menu"))
	hold(r, "c3")
	r.Do(r.Pointer(input.Cancel, "c3"))
	assert.Equal(t, "i8", r.Line())
}

func TestTheMagnifierShowsTheNeighboursLarger(t *testing.T) {
	r := touching(t, scenetest.Phone, gomoku15+"g8 i8")
	hold(r, "h8")
	lens, _ := magnifier(r)
	picture := r.Frame()
	at := image.Pt(int(lens.Centre().X), int(lens.Centre().Y)+10)
	assert.True(t, scenetest.IsBlack(picture.RGBAAt(at.X-45, at.Y)))
	assert.True(t, scenetest.IsWhite(picture.RGBAAt(at.X+45, at.Y)))
}

func TestTheMagnifierStaysInTheWindowAndClearOfTheFinger(t *testing.T) {
	for _, window := range phones {
		for _, far := range []bool{false, true} {
			r := touching(t, window, gomoku15)
			r.Prefs.FaceToFace = far
			r.Moves("c3")
			r.Wait(screen.Second)
			for _, point := range []string{"a1", "h1", "o1", "a8", "h8", "o8", "a15", "h15", "o15", "h13"} {
				name := fmt.Sprint(window, point, far)
				hold(r, point)
				lens, shown := magnifier(r)
				require.True(t, shown, name)
				finger := r.Pointer(input.Cancel, point)
				assert.True(t, lens.X >= 0 && lens.Y >= 0 && lens.Right() <= window.X && lens.Bottom() <= window.Y, name)
				assert.False(t, lens.Inset(-20, -20).Contains(paint.Vec{X: finger.X, Y: finger.Y}), name)
				if point == "h8" {
					assert.Equal(t, far, lens.Centre().Y > finger.Y, name)
				}
				r.Do(finger)
			}
		}
	}
}

func TestTappingTwiceCanBeAskedForAlwaysOrNever(t *testing.T) {
	r := touching(t, scenetest.Phone, gomoku15)
	r.Prefs.ConfirmTaps = store.On
	hold(r, "h8")
	r.Do(r.Pointer(input.Up, "h8"))
	assert.Empty(t, r.Line())
	r.Tap("h8")
	r.Prefs.ConfirmTaps = store.Off
	r.Tap("c3")
	assert.Equal(t, "h8 c3", r.Line())
}

func TestASlideOrADotTakesTwoTapsWhateverTheSetting(t *testing.T) {
	for _, setting := range []store.Tristate{store.Auto, store.On, store.Off} {
		r := touching(t, scenetest.Phone, sliding19)
		r.Prefs.ConfirmTaps = setting
		tapBeside(r, "e6", 0)
		tapBeside(r, "f6", 0)
		assert.Equal(t, 21, r.Board().Ply(), "however soon the second follows")

		r.Seat(scenetest.Gotoku6+"*c3 d4", logic.Black, scenetest.Level(0))
		r.Tap("c3", "e5", "dot", "a1")
		assert.Equal(t, "*c3 d4 *e5 *a1", r.Line())
	}
}

func TestAStoneIsPickedByARollingTapOrFoundWithTheMagnifier(t *testing.T) {
	r := touching(t, scenetest.Phone, sliding19)
	up := r.Pointer(input.Up, "e6")
	up.X += 11
	r.Do(r.Pointer(input.Down, "e6"), up)
	require.Equal(t, 20, r.Board().Ply())
	r.Tap("f6")
	require.Equal(t, 21, r.Board().Ply())

	hold(r, "c7")
	r.Do(r.Pointer(input.Move, "c6"), r.Pointer(input.Up, "c6"))
	r.Tap("b6")
	assert.Equal(t, logic.BlackStone, r.Board().At(scenetest.Point("b6")))
}

func TestADoubleTapOnTheBoardMakesOneMove(t *testing.T) {
	r := touching(t, scenetest.Phone, gomoku9)
	tapBeside(r, "e5", 12)
	tapBeside(r, "e5", 24)
	assert.Equal(t, "e5", r.Line(), "its second half has slipped to the next point")

	r = touching(t, scenetest.Phone, gomoku15)
	for range 3 {
		tapBeside(r, "h8", 0)
	}
	assert.Equal(t, "h8", r.Line())
	assert.NotContains(t, r.Text(), "taken")

	r = touching(t, scenetest.Phone, scenetest.Gotoku6+"c3")
	tapBeside(r, "dot", 0)
	tapBeside(r, "dot", 0)
	tapBeside(r, "c3", 0)
	tapBeside(r, "c3", 0)
	assert.Equal(t, "c3 *c3", r.Line(), "and it does not put back what it has picked")
}
