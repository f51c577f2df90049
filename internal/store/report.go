package store

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating/glicko"
	"fiverow/logic"
)

// report says that a game reached an ending or, with the state Unfinished, that this ending was taken back. All of it is in
// its key, "result-STAMP-ID-GAME-STATE-OPPONENT-RATING-DEVIATION-HANDICAP-ENDING", which is never changed.
// So windows and backups have nothing to disagree about, and deleting the game changes nothing.
type report struct {
	Result
	storedAs string // the key, which in format 2 has no ENDING
}

const (
	resultPrefix = "result-"
	// The moves of an ending that format 2 reported are not known. Its name is this, and the stamp of its first report.
	oldEnding = "unnamed"
)

func (r Result) key() string {
	opponent := string(r.Rival)
	if r.Animal != 0 {
		opponent = r.Animal.ID()
	}
	return fmt.Sprintf("%s%s-%s-%s-%s-%s-%.0f-%.0f-%d-%s", resultPrefix, strconv.FormatInt(r.Time.UnixMilli(), stampBase), r.ID, r.Game,
		r.State, opponent, r.opponent.Value, r.opponent.Deviation, r.Handicap+match.MaxHandicap, r.ending)
}

func parseResult(key string) (Result, bool) {
	rest, ok := strings.CutPrefix(key, resultPrefix)
	if !ok {
		return Result{}, false
	}
	var stamp, game, opponent string
	var r Result
	var value, deviation uint16
	parts := strings.Split(rest, "-")
	_, err := fmt.Sscan(strings.Join(parts, " "), &stamp, &r.ID, &game, &r.State, &opponent, &value, &deviation, &r.Handicap)
	if len(parts) > 8 {
		r.ending = step(parts[8])
	}
	millis, stampErr := strconv.ParseInt(stamp, stampBase, 56)
	named, gameErr := logic.ParseGame(game)
	r.Time, r.Game, r.Handicap = time.UnixMilli(millis), named, r.Handicap-match.MaxHandicap
	r.opponent, r.Rated = glicko.Rating{Value: float64(value), Deviation: float64(deviation)}, value > 0
	r.Animal, ok = animal.ByID(opponent)
	if !ok {
		r.Rival = Identity(opponent)
	}
	return r, cmp.Or(err, stampErr, gameErr) == nil && value < 2*uint16(animal.Top)
}

// reports returns the player's, the oldest first, in an order on which all windows and devices agree.
func (s *Store) reports() (all []report) {
	for _, key := range s.keys() {
		if r, ok := parseResult(key); ok {
			all = append(all, report{r, key})
		}
	}
	slices.SortFunc(all, func(a, b report) int { return cmp.Or(a.Time.Compare(b.Time), strings.Compare(a.storedAs, b.storedAs)) })
	nameOldEndings(all)
	return all
}

// nameOldEndings reads the reports of format 2: one that repeats or takes back the game's report before it has that one's ending.
func nameOldEndings(all []report) {
	last := map[string]report{}
	for i := range all {
		r := &all[i]
		if r.ending != "" {
			continue
		}
		r.ending = step(oldEnding + strconv.FormatInt(r.Time.UnixMilli(), stampBase))
		if before, ok := last[r.ID]; ok && (r.State == before.State || r.State == Unfinished) {
			r.ending = before.ending
		}
		last[r.ID] = *r
	}
}

func (r Result) isOld() bool { return strings.HasPrefix(string(r.ending), oldEnding) }

// standing returns a result for each ending whose last report does not take it back, the oldest first.
// An ending that is reached again, as by Undo and Redo, counts as it did the first time.
func standing(reports []report) (all Results) {
	type outcome struct {
		ending string
		state  State // one ending has two, once the two who played it have been joined
	}
	first, stands := map[outcome]Result{}, map[string]bool{}
	for _, r := range reports {
		o := outcome{r.ID + string(r.ending), r.State}
		stands[o.ending] = r.State.counts()
		if before, known := first[o]; r.State.counts() && (!known || r.Rated && !before.Rated) {
			first[o] = r.Result
		}
	}
	for o, r := range first {
		if stands[o.ending] {
			all = append(all, r)
		}
	}
	slices.SortFunc(all, func(a, b Result) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID), cmp.Compare(a.ending, b.ending), cmp.Compare(a.State, b.State))
	})
	return all
}

// saveResult follows a game that has ended, or goes on after its end. A rival gets the result too, with the
// opponent's rating as it was then, so that each player's rating follows from that player's own keys.
func (s *Store) saveResult(g *Game, stamp int64) {
	was, now := g.savedResult, g.result()
	g.savedResult = now
	if was == now && (now == "" || lastStep(&g.history.saved) == lastStep(&g.Match)) {
		return
	}
	ours := Result{ID: g.ID, Time: time.UnixMilli(stamp), Game: g.Position.Rules().Game, Handicap: g.Handicap()}
	if seat := g.Opponent(); seat.Holder == match.Computer {
		ours.Animal = seat.Animal
		ours.opponent = glicko.Rating{Value: float64(seat.Rating), Deviation: computerDeviation}
		s.report(g, ours, was, now)
		return
	}
	other := s.rivalOf(g)
	if other == nil {
		return
	}
	theirs := ours
	ours.Rival, theirs.Rival = g.Rival, s.Identity(s.player)
	ours.opponent = other.results(g.ID).Rating(ours.Game)
	theirs.opponent = s.results(g.ID).Rating(ours.Game)
	theirs.Handicap = -ours.Handicap
	s.report(g, ours, was, now)
	other.report(g, theirs, was.forRival(), now.forRival())
}

// report takes back how a game had ended for this player, and stores how it has ended now. Either may be "".
func (s *Store) report(g *Game, r Result, was, now State) {
	if was != "" {
		r.State, r.ending = was, lastStep(&g.history.saved)
		s.takeBack(r)
	}
	if now != "" {
		r.State, r.ending = now, lastStep(&g.Match)
		if g.Helped || !g.Rateable() {
			r.opponent = glicko.Rating{}
		}
		s.addReport(r)
	}
}

// takeBack reports that an ending no longer counts. If format 2 reported it, it is found by its state.
func (s *Store) takeBack(r Result) {
	undo := r
	undo.State, undo.opponent = Unfinished, glicko.Rating{}
	s.addReport(undo)

	reports := s.reports()
	sameEnding := func(other report) bool { return other.ID == r.ID && other.ending == r.ending && other.State.counts() }
	if slices.ContainsFunc(reports, sameEnding) {
		return
	}
	for _, old := range standing(reports) {
		if old.ID == r.ID && old.State == r.State && old.isOld() {
			undo.ending = old.ending
			s.addReport(undo)
			old.ending = r.ending // now that its moves are known, Redo can bring it back
			s.addReport(old)
			return
		}
	}
}

func (s *Store) addReport(r Result) { s.write(r.key(), change{value: seal("")}) }
