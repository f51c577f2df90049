package study

import (
	"iter"
	"slices"

	"fiverow/logic"
)

// Draft is a position that is being set up, and may be impossible for now. Its methods return a changed copy.
type Draft struct{ logic.Rules }

// points returns the list that holds the points of a kind of piece.
func (d *Draft) points(piece logic.Piece) *[]logic.Point {
	return map[logic.Piece]*[]logic.Point{
		logic.BlackStone: &d.Setup[logic.Black], logic.WhiteStone: &d.Setup[logic.White], logic.Brown: &d.SetupBrowns,
		logic.BlackDot: &d.SetupDots[logic.Black], logic.WhiteDot: &d.SetupDots[logic.White],
	}[piece]
}

// allPieces has the dots last, as they lie on top.
var allPieces = []logic.Piece{logic.BlackStone, logic.WhiteStone, logic.Brown, logic.BlackDot, logic.WhiteDot}

// Kinds returns the kinds of piece that the game has.
func (d Draft) Kinds() []logic.Piece {
	v := d.Game.Variant()
	return slices.DeleteFunc(slices.Clone(allPieces), func(p logic.Piece) bool {
		return p == logic.Brown && v.Browns == 0 || p.IsDot() && !v.Dots
	})
}

// Pieces yields every piece with its point, a dot after the piece that it covers.
func (d Draft) Pieces() iter.Seq2[logic.Point, logic.Piece] {
	return func(yield func(logic.Point, logic.Piece) bool) {
		for _, piece := range allPieces {
			for _, at := range *d.points(piece) {
				if !yield(at, piece) {
					return
				}
			}
		}
	}
}

// without returns the draft without the pieces that gone picks.
func (d Draft) without(gone func(logic.Point, logic.Piece) bool) Draft {
	for _, piece := range allPieces {
		list := d.points(piece)
		*list = slices.DeleteFunc(slices.Clone(*list), func(at logic.Point) bool { return gone(at, piece) })
	}
	return d
}

// Toggle puts a piece on a point, or takes it away if it is there. A plain piece replaces another, also under a dot.
// A dot leaves its old point, and covers what it finds. Empty takes away the top piece.
func (d Draft) Toggle(at logic.Point, piece logic.Piece) Draft {
	top, there := logic.Empty, false
	for p, kind := range d.Pieces() {
		if p == at {
			top = kind
			there = there || kind == piece
		}
	}
	if piece == logic.Empty {
		return d.without(func(p logic.Point, kind logic.Piece) bool { return p == at && kind == top })
	}
	d = d.without(func(p logic.Point, kind logic.Piece) bool {
		return p == at && kind.IsDot() == piece.IsDot() || kind == piece && piece.IsDot()
	})
	if !there {
		// The points are kept in a position's order, so that equal boards give equal records however they were entered.
		list := d.points(piece)
		*list = append(*list, at)
		slices.SortFunc(*list, func(a, b logic.Point) int { return (a.Row-b.Row)*logic.MaxSize + a.Col - b.Col })
	}
	return d
}

// Cleared returns the same game on an empty board.
func (d Draft) Cleared() Draft {
	return Draft{logic.Rules{Game: d.Game, Size: d.Size, Stones: d.Stones, Slide: d.Slide}}
}

// Fitted returns the draft with just what its game allows: other pieces go, and so do those that are off the board.
// A size or a supply that the game does not allow becomes its usual one.
func (d Draft) Fitted() Draft {
	v, kinds := d.Game.Variant(), d.Kinds()
	if !v.Size.Contains(d.Size) {
		d.Size = v.Size.Default
	}
	if !v.Stones.Contains(d.Stones) {
		d.Stones = v.Stones.Default
	}
	d.Slide = d.Slide && v.Slides
	if !v.Captures {
		d.SetupPairs = [2]int{}
	}
	return d.without(func(at logic.Point, piece logic.Piece) bool { return !d.Contains(at) || !slices.Contains(kinds, piece) })
}

// LikelyTurn returns who is to move if the players took turns, and false in a game whose board cannot tell.
func (d Draft) LikelyTurn() (logic.Colour, bool) {
	turn := logic.Black
	if d.used(logic.Black) > d.used(logic.White) {
		turn = logic.White
	}
	return turn, !d.Game.Variant().Dots
}

// used returns how many of a player's plain pieces are on the board or taken.
func (d Draft) used(c logic.Colour) int { return len(d.Setup[c]) + 2*d.SetupPairs[c.Other()] }

// Supply returns how many plain pieces a player has left, which is below 0 in an impossible position.
func (d Draft) Supply(c logic.Colour) int { return d.Stones + d.Game.Variant().Plain - d.used(c) }

// Browns returns how many of the shared pieces are left, which is below 0 in an impossible position.
func (d Draft) Browns() int { return d.Game.Variant().Browns - len(d.SetupBrowns) }
