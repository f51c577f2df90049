package learn

import (
	"fiverow/internal/coach"
	"fiverow/internal/coach/practice"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/screen"
)

// series gives the puzzle that follows those seen so far, which are known by their IDs.
type series func(seen []string) coach.Puzzle

// open shows the series' first puzzle.
func (s series) open(k *screen.Kit) { k.Nav.Push(s.screenFor(k, s(nil), nil)) }

// screenFor returns a puzzle's screen, from which Next goes on with the series.
func (s series) screenFor(k *screen.Kit, of coach.Puzzle, seen []string) screen.Scene {
	return newPuzzle(k, of, func() {
		seen = append(seen, of.ID)
		k.Nav.Replace(s.screenFor(k, s(seen), seen))
	})
}

// fittingPuzzles is the puzzles that suit the player's rating.
func fittingPuzzles(k *screen.Kit) series {
	return func(seen []string) coach.Puzzle { return practice.Next(k.Store, k.Now(), seen) }
}

// missedWins is the wins that the player has missed and that are due again. After them come the puzzles that fit.
func missedWins(k *screen.Kit) series {
	return func(seen []string) coach.Puzzle {
		if p, ok := practice.NextMissed(k.Store, k.Now(), seen); ok {
			return p
		}
		return fittingPuzzles(k)(seen)
	}
}

// inOrder is a list of puzzles from one of them on. After the last it begins again.
func inOrder(list []coach.Puzzle, first int) series {
	return func(seen []string) coach.Puzzle { return list[(first+len(seen))%len(list)] }
}

// openDailyPuzzle opens the puzzle of the day, or once that is solved the list of puzzles.
func openDailyPuzzle(k *screen.Kit) {
	if practice.Read(k.Store).DailySolved(progress.DayOf(k.Now())) {
		OpenPuzzleList(k)
		return
	}
	k.Nav.Push(fittingPuzzles(k).screenFor(k, practice.Daily(k.Store, k.Now()), nil))
}
