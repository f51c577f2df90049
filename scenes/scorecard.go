package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
)

// scoreCard is the score of a game and its rematches. It follows the players, whose colours change.
type scoreCard struct {
	gameScreen
	inAll rating.Score // of all games against this animal
}

// box is the score between the two names.
func (s scoreCard) box(scale float64) layout.Box {
	game := s.session.Game
	near := game.Colour(match.One)
	wins, _ := game.Score()
	digits := widgets.Title.In(widgets.Coal).Sized(22 * scale)
	right := widgets.Strong.In(widgets.Coal).Sized(max(10, 14*scale))
	left := right
	left.Align = paint.Right
	return layout.Row(widgets.Gap*scale,
		s.UI.Text(s.PlayerName(&game.Match, near), left),
		s.UI.Label(s.Say(i18n.Score, wins[near], wins[near.Other()]), digits).First(),
		s.UI.Text(s.PlayerName(&game.Match, near.Other()), right),
	).Height(max(27, 30*scale))
}

// details returns what the score leaves out: the other games against this animal, or else the draws.
func (s scoreCard) details() []string {
	wins, draws := s.session.Game.Score()
	switch {
	case s.inAll.Won+s.inAll.Lost > wins[0]+wins[1]:
		return []string{s.Say(i18n.InAllGames, s.inAll.Won, s.inAll.Lost)}
	case draws > 0:
		return []string{s.Count(i18n.Draws, draws)}
	}
	return nil
}
