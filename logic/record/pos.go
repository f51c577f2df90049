package record

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"fiverow/logic"
)

const posSize = 15

// posMoves reads a .pos file: a count, then a byte for each move, 15 × row + column from the top left.
// It has no signature, so it is known by a count that fits, and by no point being played twice.
func posMoves(data []byte) ([]logic.Move, bool) {
	if len(data) == 0 || data[0] == 0 || int(data[0]) >= len(data) {
		return nil, false
	}
	points, padding := data[1:1+int(data[0])], data[1+int(data[0]):]
	if len(bytes.Trim(padding, "\x00\x1a\r\n")) > 0 {
		return nil, false
	}
	moves := make([]logic.Move, len(points))
	for i, b := range points {
		if b >= posSize*posSize || bytes.IndexByte(points, b) < i {
			return nil, false
		}
		moves[i].To = logic.Point{Col: int(b % posSize), Row: posSize - 1 - int(b/posSize)}
	}
	return moves, true
}

func readPos(moves []logic.Move) (game, error) {
	return statement{rules: logic.Rules{Game: logic.Freestyle, Size: posSize}}.play(nil, moves, nil)
}

func isPlainText(data []byte) bool {
	return utf8.Valid(data) && !bytes.ContainsFunc(data, func(r rune) bool { return unicode.IsControl(r) && !strings.ContainsRune("\t\n\r", r) })
}
