package scenes

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/coach/study"
	"fiverow/internal/engine/think"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// moments takes the player back to where a finished game went wrong, to find the better move.
type moments struct {
	*kit
	panel *boardPanel
	end   *logic.Position
	sides [2]bool // by colour: played at this device

	finding, weighing think.Job
	left              []coach.Moment // the first is on the board
	found             int

	steps  steppedHint
	advice string
	// attempt is the move whose consequences the player steps through, in line. While a move is asked for, line is nil.
	attempt coach.Attempt
	line    *study.Line
}

// newMoments returns the screen on which the better moves of a finished game are found.
func newMoments(k *kit, game *store.Game) scene {
	m := &moments{kit: k, panel: newBoardPanel(k), end: game.Position}
	m.sides = [2]bool{game.IsHere(logic.Black), game.IsHere(logic.White)}
	m.panel.squares, m.panel.onMove, m.panel.onPress = game.Squares, m.move, m.press
	return m
}

// practiseButton returns the result screen's offer, or nothing if nobody here has made a move that could be bettered.
func (g gameScreen) practiseButton() []widgets.Button {
	const shortest = 7 // moves; nothing is proved before that
	game := g.session.game
	if game.Position.Ply() < shortest || !game.IsHere(logic.Black) && !game.IsHere(logic.White) {
		return nil
	}
	b := g.button("practise", sprites.IconTarget, i18n.BetterMoves, func() { g.open.moments(game) })
	b.Spoken = b.Label + ": " + g.say(i18n.FindBetterMove)
	return []widgets.Button{b}
}

func (*moments) name() string { return "moments" }

func (m *moments) enter() {
	m.panel.jump(m.end)
	m.panel.board.Lock(true)
	m.finding.Ask(m.host.Thinker(), think.Request{Task: think.Moments, Position: m.end, Sides: m.sides})
	m.announce(m.coachWords())
}

func (m *moments) leave() {
	m.finding.Stop()
	m.weighing.Stop()
	m.hush()
}

// before returns the position in which the better move is to be found.
func (m *moments) before() *logic.Position { return m.end.History()[m.left[0].Ply] }

// ask sets the moment's question, with a question mark where the player went.
func (m *moments) ask() {
	m.weighing.Stop()
	m.line, m.steps, m.advice = nil, steppedHint{}, ""
	m.panel.jump(m.before())
	m.panel.board.Lock(false)
	m.panel.board.Marks = board.Marks{Badges: []board.Badge{{At: m.left[0].Played.Line[0].To, Sign: "?", Danger: true, Label: m.say(i18n.Mistake)}}}
	m.panel.tell(m.coachWords())
}

func (m *moments) move(move logic.Move) {
	switch {
	case m.line != nil:
		m.step(1) // a child taps the board, not the button
	case m.finding.Running() || m.weighing.Running() || len(m.left) == 0 || !m.panel.play(move):
	case move == m.left[0].Played.Line[0]:
		m.show(m.left[0].Played)
	case move == m.left[0].Better.Line[0]:
		m.show(m.left[0].Better)
	default:
		m.panel.clearMarks()
		m.panel.board.Lock(true)
		m.weighing.Ask(m.host.Thinker(), think.Request{Task: think.Attempt, Position: m.panel.position()})
	}
}

// press lets the player try again by simply making the next move, once a wrong one has been seen to its end.
func (m *moments) press() {
	if m.line != nil && !m.solved() && m.line.Shown == len(m.line.Moves) {
		m.ask()
	}
}

func (m *moments) solved() bool { return m.line != nil && m.left[0].Solves(m.attempt) }

// show puts an attempt's move on the board, as the first of its numbered stones.
func (m *moments) show(a coach.Attempt) {
	if m.left[0].Solves(a) {
		m.panel.prefs.sound(audio.Win)
		if a.Fate != coach.Winning {
			a.Line = a.Line[:1]
		}
	}
	m.attempt, m.line = a, study.NewLine(m.before(), a.Line)
	m.line.Shown = 1
	if m.panel.position() == m.before() {
		m.panel.show(m.line.Position())
	} else {
		m.panel.board.Adopt(m.line.Position())
	}
	m.panel.board.Lock(true)
	m.panel.board.Marks = board.Marks{Trial: m.before()}
	m.invalidate(allParts)
	m.panel.tell(m.coachWords())
}

func (m *moments) canStep(by int) bool {
	return m.line != nil && m.line.Shown+by >= 1 && m.line.Shown+by <= len(m.line.Moves)
}

func (m *moments) step(by int) {
	if !m.canStep(by) {
		return
	}
	m.line.Shown += by
	m.panel.goTo(m.line.Position())
	m.panel.board.Marks.Trial = m.before()
	if !m.canStep(1) {
		m.panel.tell(m.coachWords())
	}
}

func (m *moments) hint() {
	m.panel.board.PutBack()
	switch {
	case m.line != nil || m.weighing.Running() || len(m.left) == 0:
	case m.steps.shown():
		m.advice = m.steps.more(m.panel)
	default:
		m.advice = m.steps.begin(m.panel, m.left[0].Hint)
	}
}

