// Package learn has the lessons, the puzzles, and the practice of the moments where a game went wrong.
package learn

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/layout"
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
	taught  map[string]bool // by the ID of a lesson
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
	body := layout.Choosing(func(room paint.Rect) layout.Box { return l.UI.Scrolling(&l.pane, l.list(room.W)) })
	l.Nav.Page(screen.GridWidth, i18n.Learn, layout.Box{}, body).Place(area)
}

func (l *page) list(width float64) layout.Box {
	path := lessonPath{Kit: l.Kit, taught: l.taught, open: l.openLesson}
	lessons := coach.Lessons()
	var next layout.Box
	if i := slices.IndexFunc(lessons, func(lesson coach.Lesson) bool { return !l.taught[lesson.ID] }); i >= 0 {
		path.next = lessons[i].ID
		next = l.UI.Row(widgets.Row{
			Button: screen.Primary(l.Button("next-lesson", sprites.IconLearn, lessons[i].Title, func() { l.openLesson(lessons[i]) })),
			Detail: l.Say(i18n.NextLesson) + " · " + l.Say(i18n.DoneOf, path.finished(lessons), len(lessons)), Mark: sprites.IconPlay,
		}).Height(tallRow)
	}
	return screen.Stack(
		next,
		rowGrid(l.Kit, width, l.puzzles.Daily(), l.puzzles.all()),
		l.Section(l.Say(i18n.Lessons)),
		path.shelves(width, coach.Chapters()),
		l.Section(l.Say(i18n.ForClubPlayers)),
		path.shelves(width, []coach.Chapter{{Title: i18n.RenjuLessons, Lessons: coach.ClubLessons()}}),
		rowGrid(l.Kit, width, l.studyRows()...),
	)
}

// studyRows returns the study buttons, each with what it is for.
func (l *page) studyRows() (rows []widgets.Row) {
	buttons := screen.StudyButtons(l.Kit, l.open)
	for i, about := range []i18n.Text{i18n.AboutAnalysisBoard, i18n.AboutSetUpPosition} {
		rows = append(rows, widgets.Row{Button: buttons[i], Detail: l.Say(about), Mark: sprites.IconRight})
	}
	return rows
}

const (
	tallRow      = 64
	narrowestRow = 276 // in less, a row's title and detail would have to shrink
)

// rowGrid puts rows side by side where a width has room for that.
func rowGrid(k *screen.Kit, width float64, rows ...widgets.Row) layout.Box {
	var boxes []layout.Box
	for _, row := range rows {
		boxes = append(boxes, k.UI.Row(row).Height(tallRow))
	}
	return layout.Grid(min(len(rows), layout.Columns(width, narrowestRow, widgets.Gap)), widgets.Gap, boxes...)
}
