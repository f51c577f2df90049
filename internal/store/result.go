package store

import (
	"math"
	"slices"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/match"
	"fiverow/internal/rating/glicko"
	"fiverow/logic"
)

// Result is how a game against the computer or another player of this device ended. It is kept apart from the game.
// A game that went two ways, in two windows or on two devices, has a result for each.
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
	ending   step // names the moves that led to it
}

// Of reports whether this is the result of a game as it now stands. It holds for the results of both players.
func (r Result) Of(g *Game) bool {
	if r.isOld() {
		state := g.result()
		if r.Animal == 0 && r.Rival != g.Rival {
			state = state.forRival()
		}
		return r.ID == g.ID && r.State == state
	}
	return r.ID == g.ID && r.ending == lastStep(&g.Match)
}

const (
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

// Results are one player's, the oldest first.
type Results []Result

// Results returns the current player's. It lists the backend's keys, and opens no game.
func (s *Store) Results() Results { return s.results("") }

// results leaves out the game with an ID.
func (s *Store) results(without string) Results {
	all := slices.DeleteFunc(standing(s.reports()), func(r Result) bool { return r.ID == without })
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
		r.Before = start
		if last[r.Game].Rated {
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

// EndedAs reports whether a result is that of the game as it now stands. It holds for the results of both players.
func (g *Game) EndedAs(r Result) bool { return r.Of(g) }
