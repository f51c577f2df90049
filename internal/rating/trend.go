package rating

// Trend is how the latest games against one animal have gone.
type Trend uint8

// The trends.
const (
	Even    Trend = iota
	Winning       // the player won the last game, and three of the last four
	Losing        // the player lost the last three
)

// Trend looks at the games up to a result, against the same animal and with the same handicap. It starts anew after a game
// that was one step harder or easier, so that a player who has followed a suggestion is not sent straight back.
func (all Results) Trend(upTo Result) Trend {
	var same Results
	for _, r := range all {
		if r.Time.After(upTo.Time) || r.Animal == 0 {
			continue
		}
		switch steps := int(r.Animal) - int(upTo.Animal); {
		case steps == 0 && r.Handicap == upTo.Handicap:
			same = append(same, r)
		case steps >= -1 && steps <= 1:
			same = nil
		}
	}
	switch {
	case upTo.Outcome == Won && same.scoreOfLast(4).Won >= 3:
		return Winning
	case same.scoreOfLast(3).Lost == 3:
		return Losing
	}
	return Even
}

func (all Results) scoreOfLast(games int) (score Score) {
	for _, r := range all[max(0, len(all)-games):] {
		score = score.With(r.Outcome)
	}
	return score
}
