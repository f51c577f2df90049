package record

import (
	"strings"
	"unicode"
	"unicode/utf16"
)

const byteOrderMark = '\uFEFF'

// toText undoes UTF-16, UTF-32, a byte order mark, and the line ends of other systems.
// It leaves older character sets alone, since SGF must see their bytes.
func toText(data []byte) string {
	text := string(data)
	if width, bigEndian := wideEncoding(text); width > 1 {
		text = fromWide(data, width, bigEndian)
	}
	text = strings.ReplaceAll(text, string(byteOrderMark), "")
	text = strings.TrimRight(text, "\x00\x1a")
	for _, end := range [...]string{"\r\n", "\r", "\u2028"} {
		text = strings.ReplaceAll(text, end, "\n")
	}
	return text
}

// wideEncoding returns the bytes to a code unit, by the byte order mark or else by where the zeros fall.
func wideEncoding(s string) (width int, bigEndian bool) {
	switch {
	case strings.HasPrefix(s, "\xff\xfe\x00\x00"):
		return 4, false
	case strings.HasPrefix(s, "\x00\x00\xfe\xff"):
		return 4, true
	case strings.HasPrefix(s, "\xff\xfe"):
		return 2, false
	case strings.HasPrefix(s, "\xfe\xff"):
		return 2, true
	}
	s = strings.TrimRight(s[:min(len(s), 4096)], "\x00")
	var zeros [2]int
	for i := range len(s) {
		if s[i] == 0 {
			zeros[i%2]++
		}
	}
	if most, least := max(zeros[0], zeros[1]), min(zeros[0], zeros[1]); most > len(s)/8 && most > 4*least {
		return 2, zeros[0] > zeros[1]
	}
	return 1, false
}

func fromWide(data []byte, width int, bigEndian bool) string {
	var b strings.Builder
	var high rune
	for ; len(data) >= width; data = data[width:] {
		var r rune
		for i, octet := range data[:width] {
			if bigEndian {
				i = width - 1 - i
			}
			r |= rune(octet) << (8 * i)
		}
		switch {
		case !utf16.IsSurrogate(r):
			b.WriteRune(r)
		case high == 0:
			high = r
			continue
		default:
			b.WriteRune(utf16.DecodeRune(high, r))
		}
		high = 0
	}
	return b.String()
}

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
