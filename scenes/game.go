// Package scenes is the ebiten.Game, with the menu, the screens of an open game, and the routes to all other screens,
// which lie in its folders.
//
// Data goes one way: an input event becomes a move or another change of state, the scene describes
// itself anew as widgets, and those are drawn. An untouched screen is neither described nor drawn.
package scenes

import (
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"fiverow/audio"
	"fiverow/internal/platform"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/picker"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// settleTicks go by after a resize, before sprites are made in the new size.
const settleTicks = 12

// Game is the whole of Fiverow as an ebiten.Game. It expects ebiten.SetScreenClearedEveryFrame(false).
type Game struct {
	mu     sync.Mutex // a phone suspends the game from another thread
	Router *Router    // exported for the test rig

	canvas    paint.Canvas
	display   platform.Display
	ticks     int
	frames    int
	settling  int  // ticks left after a resize
	drawn     bool // there are sprites that a resize could stretch
	begun     bool // the player has pressed something
	presented bool // the host has the screen as it is described
}

// New returns the game, at its menu.
func New(host platform.Host) *Game { return NewWith(host, &audio.Player{}, time.Now) }

// NewWith is New with another speaker and another clock, for the test rig.
func NewWith(host platform.Host, sounds screen.Speaker, now func() time.Time) *Game {
	g := &Game{Router: newRouter(host, sounds, now), canvas: paint.Canvas{Palette: widgets.Palette}}
	g.resize(paint.Vec{X: 320, Y: 480})
	host.OnSuspend(g.suspend)
	if h, ok := host.(platform.Gestured); ok {
		h.OnGesture(g.gesture)
	}
	if h, ok := host.(platform.Waker); ok {
		h.OnWake(g.wake)
	}
	return g
}

// Update implements ebiten.Game.
func (g *Game) Update() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	r := g.Router
	g.resize(r.Window)
	g.ticks++
	if g.ticks%screen.Second == 0 {
		r.Store.Retry()
		r.catchUp()
		if g.begun {
			r.backups.AskToKeep()
		}
	}
	r.IdleTicks++
	g.takeEvents()
	if r.UI.Tick() {
		r.Invalidate(screen.Everything)
	}
	g.Refresh()
	r.update()
	if g.settling == 1 {
		r.Invalidate(screen.Picture)
	}
	g.settling = max(0, g.settling-1)
	g.Refresh()
	g.present()
	return nil
}

// gesture acts on a tap or a key while the browser still counts it as one. No time passes in the game.
func (g *Game) gesture() {
	if g.mu.TryLock() { // an update that is under way takes the events itself
		defer g.mu.Unlock()
		g.takeEvents()
	}
}

func (g *Game) takeEvents() {
	r := g.Router
	events := r.Host.Events()
	if pressed(events) {
		g.begun = true
		r.NoteAction()
		r.catchUp()
	}
	for _, e := range events {
		r.IdleTicks = 0
		g.Refresh()
		g.handle(e)
	}
}

// pressed reports whether any of the events begins something that may act on stored data.
func pressed(events []input.Event) bool {
	for _, e := range events {
		switch e := e.(type) {
		case input.Pointer:
			if e.Phase == input.Down {
				return true
			}
		case input.Key, input.Activate:
			return true
		}
	}
	return false
}

func (g *Game) handle(e input.Event) {
	r := g.Router
	switch e := e.(type) {
	case input.Pointer:
		changed := r.UI.Pointer(e, paint.Vec{X: e.X / r.Zoom, Y: e.Y / r.Zoom})
		if !changed {
			return
		}
	case input.Scroll:
		if s, ok := r.Nav.Top().(screen.Wheeled); ok && r.Nav.Dialog == nil && !r.UI.WheelScrolls() {
			s.TurnWheel(e.By)
		} else {
			r.UI.Scroll(e.By / r.Zoom)
		}
	case input.Key:
		if r.UI.Typing() && e.MovesFocus() {
			r.UI.Key(e)
		} else {
			r.Nav.Key(e)
		}
	case input.Typed:
		r.UI.Type(e)
	case input.Activate:
		r.UI.Activate(e.ID)
	case input.Focus:
		r.UI.SetFocus(e.ID)
	case input.Open:
		r.openFile(e)
	case input.Browse:
		if runtime.GOOS != "js" { // a browser has a dialog, and its download leaves this screen out
			r.Nav.PushAnew(picker.New(r.Kit, e))
		}
	case input.Sent:
		r.share.Report(e)
	case input.StorageAtRisk:
		r.backups.NoteRisk()
	}
	r.Invalidate(screen.Everything)
}

