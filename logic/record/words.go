package record

import (
	"iter"
	"strconv"
	"strings"
	"unicode"

	"fiverow/logic"
)

// word is a move, a number, or text that stands where a move should.
type word struct {
	text   string
	move   logic.Move
	isMove bool
	number int // from 1, if it is a number
}

// words yields the words of a line of moves. It passes over punctuation, ruled lines and a score such as 1-0.
func words(line string) iter.Seq[word] {
	return func(yield func(word) bool) {
		for field := range strings.FieldsFuncSeq(joinMoves(strings.Map(plainRune, line)), separates) {
			more := true
			if digits(field) == len(field) && field[0] != '0' {
				n, _ := strconv.Atoi(field) // too large a number is no move number either way
				more = yield(word{text: field, number: n})
			} else if !isNumber(field) {
				more = splitField(field, yield)
			}
			if !more {
				return
			}
		}
	}
}

// splitField yields the moves in a field, which may touch, as in "h8i9" and "h8_i9". It reports whether yield wants more.
func splitField(field string, yield func(word) bool) bool {
	// A number or a bullet may touch the first move.
	if rest := strings.TrimPrefix(field[digits(field):], "-"); rest != "" && moveLength(rest) > 0 {
		field = rest
	}
	for field != "" {
		n := moveLength(field)
		move, err := logic.ParseMove(field[:n])
		rest := strings.TrimPrefix(field[n:], "_")
		if err != nil || rest != "" && moveLength(rest) == 0 {
			return yield(word{text: field})
		}
		if !yield(word{text: field[:n], move: move, isMove: true}) {
			return false
		}
		field = rest
	}
	return true
}

// plainRune undoes what word processors and East Asian keyboards make of ASCII.
func plainRune(r rune) rune {
	switch {
	case r < 0x80 && r != '\t':
		return r
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r >= '‐' && r <= '―' || r == '−' || r == '→':
		return '-'
	case unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune("、。“”„‘’…", r):
		return ' '
	}
	return r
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

func separates(r rune) bool { return strings.ContainsRune(" ,;.:|()[]\"'`!?#", r) }

// isNumber reports whether a field is a move number, a score or a ruled line.
func isNumber(field string) bool { return strings.Trim(field, "0123456789-/*=_½") == "" }

// moveLength returns the length of the move that s begins with, or 0.
func moveLength(s string) int {
	for _, last := range [...]string{"resign-black", "resign-white", "resign", "draw", "time", "pass"} {
		if hasPrefixFold(s, last) {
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
	if s == "" || !isLetter(s[0]) {
		return 0
	}
	if n := digits(s[1:]); n == 1 || n == 2 {
		return 1 + n
	}
	return 0
}

// digits returns how many digits s begins with.
func digits(s string) int {
	n := 0
	for n < len(s) && s[n] >= '0' && s[n] <= '9' {
		n++
	}
	return n
}

func isLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// count is how many of a line's words are moves, how many look like a slip for one, and how many are neither.
type count struct {
	moves, slips, others int
	spoken               int // those of the moves that are words, such as pass
}

// tally counts a line's words. Pass, time and draw are also plain English, so they count as moves only where
// a move can stand: among nothing but moves and their numbers, and a last word not at the head of more.
func tally(line string) count {
	var c count
	var ended, phrase, endsInNumber bool
	for w := range words(line) {
		phrase, endsInNumber = phrase || ended, w.number > 0
		switch {
		case w.number > 0:
		case w.isMove:
			ended = c.moves == 0 && w.move.LastWord()
			c.moves++
			if !w.move.OnBoard() {
				c.spoken++
			}
		case isSlip(w.text):
			c.slips++
		default:
			c.others++
		}
	}
	if phrase || c.others > 0 || c.spoken == c.moves && (c.slips > 0 || endsInNumber) {
		return count{moves: c.moves - c.spoken, slips: c.slips, others: c.others + c.spoken}
	}
	return c
}

// isSlip reports whether text could be meant for a move, as "h8x" and "8h" could, but not "5+3" or "10min".
func isSlip(text string) bool {
	unit := text[digits(text):]
	isAmount := len(unit) < len(text) && (strings.HasPrefix(unit, "+") || len(unit) > 1 && !strings.ContainsAny(unit, "0123456789"))
	return len(text) <= len("h10-h11") && strings.ContainsAny(text, "0123456789") && !isAmount
}

// listsMoves reports whether the value of a tag is a move list, unlike that of "result: draw".
func listsMoves(t Tag) bool {
	c := tally(t.Value)
	return c.allMoves() && c.moves > c.spoken
}

func (c count) allMoves() bool { return c.moves > 0 && c.slips+c.others == 0 }

// kind tells a line of moves with a fault in it from a title.
func (c count) kind() lineKind {
	switch {
	case c.allMoves():
		return movesLine
	case c.moves >= c.others:
		return faultyLine
	}
	return proseLine
}
