package learn

import (
	"fiverow/internal/journey"
	"fiverow/internal/ui/screen"
)

// NewStop returns the screen with which a lesson stop or a puzzle stop begins.
func NewStop(k *screen.Kit, stop *journey.Stop) screen.Scene {
	if stop.Kind == journey.Lesson {
		return NewLesson(k, stop.Lesson)
	}
	return inOrder(stop.Puzzles(), 0).screenFor(k, stop.Puzzles()[0], nil)
}
