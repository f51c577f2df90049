package keys

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"fiverow/internal/ui/input"
)

// A held key repeats after repeatDelay ticks, and then every repeatEvery.
const (
	repeatDelay = 24
	repeatEvery = 4
)

// Press is a stroke that Ebitengine saw.
type Press struct {
	Stroke
	Repeated bool // the key is being held
}

// Presses returns the strokes of this tick.
func Presses() (presses []Press) {
	// A quick key is pressed and released within one tick, and so is in the first list alone.
	fresh := inpututil.AppendJustPressedKeys(nil)
	held := slices.DeleteFunc(inpututil.AppendPressedKeys(nil), func(key ebiten.Key) bool {
		ticks := inpututil.KeyPressDuration(key)
		return ticks < repeatDelay || ticks%repeatEvery != 0
	})
	for i, key := range append(fresh, held...) {
		presses = append(presses, Press{Repeated: i >= len(fresh), Stroke: Stroke{
			Name:    name(key),
			Command: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
			Shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
		}})
	}
	return presses
}

// Poll queues the actions of this tick's strokes, and returns the new strokes that have none.
func Poll(queue *input.Queue) (others []Stroke) {
	for _, press := range Presses() {
		switch action, ok := press.Action(); {
		case ok && !ebiten.IsKeyPressed(ebiten.KeyAlt) && (!press.Repeated || Repeats(action)):
			queue.Push(action)
		case !press.Repeated:
			others = append(others, press.Stroke)
		}
	}
	return others
}

func name(key ebiten.Key) string {
	switch key {
	case ebiten.KeySpace:
		return " "
	case ebiten.KeyNumpadEnter:
		return "Enter"
	}
	// A Key is a place on the keyboard, and a German one has Z where an American one has Y.
	if printed := ebiten.KeyName(key); len(printed) == 1 {
		return printed
	}
	return key.String()
}
