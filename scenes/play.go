package scenes

import (
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/online"
	"fiverow/sprites"
)

// threatsUpTo is the strongest animal against which threats are shown unless the player says no.
const threatsUpTo = animal.Rabbit

// Play is a game in progress.
type Play struct {
	gameScreen
	hint, threats   think.Job
	steps           panel.SteppedHint
	advice, warning string // the words for the hint, and for the opponent's most urgent threat
}

func (*Play) Name() string { return PlayName }

// Enter sets going whatever the position calls for. It is called after every change of the match too.
func (p *Play) Enter() {
	s := p.session
	p.Leave()
	if s.Game.Over() || s.Game.Forked() {
		p.Nav.Swap(p.scene(true))
		return
	}
	s.onChange, s.Panel.OnMove = p.Enter, p.move
	s.Panel.ClearMarks()
	p.advice, p.warning, p.steps = "", "", panel.SteppedHint{}
	if words := p.surpriseWords(); words != "" {
		p.Announce(words)
	}
	opponent := s.Game.Opponent()
	auto := s.Prefs.Threats == store.Auto && opponent.Holder == match.Computer && opponent.Animal <= threatsUpTo
	auto = auto || s.Prefs.Threats == store.Auto && s.Game.Help
	if p.canCoach() && session.HelpAllowed(s.Game) && (auto || s.Prefs.Threats == store.On) {
		p.threats.Ask(s.Host.Thinker(), think.Request{Task: think.Threats, Position: s.Game.Position})
	}
}

// tellOfEnd follows the match while another screen covers it, under which a flag may fall or the opponent win.
func (p *Play) tellOfEnd() {
	if s := p.session; s.Game.Over() {
		s.onChange = nil
		p.Nav.Mention(p.EndWords(&s.Game.Match))
	}
}

func (p *Play) Leave() {
	p.session.onChange = p.tellOfEnd
	p.hint.Stop()
	p.threats.Stop()
	p.Hush()
}

// canCoach reports whether a hint or a threat mark would be of use. In Swap2 nobody wants the best move.
func (p *Play) canCoach() bool { return p.session.CanMove() && !p.session.Game.InOpening() }

func (p *Play) move(m logic.Move) {
	s, game := p.session, p.session.Game
	switch foul := words.FoulOf(game.Position, m); {
	case s.CanMove() && foul != logic.NoFoul:
		anyway := p.Button("yes", sprites.IconFlag, i18n.PlayAnyway, func() { s.Play(m) })
		p.Nav.Warn(i18n.Forbidden, p.Say(i18n.WouldLose, m.To, words.FoulTexts[foul]), anyway)
	case s.CanMove():
		s.Play(m)
	case game.Has(match.ByLink) && !game.OurTurn():
		s.Panel.Refuse(p.Say(i18n.FriendsTurn))
	default:
		s.Panel.Mention(p.situation())
	}
}

func (p *Play) Update() {
	panel := p.session.Panel
	panel.Update()
	if a, ok := p.Poll(&p.threats); ok {
		p.warning = panel.ShowThreats(a.Threats, p.sides())
		if p.warning != "" {
			panel.Tell(p.warning)
		}
	}
	if a, ok := p.Poll(&p.hint); ok {
		p.advice = p.steps.Begin(panel, a.Hint)
	}
}

func (p *Play) askHint() {
	if s := p.session; !session.HelpAllowed(s.Game) {
		p.askForHelp()
	} else if p.canCoach() && p.steps.Shown() {
		p.advice = p.steps.More(s.Panel)
	} else if p.canCoach() && !p.hint.Running() {
		s.TakeHelp()
		s.Panel.Board.PutBack()
		p.hint.Ask(s.Host.Thinker(), think.Request{Task: think.Hint, Position: s.Game.Position})
	}
}

func (p *Play) Key(key input.Key) bool {
	switch key {
	case input.KeyUndo:
		p.session.Undo()
	case input.KeyRedo:
		p.session.Redo()
	case input.KeyHint:
		p.askHint()
	default:
		return p.session.Panel.Key(key)
	}
	return true
}

func (p *Play) Describe(area paint.Rect) {
	s, game, l := p.session, p.session.Game, panel.GameLayout(area)
	near, view := game.Colour(match.One), s.Panel.In(l.Board)
	p.describeStrips(view, l)
	if buttons := p.answers(); buttons != nil {
		p.Question(p.situation(), buttons...).At(l.Note)
	} else {
		s.Panel.DescribeBrowns(&l.Note)
		caption := p.UI.Caption
		if p.facing() && game.Turn() != near {
			caption = p.UI.TurnedCaption
		}
		text, style := s.Panel.Prompt(p.situation())
		if s.Status().Lost {
			style.Ink = widgets.Warning
		}
		if text == p.advice || text == p.warning {
			p.DescribeListen(&l.Note, text)
		}
		caption(text, p.detail(), style).At(l.Note.Inset(widgets.Tight, 0))
	}

	help := screen.Enabled(p.steps.Button(p.Kit, p.askHint), p.canCoach())
	if game.Has(match.ByLink) && !game.OurTurn() {
		help = p.Button("send", sprites.IconSend, i18n.Send, p.send)
		if game.Unsent() {
			help = screen.Primary(help)
		}
	}
	p.describeBar(l, p.sayButton(screen.Enabled(p.Button("redo", sprites.IconRedo, i18n.Redo, s.Redo), game.CanRedo())), help, p.actions)
	s.Panel.DescribeBoard(view)
	s.Panel.DescribeMoveList(l.Moves)
	p.describeReactions(l.Foot, l.Head)
}

