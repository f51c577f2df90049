package scenes

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/animals"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// easier is the help for a player who has lost three games in a row. It waits behind a button.
type easier struct{ gameScreen }

// atStop returns the help at a stop of the journey: a head start, and the last lesson.
func (e easier) atStop(stop *journey.Stop, help journey.Help) []widgets.Row {
	game := stop.NewGame(help.HeadStart)
	gently := e.Say(i18n.GentleGame, stop.Land.Animal.Name())
	start := widgets.Row{Button: widgets.Button{
		ID: "easier-handicap", Label: gently, Picture: panel.Thumbnail(game, e.Prefs), Do: func() { e.open.OpenGame(game) },
	}}
	if help.Stones > 0 {
		start.Label, start.Detail = e.Count(i18n.HeadStart, help.Stones), gently
	}
	return []widgets.Row{start, {Detail: e.Say(help.Lesson.Title), Button: widgets.Button{
		ID: "easier-lesson", Label: e.Say(i18n.SeeLesson), Do: func() { e.open.OpenStop(help.Lesson) },
		Picture: func(c *paint.Canvas, r paint.Rect) { animals.DrawPortrait(c, help.Lesson.Land.Animal, r) },
	}}}
}

// games returns the help anywhere else: a weaker animal, and a head start.
func (e easier) games() (rows []widgets.Row) {
	game := e.session.Game
	if weaker, ok := game.Opponent().Animal.Weaker(); ok && !game.Matched {
		rows = append(rows, widgets.Row{Detail: e.Say(i18n.EasierAnimal), Button: widgets.Button{
			ID: "easier-animal", Label: e.Say(weaker.Name()), Do: func() { e.playAnimal(weaker) },
			Picture: func(c *paint.Canvas, r paint.Rect) { animals.DrawPortrait(c, weaker, r) },
		}})
	}
	// Stones that the animal was given are taken away before the player gets any.
	if stones := max(0, game.Handicap()+1); stones <= match.MaxHandicap {
		next := game.Restart()
		next.SetHandicap(stones)
		rows = append(rows, widgets.Row{Detail: e.Say(i18n.AgainstRival, game.Opponent().Animal.Name()), Button: widgets.Button{
			ID: "easier-handicap", Label: e.Count(i18n.HeadStart, stones), Do: func() { e.playWithHandicap(stones) },
			Picture: panel.Thumbnail(&store.Game{Match: next, Squares: game.Squares}, e.Prefs),
		}})
	}
	return rows
}

func (e easier) offer(help []widgets.Row) {
	var rows []layout.Box
	var labels []string
	for _, row := range help {
		row.Mark = sprites.IconPlay
		rows = append(rows, e.UI.Row(row).Height(76))
		labels = append(labels, row.Label)
	}
	e.Nav.OpenDialog(e.Say(i18n.HelpMe), func() layout.Box {
		return layout.Column(widgets.Wide, e.UI.Paragraph(e.Say(i18n.AboutEasier), widgets.Body), screen.Stack(rows...))
	})
	e.ReadToChild(widgets.Spoken(e.Say(i18n.AboutEasier), labels...))
}

// playAnimal starts the next game against an animal, which the menu then offers too.
func (e easier) playAnimal(a animal.Animal) {
	s := e.session
	s.Prefs.Opponent.Animal = a
	s.Prefs.Opponent.MatchMe = false
	s.Prefs.Save()
	e.open.openNext(withComputer(s.Game.Restart(), match.AnimalSeat(a)), s.Game)
}

// playWithHandicap changes the options only if they gave the handicap, so that no later game gets one unasked.
func (e easier) playWithHandicap(stones int) {
	s := e.session
	if options := &s.Prefs.Cards[topics.CardOf(s.Game.Position.Rules()).Card]; options.Handicap != 0 {
		options.Handicap = stones
		s.Prefs.Save()
	}
	next := s.Game.Restart()
	next.SetHandicap(stones)
	e.open.openNext(next, s.Game)
}
