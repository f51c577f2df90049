package animals

import (
	"fiverow/internal/ui/portrait"
)

const (
	MoodTicks    = moodTicks
	WakefulTicks = wakefulTicks
)

var Voices = voices

func (c *Character) Mood() portrait.Mood { return c.mood() }

func (c *Character) Blinking() bool { return c.eyesShut() }