func (g gameScreen) facing() bool { return g.session.Prefs.FaceToFace && g.session.Game.BothHere() }

func (g gameScreen) describeStrips(view *board.View, l panel.Layout) {
	near := g.session.Game.Colour(match.One)
	g.session.Panel.DescribeStrip(view, l.Head, g.strip(near.Other(), g.facing()))
	g.session.Panel.DescribeStrip(view, l.Foot, g.strip(near, false))
}

func (g gameScreen) strip(c logic.Colour, turned bool) panel.Strip {
	s, game := g.session, g.session.Game
	return panel.Strip{
		Colour: c, Name: g.PlayerName(&game.Match, c), Character: s.characterAt(c),
		Active: game.Turn() == c && !game.Over(), Clock: s.ClockFace(c), Turned: turned,
		Presence: s.PresenceOf(c), Reacting: s.reacting(c),
	}
}

func (p *Play) choiceButton(choice match.Choice) widgets.Button {
	b := screen.Primary(p.Button("choose-"+input.ID(choice), sprites.IconPlus, i18n.PlaceTwo, func() { p.session.Choose(choice) }))
	if colour, ok := choice.Colour(); ok {
		b.Label, b.Spoken = p.Say(words.ColourText(colour)), p.Say(i18n.PlayAs, words.ColourText(colour))
		b.Picture = func(c *paint.Canvas, r paint.Rect) { board.Piece{Piece: colour.Stone(), Size: r.W}.Draw(c, r.Centre()) }
	}
	return b
}

// answers returns the buttons for a question that the situation puts, if it puts one.
func (p *Play) answers() (buttons []widgets.Button) {
	s, game := p.session, p.session.Game
	switch status := s.Status(); {
	case status.Later != nil:
		return []widgets.Button{p.latestButton()}
	case game.Live.Gone:
		return []widgets.Button{p.goOnHereButton()}
	case status.Lost: // its words need the room
	case game.Clock.Paused:
		return []widgets.Button{screen.Primary(p.Button("go-on", sprites.IconPlay, i18n.GoOn, s.TogglePause))}
	case s.Asked():
		return []widgets.Button{
			p.Button("decline", sprites.IconClose, i18n.Decline, func() { s.Answer(false) }),
			screen.Primary(p.Button("accept", sprites.IconCheck, i18n.Accept, func() { s.Answer(true) })),
		}
	case game.OurTurn():
		for _, choice := range game.Choices() {
			buttons = append(buttons, p.choiceButton(choice))
		}
	}
	return buttons
}

// actions returns what More offers beside sharing.
func (p *Play) actions() []widgets.Button {
	s, game := p.session, p.session.Game
	offer := screen.Enabled(p.Button("offer-draw", sprites.IconDraw, i18n.OfferDraw, p.offerDraw), s.CanRequest(match.Draw))
	if s.Asking() && game.Has(match.Live) {
		offer = p.withdrawButton()
	}
	other := p.Button("restart", sprites.IconAgain, i18n.NewGame, p.restart)
	if s.Status().Invitation != "" {
		other = screen.Enabled(p.Button("invite", sprites.IconEye, i18n.InviteWatchers, func() { online.InviteWatchers(p.Kit, game) }), !game.Live.Gone)
	}
	if s.Status().Closed {
		return []widgets.Button{other}
	}
	actions := []widgets.Button{offer, p.Button("resign", sprites.IconFlag, i18n.Resign, p.askResign), other}
	if game.CanPause() && !game.Clock.Paused {
		actions = append(actions, p.Button("pause", sprites.IconPause, i18n.Pause, s.TogglePause))
	}
	if game.Position.Variant().Passes {
		actions = append(actions, screen.Enabled(p.Button("pass", sprites.IconLast, i18n.PassTurn, p.askPass), p.canCoach()))
	}
	if game.Has(match.ByLink) {
		actions = append(actions, p.Button("play-here", sprites.IconPeople, i18n.PlayHere, func() { s.Edit((*match.Match).PlayHere) }))
	}
	return actions
}

func (p *Play) restart() {
	s := p.session
	if s.Game.Position.Ply() > 0 && s.Store.AllSaved() {
		p.Nav.Mention(p.Say(i18n.GameKept))
	} else if s.Game.Position.Ply() > 0 {
		p.Nav.Notify(p.Say(i18n.GameNotSaved))
	}
	p.open.openNext(s.Game.Restart(), s.Game)
}

func (p *Play) askResign() {
	loser := p.session.Game.Seats[p.session.Us()].Player // the computer may change the colours meanwhile
	winner := p.sides()[p.session.Us().Other()]
	p.Nav.Confirm(p.Say(i18n.ReallyResign, winner), p.Button("yes", sprites.IconFlag, i18n.Resign, func() { p.session.Resign(p.session.Game.Colour(loser)) }))
}

func (p *Play) askPass() {
	pass := p.Button("yes", sprites.IconLast, i18n.PassTurn, func() { p.session.Play(logic.Move{Kind: logic.Pass}) })
	if last, _ := p.session.Game.Position.Last(); last.Kind == logic.Pass {
		p.Nav.Confirm(p.Say(i18n.SecondPass), pass)
	} else {
		pass.Do()
	}
}

func (p *Play) offerDraw() {
	if !p.session.Game.BothHere() {
		p.session.Request(match.Draw)
		return
	}
	p.Nav.Confirm(p.Say(i18n.BothAgree), p.Button("yes", sprites.IconDraw, i18n.Draw, func() { p.session.Request(match.Draw) }))
}
