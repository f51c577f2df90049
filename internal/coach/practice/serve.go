package practice

import (
	"slices"
	"time"

	"fiverow/internal/coach"
	"fiverow/internal/store"
	"fiverow/internal/store/progress"
)

// Note stores a deed.
func Note(s *store.Store, now time.Time, p coach.Puzzle, deed progress.Deed) {
	progress.Of(s).AddAttempt(now, p.ID, p.Rating, deed)
	if deed == progress.Solved && !p.Missed() {
		progress.Of(s).MarkDone(progress.Puzzles, p.ID)
	}
}

// A player who opens a puzzle within shortBreak of midnight still remembers the help of the day before.
const shortBreak = time.Hour

// CarryHelp stores again, for today, the hints and wrong moves of a sitting that began before midnight.
// Without that, a solution would be the day's first deed, and count as unaided.
func CarryHelp(s *store.Store, opened, now time.Time, p coach.Puzzle) {
	first, today := progress.DayOf(opened.Add(-shortBreak)), progress.DayOf(now)
	for _, a := range progress.Of(s).Attempts() {
		if a.Puzzle == p.ID && a.Day >= first && a.Day < today && (a.Deed == progress.Hinted || a.Deed == progress.Erred) {
			Note(s, now, p, a.Deed)
		}
	}
}

// Daily returns the player's puzzle of the day. The first call on a day picks and stores it.
func Daily(s *store.Store, now time.Time) coach.Puzzle {
	h := Read(s)
	today := progress.DayOf(now)
	for _, id := range h.Dailies(today) {
		if i := slices.IndexFunc(coach.Puzzles(), func(p coach.Puzzle) bool { return p.ID == id }); i >= 0 {
			return coach.Puzzles()[i]
		}
	}
	p := h.Pick(knownThemes(s, h), today, int64(today))
	Note(s, now, p, progress.Offered)
	return p
}

// Next returns a puzzle near the player's rating, and none of those just seen. Every third is a missed win, if one is due.
func Next(s *store.Store, now time.Time, seen []string) coach.Puzzle {
	if len(seen)%3 == 2 {
		if p, ok := NextMissed(s, now, seen); ok {
			return p
		}
	}
	h := Read(s)
	return h.Pick(knownThemes(s, h), progress.DayOf(now), now.UnixMilli(), seen...)
}

// NextMissed returns a missed win that is due, and none of those just seen.
func NextMissed(s *store.Store, now time.Time, seen []string) (coach.Puzzle, bool) {
	h := Read(s)
	today := progress.DayOf(now)
	for _, id := range progress.Of(s).MissedWins() {
		if h.Due(id, today) > today || slices.Contains(seen, id) {
			continue
		}
		if pos, moves := progress.Of(s).MissedWin(id, coach.LongestWin); pos != nil {
			p := coach.MissedPuzzle(pos, moves)
			p.ID = id
			return p, true
		}
	}
	return coach.Puzzle{}, false
}

// knownThemes returns the plainest theme, and those in which the player has lately finished a game or ever solved a puzzle.
func knownThemes(s *store.Store, h History) map[coach.Theme]bool {
	known := map[coach.Theme]bool{coach.Themes[0]: true}
	for _, p := range coach.Puzzles() {
		known[p.Theme] = known[p.Theme] || h.done[p.ID]
	}
	for _, e := range progress.Of(s).Played() {
		if game := s.Load(e); game != nil {
			known[coach.ThemeOf(game.Position.Rules())] = true
		}
	}
	return known
}
