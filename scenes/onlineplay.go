package scenes

import (
	"fiverow/internal/i18n"
	"fiverow/internal/live"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// This file is what the play and result scenes show of distant players and of the connection to them.

// connectionWords is the situation where the connection decides it, and else "".
func (p *play) connectionWords() string {
	game, status := p.session.game, p.session.status()
	switch {
	case game.Live.Gone || status.later != nil:
		return p.say(i18n.GameIsGone)
	case status.lost:
		return p.session.troubleWords()
	case !status.slow || game.OurTurn():
		return ""
	case game.Live.Unsent:
		return p.say(i18n.Sending)
	}
	return p.say(i18n.Connecting)
}

// keptWords says what becomes of an act that cannot be sent just now.
func (s *openGame) keptWords() string {
	switch {
	case !s.game.Live.Unsent:
		return ""
	case !s.store.AllSaved():
		return s.say(i18n.StayToSend)
	case s.game.Live.Unconfirmed > 0:
		return s.say(i18n.MoveIsKept)
	}
	return s.say(i18n.ActIsKept)
}

// detail is the small line below the situation.
func (p *play) detail() string {
	s, game, status := p.session, p.session.game, p.session.status()
	opponent := s.presence(s.us().Other())
	switch {
	case status.lost:
		return s.keptWords()
	case game.Watched():
		return p.say(i18n.YouWatch)
	case status.slow && game.Live.Unsent && game.OurTurn():
		return p.say(i18n.Sending)
	case status.slow:
	case s.asking() && game.Has(match.Live):
		return p.say(i18n.AwaitAnswer, s.opponentName())
	case p.countdown() != "":
	case opponent == away && game.OurTurn():
		return p.say(i18n.IsAway, s.opponentName())
	case opponent == away && !status.clocks[match.Two].Running():
		return p.say(i18n.GameWaits)
	case status.watchers > 0:
		return p.count(i18n.Watchers, status.watchers)
	}
	return p.countdown()
}

func (p *play) goOnHereButton() widgets.Button {
	game := p.session.game
	return primary(p.button("play-here", sprites.IconPeople, i18n.GoOnHere, func() {
		m := game.Match
		m.Seats[logic.Black].Holder, m.Seats[logic.White].Holder, m.Offer = match.Here, match.Here, match.Offer{}
		p.open.next(m, game)
	}))
}

func (g gameScreen) latestButton() widgets.Button {
	return primary(g.button("latest", sprites.IconPlay, i18n.LatestRound, func() { g.open.resume(g.session.status().later) }))
}

func (g gameScreen) withdrawButton() widgets.Button {
	return g.button("withdraw", sprites.IconClose, i18n.Withdraw, func() { g.session.answer(false) })
}

// underWay reports whether a game is being played on a server.
func underWay(game *store.Game) bool { return game.IsLive() && !game.Over() && !game.Live.Gone }

// helpAllowed reports whether the coach and the engine may speak of a game. While it is played live, that takes both players' yes.
func helpAllowed(game *store.Game) bool { return !underWay(game) || game.Help }

func (p *play) askForHelp() {
	if s := p.session; s.canRequest(match.Help) {
		p.nav.confirm(p.say(i18n.AboutHelp), p.button("yes", sprites.IconHint, i18n.AskForHelp, func() { s.request(match.Help) }))
		p.nav.dialog.title = p.say(i18n.Hint)
	}
}

// sayButton returns the button for reactions in a live game, and else the other one.
func (g gameScreen) sayButton(other widgets.Button) widgets.Button {
	status := g.session.status()
	if status.react == nil || g.session.game.Over() && status.lost {
		return other
	}
	return enabled(g.button("say", sprites.IconSmile, i18n.SaySomething, func() {
		g.nav.openActions(g.say(i18n.WhatToSay), func() (buttons []widgets.Button) {
			for _, what := range live.Reactions {
				b := g.button("say-"+input.ID(what), 0, reactions[what].text, func() {
					if !status.react(what) {
						g.nav.notify(g.say(i18n.Reconnecting))
					}
				})
				b.Picture = func(c *paint.Canvas, r paint.Rect) {
					widgets.Icon(c, reactions[what].icon, r.Centre().Plus(paint.Vec{Y: -6}), 34, widgets.Accent)
				}
				buttons = append(buttons, b)
			}
			return buttons
		})
	}), !status.lost)
}

// reacting reports whether a player's speech bubble is showing.
func (s *openGame) reacting(c logic.Colour) bool {
	return s.status().said[s.game.Seats[c].Player] != ""
}

// describeReactions adds a speech bubble for each player who has just said something: beside their piece in the near or the far area.
func (g gameScreen) describeReactions(near, far paint.Rect) {
	for who, area := range [...]paint.Rect{match.One: near, match.Two: far} {
		said := g.session.status().said[who]
		if said == "" {
			continue
		}
		icon, padding := 26.0, 10.0
		if area.W < 110 {
			icon, padding = 20, 6
		}
		words := reactions[said]
		text := g.ui.Fit(g.say(words.text), widgets.Strong.In(widgets.Night), area.W-icon-2.5*padding, 40)
		bubble := area.Centred(text.Width()+icon+2.5*padding, 42)
		bubble.X = min(bubble.X, area.X+badgeSize+2*padding)
		g.ui.Add(widgets.Node{Role: access.Text, Label: g.say(words.text), Rect: bubble, Draw: func(c *paint.Canvas, r paint.Rect, _ widgets.State) {
			c.Shadow(r.Moved(0, widgets.Tight), widgets.Wide, widgets.Gap, widgets.Shadow)
			c.Round(r, widgets.Wide, widgets.Cream)
			c.Round(paint.Rect{X: r.X, Y: r.Centre().Y, W: r.H / 2, H: r.H / 2}, 3, widgets.Cream) // the corner that makes it speech
			r = r.Inset(padding, 0)
			widgets.Icon(c, words.icon, r.CutLeft(icon, padding/2).Centre(), icon, widgets.DeepAccent)
			text.Draw(c, r)
		}})
	}
}

// draw paints a light beside a player's piece: lit, or just its rim.
func (p presence) draw(c *paint.Canvas, at paint.Vec) {
	if p == unknown {
		return
	}
	c.Disc(at, 16, widgets.Sheet)
	if p == there {
		c.Disc(at, 11, widgets.Accent)
	} else {
		c.Ring(at, 11, 2, widgets.Muted)
	}
}

// waitingSteps is nextSteps where the connection or an offer leaves just one, and else nil.
func (r *result) waitingSteps() []widgets.Button {
	s, game := r.session, r.session.game
	var step widgets.Button
	switch {
	case s.status().later != nil:
		step = r.latestButton()
	case game.Watched():
		step = r.button("leave", sprites.IconHome, i18n.StopWatching, r.nav.home)
	case game.Live.Gone:
		step = primary(r.button("invite", sprites.IconGlobe, i18n.InviteAgain, func() { r.open.invite(game.Rematch()) }))
	case s.asking():
		step = r.withdrawButton()
	case s.asked():
		// Both often tap Rematch at once. So the button stays under the finger, and says yes.
		step = primary(r.stepButton(game.Offer.Of))
		step.Do = func() { s.answer(true) }
		if !s.status().lost { // else the offer may have been withdrawn
			step.Label = r.say(i18n.SayYes, s.offerWords())
		}
	default:
		return nil
	}
	return []widgets.Button{step}
}

// describeSteps adds the buttons for what to do next, with what there is to say of an offer or the connection.
func (r *result) describeSteps(area paint.Rect, next []widgets.Button) {
	s, status := r.session, r.session.status()
	switch {
	case status.closed:
		r.offer(area, next...)
	case status.lost && (s.game.Offer.Waiting() || s.game.Live.Unsent):
		r.question(area, s.troubleWords(), next[0])
	case status.slow && s.game.Live.Unsent:
		r.question(area, r.say(i18n.Sending), next[0])
	case s.asking() && s.presence(s.us().Other()) == away:
		r.question(area, r.say(i18n.IsAway, s.opponentName()), next...)
	case s.asking():
		r.question(area, r.say(i18n.AwaitAnswer, s.opponentName()), next...)
	case s.asked():
		area = area.Centred(area.W, 56)
		no := area.CutRight(widgets.Finger, widgets.Tight)
		r.ui.Button(area, next[0])
		r.ui.Button(no, bare(r.button("decline", sprites.IconClose, i18n.Decline, func() { s.answer(false) })))
	default:
		r.offer(area, next...)
	}
}
