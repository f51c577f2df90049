package store

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/platform/zone"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Day is a date on the player's own calendar, in days since 1970.
type Day int

// DayOf returns the date that a time has for the player.
func DayOf(t time.Time) Day {
	year, month, date := zone.In(t).Date()
	return Day(time.Date(year, month, date, 0, 0, 0, 0, time.UTC).Unix() / (24 * 60 * 60))
}

// Deed is what happened with a puzzle.
type Deed string

// The deeds.
const (
	Offered Deed = "daily" // as the puzzle of the day
	Hinted  Deed = "hint"
	Erred   Deed = "wrong"
	Solved  Deed = "solved"
)

// Attempt is one deed. All of it is in its key, "attempt-STAMP-DAY-PUZZLE-RATING-DEED", which is never changed.
type Attempt struct {
	Day    Day
	Puzzle string
	Rating int // the puzzle's at that time, or 0 if it has none
	Deed   Deed

	stamp int64 // as in an Entry
}

const (
	attemptPrefix = "attempt-"
	missedPrefix  = "missed-"
	// searched holds the games that have been searched for a missed win.
	searched Course = "searched"
	// recentGames is how many finished games count as recent.
	recentGames = 12
)

func (a Attempt) key() string {
	return fmt.Sprintf("%s%s-%d-%s-%d-%s", attemptPrefix, strconv.FormatInt(a.stamp, stampBase), a.Day, a.Puzzle, a.Rating, a.Deed)
}

func parseAttempt(key string) (Attempt, bool) {
	if !strings.HasPrefix(key, attemptPrefix) {
		return Attempt{}, false
	}
	parts := strings.Split(key, "-")
	if len(parts) != 6 {
		return Attempt{}, false
	}
	stamp, badStamp := strconv.ParseInt(parts[1], stampBase, 56)
	day, badDay := strconv.ParseInt(parts[2], 10, 24)
	rating, badRating := strconv.ParseInt(parts[4], 10, 13)
	a := Attempt{Day(day), parts[3], int(rating), Deed(parts[5]), stamp}
	return a, cmp.Or(badStamp, badDay, badRating) == nil && slices.Contains([]Deed{Offered, Hinted, Erred, Solved}, a.Deed)
}

// Attempts returns those of every window, in an order on which all windows agree, the first first.
func (s *Store) Attempts() []Attempt {
	var all []Attempt
	for _, key := range s.keys() {
		if a, ok := parseAttempt(key); ok {
			all = append(all, a)
		}
	}
	slices.SortFunc(all, func(a, b Attempt) int {
		if a.stamp != b.stamp {
			return cmp.Compare(a.stamp, b.stamp)
		}
		return strings.Compare(a.key(), b.key())
	})
	return all
}

// AddAttempt stores an attempt after all others, even if the clock went back. A deed is stored once for a puzzle and a day.
func (s *Store) AddAttempt(now time.Time, puzzle string, rating int, deed Deed) {
	added := Attempt{max(0, DayOf(now)), puzzle, rating, deed, max(0, now.UnixMilli())}
	for _, a := range s.Attempts() {
		if a.Day == added.Day && a.Puzzle == puzzle && a.Deed == deed {
			return
		}
		added.stamp = max(added.stamp, a.stamp+1)
	}
	s.write(added.key(), change{value: seal("")})
}

// MissedWins returns the ids of the puzzles that come from the player's own games, sorted.
func (s *Store) MissedWins() []string {
	var ids []string
	for _, key := range s.keys() {
		if id, ok := strings.CutPrefix(key, missedPrefix); ok && strings.HasSuffix(id, keySuffix) {
			ids = append(ids, strings.TrimSuffix(id, keySuffix))
		}
	}
	slices.Sort(ids)
	return ids
}

// AddMissedWin stores a position in which the player had a win in some moves, unless its id is taken.
func (s *Store) AddMissedWin(id string, pos *logic.Position, moves int) {
	if !slices.Contains(s.MissedWins(), id) {
		f := newForm()
		number(f, "wins-in", &moves, 1, moves)
		s.write(missedPrefix+id+keySuffix, change{value: seal(f.String() + string(record.Record{Position: pos}.Five()))})
	}
}

// MissedWin reads what AddMissedWin stored. The position is nil if that cannot be read, or its win is longer than longest.
func (s *Store) MissedWin(id string, longest int) (pos *logic.Position, moves int) {
	body, _ := s.read(missedPrefix + id + keySuffix) // an empty body has no moves
	f, five := readForm(body)
	number(f, "wins-in", &moves, 1, longest)
	if r, _, err := record.Read([]byte(five)); err == nil && moves > 0 && !r.Position.Over() {
		return r.Position, moves
	}
	return nil, 0
}

// Played lists the last few games that were played to their end here, the last first.
func (s *Store) Played() []Entry {
	played := slices.DeleteFunc(s.Games(), func(e Entry) bool { return e.State != Won && e.State != Lost && e.State != Drawn })
	return played[:min(len(played), recentGames)]
}

// Unsearched lists those of [Store.Played] that have not been searched for a missed win since they were saved.
func (s *Store) Unsearched() []Entry {
	done := s.Done(searched)
	return slices.DeleteFunc(s.Played(), func(e Entry) bool { return done[e.save()] })
}

// MarkSearched takes a game off that list.
func (s *Store) MarkSearched(e Entry) { s.MarkDone(searched, e.save()) }

func (e Entry) save() string { return e.id + strconv.FormatInt(e.stamp, stampBase) }
