package scenetest

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/i18n"
	"fiverow/internal/i18n/catalogues"
	"fiverow/internal/store/kv"
	"fiverow/internal/testkit/tools"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/scenes"
)

// NeedFont skips a test of a language that this machine cannot draw.
func NeedFont(t *testing.T, l *i18n.Language) {
	t.Helper()
	if !paint.CanDraw(l.Names().Own) {
		tools.Missing(t, "a font for "+l.Names().InEnglish)
	}
}

func overlap(a, b paint.Rect) bool {
	return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
}

func rectOf(c access.Control) paint.Rect { return paint.Rect{X: c.X, Y: c.Y, W: c.W, H: c.H} }

// checkNotice shows the longest notice, and has it fit and leave the way back and both players in view.
func checkNotice(r *Rig, stop string) {
	text, before := r.Say(i18n.MayErase)+" "+r.Say(i18n.WhereBackup), r.Nav.Toasts
	show := func(toasts []screen.Toast) {
		r.Nav.Toasts = toasts
		r.Invalidate(screen.Everything)
		r.Refresh()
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
	switch r.Screen.Name {
	case scenes.ResultName:
		strips.Head = panel.ResultLayout(window).Stage
	case scenes.PlayName:
		strips = panel.GameLayout(window)
	case "stop-puzzle":
		strips.Head = panel.NewStageLayout(window).Stage
	case "puzzle":
		strips = panel.NewLayout(window)
	}
	assert.False(r, overlap(notice, strips.Head) || overlap(notice, strips.Foot), "%s: the notice covers a player", stop)
}

var tourDir = flag.String("tour", "", "write a picture of every stop of the tour to this `folder`")

var tourStops = flag.String("stops", "", "write pictures of just the stops that match this `regexp`")

// Settling returns a stop that first lets all motion and every notice end.
func Settling(r *Rig, stop func(name string)) func(name string) {
	return func(name string) {
		r.Wait(2 * screen.Second)
		stop(name)
	}
}

// Tour runs a walk through some screens in windows of eleven sizes, five of them in every language, and checks each stop.
// A short run takes one window. The flags -tour and -stops write pictures.
func Tour(t *testing.T, walk func(r *Rig, stop func(name string))) {
	tight := []paint.Vec{Smallest, {X: 480, Y: 320}, Phone, {X: 640, Y: 360}, Desktop} // these get every language
	windows := append(slices.Clip(tight), []paint.Vec{
		{X: 390, Y: 844}, {X: 844, Y: 390}, {X: 500, Y: 500}, {X: 768, Y: 1024}, {X: 1024, Y: 768}, {X: 3840, Y: 2160},
	}...)
	for _, window := range windows {
		for _, lang := range catalogues.All() {
			wanted := slices.Contains(tight, window) || lang.Code == "en" || lang.Code == "de" || *tourDir != ""
			if !wanted || testing.Short() && (window != Smallest || lang.Code != "de") {
				continue
			}
			name := fmt.Sprintf("%vx%v-%s", window.X, window.Y, string(lang.Code))
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				NeedFont(t, lang)
				r := New(t, window)
				r.Locale, r.Touch, r.Backend = string(lang.Code), true, &counting{Memory: kv.Memory{}}
				if *tourDir != "" && min(window.X, window.Y) < 500 {
					r.Fit.Scale = 2
				}
				r.Launch(window)
				walk(r, func(stop string) {
					if *tourDir != "" && regexp.MustCompile(*tourStops).MatchString(stop) {
						WritePNG(t, filepath.Join(*tourDir, name+"-"+stop+".png"), r.Frame())
					}
					checkStop(r, stop)
				})
			})
		}
	}
}

func checkStop(r *Rig, stop string) {
	assert.Empty(r, r.UI.Clipped, stop)
	assert.NotContains(r, r.Text(), "%!", stop)
	checkControls(r, stop)
	checkNotice(r, stop)
	if backend, ok := r.Backend.(*counting); ok && (r.Lang == i18n.English || testing.Short()) {
		checkDescribing(r, backend, stop)
	}
}

// checkDescribing has a screen read nothing and change nothing as it is described.
func checkDescribing(r *Rig, backend *counting, stop string) {
	reads, stored, said, controls := backend.Reads, maps.Clone(backend.Memory), len(r.Spoken), r.UI.Controls(1)
	r.Invalidate(screen.Everything)
	r.Refresh()
	require.Equal(r, []any{reads, stored, said, controls}, []any{backend.Reads, backend.Memory, len(r.Spoken), r.UI.Controls(1)}, stop)
}

// checkControls has every control be inside the window once it is focused, and big enough to press.
func checkControls(r *Rig, stop string) {
	seen := map[input.ID]bool{}
	for _, listed := range r.Screen.Controls {
		id := listed.ID
		if id == "" || listed.Role == access.Cell && id != "a1" {
			continue
		}
		assert.False(r, seen[id], "%s: two controls are called %s", stop, id)
		seen[id] = true
		if listed.Y+listed.H > r.Window.Y && !strings.HasPrefix(string(id), "game-") {
			r.Do(input.Focus{ID: id}, input.Focus{})
			defer r.Do(input.Scroll{By: -1e6})
		}
		c, _ := r.Control(string(id))
		inside := c.X >= 0 && c.X+c.W <= r.Window.X && (c.Y+c.H <= r.Window.Y || strings.HasPrefix(string(id), "game-"))
		assert.True(r, inside, "%s: %+v is off the screen", stop, c)
		assert.True(r, c.Role == access.Cell || min(c.W, c.H) >= 34, "%s: %+v is too small", stop, c)
	}
}

func WritePNG(tb testing.TB, path string, img image.Image) {
	tb.Helper()
	file, err := os.Create(path)
	require.NoError(tb, err)
	require.NoError(tb, png.Encode(file, img))
	require.NoError(tb, file.Close())
}
