package scenes

import (
	"fiverow/internal/coach"
	"fiverow/internal/practice"
	"fiverow/internal/store"
)

// series gives the puzzle that follows those seen so far.
type series func(seen []string) coach.Puzzle

func (r *router) puzzles() {
	r.misses.look()
	r.nav.push(&puzzles{kit: r.kit, nav: r.nav, store: r.store, now: r.time, open: r, theme: coach.Themes[0], kind: winKind(1)})
}

func (r *router) newPuzzle(of coach.Puzzle, seen []string, following series) *puzzle {
	p := &puzzle{kit: r.kit, nav: r.nav, panel: r.newBoardPanel(), store: r.store, thinker: r.host.Thinker(), now: r.time, puzzle: of}
	p.next = func() {
		seen = append(seen, of.ID)
		r.nav.replace(r.newPuzzle(following(seen), seen, following))
	}
	p.begin()
	return p
}

func (r *router) puzzleSeries(s series) { r.nav.push(r.newPuzzle(s(nil), nil, s)) }

func (r *router) fittingPuzzle(seen []string) coach.Puzzle {
	return practice.Next(r.store, r.now(), seen)
}

// missedPuzzle goes on with those that fit when no more missed wins are due.
func (r *router) missedPuzzle(seen []string) coach.Puzzle {
	if p, ok := practice.NextMissed(r.store, r.now(), seen); ok {
		return p
	}
	return r.fittingPuzzle(seen)
}

// dailyPuzzle opens the puzzle of the day, or once that is solved the way to more.
func (r *router) dailyPuzzle() {
	if practice.Read(r.store).DailySolved(store.DayOf(r.now())) {
		r.puzzles()
		return
	}
	r.nav.push(r.newPuzzle(practice.Daily(r.store, r.now()), nil, r.fittingPuzzle))
}
