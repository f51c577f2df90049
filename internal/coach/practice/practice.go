// Package practice derives a player's puzzle rating, streak and next puzzle from the stored attempts.
// It keeps nothing of its own, so all windows and devices that have the same attempts agree.
package practice

import (
	"hash/fnv"
	"math"
	"slices"
	"strconv"

	"fiverow/internal/coach"
	"fiverow/internal/rating/glicko"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
)

const (
	firstRating  = 500
	lowestRating = 400
	// puzzleDeviation is how unsure a puzzle's computed rating is taken to be.
	puzzleDeviation = 100
	// Until so many puzzles are solved, those with few stones come first.
	newcomerPuzzles = 10
)

// History is what a player has done with puzzles.
type History struct {
	attempts []progress.Attempt
	done     map[string]bool // the solved puzzles, which need not have an attempt
	// tries holds each puzzle's first deed of each day, which alone says whether the player saw the move unaided.
	tries map[string][]progress.Attempt
}

// Read returns the current player's history. It lists keys, and opens no puzzle.
func Read(s *store.Store) History {
	own := progress.Of(s)
	h := History{attempts: own.Attempts(), done: own.Done(progress.Puzzles), tries: map[string][]progress.Attempt{}}
	for _, a := range h.attempts {
		sameDay := func(try progress.Attempt) bool { return try.Day == a.Day }
		if a.Deed != progress.Offered && !slices.ContainsFunc(h.tries[a.Puzzle], sameDay) {
			h.tries[a.Puzzle] = append(h.tries[a.Puzzle], a)
		}
	}
	return h
}

// Rating returns the value of [History.Estimate].
func (h History) Rating() int { return int(math.Round(h.Estimate().Value)) }

// Estimate returns the player's puzzle rating. Each puzzle counts once, by the first thing that the player did with it:
// solving it is a win, a wrong move is a loss, and a hint costs half of what a loss would.
func (h History) Estimate() glicko.Rating {
	rating := glicko.New(firstRating)
	for _, a := range h.attempts {
		if a.Rating == 0 || a.Deed == progress.Offered || h.tries[a.Puzzle][0] != a {
			continue
		}
		result := glicko.Result{Opponent: glicko.Rating{Value: float64(a.Rating), Deviation: puzzleDeviation}}
		switch a.Deed {
		case progress.Solved:
			result.Score = 1
		case progress.Hinted:
			result.Score = rating.Expected(result.Opponent) / 2
		}
		rating = rating.After(result)
		rating.Value = max(rating.Value, lowestRating)
	}
	return rating
}

// Standing is how far the player has got with a puzzle.
type Standing uint8

// The standings.
const (
	Unsolved Standing = iota
	Helped            // solved, but after a hint or a wrong move on that day
	Unaided
)

// Stars returns what a standing is worth to a child, who sees no rating.
func (s Standing) Stars() int { return [...]int{Unsolved: 0, Helped: 2, Unaided: 3}[s] }

// Stars returns the stars of all solved puzzles.
func (h History) Stars() (sum int) {
	for id := range h.done {
		sum += h.Standing(id).Stars()
	}
	return sum
}

// Standing returns the best that the player has done with a puzzle.
func (h History) Standing(id string) Standing {
	switch tries := h.tries[id]; {
	case !h.done[id]:
		return Unsolved
	case len(tries) == 0 || slices.ContainsFunc(tries, func(t progress.Attempt) bool { return t.Deed == progress.Solved }):
		return Unaided
	}
	return Helped
}

// Did reports whether a deed was done with a puzzle on a day.
func (h History) Did(deed progress.Deed, id string, day progress.Day) bool {
	return slices.ContainsFunc(h.attempts, func(a progress.Attempt) bool { return a.Day == day && a.Deed == deed && a.Puzzle == id })
}

// isPast reports whether a day can have been. Tomorrow can, for one who has since travelled west. Later days come from a wrong clock.
func isPast(day, today progress.Day) bool { return day <= today+1 }

// Streak returns on how many days a puzzle was solved since the player last left out two days running.
// So a day off costs nothing, and neither does a date that a journey east skips.
func (h History) Streak(today progress.Day) int {
	solved := map[progress.Day]bool{}
	for _, a := range h.attempts {
		solved[a.Day] = solved[a.Day] || a.Deed == progress.Solved
	}
	streak := 0
	for day := today + 1; day >= today-1 || solved[day] || solved[day+1]; day-- {
		if solved[day] {
			streak++
		}
	}
	return streak
}

// Dailies returns the ids that were offered on a day, the earliest first. There are several only if two devices were merged.
func (h History) Dailies(day progress.Day) (ids []string) {
	for _, a := range h.attempts {
		if a.Day == day && a.Deed == progress.Offered {
			ids = append(ids, a.Puzzle)
		}
	}
	return ids
}

// DailySolved reports whether the puzzle of a day was solved on it.
func (h History) DailySolved(day progress.Day) bool {
	return slices.ContainsFunc(h.Dailies(day), func(id string) bool { return h.Did(progress.Solved, id, day) })
}

// Due returns the day on which a missed win comes back. Each time that it is solved unaided when due, the wait grows:
// 3, 7, 15, 31 days and so on. After a hint or a wrong move it comes back the next day, and the waits begin anew.
func (h History) Due(id string, today progress.Day) progress.Day {
	due := progress.Day(0)
	wait := progress.Day(1)
	for _, try := range h.tries[id] {
		switch {
		case !isPast(try.Day, today):
		case try.Deed != progress.Solved:
			due = try.Day + 1
			wait = 1
		case try.Day >= due:
			wait = 2*wait + 1
			due = try.Day + wait
		}
	}
	return due
}

// LongestMiss returns the most moves that a missed win may take to be worth the player's while.
func (h History) LongestMiss() int {
	const perMove = 300
	return min(coach.LongestWin, 2+(h.Rating()-lowestRating)/perMove)
}

// Pick returns a puzzle of one of the themes near the player's rating, and none of those left out.
// It prefers one that is new to the player. The same history and seed give the same puzzle.
func (h History) Pick(themes map[coach.Theme]bool, today progress.Day, seed int64, leftOut ...string) coach.Puzzle {
	// All are in rating points.
	const (
		easier     = 50 // than the player, as solving is more fun than failing
		variety    = 120
		seen       = 300
		seenLately = 1000 // within the last week
		crowding   = 2    // for each stone, times the puzzles that a newcomer has yet to solve
	)
	penalty := map[string]int{}
	for id := range h.done {
		penalty[id] = seen
	}
	for _, a := range h.attempts {
		penalty[a.Puzzle] = max(penalty[a.Puzzle], seen)
		if a.Day > today-7 {
			penalty[a.Puzzle] = seenLately
		}
	}
	for _, id := range leftOut {
		penalty[id] = 2 * seenLately
	}
	var best coach.Puzzle
	least := math.MaxInt
	target := h.Rating() - easier
	perStone := crowding * max(0, newcomerPuzzles-len(h.done))
	for _, p := range coach.Puzzles() {
		luck := fnv.New32a()
		luck.Write([]byte(strconv.FormatInt(seed, 10) + p.ID))
		cost := max(p.Rating-target, target-p.Rating) + penalty[p.ID] + perStone*p.Plies() + int(luck.Sum32()>>8%variety)
		if themes[p.Theme] && cost < least {
			best = p
			least = cost
		}
	}
	return best
}
