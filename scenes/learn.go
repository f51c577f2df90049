package scenes

import (
	"strconv"
	"time"

	"fiverow/internal/access"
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
	now   func() time.Time
	open  interface {
		lesson(coach.Lesson)
		puzzle(coach.Puzzle)
		puzzles()
	}

	taught, solved map[string]bool
	pane           widgets.Pane
}

func (*learn) name() string { return "learn" }

func (l *learn) enter() { l.reload() }

func (l *learn) reload() {
	l.taught, l.solved = l.store.Done(store.Lessons), l.store.Done(store.Puzzles)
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
		daily, solved := coach.Daily(l.now()), 0
		for _, p := range coach.Puzzles() {
			if l.solved[p.ID] {
				solved++
			}
		}
		top := col.CutTop(72*float64(2/columns)-widgets.Gap, widgets.Gap).Grid(columns, 2/columns, widgets.Gap)
		l.ui.Row(top[0], l.ticked(widgets.Row{
			Button: l.button("daily", sprites.IconStar, i18n.DailyPuzzle, func() { l.open.puzzle(daily) }),
			Detail: l.say(cardOf(daily.Theme).title) + " · " + l.say(i18n.WinIn, daily.Moves),
		}, l.solved[daily.ID]))
		l.ui.Row(top[1], widgets.Row{
			Button: l.button("puzzles", sprites.IconTarget, i18n.Puzzles, l.open.puzzles),
			Detail: l.say(i18n.SolvedOf, solved, len(coach.Puzzles())), Mark: sprites.IconRight,
		})

		l.section(col, l.say(i18n.Lessons))
		l.describeLessons(col, columns, coach.Lessons(), true)
		l.section(col, l.say(i18n.ForClubPlayers))
		l.describeLessons(col, columns, coach.ClubLessons(), false)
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

// puzzles lists one topic's puzzles by their length.
type puzzles struct {
	noHooks
	*kit
	nav   *navigator
	store *store.Store
	open  interface{ puzzle(coach.Puzzle) }

	topic  *topic
	solved map[string]bool
	pane   widgets.Pane
}

func (*puzzles) name() string { return "puzzles" }

func (p *puzzles) enter() { p.reload() }

func (p *puzzles) reload() { p.solved = p.store.Done(store.Puzzles) }

// puzzlesOf returns a theme's puzzles, the shortest first.
func puzzlesOf(theme coach.Theme) []coach.Puzzle {
	var list []coach.Puzzle
	for _, p := range coach.Puzzles() {
		if p.Theme == theme {
			list = append(list, p)
		}
	}
	return list
}

func (p *puzzles) describe(area paint.Rect) {
	_, area = p.nav.page(area, i18n.Puzzles)
	p.chooseTopic(area.CutTop(widgets.Finger, widgets.Gap), cards, &p.topic, func() { p.pane = widgets.Pane{} })
	p.ui.Column(&p.pane, area, func(col *paint.Rect) {
		columns, list := max(1, int(col.W/60)), puzzlesOf(p.topic.theme)
		var free []paint.Rect
		for i, puzzle := range list {
			if i == 0 || puzzle.Moves != list[i-1].Moves {
				p.section(col, p.say(i18n.WinIn, puzzle.Moves))
				free = nil
			}
			if len(free) == 0 {
				free = col.CutTop(52, widgets.Gap).Grid(columns, 1, widgets.Gap)
			}
			p.describeTile(free[0], i+1, puzzle)
			free = free[1:]
		}
	})
}

func (p *puzzles) describeTile(r paint.Rect, number int, puzzle coach.Puzzle) {
	solved, label := p.solved[puzzle.ID], p.say(i18n.PuzzleNumber, number)
	if solved {
		label += ". " + p.say(i18n.Solved)
	}
	p.ui.Add(widgets.Node{ID: input.ID("puzzle-" + strconv.Itoa(number)), Role: access.Button, Label: label, Rect: r,
		Do: func() { p.open.puzzle(puzzle) },
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			if widgets.Panel(c, r, state); solved {
				c.Round(r, widgets.Radius, widgets.Accent.Faded(0.25))
				widgets.Icon(c, sprites.IconCheck, r.Centre(), 24, widgets.Accent)
			} else {
				c.Text(strconv.Itoa(number), countFont, r.Centre(), paint.Centre, widgets.Cream)
			}
		}})
}
