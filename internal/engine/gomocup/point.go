package gomocup

import (
	"strconv"
	"strings"

	"fiverow/logic"
)

// FormatPoint writes a point as the protocol does: "x,y", from 0 at the top left.
func FormatPoint(p logic.Point, size int) string {
	return strconv.Itoa(p.Col) + "," + strconv.Itoa(size-1-p.Row)
}

// ParsePoint reads "x,y". The point may lie off the board.
func ParsePoint(s string, size int) (logic.Point, bool) {
	first, second, _ := strings.Cut(s, ",")
	x, xErr := strconv.Atoi(strings.TrimSpace(first))
	y, yErr := strconv.Atoi(strings.TrimSpace(second))
	return logic.Point{Col: x, Row: size - 1 - y}, xErr == nil && yErr == nil
}
