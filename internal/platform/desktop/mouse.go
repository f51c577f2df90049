//go:build !js && !android && !ios

package desktop

import (
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"fiverow/internal/ui/input"
)

// mouseState is the mouse in one tick, in device-independent pixels.
type mouseState struct {
	x, y, scroll      float64
	inside            bool // the window
	pressed, released bool // in this tick, in either order
	held              bool // also true for a press that ended in the same tick
}

func readMouse(scale float64) mouseState {
	const button = ebiten.MouseButtonLeft
	x, y := ebiten.CursorPositionF()
	width, height := ebiten.ScreenSize()
	// A Mac reports the wheel in tens of pixels, and others in notches.
	step := 56.0
	if runtime.GOOS == "darwin" {
		step = 10
	}
	_, wheel := ebiten.Wheel()
	return mouseState{
		x: x / scale, y: y / scale, scroll: -wheel * step,
		inside:   x >= 0 && y >= 0 && x < float64(width) && y < float64(height),
		pressed:  inpututil.IsMouseButtonJustPressed(button),
		released: inpututil.IsMouseButtonJustReleased(button),
		held:     ebiten.IsMouseButtonPressed(button),
	}
}

// mouse turns the states of one tick after another into events.
type mouse struct {
	x, y          float64
	tracked, down bool // as last reported
}

func (m *mouse) report(queue *input.Queue, now mouseState) {
	push := func(phase input.Phase) { queue.Push(input.Pointer{Phase: phase, X: now.x, Y: now.y}) }
	if now.x != m.x || now.y != m.y {
		tracked := now.inside || m.down
		if tracked {
			push(input.Move)
		} else if m.tracked {
			push(input.Cancel)
		}
		m.x = now.x
		m.y = now.y
		m.tracked = tracked
	}
	wasDown := m.down
	if now.pressed {
		if wasDown {
			push(input.Up)
		}
		push(input.Down)
		m.down = true
	}
	if m.down && (!now.held || now.released && !wasDown) {
		push(input.Up)
		m.down = false
	}
	if now.scroll != 0 {
		queue.Push(input.Scroll{By: now.scroll})
	}
}
