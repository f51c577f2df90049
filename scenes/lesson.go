package scenes

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// lesson plays one of the coach's lessons on the real board.
type lesson struct {
	*kit
	panel  *boardPanel
	lesson coach.Lesson
	step   *coach.Step
	result *coach.Result // of the move tried in this step
	judged bool          // its consequences have been played out
}

// newLesson returns a lesson at its first step.
func newLesson(k *kit, of coach.Lesson) scene {
	l := &lesson{kit: k, panel: newBoardPanel(k), lesson: of, step: of.Start()}
	l.panel.onMove, l.panel.onPress = l.move, l.press
	return l
}

func (*lesson) name() string { return "lesson" }

func (l *lesson) enter() { l.begin(l.step) }
func (l *lesson) leave() { l.hush() }

func (l *lesson) begin(step *coach.Step) {
	l.step, l.result, l.judged = step, nil, false
	l.invalidate(allParts)
	if step.Position != l.panel.position() {
		l.panel.jump(step.Position)
	}
	l.panel.board.Lock(false)
	l.panel.board.Marks = board.Marks{Rows: rowsOf(step.Rows), Rings: step.Rings, Danger: step.Danger, Move: step.Point}
	l.panel.markThreats(step.Threats)
	l.panel.tell(l.say(step.Say))
}

// press lets a child try again by simply making the next move.
func (l *lesson) press() {
	if l.judged && !l.result.Right {
		l.begin(l.step)
	}
}

func (l *lesson) move(m logic.Move) {
	switch {
	case l.judged && l.panel.settled():
		l.proceed().Do() // a child taps the board, not the button
	case l.result == nil && l.panel.play(m):
		result := l.step.Try(m)
		l.result, l.panel.script = &result, result.Moves
		l.panel.board.Lock(true)
	}
}

// numberedFrom returns the position from which a wrong move and its punishment are numbered, or nil if there is none.
func (l *lesson) numberedFrom() *logic.Position {
	if l.result.Right || len(l.result.Moves) == 0 {
		return nil
	}
	return l.step.Position
}

func (l *lesson) key(key input.Key) bool { return l.panel.key(key) }

func (l *lesson) finished() bool { return l.judged && l.result.Right && l.result.Next == nil }

func (l *lesson) update() {
	l.panel.update()
	if l.result != nil {
		l.panel.board.Marks.Trial = l.numberedFrom() // each move clears the marks
	}
	if l.result == nil || l.judged || len(l.panel.script) > 0 || l.panel.board.Moving() {
		return
	}
	l.judged = true
	l.invalidate(allParts)
	l.panel.board.Adopt(l.result.End) // the next step may go on from it
	l.panel.board.Marks = board.Marks{Rows: rowsOf(l.result.Rows), Danger: !l.result.Right, Trial: l.numberedFrom()}
	l.panel.tell(l.step.Words(l.lang, *l.result))
	if l.finished() {
		l.store.MarkDone(store.Lessons, l.lesson.ID)
		l.panel.prefs.sound(audio.Win)
	}
}

// proceed returns the button that leads on from a judged move.
func (l *lesson) proceed() widgets.Button {
	lessons := coach.Lessons()
	if l.lesson.Club {
		lessons = coach.ClubLessons()
	}
	next := 1 + slices.IndexFunc(lessons, func(other coach.Lesson) bool { return other.ID == l.lesson.ID })
	switch {
	case !l.judged:
		return enabled(l.button("next", sprites.IconRight, i18n.Next, nil), false)
	case !l.result.Right:
		return primary(l.button("next", sprites.IconAgain, i18n.TryAgain, func() { l.begin(l.step) }))
	case !l.finished():
		return primary(l.button("next", sprites.IconRight, i18n.Next, func() { l.begin(l.result.Next) }))
	case next < len(lessons):
		return primary(l.button("next", sprites.IconRight, i18n.NextLesson, func() { l.nav.replace(newLesson(l.kit, lessons[next])) }))
	}
	return primary(l.button("next", sprites.IconCheck, i18n.Done, l.nav.back))
}

func (l *lesson) describe(area paint.Rect) {
	s := newLayout(area, true)
	view, player := l.panel.in(s.board), l.step.Position.Turn()
	view.Look.HideUnder, view.Look.Numbers, view.Look.Unmarked = false, false, l.result == nil
	view.Look.Homes = [2]paint.Vec{s.head.Centre(), s.head.Centre()}
	if l.step.Position.Variant().Dots {
		side := min(s.head.H, 56)
		l.panel.describeDot(view, s.head.CutRight(side, widgets.Tight).Centred(side, side), player)
	}
	due := player.Stone()
	detail := l.say(i18n.YouPlay, colourText(player))
	if l.step.Position.Due() == logic.Brown {
		due, detail = logic.Brown, l.say(i18n.BrownIsDue)
	}
	l.panel.describeTitle(s.head, due, l.say(l.lesson.Title), detail)
	words, icon := l.say(l.step.Say), sprites.IconLearn
	if l.judged {
		words, icon = l.step.Words(l.lang, *l.result), sprites.IconAgain
		if l.result.Right {
			icon = sprites.IconCheck
		}
	}
	l.panel.describeSpeech(s.foot, icon, words)
	l.toolbar(s, l.withListen(words, l.nav.backButton(), l.proceed())...)
	l.panel.describeBoard(view)
}

// describeTitle adds a heading with a piece before it.
func (b *boardPanel) describeTitle(r paint.Rect, piece logic.Piece, title, detail string) {
	if r.W >= 180 {
		b.ui.Picture(r.CutLeft(badgeSize+widgets.Gap, widgets.Gap), func(c *paint.Canvas, r paint.Rect) {
			onTable(c, b.piece(piece, badgeSize), r.Centre())
		})
	}
	b.ui.Caption(r, title, detail, widgets.Title.Sized(min(20, r.H*0.38)))
}

// describeSpeech adds what the coach says, or a refusal in its place.
func (b *boardPanel) describeSpeech(r paint.Rect, icon sprites.Icon, words string) {
	style := widgets.Body.Sized(18).In(widgets.Coal)
	if b.remark != "" {
		words, style.Ink = b.remark, widgets.CardRed
	}
	b.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { widgets.Card(c, r) })
	r = r.Inset(12, 6)
	var badge paint.Rect
	if r.W > 260 && r.W > r.H*1.5 {
		badge = r.CutLeft(36, 12)
	} else if style = style.Centred(); r.H > 150 {
		badge = r.CutTop(52, 0).Moved(0, widgets.Gap)
	}
	if badge.W > 0 {
		b.ui.Picture(badge, func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 32, widgets.CardTeal) })
	}
	if _, previewing := b.board.Preview(); previewing {
		b.ui.Text(r.CutBottom(18, 0), b.say(i18n.TapAgain), style.Sized(13).In(widgets.CardTeal))
	}
	b.ui.Text(r, words, style)
}
