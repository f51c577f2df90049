// Package coach teaches: lessons, threats, hints, review and puzzles.
//
// Lessons and the puzzle list are quick enough to use within a frame. All that searches goes through package think.
package coach

import "fiverow/logic"

// Row is some points of one line, in order from end to end. A screen draws it from the first to the last.
type Row []logic.Point

// ThreatKind tells the marks of the threat display apart.
type ThreatKind uint8

// The kinds of threat, most urgent first.
const (
	Four      ThreatKind = iota // the move would make five
	Uncover                     // the other colour's dot stands on Move.To, and lifting it would show a five
	OpenThree                   // the move would turn an open three into an open four that no single move stops
	WinInTwo                    // the move would threaten a five that no single move stops, with neither an open three nor a fork
	Fork                        // the move would make two rows at once that no single move stops
	Pair                        // the move would take the pairs in Rows
	threatKindCount
)

// ThreatKinds lists every kind of threat, most urgent first.
func ThreatKinds() []ThreatKind {
	var kinds []ThreatKind
	for kind := range threatKindCount {
		kinds = append(kinds, kind)
	}
	return kinds
}

// Threat is something that Colour could do if it were to move.
type Threat struct {
	Kind   ThreatKind
	Colour logic.Colour // who gains by it
	Move   logic.Move   // Move.To is the point to mark
	Rows   []Row        // the pieces that it rests on, without the point to play
}

// Reason says why a hinted move is good.
type Reason uint8

// The reasons. Each is checked against the rules before it is given.
const (
	NoReason       Reason = iota
	Wins                  // makes five, or forces it within Hint.WinsIn moves
	ForcesFoul            // wins with fours, the last of which can be blocked only on a forbidden point
	StopsFive             // the opponent could have made five, and now cannot
	TooLate               // the opponent can make five after this move, and after every other
	Draws                 // answers the opponent's pass with a pass
	MakesFork             // makes two rows at once, and wins by them
	StopsFork             // the opponent had a fork point, and now has none
	TakesPair             // captures
	MakesOpenFour         // makes four in a row with both ends free, and wins by it
	StopsWinInTwo         // the opponent had a threat of the kind WinInTwo, and now has none
	StopsOpenThree        // the opponent had an open three, and now has none

	// The quiet reasons are for a move that neither wins nor stops a threat.

	MakesFour       // the mover could make five next, along a row that holds the move
	MakesOpenThree  // the mover has a new open three that holds the move
	SavesPair       // the opponent could have taken a pair, and now cannot
	AimsAtPair      // the mover could take a pair next, against the stone just moved
	BlocksAndBuilds // both BlocksRow and BuildsRow
	BuildsTwoRows   // BuildsRow on two lines
	BlocksTwoRows   // BlocksRow on two lines
	BuildsRow       // adds to the mover's pieces on five points that could still become a five
	BlocksRow       // spoils five points that hold two or more of the opponent's pieces and could have become a five
	SlidesNearer    // takes a stone nearer to a gap in a row of three or more
	KeepsPieces     // moves the dot while plain pieces are left
	TakesMiddle     // places in the middle third of the board
	StartsRows      // on a board so small that room is scarce, places where two lines have room for a five
	reasonCount
)

// Defends reports whether the reason speaks of a danger to the mover.
func (r Reason) Defends() bool {
	switch r {
	case StopsFive, TooLate, StopsFork, StopsWinInTwo, StopsOpenThree, SavesPair, BlocksRow, BlocksTwoRows:
		return true
	default:
		return false
	}
}

// Hint is a good move, and why it is good.
type Hint struct {
	Move   logic.Move
	Reason Reason
	Rows   []Row // the rows that the reason speaks of
	WinsIn int   // the mover's moves to a proved win, this one included; 0 if none is proved
}

// Verdict is a review's opinion of a move.
type Verdict uint8

// The verdicts. A move gets the last that applies.
const (
	Good      Verdict = iota
	Mistake           // it scores clearly worse than the best move
	Blunder           // it is proved to lose, and another move was not
	MissedWin         // a proved win was given up
	verdictCount
)

// Note is a review's entry for one move.
type Note struct {
	Ply     int // the move was made in History()[Ply]
	Colour  logic.Colour
	Move    logic.Move
	Verdict Verdict
	Best    logic.Move   // may be Move itself
	Line    []logic.Move // legal from History()[Ply], and begins with Best
	WinsIn  int          // the mover's moves to a proved win by Best, that one included; 0 if none is proved
	LosesIn int          // the opponent's moves to a proved win after Move; 0 if none is proved
	Value   int          // who stands better after Move: from -MaxValue (White has won) to MaxValue (Black has)

	// Punishment is Move and the play that makes it lose, if it is proved to and another move is not.
	Punishment []logic.Move
}

// MaxValue is a Note's Value when Black has won or is proved to win.
const MaxValue = 1000

// Reply is the answer to a move in a puzzle.
type Reply struct {
	// Right reports whether the move has won, or still wins in the moves left.
	Right bool
	// Moves is the most resistant defence, or what refutes a wrong move. It ends where the solver is to move or the game is over.
	Moves []logic.Move
}
