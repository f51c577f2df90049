package scenes

import (
	"fiverow/internal/board"
	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/input"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

// learn lists the puzzle of the day, the puzzles and the lessons.
type learn struct {
	noHooks
	*kit
	nav   *navigator
	store *store.Store
	open  interface {
		lesson(coach.Lesson)
		studyOpener
	}

	puzzles *puzzleRows
	taught  map[string]bool
	pane    widgets.Pane
}

func (*learn) name() string { return "learn" }

func (l *learn) enter() { l.reload() }

func (l *learn) reload() {
	l.taught = l.store.Done(store.Lessons)
	l.puzzles.reload()
}

// ticked returns the row with a tick if it is done.
func (l *learn) ticked(row widgets.Row, done bool) widgets.Row {
	if done {
		row.Mark, row.MarkLabel = sprites.IconCheck, l.say(i18n.Finished)
	}
	return row
}

func (l *learn) describe(area paint.Rect) {
	_, area = l.nav.page(area, i18n.Learn)
	l.ui.Column(&l.pane, area, func(col *paint.Rect) {
		columns := 1 + int(col.W/560)
		l.puzzles.describe(col)
		l.section(col, l.say(i18n.Lessons))
		l.describeLessons(col, columns, coach.Lessons(), true)
		l.section(col, l.say(i18n.ForClubPlayers))
		l.describeLessons(col, columns, coach.ClubLessons(), false)
		l.describeStudyRows(col, columns, l.open)
	})
}

// describeLessons adds a grid of lessons. With next, the first that is not finished stands out.
func (l *learn) describeLessons(col *paint.Rect, columns int, lessons []coach.Lesson, next bool) {
	rows := (len(lessons) + columns - 1) / columns
	cells := col.CutTop(84*float64(rows)-widgets.Gap, widgets.Gap).Grid(columns, rows, widgets.Gap)
	for i, lesson := range lessons {
		row := l.ticked(widgets.Row{Detail: l.say(i18n.LessonNumber, i+1)}, l.taught[lesson.ID])
		row.Button = l.button(input.ID("lesson-"+lesson.ID), 0, lesson.Title, func() { l.open.lesson(lesson) })
		if next && !l.taught[lesson.ID] {
			row.Look, row.Mark, next = widgets.Primary, sprites.IconPlay, false
		}
		start := lesson.Position()
		row.Picture = func(c *paint.Canvas, r paint.Rect) {
			board.Picture(c, r, start, board.Look{Unmarked: true}, board.Marks{})
		}
		l.ui.Row(cells[i], row)
	}
}
