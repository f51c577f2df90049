package words

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating/glicko"
	"fiverow/internal/store"
)

// ShortName cuts a player's name to what a strip has room for.
func ShortName(name string) string { return Shortened(name, 14) }

// Shortened cuts a text to a number of letters, of which the last is then an ellipsis.
func Shortened(text string, longest int) string {
	if letters := []rune(text); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return text
}

// ClockDigits writes a time as a clock shows it: "4:07".
func ClockDigits(d time.Duration) string {
	seconds := int(d / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// TimeLeft writes the time on a clock. One that gives a time for each move shows "2 d 5 h", and its last minute as "0:42".
func (w Words) TimeLeft(left time.Duration, perMove bool) string {
	days, hours, minutes := int(left/match.Day), int(left%match.Day/time.Hour), int(left%time.Hour/time.Minute)
	switch {
	case !perMove || left < time.Minute:
		return ClockDigits(left)
	case days > 0 && hours == 0:
		return w.Say(i18n.JustDays, days)
	case days > 0:
		return w.Say(i18n.DaysAndHours, days, hours)
	case hours > 0:
		return w.Say(i18n.HoursAndMinutes, hours, minutes)
	}
	return w.Say(i18n.JustMinutes, minutes)
}

// PerMoveWords writes the time that each move may take: "3 days a move".
func (w Words) PerMoveWords(limit time.Duration) string {
	if limit%match.Day != 0 {
		return w.Say(i18n.TimeAMove, w.TimeLeft(limit, true))
	}
	return w.Count(i18n.DaysAMove, int(limit/match.Day))
}

// ControlWords writes a time control as clubs do: "5+3" is five minutes, and three seconds more for each move.
func ControlWords(c store.TimeControl) string {
	minutes := func(d time.Duration) string {
		if d%time.Minute != 0 {
			return ClockDigits(d)
		}
		return strconv.Itoa(int(d.Minutes()))
	}
	words := minutes(c.Times[match.One])
	if c.Times[match.Two] != c.Times[match.One] {
		words += "/" + minutes(c.Times[match.Two])
	}
	return words + "+" + strconv.Itoa(int(c.Increment.Seconds()))
}

// Points returns a rating as the whole number that is shown.
func Points(r glicko.Rating) int { return int(math.Round(r.Value)) }

// RatingChange writes a rating that has settled. The change follows if the rating had settled before, and so was seen.
func RatingChange(before, after glicko.Rating) string {
	change := Points(after) - Points(before)
	if !before.Settled() || change == 0 {
		return strconv.Itoa(Points(after))
	}
	return fmt.Sprintf("%d (%+d)", Points(after), change)
}
