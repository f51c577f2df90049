// Package plain looks at and tidies the text of game files, whatever their format.
package plain

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Spaces is the white space of a file whose line ends have all been made "\n".
const Spaces = " \t\n\v\f"

// ByteOrderMark may stand at the start of a file, and is no part of its text.
const ByteOrderMark = '\uFEFF'

// Digits returns how many digits s begins with.
func Digits(s string) int {
	n := 0
	for n < len(s) && s[n] >= '0' && s[n] <= '9' {
		n++
	}
	return n
}

// IsLetter reports whether b is a letter from A to Z, in either case.
func IsLetter(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }

// HasPrefixFold is [strings.HasPrefix] in any letter case.
func HasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

// Rune undoes what word processors and East Asian keyboards make of ASCII.
func Rune(r rune) rune {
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

// IsASCII reports whether all bytes are below 128.
func IsASCII(raw string) bool {
	return !strings.ContainsFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf })
}

// Excerpt makes a piece of the input fit for a message: short, and unable to steer a terminal.
func Excerpt(text string) string {
	const most = 24
	var b strings.Builder
	for i, r := range text {
		if i >= most {
			return b.String() + "..."
		}
		if !unicode.IsPrint(r) {
			r = '?'
		}
		b.WriteRune(r)
	}
	return b.String()
}

// Comment turns control characters into spaces, but keeps line breaks and tabs.
func Comment(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' {
			return printable(r)
		}
		return r
	}, strings.ToValidUTF8(strings.ReplaceAll(text, "\r\n", "\n"), "\uFFFD")))
}

// OneLine turns line breaks and other control characters into spaces.
func OneLine(text string) string { return strings.TrimSpace(strings.Map(printable, text)) }

func printable(r rune) rune {
	if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == ByteOrderMark {
		return ' '
	}
	return r
}
