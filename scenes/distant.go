package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// This file is what the play and result scenes show of distant players and of the connection to them.

// connectionWords is the situation where the connection decides it, and else "".
func (p *Play) connectionWords() string {
	game, status := p.session.Game, p.session.Status()
	switch {
	case game.Live.Gone || status.Later != nil:
		return p.Say(i18n.GameIsGone)
	case status.Lost:
		return p.session.troubleWords()
	case !status.Slow || game.OurTurn():
		return ""
	case game.Live.Unsent:
		return p.Say(i18n.Sending)
	}
	return p.Say(i18n.Connecting)
}

// detail is the small line below the situation.
func (p *Play) detail() string {
	s, game, status := p.session, p.session.Game, p.session.Status()
	opponent := s.PresenceOf(s.Us().Other())
	switch {
	case status.Lost:
		return s.keptWords()
	case game.Watched():
		return p.Say(i18n.YouWatch)
	case status.Slow && game.Live.Unsent && game.OurTurn():
		return p.Say(i18n.Sending)
	case status.Slow:
	case s.Asking() && game.Has(match.Live):
		return p.Say(i18n.AwaitAnswer, s.OpponentName())
	case p.countdown() != "":
	case opponent == session.Away && game.OurTurn():
		return p.Say(i18n.IsAway, s.OpponentName())
	case opponent == session.Away && !status.Clocks[match.Two].Running():
		return p.Say(i18n.GameWaits)
	case status.Watchers > 0:
		return p.Count(i18n.Watchers, status.Watchers)
	}
	return p.countdown()
}

func (p *Play) goOnHereButton() widgets.Button {
	game := p.session.Game
	return screen.Primary(p.Button("play-here", sprites.IconPeople, i18n.GoOnHere, func() {
		m := game.Match
		m.Seats[logic.Black].Holder, m.Seats[logic.White].Holder, m.Offer = match.Here, match.Here, match.Offer{}
		p.open.openNext(m, game)
	}))
}

func (g gameScreen) latestButton() widgets.Button {
	return screen.Primary(g.Button("latest", sprites.IconPlay, i18n.LatestRound, func() { g.open.Resume(g.session.Status().Later) }))
}

func (g gameScreen) withdrawButton() widgets.Button {
	return g.Button("withdraw", sprites.IconClose, i18n.Withdraw, func() { g.session.Answer(false) })
}

func (p *Play) askForHelp() {
	if s := p.session; s.CanRequest(match.Help) {
		p.Nav.Confirm(p.Say(i18n.AboutHelp), p.Button("yes", sprites.IconHint, i18n.AskForHelp, func() { s.Request(match.Help) }))
		p.Nav.Dialog.Title = p.Say(i18n.Hint)
	}
}

// sayButton returns the button for reactions in a live game, and else the other one.
func (g gameScreen) sayButton(other widgets.Button) widgets.Button {
	status := g.session.Status()
	if status.React == nil || g.session.Game.Over() && status.Lost {
		return other
	}
	return screen.Enabled(g.Button("say", sprites.IconSmile, i18n.SaySomething, func() {
		g.Nav.OpenActions(g.Say(i18n.WhatToSay), func() (buttons []widgets.Button) {
			for _, what := range live.Reactions {
				b := g.Button("say-"+input.ID(what), 0, words.Reactions[what].Text, func() {
					if !status.React(what) {
						g.Nav.Notify(g.Say(i18n.Reconnecting))
					}
				})
				b.Picture = func(c *paint.Canvas, r paint.Rect) {
					widgets.Icon(c, words.Reactions[what].Icon, r.Centre().Plus(paint.Vec{Y: -6}), 34, widgets.Accent)
				}
				buttons = append(buttons, b)
			}
			return buttons
		})
	}), !status.Lost)
}

// describeReactions adds a speech bubble for each player who has just said something: beside their piece in the near or the far area.
func (g gameScreen) describeReactions(near, far paint.Rect) {
	for who, area := range [...]paint.Rect{match.One: near, match.Two: far} {
		said := g.session.Status().Said[who]
		if said == "" {
			continue
		}
		icon, padding := 26.0, 10.0
		if area.W < 110 {
			icon, padding = 20, 6
		}
		wording := words.Reactions[said]
		text := g.UI.Fit(g.Say(wording.Text), widgets.Strong.In(widgets.Night), area.W-icon-2.5*padding, 40)
		bubble := area.Centred(text.Width()+icon+2.5*padding, 42)
		bubble.X = min(bubble.X, area.X+panel.BadgeSize+2*padding)
		g.UI.Add(widgets.Node{Role: access.Text, Label: g.Say(wording.Text), Rect: bubble, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
			c.Shadow(r.Moved(0, widgets.Tight), widgets.Wide, widgets.Gap, widgets.Shadow)
			c.Round(r, widgets.Wide, widgets.Cream)
			c.Round(paint.Rect{X: r.X, Y: r.Centre().Y, W: r.H / 2, H: r.H / 2}, 3, widgets.Cream) // the corner that makes it speech
			r = r.Inset(padding, 0)
			widgets.Icon(c, wording.Icon, r.CutLeft(icon, padding/2).Centre(), icon, widgets.DeepAccent)
			text.Draw(c, r)
		}})
	}
}

// waitingSteps is nextSteps where the connection or an offer leaves just one, and else nil.
func (r *Result) waitingSteps() []widgets.Button {
	s, game := r.session, r.session.Game
	var step widgets.Button
	switch {
	case s.Status().Later != nil:
		step = r.latestButton()
	case game.Watched():
		step = r.Button("leave", sprites.IconHome, i18n.StopWatching, r.Nav.Home)
	case game.Live.Gone:
		step = screen.Primary(r.Button("invite", sprites.IconGlobe, i18n.InviteAgain, func() { r.open.Invite(game.Rematch()) }))
	case s.Asking():
		step = r.withdrawButton()
	case s.Asked():
		// Both often tap Rematch at once. So the button stays under the finger, and says yes.
		step = screen.Primary(r.stepButton(game.Offer.Of))
		step.Do = func() { s.Answer(true) }
		if !s.Status().Lost { // else the offer may have been withdrawn
			step.Label = r.Say(i18n.SayYes, s.offerWords())
		}
	default:
		return nil
	}
	return []widgets.Button{step}
}

// describeSteps adds the buttons for what to do next, with what there is to say of an offer or the connection.
func (r *Result) describeSteps(area paint.Rect, next []widgets.Button) {
	s, status := r.session, r.session.Status()
	switch {
	case status.Closed:
		r.Offer(next...).At(area)
	case status.Lost && (s.Game.Offer.Waiting() || s.Game.Live.Unsent):
		r.Question(s.troubleWords(), next[0]).At(area)
	case status.Slow && s.Game.Live.Unsent:
		r.Question(r.Say(i18n.Sending), next[0]).At(area)
	case s.Asking() && s.PresenceOf(s.Us().Other()) == session.Away:
		r.Question(r.Say(i18n.IsAway, s.OpponentName()), next...).At(area)
	case s.Asking():
		r.Question(r.Say(i18n.AwaitAnswer, s.OpponentName()), next...).At(area)
	case s.Asked():
		area = area.Centred(area.W, 56)
		no := area.CutRight(widgets.Finger, widgets.Tight)
		r.UI.Button(next[0]).At(area)
		r.UI.Button(screen.Bare(r.Button("decline", sprites.IconClose, i18n.Decline, func() { s.Answer(false) }))).At(no)
	default:
		r.Offer(next...).At(area)
	}
}
