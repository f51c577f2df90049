package learn

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/widgets"
	"fiverow/sprites"
)

// PuzzleRows is what leads to the puzzles.
type PuzzleRows struct {
	*screen.Kit
	history practice.History
}

// NewPuzzleRows returns rows that show nothing until they are reloaded.
func NewPuzzleRows(k *screen.Kit) *PuzzleRows { return &PuzzleRows{Kit: k} }

// Reload reads from the store what the player has solved.
func (p *PuzzleRows) Reload() { p.history = practice.Read(p.Store) }

// all leads to the list of puzzles.
func (p *PuzzleRows) all() widgets.Row {
	return widgets.Row{
		Button: p.Button("puzzles", sprites.IconTarget, i18n.Puzzles, func() { openPuzzleList(p.Kit) }),
		Detail: p.Say(i18n.SolvedOf, countSolved(p.history, coach.Puzzles()), len(coach.Puzzles())), Mark: sprites.IconRight,
	}
}

func countSolved(h practice.History, among []coach.Puzzle) (count int) {
	for _, p := range among {
		if h.Standing(p.ID) != practice.Unsolved {
			count++
		}
	}
	return count
}

// Daily leads to the puzzle of the day, and shows a streak that still runs.
func (p *PuzzleRows) Daily() widgets.Row {
	today := progress.DayOf(p.Now())
	row := widgets.Row{
		Button: p.Button("daily", sprites.IconStar, i18n.DailyPuzzle, func() { openDailyPuzzle(p.Kit) }),
		Detail: p.Say(i18n.OneThatFits), Mark: sprites.IconRight,
	}
	if streak := p.history.Streak(today); streak > 0 {
		row.Detail = p.Count(i18n.StreakDays, streak)
	}
	if p.history.DailySolved(today) {
		row.Mark, row.MarkLabel = sprites.IconCheck, p.Say(i18n.Solved)
	}
	return row
}
