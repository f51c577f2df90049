package words

import (
	"fmt"
	"math"
	"strconv"
	"time"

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
