package scenes

import (
	"math/rand/v2"
	"slices"

	"fiverow/internal/board"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/think"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

const (
	replyTicks   = second * 6 / 10 // the least time before the computer moves, so that the player sees it
	threatLevels = 2               // up to this level, threats are shown unless the player says no
)

// play is a game in progress.
type play struct {
	*session
	reply, offer, hint, threats job
	advice                      string // the hint's words
	pause                       int    // ticks until the computer may move
}

func (*play) name() string { return "play" }

func (p *play) ourTurn() bool { return p.ours(p.position().Turn()) }

// enter sets going whatever the position calls for. It is called after every change of position too.
func (p *play) enter() {
	p.leave()
	p.try, p.advice, p.pause, p.view.Marks = p.move, "", replyTicks, board.Marks{}
	p.view.Lock(!p.ourTurn())
	if words := p.surpriseWords(); words != "" {
		p.host.Announce(words)
	}
	auto := p.settings.Threats == store.Auto && p.game.Level >= 1 && p.game.Level <= threatLevels
	if p.ourTurn() && (auto || p.settings.Threats == store.On) {
		p.ask(&p.threats, think.Request{Task: think.Threats, Position: p.position()})
	}
}

func (p *play) leave() {
	for _, j := range []*job{&p.reply, &p.offer, &p.hint, &p.threats} {
		j.stop()
	}
}

func (p *play) move(m logic.Move) {
	switch {
	case p.ourTurn():
		p.submit(m)
	case p.game.ByLink:
		p.refuse(p.say(i18n.FriendsTurn))
	default:
		p.mention(p.say(i18n.Thinking, levelText(p.game.Level)))
	}
}

func (p *play) submit(m logic.Move) {
	if p.play(m) {
		p.game.Redo = nil
		p.commit()
	}
}

func (p *play) update() {
	p.table.update()
	if a, ok := p.poll(&p.threats); ok {
		p.view.Marks.Ours = p.position().Turn()
		// Those who play from memory get no sign of what lies under a dot.
		p.view.Marks.Threats = slices.DeleteFunc(a.Threats, func(t coach.Threat) bool { return t.Kind == coach.Uncover && p.settings.HideUnderDot })
		if warning := p.warningWords(); warning != "" {
			p.host.Announce(warning)
		}
	}
	if a, ok := p.poll(&p.hint); ok {
		p.advice = p.showHint(a.Hint)
	}
	if a, ok := p.poll(&p.offer); ok && a.Accept {
		p.submit(logic.Move{Kind: logic.AgreeDraw})
		return
	} else if ok {
		p.mention(p.say(i18n.Declines, levelText(p.game.Level)))
	}
	if p.game.Level == 0 || p.ourTurn() {
		return
	}
	if !p.reply.running() {
		p.ask(&p.reply, think.Request{Task: think.Move, Position: p.position(), Level: p.game.Level, Seed: rand.Uint64()})
	}
	if p.pause--; p.pause > 0 {
		return
	}
	if a, ok := p.poll(&p.reply); ok {
		p.submit(a.Move)
	}
}

// showHint draws a hint on the board, and returns its words.
func (t *table) showHint(h coach.Hint) string {
	t.view.Marks.Move, t.view.Marks.Rows, t.view.Marks.Danger, t.remark = &h.Move, h.Rows, h.Reason.Defends(), ""
	words := t.hintWords(h)
	t.host.Announce(words)
	return words
}

func (p *play) askHint() {
	if p.ourTurn() && !p.hint.running() {
		p.view.PutBack()
		p.ask(&p.hint, think.Request{Task: think.Hint, Position: p.position()})
	}
}

func (p *play) key(key input.Key) bool {
	switch key {
	case input.KeyUndo:
		p.undo()
	case input.KeyRedo:
		p.redo()
	case input.KeyHint:
		p.askHint()
	default:
		return p.table.key(key)
	}
	return true
}

func (p *play) describe(area paint.Rect) {
	s := newStage(area, false)
	roomy := s.widen()
	near, facing := p.game.Side, p.settings.FaceToFace && p.game.Level == 0 && !p.game.ByLink
	p.describeStrip(s.head, strip{colour: near.Other(), name: p.playerName(p.game, near.Other()), level: p.game.Level, turned: facing})
	p.describeStrip(s.foot, strip{colour: near, name: p.playerName(p.game, near)})
	p.describeBrowns(&s.note)
	text, style := p.prompt(p.situation())
	p.ui.Caption(s.note.Inset(widgets.Tight, 0), text, p.countdown(), style)

	help := enabled(p.button("hint", sprites.IconHint, i18n.Hint, p.askHint), p.ourTurn())
	if p.game.ByLink && !p.ourTurn() {
		help = primary(p.button("send", sprites.IconSend, i18n.Send, func() { p.send(p.game) }))
	}
	redo := enabled(p.button("redo", sprites.IconRedo, i18n.Redo, p.redo), len(p.game.Redo) > 0)
	switch more := p.moreButton(p.actions); {
	case s.barColumns == 0:
		p.toolbar(s, p.menuButton(), p.undoButton(), redo, help, more)
	case roomy:
		p.toolbar(s, p.undoButton(), redo, help, p.drawButton(), p.resignButton(), p.rulesButton(), more, p.restartButton(), p.menuButton())
	default:
		p.toolbar(s, p.undoButton(), redo, help, more, p.menuButton())
	}
	p.describeBoard(s.board, p.look())
}

// surpriseWords explains a turn that does not simply alternate.
func (p *play) surpriseWords() string {
	pos := p.position()
	switch last, _ := pos.Last(); {
	case !pos.Sliding():
	case last.Kind == logic.Place && pos.Turn() == logic.White:
		return p.say(i18n.WhiteSlidesFirst)
	case last.Kind == logic.Place || pos.Prev().Turn() == pos.Turn():
		return p.say(i18n.Skipped, colourText(pos.Turn().Other()), colourText(pos.Turn()))
	}
	return ""
}

// situation is the one line that says what is happening.
func (p *play) situation() string {
	pos := p.position()
	switch {
	case p.advice != "":
		return p.advice
	case p.hint.running():
		return p.say(i18n.Looking)
	case p.surpriseWords() != "":
		return p.surpriseWords()
	case !p.ourTurn() && p.game.ByLink && p.sent == pos:
		return p.say(i18n.AwaitReply)
	case !p.ourTurn() && p.game.ByLink:
		return p.say(i18n.SendYourMove)
	case !p.ourTurn() || p.offer.running():
		return p.say(i18n.Thinking, levelText(p.game.Level))
	}
	if warning := p.warningWords(); warning != "" {
		return warning
	}
	turn := p.say(i18n.ToMove, colourText(pos.Turn()))
	if !p.ours(pos.Turn().Other()) {
		turn = p.say(i18n.YourTurn)
	}
	switch {
	case pos.Sliding():
		return p.say(i18n.SlideAStone, turn)
	case pos.Due() == logic.Empty:
		return p.say(i18n.MoveTheDot, turn)
	case pos.Due() == logic.Brown:
		return p.say(i18n.BrownOrDot, turn)
	case pos.Rules().Game == logic.Gotoku:
		return p.say(i18n.PieceOrDot, turn)
	}
	return turn
}

// countdown warns of the draw for lack of progress, over the last quarter of the way there.
func (p *play) countdown() string {
	rules := p.position().Rules()
	left := rules.Limit() - p.position().Quiet()
	if left > rules.Limit()/4 {
		return ""
	}
	return p.say(i18n.DrawIn, p.count(i18n.MovesAhead, left))
}

func (p *play) drawButton() widgets.Button {
	return enabled(p.button("offer-draw", sprites.IconDraw, i18n.OfferDraw, p.offerDraw), p.ourTurn() && !p.game.ByLink)
}

func (p *play) resignButton() widgets.Button {
	return enabled(p.button("resign", sprites.IconFlag, i18n.Resign, p.askResign), p.ourTurn() || p.game.Level > 0 && p.undone() != nil)
}

func (p *play) restartButton() widgets.Button {
	return p.button("restart", sprites.IconAgain, i18n.NewGame, func() {
		if p.position().Ply() > 0 {
			p.notify(p.say(i18n.GameKept))
		}
		p.begin(p.position().Rules(), *p.game)
	})
}

func (p *play) actions() []widgets.Button {
	actions := []widgets.Button{p.drawButton(), p.resignButton(), p.restartButton()}
	if p.game.ByLink {
		actions = append(actions, p.button("play-here", sprites.IconPeople, i18n.PlayHere, func() {
			p.game.ByLink = false
			p.commit()
		}))
	}
	return actions
}

func (p *play) askResign() {
	loser := p.position().Turn()
	if !p.ourTurn() {
		loser = p.game.Side
	}
	p.confirm(p.say(i18n.ReallyResign, colourText(loser.Other())), p.button("yes", sprites.IconFlag, i18n.Resign, func() {
		// A player resigns on their own turn, so a move that awaits its reply is taken back.
		if !p.ourTurn() && p.undone() != nil {
			p.jump(p.undone())
		}
		p.submit(logic.Move{Kind: logic.Resign})
	}))
}

func (p *play) offerDraw() {
	if p.game.Level > 0 {
		p.ask(&p.offer, think.Request{Task: think.DrawOffer, Position: p.position(), Level: p.game.Level, Colour: p.game.Side.Other()})
		return
	}
	p.confirm(p.say(i18n.BothAgree), p.button("yes", sprites.IconDraw, i18n.Draw, func() { p.submit(logic.Move{Kind: logic.AgreeDraw}) }))
}
