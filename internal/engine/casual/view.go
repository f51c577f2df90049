package casual

import (
	"math/rand/v2"
	"slices"
	"sync"

	"fiverow/logic"
)

// A window is open to a colour if nothing is in its way, or in Gotoku only a piece that the dot can cover.
const (
	free = iota
	coverable
	closed
)

// A window's worth by the pieces in it, for the side that is to move and for the side that must wait.
var (
	worthToMove  = [6]int{0, 2, 12, 90, 3000, 0}
	worthWaiting = [6]int{0, 2, 10, 45, 220, 0}
)

// window is five points in a row. Its arrays are by colour.
type window struct {
	first, axis logic.Point
	line        int // windows on one line are overlooked together
	diagonal    bool
	pieces      [2]int
	blocks      [2]int
}

// point returns the window's i-th point, from 0.
func (w *window) point(i int) logic.Point {
	return logic.Point{Col: w.first.Col + i*w.axis.Col, Row: w.first.Row + i*w.axis.Row}
}

// layout is the windows of an empty board.
type layout struct {
	empty  []window
	inside [logic.MaxSize][logic.MaxSize][]int // the windows that hold a point
	beside [logic.MaxSize][logic.MaxSize][]int // those that it would lengthen to six
}

// layouts holds a *layout for each size that has been played.
var layouts sync.Map

const linesPerAxis = 3 * logic.MaxSize

var axes = [4]logic.Point{{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1}}

func layoutOf(pos *logic.Position) *layout {
	rules := pos.Rules()
	if known, ok := layouts.Load(rules.Size); ok {
		return known.(*layout)
	}
	l := &layout{}
	for a, axis := range axes {
		for first := range pos.Points() {
			w := window{first: first, axis: axis, diagonal: a >= 2}
			if !rules.Contains(w.point(4)) {
				continue
			}
			for i := -1; i <= 5; i++ {
				if p := w.point(i); i >= 0 && i < 5 {
					l.inside[p.Row][p.Col] = append(l.inside[p.Row][p.Col], len(l.empty))
				} else if rules.Contains(p) {
					l.beside[p.Row][p.Col] = append(l.beside[p.Row][p.Col], len(l.empty))
				}
			}
			w.line = a*linesPerAxis + logic.MaxSize + first.Row*axis.Col - first.Col*axis.Row
			l.empty = append(l.empty, w)
		}
	}
	layouts.Store(rules.Size, l)
	return l
}

// view is the board as the player sees it: a tally of the windows in which a five could still be made.
type view struct {
	*layout
	variant logic.Variant
	board   [logic.MaxSize][logic.MaxSize]logic.Piece
	windows []window
	rows    [2][closed + 1][6]int // windows by colour, openness and pieces
}

func newView(pos *logic.Position) *view {
	v := &view{layout: layoutOf(pos), variant: pos.Variant()}
	v.windows = slices.Clone(v.empty)
	for at := range pos.Points() {
		v.set(at, pos.At(at))
	}
	return v
}

// overlook closes, for this move, the threes and fours that the player fails to notice.
func (v *view) overlook(pos *logic.Position, player Player, random *rand.Rand) {
	me := pos.Turn()
	for _, c := range [2]logic.Colour{me, me.Other()} {
		miss := [6]int{3: player.MissThree, 4: player.MissFour}
		if c == me {
			miss = [6]int{3: player.MissOwn, 4: player.MissOwn / 2}
		}
		var attention [4 * linesPerAxis]int
		for i := range attention {
			attention[i] = random.IntN(100)
		}
		for i := range v.windows {
			w := &v.windows[i]
			chance := miss[w.pieces[c]]
			if chance > 0 {
				chance = w.chanceToMiss(pos, c, chance)
			}
			if attention[w.line] < chance {
				v.change(w, c, 0, closed)
			}
		}
	}
}

// chanceToMiss gives the player one more chance to overlook c's row for each thing that hides it:
// a diagonal, a gap, and lying away from the last moves.
func (w *window) chanceToMiss(pos *logic.Position, c logic.Colour, plain int) int {
	const near = 1
	first := -1
	last := 0
	distant := true
	for i := range 5 {
		if at := w.point(i); pos.At(at).CountsFor(c) {
			last = i
			if first < 0 {
				first = i
			}
			distant = distant && stepsFromPlay(pos, at) > near
		}
	}
	chance := plain
	for _, hidden := range [...]bool{w.diagonal, last-first >= w.pieces[c], distant} {
		if hidden {
			chance += ((100-chance)*plain + 50) / 100
		}
	}
	return chance
}

// show copies from pos the points that the last move of moved changed.
func (v *view) show(pos, moved *logic.Position) {
	last, _ := moved.Last()
	v.set(last.To, pos.At(last.To))
	if from, ok := moved.Origin(); ok {
		v.set(from, pos.At(from))
	}
	for _, at := range moved.Taken() {
		v.set(at, pos.At(at))
	}
}

func (v *view) set(at logic.Point, piece logic.Piece) {
	old := v.board[at.Row][at.Col]
	if old == piece {
		return
	}
	v.board[at.Row][at.Col] = piece
	for c := range logic.White + 1 {
		hadPiece, hadBlock := v.effect(old, c)
		hasPiece, hasBlock := v.effect(piece, c)
		for _, i := range v.inside[at.Row][at.Col] {
			v.change(&v.windows[i], c, hasPiece-hadPiece, hasBlock-hadBlock)
		}
		if !v.variant.ExactFive[c] {
			continue
		}
		for _, i := range v.beside[at.Row][at.Col] {
			v.change(&v.windows[i], c, 0, closed*(hasPiece-hadPiece))
		}
	}
}

// effect returns what a piece adds to c's pieces and blocks in a window.
func (v *view) effect(piece logic.Piece, c logic.Colour) (pieces, blocks int) {
	switch {
	case piece == logic.Empty:
		return 0, 0
	case piece.CountsFor(c):
		return 1, 0
	case v.variant.Dots && !piece.IsDot():
		return 0, coverable
	}
	return 0, closed
}

// change adjusts a window and the tally. Empty windows are worth nothing, so their tally need not be right.
func (v *view) change(w *window, c logic.Colour, pieces, blocks int) {
	v.rows[c][min(w.blocks[c], closed)][w.pieces[c]]--
	w.pieces[c] += pieces
	w.blocks[c] += blocks
	v.rows[c][min(w.blocks[c], closed)][w.pieces[c]]++
}

// trapsBlack reports whether White has a four that the player sees, and that Black may not block.
func (v *view) trapsBlack(pos *logic.Position) bool {
	if !v.variant.Fouls || v.rows[logic.White][free][4] == 0 {
		return false
	}
	for _, w := range v.windows {
		for i := 0; i < 5 && w.pieces[logic.White] == 4 && w.blocks[logic.White] == 0; i++ {
			if pos.Foul(w.point(i)) != logic.NoFoul {
				return true
			}
		}
	}
	return false
}

func (v *view) worth(c, turn logic.Colour) int {
	each := &worthWaiting
	if c == turn {
		each = &worthToMove
	}
	sum := 0
	for pieces, worth := range each {
		sum += worth*v.rows[c][free][pieces] + worth*v.rows[c][coverable][pieces]/2
	}
	return sum
}
