package animal

import (
	"errors"
	"fmt"
	"strconv"
)

// Rating is a strength of play on Fiverow's own scale, the same in every game.
// Two hundred points more win about three games in four.
type Rating int

// The ends of the scale.
const (
	Lowest Rating = 400
	Top    Rating = 2600
)

// ErrRating is the error for a rating that is not on the scale.
var ErrRating = fmt.Errorf("the rating must be %d to %d", Lowest, Top)

// Valid reports whether the computer can play at the rating.
func (r Rating) Valid() bool { return r >= Lowest && r <= Top }

// ParseRating reads a rating's number.
func ParseRating(s string) (Rating, error) {
	n, err := strconv.Atoi(s)
	if err != nil || !Rating(n).Valid() {
		return 0, ErrRating
	}
	return Rating(n), nil
}

// Style is what a player prefers among moves that look about equally good.
type Style uint8

// The styles.
const (
	Balanced Style = iota
	Attacks        // builds its own rows
	Blocks         // spoils the opponent's rows
	Captures       // takes and threatens pairs, or covers pieces, where the game has that
)

var styleWords = [...]string{Balanced: "balanced", Attacks: "attacks", Blocks: "blocks", Captures: "captures"}

// String returns the style's word on the command line.
func (s Style) String() string { return styleWords[s] }

// ParseStyle reads a style's word.
func ParseStyle(word string) (Style, error) {
	for s, w := range styleWords {
		if w == word {
			return Style(s), nil
		}
	}
	return 0, errors.New("the style must be balanced, attacks, blocks or captures")
}
