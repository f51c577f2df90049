package learn

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/panel"
	"fiverow/internal/ui/screen"
)

// series gives the puzzle that follows those seen so far.
type series func(seen []string) coach.Puzzle

// PuzzleRoutes opens the puzzles' screens.
type PuzzleRoutes struct{ *screen.Kit }

func (r PuzzleRoutes) Puzzles() {
	r.Nav.Push(&puzzles{Kit: r.Kit, open: r, theme: coach.Themes[0], kind: winKind(1)})
}

func (r PuzzleRoutes) newPuzzle(of coach.Puzzle, seen []string, following series) *Puzzle {
	p := &Puzzle{Kit: r.Kit, Panel: panel.New(r.Kit), Puzzle: of}
	p.next = func() {
		seen = append(seen, of.ID)
		r.Nav.Replace(r.newPuzzle(following(seen), seen, following))
	}
	p.begin()
	return p
}

func (r PuzzleRoutes) PuzzleSeries(s series) { r.Nav.Push(r.newPuzzle(s(nil), nil, s)) }

func (r PuzzleRoutes) fittingPuzzle(seen []string) coach.Puzzle {
	return practice.Next(r.Store, r.Now(), seen)
}

// missedPuzzle goes on with those that fit when no more missed wins are due.
func (r PuzzleRoutes) missedPuzzle(seen []string) coach.Puzzle {
	if p, ok := practice.NextMissed(r.Store, r.Now(), seen); ok {
		return p
	}
	return r.fittingPuzzle(seen)
}

// dailyPuzzle opens the puzzle of the day, or once that is solved the way to more.
func (r PuzzleRoutes) dailyPuzzle() {
	if practice.Read(r.Store).DailySolved(progress.DayOf(r.Now())) {
		r.Puzzles()
		return
	}
	r.Nav.Push(r.newPuzzle(practice.Daily(r.Store, r.Now()), nil, r.fittingPuzzle))
}
