package learn

import (
	"strconv"
	"strings"

	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/access"
	"fiverow/internal/ui/paint"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// PuzzleRows is what leads to the puzzles, on the menu and in Learn.
type PuzzleRows struct {
	*screen.Kit
	open PuzzleRoutes

	history practice.History
}

// NewPuzzleRows returns rows that show nothing until they are reloaded.
func NewPuzzleRows(k *screen.Kit) *PuzzleRows { return &PuzzleRows{Kit: k, open: PuzzleRoutes{k}} }

func (p *PuzzleRows) Reload() { p.history = practice.Read(p.Store) }

// describe cuts Learn's rows from the top of a column.
func (p *PuzzleRows) describe(col *paint.Rect) {
	columns := min(2, 1+int(col.W/560))
	top := col.CutTop(72*float64(2/columns)-widgets.Gap, widgets.Gap).Grid(columns, 2/columns, widgets.Gap)
	p.UI.Row(p.Daily()).At(top[0])
	p.UI.Row(widgets.Row{
		Button: p.Button("puzzles", sprites.IconTarget, i18n.Puzzles, p.open.Puzzles),
		Detail: p.Say(i18n.SolvedOf, countSolved(p.history, coach.Puzzles()), len(coach.Puzzles())), Mark: sprites.IconRight,
	}).At(top[1])
}

func countSolved(h practice.History, among []coach.Puzzle) (solved int) {
	for _, p := range among {
		if h.Standing(p.ID) != practice.Unsolved {
			solved++
		}
	}
	return solved
}

// Daily does not name the puzzle, so the menu needs none of them. A streak that has ended is simply not spoken of.
func (p *PuzzleRows) Daily() widgets.Row {
	today := progress.DayOf(p.Now())
	row := widgets.Row{Button: p.Button("daily", sprites.IconStar, i18n.DailyPuzzle, p.open.dailyPuzzle), Detail: p.Say(i18n.OneThatFits), Mark: sprites.IconRight}
	if streak := p.history.Streak(today); streak > 0 {
		row.Detail = p.Count(i18n.StreakDays, streak)
	}
	if p.history.DailySolved(today) {
		row.Mark, row.MarkLabel = sprites.IconCheck, p.Say(i18n.Solved)
	}
	return row
}

// DescribeSmall adds the puzzle of the day where there is just room for its star and the streak.
func (p *PuzzleRows) DescribeSmall(r paint.Rect) {
	row, streak := p.Daily(), p.history.Streak(progress.DayOf(p.Now()))
	p.UI.Add(widgets.Node{ID: row.ID, Role: access.Button, Label: strings.TrimSpace(row.Label + ". " + row.Detail + ". " + row.MarkLabel), Rect: r, Do: row.Do,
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
