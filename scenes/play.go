package scenes

import (
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/session"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/scenes/learn"
	"fiverow/scenes/online"
	"fiverow/sprites"
)

// threatsUpTo is the strongest animal against which threats are shown unless the player says no.
const threatsUpTo = animal.Rabbit

// play is a game in progress.
type play struct {
	gameScreen
	hint, threats   think.Job
	steps           panel.SteppedHint
	advice, warning string // the words for the hint, and for the opponent's most urgent threat
	numberSteps     int    // how far the number that the player is about to name has been raised
}

func (*play) Name() string { return PlayName }

// Enter sets going whatever the position calls for. It is called after every change of the match too.
func (p *play) Enter() {
	s := p.session
	p.Leave()
	if s.Game.Over() || s.Game.Forked() || p.awaitsFriend() {
		p.Nav.Swap(p.scene(true))
		return
	}
	if p.open.demonstrate(s.Game) {
		return
	}
	s.onChange = p.Enter
	s.Panel.OnMove = p.move
	s.Panel.Turned = s.facing() && s.Game.Turn() != s.Game.Colour(match.One)
	s.Panel.ClearMarks()
	p.advice, p.warning = "", ""
	p.steps = panel.SteppedHint{}
	p.showOpening()
	if surprise := p.situation().surpriseWords(); surprise != "" && !s.Game.Position.SlidingBegins() { // the board tells of that
		p.Tell(surprise)
	}
	if p.canCoach() && session.HelpAllowed(s.Game) && p.wantsThreats() {
		p.threats.Ask(s.Host.Thinker(), think.Request{Task: think.Threats, Position: s.Game.Position})
	}
}

// wantsThreats reports whether the settings ask for threats to be marked in this game.
func (p *play) wantsThreats() bool {
	if p.Prefs.Threats != store.Auto {
		return p.Prefs.Threats == store.On
	}
	opponent := p.session.Game.Opponent()
	return p.session.Game.Help || opponent.Holder == match.Computer && opponent.Animal <= threatsUpTo
}

// tellOfEnd follows the match while another screen covers it, under which a flag may fall or the opponent win.
func (p *play) tellOfEnd() {
	if s := p.session; s.Game.Over() {
		s.onChange = nil
		p.Nav.Mention(p.EndOfGame(s.Game))
	}
}

func (p *play) Leave() {
	p.session.onChange = p.tellOfEnd
	p.hint.Stop()
	p.threats.Stop()
	p.DropOldLines()
}

// canCoach reports whether a hint or a threat mark would be of use. In an opening nobody wants the best move.
func (p *play) canCoach() bool { return p.session.CanMove() && !p.session.Game.InOpening() }

func (p *play) move(m logic.Move) {
	s := p.session
	game := p.session.Game
	switch foul := foulOf(game.Position, m); {
	case s.CanPick():
		p.pickFifth(m.To)
	case s.CanMove() && game.Due().CheckMove(m) != nil:
		s.Panel.Refuse(p.OpeningRefusal(game.Due()))
	case s.CanMove() && foul != logic.NoFoul:
		anyway := p.Button("yes", sprites.IconFlag, i18n.PlayAnyway, func() { s.Play(m) })
		p.Nav.Warn(i18n.Forbidden, p.Say(i18n.WouldLose, m.To, words.FoulTexts[foul]), anyway)
	case s.CanMove():
		s.Play(m)
	case game.Has(match.ByLink) && !game.OurTurn():
		s.Panel.Refuse(p.Say(i18n.FriendsTurn))
	default:
		s.Panel.Mention(p.situation().line())
	}
}

func (p *play) Update() {
	onScreen := p.session.Panel
	onScreen.Update()
	answer, ok := p.Poll(&p.threats)
	if ok {
		p.warning = panel.ShowThreats(onScreen, answer.Threats, p.session.sides())
		if p.warning != "" {
			onScreen.Tell(p.warning)
		}
	}
	answer, ok = p.Poll(&p.hint)
	if ok {
		p.advice = p.steps.Begin(onScreen, answer.Hint)
	}
}

