package record

import (
	"strings"
	"unicode/utf8"
)

// Each tree of an SGF file names its own character set, so its values are found in the bytes first, and then decoded.

// treeCharset returns the set that the CA of the tree at the start of text names, or "". It cannot use the scanner,
// which needs to know that set.
func treeCharset(text string) Charset {
	text = strings.TrimLeft(text, "("+spaces)
	for i := range len(text) {
		rest := text[i:]
		if startsTree(rest) || rest[0] == ')' && strings.HasPrefix(strings.TrimLeft(rest[1:], spaces), "(") {
			break
		}
		if i > 0 && isLetter(text[i-1]) || !hasPrefixFold(rest, "CA") {
			continue
		}
		value, isProperty := strings.CutPrefix(strings.TrimLeft(rest[len("CA"):], spaces), "[")
		name, _, closed := strings.Cut(value[:min(len(value), maxTagName)], "]")
		// One that a comment quotes has its bracket escaped.
		if isProperty && closed && !strings.HasSuffix(name, `\`) {
			return declaredCharset(name)
		}
	}
	return ""
}

// sgfText undoes the escapes of a value, and decodes it.
func (c Charset) sgfText(value string) (text string, valid bool) {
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
	if isASCII(p.value) {
		return
	}
	after := s.rest[min(len(s.rest), len(p.value)+len("[]")):]
	_, valid := s.set.readValue(p.value, after)
	if valid {
		return
	}
	c.invalid = true
	c.unsafe = c.unsafe || mayEndElsewhere(p.value, after)
	c.samples.add(valueSample(s.rest), p.name == "PB" || p.name == "PW")
}

// readValue is sgfText that also looks at the SGF round the value. Nearly any bytes are valid in a set such as
// Windows-1252, so there a wrong set shows only in that the value has ended at the wrong bracket.
func (c Charset) readValue(value, after string) (text string, valid bool) {
	text, valid = c.sgfText(value)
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
	return next >= 0 && after[next] == ']' && strings.Contains(after[:next], ")") && !isASCII(value[max(0, len(value)-1):])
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
		return set.readValue(raw[1:end], raw[end+1:])
	}
}
