package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/scenes/learn"
	"fiverow/sprites"
)

// nextSteps is what the result offers to do next: the next stop, a rematch, help, or the answer to an offer.
type nextSteps struct {
	gameScreen
	stop     *journey.Stop // nil off the journey
	progress journey.Progress
	help     []widgets.Row // none before the third loss in a row
}

// newNextSteps reads from the store what the steps depend on.
func newNextSteps(g gameScreen) nextSteps {
	game := g.session.Game
	n := nextSteps{gameScreen: g, stop: journey.ByID(game.StopID)}
	if n.stop != nil {
		n.progress = journey.Of(g.Store)
		if help, ok := n.progress.Help(n.stop); ok && !n.stopDone() {
			n.help = easier{g}.atStop(n.stop, help)
		}
	} else if results := g.Store.Results(); results.Losing(resultOf(game, results)) {
		n.help = easier{g}.games()
	}
	return n
}

func (n nextSteps) stopDone() bool { return n.stop != nil && journey.Earned(n.session.Game) > 0 }

// buttons returns the main action, and perhaps a quiet one beside it.
func (n nextSteps) buttons() []widgets.Button {
	s := n.session
	if only := n.forcedStep(); only != nil {
		return only
	}
	again := n.stepButton(match.Rematch)
	switch {
	case n.stopDone():
		return []widgets.Button{learn.OnwardButton(n.Kit, n.open, n.stop, n.progress)}
	case len(n.help) > 0:
		help := n.Button("suggestion", sprites.IconHeart, i18n.HelpMe, func() { easier{n.gameScreen}.offer(n.help) })
		return []widgets.Button{screen.Primary(again), help}
	case s.Game.Unsent():
		return []widgets.Button{screen.Primary(n.Button("send", sprites.IconSend, i18n.Send, n.send)), again}
	case s.CanRequest(match.SlideOn):
		return []widgets.Button{screen.Primary(n.stepButton(match.SlideOn)), again}
	}
	return []widgets.Button{screen.Primary(again)}
}

// others returns the steps that wait under More.
func (n nextSteps) others() []widgets.Button {
	if n.stopDone() {
		return []widgets.Button{n.stepButton(match.Rematch)}
	}
	return nil
}

// stepButton returns the button that asks to slide on, or else for a rematch.
func (n nextSteps) stepButton(of match.Proposal) widgets.Button {
	ask := func() { n.session.Request(of) }
	if of == match.SlideOn {
		return n.Button("slide-on", sprites.IconSlide, i18n.SlideOn, ask)
	}
	if n.stop != nil {
		return n.Button("rematch", sprites.IconAgain, i18n.OnceMore, ask)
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
	case game.Live.Room != "":
		toRoom := func() { n.open.OpenRoom(game.Live.Server, game.Live.Room) }
		step = screen.Primary(n.Button("to-room", sprites.IconPeople, i18n.BackToRoom, toRoom))
	case game.Live.Quick() && n.Prefs.Child:
		step = screen.Primary(n.Button("done", sprites.IconCheck, i18n.Done, n.Nav.Home))
	case game.Live.Quick():
		step = screen.Primary(n.Button("next-stranger", sprites.IconGlobe, i18n.NextStranger, func() { n.open.seekAgain(game) }))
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

// waitingWords says what keeps an offer or a move waiting, or is "".
func (n nextSteps) waitingWords() string {
	s := n.session
	switch status := s.Status(); {
	case status.Closed:
	case status.Lost && (s.Game.Offer.Waiting() || s.Game.Live.Unsent):
		return s.troubleWords()
	case status.Slow && s.Game.Live.Unsent:
		return n.Say(i18n.Sending)
	case s.Asking() && s.PresenceOf(s.Us().Other()) == session.Away:
		return n.Say(i18n.IsAway, s.OpponentName())
	case s.Asking():
		return n.Say(i18n.AwaitAnswer, s.OpponentName())
	}
	return ""
}

// box is the buttons in a row. An offer can be declined beside them.
func (n nextSteps) box() layout.Box {
	s := n.session
	next := n.buttons()
	if !s.Asked() || s.Status().Closed || n.waitingWords() != "" {
		return n.UI.Buttons(next...)
	}
	no := screen.Bare(n.Button("decline", sprites.IconClose, i18n.Decline, func() { s.Answer(false) }))
	return layout.Row(widgets.Tight, layout.Of(n.UI.Button(next[0]).At), n.UI.Button(no))
}
