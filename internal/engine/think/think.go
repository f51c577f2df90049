// Package think is the protocol between the screens and all that searches, so that thinking never stalls a frame.
package think

import (
	"context"
	"time"

	"fiverow/internal/coach"
	"fiverow/internal/engine/animal"
	"fiverow/internal/engine/forced"
	"fiverow/internal/match"
	"fiverow/logic"
)

// Thinker works on requests in the background.
type Thinker interface {
	// Ask never blocks. The channel carries the answers and is closed when the work is done or cancelled.
	// Nothing is sent after ctx is cancelled, but answers sent before may still wait in it: drop the channel too.
	Ask(ctx context.Context, r Request) <-chan Answer
}

// Task is the kind of a request.
type Task uint8

// The tasks. Each has one answer, but Review has one or two for each move. Analyse has a first after about
// 100 ms and then at most four a second, each of which replaces the last, so a slow reader misses some.
// A request that makes no sense, such as a move in a finished game, has none.
const (
	// Move asks for the computer's move at Rating, in Style, with Seed. See Answer.Move.
	Move Task = iota
	// Opening asks for the computer's answer to the step of Request.Opening that is due. See Answer.Move or Answer.Choice.
	Opening
	// DrawOffer asks whether the computer, playing Colour, takes a draw. See Answer.Accept.
	DrawOffer
	// Hint asks for a good move and its reason. See Answer.Hint.
	Hint
	// Threats asks for both colours' threats. See Answer.Threats.
	Threats
	// Analyse searches the best Lines moves ever longer, until it is cancelled or has a proof. See Answer.Lines.
	// With Even it looks for those that leave the most even game instead. It never names a move to one of the points in LeftOut.
	Analyse
	// Review judges the game that led to Position. An Answer.Note comes for each move, in any order,
	// and a second note for one Ply replaces the first.
	Review
	// Moments asks where the Sides could have done better in the game that led to Position. See Answer.Moments.
	Moments
	// Attempt asks what comes of Position's last move. See Answer.Attempt.
	Attempt
	// PuzzleReply answers Position's last move, after which the solver has MovesLeft more. See Answer.Reply.
	PuzzleReply
	// PuzzleHint asks for a move that wins within MovesLeft, itself included. See Answer.Hint.
	PuzzleHint
	// FindMiss looks for a win within MovesLeft that Colour gave up in the game that led to Position.
	// Answer.Miss is zero if there is none.
	FindMiss
	// Oversights asks for the missed fives and blocks in the game that led to Position. See Answer.Oversights.
	Oversights
	// ForcedWins looks ever longer for the forced wins in a stone game, by the side to move within WinWithin moves unless that is 0.
	// Each Answer.Forced replaces the last.
	ForcedWins
)

// Request is a task and what it needs.
type Request struct {
	Task      Task
	Position  *logic.Position
	Rating    animal.Rating
	Style     animal.Style
	Seed      uint64
	Colour    logic.Colour
	Sides     [2]bool // by Colour
	MovesLeft int
	Holds     []logic.Move // the right moves, if PuzzleReply or PuzzleHint is for a defence
	Opening   match.Opening
	Lines     int // 1 to MaxLines
	Even      bool
	LeftOut   []logic.Point
	WinWithin int
	// Left and Increment are the computer's clock, for Move and Opening. Left is 0 in a game without clocks.
	Left, Increment time.Duration
}

// Answer holds the field that its request's Task names.
type Answer struct {
	Move    logic.Move
	Solved  bool // Move is a proved win from the empty board
	Choice  match.Choice
	Lines   []Line // best first
	Accept  bool
	Hint    coach.Hint
	Threats []coach.Threat
	Note    coach.Note
	Moments []coach.Moment
	Attempt coach.Attempt
	Reply   coach.Reply
	Miss    coach.Miss
	Forced  forced.Report

	Oversights []coach.Oversight
}
