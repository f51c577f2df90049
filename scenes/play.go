package scenes

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// threatsUpTo is the strongest animal against which threats are shown unless the player says no.
const threatsUpTo = animal.Rabbit

// play is a game in progress.
type play struct {
	gameScreen
	hint, threats   think.Job
	steps           steppedHint
	advice, warning string // the words for the hint, and for the opponent's most urgent threat
}

func (*play) name() string { return playName }

// enter sets going whatever the position calls for. It is called after every change of the match too.
func (p *play) enter() {
	s := p.session
	p.leave()
	if s.game.Over() || s.game.Forked() {
		p.nav.swap(p.scene(true))
		return
	}
	s.onChange, s.panel.onMove = p.enter, p.move
	s.panel.clearMarks()
	p.advice, p.warning, p.steps = "", "", steppedHint{}
	if words := p.surpriseWords(); words != "" {
		p.announce(words)
	}
	opponent := s.game.Opponent()
	auto := s.prefs.Threats == store.Auto && opponent.Holder == match.Computer && opponent.Animal <= threatsUpTo
	auto = auto || s.prefs.Threats == store.Auto && s.game.Help
	if p.canCoach() && helpAllowed(s.game) && (auto || s.prefs.Threats == store.On) {
		p.threats.Ask(s.host.Thinker(), think.Request{Task: think.Threats, Position: s.game.Position})
	}
}

// tellOfEnd follows the match while another screen covers it, under which a flag may fall or the opponent win.
func (p *play) tellOfEnd() {
	if s := p.session; s.game.Over() {
		s.onChange = nil
		p.nav.mention(p.endWords(&s.game.Match))
	}
}

func (p *play) leave() {
	p.session.onChange = p.tellOfEnd
	p.hint.Stop()
	p.threats.Stop()
	p.hush()
}

// canCoach reports whether a hint or a threat mark would be of use. In Swap2 nobody wants the best move.
func (p *play) canCoach() bool { return p.session.canMove() && !p.session.game.InOpening() }

func (p *play) move(m logic.Move) {
	s, game := p.session, p.session.game
	switch foul := foulOf(game.Position, m); {
	case s.canMove() && foul != logic.NoFoul:
		anyway := p.button("yes", sprites.IconFlag, i18n.PlayAnyway, func() { s.play(m) })
		p.nav.warn(i18n.Forbidden, p.say(i18n.WouldLose, m.To, foulTexts[foul]), anyway)
	case s.canMove():
		s.play(m)
	case game.Has(match.ByLink) && !game.OurTurn():
		s.panel.refuse(p.say(i18n.FriendsTurn))
	default:
		s.panel.mention(p.situation())
	}
}

func (p *play) update() {
	panel := p.session.panel
	panel.update()
	if a, ok := p.poll(&p.threats); ok {
		p.warning = panel.showThreats(a.Threats, p.sides())
		if p.warning != "" {
			panel.tell(p.warning)
		}
	}
	if a, ok := p.poll(&p.hint); ok {
		p.advice = p.steps.begin(panel, a.Hint)
	}
}

func (p *play) askHint() {
	if s := p.session; !helpAllowed(s.game) {
		p.askForHelp()
	} else if p.canCoach() && p.steps.shown() {
		p.advice = p.steps.more(s.panel)
	} else if p.canCoach() && !p.hint.Running() {
		s.takeHelp()
		s.panel.board.PutBack()
		p.hint.Ask(s.host.Thinker(), think.Request{Task: think.Hint, Position: s.game.Position})
	}
}

func (p *play) key(key input.Key) bool {
	switch key {
	case input.KeyUndo:
		p.session.undo()
	case input.KeyRedo:
		p.session.redo()
	case input.KeyHint:
		p.askHint()
	default:
		return p.session.panel.key(key)
	}
	return true
}

func (p *play) describe(area paint.Rect) {
	s, game, l := p.session, p.session.game, gameLayout(area)
	near, view := game.Colour(match.One), s.panel.in(l.board)
	p.describeStrips(view, l)
	if buttons := p.answers(); buttons != nil {
		p.question(l.note, p.situation(), buttons...)
	} else {
		s.panel.describeBrowns(&l.note)
		caption := p.ui.Caption
		if p.facing() && game.Turn() != near {
			caption = p.ui.TurnedCaption
		}
		text, style := s.panel.prompt(p.situation())
		if s.status().lost {
			style.Ink = widgets.Warning
		}
		if text == p.advice || text == p.warning {
			p.describeListen(&l.note, text)
		}
		caption(l.note.Inset(widgets.Tight, 0), text, p.detail(), style)
	}

	help := enabled(p.steps.button(p.kit, p.askHint), p.canCoach())
	if game.Has(match.ByLink) && !game.OurTurn() {
		help = p.button("send", sprites.IconSend, i18n.Send, p.send)
		if game.Unsent() {
			help = primary(help)
		}
	}
	p.describeBar(l, p.sayButton(enabled(p.button("redo", sprites.IconRedo, i18n.Redo, s.redo), game.CanRedo())), help, p.actions)
	s.panel.describeBoard(view)
	s.panel.describeMoveList(l.moves)
	p.describeReactions(l.foot, l.head)
}

