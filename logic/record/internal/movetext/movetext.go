// Package movetext finds the moves in a line of text as people write it, such as "1. h8 - i9, 2. *c3".
package movetext

import (
	"iter"
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// Word is a move, a number, or text that stands where a move should.
type Word struct {
	Text   string
	Move   logic.Move
	IsMove bool
	Number int // from 1, if it is a number
}

// Words yields the words of a line of moves. It passes over punctuation, ruled lines and a score such as 1-0.
func Words(line string) iter.Seq[Word] {
	return func(yield func(Word) bool) {
		for field := range strings.FieldsFuncSeq(joinMoves(strings.Map(plain.Rune, line)), Separates) {
			more := true
			if plain.Digits(field) == len(field) && field[0] != '0' {
				n, _ := strconv.Atoi(field) // too large a number is no move number either way
				more = yield(Word{Text: field, Number: n})
			} else if !IsNumber(field) {
				more = splitField(field, yield)
			}
			if !more {
				return
			}
		}
	}
}

// splitField yields the moves in a field, which may touch, as in "h8i9" and "h8_i9". It reports whether yield wants more.
func splitField(field string, yield func(Word) bool) bool {
	// A number or a bullet may touch the first move.
	if rest := strings.TrimPrefix(field[plain.Digits(field):], "-"); rest != "" && MoveLength(rest) > 0 {
		field = rest
	}
	for field != "" {
		n := MoveLength(field)
		move, err := logic.ParseMove(field[:n])
		rest := strings.TrimPrefix(field[n:], "_")
		if err != nil || rest != "" && MoveLength(rest) == 0 {
			return yield(Word{Text: field})
		}
		if !yield(Word{Text: field[:n], Move: move, IsMove: true}) {
			return false
		}
		field = rest
	}
	return true
}

// joinMoves closes the gaps in "h8 - i9" and "* c3".
func joinMoves(line string) string {
	if !strings.Contains(line, " -") && !strings.Contains(line, "- ") && !strings.Contains(line, "* ") {
		return line
	}
	line = strings.Join(strings.Fields(line), " ")
	for _, gap := range [...]string{" -", "- ", "* "} {
		line = strings.ReplaceAll(line, gap, strings.TrimSpace(gap))
	}
	return line
}

// Separates reports whether a character stands between words.
func Separates(r rune) bool {
	switch r {
	case ' ', ',', ';', '.', ':', '|', '(', ')', '[', ']', '"', '\'', '`', '!', '?', '#':
		return true
	}
	return false
}

// IsNumber reports whether a field is a move number, a score or a ruled line.
func IsNumber(field string) bool {
	return field == "" || !plain.IsLetter(field[0]) && strings.Trim(field, "0123456789-/*=_½") == ""
}

// MoveLength returns the length of the move that s begins with, or 0.
func MoveLength(s string) int {
	if n := pointLength(s); n == len(s) {
		return n
	}
	for _, last := range [...]string{"resign-black", "resign-white", "resign", "draw", "time", "pass"} {
		if plain.HasPrefixFold(s, last) {
			return len(last)
		}
	}
	if s[0] == '*' {
		if n := pointLength(s[1:]); n > 0 {
			return 1 + n
		}
	}
	n := pointLength(s)
	if n > 0 && strings.HasPrefix(s[n:], "-") {
		if to := pointLength(s[n+1:]); to > 0 {
			return n + 1 + to
		}
	}
	return n
}

func pointLength(s string) int {
	if s == "" || !plain.IsLetter(s[0]) {
		return 0
	}
	if n := plain.Digits(s[1:]); n == 1 || n == 2 {
		return 1 + n
	}
	return 0
}

// Count is how many of a line's words are moves, how many look like a slip for one, and how many are neither.
type Count struct {
	Moves, Slips, Others int
	Spoken               int // those of the moves that are words, such as pass
}

// Tally counts a line's words. Pass, time and draw are also plain English, so they count as moves only where
// a move can stand: among nothing but moves and their numbers, and a last word not at the head of more.
func Tally(line string) Count {
	var c Count
	var ended, phrase, endsInNumber bool
	for w := range Words(line) {
		phrase = phrase || ended
		endsInNumber = w.Number > 0
		switch {
		case w.Number > 0:
		case w.IsMove:
			ended = c.Moves == 0 && w.Move.LastWord()
			c.Moves++
			if !w.Move.OnBoard() {
				c.Spoken++
			}
		case isSlip(w.Text):
			c.Slips++
		default:
			c.Others++
		}
	}
	if phrase || c.Others > 0 || c.Spoken == c.Moves && (c.Slips > 0 || endsInNumber) {
		return Count{Moves: c.Moves - c.Spoken, Slips: c.Slips, Others: c.Others + c.Spoken}
	}
	return c
}

// isSlip reports whether text could be meant for a move, as "h8x" and "8h" could, but not "5+3" or "10min".
func isSlip(text string) bool {
	unit := text[plain.Digits(text):]
	isAmount := len(unit) < len(text) && (strings.HasPrefix(unit, "+") || len(unit) > 1 && !strings.ContainsAny(unit, "0123456789"))
	return len(text) <= len("h10-h11") && strings.ContainsAny(text, "0123456789") && !isAmount
}

// AllMoves reports whether the line has moves, and nothing else.
func (c Count) AllMoves() bool { return c.Moves > 0 && c.Slips+c.Others == 0 }
