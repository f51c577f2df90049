package scenes

import (
	"time"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/paint"
	"fiverow/internal/store"
	"fiverow/internal/widgets"
	"fiverow/sprites"
)

// puzzleRows is the part of Learn that leads to the puzzles.
type puzzleRows struct {
	*kit
	store *store.Store
	now   func() time.Time
	open  interface {
		puzzle(coach.Puzzle)
		puzzles()
	}

	solved map[string]bool
}

func (r *router) newPuzzleRows() *puzzleRows {
	return &puzzleRows{kit: r.kit, store: r.store, now: r.time, open: r}
}

func (p *puzzleRows) reload() { p.solved = p.store.Done(store.Puzzles) }

// describe cuts the rows from the top of a column.
func (p *puzzleRows) describe(col *paint.Rect) {
	columns := min(2, 1+int(col.W/560))
	daily, solved := coach.Daily(p.now()), 0
	for _, puzzle := range coach.Puzzles() {
		if p.solved[puzzle.ID] {
			solved++
		}
	}
	top := col.CutTop(72*float64(2/columns)-widgets.Gap, widgets.Gap).Grid(columns, 2/columns, widgets.Gap)
	row := widgets.Row{
		Button: p.button("daily", sprites.IconStar, i18n.DailyPuzzle, func() { p.open.puzzle(daily) }),
		Detail: p.say(cardOf(daily.Theme).title) + " · " + p.say(i18n.WinIn, daily.Moves),
	}
	if p.solved[daily.ID] {
		row.Mark, row.MarkLabel = sprites.IconCheck, p.say(i18n.Finished)
	}
	p.ui.Row(top[0], row)
	p.ui.Row(top[1], widgets.Row{
		Button: p.button("puzzles", sprites.IconTarget, i18n.Puzzles, p.open.puzzles),
		Detail: p.say(i18n.SolvedOf, solved, len(coach.Puzzles())), Mark: sprites.IconRight,
	})
}
