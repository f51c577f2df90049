package coach

import (
	"slices"

	"fiverow/internal/engine"
	"fiverow/internal/engine/prove"
	"fiverow/logic"
)

// Judge answers the move that led to pos, after which its maker has movesLeft more to win in.
func Judge(pos *logic.Position, movesLeft int, stop func() bool) Reply {
	solver := pos.Prev().Turn()
	var reply Reply
	for {
		prover := prove.New(pos, stop)
		if pos.Over() || pos.Turn() == solver {
			// The opponent has played the best defence. If the solver still wins, the move was right.
			_, reply.Right = prover.Needs(solver, movesLeft)
			return reply
		}
		m := prover.Defence(movesLeft)
		reply.Moves = append(reply.Moves, m)
		pos = mustPlay(pos, m)
	}
}

// Solution returns the first move of the shortest win, and false if there is none within movesLeft.
func Solution(pos *logic.Position, movesLeft int, stop func() bool) (Hint, bool) {
	m, moves := prove.New(pos, stop).Win(movesLeft)
	if moves == 0 {
		return Hint{}, false
	}
	return explain(pos, m, moves, stop), true
}

// JudgeDefence answers the move that led to pos. If it is none of those that hold, the reply is the opponent's whole win.
func JudgeDefence(pos *logic.Position, holds []logic.Move, stop func() bool) Reply {
	if last, _ := pos.Last(); slices.Contains(holds, last) {
		return Reply{Right: true}
	}
	var reply Reply
	solver := pos.Prev().Turn()
	left := LongestWin
	for !pos.Over() {
		var m logic.Move
		if pos.Turn() == solver {
			m = prove.New(pos, stop).Defence(left)
		} else {
			m, left = prove.New(pos, stop).Win(left)
			if left == 0 {
				break
			}
			left--
		}
		reply.Moves = append(reply.Moves, m)
		pos = mustPlay(pos, m)
	}
	return reply
}

// DefenceHint returns a move that holds, with its reason.
func DefenceHint(pos *logic.Position, holds logic.Move, stop func() bool) (Hint, bool) {
	if _, err := pos.Play(holds); err != nil {
		return Hint{}, false
	}
	return explain(pos, holds, 0, stop), true
}

// The prover's work is measured by how often it polls, which is the same on every machine.
const (
	answerPolls = 600  // for any one answer, so that a browser gives it quickly
	surveyPolls = 6000 // for the answers to all first moves
)

// Budget counts a proof's work, and stops it at what one answer in a puzzle may take.
type Budget struct {
	Stop  func() bool // may be nil
	polls int
}

// Spent counts a poll, and reports whether the work is more than one answer in a puzzle may take.
func (b *Budget) Spent() bool {
	b.polls++
	return b.polls > answerPolls || b.Stop != nil && b.Stop()
}

// QuickWin returns the moves of the side to move's shortest win, or 0 if a puzzle's budget proves none.
func QuickWin(pos *logic.Position, limit int, stop func() bool) int {
	work := Budget{Stop: stop}
	if _, n := prove.New(pos, work.Spent).Win(limit); !work.Spent() {
		return n
	}
	return 0
}

// WinningMoves judges every first move of a win in n as the game will, and returns the right ones.
// It returns none if they go to more than maxPoints points, or the judging is slow.
func WinningMoves(pos *logic.Position, n, maxPoints int, stop func() bool) []logic.Move {
	var right []logic.Move
	points := map[logic.Point]bool{}
	legal := pos.Legal()
	polls := 0
	for i, m := range legal {
		work := Budget{Stop: stop}
		if Judge(mustPlay(pos, m), n-1, work.Spent).Right {
			right = append(right, m)
			points[m.To] = true
		}
		polls += work.polls
		if work.Spent() || len(points) > maxPoints || polls > answerPolls+surveyPolls*i/len(legal) {
			return nil
		}
	}
	return right
}

// HoldNodes is the search that each right move of a defence has withstood.
const HoldNodes = 60_000

// Holds reports whether the move that led to pos withstands a search: the opponent has no win, and does not seem near one.
func Holds(searcher *engine.Engine, pos *logic.Position, nodes int) bool {
	const nearWin = 0.85
	r, err := searcher.Analyse(pos, engine.Options{Nodes: nodes})
	return err == nil && !r.Score.Won() && r.Score.Chance() < nearWin
}
