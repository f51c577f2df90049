//go:build !js && !android && !ios

package desktop

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"fiverow/internal/store"
	"fiverow/sprites"
)

const (
	minWidth, minHeight = 320, 480
	// checkEvery is the ticks between two looks at the window. Each look is a round trip to the window system.
	checkEvery = 60
	// After dozeAfter ticks in which nothing came in, a frame sleeps for dozeSleep unless the one before it was shown.
	// Most of an idle window's CPU time goes to asking the window system for news. Ebitengine makes up the ticks, so
	// timers keep time.
	dozeAfter = 60
	dozeSleep = 40 * time.Millisecond
)

const browserAdvice = `To play in a browser instead, run this in Fiverow's source folder: go run ./wasm`

// fit puts a saved window on a screen, which may have shrunk since. The zero Window gives the usual one.
func fit(w store.Window, screenWidth, screenHeight int) store.Window {
	if w.Width <= 0 || w.Height <= 0 {
		w = store.Window{Width: min(1120, screenWidth*9/10), Height: min(800, screenHeight*7/8)}
		w.X, w.Y = (screenWidth-w.Width)/2, (screenHeight-w.Height)/2
	}
	w.Width = max(minWidth, min(w.Width, screenWidth))
	w.Height = max(minHeight, min(w.Height, screenHeight))
	w.X, w.Y = max(0, min(w.X, screenWidth-w.Width)), max(0, min(w.Y, screenHeight-w.Height))
	return w
}

// window is what the host knows of its window.
type window struct {
	saved     store.Window // its place and size are those of when it is neither maximised nor full screen
	scale     float64
	minimised bool
	busy      int64 // the tick of the last event
	shown     bool  // the last frame went to the screen
}

// Game is a game that lays itself out in device pixels and copies them to the screen.
type Game interface {
	ebiten.Game
	ebiten.LayoutFer
	ebiten.FinalScreenDrawer
}

// Run opens the window and returns when it is closed.
func (h *Host) Run(game Game) error {
	needsX := runtime.GOOS != "windows" && runtime.GOOS != "darwin"
	if needsX && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on.\n" + browserAdvice)
	}
	go h.followSystemTheme()
	ebiten.SetWindowTitle("Fiverow")
	ebiten.SetWindowIcon([]image.Image{sprites.AppIcon(32, false), sprites.AppIcon(64, false), sprites.AppIcon(128, false)})
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(minWidth, minHeight, -1, -1)
	ebiten.SetWindowClosingHandled(true)
	if monitor := ebiten.Monitor(); monitor != nil {
		h.window.scale = monitor.DeviceScaleFactor()
		h.place(monitor)
	}
	err := ebiten.RunGameWithOptions(windowed{game, h}, &ebiten.RunGameOptions{X11ClassName: "Fiverow", X11InstanceName: "fiverow"})
	if err != nil {
		return fmt.Errorf("cannot use the display (%w).\n%s", err, browserAdvice)
	}
	return nil
}

func (h *Host) place(monitor *ebiten.MonitorType) {
	saved, _ := store.Open(h.storage).Window()
	width, height := monitor.Size()
	p := fit(saved, width, height)
	ebiten.SetWindowSize(p.Width, p.Height)
	ebiten.SetWindowPosition(p.X, p.Y)
	if p.Maximized {
		ebiten.MaximizeWindow()
	}
	ebiten.SetFullscreen(p.Fullscreen)
	h.window.saved = p
}

// checkWindow saves the window when it has changed, and reports the window's leaving and returning.
func (h *Host) checkWindow() {
	w := &h.window
	if minimised := ebiten.IsWindowMinimized(); minimised != w.minimised {
		w.minimised = minimised
		h.suspend(minimised)
	}
	if w.minimised {
		return
	}
	p := w.saved
	p.Maximized = ebiten.IsWindowMaximized()
	p.Fullscreen = ebiten.IsFullscreen()
	if !p.Maximized && !p.Fullscreen {
		p.X, p.Y = ebiten.WindowPosition()
		p.Width, p.Height = ebiten.WindowSize()
	}
	if p != w.saved {
		w.saved = p
		store.Open(h.storage).SetWindow(p)
	}
}

// windowed adds the window's chores to a game.
type windowed struct {
	Game
	host *Host
}

func (g windowed) LayoutF(width, height float64) (float64, float64) {
	if monitor := ebiten.Monitor(); monitor != nil {
		g.host.window.scale = monitor.DeviceScaleFactor()
	}
	return g.Game.LayoutF(width, height)
}

func (g windowed) Draw(screen *ebiten.Image) {
	w := &g.host.window
	if !w.shown && ebiten.Tick()-w.busy > dozeAfter {
		time.Sleep(dozeSleep)
	}
	w.shown = false
	g.Game.Draw(screen)
}

// DrawFinalScreen is called for a frame that shows something new, and for the three after it.
func (g windowed) DrawFinalScreen(screen ebiten.FinalScreen, offscreen *ebiten.Image, fit ebiten.GeoM) {
	g.host.window.shown = true
	g.Game.DrawFinalScreen(screen, offscreen, fit)
}

func (g windowed) Update() error {
	closing := ebiten.IsWindowBeingClosed()
	if closing || ebiten.Tick()%checkEvery == checkEvery-1 {
		g.host.checkWindow()
	}
	if err := g.Game.Update(); err != nil || !closing {
		return err
	}
	g.host.suspend(true)
	return ebiten.Termination
}
