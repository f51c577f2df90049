package rating

// Losing reports whether a result is at least the third loss in a row against the same animal and with the same handicap.
// The count starts anew after a game that was one step harder or easier, so that a player who has taken help is not sent on at once.
func (all Results) Losing(upTo Result) bool {
	const run = 3
	losses := 0
	for _, r := range all {
		steps := int(r.Animal) - int(upTo.Animal)
		switch {
		case r.Time.After(upTo.Time) || r.Animal == 0 || steps < -1 || steps > 1:
		case steps == 0 && r.Handicap == upTo.Handicap && r.Outcome == Lost:
			losses++
		default:
			losses = 0
		}
	}
	return losses >= run
}
