package screen

import (
	"fiverow/audio"
	"fiverow/internal/platform"
	"fiverow/internal/store"
	"fiverow/internal/store/looks"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/theme"
)

type Speaker interface {
	Play(audio.Sound)
	Suspend(bool)
}

// Prefs is the player's settings, and what follows from them.
type Prefs struct {
	store.Settings
	Speaker Speaker
	host    platform.Host
	keeper  *store.Store
}

// Save stores the settings.
func (p *Prefs) Save() { p.keeper.SetSettings(p.Settings) }

func (p *Prefs) PlaySound(s audio.Sound) {
	if p.Sound {
		p.Speaker.Play(s)
	}
}

// Still reports whether the player or the system asks for reduced motion.
func (p *Prefs) Still() bool { return p.ReducedMotion || p.host.Abilities().ReducedMotion }

// Theme returns the look that the player has chosen, or has left to the system.
func (p *Prefs) Theme() theme.Theme {
	return theme.Theme{Light: p.Dark == store.Off || p.Dark == store.Auto && p.host.Display().Light, Board: p.Board, Stones: p.StoneSet}
}

func (p *Prefs) Look(squares bool) board.Look {
	return board.Look{
		Squares: squares || p.Board == looks.Paper, Coordinates: p.Coordinates, Numbers: p.MoveNumbers,
		HideUnder: p.HideUnderDot, Still: p.Still(),
	}
}
