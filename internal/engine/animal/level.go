package animal

import (
	"fmt"
	"strconv"
)

// Level is the command line's short name for one of six ratings, from 1 to [TopLevel].
type Level int

// TopLevel is full strength.
const TopLevel Level = 6

var levelRatings = [TopLevel + 1]Rating{1: Lowest, 600, 1000, 1400, 2000, Top}

// Rating returns the rating that the level stands for.
func (l Level) Rating() Rating { return levelRatings[l] }

// ParseLevel reads a level's number.
func ParseLevel(s string) (Level, error) {
	n, err := strconv.Atoi(s)
	if err != nil || n < 1 || Level(n) > TopLevel {
		return 0, fmt.Errorf("the level must be 1 to %d", TopLevel)
	}
	return Level(n), nil
}
