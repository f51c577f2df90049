package logic

import (
	"errors"
	"strings"
)

// MoveKind tells the kinds of move apart.
type MoveKind uint8

// The kinds of move. Place, Slide and Dot put a piece on a point. All others but Pass end the game,
// and are called its last word.
const (
	Place MoveKind = iota
	Slide
	Dot
	Resign // the side to move resigns
	AgreeDraw
	OutOfTime // the side to move has run out of time
	ResignBlack
	ResignWhite
	Pass
)

// moveWords holds the moves that a record writes as a word.
var moveWords = map[MoveKind]string{
	Resign: "resign", AgreeDraw: "draw", OutOfTime: "time", ResignBlack: "resign-black", ResignWhite: "resign-white", Pass: "pass",
}

// Move is one turn. Only a [Slide] has a From.
type Move struct {
	Kind     MoveKind
	From, To Point
}

var errMove = errors.New("not a move such as h8, h8-i9 or *c3")

// ParseMove reads "h8", "h8-i9", "*c3", "pass" or a last word such as "resign", in any letter case.
func ParseMove(s string) (Move, error) {
	var m Move
	var fromErr, toErr error
	switch from, to, slides := strings.Cut(s, "-"); {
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
	if fromErr == nil && toErr == nil {
		return m, nil
	}
	for kind, word := range moveWords {
		if strings.EqualFold(s, word) {
			return Move{Kind: kind}, nil
		}
	}
	return Move{}, errMove
}

// OnBoard reports whether the move puts a piece on a point, unlike a pass or a last word.
func (m Move) OnBoard() bool { return m.Kind == Place || m.Kind == Slide || m.Kind == Dot }

// LastWord reports whether the move ends the game by resigning, agreeing a draw or running out of time.
func (m Move) LastWord() bool { return !m.OnBoard() && m.Kind != Pass }

// String returns the move as a record writes it.
func (m Move) String() string {
	switch m.Kind {
	case Place:
		return m.To.String()
	case Slide:
		return m.From.String() + "-" + m.To.String()
	case Dot:
		return "*" + m.To.String()
	default:
		return moveWords[m.Kind]
	}
}
