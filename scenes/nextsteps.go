package scenes

import (
	"slices"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/session"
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

// nextSteps is what the result offers to do next: a rematch, another opponent, or the answer to an offer.
type nextSteps struct {
	gameScreen
	trend rating.Trend // how the player's last games against this opponent have gone
}

// buttons returns the buttons for what to do next, the likeliest first.
func (n nextSteps) buttons() []widgets.Button {
	s := n.session
	game := n.session.Game
	if only := n.forcedStep(); only != nil {
		return only
	}
	next := []widgets.Button{n.stepButton(match.Rematch)}
	if s.CanRequest(match.SlideOn) {
		next = []widgets.Button{n.stepButton(match.SlideOn), next[0]}
	}
	if game.Unsent() {
		next = []widgets.Button{n.Button("send", sprites.IconSend, i18n.Send, n.send), next[0]}
	}
	next = n.suggest(next)
	if len(next) == 1 && !game.Has(match.Live) { // there an offer may take the whole row at any moment
		next = append(next, n.practiseButtons()...)
	}
	next[0] = screen.Primary(next[0])
	return next
}

// stepButton returns the button that asks to slide on, or else for a rematch.
func (n nextSteps) stepButton(of match.Proposal) widgets.Button {
	ask := func() { n.session.Request(of) }
	if of == match.SlideOn {
		return n.Button("slide-on", sprites.IconSlide, i18n.SlideOn, ask)
	}
	return n.Button("rematch", sprites.IconAgain, i18n.Rematch, ask)
}

// forcedStep returns the one button that the connection or an offer leaves, or nil if the choice is free.
func (n nextSteps) forcedStep() []widgets.Button {
	s := n.session
	game := n.session.Game
	var step widgets.Button
	switch {
	case s.Status().Later != nil:
		step = n.latestButton()
	case game.Watched():
		step = n.Button("leave", sprites.IconHome, i18n.StopWatching, n.Nav.Home)
	case game.Live.Gone:
		step = screen.Primary(n.Button("invite", sprites.IconGlobe, i18n.InviteAgain, func() { n.open.Invite(game.Rematch()) }))
	case s.Asking():
		step = n.withdrawButton()
	case s.Asked():
		// Both often tap Rematch at once. So the button stays under the finger, and says yes.
		step = screen.Primary(n.stepButton(game.Offer.Of))
		step.Do = func() { s.Answer(true) }
		if !s.Status().Lost { // else the offer may have been withdrawn
			step.Label = n.Say(i18n.SayYes, s.offerWords())
		}
	default:
		return nil
	}
	return []widgets.Button{step}
}

// box is the buttons, with what there is to say of an offer or the connection.
func (n nextSteps) box() layout.Box {
	s := n.session
	next := n.buttons()
	switch status := s.Status(); {
	case status.Closed:
	case status.Lost && (s.Game.Offer.Waiting() || s.Game.Live.Unsent):
		return n.Question(s.troubleWords(), next[0])
	case status.Slow && s.Game.Live.Unsent:
		return n.Question(n.Say(i18n.Sending), next[0])
	case s.Asking() && s.PresenceOf(s.Us().Other()) == session.Away:
		return n.Question(n.Say(i18n.IsAway, s.OpponentName()), next...)
	case s.Asking():
		return n.Question(n.Say(i18n.AwaitAnswer, s.OpponentName()), next...)
	case s.Asked():
		no := screen.Bare(n.Button("decline", sprites.IconClose, i18n.Decline, func() { s.Answer(false) }))
		return layout.Row(widgets.Tight, n.UI.Button(next[0]).Height(56), n.UI.Button(no).Height(56))
	}
	return n.Offer(next...)
}

// suggest adds to the next steps a harder game after a few wins, or easier ones after a run of losses.
func (n nextSteps) suggest(steps []widgets.Button) []widgets.Button {
	game := n.session.Game
	stronger, hasStronger := game.Opponent().Animal.Stronger()
	switch {
	case n.trend == rating.Winning && game.Handicap() > 0:
		stoneLess := n.Button("suggestion", sprites.IconMinus, i18n.StoneLess, func() { n.playWithHandicap(game.Handicap() - 1) })
		return slices.Insert(steps, 0, stoneLess)
	case n.trend == rating.Winning && hasStronger && !game.Matched:
		return slices.Insert(steps, 0, widgets.Button{
			ID: "suggestion", Icon: sprites.IconStar, Label: n.Say(i18n.TryAnimal, stronger.Name()), Do: func() { n.playAnimal(stronger) },
		})
	case n.trend == rating.Losing && len(n.easierGames()) > 0:
		return append(steps, n.Button("suggestion", sprites.IconHeart, i18n.Easier, n.offerEasier))
	}
	return steps
}

func (n nextSteps) easierGames() (rows []widgets.Row) {
	game := n.session.Game
	if weaker, ok := game.Opponent().Animal.Weaker(); ok && !game.Matched {
		rows = append(rows, widgets.Row{Detail: n.Say(i18n.EasierAnimal), Button: widgets.Button{
			ID: "easier-animal", Label: n.Say(weaker.Name()), Do: func() { n.playAnimal(weaker) },
			Picture: func(c *paint.Canvas, r paint.Rect) { animals.DrawPortrait(c, weaker, r) },
		}})
	}
	// Stones that the animal was given are taken away before the player gets any.
	if stones := max(0, game.Handicap()+1); stones <= match.MaxHandicap {
		next := game.Restart()
		next.SetHandicap(stones)
		rows = append(rows, widgets.Row{Detail: n.Say(i18n.AgainstRival, game.Opponent().Animal.Name()), Button: widgets.Button{
			ID: "easier-handicap", Label: n.Count(i18n.HeadStart, stones), Do: func() { n.playWithHandicap(stones) },
			Picture: panel.Thumbnail(&store.Game{Match: next, Squares: game.Squares}, n.session.Prefs),
		}})
	}
	return rows
}

func (n nextSteps) offerEasier() {
	var rows []layout.Box
	for _, row := range n.easierGames() {
		row.Mark = sprites.IconPlay
		rows = append(rows, n.UI.Row(row).Height(76))
	}
	n.Nav.OpenDialog(n.Say(i18n.Easier), func() layout.Box {
		return layout.Column(widgets.Wide, n.UI.Paragraph(n.Say(i18n.AboutEasier), widgets.Body), screen.Stack(rows...))
	})
}

// playAnimal starts the next game against an animal, which the menu then offers too.
func (n nextSteps) playAnimal(a animal.Animal) {
	s := n.session
	s.Prefs.Opponent.Animal = a
	s.Prefs.Opponent.MatchMe = false
	s.Prefs.Save()
	n.open.openNext(withComputer(s.Game.Restart(), match.AnimalSeat(a)), s.Game)
}

// playWithHandicap changes the options only if they gave the handicap, so that no later game gets one unasked.
func (n nextSteps) playWithHandicap(stones int) {
	s := n.session
	if options := &s.Prefs.Cards[topics.CardOf(s.Game.Position.Rules()).Card]; options.Handicap != 0 {
		options.Handicap = stones
		s.Prefs.Save()
	}
	next := s.Game.Restart()
	next.SetHandicap(stones)
	n.open.openNext(next, s.Game)
}
