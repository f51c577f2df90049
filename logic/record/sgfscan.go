package record

import (
	"slices"
	"strings"
	"unicode/utf8"

	"fiverow/logic/record/internal/plain"
)

// maxDepth is how deeply variations may be nested.
const maxDepth = 1000

// findTree returns where the first SGF game tree in text begins, or -1.
func findTree(text string) int {
	if trimmed := strings.TrimLeft(text, plain.Spaces); strings.HasPrefix(trimmed, "(") {
		// At the very start it takes less to be sure, and a tree may be empty or cut off.
		rest := strings.TrimLeft(trimmed, "("+plain.Spaces)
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
	s = strings.TrimLeft(s[1:], plain.Spaces)
	return strings.HasPrefix(s, ";") && startsProperty(strings.TrimLeft(s, ";"+plain.Spaces))
}

func startsProperty(s string) bool {
	n := nameLength(s)
	return n > 0 && strings.HasPrefix(strings.TrimLeft(s[n:], plain.Spaces), "[")
}

func nameLength(s string) int {
	n := 0
	for n < len(s) && (plain.IsLetter(s[n]) || s[n] >= '0' && s[n] <= '9') {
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
	// expectRoots says that a tree was left open, so what looks like the root of a game is taken for one.
	expectRoots bool
}

// tree walks the tree that rest begins with. It leaves rest where the next one may begin, also after a fault.
func (s *scanner) tree(visit func(property)) error {
	depth := 0
	name := ""
	for s.rest != "" {
		n := 1
		switch s.rest[0] {
		case '(':
			if s.expectRoots && depth > 0 && startsRoot(s.rest) {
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
				n = length
				name = propertyName(s.rest[:length])
			} else if strings.IndexByte(plain.Spaces, s.rest[0]) < 0 {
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
	s = strings.TrimLeft(s, "(;"+plain.Spaces)
	return slices.Contains([]string{"FF", "GM", "SZ", "CA", "AP", "PB", "PW", "GN", "EV", "DT", "RU", "RE"}, propertyName(s[:nameLength(s)]))
}

// findRoot returns where the first game begins in text that may begin within another, or else the text's length.
func findRoot(text string) int {
	for i := range len(text) {
		if startsRoot(text[i:]) {
			return i
		}
	}
	return len(text)
}

// propertyName reads a name in either case, and the long names of old files, such as "AddBlack".
func propertyName(name string) string {
	if len(name) <= 2 {
		return strings.ToUpper(name)
	}
	short := strings.Map(func(r rune) rune {
		if r >= 'a' {
			return -1
		}
		return r
	}, name)
	if short != "" {
		return short
	}
	return strings.ToUpper(name)
}

// valueEnd returns the index of the "]" that closes the value at the start of rest, or -1.
//
// In GBK, Big5 and Shift JIS a character's second byte can be "\" or "]", and writers differ on whether to escape it.
// So where a "]", or the backslashes before it, may belong to a character, what follows the "]" decides.
func (s *scanner) valueEnd() int {
	var afterLead, ambiguous, escaped bool
	for i := 1; i < len(s.rest); i++ {
		b := s.rest[i]
		if b == ']' && (ambiguous && endsValue(s.rest[i+1:]) || !ambiguous && !escaped) {
			return i
		}
		escaped = b == '\\' && !escaped
		afterLead = !afterLead && s.set.leads(b)
		if b != '\\' {
			ambiguous = afterLead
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
	if strings.HasPrefix(strings.TrimLeft(between, ";"+plain.Spaces), ")") && after[next] == '[' {
		return true
	}
	name := strings.TrimRight(strings.TrimLeft(between, ";()"+plain.Spaces), plain.Spaces)
	// A comment that quotes a move escapes that move's bracket too.
	quotedMove := (name == "B" || name == "W") && strings.HasPrefix(after[min(len(after), next+len("[hh")):], `\]`)
	return after[next] == '[' && nameLength(name) == len(name) && !quotedMove
}

// skim walks to the end of the tree that text begins with, and checks its text on the way.
func (s *scanner) skim(text string) (textCheck, error) {
	var check textCheck
	s.rest = text
	err := s.tree(func(p property) { check.see(p, *s) })
	return check, err
}

// Each tree of an SGF file names its own character set, so its values are found in the bytes first, and then decoded.

// treeCharset returns the set that the CA of the tree at the start of text names, or "". It cannot use the scanner,
// which needs to know that set.
func treeCharset(text string) Charset {
	text = strings.TrimLeft(text, "("+plain.Spaces)
	for i := range len(text) {
		rest := text[i:]
		if startsTree(rest) || rest[0] == ')' && strings.HasPrefix(strings.TrimLeft(rest[1:], plain.Spaces), "(") {
			break
		}
		if i > 0 && plain.IsLetter(text[i-1]) || !plain.HasPrefixFold(rest, "CA") {
			continue
		}
		value, isProperty := strings.CutPrefix(strings.TrimLeft(rest[len("CA"):], plain.Spaces), "[")
		name, _, closed := strings.Cut(value[:min(len(value), maxTagName)], "]")
		// One that a comment quotes has its bracket escaped.
		if isProperty && closed && !strings.HasSuffix(name, `\`) {
			return declaredCharset(name)
		}
	}
	return ""
}

// sgfText undoes the escapes of a value, and decodes it.
func sgfText(c Charset, value string) (text string, valid bool) {
	var b strings.Builder
	for i := 0; i < len(value); i++ {
		switch rest := value[i+1:]; {
		case c.leads(value[i]) && rest != "":
			// A second byte that looks like "\" or "]" is escaped by some writers, and not by others.
			b.WriteByte(value[i])
			if strings.HasPrefix(rest, `\]`) || strings.HasPrefix(rest, `\\`) && !strings.HasPrefix(rest, `\\]`) {
				i++
			}
			i++
			b.WriteByte(value[i])
		case value[i] != '\\' || rest == "":
			b.WriteByte(value[i])
		default:
			i++
			if value[i] != '\n' {
				b.WriteByte(value[i])
			}
		}
	}
	text, valid = c.decode(b.String())
	return strings.TrimSpace(text), valid
}

// textCheck is what a walk through a tree finds out about its text.
type textCheck struct {
	invalid bool // some value is not valid in the tree's set
	unsafe  bool // and it may not end where we think, so moves may be missing
	samples samples
}

// see checks the property whose value s is about to pass.
func (c *textCheck) see(p property, s scanner) {
	if plain.IsASCII(p.value) {
		return
	}
	after := s.rest[min(len(s.rest), len(p.value)+len("[]")):]
	_, valid := readValue(s.set, p.value, after)
	if valid {
		return
	}
	c.invalid = true
	c.unsafe = c.unsafe || mayEndElsewhere(p.value, after)
	c.samples.add(valueSample(s.rest), p.name == "PB" || p.name == "PW")
}

// readValue decodes a value, and also checks the SGF round it. Nearly any bytes are valid in a set such as
// Windows-1252, so there a wrong set shows only in that the value has ended at the wrong bracket.
func readValue(c Charset, value, after string) (text string, valid bool) {
	text, valid = sgfText(c, value)
	return text, valid && (c == utf8Set || !endsTooLate(value) && !endsTooEarly(value, after))
}

// endsTooLate reports whether a value has run on over a "\]" that follows a byte beyond ASCII, into the next property.
func endsTooLate(value string) bool {
	at := strings.LastIndex(value, `\]`)
	if at < 1 || value[at-1] < utf8.RuneSelf {
		return false
	}
	swallowed := value[at+len(`\]`):]
	return strings.Contains(swallowed, "[") && endsValue(swallowed)
}

// endsTooEarly reports whether a value ends in a byte beyond ASCII, and what looks like the rest of it would close a line of play.
func endsTooEarly(value, after string) bool {
	next := strings.IndexAny(after, "[]")
	return next >= 0 && after[next] == ']' && strings.Contains(after[:next], ")") && !plain.IsASCII(value[max(0, len(value)-1):])
}

// mayEndElsewhere reports whether a "\" in a value that is not valid, or the "]" that ends it, may be the second byte of a character.
func mayEndElsewhere(value, after string) bool {
	for i := 1; i < len(value); i++ {
		if value[i] == '\\' && value[i-1] >= utf8.RuneSelf {
			return true
		}
	}
	return value[len(value)-1] >= utf8.RuneSelf && !endsValue(after)
}

// valueSample reads the value at the start of raw, whose end depends on the set.
func valueSample(raw string) sample {
	return func(set Charset) (string, bool) {
		s := scanner{rest: raw, set: set}
		end := s.valueEnd()
		if end < 0 || !set.keepsASCII() {
			return "", false
		}
		return readValue(set, raw[1:end], raw[end+1:])
	}
}