func (g *Game) suspend(suspended bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.Router.suspend(suspended)
}

// Draw implements ebiten.Game.
func (g *Game) Draw(screen *ebiten.Image) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.frames++
	// A browser shows the first frame when the second has ended, so the pictures that were put off wait for the third.
	if g.frames != 2 && g.Router.Undrawn() != 0 {
		g.Paint(paint.Screen{Image: screen})
	}
}

// LayoutF implements ebiten.LayoutFer: one pixel of the screen is one pixel of the device.
func (g *Game) LayoutF(outsideWidth, outsideHeight float64) (width, height float64) {
	g.mu.Lock()
	defer g.mu.Unlock()
	window := paint.Vec{X: max(1, outsideWidth), Y: max(1, outsideHeight)}
	g.resize(window)
	return window.X * g.display.Scale, window.Y * g.display.Scale
}

// Layout implements ebiten.Game. Ebitengine calls LayoutF in its place.
func (g *Game) Layout(outsideWidth, outsideHeight int) (width, height int) {
	w, h := g.LayoutF(float64(outsideWidth), float64(outsideHeight))
	return int(math.Ceil(w)), int(math.Ceil(h))
}

func (g *Game) resize(window paint.Vec) {
	r := g.Router
	display := r.Host.Display()
	if !(display.Scale > 0) {
		display.Scale = 1
	}
	if window == r.Window && display == g.display {
		return
	}
	r.Window = window
	g.display = display
	r.Invalidate(screen.Everything)
	if g.drawn {
		g.settling = settleTicks
	}
	// A large window gets larger controls, not more room, and one below the smallest layout shrinks it.
	short, long := min(window.X, window.Y), max(window.X, window.Y)
	r.Zoom = min(short/320, long/480, max(1, min(short/680, long/960)))
	r.Scale = display.Scale * r.Zoom
	g.canvas.Scale = r.Scale
	r.UI.Release()
}

// Refresh describes the screen anew if it has changed. It is exported for the test rig.
func (g *Game) Refresh() {
	r := g.Router
	safe := g.display.Safe
	area := paint.Rect{
		X: safe.Left / r.Zoom, Y: safe.Top / r.Zoom,
		W: (r.Window.X - safe.Left - safe.Right) / r.Zoom, H: (r.Window.Y - safe.Top - safe.Bottom) / r.Zoom,
	}
	described := r.Refresh(area)
	if described {
		g.presented = false
	}
}

func (g *Game) present() {
	if r := g.Router; !g.presented {
		g.presented = true
		r.Host.Present(access.Screen{
			Name: r.Nav.Top().Name(), Language: string(r.Lang.Code), Depth: r.Nav.Depth(), Dialog: r.Nav.DialogTitle(),
			Fragment: r.fragment(), Light: r.Prefs.Theme().Light, Focus: r.UI.Focus(), Controls: r.UI.Controls(r.Zoom),
		})
	}
}

// Paint draws what has changed on the screen. It is exported for the test rig, which paints into an image.
func (g *Game) Paint(target paint.Target) {
	g.Refresh()
	r := g.Router
	c := &g.canvas
	whole := paint.Rect{W: r.Window.X/r.Zoom + 1, H: r.Window.Y/r.Zoom + 1}
	changed := r.TakeUndrawn(whole)
	g.drawn = true
	c.Hurry = g.settling > 0
	c.Theme = r.Prefs.Theme()
	c.Language = r.Lang.Code.Base()
	c.Frame(target, func() {
		c.Clipped(changed, func() {
			widgets.Table(c, whole, 1)
			c.Later(func() { c.Tile(paint.Sprite{Name: "cloth", Make: sprites.Cloth}, whole) })
			rise := float64(r.Nav.Rising) / screen.EntryTicks
			r.UI.Draw(c, 28*rise*rise)
			widgets.Table(c, whole, float64(r.Nav.Fading)/screen.EntryTicks)
		})
	})
	if c.Unfinished() {
		r.Invalidate(screen.Picture)
	}
}
