package scenes

import (
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/i18n"
	"fiverow/internal/store"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// puzzleRows is what leads to the puzzles, on the menu and in Learn.
type puzzleRows struct {
	*kit
	open puzzleRoutes

	history practice.History
}

// newPuzzleRows returns rows that show nothing until they are reloaded.
func newPuzzleRows(k *kit) *puzzleRows { return &puzzleRows{kit: k, open: puzzleRoutes{k}} }

func (p *puzzleRows) reload() { p.history = practice.Read(p.store) }

// describe cuts Learn's rows from the top of a column.
func (p *puzzleRows) describe(col *paint.Rect) {
	columns := min(2, 1+int(col.W/560))
	top := col.CutTop(72*float64(2/columns)-widgets.Gap, widgets.Gap).Grid(columns, 2/columns, widgets.Gap)
	p.ui.Row(top[0], p.daily())
	p.ui.Row(top[1], widgets.Row{
		Button: p.button("puzzles", sprites.IconTarget, i18n.Puzzles, p.open.puzzles),
		Detail: p.say(i18n.SolvedOf, countSolved(p.history, coach.Puzzles()), len(coach.Puzzles())), Mark: sprites.IconRight,
	})
}

func countSolved(h practice.History, among []coach.Puzzle) (solved int) {
	for _, p := range among {
		if h.Standing(p.ID) != practice.Unsolved {
			solved++
		}
	}
	return solved
}

// daily does not name the puzzle, so the menu needs none of them. A streak that has ended is simply not spoken of.
func (p *puzzleRows) daily() widgets.Row {
	today := store.DayOf(p.now())
	row := widgets.Row{Button: p.button("daily", sprites.IconStar, i18n.DailyPuzzle, p.open.dailyPuzzle), Detail: p.say(i18n.OneThatFits), Mark: sprites.IconRight}
	if streak := p.history.Streak(today); streak > 0 {
		row.Detail = p.count(i18n.StreakDays, streak)
	}
	if p.history.DailySolved(today) {
		row.Mark, row.MarkLabel = sprites.IconCheck, p.say(i18n.Solved)
	}
	return row
}

// describeSmall adds the puzzle of the day where there is just room for its star and the streak.
func (p *puzzleRows) describeSmall(r paint.Rect) {
	row, streak := p.daily(), p.history.Streak(store.DayOf(p.now()))
	p.ui.Add(widgets.Node{ID: row.ID, Role: access.Button, Label: strings.TrimSpace(row.Label + ". " + row.Detail + ". " + row.MarkLabel), Rect: r, Do: row.Do,
		Draw: func(c *paint.Canvas, r paint.Rect, state widgets.State) {
			widgets.Panel(c, r, state)
			if row.Mark == sprites.IconCheck {
				widgets.Icon(c, row.Mark, paint.Vec{X: r.Right() - 10, Y: r.Y + 10}, 12, widgets.Accent)
			}
			at := r.Centre()
			if streak > 0 {
				c.Text(strconv.Itoa(streak), widgets.Small.Font, at.Plus(paint.Vec{Y: 16}), paint.Centre, widgets.Muted)
				at.Y -= 8
			}
			widgets.Icon(c, row.Icon, at, 24, widgets.Accent)
		}})
}
