package progress

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Try is how a game at a stop of the journey ended. All of it is in its key, "try-TIME-GAME-STARS-STOP", which is never changed.
type Try struct {
	Stop  string
	Game  string // its ID
	Stars int    // 0 if the stop's goal was not reached
}

const tryPrefix = "try-"

// Tries returns those of every window, the earliest first.
func (p Progress) Tries() (all []Try) {
	keys := slices.DeleteFunc(p.shelf.Keys(), func(key string) bool { return !strings.HasPrefix(key, tryPrefix) })
	slices.Sort(keys) // the times are all of one length
	for _, key := range keys {
		if parts := strings.SplitN(key, "-", 5); len(parts) == 5 {
			stars, _ := strconv.Atoi(parts[3])
			all = append(all, Try{Stop: parts[4], Game: parts[2], Stars: stars})
		}
	}
	return all
}

// AddTry stores a try, unless it is there already.
func (p Progress) AddTry(at time.Time, t Try) {
	if !slices.Contains(p.Tries(), t) {
		p.shelf.Write(fmt.Sprintf("%s%014d-%s-%d-%s", tryPrefix, max(0, at.UnixMilli()), t.Game, t.Stars, t.Stop), "")
	}
}
