package casual

import (
	"fiverow/internal/engine/animal"
	"fiverow/logic"
)

// MaxLiking is how much a style likes the moves that it likes best.
const MaxLiking = 100

// Taste says how well the moves of one position suit a style.
type Taste struct {
	style       animal.Style
	pos         *logic.Position
	view        *view
	own, theirs int // how the rows stand before the move
}

// NewTaste returns a style's taste in an unfinished game.
func NewTaste(pos *logic.Position, style animal.Style) *Taste {
	t := &Taste{style: style, pos: pos}
	if style != animal.Balanced {
		t.view = newView(pos)
		t.own, t.theirs = t.rows()
	}
	return t
}

// rows returns the worth of each side's rows, whoever is to move.
func (t *Taste) rows() (own, theirs int) {
	me := t.pos.Turn()
	return t.view.worth(me, me.Other()), t.view.worth(me.Other(), me)
}

// Liking rates a legal move from 0 to [MaxLiking].
func (t *Taste) Liking(m logic.Move) int {
	if t.style == animal.Balanced {
		return 0
	}
	next, err := t.pos.Play(m)
	if err != nil || m.Kind == logic.Pass {
		return 0
	}
	t.view.show(next, next)
	own, theirs := t.rows()
	t.view.show(t.pos, next)
	liking := 0
	built := own - t.own
	spoiled := t.theirs - theirs
	switch {
	case m.Kind == logic.Dot: // there is just one, and to spend it on a whim loses the game
		if t.style == animal.Captures {
			liking = spoiled / 2
		}
	case t.style == animal.Attacks:
		liking = built - spoiled/2
	case t.style == animal.Blocks:
		liking = 2*spoiled - built/2
	case t.style == animal.Captures:
		liking = t.greed(m, next)
	}
	return min(max(liking, 0), MaxLiking)
}

// greed likes a move that takes a pair, and a little less one that threatens to.
func (t *Taste) greed(m logic.Move, next *logic.Position) int {
	foe := t.pos.Turn().Other()
	if len(next.Taken()) > 0 {
		return MaxLiking
	}
	if !t.view.variant.Captures {
		return 0
	}
	rules := next.Rules()
	for _, axis := range axes {
		for _, way := range [2]int{1, -1} {
			at := func(i int) logic.Point {
				return logic.Point{Col: m.To.Col + way*i*axis.Col, Row: m.To.Row + way*i*axis.Row}
			}
			if rules.Contains(at(3)) && next.At(at(1)) == foe.Stone() && next.At(at(2)) == foe.Stone() && next.At(at(3)) == logic.Empty {
				return MaxLiking * 2 / 3
			}
		}
	}
	return 0
}
