package rating

import (
	"slices"

	"fiverow/internal/engine/animal"
)

// Score counts a player's games against one opponent.
type Score struct{ Won, Lost, Drawn int }

// With returns the score after one more game.
func (s Score) With(o Outcome) Score {
	switch o {
	case Won:
		s.Won++
	case Lost:
		s.Lost++
	case Drawn:
		s.Drawn++
	}
	return s
}

// AnimalScores returns the score against each animal that was played. Games with a handicap do not count.
func (all Results) AnimalScores() map[animal.Animal]Score {
	scores := map[animal.Animal]Score{}
	for _, r := range all {
		if r.Animal != 0 && r.Handicap == 0 {
			scores[r.Animal] = scores[r.Animal].With(r.Outcome)
		}
	}
	return scores
}

// ScoreAgainst returns the score against one person, who may go by several names. Games with a handicap count.
func (all Results) ScoreAgainst(person ...Rival) (score Score) {
	for _, r := range all {
		if slices.Contains(person, r.Rival) {
			score = score.With(r.Outcome)
		}
	}
	return score
}