func (p *play) askHint() {
	switch s := p.session; {
	case s.Game.Live.Paired():
		s.Panel.Mention(p.Say(i18n.NoHintsHere))
	case !session.HelpAllowed(s.Game):
		p.askForHelp()
	case !p.canCoach():
	case p.steps.Shown():
		p.advice = p.steps.More(s.Panel)
	case !p.hint.Running():
		s.TakeHelp()
		s.Panel.Board.PutBack()
		p.hint.Ask(s.Host.Thinker(), think.Request{Task: think.Hint, Position: s.Game.Position})
	}
}

func (p *play) Key(key input.Key) bool {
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

func (p *play) Describe(area paint.Rect) {
	s := p.session
	l := p.gameLayout(area)
	view := s.Panel.In(l.Board)
	p.describeStrips(view, l)
	p.note(l).Place(l.Note)
	panel.ButtonBar(p.Kit, l, p.barButtons()...).Place(l.Bar)
	p.describeBoard(view, l)
}

func (p *play) barButtons() []widgets.Button {
	undo := p.undoButton()
	undo.Repeats = true
	buttons := []widgets.Button{p.Button("menu", sprites.IconHome, i18n.Menu, p.Nav.Home), undo}
	if p.canSay() {
		buttons = append(buttons, p.sayButton())
	}
	return append(buttons, p.helpButton(), p.moreButton(p.actions))
}

func (p *play) situation() situation {
	return situation{Words: p.Words, session: p.session, advice: p.advice, warning: p.warning, looking: p.hint.Running()}
}

// note is the line that says what is happening, with the buttons that answer it if it is a question.
// A remark takes its place while it says no more than whose turn it is.
func (p *play) note(l panel.Layout) layout.Box {
	s := p.session
	now := p.situation()
	if buttons := p.answers(); buttons != nil {
		return p.Question(now.line(), buttons...)
	}
	caption := p.UI.Caption
	if s.Panel.Turned {
		caption = p.UI.TurnedCaption
	}
	text, style := s.Panel.Prompt(now.line())
	if remark := p.remark(l); !remark.Empty() && now.routine(text) {
		forScreenReaders := p.UI.Box(widgets.Node{Role: access.Text, Label: strings.TrimSpace(text + " " + now.detail())})
		return panel.WithBrowns(s.Panel, p.withGoal(layout.Row(0, remark, forScreenReaders.Width(1)), ""))
	}
	if s.Status().Lost {
		style.Ink = widgets.Warning
	}
	prompt := caption(text, now.detail(), style).Pad(widgets.Tight, 0)
	listen := layout.If(text == p.advice || text == p.warning, p.Listen(text))
	return panel.WithBrowns(s.Panel, p.withGoal(layout.Of(func(room paint.Rect) {
		var promptAt paint.Rect // the button stands after the words, but is reached before them
		layout.Row(0, layout.Into(&promptAt), listen).Place(room)
		prompt.Place(promptAt)
	}), text+now.detail()))
}

// withGoal puts a stop's goal below the note. In a low room it gives way, unless the note is just a short line.
func (p *play) withGoal(note layout.Box, line string) layout.Box {
	const roomForBoth = 64
	goal, ok := p.session.goal()
	return layout.Choosing(func(room paint.Rect) layout.Box {
		short := line != "" && widgets.Body.Width(line) < room.W-widgets.Finger
		if ok && (short || room.H >= roomForBoth) {
			return layout.Column(0, note.Heights(0, layout.Unlimited), goal.Line())
		}
		return note
	})
}

// remark is the bubble of whoever is speaking, the far player first.
func (p *play) remark(l panel.Layout) layout.Box {
	far, near := p.strips()
	if remark := far.Remark(p.session.Panel, l.Head); !remark.Empty() {
		return remark
	}
	return near.Remark(p.session.Panel, l.Foot)
}

// helpButton asks for a hint. While a friend by link is to move, it sends the game.
func (p *play) helpButton() widgets.Button {
	game := p.session.Game
	if !game.Has(match.ByLink) || game.OurTurn() {
		return screen.Enabled(p.steps.Button(p.Kit, p.askHint), p.canCoach() && !game.Live.Paired())
	}
	send := p.Button("send", sprites.IconSend, i18n.Send, p.send)
	if game.Unsent() {
		return screen.Primary(send)
	}
	return send
}

// answers returns the buttons for a question that the situation puts, if it puts one.
func (p *play) answers() []widgets.Button {
	s := p.session
	game := p.session.Game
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
	case s.openingAsks():
		return p.openingAnswers()
	}
	return nil
}

