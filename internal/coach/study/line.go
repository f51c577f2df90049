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
		l.Moves, l.positions = append(l.Moves, m), append(l.positions, next)
	}
	return l
}

// Then returns the line with a legal move shown next: this line if that is its next move, and else one that leaves it here.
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

// Readable returns how many of the moves can be read from one picture. Pieces that travel soon cross their own tracks.
func (l *Line) Readable() int {
	const mostTravelling = 4
	travelling := 0
	if i := slices.IndexFunc(l.Moves, func(m logic.Move) bool {
		if m.Kind == logic.Slide || m.Kind == logic.Dot {
			travelling++
		}
		return travelling > mostTravelling
	}); i >= 0 {
		return i
	}
	return len(l.Moves)
}
