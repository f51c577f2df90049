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
	"fiverow/internal/ui/portrait"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/internal/ui/words"
	"fiverow/logic"
	"fiverow/sprites"
)

// moments takes the player back to where a finished game went wrong, to find the better move.
type moments struct {
	*screen.Kit
	panel  *panel.Panel
	end    *logic.Position
	sides  [2]bool // by colour: played at this device
	opened int     // the moves that were made under an opening rule

	finding think.Job      // the search for the moments
	judging think.Job      // the search for what the player's move leads to
	left    []coach.Moment // the first is on the board
	found   int            // how many there were at first

	hints  panel.SteppedHint
	advice string
	// The move that was tried, and its consequences, which the player steps through. While a move is asked for, line is nil.
	attempt coach.Attempt
	line    *study.Line
}

// NewMoments returns the screen on which the better moves of a finished game are found.
func NewMoments(k *screen.Kit, game *store.Game) screen.Scene {
	m := &moments{Kit: k, panel: panel.New(k), end: game.Position, opened: game.OpeningStones()}
	m.sides = [2]bool{game.IsHere(logic.Black), game.IsHere(logic.White)}
	m.panel.Squares = game.Squares
	m.panel.OnMove, m.panel.OnPress = m.move, m.press
	return m
}

func (*moments) Name() string { return "moments" }

// BoardPanel implements [panel.Holder].
func (m *moments) BoardPanel() *panel.Panel { return m.panel }

func (m *moments) Enter() {
	m.panel.Jump(m.end)
	m.panel.Board.Lock(true)
	m.finding.Ask(m.Host.Thinker(), think.Request{Task: think.Moments, Position: m.end, Sides: m.sides})
	m.Announce(m.coachWords())
}

func (m *moments) Leave() {
	m.finding.Stop()
	m.judging.Stop()
}

// before returns the position in which the better move is to be found.
func (m *moments) before() *logic.Position { return m.end.History()[m.left[0].Ply] }

// ask sets the moment's question, with a question mark where the player went.
func (m *moments) ask() {
	m.judging.Stop()
	m.line = nil
	m.hints = panel.SteppedHint{}
	m.advice = ""
	m.panel.Jump(m.before())
	m.panel.Board.Lock(false)
	mistake := board.Badge{At: m.left[0].Played.Line[0].To, Sign: "?", Danger: true, Label: m.Say(i18n.Mistake)}
	m.panel.Board.Marks = board.Marks{Badges: []board.Badge{mistake}}
	m.panel.Tell(m.coachWords())
}

func (m *moments) move(move logic.Move) {
	if m.line != nil {
		m.step(1) // a child taps the board, not the button
		return
	}
	if m.finding.Running() || m.judging.Running() || len(m.left) == 0 {
		return
	}
	legal := m.panel.Play(move)
	switch {
	case !legal:
	case move == m.left[0].Played.Line[0]:
		m.show(m.left[0].Played)
	case move == m.left[0].Better.Line[0]:
		m.show(m.left[0].Better)
	default:
		m.panel.ClearMarks()
		m.panel.Board.Lock(true)
		m.judging.Ask(m.Host.Thinker(), think.Request{Task: think.Attempt, Position: m.panel.Position()})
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
		m.Prefs.PlaySound(audio.Win)
		if a.Fate != coach.Winning {
			a.Line = a.Line[:1]
		}
	}
	m.attempt = a
	m.line = study.NewLine(m.before(), a.Line)
	m.line.Shown = 1
	if m.panel.Position() == m.before() {
		m.panel.Show(m.line.Position())
	} else {
		m.panel.Board.Adopt(m.line.Position())
	}
	m.panel.Board.Lock(true)
	m.panel.Board.Marks = board.Marks{Trial: m.before()}
	m.Invalidate(screen.Everything)
	m.panel.Tell(m.coachWords())
}

func (m *moments) canStep(by int) bool {
	return m.line != nil && m.line.Shown+by >= 1 && m.line.Shown+by <= len(m.line.Moves)
}

func (m *moments) step(by int) {
	if !m.canStep(by) {
		return
	}
	m.line.Shown += by
	m.panel.GoTo(m.line.Position())
	m.panel.Board.Marks.Trial = m.before()
	if !m.canStep(1) {
		m.panel.Tell(m.coachWords())
	}
}

func (m *moments) hint() {
	m.panel.Board.PutBack()
	switch {
	case m.line != nil || m.judging.Running() || len(m.left) == 0:
	case m.hints.Shown():
		m.advice = m.hints.More(m.panel)
	default:
		m.advice = m.hints.Begin(m.panel, m.left[0].Hint)
	}
}

func (m *moments) Key(key input.Key) bool {
	if key == input.KeyHint {
		m.hint()
	}
	return key == input.KeyHint || m.panel.Key(key)
}

func (m *moments) Update() {
	m.panel.Update()
	wasFinding := m.finding.Running()
	if a, ok := m.Poll(&m.finding); ok {
		m.finding.Stop()
		m.left = slices.DeleteFunc(a.Moments, func(moment coach.Moment) bool { return moment.Ply < m.opened })
		m.found = len(m.left)
	}
	if wasFinding && !m.finding.Running() {
		if m.found > 0 {
			m.ask()
		} else {
			m.panel.Tell(m.coachWords())
		}
	}
	if a, ok := m.Poll(&m.judging); ok {
		m.judging.Stop()
		m.show(a.Attempt)
	}
}

// coachWords returns what the coach says now.
func (m *moments) coachWords() string {
	switch {
	case m.finding.Running():
		return m.Say(i18n.Reviewing)
	case len(m.left) == 0:
		return m.Say(i18n.NoMoments)
	case m.judging.Running():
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

func (m *moments) attemptWords() string {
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
func (m *moments) onward(label i18n.Text) widgets.Button {
	if len(m.left) <= 1 {
		return m.Button("next", sprites.IconCheck, i18n.Done, m.Nav.Back)
	}
	return m.Button("next", sprites.IconLast, label, func() {
		m.left = m.left[1:]
		m.ask()
	})
}

func (m *moments) buttons() []widgets.Button {
	if len(m.left) == 0 {
		return []widgets.Button{screen.Enabled(screen.Primary(m.onward(i18n.Next)), !m.finding.Running())}
	}
	if m.line == nil {
		why := m.Button("why", sprites.IconEye, i18n.Why, func() { m.show(m.left[0].Played) })
		idle := !m.judging.Running()
		return []widgets.Button{screen.Enabled(why, idle), screen.Enabled(m.hints.Button(m.Kit, m.hint), idle), m.onward(i18n.Skip)}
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

func (m *moments) Describe(area paint.Rect) {
	b := coachedBoard{
		player: m.end.Turn(), title: m.Say(i18n.FindBetterMove),
		teacher: usualTeacher, speech: m.coachWords(), buttons: m.buttons(),
	}
	if !m.sides[b.player] {
		b.player = b.player.Other()
	}
	b.piece = b.player.Stone()
	if len(m.left) > 0 {
		b.player = m.before().Turn()
		b.piece = b.player.Stone()
		if m.before().Due() == logic.Brown {
			b.piece = logic.Brown
		}
		b.detail = m.Say(i18n.MomentOf, 1+m.found-len(m.left), m.found, words.ColourText(b.player))
		b.withDot = m.end.Variant().Dots
	}
	switch {
	case m.solved():
		b.mood = portrait.Happy
	case m.line != nil:
		b.mood = portrait.Worried
	case m.finding.Running() || m.judging.Running():
		b.mood = portrait.Thinking
	}
	b.describe(m.panel, area)
}
