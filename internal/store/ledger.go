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
	"fiverow/internal/rating"
	"fiverow/internal/rating/glicko"
	"fiverow/internal/store/internal/history"
	"fiverow/internal/store/internal/names"
	"fiverow/internal/store/internal/shelf"
	"fiverow/logic"
)

// ledger is the reports on one player's shelf, from which package rating derives the results.
//
// A report says that a game reached an ending, or that this ending was taken back. All of it is in its key,
// "result-STAMP-ID-GAME-OUTCOME-OPPONENT-RATING-DEVIATION-HANDICAP-ENDING", which is never changed.
// So windows and backups have nothing to disagree about, and deleting the game changes nothing.
type ledger struct{ shelf *shelf.Shelf }

const reportPrefix = "result-"

// report is a result as it was read from a key.
type report struct {
	rating.Result
	storedAs string
}

func reportKey(r rating.Result) string {
	opponent := string(r.Rival)
	if r.Animal != 0 {
		opponent = r.Animal.ID()
	}
	stamp := strconv.FormatInt(r.Time.UnixMilli(), names.StampBase)
	handicap := r.Handicap + match.MaxHandicap // a minus sign would split the key
	return fmt.Sprintf("%s%s-%s-%s-%s-%s-%.0f-%.0f-%d-%s",
		reportPrefix, stamp, r.ID, r.Game, r.Outcome, opponent, r.Opponent.Value, r.Opponent.Deviation, handicap, r.Ending)
}

// parseReport reads a key, and reports whether it is a report's.
func parseReport(key string) (rating.Result, bool) {
	rest, ok := strings.CutPrefix(key, reportPrefix)
	if !ok {
		return rating.Result{}, false
	}
	var r rating.Result
	var stamp, game, opponent string
	var value, deviation uint16
	words := strings.ReplaceAll(rest, "-", " ")
	_, err := fmt.Sscan(words, &stamp, &r.ID, &game, &r.Outcome, &opponent, &value, &deviation, &r.Handicap, &r.Ending)
	millis, stampErr := strconv.ParseInt(stamp, names.StampBase, 56)
	parsedGame, gameErr := logic.ParseGame(game)
	r.Time = time.UnixMilli(millis)
	r.Game = parsedGame
	r.Handicap -= match.MaxHandicap
	r.Opponent = glicko.Rating{Value: float64(value), Deviation: float64(deviation)}
	r.Rated = value > 0
	r.Animal, ok = animal.ByID(opponent)
	if !ok {
		r.Rival = rating.Rival(opponent)
	}
	return r, cmp.Or(err, stampErr, gameErr) == nil && value < 2*uint16(animal.Top)
}

// oldestFirst is an order of reports on which all windows and devices agree.
func oldestFirst(a, b report) int {
	return cmp.Or(a.Time.Compare(b.Time), strings.Compare(a.storedAs, b.storedAs))
}

// stored returns the reports with their keys, the oldest first.
func (l ledger) stored() []report {
	keys := l.shelf.Keys()
	all := upgradeReports(keys)
	for _, key := range keys {
		if r, ok := parseReport(key); ok {
			all = append(all, report{r, key})
		}
	}
	slices.SortFunc(all, oldestFirst)
	return all
}

// reports returns all that was ever reported, the oldest first.
func (l ledger) reports() (all []rating.Result) {
	for _, r := range l.stored() {
		all = append(all, r.Result)
	}
	return all
}

func (l ledger) results() rating.Results { return rating.Derive(l.reports()) }

func (l ledger) add(r rating.Result) { l.shelf.Write(reportKey(r), "") }

// ratingWithout returns the player's rating in a game's variant, as it would be had that game not been played.
func (l ledger) ratingWithout(g *Game) glicko.Rating {
	others := slices.DeleteFunc(l.reports(), func(r rating.Result) bool { return r.ID == g.ID })
	return rating.Derive(others).Rating(g.Position.Rules().Game)
}

// noteEnding reports on a game that is about to be saved, if it has ended or goes on after its end. A rival gets a report too.
// Each holds the opponent's rating as it is now, so that a player's rating follows from that player's own keys.
func (l ledger) noteEnding(g *Game, stamp int64) {
	was, now := g.last.outcome, g.outcome()
	if was == now && (now == "" || history.Digest(&g.history.Saved) == history.Digest(&g.Match)) {
		return
	}
	ours := rating.Result{ID: g.ID, Time: time.UnixMilli(stamp), Game: g.Position.Rules().Game, Handicap: g.Handicap()}
	if seat := g.Opponent(); seat.Holder == match.Computer {
		ours.Animal = seat.Animal
		ours.Opponent = rating.OfComputer(seat.Rating)
		l.changeOutcome(g, ours, was, now)
		return
	}
	rival := ledger{rivalShelf(l.shelf, g)}
	if rival.shelf == nil {
		return
	}
	theirs := ours
	ours.Rival = rating.Rival(g.Rival)
	ours.Opponent = rival.ratingWithout(g)
	theirs.Rival = rating.Rival(identityOf(l.shelf))
	theirs.Opponent = l.ratingWithout(g)
	theirs.Handicap = -ours.Handicap
	l.changeOutcome(g, ours, was, now)
	rival.changeOutcome(g, theirs, was.ForOpponent(), now.ForOpponent())
}

// changeOutcome takes back how a game had ended for this player, and reports how it has ended now. Either may be "".
func (l ledger) changeOutcome(g *Game, r rating.Result, was, now rating.Outcome) {
	if was != "" {
		r.Outcome = was
		r.Ending = history.Digest(&g.history.Saved)
		l.add(takenBack(r))
		takeBackWithoutMoves(l, r)
	}
	if now != "" {
		r.Outcome = now
		r.Ending = history.Digest(&g.Match)
		if g.Helped || !g.Rateable() {
			r.Opponent = glicko.Rating{}
		}
		l.add(r)
	}
}

// takenBack returns the report which says that a result no longer counts.
func takenBack(r rating.Result) rating.Result {
	r.Outcome = rating.TakenBack
	r.Opponent = glicko.Rating{}
	return r
}

// scores counts by kind of opponent. A game against an animal counts by its reports, which know what was taken back.
// Any other game, and any that has no reports, counts by its key.
func (l ledger) scores() map[opponentKind]rating.Score {
	type gameOutcome struct {
		game    string
		outcome rating.Outcome
	}
	reports := l.reports()
	scores := map[opponentKind]rating.Score{}
	for a, score := range rating.Derive(reports).AnimalScores() {
		scores[opponentKind(a.ID())] = score
	}
	reported := map[gameOutcome]bool{}
	for _, r := range reports {
		reported[gameOutcome{r.ID, r.Outcome}] = r.Animal != 0
	}

	counted := map[gameOutcome]bool{}
	for _, e := range slices.Concat(library(l).list(inGames, inDeleted), library(l).list(inScores)) {
		outcome := rating.Outcome(e.State)
		broughtBack := e.place == inScores && counted[gameOutcome{e.Origin(), outcome}] // by a backup, after it was removed for good
		hasReport := reported[gameOutcome{e.ID, outcome}] || reported[gameOutcome{e.ID, rating.TakenBack}]
		if outcome.Counts() && !broughtBack && !hasReport {
			counted[gameOutcome{e.Origin(), outcome}] = true
			scores[e.opponent] = scores[e.opponent].With(outcome)
		}
	}
	return scores
}
