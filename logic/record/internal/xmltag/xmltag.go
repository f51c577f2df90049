// Package xmltag walks the tags of XML text. RenjuNet's .rif files are so plain that these few lines
// spare the browser the download of encoding/xml.
package xmltag

import (
	"iter"
	"strconv"
	"strings"

	"fiverow/logic/record/internal/plain"
)

// Element is an XML tag, and the text between it and the next one.
type Element struct {
	Name, Attributes, Text string
	At                     int // where its "<" stands
}

// All yields the tags of XML text. A closing one has a name such as "/game".
func All(text string) iter.Seq[Element] {
	return func(yield func(Element) bool) {
		_, rest, more := strings.Cut(text, "<")
		for more {
			if strings.HasPrefix(rest, "!--") {
				_, rest, _ = strings.Cut(rest, "-->")
				_, rest, more = strings.Cut(rest, "<")
				continue
			}
			at := len(text) - len(rest) - 1
			var piece string
			piece, rest, more = strings.Cut(rest, "<")
			end := tagEnd(piece)
			if end < 0 {
				continue
			}
			tag := piece[:end]
			n := min(1, len(tag))
			for n < len(tag) && tag[n] != '/' && tag[n] > ' ' {
				n++
			}
			if !yield(Element{strings.ToLower(tag[:n]), strings.TrimSpace(tag[n:]), piece[end+1:], at}) {
				return
			}
		}
	}
}

// tagEnd returns the index of the first ">" outside quotation marks, or -1.
func tagEnd(s string) int {
	var quote byte
	for i := range len(s) {
		switch b := s[i]; {
		case quote == 0 && b == '>':
			return i
		case quote == 0 && (b == '"' || b == '\''):
			quote = b
		case b == quote:
			quote = 0
		}
	}
	return -1
}

// Attribute returns the value of an attribute, or "".
func (e Element) Attribute(name string) string {
	for rest := e.Attributes; ; {
		key, after, _ := strings.Cut(rest, "=")
		after = strings.TrimSpace(after)
		if after == "" {
			return ""
		}
		var value string
		value, rest, _ = strings.Cut(after[1:], after[:1])
		if strings.EqualFold(strings.TrimSpace(key), name) {
			return Unescape(value)
		}
	}
}

var entities = map[string]string{"amp": "&", "lt": "<", "gt": ">", "quot": `"`, "apos": "'"}

// Unescape replaces entities such as "&amp;" and "&#233;", and trims white space.
func Unescape(text string) string {
	if !strings.Contains(text, "&") {
		return strings.TrimSpace(text)
	}
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		b.WriteString(before)
		if !found {
			return strings.TrimSpace(b.String())
		}
		name, _, closed := strings.Cut(after[:min(len(after), len("#x10FFFF;"))], ";")
		char, known := entities[strings.ToLower(name)]
		if number, isNumber := strings.CutPrefix(name, "#"); isNumber {
			base := 10
			if plain.HasPrefixFold(number, "x") {
				number = number[1:]
				base = 16
			}
			code, err := strconv.ParseInt(number, base, 32)
			char = string(rune(code))
			known = err == nil
		}
		text = after
		if closed && known {
			b.WriteString(char)
			text = after[len(name)+1:]
		} else {
			b.WriteByte('&')
		}
	}
}
