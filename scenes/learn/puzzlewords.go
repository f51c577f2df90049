package learn

import (
	"slices"

	"fiverow/internal/coach"
	"fiverow/internal/i18n"
	"fiverow/internal/store/progress"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/words"
)

func (p *puzzle) taskWords() string {
	opponent := words.ColourText(p.solver.Other())
	switch {
	case p.task.Defence() && p.task.Moves == 1:
		return p.Say(i18n.StopTheFive, opponent)
	case p.task.Defence():
		return p.Count(i18n.StopTheWin, opponent, p.task.Moves)
	case p.movesLeft == 1:
		return p.Say(i18n.MakeFive)
	}
	return p.Count(i18n.WinWithin, p.movesLeft)
}

func (p *puzzle) failureWords() string {
	switch {
	case p.task.Defence():
		return p.Say(i18n.ThatLoses)
	case p.movesLeft == 1:
		return p.Say(i18n.NotFiveYet)
	}
	return p.Say(i18n.NotThatWay)
}

// origin says which game the puzzle is of, and where it comes from or how hard it is.
func (p *puzzle) origin() string {
	game := p.Say(topics.GameName(p.before.Rules()))
	switch {
	case p.task.Missed():
		return game + " · " + p.Say(i18n.FromYourGame)
	case slices.Contains(p.history.Dailies(progress.DayOf(p.Now())), p.task.ID):
		return game + " · " + p.Say(i18n.DailyPuzzle)
	case p.Prefs.Child:
		return game
	}
	return game + " · " + p.Say(i18n.Difficulty, p.task.Rating)
}

// helpWords says what help the player had.
func (p *puzzle) helpWords() string {
	switch {
	case p.history.Did(progress.Hinted, p.task.ID, p.lastDeed):
		return p.Say(i18n.SolvedWithHints)
	case p.history.Did(progress.Erred, p.task.ID, p.lastDeed):
		return p.Say(i18n.SolvedAtLast)
	}
	return p.Say(i18n.SolvedUnaided)
}

// reward says what the puzzle did to the rating or the stars, or when a missed win comes back, and how long the streak is.
func (p *puzzle) reward() (line, streak string) {
	today := progress.DayOf(p.Now())
	streak = p.Count(i18n.StreakDays, p.history.Streak(today))
	if p.task.Missed() {
		if wait := p.history.Due(p.task.ID, today) - today; wait > 0 {
			return p.Count(i18n.BackInDays, int(wait)), streak
		}
		return p.Say(i18n.FromYourGame), streak // the screen has stayed open until it is due again
	}
	switch {
	case p.Prefs.Child:
		return p.Count(i18n.StarsInAll, p.history.Stars()), streak
	case !p.rating.Settled():
		return p.Say(i18n.SolvedOf, countSolved(p.history), len(coach.Puzzles())), streak
	}
	return p.Say(i18n.PuzzleRatingIs, words.RatingChange(p.firstRating, p.rating)), streak
}