// actions returns what More offers beside sharing.
func (p *play) actions() []widgets.Button {
	s := p.session
	game := p.session.Game
	offer := screen.Enabled(p.Button("offer-draw", sprites.IconDraw, i18n.OfferDraw, p.offerDraw), s.CanRequest(match.Draw))
	if s.Asking() && game.Has(match.Live) {
		offer = p.withdrawButton()
	}
	if s.Status().Closed {
		return nil
	}
	actions := []widgets.Button{offer, p.Button("resign", sprites.IconFlag, i18n.Resign, p.askResign)}
	if !game.IsLive() {
		actions = append(actions, p.Button("restart", sprites.IconAgain, i18n.NewGame, p.restart))
	}
	actions = append(actions, online.DeviceButtons(p.Kit, s.Device(), game)...)
	if game.CanRedo() {
		actions = append(actions, p.Button("redo", sprites.IconRedo, i18n.Redo, s.Redo))
	}
	if game.StopID != "" {
		actions = append(actions, learn.MapButton(p.Kit, p.open))
	}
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

func (p *play) restart() {
	s := p.session
	if s.Game.Position.Ply() > 0 && s.Store.AllSaved() {
		p.Nav.Mention(p.Say(i18n.GameKept))
	}
	p.open.openNext(s.Game.Restart(), s.Game)
}

func (p *play) askResign() {
	loser := p.session.Game.Seats[p.session.Us()].Player // the computer may change the colours meanwhile
	winner := p.session.sides()[p.session.Us().Other()]
	resign := p.Button("yes", sprites.IconFlag, i18n.Resign, func() { p.session.Resign(p.session.Game.Colour(loser)) })
	p.Nav.Confirm(p.Say(i18n.ReallyResign, winner), resign)
}

func (p *play) askPass() {
	pass := p.Button("yes", sprites.IconLast, i18n.PassTurn, func() { p.session.Play(logic.Move{Kind: logic.Pass}) })
	if last, _ := p.session.Game.Position.Last(); last.Kind == logic.Pass {
		p.Nav.Confirm(p.Say(i18n.SecondPass), pass)
	} else {
		pass.Do()
	}
}

func (p *play) offerDraw() {
	if !p.session.Game.BothHere() {
		p.session.Request(match.Draw)
		return
	}
	p.Nav.Confirm(p.Say(i18n.BothAgree), p.Button("yes", sprites.IconDraw, i18n.Draw, func() { p.session.Request(match.Draw) }))
}

// goOnHereButton turns a live game that the server has lost into one for two people at this device.
func (p *play) goOnHereButton() widgets.Button {
	game := p.session.Game
	return screen.Primary(p.Button("play-here", sprites.IconPeople, i18n.GoOnHere, func() {
		m := game.Match
		m.Seats[logic.Black].Holder, m.Seats[logic.White].Holder = match.Here, match.Here
		m.Offer = match.Offer{}
		p.open.openNext(m, game)
	}))
}

// askForHelp offers to ask a distant opponent whether both may take hints.
func (p *play) askForHelp() {
	if s := p.session; s.CanRequest(match.Help) {
		p.Nav.Confirm(p.Say(i18n.AboutHelp), p.Button("yes", sprites.IconHint, i18n.AskForHelp, func() { s.Request(match.Help) }))
		p.Nav.Dialog.Title = p.Say(i18n.Hint)
	}
}

// foulOf returns why a move would lose at once, if it would.
func foulOf(p *logic.Position, m logic.Move) logic.Foul {
	if m.Kind != logic.Place || p.Turn() != logic.Black || p.Over() {
		return logic.NoFoul
	}
	return p.Foul(m.To)
}
