package scenetest

import (
	"strings"

	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

const RenjuStudy = `(;GM[4]SZ[15]RU[Renju]PB[Åsa Lindqvist]PW[Maximilian Oberhuber]RE[W+R]
;B[hh];W[ig];B[ii];W[gg](;B[hg]C[The usual move.];W[hi](;B[jh];W[ih];B[jj];W[kk];B[ji];W[jg]
C[White blocks on the side where the own stones are, and keeps the attack. ` +
	`On A, Black has a three and then a fork at the triangle, which is allowed since one of its rows is a four.]
LB[jk:A][fg:B]TR[ki]CR[ig]SQ[gi]MA[hh]SL[ff])(;B[gh];W[ih](;B[fh])(;B[ij];W[if])))(;B[fg];W[hf];B[jh]))`

func ParseMoves(r *Rig, text string) (moves []logic.Move) {
	for word := range strings.FieldsSeq(text) {
		m, err := logic.ParseMove(word)
		require.NoError(r, err)
		moves = append(moves, m)
	}
	return moves
}

const GotokuGame = "c3 b4 d2 c4 e2 d4 *c4 e4 a1 a4 *e1" // Black's dot uncovers White's five

func MovesText(p *logic.Position) string {
	var words []string
	for _, m := range p.Moves() {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}

const BlackWins = "h8 a1 i8 a2 j8 a3 k8 a5 l8"

func Point(name string) logic.Point {
	p, err := logic.ParsePoint(name)
	if err != nil {
		panic(err)
	}
	return p
}

const (
	GomokuMoves  = "h8 i9 i7 g9 h9 h7 j8 i8 j6 k5 j7 j9 h10 g6 k10 k7 g8 h11 k6"
	GobangMoves  = "h8 i8 g9 j8 i9 h9 k8 g10 j9 i7 h10 g8 f7 j7 i10 k7 f11 h7"
	SlidingMoves = "e5 d4 f4 d6 d5 f5 e4 e6 c6 b7 f3 g2 g3 h2 e3 d3 c5 b5 h3 i3"
	GotokuMoves  = "c3 d4 d3 b3 c4 c5 e3 d2 b5 e2 b2 e5 *d4 *e3"
	GotokuGift   = "game: gotoku\n\nc3 b4 d2 c4 e2 d4 *c4 e4 a1 a4 *e1"
	LostGame     = "game: gomoku\nsize: 9\n\ne5 e6 d4 a1 f6 a2 c3 b2 g7"
)
