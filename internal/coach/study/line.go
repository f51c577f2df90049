package study

import (
	"slices"

	"fiverow/logic"
)

// Line is play that might follow a position, and how much of it is on the board. It is no part of any tree.
type Line struct {
	Moves []logic.Move
	Shown int

	positions []*logic.Position // one more than the moves
}

// NewLine returns the line with none of it shown. It ends before a move that is not legal.
func NewLine(from *logic.Position, moves []logic.Move) *Line {
	l := &Line{positions: []*logic.Position{from}}
	for _, m := range moves {
		next, err := l.positions[len(l.Moves)].Play(m)
		if err != nil {
			break
		}
		l.Moves = append(l.Moves, m)
		l.positions = append(l.positions, next)
	}
	return l
}

// Then shows a legal move next. If that is the line's own next move, it steps on and returns the same line.
// Otherwise it returns a new line that branches off here, and this one stays as it is.
func (l *Line) Then(m logic.Move) *Line {
	if l.Shown < len(l.Moves) && l.Moves[l.Shown] == m {
		l.Shown++
		return l
	}
	next, _ := l.Position().Play(m) // it is legal
	return &Line{
		Moves: append(slices.Clone(l.Moves[:l.Shown]), m), Shown: l.Shown + 1,
		positions: append(slices.Clone(l.positions[:l.Shown+1]), next),
	}
}

// From returns the position before the line.
func (l *Line) From() *logic.Position { return l.positions[0] }

// Position returns the position after the moves that are shown.
func (l *Line) Position() *logic.Position { return l.positions[l.Shown] }

// Readable returns how many of the moves can be shown at once. That is all of them, unless they slide stones or move dots,
// whose arrows soon cross each other.
func (l *Line) Readable() int {
	const mostTravelling = 4
	travelling := 0
	for i, m := range l.Moves {
		if m.Kind == logic.Slide || m.Kind == logic.Dot {
			travelling++
		}
		if travelling > mostTravelling {
			return i
		}
	}
	return len(l.Moves)
}
