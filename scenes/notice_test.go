package scenes

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/learn"
)

func overlap(a, b paint.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

func rectOf(c access.Control) paint.Rect { return paint.Rect{X: c.X, Y: c.Y, W: c.W, H: c.H} }

// checkNotice shows the longest notice, and has it fit and leave the way back and both players in view.
func checkNotice(r *rig, stop string) {
	text, before := r.Say(i18n.MayErase)+" "+r.Say(i18n.WhereBackup), r.Nav.Toasts
	show := func(toasts []screen.Toast) {
		r.Nav.Toasts = toasts
		r.Invalidate(screen.Everything)
		r.refresh()
	}
	show([]screen.Toast{{Text: text}})
	defer show(before)
	assert.Empty(r, r.UI.Clipped, stop)

	window, controls := paint.Rect{W: r.Window.X / r.Zoom, H: r.Window.Y / r.Zoom}, r.UI.Controls(1)
	i := slices.IndexFunc(controls, func(c access.Control) bool { return c.Label == text })
	require.GreaterOrEqual(r, i, 0, stop)
	notice := rectOf(controls[i])
	inside := notice.X >= 0 && notice.Y >= 0 && notice.Right() <= window.W && notice.Bottom() <= window.H
	assert.True(r, inside, "%s: the notice is off the screen", stop)
	for _, c := range controls {
		if c.ID == "back" || c.ID == "menu" || c.ID == "close" {
			assert.False(r, overlap(notice, rectOf(c)), "%s: the notice covers %s", stop, c.ID)
		}
	}
	var strips panel.Layout
	switch r.Nav.Top().(type) {
	case *play, *result:
		strips = panel.GameLayout(window)
	case *learn.Puzzle:
		strips = panel.NewLayout(window, false)
	}
	assert.False(r, overlap(notice, strips.Head) || overlap(notice, strips.Foot), "%s: the notice covers a player", stop)
}

func TestANoticeGoesWithItsScreen(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.tap("opponent-friend", "card-gomoku")
	r.moves("h8")
	r.tap("more", "restart")
	require.Contains(t, r.text(), r.Say(i18n.GameKept), "it was raised as this screen opened")
	r.tap("menu")
	assert.NotContains(t, r.text(), r.Say(i18n.GameKept))
}

func TestANoticeOfLostWorkStaysUntilItIsSeen(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.Nav.Notify("First loss")
	r.Nav.Notify("Second loss")
	r.do(input.Activate{ID: "settings"})
	r.onSuspend(true)
	r.wait(10 * screen.Second)
	r.onSuspend(false)
	r.do(input.KeyBack)
	assert.Contains(t, r.text(), "First loss")
	r.wait(2 * screen.Second)
	r.do(input.Activate{ID: "settings"})
	assert.NotContains(t, r.text(), "First loss", "that one has been seen")
	assert.Contains(t, r.text(), "Second loss")
}

func TestAFlagThatFallsUnderAnotherScreenIsTold(t *testing.T) {
	for _, screen := range []string{"settings", "rules"} {
		r := withClock(t, "opponent-friend")
		r.moves("c3")
		r.tap("more", screen)
		for !r.session.Game.Over() {
			r.pass(time.Second)
		}
		assert.Contains(t, r.text(), "White ran out of time.")
		assert.Equal(t, screen, r.screen.Name)
		r.tap("back")
		assert.Equal(t, "result", r.screen.Name)
		assert.Empty(t, r.Nav.Toasts)
	}
}
