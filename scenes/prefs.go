package scenes

import (
	"fiverow/audio"
	"fiverow/internal/board"
	"fiverow/internal/store"
)

type speaker interface {
	Play(audio.Sound)
	Suspend(bool)
}

// prefs is the player's settings, and what follows from them.
type prefs struct {
	store.Settings
	save        func() // stores the settings and applies them
	systemStill func() bool
	speaker     speaker
}

func (p *prefs) sound(s audio.Sound) {
	if p.Sound {
		p.speaker.Play(s)
	}
}

// still reports whether the player or the system asks for reduced motion.
func (p *prefs) still() bool { return p.ReducedMotion || p.systemStill() }

func (p *prefs) look(squares bool) board.Look {
	return board.Look{Squares: squares, Coordinates: p.Coordinates, Numbers: p.MoveNumbers, HideUnder: p.HideUnderDot, Still: p.still()}
}
