package scenes

import (
	"strconv"
	"strings"

	"fiverow/internal/engine/animal"
	"fiverow/internal/i18n"
	"fiverow/internal/match"
	"fiverow/internal/store"
	"fiverow/internal/ui/topics"
	"fiverow/internal/ui/words"
	"fiverow/logic"
)

// newMatch returns the game that a card starts against an opponent, with the options as they stand.
func newMatch(card *topics.Topic, s store.Settings, colour logic.Colour, opponent match.Seat) (match.Match, error) {
	start, err := logic.New(card.Rules(s))
	if err != nil {
		return match.Match{}, err
	}
	seats := match.Seats(colour, opponent)
	if timed := min(s.Clock.Times[match.One], s.Clock.Times[match.Two]) > 0; !timed {
		s.Clock = store.TimeControl{}
	}
	for c := range seats {
		seats[c].Time = s.Clock.Times[seats[c].Player]
	}
	m := match.New(start, seats)
	m.Clock.Increment = s.Clock.Increment
	if s.Swap2 && card.Game != nil {
		m.UseSwap2()
	}
	m.SetHandicap(s.Handicap)
	return m, nil
}

// optionWords sums up what a card starts.
func optionWords(w words.Words, card *topics.Topic, s store.Settings) string {
	r := card.Rules(s)
	parts := []string{strconv.Itoa(r.Size) + "×" + strconv.Itoa(r.Size), w.Say(topics.GameName(r))}
	if r.Stones > 0 {
		parts[1] = w.Count(i18n.Stones, r.Stones)
	}
	if r.Slide {
		parts = append(parts, w.Say(i18n.Sliding))
	}
	if s.Handicap != 0 {
		parts = append(parts, w.Say(i18n.Handicap))
	} else if s.Swap2 {
		parts = append(parts, w.Say(i18n.Swap2))
	}
	if s.Clock != (store.TimeControl{}) {
		parts = append(parts, words.ControlWords(s.Clock))
	}
	return strings.Join(parts, w.Say(i18n.Comma))
}

// matchedSeat returns the computer's seat at the player's own rating in a game.
func matchedSeat(s *store.Store, game logic.Game) match.Seat {
	return match.RatedSeat(animal.Rating(words.Points(s.Results().Rating(game))))
}

// withComputer returns the game that follows m, against another computer. The series goes on only if the animal stays.
func withComputer(m match.Match, opponent match.Seat) match.Match {
	seat := &m.Seats[m.Colour(match.Two)]
	if seat.Animal != opponent.Animal {
		m.Draws, m.Seats[logic.Black].Wins, m.Seats[logic.White].Wins = 0, 0, 0
	}
	seat.Animal = opponent.Animal
	seat.Rating = opponent.Rating
	return m
}
