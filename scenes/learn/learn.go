package learn

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// page leads to the next lesson, the puzzles, the whole course, and what is there for club players.
type page struct {
	screen.NoHooks
	*screen.Kit
	open screen.StudyRoutes

	puzzles *PuzzleRows
	taught  map[string]bool
	pane    widgets.Pane
}

// New returns the Learn screen.
func New(k *screen.Kit, open screen.StudyRoutes) screen.Scene {
	return &page{Kit: k, open: open, puzzles: NewPuzzleRows(k)}
}

func (l *page) openLesson(of coach.Lesson) { l.Nav.Push(NewLesson(l.Kit, of)) }

func (*page) Name() string { return "learn" }

func (l *page) Enter() { l.Reload() }

func (l *page) Reload() {
	l.taught = progress.Of(l.Store).Done(progress.Lessons)
	l.puzzles.Reload()
}

func (l *page) Describe(area paint.Rect) {
	_, area = l.Nav.CutPageOf(screen.GridWidth, area, i18n.Learn)
	l.UI.CutColumn(&l.pane, area, func(col *paint.Rect) {
		path, lessons := lessonPath{Kit: l.Kit, taught: l.taught, open: l.openLesson}, coach.Lessons()
		if i := slices.IndexFunc(lessons, func(lesson coach.Lesson) bool { return !l.taught[lesson.ID] }); i >= 0 {
			path.next = lessons[i].ID
			l.UI.Row(widgets.Row{
				Button: screen.Primary(l.Button("next-lesson", sprites.IconLearn, lessons[i].Title, func() { l.openLesson(lessons[i]) })),
				Detail: l.Say(i18n.NextLesson) + " · " + l.Say(i18n.DoneOf, path.finished(lessons), len(lessons)), Mark: sprites.IconPlay,
			}).At(col.CutTop(64, widgets.Gap))
		}
		l.puzzles.describe(col)
		l.CutSection(col, l.Say(i18n.Lessons))
		path.describe(col, coach.Chapters())
		l.CutSection(col, l.Say(i18n.ForClubPlayers))
		path.describe(col, []coach.Chapter{{Title: i18n.RenjuLessons, Lessons: coach.ClubLessons()}})
		describeStudyRows(l.Kit, col, screen.ColumnsFor(col.W), l.open)
	})
}

// describeStudyRows adds the study buttons to a column, each with what it is for.
func describeStudyRows(k *screen.Kit, col *paint.Rect, columns int, open screen.StudyRoutes) {
	columns = min(columns, 2)
	buttons, cells := screen.StudyButtons(k, open), col.CutTop(72*float64(2/columns)-widgets.Gap, widgets.Gap).Grid(columns, 2/columns, widgets.Gap)
	for i, about := range []i18n.Text{i18n.AboutAnalysisBoard, i18n.AboutSetUpPosition} {
		k.UI.Row(widgets.Row{Button: buttons[i], Detail: k.Say(about), Mark: sprites.IconRight}).At(cells[i])
	}
}
