package store

import "fiverow/internal/engine/animal"

// Score is a running score, from the view of player one.
type Score struct{ Won, Lost, Drawn int }

// Score returns the score of all games against g's kind of opponent, such as one animal.
// It counts the games as they were last saved, and deleted ones too. It opens no game.
func (s *Store) Score(g *Game) Score { return s.scores()[g.opponent()] }

// AnimalScores returns [Store.Score] for every animal at once.
func (s *Store) AnimalScores() map[animal.Animal]Score {
	scores := map[animal.Animal]Score{}
	for opponent, score := range s.scores() {
		if a, ok := animal.ByID(opponent); ok {
			scores[a] = score
		}
	}
	return scores
}

// scores counts by opponent. A game against an animal counts by its results, which know what was taken back.
// Any other counts by its key, and so does one from before there were results.
func (s *Store) scores() map[string]Score {
	type outcome struct {
		game  string
		state State
	}
	scores, reported, counted := map[string]Score{}, map[outcome]bool{}, map[outcome]bool{}
	reports := s.reports()
	for _, r := range reports {
		reported[outcome{r.ID, r.State}] = r.Animal != 0
	}
	for _, r := range standing(reports) {
		if r.Animal != 0 && r.Handicap == 0 {
			scores[r.Animal.ID()] = scores[r.Animal.ID()].plus(r.State)
		}
	}
	for _, e := range append(s.entries(gamePrefix, deletedPrefix), s.entries(scorePrefix)...) {
		broughtBack := e.prefix == scorePrefix && counted[outcome{e.origin(), e.State}]
		if !e.State.counts() || broughtBack || reported[outcome{e.id, e.State}] || reported[outcome{e.id, Unfinished}] {
			continue
		}
		counted[outcome{e.origin(), e.State}] = true
		scores[e.opponent] = scores[e.opponent].plus(e.State)
	}
	return scores
}

func (s Score) plus(state State) Score {
	switch state {
	case Won:
		s.Won++
	case Lost:
		s.Lost++
	case Drawn:
		s.Drawn++
	}
	return s
}

// counts reports whether a game in this state is part of a score.
func (st State) counts() bool { return st == Won || st == Lost || st == Drawn }
