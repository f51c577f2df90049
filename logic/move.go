package logic

import (
	"errors"
	"strings"
)

// MoveKind tells the kinds of move apart.
type MoveKind uint8

// The kinds of move. Resigning and agreeing a draw are a game's last word, and touch no point.
const (
	Place MoveKind = iota
	Slide
	Dot
	Resign
	AgreeDraw
)

// Move is one turn. Only a [Slide] has a From.
type Move struct {
	Kind     MoveKind
	From, To Point
}

var errMove = errors.New("not a move such as h8, h8-i9 or *c3")

// ParseMove reads "h8", "h8-i9", "*c3", "resign" or "draw", in any letter case.
func ParseMove(s string) (Move, error) {
	var m Move
	var fromErr, toErr error
	switch from, to, slides := strings.Cut(s, "-"); {
	case strings.EqualFold(s, "resign"):
		m.Kind = Resign
	case strings.EqualFold(s, "draw"):
		m.Kind = AgreeDraw
	case slides:
		m.Kind = Slide
		m.From, fromErr = ParsePoint(from)
		m.To, toErr = ParsePoint(to)
	case strings.HasPrefix(s, "*"):
		m.Kind = Dot
		m.To, toErr = ParsePoint(s[1:])
	default:
		m.To, toErr = ParsePoint(s)
	}
	if fromErr != nil || toErr != nil {
		return Move{}, errMove
	}
	return m, nil
}

// OnBoard reports whether the move puts a piece on a point, unlike resigning or agreeing a draw.
func (m Move) OnBoard() bool { return m.Kind <= Dot }

// String returns the move as a record writes it.
func (m Move) String() string {
	switch m.Kind {
	case Slide:
		return m.From.String() + "-" + m.To.String()
	case Dot:
		return "*" + m.To.String()
	case Resign:
		return "resign"
	case AgreeDraw:
		return "draw"
	default:
		return m.To.String()
	}
}
