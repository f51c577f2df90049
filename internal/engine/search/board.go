// Package search is the one game-tree search of all the games: iterative deepening over a
// principal-variation search, with a table that its threads share. It knows a game only as a [Board].
package search

import "fiverow/logic"

// Move is a board's own code for a move: from 1 to below [MoveLimit].
type Move uint16

const (
	// NoMove is no board's code for any move.
	NoMove Move = 0
	// MoveLimit is above every move's code.
	MoveLimit = 1 << 12
	// OrderUnit is the lead in a candidate's Order that makes it e times as likely to be best.
	OrderUnit = 256
	// MaxOrder bounds a candidate's Order.
	MaxOrder = 100 * OrderUnit
	// MaxMoves is the most legal moves that a position can have.
	MaxMoves = logic.MaxSize*logic.MaxSize + 1
	// MaxPly is the most moves that the search makes on a board before it takes one back.
	MaxPly = 120
)

// Position is a game's exact rules, made for speed. Nothing in it guesses, and nothing allocates per move.
type Position interface {
	// Turn returns the side to move. It can be the same after a move as before.
	Turn() logic.Colour
	// Outcome returns how the game ended, if it has. The side that just moved may have lost.
	Outcome() logic.Outcome
	// Hash is the same for two positions only if their rules and futures are.
	Hash() uint64
	// Legal appends every legal move of an unfinished game, a pass included where the game has one.
	Legal(moves []Move) []Move
	// WinningMove returns a move with which the side to move wins at once, or NoMove if there is none.
	WinningMove() Move
	// Make plays a legal move.
	Make(m Move)
	// Pass gives the other side the move, to show what it threatens. It is no move of the game, and the search makes none.
	Pass()
	// Unmake takes back the last move or pass.
	Unmake()
	// Encode returns the code of a move that is legal here.
	Encode(m logic.Move) Move
	// Decode is the reverse of Encode.
	Decode(m Move) logic.Move
}

// Board is a position with the judgement that guides a search. The search
// calls these methods only in an unfinished game, and all but Clone only where WinningMove finds none.
type Board interface {
	Position
	// Clone returns a copy for another thread.
	Clone() Board
	// Evaluate guesses how the side to move stands, within ±[MaxEval].
	Evaluate() Score
	// Threatened reports whether the opponent could win at once if it were to move.
	// The search does not evaluate such a position, but looks at the replies.
	Threatened() bool
	// ForcedWin looks briefly for a certain win by forcing moves. It returns the first move and the
	// most plies that the win takes, or NoMove. It may overlook any win, but must never claim a false one.
	ForcedWin() (m Move, plies int)
	// Candidates appends the moves worth searching, at least one. It reports them complete if every
	// other legal move is certain to lose, and no later than these. Where an incomplete list
	// turns out lost, the search tries the other legal moves before it calls the loss proved.
	Candidates(list []Candidate) (_ []Candidate, complete bool)
}

// ThreeWatcher is a Board whose game has open threes. The search follows them further than other moves.
type ThreeWatcher interface {
	// FacesOpenThree reports whether the opponent could make a threat that has no answer, if it were to move.
	FacesOpenThree() bool
}

// Candidate is a move with the board's opinion of it.
type Candidate struct {
	Move Move
	// Order is the logarithm of the odds that the move is best, in OrderUnits and within ±[MaxOrder]. Only differences count.
	Order int16
	bonus int16 // the part of Order that the search has added
}
