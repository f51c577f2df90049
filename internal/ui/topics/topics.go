// Package topics is all that the screens know of the games by name: their words and their cards.
package topics

import (
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/logic"
)

// Games holds each game's name, and for a tournament form what is said of it.
var Games = map[logic.Game]struct{ Name, About i18n.Text }{
	logic.Gomoku:    {Name: i18n.Gomoku},
	logic.Freestyle: {i18n.Freestyle, i18n.AboutFreestyle},
	logic.Standard:  {i18n.Standard, i18n.AboutStandard},
	logic.Renju:     {i18n.Renju, i18n.AboutRenju},
	logic.Gobang:    {Name: i18n.Gobang},
	logic.Gotoku:    {Name: i18n.Gotoku},
}

// GameName returns what a game with these rules is called. Gomoku with sliding goes by the name of its card,
// and says so if it has few stones.
func GameName(r logic.Rules) i18n.Text {
	switch {
	case CardOf(r).Card != store.SlidingCard:
		return Games[r.Game].Name
	case r.Stones > 0 && r.Stones <= ShortSliding.Stones:
		return i18n.ShortSliding
	}
	return i18n.Sliding
}
