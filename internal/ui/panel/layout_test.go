package panel

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/paint"
)

// windows returns areas of many shapes, from the smallest that the game lays out.
func windows() (all []paint.Rect) {
	for short := 320.0; short <= 1000; short += 40 {
		for long := max(short, 480); long <= 1800; long += 55 {
			all = append(all, paint.Rect{X: 7, Y: 11, W: short, H: long}, paint.Rect{X: 7, Y: 11, W: long, H: short})
		}
	}
	return all
}

// checkParts has the board be square, and all parts lie inside the window and clear of each other. An empty part is not shown.
func checkParts(t *testing.T, window, slab paint.Rect, others ...paint.Rect) {
	t.Helper()
	require.InDelta(t, slab.W, slab.H, 0.01, "%v", window)
	parts := slices.DeleteFunc(append(others, slab), func(part paint.Rect) bool { return part == paint.Rect{} })
	for i, a := range parts {
		inside := a.X >= window.X && a.Y >= window.Y && a.Right() <= window.Right() && a.Bottom() <= window.Bottom()
		require.True(t, inside && min(a.W, a.H) >= 40, "%v in %v", a, window)
		for _, b := range parts[:i] {
			require.False(t, a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom(), "%v and %v in %v", a, b, window)
		}
	}
}

func TestThePartsRoundABoardFitEveryWindow(t *testing.T) {
	for _, window := range windows() {
		for _, l := range []Layout{NewLayout(window), GameLayout(window)} {
			checkParts(t, window, l.Board, l.Head, l.Foot, l.Note, l.Bar, l.Moves)
		}
		for _, l := range []StageLayout{NewStageLayout(window), ResultLayout(window)} {
			checkParts(t, window, l.Board, l.Stage, l.Row, l.Bar)
		}
		l := NewSheetLayout(window, 48, 156)
		checkParts(t, window, l.Board, l.Head, l.Sheet, l.Bar)
	}
}

func TestTheBoardStaysPutWhateverTheScreenSays(t *testing.T) {
	for _, window := range windows() {
		plain := NewLayout(window)
		if game := GameLayout(window); game.Moves.H == 0 {
			require.Equal(t, plain, game, "%v", window)
		}
	}
}

func TestTheBoardTakesAllTheRoomThatItCan(t *testing.T) {
	for window, side := range map[paint.Rect]float64{
		{W: 320, H: 480}: 266, {W: 360, H: 640}: 352, {W: 480, H: 320}: 274, {W: 640, H: 360}: 346, {W: 1088, H: 680}: 640,
	} {
		assert.InDelta(t, side, GameLayout(window).Board.W, 0.01, "%v", window)
	}
}
