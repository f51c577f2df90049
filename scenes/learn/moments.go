package learn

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
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// Moments takes the player back to where a finished game went wrong, to find the better move.
type Moments struct {
	*screen.Kit
	Panel *panel.Panel
	end   *logic.Position
	sides [2]bool // by colour: played at this device

	finding, weighing think.Job
	left              []coach.Moment // the first is on the board
	found             int

	steps  panel.SteppedHint
	advice string
	// attempt is the move whose consequences the player steps through, in line. While a move is asked for, line is nil.
	attempt coach.Attempt
	line    *study.Line
}

// NewMoments returns the screen on which the better moves of a finished game are found.
func NewMoments(k *screen.Kit, game *store.Game) screen.Scene {
	m := &Moments{Kit: k, Panel: panel.New(k), end: game.Position}
	m.sides = [2]bool{game.IsHere(logic.Black), game.IsHere(logic.White)}
	m.Panel.Squares, m.Panel.OnMove, m.Panel.OnPress = game.Squares, m.move, m.press
	return m
}

func (*Moments) Name() string { return "moments" }

// BoardPanel implements [panel.Holder].
func (m *Moments) BoardPanel() *panel.Panel { return m.Panel }

func (m *Moments) Enter() {
	m.Panel.Jump(m.end)
	m.Panel.Board.Lock(true)
	m.finding.Ask(m.Host.Thinker(), think.Request{Task: think.Moments, Position: m.end, Sides: m.sides})
	m.Announce(m.coachWords())
}

func (m *Moments) Leave() {
	m.finding.Stop()
	m.weighing.Stop()
	m.Hush()
}

// before returns the position in which the better move is to be found.
func (m *Moments) before() *logic.Position { return m.end.History()[m.left[0].Ply] }

// ask sets the moment's question, with a question mark where the player went.
func (m *Moments) ask() {
	m.weighing.Stop()
	m.line, m.steps, m.advice = nil, panel.SteppedHint{}, ""
	m.Panel.Jump(m.before())
	m.Panel.Board.Lock(false)
	m.Panel.Board.Marks = board.Marks{Badges: []board.Badge{{At: m.left[0].Played.Line[0].To, Sign: "?", Danger: true, Label: m.Say(i18n.Mistake)}}}
	m.Panel.Tell(m.coachWords())
}

func (m *Moments) move(move logic.Move) {
	switch {
	case m.line != nil:
		m.step(1) // a child taps the board, not the button
	case m.finding.Running() || m.weighing.Running() || len(m.left) == 0 || !m.Panel.Play(move):
	case move == m.left[0].Played.Line[0]:
		m.show(m.left[0].Played)
	case move == m.left[0].Better.Line[0]:
		m.show(m.left[0].Better)
	default:
		m.Panel.ClearMarks()
		m.Panel.Board.Lock(true)
		m.weighing.Ask(m.Host.Thinker(), think.Request{Task: think.Attempt, Position: m.Panel.Position()})
	}
}

// press lets the player try again by simply making the next move, once a wrong one has been seen to its end.
func (m *Moments) press() {
	if m.line != nil && !m.solved() && m.line.Shown == len(m.line.Moves) {
		m.ask()
	}
}

func (m *Moments) solved() bool { return m.line != nil && m.left[0].Solves(m.attempt) }

// show puts an attempt's move on the board, as the first of its numbered stones.
func (m *Moments) show(a coach.Attempt) {
	if m.left[0].Solves(a) {
		m.Panel.Prefs.PlaySound(audio.Win)
		if a.Fate != coach.Winning {
			a.Line = a.Line[:1]
		}
	}
	m.attempt, m.line = a, study.NewLine(m.before(), a.Line)
	m.line.Shown = 1
	if m.Panel.Position() == m.before() {
		m.Panel.Show(m.line.Position())
	} else {
		m.Panel.Board.Adopt(m.line.Position())
	}
	m.Panel.Board.Lock(true)
	m.Panel.Board.Marks = board.Marks{Trial: m.before()}
	m.Invalidate(screen.Everything)
	m.Panel.Tell(m.coachWords())
}

func (m *Moments) canStep(by int) bool {
	return m.line != nil && m.line.Shown+by >= 1 && m.line.Shown+by <= len(m.line.Moves)
}

func (m *Moments) step(by int) {
	if !m.canStep(by) {
		return
	}
	m.line.Shown += by
	m.Panel.GoTo(m.line.Position())
	m.Panel.Board.Marks.Trial = m.before()
	if !m.canStep(1) {
		m.Panel.Tell(m.coachWords())
	}
}

func (m *Moments) hint() {
	m.Panel.Board.PutBack()
	switch {
	case m.line != nil || m.weighing.Running() || len(m.left) == 0:
	case m.steps.Shown():
		m.advice = m.steps.More(m.Panel)
	default:
		m.advice = m.steps.Begin(m.Panel, m.left[0].Hint)
	}
}

func (m *Moments) Key(key input.Key) bool {
	if key == input.KeyHint {
		m.hint()
	}
	return key == input.KeyHint || m.Panel.Key(key)
}

