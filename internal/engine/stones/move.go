package stones

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// A placement's code is its point plus one. A slide's is firstSlide, plus eight times its origin, plus its direction.
const (
	passMove   = firstSlide - 1
	firstSlide = 512
)

func placement(p point) search.Move { return search.Move(p + 1) }

func slide(from point, direction int) search.Move {
	return firstSlide + search.Move(from)*8 + search.Move(direction)
}

// ends returns the point that a move leaves, or noPoint, and the one that it goes to.
func ends(m search.Move) (from, to point) {
	if m < firstSlide {
		return noPoint, point(m - 1)
	}
	from = point(m-firstSlide) / 8
	return from, from.neighbour(int(m % 8))
}

// Encode returns the code of a placement, a slide or a pass.
func Encode(m logic.Move) search.Move {
	if m.Kind == logic.Pass {
		return passMove
	}
	if m.Kind == logic.Slide {
		for direction, d := range neighbours {
			if m.To == (logic.Point{Col: m.From.Col + d.Col, Row: m.From.Row + d.Row}) {
				return slide(pointOf(m.From), direction)
			}
		}
	}
	return placement(pointOf(m.To))
}

// Decode is the reverse of Encode.
func Decode(m search.Move) logic.Move {
	if m == passMove {
		return logic.Move{Kind: logic.Pass}
	}
	from, to := ends(m)
	if from == noPoint {
		return logic.Move{Kind: logic.Place, To: to.logic()}
	}
	return logic.Move{Kind: logic.Slide, From: from.logic(), To: to.logic()}
}

// Encode calls the function [Encode], since a move has the same code in every position.
func (*Board) Encode(m logic.Move) search.Move { return Encode(m) }

// Decode calls the function [Decode].
func (*Board) Decode(m search.Move) logic.Move { return Decode(m) }
