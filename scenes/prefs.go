package scenes

import (
	"fiverow/audio"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/theme"
)

type speaker interface {
	Play(audio.Sound)
	Suspend(bool)
}

// prefs is the player's settings, and what follows from them.
type prefs struct {
	store.Settings
	speaker speaker
	host    platform.Host
	keeper  *store.Store
}

// save stores the settings.
func (p *prefs) save() { p.keeper.SetSettings(p.Settings) }

func (p *prefs) sound(s audio.Sound) {
	if p.Sound {
		p.speaker.Play(s)
	}
}

// still reports whether the player or the system asks for reduced motion.
func (p *prefs) still() bool { return p.ReducedMotion || p.host.Abilities().ReducedMotion }

// theme returns the look that the player has chosen, or has left to the system.
func (p *prefs) theme() theme.Theme {
	return theme.Theme{Light: p.Dark == store.Off || p.Dark == store.Auto && p.host.Display().Light, Board: p.Board}
}

func (p *prefs) look(squares bool) board.Look {
	return board.Look{Squares: squares || p.Board == theme.Paper, Coordinates: p.Coordinates, Numbers: p.MoveNumbers, HideUnder: p.HideUnderDot, Still: p.still()}
}
