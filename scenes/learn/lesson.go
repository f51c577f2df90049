package learn

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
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

// Lesson plays one of the coach's lessons on the real board.
type Lesson struct {
	*screen.Kit
	Panel  *panel.Panel
	lesson coach.Lesson
	Step   *coach.Step
	result *coach.Result // of the move tried in this step
	judged bool          // its consequences have been played out
}

// NewLesson returns a lesson at its first step.
func NewLesson(k *screen.Kit, of coach.Lesson) screen.Scene {
	l := &Lesson{Kit: k, Panel: panel.New(k), lesson: of, Step: of.Start()}
	l.Panel.OnMove, l.Panel.OnPress = l.move, l.press
	return l
}

func (*Lesson) Name() string { return "lesson" }

// BoardPanel implements [panel.Holder].
func (l *Lesson) BoardPanel() *panel.Panel { return l.Panel }

func (l *Lesson) Enter() { l.begin(l.Step) }
func (l *Lesson) Leave() { l.Hush() }

func (l *Lesson) begin(step *coach.Step) {
	l.Step, l.result, l.judged = step, nil, false
	l.Invalidate(screen.Everything)
	if step.Position != l.Panel.Position() {
		l.Panel.Jump(step.Position)
	}
	l.Panel.Board.Lock(false)
	l.Panel.Board.Marks = board.Marks{Rows: panel.RowsOf(step.Rows), Rings: step.Rings, Danger: step.Danger, Move: step.Point}
	l.Panel.MarkThreats(step.Threats)
	l.Panel.Tell(l.Say(step.Say))
}

// press lets a child try again by simply making the next move.
func (l *Lesson) press() {
	if l.judged && !l.result.Right {
		l.begin(l.Step)
	}
}

func (l *Lesson) move(m logic.Move) {
	switch {
	case l.judged && l.Panel.Settled():
		l.proceed().Do() // a child taps the board, not the button
	case l.result == nil && l.Panel.Play(m):
		result := l.Step.Try(m)
		l.result, l.Panel.Script = &result, result.Moves
		l.Panel.Board.Lock(true)
	}
}

// numberedFrom returns the position from which a wrong move and its punishment are numbered, or nil if there is none.
func (l *Lesson) numberedFrom() *logic.Position {
	if l.result.Right || len(l.result.Moves) == 0 {
		return nil
	}
	return l.Step.Position
}

func (l *Lesson) Key(key input.Key) bool { return l.Panel.Key(key) }

func (l *Lesson) finished() bool { return l.judged && l.result.Right && l.result.Next == nil }

func (l *Lesson) Update() {
	l.Panel.Update()
	if l.result != nil {
		l.Panel.Board.Marks.Trial = l.numberedFrom() // each move clears the marks
	}
	if l.result == nil || l.judged || len(l.Panel.Script) > 0 || l.Panel.Board.Moving() {
		return
	}
	l.judged = true
	l.Invalidate(screen.Everything)
	l.Panel.Board.Adopt(l.result.End) // the next step may go on from it
	l.Panel.Board.Marks = board.Marks{Rows: panel.RowsOf(l.result.Rows), Danger: !l.result.Right, Trial: l.numberedFrom()}
	l.Panel.Tell(l.Step.Words(l.Lang, *l.result))
	if l.finished() {
		progress.Of(l.Store).MarkDone(progress.Lessons, l.lesson.ID)
		l.Panel.Prefs.PlaySound(audio.Win)
	}
}

// proceed returns the button that leads on from a judged move.
func (l *Lesson) proceed() widgets.Button {
	lessons := coach.Lessons()
	if l.lesson.Club {
		lessons = coach.ClubLessons()
	}
	next := 1 + slices.IndexFunc(lessons, func(other coach.Lesson) bool { return other.ID == l.lesson.ID })
	switch {
	case !l.judged:
		return screen.Enabled(l.Button("next", sprites.IconRight, i18n.Next, nil), false)
	case !l.result.Right:
		return screen.Primary(l.Button("next", sprites.IconAgain, i18n.TryAgain, func() { l.begin(l.Step) }))
	case !l.finished():
		return screen.Primary(l.Button("next", sprites.IconRight, i18n.Next, func() { l.begin(l.result.Next) }))
	case next < len(lessons):
		return screen.Primary(l.Button("next", sprites.IconRight, i18n.NextLesson, func() { l.Nav.Replace(NewLesson(l.Kit, lessons[next])) }))
	}
	return screen.Primary(l.Button("next", sprites.IconCheck, i18n.Done, l.Nav.Back))
}

func (l *Lesson) Describe(area paint.Rect) {
	s := panel.NewLayout(area, true)
	view, player := l.Panel.In(s.Board), l.Step.Position.Turn()
	view.Look.HideUnder, view.Look.Numbers, view.Look.Unmarked = false, false, l.result == nil
	view.Look.Homes = [2]paint.Vec{s.Head.Centre(), s.Head.Centre()}
	if l.Step.Position.Variant().Dots {
		side := min(s.Head.H, 56)
		l.Panel.DescribeDot(view, s.Head.CutRight(side, widgets.Tight).Centred(side, side), player)
	}
	due := player.Stone()
	detail := l.Say(i18n.YouPlay, words.ColourText(player))
	if l.Step.Position.Due() == logic.Brown {
		due, detail = logic.Brown, l.Say(i18n.BrownIsDue)
	}
	l.Panel.DescribeTitle(s.Head, due, l.Say(l.lesson.Title), detail)
	wording, icon := l.Say(l.Step.Say), sprites.IconLearn
	if l.judged {
		wording, icon = l.Step.Words(l.Lang, *l.result), sprites.IconAgain
		if l.result.Right {
			icon = sprites.IconCheck
		}
	}
	l.Panel.DescribeSpeech(s.Foot, icon, wording)
	panel.Toolbar(l.Kit, s, l.WithListen(wording, l.Nav.BackButton(), l.proceed())...)
	l.Panel.DescribeBoard(view)
}
