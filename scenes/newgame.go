package scenes

import (
	"fiverow/internal/match"
	"fiverow/logic"
)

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
