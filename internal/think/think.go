// Package think is the protocol between the screens and all that searches, so that thinking never stalls a frame.
package think

import (
	"context"

	"fiverow/internal/coach"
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

// The tasks. Each has one answer, but Review has one or two for each move. A request that makes no sense, such as
// a move in a finished game, has none.
const (
	Move        Task = iota // the computer's move at Level with Seed: Answer.Move
	DrawOffer               // whether the computer, playing Colour at Level, takes a draw: Answer.Accept
	Hint                    // Answer.Hint
	Threats                 // both colours' threats: Answer.Threats
	Review                  // of the game that led to Position: Answer.Note for each move, in any order; a second for one Ply replaces the first
	PuzzleReply             // to Position's last move, after which the solver has MovesLeft more: Answer.Reply
	PuzzleHint              // a move that wins within MovesLeft, itself included: Answer.Hint
)

// Request is a task and what it needs.
type Request struct {
	Task      Task
	Position  *logic.Position
	Level     int // from 1
	Seed      uint64
	Colour    logic.Colour
	MovesLeft int
}

// Answer holds the field that its request's Task names.
type Answer struct {
	Move    logic.Move
	Accept  bool
	Hint    coach.Hint
	Threats []coach.Threat
	Note    coach.Note
	Reply   coach.Reply
}
