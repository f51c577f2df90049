package learn

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/journey"
	"fiverow/internal/store/progress"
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

// lesson plays one of the coach's lessons on the real board.
type lesson struct {
	screen.NoHooks
	*screen.Kit
	panel   *panel.Panel
	content coach.Lesson
	stop    *visit // nil for a lesson that was opened freely
	greets  bool   // no move has been tried yet
	step    *coach.Step
	result  *coach.Result // of the move tried in this step
	judged  bool          // its consequences have been played out
}

// NewLesson returns a lesson at its first step.
func NewLesson(k *screen.Kit, of coach.Lesson) screen.Scene { return newLesson(k, of, nil) }

func newLesson(k *screen.Kit, of coach.Lesson, stop *visit) *lesson {
	l := &lesson{Kit: k, panel: panel.New(k), content: of, stop: stop, greets: stop != nil, step: of.Start()}
	l.panel.OnMove, l.panel.OnPress = l.move, l.press
	return l
}

func (*lesson) Name() string { return "lesson" }

// BoardPanel implements [panel.Holder].
func (l *lesson) BoardPanel() *panel.Panel { return l.panel }

func (l *lesson) Enter() { l.begin(l.step) }

func (l *lesson) begin(step *coach.Step) {
	l.step = step
	l.result = nil
	l.judged = false
	l.Invalidate(screen.Everything)
	if step.Position != l.panel.Position() {
		l.panel.Jump(step.Position)
	}
	l.panel.Board.Lock(false)
	l.panel.Board.Marks = board.Marks{Rows: panel.RowsOf(step.Rows), Rings: step.Rings, Danger: step.Danger, Move: step.Point}
	panel.MarkThreats(l.panel, step.Threats)
	l.Tell(l.board().spoken())
}

// press lets a child try again by simply making the next move.
func (l *lesson) press() {
	if l.judged && !l.result.Right {
		l.begin(l.step)
	}
}

func (l *lesson) move(m logic.Move) {
	switch {
	case l.judged && l.panel.Settled():
		l.proceed().Do() // a child taps the board, not the button
	case l.result == nil && l.panel.Play(m):
		result := l.step.Try(m)
		l.result, l.greets = &result, false
		l.panel.Script = result.Moves
		l.panel.Board.Lock(true)
	}
}

// numberedFrom returns the position from which a wrong move and its punishment are numbered, or nil if there is none.
func (l *lesson) numberedFrom() *logic.Position {
	if l.result.Right || len(l.result.Moves) == 0 {
		return nil
	}
	return l.step.Position
}

func (l *lesson) Key(key input.Key) bool { return l.panel.Key(key) }

func (l *lesson) finished() bool { return l.judged && l.result.Right && l.result.Next == nil }

func (l *lesson) Update() {
	l.panel.Update()
	if l.result != nil {
		l.panel.Board.Marks.Trial = l.numberedFrom() // each move clears the marks
	}
	if l.result == nil || l.judged || len(l.panel.Script) > 0 || l.panel.Board.Moving() {
		return
	}
	l.judge()
}

// judge says whether the move was right, once all that follows from it has been played.
func (l *lesson) judge() {
	l.judged = true
	l.Invalidate(screen.Everything)
	l.panel.Board.Adopt(l.result.End) // the next step may go on from it
	l.panel.Board.Marks = board.Marks{Rows: panel.RowsOf(l.result.Rows), Danger: !l.result.Right, Trial: l.numberedFrom()}
	said := l.step.Words(l.Lang, *l.result)
	if l.finished() {
		progress.Of(l.Store).MarkDone(progress.Lessons, l.content.ID)
		if l.stop != nil {
			l.stop.finish(l.panel, said)
			return
		}
		l.Prefs.PlaySound(audio.Win)
	} else if l.result.Right {
		l.Prefs.PlaySound(audio.Badge)
	}
	l.Tell(said)
}

// proceed returns the button that leads on from a judged move.
func (l *lesson) proceed() widgets.Button {
	lessons := coach.Lessons()
	if l.content.Club {
		lessons = coach.ClubLessons()
	}
	next := 1 + slices.IndexFunc(lessons, func(other coach.Lesson) bool { return other.ID == l.content.ID })
	switch {
	case !l.judged:
		return screen.Enabled(l.Button("next", sprites.IconRight, i18n.Next, nil), false)
	case !l.result.Right:
		return screen.Primary(l.Button("next", sprites.IconAgain, i18n.TryAgain, func() { l.begin(l.step) }))
	case !l.finished():
		return screen.Primary(l.Button("next", sprites.IconRight, i18n.Next, func() { l.begin(l.result.Next) }))
	case next < len(lessons):
		open := func() { l.Nav.Replace(NewLesson(l.Kit, lessons[next])) }
		return screen.Primary(l.Button("next", sprites.IconRight, i18n.NextLesson, open))
	}
	return screen.Primary(l.Button("next", sprites.IconCheck, i18n.Done, l.Nav.Back))
}

func (l *lesson) Describe(area paint.Rect) { l.board().describe(l.panel, area) }

func (l *lesson) board() coachedBoard {
	player := l.step.Position.Turn()
	b := coachedBoard{
		player: player, piece: player.Stone(), title: l.Say(l.content.Title), detail: l.Say(i18n.YouPlay, words.ColourText(player)),
		withDot: l.step.Position.Variant().Dots, unmarked: l.result == nil,
		teacher: usualTeacher, speech: l.Say(l.step.Say), buttons: []widgets.Button{l.proceed()},
		done: l.content.Steps() - l.step.Left(), steps: l.content.Steps(),
	}
	if stop := journey.ByID(l.content.ID); stop != nil {
		b.teacher = stop.Land.Animal
	}
	if l.greets {
		b.greeting = l.Say(l.stop.Say)
	}
	if l.step.Position.Due() == logic.Brown {
		b.piece = logic.Brown
		b.detail = l.Say(i18n.BrownIsDue)
	}
	switch {
	case l.judged && l.result.Right:
		b.mood, b.speech = portrait.Happy, l.step.Words(l.Lang, *l.result)
		b.done++
	case l.judged:
		b.mood, b.speech = portrait.Worried, l.step.Words(l.Lang, *l.result)
	case l.result != nil:
		b.mood = portrait.Thinking
	}
	return b
}
