package scenes

import (
	"slices"

	"fiverow/audio"
	"fiverow/internal/board"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/logic"
	"fiverow/sprites"
)

// lesson plays one of the coach's lessons on the real board.
type lesson struct {
	table
	lesson coach.Lesson
	step   *coach.Step
	result *coach.Result // of the move tried in this step
	judged bool          // its consequences have been played out
}

func newLesson(g *Game, of coach.Lesson) *lesson {
	l := &lesson{table: table{base: base{g}}, lesson: of}
	l.try = l.move
	l.begin(of.Start())
	return l
}

func (*lesson) name() string { return "lesson" }

func (l *lesson) begin(step *coach.Step) {
	l.step, l.result, l.judged = step, nil, false
	l.jump(step.Position)
	l.view.Lock(false)
	l.view.Marks = board.Marks{Rows: step.Rows, Rings: step.Rings, Danger: step.Danger, Move: step.Point}
	l.host.Announce(l.say(step.Say))
}

func (l *lesson) move(m logic.Move) {
	switch {
	case l.judged && l.wait <= 0:
		l.proceed().Do() // a child taps the board, not the button
	case l.result == nil && l.play(m):
		result := l.step.Try(m)
		l.result, l.script = &result, result.Moves
		l.view.Lock(true)
	}
}

func (l *lesson) finished() bool { return l.judged && l.result.Right && l.result.Next == nil }

func (l *lesson) update() {
	l.table.update()
	if l.result == nil || l.judged || len(l.script) > 0 || l.view.Moving() {
		return
	}
	l.judged, l.stale = true, true
	l.view.Marks = board.Marks{Rows: l.result.Rows, Danger: !l.result.Right}
	l.host.Announce(l.say(l.result.Say))
	if l.finished() {
		l.store.MarkDone(store.Lessons, l.lesson.ID)
		l.sound(audio.Win)
	}
}

// proceed returns the button that leads on from a judged move.
func (l *lesson) proceed() widgets.Button {
	lessons := coach.Lessons()
	next := 1 + slices.IndexFunc(lessons, func(other coach.Lesson) bool { return other.ID == l.lesson.ID })
	switch {
	case !l.judged:
		return enabled(l.button("next", sprites.IconRight, i18n.Next, nil), false)
	case !l.result.Right:
		return primary(l.button("next", sprites.IconAgain, i18n.TryAgain, func() { l.begin(l.step) }))
	case !l.finished():
		return primary(l.button("next", sprites.IconRight, i18n.Next, func() { l.begin(l.result.Next) }))
	case next < len(lessons):
		return primary(l.button("next", sprites.IconRight, i18n.NextLesson, func() { l.replace(newLesson(l.Game, lessons[next])) }))
	}
	return primary(l.button("next", sprites.IconCheck, i18n.Done, l.back))
}

func (l *lesson) describe(area paint.Rect) {
	s := newStage(area, true)
	player := l.step.Position.Turn()
	l.view.Homes = [2]paint.Vec{s.head.Centre(), s.head.Centre()}
	if l.position().Rules().Game == logic.Gotoku {
		side := min(s.head.H, 56)
		l.describeDot(s.head.CutRight(side, widgets.Tight).Centred(side, side), strip{colour: player})
	}
	l.describeTitle(s.head, player, l.say(l.lesson.Title), l.say(i18n.YouPlay, colourText(player)))
	words, icon := l.step.Say, sprites.IconLearn
	if l.judged {
		if words, icon = l.result.Say, sprites.IconAgain; l.result.Right {
			icon = sprites.IconCheck
		}
	}
	l.describeSpeech(s.foot, icon, l.say(words))
	l.toolbar(s, l.backButton(), l.proceed())
	look := l.look()
	look.HideUnder, look.Numbers, look.Unmarked = false, false, l.result == nil
	l.describeBoard(s.board, look)
}

// describeTitle adds a heading with the player's piece before it.
func (t *table) describeTitle(r paint.Rect, player logic.Colour, title, detail string) {
	if r.W >= 180 {
		t.ui.Picture(r.CutLeft(badgeSize+widgets.Gap, widgets.Gap), func(c *paint.Canvas, r paint.Rect) {
			onTable(c, t.piece(player.Stone(), badgeSize), r.Centre())
		})
	}
	t.ui.Caption(r, title, detail, widgets.Title.Sized(min(20, r.H*0.38)))
}

// describeSpeech adds what the coach says, or a refusal in its place.
func (t *table) describeSpeech(r paint.Rect, icon sprites.Icon, words string) {
	style := widgets.Body.Sized(18).In(widgets.Night)
	if t.remark != "" {
		words, style.Ink = t.remark, widgets.DeepWarn
	}
	t.ui.Picture(r, func(c *paint.Canvas, r paint.Rect) { c.Round(r, widgets.Radius, widgets.Cream) })
	r = r.Inset(12, 6)
	var badge paint.Rect
	if r.W > 260 && r.W > r.H*1.5 {
		badge = r.CutLeft(36, 12)
	} else if style = style.Centred(); r.H > 150 {
		badge = r.CutTop(52, 0).Moved(0, widgets.Gap)
	}
	if badge.W > 0 {
		t.ui.Picture(badge, func(c *paint.Canvas, r paint.Rect) { widgets.Icon(c, icon, r.Centre(), 32, widgets.DeepAccent) })
	}
	if t.view.Previewing() {
		t.ui.Text(r.CutBottom(18, 0), t.say(i18n.TapAgain), style.Sized(13).In(widgets.DeepAccent))
	}
	t.ui.Text(r, words, style)
}
