package progress

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/platform/zone"
	"fiverow/internal/store/internal/names"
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

	stamp int64 // milliseconds since 1970, but after every earlier attempt
}

const attemptPrefix = "attempt-"

func (a Attempt) key() string {
	return fmt.Sprintf("%s%s-%d-%s-%d-%s", attemptPrefix, strconv.FormatInt(a.stamp, names.StampBase), a.Day, a.Puzzle, a.Rating, a.Deed)
}

func parseAttempt(key string) (Attempt, bool) {
	if !strings.HasPrefix(key, attemptPrefix) {
		return Attempt{}, false
	}
	parts := strings.Split(key, "-")
	if len(parts) != 6 {
		return Attempt{}, false
	}
	stamp, badStamp := strconv.ParseInt(parts[1], names.StampBase, 56)
	day, badDay := strconv.ParseInt(parts[2], 10, 24)
	rating, badRating := strconv.ParseInt(parts[4], 10, 13)
	a := Attempt{Day: Day(day), Puzzle: parts[3], Rating: int(rating), Deed: Deed(parts[5]), stamp: stamp}
	return a, cmp.Or(badStamp, badDay, badRating) == nil && slices.Contains([]Deed{Offered, Hinted, Erred, Solved}, a.Deed)
}
