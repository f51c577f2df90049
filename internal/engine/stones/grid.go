package stones

import (
	"math/bits"

	"fiverow/internal/engine/stones/network"
	"fiverow/logic"
)

// point numbers the points of the largest board row by row. A smaller board uses its bottom left corner.
type point int16

const (
	stride    = logic.MaxSize
	numPoints = stride * stride
	numLines  = 6 * stride // rows, columns, and two sets of diagonals
	noPoint   = point(-1)
)

// steps holds one step along each axis: row, column, rising and falling.
var steps = [4]point{1, stride, stride + 1, 1 - stride}

// neighbours holds the steps to the adjacent points: along each axis, and then against each.
var neighbours = [8]logic.Point{
	{Col: 1}, {Row: 1}, {Col: 1, Row: 1}, {Col: 1, Row: -1},
	{Col: -1}, {Row: -1}, {Col: -1, Row: -1}, {Col: -1, Row: 1},
}

func pointOf(p logic.Point) point { return point(p.Row*stride + p.Col) }

func (p point) logic() logic.Point { return logic.Point{Col: int(p) % stride, Row: int(p) / stride} }

// neighbour returns the adjacent point in one of the eight directions, which must be on the board.
func (p point) neighbour(direction int) point {
	return p + steps[direction&3]*point(1-direction>>2*2)
}

// ways is a set of the eight directions.
type ways uint8

// all yields the directions in order.
func (w ways) all(yield func(int) bool) {
	for w != 0 && yield(bits.TrailingZeros8(uint8(w))) {
		w &= w - 1
	}
}

// distance is the number of slides between two points.
func (p point) distance(q point) int {
	a, b := p.logic(), q.logic()
	return max(a.Col-b.Col, b.Col-a.Col, a.Row-b.Row, b.Row-a.Row)
}

// set is a set of points.
type set [(numPoints + 63) / 64]uint64

func (s *set) flip(p point) { s[uint16(p)/64] ^= 1 << (uint16(p) % 64) }

func (s *set) add(p point) { s[uint16(p)/64] |= 1 << (uint16(p) % 64) }

func (s *set) has(p point) bool { return s[uint16(p)/64]>>(uint16(p)%64)&1 != 0 }

func (s *set) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s *set) unite(t *set) {
	for i := range s {
		s[i] |= t[i]
	}
}

func (s *set) intersect(t *set) {
	for i := range s {
		s[i] &= t[i]
	}
}

// all yields the points in order.
func (s *set) all(yield func(point) bool) {
	for i := range s {
		for word := s[i]; word != 0; word &= word - 1 {
			if !yield(point(i*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// place says where a point lies on one axis: in which line, and how far to shift that line to get the point's window.
type place struct{ line, shift uint8 }

// The grid's tables, the same for every size.
var (
	places   [numPoints][4]place
	placesOf [numPoints]network.Places
	nearby   [numPoints]set // within two points, or three along an axis
	inLine   [numPoints]set // within four points along an axis
)

func buildGrid() {
	all := network.AllPlaces()
	for p := range point(numPoints) {
		at := p.logic()
		placesOf[p] = all[at.Row][at.Col]
		col, row := uint8(at.Col), uint8(at.Row)
		places[p] = [4]place{{row, 2 * col}, {stride + col, 2 * row}, {3*stride + col - row, 2 * col}, {4*stride + col + row, 2 * col}}
		for r := max(0, at.Row-4); r <= min(stride-1, at.Row+4); r++ {
			for c := max(0, at.Col-4); c <= min(stride-1, at.Col+4); c++ {
				q := pointOf(logic.Point{Col: c, Row: r})
				onAxis := r == at.Row || c == at.Col || r-c == at.Row-at.Col || r+c == at.Row+at.Col
				if onAxis {
					inLine[p].add(q)
				}
				if d := p.distance(q); d <= 2 || d == 3 && onAxis {
					nearby[p].add(q)
				}
			}
		}
	}
}
