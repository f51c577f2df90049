package store

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fiverow/internal/animal"
	"fiverow/internal/glicko"
	"fiverow/internal/match"
	"fiverow/logic"
)

// Result is how a game against the computer or another player of this device ended. It is kept apart from the game, in the key
// "result-STAMP-ID-GAME-STATE-OPPONENT-RATING-DEVIATION-HANDICAP", and never changed: the last one with a game's ID counts.
// So windows and backups have nothing to disagree about, and deleting the game changes nothing.
type Result struct {
	ID       string
	Time     time.Time
	Game     logic.Game
	State    State
	Animal   animal.Animal // the opponent is either this
	Rival    Identity      // or this
	Handicap int           // as in [match.Match.Handicap]

	Rated         bool
	Before, After glicko.Rating // the player's, in this Game

	opponent glicko.Rating
}

const (
	resultPrefix = "result-"
	// The computer's strength is measured, but a person does not find it quite as another program does.
	computerDeviation = 50
	lowestRating      = 100
)

// Rateable reports whether the game is of a kind that is rated: an even one against the computer or another player here.
func (g *Game) Rateable() bool {
	return g.hasResult() && !g.Position.Rules().HasSetup() && g.Seats[logic.Black].Time == g.Seats[logic.White].Time
}

func (g *Game) hasResult() bool {
	return !g.Study && (g.Has(match.Computer) || g.Rival != "" && g.BothHere()) && (!g.Unscored || g.Handicap() != 0)
}

// result returns how the game has ended for player one, or "" if it has no [Result].
func (g *Game) result() State {
	if !g.Over() || !g.hasResult() {
		return ""
	}
	return g.ending()
}

// saveResult follows a game that has ended, or goes on after its end. A rival gets the result too, with the
// opponent's rating as it was then, so that each player's rating follows from that player's own keys.
func (s *Store) saveResult(g *Game, stamp int64) {
	if g.result() == g.savedResult {
		return
	}
	g.savedResult = g.result()
	state, game := cmp.Or(g.savedResult, Unfinished), g.Position.Rules().Game
	write := func(to *Store, state State, opponent string, rating glicko.Rating, handicap int) {
		if g.Helped || !g.Rateable() {
			rating = glicko.Rating{}
		}
		to.write(fmt.Sprintf("%s%s-%s-%s-%s-%s-%.0f-%.0f-%d", resultPrefix, strconv.FormatInt(stamp, stampBase), g.ID, game, state,
			opponent, rating.Value, rating.Deviation, handicap+match.MaxHandicap), change{value: seal("")})
	}
	if seat := g.Opponent(); seat.Holder == match.Computer {
		write(s, state, seat.Animal.ID(), glicko.Rating{Value: float64(seat.Rating), Deviation: computerDeviation}, g.Handicap())
	} else if rival, ok := s.Find(g.Rival); ok && rival.ID != s.player {
		other := s.of(rival.ID)
		ours, theirs := s.results(g.ID).Rating(game), other.results(g.ID).Rating(game)
		write(s, state, string(g.Rival), theirs, g.Handicap())
		write(other, cmp.Or(map[State]State{Won: Lost, Lost: Won}[state], state), string(s.Identity(s.player)), ours, -g.Handicap())
	}
}

func parseResult(key string) (Result, bool) {
	rest, ok := strings.CutPrefix(key, resultPrefix)
	if !ok {
		return Result{}, false
	}
	var stamp, game, opponent string
	var r Result
	var value, deviation uint16
	_, err := fmt.Sscan(strings.ReplaceAll(rest, "-", " "), &stamp, &r.ID, &game, &r.State, &opponent, &value, &deviation, &r.Handicap)
	millis, stampErr := strconv.ParseInt(stamp, stampBase, 56)
	named, gameErr := logic.ParseGame(game)
	r.Time, r.Game, r.Handicap = time.UnixMilli(millis), named, r.Handicap-match.MaxHandicap
	r.opponent, r.Rated = glicko.Rating{Value: float64(value), Deviation: float64(deviation)}, value > 0
	if r.Animal, ok = animal.ByID(opponent); !ok {
		r.Rival = Identity(opponent)
	}
	return r, cmp.Or(err, stampErr, gameErr) == nil && value < 2*uint16(animal.Top)
}

// Results are one player's, the oldest first.
type Results []Result

// Results returns the current player's. It lists the backend's keys, and opens no game.
func (s *Store) Results() Results { return s.results("") }