func (m *Moments) Update() {
	m.Panel.Update()
	finding := m.finding.Running()
	if a, ok := m.Poll(&m.finding); ok {
		m.finding.Stop()
		m.left, m.found = a.Moments, len(a.Moments)
	}
	switch {
	case !finding || m.finding.Running():
	case m.found > 0:
		m.ask()
	default:
		m.Panel.Tell(m.coachWords())
	}
	if a, ok := m.Poll(&m.weighing); ok {
		m.weighing.Stop()
		m.show(a.Attempt)
	}
}

// coachWords returns what the coach says now.
func (m *Moments) coachWords() string {
	switch {
	case m.finding.Running():
		return m.Say(i18n.Reviewing)
	case len(m.left) == 0:
		return m.Say(i18n.NoMoments)
	case m.weighing.Running():
		return m.Say(i18n.Looking)
	case m.line != nil:
		return m.attemptWords()
	case m.advice != "":
		return m.advice
	}
	played := coach.MoveName(m.Lang, m.left[0].Played.Line[0])
	if better := m.left[0].Better; better.Fate == coach.Winning {
		return m.Count(i18n.MomentMissed, better.WinsIn, played)
	}
	return m.Say(i18n.MomentLost, played, words.ColourText(m.before().Turn().Other()))
}

func (m *Moments) attemptWords() string {
	opponent := words.ColourText(m.before().Turn().Other())
	var wording string
	switch fate := m.attempt.Fate; {
	case fate == coach.Winning:
		wording = m.Say(i18n.AttemptWins)
	case fate == coach.Losing:
		wording = m.Say(i18n.AttemptLoses, opponent)
	case fate == coach.LooksLost:
		wording = m.Say(i18n.AttemptRisky)
	case m.solved():
		wording = m.Say(i18n.AttemptHolds, opponent)
	default:
		wording = m.Say(i18n.AttemptNoWin)
	}
	switch shown := m.line.Position(); {
	case m.canStep(1):
		return m.Say(i18n.StepThrough, wording)
	case shown.Over() && m.line.Shown > 1:
		return m.ReasonWords(shown)
	}
	return wording
}

// onward returns the button that leaves this moment for the next, or for the result after the last.
func (m *Moments) onward(label i18n.Text) widgets.Button {
	if len(m.left) <= 1 {
		return m.Button("next", sprites.IconCheck, i18n.Done, m.Nav.Back)
	}
	return m.Button("next", sprites.IconLast, label, func() {
		m.left = m.left[1:]
		m.ask()
	})
}

func (m *Moments) buttons() []widgets.Button {
	if len(m.left) == 0 {
		return []widgets.Button{screen.Enabled(screen.Primary(m.onward(i18n.Next)), !m.finding.Running())}
	}
	if m.line == nil {
		why := m.Button("why", sprites.IconEye, i18n.Why, func() { m.show(m.left[0].Played) })
		idle := !m.weighing.Running()
		return []widgets.Button{screen.Enabled(why, idle), screen.Enabled(m.steps.Button(m.Kit, m.hint), idle), m.onward(i18n.SkipMoment)}
	}
	previous := screen.Enabled(m.Button("previous", sprites.IconUndo, i18n.StoneBack, func() { m.step(-1) }), m.canStep(-1))
	step := screen.Enabled(m.Button("step", sprites.IconRedo, i18n.NextStone, func() { m.step(1) }), m.canStep(1))
	previous.Repeats, step.Repeats = true, true
	last := m.Button("again", sprites.IconAgain, i18n.TryAgain, m.ask)
	if m.solved() {
		last = m.onward(i18n.Next)
	}
	if m.canStep(1) {
		return []widgets.Button{previous, screen.Primary(step), last}
	}
	return []widgets.Button{previous, step, screen.Primary(last)}
}

func (m *Moments) Describe(area paint.Rect) {
	l := panel.NewLayout(area, true)
	view, player, detail := m.Panel.In(l.Board), m.end.Turn(), ""
	view.Look.HideUnder, view.Look.Numbers = false, false
	view.Look.Homes = [2]paint.Vec{l.Head.Centre(), l.Head.Centre()}
	if !m.sides[player] {
		player = player.Other()
	}
	piece := player.Stone()
	if len(m.left) > 0 {
		player = m.before().Turn()
		piece, detail = player.Stone(), m.Say(i18n.MomentOf, 1+m.found-len(m.left), m.found, words.ColourText(player))
		if m.before().Due() == logic.Brown {
			piece = logic.Brown
		}
		if side := min(l.Head.H, 56); m.end.Variant().Dots {
			m.Panel.DescribeDot(view, l.Head.CutRight(side, widgets.Tight).Centred(side, side), player)
		}
	}
	m.Panel.DescribeTitle(l.Head, piece, m.Say(i18n.FindBetterMove), detail)
	icon := sprites.IconTarget
	if m.solved() {
		icon = sprites.IconCheck
	}
	m.Panel.DescribeSpeech(l.Foot, icon, m.coachWords())
	panel.Toolbar(m.Kit, l, m.WithListen(m.coachWords(), slices.Concat([]widgets.Button{m.Nav.BackButton()}, m.buttons())...)...)
	m.Panel.DescribeBoard(view)
}
