// Package rating derives a player's ratings, trends and scores from how their games ended.
// It stores nothing, so all windows and devices that have the same results agree.
package rating

import (
	"cmp"
	"math"
	"slices"
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/internal/rating/glicko"
	"fiverow/logic"
)

// Outcome is how a game ended for the player. Its value is the word in stored data.
type Outcome string

// The outcomes.
const (
	Won       Outcome = "won"
	Lost      Outcome = "lost"
	Drawn     Outcome = "drawn"
	TakenBack Outcome = "open" // the game went on after this ending, as by Undo
)

// Counts reports whether the outcome is a win, a loss or a draw.
func (o Outcome) Counts() bool { return o == Won || o == Lost || o == Drawn }

// ForOpponent returns the outcome as the other player has it.
func (o Outcome) ForOpponent() Outcome {
	switch o {
	case Won:
		return Lost
	case Lost:
		return Won
	}
	return o
}

// points is what the outcome is worth in a rating.
func (o Outcome) points() float64 {
	switch o {
	case Won:
		return 1
	case Drawn:
		return 0.5
	}
	return 0
}

// Rival names another person whom the player has played.
type Rival string

// Result is how a game against the computer or a rival ended. A game that went two ways,
// in two windows or on two devices, has a result for each.
type Result struct {
	ID       string // of the game
	Ending   string // names the moves that led to the result
	Time     time.Time
	Game     logic.Game
	Outcome  Outcome
	Animal   animal.Animal // the opponent, if that was the computer
	Rival    Rival         // the opponent, if that was a person
	Handicap int           // the stones that the player was given; negative if the opponent had them

	Rated    bool
	Opponent glicko.Rating // the opponent's rating at the time, if the result is rated

	Before, After glicko.Rating // the player's rating in this Game, which [Derive] fills in
}

const (
	// The computer's strength is measured, but a person does not find it quite as another program does.
	computerDeviation = 50
	lowestRating      = 100
	// A newcomer is taken to be as strong as the opponent whom they are offered first.
	newcomerPlaysLike = animal.Rabbit
)

// OfComputer returns the opponent's rating for a result against the computer at some strength.
func OfComputer(strength animal.Rating) glicko.Rating {
	return glicko.Rating{Value: float64(strength), Deviation: computerDeviation}
}

// Results are those of one player, the oldest first.
type Results []Result

// Derive returns the results that count, with the ratings filled in. It takes all that was ever reported, the oldest first.
// An ending counts unless its last report takes it back. One that is reached again, as by Undo and Redo, counts as it did at first.
func Derive(reports []Result) Results {
	type ending struct{ game, moves string }
	type endingAs struct {
		ending
		outcome Outcome // one ending has two, once the two who played it have been joined into one player
	}
	first := map[endingAs]Result{}
	counts := map[ending]bool{}
	for _, r := range reports {
		key := endingAs{ending{r.ID, r.Ending}, r.Outcome}
		counts[key.ending] = r.Outcome.Counts()
		before, known := first[key]
		if r.Outcome.Counts() && (!known || r.Rated && !before.Rated) {
			first[key] = r
		}
	}
	var all Results
	for key, r := range first {
		if counts[key.ending] {
			all = append(all, r)
		}
	}
	slices.SortFunc(all, func(a, b Result) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Ending, b.Ending), cmp.Compare(a.Outcome, b.Outcome))
	})
	all.rate()
	return all
}

// rate fills in the ratings. Each game is a rating period, and so is each day without one.
func (all Results) rate() {
	last := map[logic.Game]Result{}
	guess := newcomer() // for the first result in a game
	for i := range all {
		r := &all[i]
		if !r.Rated {
			continue
		}
		r.Before = guess
		if previous, ok := last[r.Game]; ok {
			idleDays := math.Floor(r.Time.Sub(previous.Time).Hours() / 24)
			r.Before = previous.After.Idle(idleDays)
		}
		r.After = r.Before.After(glicko.Result{Opponent: r.Opponent, Score: r.Outcome.points()})
		r.After.Value = max(lowestRating, r.After.Value)
		last[r.Game] = *r
		guess = glicko.New(r.After.Value)
	}
}

func newcomer() glicko.Rating { return glicko.New(float64(newcomerPlaysLike.Rating())) }

// Rated returns the rated results in one game.
func (all Results) Rated(game logic.Game) Results {
	return slices.DeleteFunc(slices.Clone(all), func(r Result) bool { return !r.Rated || r.Game != game })
}

// Rating returns the player's rating in a game. Before the first rated result in it, that is
// a guess: the latest rating in any other game, or else a newcomer's.
func (all Results) Rating(game logic.Game) glicko.Rating {
	if own := all.Rated(game); len(own) > 0 {
		return own[len(own)-1].After
	}
	for _, r := range slices.Backward(all) {
		if r.Rated {
			return glicko.New(r.After.Value)
		}
	}
	return newcomer()
}