// results leaves out the game with an ID.
func (s *Store) results(without string) Results {
	keys, last := s.keys(), map[string]Result{}
	slices.Sort(keys) // so that every window settles a tie alike
	for _, key := range keys {
		if r, ok := parseResult(key); ok && r.ID != without && !r.Time.Before(last[r.ID].Time) {
			last[r.ID] = r
		}
	}
	var all Results
	for _, r := range last {
		if r.State == Won || r.State == Lost || r.State == Drawn {
			all = append(all, r)
		}
	}
	slices.SortFunc(all, func(a, b Result) int { return cmp.Or(a.Time.Compare(b.Time), strings.Compare(a.ID, b.ID)) })
	all.rate()
	return all
}

// rate fills in the ratings. Each game is a rating period, and so is each day without one.
func (all Results) rate() {
	last, start := map[logic.Game]Result{}, Results{}.Rating(0)
	for i := range all {
		r := &all[i]
		if !r.Rated {
			continue
		}
		if r.Before = start; last[r.Game].Rated {
			r.Before = last[r.Game].After.Idle(math.Floor(r.Time.Sub(last[r.Game].Time).Hours() / 24))
		}
		r.After = r.Before.After(glicko.Result{Opponent: r.opponent, Score: map[State]float64{Won: 1, Drawn: 0.5}[r.State]})
		r.After.Value = max(lowestRating, r.After.Value)
		last[r.Game], start = *r, glicko.New(r.After.Value)
	}
}

// Rated returns the rated results in one game.
func (all Results) Rated(game logic.Game) Results {
	return slices.DeleteFunc(slices.Clone(all), func(r Result) bool { return !r.Rated || r.Game != game })
}

// Rating returns the player's rating in a game. Before the first rated result in it, that is
// a guess: the latest rating in any other game, or else the rating of a newcomer's first opponent.
func (all Results) Rating(game logic.Game) glicko.Rating {
	rating := glicko.New(float64(defaultSettings().Animal.Rating()))
	if own := all.Rated(game); len(own) > 0 {
		return own[len(own)-1].After
	}
	for _, r := range all {
		if r.Rated {
			rating.Value = r.After.Value
		}
	}
	return rating
}

// Rivalry is the score against another player of this device.
type Rivalry struct {
	Rival Player
	Score
}

// Rivalries returns the current player's score against each other player whom they have played.
func (s *Store) Rivalries() (all []Rivalry) {
	known, scores := s.identities(), map[PlayerID]Score{}
	for _, r := range s.Results() {
		if rival, ok := known[r.Rival]; ok {
			scores[rival.ID] = scores[rival.ID].plus(r.State)
		}
	}
	for _, p := range s.Players() {
		if score, played := scores[p.ID]; played && p.ID != s.player {
			all = append(all, Rivalry{p, score})
		}
	}
	return all
}

// Trend is how the latest games against one opponent have gone.
type Trend uint8

// The trends.
const (
	Even    Trend = iota
	Winning       // the last game, and three of the last four
	Losing        // the last three
)

// Trend looks at the games up to one against the same animal, with the same handicap. It starts anew after a game that was
// one step harder or easier, so that a player who has followed a suggestion is not sent straight back.
func (all Results) Trend(upTo Result) Trend {
	const few = 3
	var same Results
	for _, r := range all {
		switch steps := int(r.Animal) - int(upTo.Animal); {
		case r.Time.After(upTo.Time) || r.Animal == 0:
		case steps == 0 && r.Handicap == upTo.Handicap:
			same = append(same, r)
		case steps >= -1 && steps <= 1:
			same = nil
		}
	}
	count := func(last int, state State) int {
		return len(slices.DeleteFunc(slices.Clone(same[max(0, len(same)-last):]), func(r Result) bool { return r.State != state }))
	}
	switch {
	case upTo.State == Won && count(few+1, Won) >= few:
		return Winning
	case count(few, Lost) == few:
		return Losing
	}
	return Even
}

// AnimalScores returns [Store.Score] for every animal at once.
func (s *Store) AnimalScores() map[animal.Animal]Score {
	scores := map[animal.Animal]Score{}
	for _, e := range s.entries(gamePrefix, deletedPrefix, scorePrefix) {
		if a, ok := animal.ByID(e.opponent); ok {
			scores[a] = scores[a].plus(e.State)
		}
	}
	return scores
}

func (s Score) plus(state State) Score {
	if count := (map[State]*int{Won: &s.Won, Lost: &s.Lost, Drawn: &s.Drawn})[state]; count != nil {
		*count++
	}
	return s
}
