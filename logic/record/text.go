package record

import (
	"strings"
	"unicode"
)

// cleanComment is [oneLine] for text that keeps its lines.
func cleanComment(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' {
			return printable(r)
		}
		return r
	}, strings.ToValidUTF8(strings.ReplaceAll(text, "\r\n", "\n"), "\uFFFD")))
}

// oneLine turns line breaks and other control characters into spaces.
func oneLine(text string) string { return strings.TrimSpace(strings.Map(printable, text)) }

func printable(r rune) rune {
	if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == byteOrderMark {
		return ' '
	}
	return r
}
