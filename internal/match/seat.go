package match

import (
	"time"

	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

// Holder is who makes a seat's moves.
type Holder uint8

// The holders. On the server both seats are Live, and so are they for someone who watches.
const (
	Here Holder = iota // someone at this device
	Computer
	ByLink // a friend whose moves come as links
	Live   // a friend on a server
)

// Player tells the two sides apart while their colours change. One sits at the near edge of the board.
type Player uint8

// The players.
const (
	One Player = iota
	Two
)

// Other returns the opponent.
func (p Player) Other() Player { return p ^ 1 }

// Seat is who holds a colour. It moves to the other colour in a rematch, and by a swap in the opening.
type Seat struct {
	Player Player
	Holder Holder
	Name   string
	Wins   int // in the games before this one

	// The computer has an animal's face and style. It plays at Rating, which need not be the animal's own.
	Animal animal.Animal
	Rating animal.Rating

	// Time is what the seat starts a game with, and Left what it had when its turn began. Both are 0 without a clock.
	Time, Left time.Duration
}

// AnimalSeat returns the computer's seat as an animal at its own rating.
func AnimalSeat(a animal.Animal) Seat { return Seat{Holder: Computer, Animal: a, Rating: a.Rating()} }

// RatedSeat returns the computer's seat at a rating, or the nearest on the scale, with the face of the nearest animal.
func RatedSeat(r animal.Rating) Seat {
	return Seat{Holder: Computer, Animal: animal.Nearest(r), Rating: min(max(r, animal.Lowest), animal.Top)}
}

// Seats returns the seats of player one, who is here and holds the colour, and of the opponent.
func Seats(colour logic.Colour, opponent Seat) (seats [2]Seat) {
	opponent.Player = Two
	seats[colour.Other()] = opponent
	return seats
}

// Colour returns the colour that a player holds.
func (m *Match) Colour(p Player) logic.Colour {
	if m.Seats[logic.Black].Player == p {
		return logic.Black
	}
	return logic.White
}

// Opponent returns player two's seat.
func (m *Match) Opponent() Seat { return m.Seats[m.Colour(Two)] }

// IsHere reports whether someone at this device holds the colour.
func (m *Match) IsHere(c logic.Colour) bool { return m.Seats[c].Holder == Here }

// BothHere reports whether two people play at this device.
func (m *Match) BothHere() bool { return m.IsHere(logic.Black) && m.IsHere(logic.White) }

// Has reports whether either seat has that kind of holder.
func (m *Match) Has(h Holder) bool {
	return m.Seats[logic.Black].Holder == h || m.Seats[logic.White].Holder == h
}

// SitAsGuest turns the match into the one that player two sees, who becomes player one and sits here.
func (m *Match) SitAsGuest() {
	for c := range m.Seats {
		m.Seats[c].Player = m.Seats[c].Player.Other()
	}
	m.Opening.Opener = m.Opening.Opener.Other()
	m.Seats[m.Colour(One)].Holder = Here
}

// seat gives a player a colour, and the opponent the other.
func (m *Match) seat(p Player, c logic.Colour) {
	if m.Colour(p) != c {
		m.Seats[logic.Black], m.Seats[logic.White] = m.Seats[logic.White], m.Seats[logic.Black]
		if m.Offer.Waiting() {
			m.Offer.By = m.Offer.By.Other()
		}
	}
}
