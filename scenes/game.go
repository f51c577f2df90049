// Package scenes holds the menu, play and result scenes and the other screens, under one ebiten.Game.
//
// Data goes one way: an input event becomes a move or another change of state, the scene describes
// itself anew as widgets, and those are drawn. An untouched screen is neither described nor drawn.
package scenes

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"fiverow/audio"
	"fiverow/internal/i18n"
	"fiverow/internal/paint"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// Durations, in ticks.
const (
	second      = 60
	entryTicks  = 9  // a screen fades in, or a dialog rises
	echoTicks   = 24 // the second half of a double click may come, and is not meant for the new screen
	settleTicks = 12 // after a resize, before sprites are made in the new size
)

type speaker interface {
	Play(audio.Sound)
	Suspend(bool)
}

// Game is the whole of Fiverow as an ebiten.Game. It expects ebiten.SetScreenClearedEveryFrame(false).
type Game struct {
	host     platform.Host
	store    *store.Store
	speaker  speaker
	now      func() time.Time
	settings store.Settings
	lang     i18n.Language

	stack  []scene // the menu is at the bottom
	dialog *dialog
	toasts []toast         // the first is showing
	sent   *logic.Position // the last that went to a friend

	ui      widgets.UI
	canvas  paint.Canvas
	window  paint.Vec // in device-independent pixels
	display platform.Display
	zoom    float64 // device-independent pixels to a layout unit

	lifted paint.Vec // where the pointer last came up

	fading, rising, settling, echo int  // ticks left
	stale                          bool // the screen needs describing
	dirty                          bool // the screen needs drawing
	drawn                          bool // there are sprites that a resize could stretch
}

// New returns the game, at its menu.
func New(host platform.Host) *Game {
	g := &Game{host: host, store: store.Open(host.Storage()), speaker: &audio.Player{}, now: time.Now}
	g.settings = g.store.Settings()
	g.applySettings()
	g.stack = []scene{&menu{base: base{g}}}
	g.top().enter()
	g.resize(paint.Vec{X: 320, Y: 480})
	return g
}

// Update implements ebiten.Game.
func (g *Game) Update() error {
	g.resize(g.window)
	for _, e := range g.host.Events() {
		g.refresh()
		g.handle(e)
	}
	g.top().update()
	g.updateToasts()
	g.stale = g.ui.Coast() || g.stale
	g.dirty = g.dirty || g.fading > 0 || g.rising > 0 || g.settling == 1
	for _, ticks := range []*int{&g.fading, &g.rising, &g.settling, &g.echo} {
		*ticks = max(0, *ticks-1)
	}
	g.refresh()
	return nil
}

// Draw implements ebiten.Game.
func (g *Game) Draw(screen *ebiten.Image) {
	if g.dirty {
		g.draw(paint.Screen{Image: screen})
	}
}

// LayoutF implements ebiten.LayoutFer: one pixel of the screen is one pixel of the device.
func (g *Game) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	g.resize(paint.Vec{X: max(1, outsideWidth), Y: max(1, outsideHeight)})
	return g.window.X * g.display.Scale, g.window.Y * g.display.Scale
}

// Layout implements ebiten.Game. Ebitengine calls LayoutF in its place.
func (g *Game) Layout(outsideWidth, outsideHeight int) (width, height int) {
	w, h := g.LayoutF(float64(outsideWidth), float64(outsideHeight))
	return int(math.Ceil(w)), int(math.Ceil(h))
}

func (g *Game) resize(window paint.Vec) {
	display := g.host.Display()
	if !(display.Scale > 0) {
		display.Scale = 1
	}
	if window == g.window && display == g.display {
		return
	}
	if g.window, g.display, g.stale = window, display, true; g.drawn {
		g.settling = settleTicks
	}
	// A large window gets larger controls, not more room, and one below the smallest layout shrinks it.
	short, long := min(window.X, window.Y), max(window.X, window.Y)
	g.zoom = min(short/320, long/480, max(1, min(short/680, long/960)))
	g.canvas.Scale = display.Scale * g.zoom
	g.ui.Release()
}

// refresh describes the screen anew if it has changed.
func (g *Game) refresh() {
	if !g.stale {
		return
	}
	g.stale, g.dirty = false, true
	safe := g.display.Safe
	area := paint.Rect{
		X: safe.Left / g.zoom, Y: safe.Top / g.zoom,
		W: (g.window.X - safe.Left - safe.Right) / g.zoom, H: (g.window.Y - safe.Top - safe.Bottom) / g.zoom,
	}
	depth := len(g.stack) - 1
	g.ui.Rebuild(func() {
		g.top().describe(area)
		if g.dialog != nil {
			g.describeDialog(area)
			depth++
		}
		g.describeToast(area)
	})
	g.host.Present(platform.Screen{
		Name: g.top().name(), Language: g.lang.Code(), Depth: depth, Focus: g.ui.Focus(), Controls: g.ui.Controls(g.zoom),
	})
}

func (g *Game) draw(target paint.Target) {
	g.refresh()
	c := &g.canvas
	g.dirty, g.drawn, c.Hurry = false, true, g.settling > 0
	c.Frame(target, func() {
		whole := paint.Rect{W: g.window.X/g.zoom + 1, H: g.window.Y/g.zoom + 1}
		table := paint.Sprite{Name: "table", Make: sprites.Table}
		c.Stretch(table, whole, paint.Plain)
		c.Tile(paint.Sprite{Name: "cloth", Make: sprites.Cloth}, whole)
		rise := float64(g.rising) / entryTicks
		g.ui.Draw(c, 28*rise*rise)
		c.Stretch(table, whole, paint.Plain.Faded(float64(g.fading)/entryTicks))
	})
}

func (g *Game) say(t i18n.Text, args ...any) string { return g.lang.Say(t, args...) }

func (g *Game) sound(s audio.Sound) {
	if g.settings.Sound {
		g.speaker.Play(s)
	}
}

func (g *Game) still() bool { return g.settings.ReducedMotion || g.host.Abilities().ReducedMotion }

func (g *Game) applySettings() {
	g.lang = i18n.Match(append([]string{g.settings.Language}, g.host.Locales()...)...)
}

func (g *Game) saveSettings() {
	g.store.SetSettings(g.settings)
	g.applySettings()
}