func (g gameScreen) facing() bool { return g.session.prefs.FaceToFace && g.session.game.BothHere() }

func (g gameScreen) describeStrips(view *board.View, l layout) {
	near := g.session.game.Colour(match.One)
	g.session.panel.describeStrip(view, l.head, g.strip(near.Other(), g.facing()))
	g.session.panel.describeStrip(view, l.foot, g.strip(near, false))
}

func (g gameScreen) strip(c logic.Colour, turned bool) strip {
	s, game := g.session, g.session.game
	return strip{
		colour: c, name: g.playerName(&game.Match, c), character: s.characterAt(c),
		active: game.Turn() == c && !game.Over(), clock: s.clockFace(c), turned: turned,
		presence: s.presence(c), reacting: s.reacting(c),
	}
}

func (p *play) choiceButton(choice match.Choice) widgets.Button {
	b := primary(p.button("choose-"+input.ID(choice), sprites.IconPlus, i18n.PlaceTwo, func() { p.session.choose(choice) }))
	if colour, ok := choice.Colour(); ok {
		b.Label, b.Spoken = p.say(colourText(colour)), p.say(i18n.PlayAs, colourText(colour))
		b.Picture = func(c *paint.Canvas, r paint.Rect) { board.Piece{Piece: colour.Stone(), Size: r.W}.Draw(c, r.Centre()) }
	}
	return b
}

// answers returns the buttons for a question that the situation puts, if it puts one.
func (p *play) answers() (buttons []widgets.Button) {
	s, game := p.session, p.session.game
	switch status := s.status(); {
	case status.later != nil:
		return []widgets.Button{p.latestButton()}
	case game.Live.Gone:
		return []widgets.Button{p.goOnHereButton()}
	case status.lost: // its words need the room
	case game.Clock.Paused:
		return []widgets.Button{primary(p.button("go-on", sprites.IconPlay, i18n.GoOn, s.togglePause))}
	case s.asked():
		return []widgets.Button{
			p.button("decline", sprites.IconClose, i18n.Decline, func() { s.answer(false) }),
			primary(p.button("accept", sprites.IconCheck, i18n.Accept, func() { s.answer(true) })),
		}
	case game.OurTurn():
		for _, choice := range game.Choices() {
			buttons = append(buttons, p.choiceButton(choice))
		}
	}
	return buttons
}

// actions returns what More offers beside sharing.
func (p *play) actions() []widgets.Button {
	s, game := p.session, p.session.game
	offer := enabled(p.button("offer-draw", sprites.IconDraw, i18n.OfferDraw, p.offerDraw), s.canRequest(match.Draw))
	if s.asking() && game.Has(match.Live) {
		offer = p.withdrawButton()
	}
	other := p.button("restart", sprites.IconAgain, i18n.NewGame, p.restart)
	if s.status().invitation != "" {
		other = enabled(p.button("invite", sprites.IconEye, i18n.InviteWatchers, func() { inviteWatchers(p.kit, game) }), !game.Live.Gone)
	}
	if s.status().closed {
		return []widgets.Button{other}
	}
	actions := []widgets.Button{offer, p.button("resign", sprites.IconFlag, i18n.Resign, p.askResign), other}
	if game.CanPause() && !game.Clock.Paused {
		actions = append(actions, p.button("pause", sprites.IconPause, i18n.Pause, s.togglePause))
	}
	if game.Position.Variant().Passes {
		actions = append(actions, enabled(p.button("pass", sprites.IconLast, i18n.PassTurn, p.askPass), p.canCoach()))
	}
	if game.Has(match.ByLink) {
		actions = append(actions, p.button("play-here", sprites.IconPeople, i18n.PlayHere, func() { s.edit((*match.Match).PlayHere) }))
	}
	return actions
}

func (p *play) restart() {
	s := p.session
	if s.game.Position.Ply() > 0 && s.store.AllSaved() {
		p.nav.mention(p.say(i18n.GameKept))
	} else if s.game.Position.Ply() > 0 {
		p.nav.notify(p.say(i18n.GameNotSaved))
	}
	p.open.next(s.game.Restart(), s.game)
}

func (p *play) askResign() {
	loser := p.session.game.Seats[p.session.us()].Player // the computer may change the colours meanwhile
	winner := p.sides()[p.session.us().Other()]
	p.nav.confirm(p.say(i18n.ReallyResign, winner), p.button("yes", sprites.IconFlag, i18n.Resign, func() { p.session.resign(p.session.game.Colour(loser)) }))
}

func (p *play) askPass() {
	pass := p.button("yes", sprites.IconLast, i18n.PassTurn, func() { p.session.play(logic.Move{Kind: logic.Pass}) })
	if last, _ := p.session.game.Position.Last(); last.Kind == logic.Pass {
		p.nav.confirm(p.say(i18n.SecondPass), pass)
	} else {
		pass.Do()
	}
}

func (p *play) offerDraw() {
	if !p.session.game.BothHere() {
		p.session.request(match.Draw)
		return
	}
	p.nav.confirm(p.say(i18n.BothAgree), p.button("yes", sprites.IconDraw, i18n.Draw, func() { p.session.request(match.Draw) }))
}
