package scenes

import (
	"fmt"
	"slices"
	"strconv"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/ui/words"
)

// gain is what a finished game means for the player: the new rating, and whether another opponent would fit better.
type gain struct {
	result rating.Result // zero if the game has none
	first  bool          // it is the first rated one in its game
	trend  rating.Trend
}

func gainOf(game *store.Game, results rating.Results) gain {
	i := slices.IndexFunc(results, func(r rating.Result) bool { return game.EndedAs(r) })
	if i < 0 {
		return gain{}
	}
	return gain{result: results[i], first: len(results[:i].Rated(results[i].Game)) == 0, trend: results.Trend(results[i])}
}

// figures returns the new rating, with the change unless it is the first.
func (g gain) figures() string {
	if g.first {
		return strconv.Itoa(words.Points(g.result.After))
	}
	return fmt.Sprintf("%d (%+d)", words.Points(g.result.After), g.change())
}

func (g gain) change() int { return words.Points(g.result.After) - words.Points(g.result.Before) }

// ratingNews says what a game has done to the player's rating, if it is of a kind that could, and to that of a rival at this device.
func ratingNews(w words.Words, game *store.Game, ours, rivals gain) []string {
	result := ours.result
	switch {
	case result.ID == "":
		return nil
	case !result.Rated:
		return []string{w.Say(i18n.JustForFun)}
	case game.BothHere():
		return bothRatings(w, game, ours, rivals)
	case ours.first:
		return []string{w.Say(i18n.FirstRating, words.Points(result.After))}
	}
	return []string{w.Say(i18n.RatingNow, words.Points(result.After), ours.change())}
}

// bothRatings returns a line for each of two players at this device, the winner's first.
func bothRatings(w words.Words, game *store.Game, ours, rivals gain) []string {
	const longestName = 9 // so that both fit in one line on a phone
	line := func(p match.Player, g gain) string {
		return words.Shortened(w.PlayerName(&game.Match, game.Colour(p)), longestName) + " " + g.figures()
	}
	lines := []string{line(match.One, ours)}
	if rivals.result.Rated { // not so if that player has been deleted since
		lines = append(lines, line(match.Two, rivals))
	}
	if outcome := game.Position.Outcome(); outcome.Won() && outcome.Winner == game.Colour(match.Two) {
		slices.Reverse(lines)
	}
	return lines
}
