// Package logic holds the rules of Gomoku, Gobang, Gotoku and the tournament forms.
//
// A [Position] never changes: playing a move makes a new one that remembers the old,
// so a position is also its game's history and is safe to share between goroutines.
package logic

// Colour is one of the two players.
type Colour uint8

// The players. Black begins.
const (
	Black Colour = iota
	White
)

// Colours lists both players.
var Colours = [2]Colour{Black, White}

// Other returns the opponent.
func (c Colour) Other() Colour { return c ^ 1 }

// Stone returns the player's plain piece.
func (c Colour) Stone() Piece { return BlackStone + Piece(c) }

// Dot returns the player's Gotoku dot piece.
func (c Colour) Dot() Piece { return BlackDot + Piece(c) }

// String returns "black" or "white".
func (c Colour) String() string {
	if c == Black {
		return "black"
	}
	return "white"
}

// Piece is what stands on a point.
type Piece uint8

// The pieces. Brown and the dots belong to Gotoku.
const (
	Empty Piece = iota
	BlackStone
	WhiteStone
	Brown
	BlackDot
	WhiteDot
)

// CountsFor reports whether the piece can be part of c's five.
func (p Piece) CountsFor(c Colour) bool { return p == c.Stone() || p == Brown || p == c.Dot() }

// IsDot reports whether the piece is either player's dot.
func (p Piece) IsDot() bool { return p == BlackDot || p == WhiteDot }

// String returns the piece's letter in a printed board: one of ".bwnBW".
func (p Piece) String() string {
	if int(p) >= len(pieceLetters) {
		return "?"
	}
	return pieceLetters[p]
}

var pieceLetters = [...]string{Empty: ".", BlackStone: "b", WhiteStone: "w", Brown: "n", BlackDot: "B", WhiteDot: "W"}
