// Package progress keeps what a player has done with lessons, puzzles and the journey's games.
// Each fact has a key of its own and is never changed, so windows and backups have nothing to disagree about.
package progress

import (
	"cmp"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/store"
	"fiverow/internal/store/internal/form"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
	"fiverow/logic"
	"fiverow/logic/record"
)

// Progress is what one player has done.
type Progress struct {
	store *store.Store
	shelf *shelf.Shelf
	keys  func() []string
}

// Of returns the current player's progress.
func Of(s *store.Store) Progress { return Progress{s.Own(), s.Raw().Shelf, s.Raw().Keys} }

// Snapshot returns the progress as it is now, to read several things from one listing of the keys.
func (p Progress) Snapshot() Progress {
	keys := p.keys()
	p.keys = func() []string { return keys }
	return p
}

// Course is a kind of thing that the player works through.
type Course string

// The courses.
const (
	Lessons Course = "lesson"
	Puzzles Course = "puzzle"
	Demos   Course = "demo" // the kinds of game that need no demonstration any more
	// Flawless holds the puzzles that were once solved with no hint and no wrong move.
	Flawless Course = "flawless"

	// searched holds the saves of games that have been searched for a missed win.
	searched Course = "searched"
)

// Done returns the IDs of the finished lessons or solved puzzles, in any window.
func (p Progress) Done(course Course) map[string]bool {
	done := map[string]bool{}
	for _, key := range p.keys() {
		if name, ok := strings.CutPrefix(key, string(course)+"-"); ok {
			if id, err := hex.DecodeString(name); err == nil {
				done[string(id)] = true
			}
		}
	}
	return done
}

// MarkDone notes a finished lesson or a solved puzzle.
func (p Progress) MarkDone(course Course, id string) {
	key := string(course) + "-" + hex.EncodeToString([]byte(id))
	if _, err := p.shelf.ReadSealed(key); err != nil {
		p.shelf.Write(key, "")
	}
}

// Attempts returns those of every window, in an order on which all windows agree, the earliest first.
func (p Progress) Attempts() []Attempt {
	var all []Attempt
	for _, key := range p.keys() {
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
func (p Progress) AddAttempt(now time.Time, puzzle string, rating int, deed Deed) {
	added := Attempt{Day: max(0, DayOf(now)), Puzzle: puzzle, Rating: rating, Deed: deed, stamp: max(0, now.UnixMilli())}
	for _, a := range p.Attempts() {
		if a.Day == added.Day && a.Puzzle == puzzle && a.Deed == deed {
			return
		}
		added.stamp = max(added.stamp, a.stamp+1)
	}
	p.shelf.Write(added.key(), "")
}

// A missed win is stored under "missed-ID.five".
const (
	missedPrefix = "missed-"
	missedSuffix = ".five"
)

// MissedWins returns the ids of the puzzles that come from the player's own games, sorted.
func (p Progress) MissedWins() []string {
	var ids []string
	for _, key := range p.keys() {
		if id, ok := strings.CutPrefix(key, missedPrefix); ok && strings.HasSuffix(id, missedSuffix) {
			ids = append(ids, strings.TrimSuffix(id, missedSuffix))
		}
	}
	slices.Sort(ids)
	return ids
}

// AddMissedWin stores a position in which the player had a win in some moves, unless its id is taken.
func (p Progress) AddMissedWin(id string, pos *logic.Position, moves int) {
	if !slices.Contains(p.MissedWins(), id) {
		f := form.New()
		form.Number(f, "wins-in", &moves, 1, moves)
		p.shelf.Write(missedPrefix+id+missedSuffix, f.String()+string(record.Record{Position: pos}.Five()))
	}
}

// MissedWin reads what AddMissedWin stored. The position is nil if that cannot be read, or its win is longer than longest.
func (p Progress) MissedWin(id string, longest int) (pos *logic.Position, moves int) {
	body, _ := p.shelf.Read(missedPrefix + id + missedSuffix) // an empty body has no moves
	f, five := form.Read(body)
	form.Number(f, "wins-in", &moves, 1, longest)
	if r, _, err := record.Read([]byte(five)); err == nil && moves > 0 && !r.Position.Over() {
		return r.Position, moves
	}
	return nil, 0
}

// Played lists the last few games that were played to their end here, the latest first.
func (p Progress) Played() []store.Entry {
	const recentGames = 12
	played := slices.DeleteFunc(p.store.Games(), func(e store.Entry) bool { return !e.State.Counts() })
	return played[:min(len(played), recentGames)]
}

// Unsearched lists those of [Progress.Played] that have not been searched for a missed win since they were saved.
func (p Progress) Unsearched() []store.Entry {
	done := p.Done(searched)
	return slices.DeleteFunc(p.Played(), func(e store.Entry) bool { return done[saveName(e)] })
}

// MarkSearched takes a game off that list.
func (p Progress) MarkSearched(e store.Entry) { p.MarkDone(searched, saveName(e)) }

func saveName(e store.Entry) string { return e.ID + strconv.FormatInt(e.Stamp, names.StampBase) }
