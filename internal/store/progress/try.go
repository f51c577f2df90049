package progress

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fiverow/internal/store"
	"fiverow/internal/store/internal/names"
)

// Try is how a game at a stop of the journey ended. All of it is in its key, "try-STAMP-ID-STARS-STOP", which is never changed.
type Try struct {
	Stop  string
	Stars int // 0 if the stop's goal was not reached

	game  string // the ID
	stamp int64  // of the save that ended the game
}

const tryPrefix = "try-"

func parseTry(key string) (Try, bool) {
	if !strings.HasPrefix(key, tryPrefix) {
		return Try{}, false
	}
	parts := strings.SplitN(key, "-", 5)
	if len(parts) != 5 {
		return Try{}, false
	}
	stamp, badStamp := strconv.ParseInt(parts[1], names.StampBase, 56)
	stars, badStars := strconv.Atoi(parts[3])
	return Try{Stop: parts[4], Stars: stars, game: parts[2], stamp: stamp}, cmp.Or(badStamp, badStars) == nil
}

// Tries returns those of every window, in an order on which all windows agree, the earliest first.
func (p Progress) Tries() (all []Try) {
	for _, key := range p.keys() {
		if t, ok := parseTry(key); ok {
			all = append(all, t)
		}
	}
	slices.SortFunc(all, func(a, b Try) int {
		return cmp.Or(cmp.Compare(a.stamp, b.stamp), cmp.Compare(a.Stars, b.Stars))
	})
	return all
}

// AddTry stores the stars that a save of a game earned at a stop, unless that game has earned just those before.
func (p Progress) AddTry(save store.Entry, stop string, stars int) {
	if !slices.ContainsFunc(p.Tries(), func(t Try) bool { return t.game == save.ID && t.Stars == stars }) {
		p.shelf.Write(fmt.Sprintf("%s%s-%s-%d-%s", tryPrefix, strconv.FormatInt(save.Stamp, names.StampBase), save.ID, stars, stop), "")
	}
}
