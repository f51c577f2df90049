// Package learn has the lessons, the puzzles, and the practice of the moments where a game went wrong.
package learn

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/board"
	"fiverow/internal/ui/input"
	"fiverow/internal/ui/layout"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// page opens the puzzles, the rules, any lesson, and what is there for club players, wherever the player is on the journey.
type page struct {
	screen.NoHooks
	*screen.Kit
	open      screen.StudyRoutes
	openRules func()

	history practice.History
	taught  map[string]bool // by the ID of a lesson
	pane    widgets.Pane
}

// New returns the Learn screen.
func New(k *screen.Kit, open screen.StudyRoutes, openRules func()) screen.Scene {
	return &page{Kit: k, open: open, openRules: openRules}
}

func (*page) Name() string { return "learn" }

func (l *page) Enter() { l.Reload() }

func (l *page) Reload() {
	l.taught = progress.Of(l.Store).Done(progress.Lessons)
	l.history = practice.Read(l.Store)
}

func (l *page) Describe(area paint.Rect) {
	body := layout.Choosing(func(room paint.Rect) layout.Box { return l.UI.Scrolling(&l.pane, l.list(room.W)) })
	l.Nav.Page(screen.GridWidth, i18n.Learn, layout.Box{}, body).Place(area)
}

func (l *page) list(width float64) layout.Box {
	puzzles := widgets.Row{
		Button: l.Button("puzzles", sprites.IconTarget, i18n.Puzzles, func() { OpenPuzzleList(l.Kit) }),
		Detail: l.Say(i18n.SolvedOf, countSolved(l.history), len(coach.Puzzles())), Mark: sprites.IconRight,
	}
	rules := widgets.Row{Button: l.Button("rules", sprites.IconBook, i18n.Rules, l.openRules), Mark: sprites.IconRight}
	parts := []layout.Box{rowGrid(l.Kit, width, dailyRow(l.Kit, l.history), puzzles, rules)}
	for _, chapter := range coach.Chapters() {
		parts = append(parts, l.chapter(width, chapter))
	}
	return layout.Column(widgets.Wide, append(parts,
		l.chapter(width, coach.Chapter{Title: i18n.RenjuLessons, Lessons: coach.ClubLessons()}),
		screen.Stack(l.Section(l.Say(i18n.ForClubPlayers)), rowGrid(l.Kit, width, l.studyRows()...)),
	)...)
}

// chapter is a heading above its lessons, each with its board and a tick once it is done.
func (l *page) chapter(width float64, chapter coach.Chapter) layout.Box {
	var rows []layout.Box
	done := 0
	for _, lesson := range chapter.Lessons {
		row := widgets.Row{Button: l.Button(input.ID("lesson-"+lesson.ID), 0, lesson.Title, func() { l.Nav.Push(NewLesson(l.Kit, lesson)) })}
		row.Picture = func(c *paint.Canvas, r paint.Rect) {
			board.Picture(c, r, lesson.Picture(), board.Look{Unmarked: true}, board.Marks{})
		}
		if l.taught[lesson.ID] {
			row.Mark, row.MarkLabel = sprites.IconCheck, l.Say(i18n.Finished)
			done++
		}
		rows = append(rows, l.UI.Row(row).Height(tallRow+widgets.Gap))
	}
	return screen.Stack(
		l.Section(l.Say(chapter.Title)+" · "+l.Say(i18n.SomeOf, done, len(rows))),
		layout.Grid(layout.Columns(width, narrowestRow, widgets.Gap), widgets.Gap, rows...),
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
