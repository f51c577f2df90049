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
)

func overlap(a, b paint.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

func rectOf(c access.Control) paint.Rect { return paint.Rect{X: c.X, Y: c.Y, W: c.W, H: c.H} }

// checkNotice shows the longest notice, and has it fit and leave the way back and both players in view.
func checkNotice(r *rig, stop string) {
	text, before := r.say(i18n.MayErase)+" "+r.say(i18n.WhereBackup), r.nav.toasts
	show := func(toasts []toast) {
		r.nav.toasts = toasts
		r.invalidate(allParts)
		r.refresh()
	}
	show([]toast{{text: text}})
	defer show(before)
	assert.Empty(r, r.ui.Clipped, stop)

	window, controls := paint.Rect{W: r.window.X / r.zoom, H: r.window.Y / r.zoom}, r.ui.Controls(1)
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
	var strips layout
	switch r.nav.top().(type) {
	case *play, *result:
		strips = gameLayout(window)
	case *puzzle:
		strips = newLayout(window, false)
	}
	assert.False(r, overlap(notice, strips.head) || overlap(notice, strips.foot), "%s: the notice covers a player", stop)
}

func TestANoticeGoesWithItsScreen(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.tap("opponent-friend", "card-gomoku")
	r.moves("h8")
	r.tap("more", "restart")
	require.Contains(t, r.text(), r.say(i18n.GameKept), "it was raised as this screen opened")
	r.tap("menu")
	assert.NotContains(t, r.text(), r.say(i18n.GameKept))
}

func TestANoticeOfLostWorkStaysUntilItIsSeen(t *testing.T) {
	r, _ := quietRig(t, phone)
	r.nav.notify("First loss")
	r.nav.notify("Second loss")
	r.do(input.Activate{ID: "settings"})
	r.onSuspend(true)
	r.wait(10 * second)
	r.onSuspend(false)
	r.do(input.KeyBack)
	assert.Contains(t, r.text(), "First loss")
	r.wait(2 * second)
	r.do(input.Activate{ID: "settings"})
	assert.NotContains(t, r.text(), "First loss", "that one has been seen")
	assert.Contains(t, r.text(), "Second loss")
}

func TestAFlagThatFallsUnderAnotherScreenIsTold(t *testing.T) {
	for _, screen := range []string{"settings", "rules"} {
		r := withClock(t, "opponent-friend")
		r.moves("c3")
		r.tap("more", screen)
		for !r.session.game.Over() {
			r.pass(time.Second)
		}
		assert.Contains(t, r.text(), "White ran out of time.")
		assert.Equal(t, screen, r.screen.Name)
		r.tap("back")
		assert.Equal(t, "result", r.screen.Name)
		assert.Empty(t, r.nav.toasts)
	}
}