func (m *moments) key(key input.Key) bool {
	if key == input.KeyHint {
		m.hint()
	}
	return key == input.KeyHint || m.panel.key(key)
}

func (m *moments) update() {
	m.panel.update()
	finding := m.finding.Running()
	if a, ok := m.poll(&m.finding); ok {
		m.finding.Stop()
		m.left, m.found = a.Moments, len(a.Moments)
	}
	switch {
	case !finding || m.finding.Running():
	case m.found > 0:
		m.ask()
	default:
		m.panel.tell(m.coachWords())
	}
	if a, ok := m.poll(&m.weighing); ok {
		m.weighing.Stop()
		m.show(a.Attempt)
	}
}

// coachWords returns what the coach says now.
func (m *moments) coachWords() string {
	switch {
	case m.finding.Running():
		return m.say(i18n.Reviewing)
	case len(m.left) == 0:
		return m.say(i18n.NoMoments)
	case m.weighing.Running():
		return m.say(i18n.Looking)
	case m.line != nil:
		return m.attemptWords()
	case m.advice != "":
		return m.advice
	}
	played := coach.MoveName(m.lang, m.left[0].Played.Line[0])
	if better := m.left[0].Better; better.Fate == coach.Winning {
		return m.count(i18n.MomentMissed, better.WinsIn, played)
	}
	return m.say(i18n.MomentLost, played, colourText(m.before().Turn().Other()))
}

func (m *moments) attemptWords() string {
	opponent := colourText(m.before().Turn().Other())
	var words string
	switch fate := m.attempt.Fate; {
	case fate == coach.Winning:
		words = m.say(i18n.AttemptWins)
	case fate == coach.Losing:
		words = m.say(i18n.AttemptLoses, opponent)
	case fate == coach.LooksLost:
		words = m.say(i18n.AttemptRisky)
	case m.solved():
		words = m.say(i18n.AttemptHolds, opponent)
	default:
		words = m.say(i18n.AttemptNoWin)
	}
	switch shown := m.line.Position(); {
	case m.canStep(1):
		return m.say(i18n.StepThrough, words)
	case shown.Over() && m.line.Shown > 1:
		return m.reasonWords(shown)
	}
	return words
}

// onward returns the button that leaves this moment for the next, or for the result after the last.
func (m *moments) onward(label i18n.Text) widgets.Button {
	if len(m.left) <= 1 {
		return m.button("next", sprites.IconCheck, i18n.Done, m.nav.back)
	}
	return m.button("next", sprites.IconLast, label, func() {
		m.left = m.left[1:]
		m.ask()
	})
}

func (m *moments) buttons() []widgets.Button {
	if len(m.left) == 0 {
		return []widgets.Button{enabled(primary(m.onward(i18n.Next)), !m.finding.Running())}
	}
	if m.line == nil {
		why := m.button("why", sprites.IconEye, i18n.Why, func() { m.show(m.left[0].Played) })
		idle := !m.weighing.Running()
		return []widgets.Button{enabled(why, idle), enabled(m.steps.button(m.kit, m.hint), idle), m.onward(i18n.SkipMoment)}
	}
	previous := enabled(m.button("previous", sprites.IconUndo, i18n.StoneBack, func() { m.step(-1) }), m.canStep(-1))
	step := enabled(m.button("step", sprites.IconRedo, i18n.NextStone, func() { m.step(1) }), m.canStep(1))
	previous.Repeats, step.Repeats = true, true
	last := m.button("again", sprites.IconAgain, i18n.TryAgain, m.ask)
	if m.solved() {
		last = m.onward(i18n.Next)
	}
	if m.canStep(1) {
		return []widgets.Button{previous, primary(step), last}
	}
	return []widgets.Button{previous, step, primary(last)}
}

func (m *moments) describe(area paint.Rect) {
	l := newLayout(area, true)
	view, player, detail := m.panel.in(l.board), m.end.Turn(), ""
	view.Look.HideUnder, view.Look.Numbers = false, false
	view.Look.Homes = [2]paint.Vec{l.head.Centre(), l.head.Centre()}
	if !m.sides[player] {
		player = player.Other()
	}
	piece := player.Stone()
	if len(m.left) > 0 {
		player = m.before().Turn()
		piece, detail = player.Stone(), m.say(i18n.MomentOf, 1+m.found-len(m.left), m.found, colourText(player))
		if m.before().Due() == logic.Brown {
			piece = logic.Brown
		}
		if side := min(l.head.H, 56); m.end.Variant().Dots {
			m.panel.describeDot(view, l.head.CutRight(side, widgets.Tight).Centred(side, side), player)
		}
	}
	m.panel.describeTitle(l.head, piece, m.say(i18n.FindBetterMove), detail)
	icon := sprites.IconTarget
	if m.solved() {
		icon = sprites.IconCheck
	}
	m.panel.describeSpeech(l.foot, icon, m.coachWords())
	m.toolbar(l, m.withListen(m.coachWords(), slices.Concat([]widgets.Button{m.nav.backButton()}, m.buttons())...)...)
	m.panel.describeBoard(view)
}
