package logic

import "slices"

// Symmetry is one of the eight ways to turn or mirror a board. Its three bits act in this order:
// swap left and right, swap top and bottom, swap columns and rows.
type Symmetry uint8

// Some symmetries by name. Ranging over Symmetries gives all eight.
const (
	Identity    Symmetry = 0
	Mirror      Symmetry = swapSides
	QuarterTurn Symmetry = swapSides | swapAxes // clockwise
	Symmetries  Symmetry = 8
)

const (
	swapSides = 1 << iota
	swapEnds
	swapAxes
)

// Point returns where the symmetry takes a point of a board of this size. With size 1 it turns a step between points.
func (s Symmetry) Point(p Point, size int) Point {
	if s&swapSides != 0 {
		p.Col = size - 1 - p.Col
	}
	if s&swapEnds != 0 {
		p.Row = size - 1 - p.Row
	}
	if s&swapAxes != 0 {
		p.Col, p.Row = p.Row, p.Col
	}
	return p
}

// Move returns the image of a move on a board of this size.
func (s Symmetry) Move(m Move, size int) Move {
	if m.OnBoard() {
		m.To = s.Point(m.To, size)
	}
	if m.Kind == Slide {
		m.From = s.Point(m.From, size)
	}
	return m
}

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry { return (s & swapAxes).Then(s &^ swapAxes) }

// Then returns the one symmetry that does s first, and next after it.
func (s Symmetry) Then(next Symmetry) Symmetry {
	if s&swapAxes != 0 {
		next = next&swapAxes | next&swapSides<<1 | next&swapEnds>>1
	}
	return s ^ next
}

// SymmetricUnder reports whether s leaves every piece of the position on a point that holds its like.
func (p *Position) SymmetricUnder(s Symmetry) bool {
	for at := range p.Points() {
		image := s.Point(at, p.rules.Size)
		if p.At(image) != p.At(at) || p.Under(image) != p.Under(at) {
			return false
		}
	}
	return true
}

// Twins returns the moves that are mirror images or turns of m in this position, each once, and m itself first.
func (p *Position) Twins(m Move) []Move {
	var twins []Move
	for s := range Symmetries {
		if image := s.Move(m, p.rules.Size); !slices.Contains(twins, image) && p.SymmetricUnder(s) {
			twins = append(twins, image)
		}
	}
	return twins
}
