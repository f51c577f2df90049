package scenes

import (
	"slices"

	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/rating"
	"fiverow/internal/store"
	"fiverow/internal/ui/screen"
	"fiverow/internal/ui/words"
)

// resultOf returns the result of a finished game. It is zero if the game has none.
func resultOf(game *store.Game, results rating.Results) rating.Result {
	if i := slices.IndexFunc(results, game.EndedAs); i >= 0 {
		return results[i]
	}
	return rating.Result{}
}

// seesRating reports whether the player is shown a rating in a game's kind: one that has settled, and never a child's.
func seesRating(k *screen.Kit, game *store.Game) bool {
	return !k.Prefs.Child && k.Store.Results().Rating(game.Position.Rules().Game).Settled()
}

// ratingNews says what a game has done to the player's rating, and to that of a rival at this device, as far as they are shown.
func ratingNews(k *screen.Kit, game *store.Game) []string {
	ours := resultOf(game, k.Store.Results())
	switch {
	case ours.ID == "" || k.Prefs.Child:
	case !ours.Rated && game.StopID == "" && seesRating(k, game):
		return []string{k.Say(i18n.JustForFun)}
	case ours.Rated && game.BothHere():
		return bothRatings(k, game, ours)
	case ours.After.Settled():
		return []string{k.Say(i18n.RatingNow, words.RatingChange(ours.Before, ours.After))}
	}
	return nil
}

// bothRatings returns a line for each of two players at this device whose rating is shown, the winner's first.
func bothRatings(k *screen.Kit, game *store.Game, ours rating.Result) (lines []string) {
	const longestName = 9 // so that both fit in one line on a phone
	add := func(p match.Player, r rating.Result) {
		if r.After.Settled() {
			name := words.Shortened(k.PlayerName(&game.Match, game.Colour(p)), longestName)
			lines = append(lines, name+" "+words.RatingChange(r.Before, r.After))
		}
	}
	add(match.One, ours)
	if rival, results := k.Store.RivalResults(game); results != nil && !k.Store.Of(rival.ID).Settings().Child {
		add(match.Two, resultOf(game, results))
	}
	if outcome := game.Position.Outcome(); outcome.Won() && outcome.Winner == game.Colour(match.Two) {
		slices.Reverse(lines)
	}
	return lines
}
