package scenes

import (
	"fiverow/audio"
	"fiverow/internal/board"
	"fiverow/internal/store"
	"fiverow/internal/theme"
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
	systemLight func() bool
	speaker     speaker
}

func (p *prefs) sound(s audio.Sound) {
	if p.Sound {
		p.speaker.Play(s)
	}
}

// still reports whether the player or the system asks for reduced motion.
func (p *prefs) still() bool { return p.ReducedMotion || p.systemStill() }

// theme returns the look that the player has chosen, or has left to the system.
func (p *prefs) theme() theme.Theme {
	return theme.Theme{Light: p.Dark == store.Off || p.Dark == store.Auto && p.systemLight(), Board: p.Board}
}

func (p *prefs) look(squares bool) board.Look {
	return board.Look{Squares: squares || p.Board == theme.Paper, Coordinates: p.Coordinates, Numbers: p.MoveNumbers, HideUnder: p.HideUnderDot, Still: p.still()}
}
