package logic

import (
	"errors"
	"strconv"
)

// Point is a place on the board, counted from 0 at the bottom left: a1 is Point{0, 0}.
type Point struct{ Col, Row int }

// axes holds one step along each of the four lines through a point.
var axes = [4]Point{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// neighbours holds the steps to the eight adjacent points.
var neighbours = [8]Point{{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}

var errPoint = errors.New("not a point such as h8")

// ParsePoint reads a point such as "h8", in either letter case. It may lie off any board.
func ParsePoint(s string) (Point, error) {
	if len(s) < 2 || len(s) > 3 || s[1] < '0' || s[1] > '9' {
		return Point{}, errPoint
	}
	letter := s[0] | ('a' - 'A')
	row, err := strconv.Atoi(s[1:])
	if letter < 'a' || letter > 'z' || err != nil {
		return Point{}, errPoint
	}
	return Point{int(letter - 'a'), row - 1}, nil
}

// String returns the point as a record writes it, such as "h8".
func (p Point) String() string { return string(rune('a'+p.Col)) + strconv.Itoa(p.Row+1) }

func (p Point) step(d Point, n int) Point { return Point{p.Col + n*d.Col, p.Row + n*d.Row} }

func (p Point) within(size int) bool { return p.Col >= 0 && p.Row >= 0 && p.Col < size && p.Row < size }

func (p Point) touches(q Point) bool {
	return max(p.Col-q.Col, q.Col-p.Col, p.Row-q.Row, q.Row-p.Row) == 1
}
