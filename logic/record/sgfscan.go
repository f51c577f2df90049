package record

import (
	"slices"
	"strings"
)

const (
	maxDepth = 1000
	spaces   = " \t\n\v\f"
)

// findTree returns where the first SGF game tree in text begins, or -1.
func findTree(text string) int {
	if trimmed := strings.TrimLeft(text, spaces); strings.HasPrefix(trimmed, "(") {
		// At the very start it takes less to be sure, and a tree may be empty or cut off.
		rest := strings.TrimLeft(trimmed, "("+spaces)
		if strings.HasPrefix(rest, ";") || startsProperty(rest) || len(trimmed)-len(rest) > maxDepth {
			return len(text) - len(trimmed)
		}
	}
	for i := range len(text) {
		if startsTree(text[i:]) {
			return i
		}
	}
	return -1
}

// startsTreeWithin reports whether a tree begins in the first n bytes of text.
func startsTreeWithin(text string, n int) bool {
	for i := range n {
		if startsTree(text[i:]) {
			return true
		}
	}
	return false
}

func startsTree(s string) bool {
	if s[0] != '(' {
		return false
	}
	s = strings.TrimLeft(s[1:], spaces)
	return strings.HasPrefix(s, ";") && startsProperty(strings.TrimLeft(s, ";"+spaces))
}

func startsProperty(s string) bool {
	n := nameLength(s)
	return n > 0 && strings.HasPrefix(strings.TrimLeft(s[n:], spaces), "[")
}

func nameLength(s string) int {
	n := 0
	for n < len(s) && (isLetter(s[n]) || s[n] >= '0' && s[n] <= '9') {
		n++
	}
	return n
}

// property is one value of an SGF property, as it stands in the file. The names "(" and ")" stand for those marks.
type property struct{ name, value string }

func (p property) String() string { return p.name + "[" + p.value + "]" }

// scanner walks SGF with a counter in place of recursion.
type scanner struct {
	rest string
	set  Charset
	// wary says that a tree was left open, so what looks like the root of a game is taken for one.
	wary bool
}

// tree walks the tree that rest begins with. It leaves rest where the next one may begin, also after a fault.
func (s *scanner) tree(visit func(property)) error {
	depth, name := 0, ""
	for s.rest != "" {
		n := 1
		switch s.rest[0] {
		case '(':
			if s.wary && depth > 0 && startsRoot(s.rest) {
				return &Error{Cause: CutOffFile}
			}
			depth++
			if depth > maxDepth {
				return &Error{Cause: TooDeep}
			}
			visit(property{name: "("})
		case ')':
			visit(property{name: ")"})
			depth--
			if depth == 0 {
				s.rest = s.rest[1:]
				return nil
			}
		case ';':
			name = ""
		case '[':
			// The game may break off within a move, with the next one after it.
			if name == "B" || name == "W" {
				if next := strings.IndexAny(s.rest, "]("); next >= 0 && startsTree(s.rest[next:]) {
					s.rest = s.rest[next:]
					return &Error{Cause: CutOffFile}
				}
			}
			end := s.valueEnd()
			if end < 0 {
				visit(property{value: s.rest[1:]})
				s.rest = ""
				return &Error{Cause: CutOffFile}
			}
			n = end + 1
			visit(property{name, s.rest[1:end]})
		default:
			if length := nameLength(s.rest); length > 0 {
				n, name = length, propertyName(s.rest[:length])
			} else if strings.IndexByte(spaces, s.rest[0]) < 0 {
				name = ""
			}
		}
		s.rest = s.rest[n:]
	}
	return &Error{Cause: CutOffFile}
}

// startsRoot reports whether s begins a tree with a property that only a game's first node has.
func startsRoot(s string) bool {
	if !startsTree(s) {
		return false
	}
	s = strings.TrimLeft(s, "(;"+spaces)
	return slices.Contains([]string{"FF", "GM", "SZ", "CA", "AP", "PB", "PW", "GN", "EV", "DT", "RU", "RE"}, propertyName(s[:nameLength(s)]))
}

// propertyName reads a name in either case, and the long names of old files, such as "AddBlack".
func propertyName(name string) string {
	short := strings.Map(func(r rune) rune {
		if r >= 'a' {
			return -1
		}
		return r
	}, name)
	if len(name) > 2 && short != "" {
		return short
	}
	return strings.ToUpper(name)
}

// valueEnd returns the index of the "]" that closes the value at the start of rest, or -1.
//
// In GBK, Big5 and Shift JIS a character's second byte can be "\" or "]", and writers differ on whether to escape it.
// So where a "]", or the backslashes before it, may belong to a character, what follows the "]" decides.
func (s *scanner) valueEnd() int {
	var afterLead, inDoubt, escaped bool
	for i := 1; i < len(s.rest); i++ {
		b := s.rest[i]
		if b == ']' && (inDoubt && endsValue(s.rest[i+1:]) || !inDoubt && !escaped) {
			return i
		}
		escaped = b == '\\' && !escaped
		afterLead = !afterLead && s.set.leads(b)
		if b != '\\' {
			inDoubt = afterLead
		}
	}
	return -1
}

// endsValue reports whether the text after a "]" reads as SGF, and not as more of a comment.
func endsValue(after string) bool {
	next := strings.IndexAny(after, "[]")
	if next < 0 {
		return true
	}
	between := after[:next]
	if strings.HasPrefix(strings.TrimLeft(between, ";"+spaces), ")") && after[next] == '[' {
		return true
	}
	name := strings.TrimRight(strings.TrimLeft(between, ";()"+spaces), spaces)
	// A comment that quotes a move escapes that move's bracket too.
	quotedMove := (name == "B" || name == "W") && strings.HasPrefix(after[min(len(after), next+len("[hh")):], `\]`)
	return after[next] == '[' && nameLength(name) == len(name) && !quotedMove
}
