package keys

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"fiverow/internal/input"
)

// A held key repeats after repeatDelay ticks, and then every repeatEvery.
const (
	repeatDelay = 24
	repeatEvery = 4
)

// Poll queues the actions of the keys that Ebitengine saw in this tick, and returns the new strokes that have none.
func Poll(queue *input.Queue) (others []Stroke) {
	// A quick key is pressed and released within one tick, and so is in the first list alone.
	fresh := inpututil.AppendJustPressedKeys(nil)
	held := slices.DeleteFunc(inpututil.AppendPressedKeys(nil), func(key ebiten.Key) bool {
		ticks := inpututil.KeyPressDuration(key)
		return ticks < repeatDelay || ticks%repeatEvery != 0
	})
	for i, key := range append(fresh, held...) {
		stroke := Stroke{
			Name:    name(key),
			Command: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
			Shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
		}
		action, ok := stroke.Action()
		switch isFresh := i < len(fresh); {
		case ok && !ebiten.IsKeyPressed(ebiten.KeyAlt) && (isFresh || Repeats(action)):
			queue.Push(action)
		case isFresh:
			others = append(others, stroke)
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
