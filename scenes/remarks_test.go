package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/scenes/scenetest"
)

func TestTourOfAnAnimalsRemark(t *testing.T) {
	scenetest.Tour(t, func(r *scenetest.Rig, stop func(string)) {
		for _, card := range []string{"gobang", "gotoku", "tournament"} {
			r.Start(card, "animal-hedgehog")
			r.Wait(screen.Second)
			stop("remark-" + card)
			r.Tap("menu")
		}
	})
}

func TestOnAPhoneABubbleKeepsClearOfTheStripsAndTheBoard(t *testing.T) {
	for _, window := range []paint.Vec{scenetest.Smallest, scenetest.Phone, {X: 640, Y: 360}} {
		r := scenetest.New(t, window)
		r.Launch(window)
		r.Start("gotoku", "animal-fox")
		controls := r.Screen.Controls
		i := slices.IndexFunc(controls, func(c access.Control) bool { return strings.HasPrefix(c.Label, "Fox: ") })
		require.GreaterOrEqual(t, i, 0, window)
		bubble := controls[i]
		for _, c := range slices.Delete(slices.Clone(controls), i, i+1) {
			apart := c.X >= bubble.X+bubble.W || bubble.X >= c.X+c.W || c.Y >= bubble.Y+bubble.H || bubble.Y >= c.Y+c.H
			assert.True(t, apart, "%v: the bubble covers %q", window, c.Label)
		}
	}
}
