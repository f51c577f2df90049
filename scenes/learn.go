package scenes

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// learn leads to the next lesson, the puzzles, the whole course, and what is there for club players.
type learn struct {
	noHooks
	*kit
	open studyOpener

	puzzles *puzzleRows
	taught  map[string]bool
	pane    widgets.Pane
}

// newLearn returns the Learn screen.
func newLearn(k *kit, open studyOpener) scene {
	return &learn{kit: k, open: open, puzzles: newPuzzleRows(k)}
}

func (l *learn) openLesson(of coach.Lesson) { l.nav.push(newLesson(l.kit, of)) }

func (*learn) name() string { return "learn" }

func (l *learn) enter() { l.reload() }

func (l *learn) reload() {
	l.taught = l.store.Done(store.Lessons)
	l.puzzles.reload()
}

func (l *learn) describe(area paint.Rect) {
	_, area = l.nav.pageOf(gridWidth, area, i18n.Learn)
	l.ui.Column(&l.pane, area, func(col *paint.Rect) {
		path, lessons := lessonPath{kit: l.kit, taught: l.taught, open: l.openLesson}, coach.Lessons()
		if i := slices.IndexFunc(lessons, func(lesson coach.Lesson) bool { return !l.taught[lesson.ID] }); i >= 0 {
			path.next = lessons[i].ID
			l.ui.Row(col.CutTop(64, widgets.Gap), widgets.Row{
				Button: primary(l.button("next-lesson", sprites.IconLearn, lessons[i].Title, func() { l.openLesson(lessons[i]) })),
				Detail: l.say(i18n.NextLesson) + " · " + l.say(i18n.DoneOf, path.finished(lessons), len(lessons)), Mark: sprites.IconPlay,
			})
		}
		l.puzzles.describe(col)
		l.section(col, l.say(i18n.Lessons))
		path.describe(col, coach.Chapters())
		l.section(col, l.say(i18n.ForClubPlayers))
		path.describe(col, []coach.Chapter{{Title: i18n.RenjuLessons, Lessons: coach.ClubLessons()}})
		l.describeStudyRows(col, columnsFor(col.W), l.open)
	})
}
