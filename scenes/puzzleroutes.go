package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/store"
)

// series gives the puzzle that follows those seen so far.
type series func(seen []string) coach.Puzzle

// puzzleRoutes opens the puzzles' screens.
type puzzleRoutes struct{ *kit }

func (r puzzleRoutes) puzzles() {
	r.nav.push(&puzzles{kit: r.kit, open: r, theme: coach.Themes[0], kind: winKind(1)})
}

func (r puzzleRoutes) newPuzzle(of coach.Puzzle, seen []string, following series) *puzzle {
	p := &puzzle{kit: r.kit, panel: newBoardPanel(r.kit), puzzle: of}
	p.next = func() {
		seen = append(seen, of.ID)
		r.nav.replace(r.newPuzzle(following(seen), seen, following))
	}
	p.begin()
	return p
}

func (r puzzleRoutes) puzzleSeries(s series) { r.nav.push(r.newPuzzle(s(nil), nil, s)) }

func (r puzzleRoutes) fittingPuzzle(seen []string) coach.Puzzle {
	return practice.Next(r.store, r.now(), seen)
}

// missedPuzzle goes on with those that fit when no more missed wins are due.
func (r puzzleRoutes) missedPuzzle(seen []string) coach.Puzzle {
	if p, ok := practice.NextMissed(r.store, r.now(), seen); ok {
		return p
	}
	return r.fittingPuzzle(seen)
}

// dailyPuzzle opens the puzzle of the day, or once that is solved the way to more.
func (r puzzleRoutes) dailyPuzzle() {
	if practice.Read(r.store).DailySolved(store.DayOf(r.now())) {
		r.puzzles()
		return
	}
	r.nav.push(r.newPuzzle(practice.Daily(r.store, r.now()), nil, r.fittingPuzzle))
}
