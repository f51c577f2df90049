package record

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// Charset is a character set, by its name in the web's Encoding Standard, such as "windows-1251".
type Charset string

const (
	utf8Set  Charset = "utf-8"
	utf16LE  Charset = "utf-16le"
	utf16BE  Charset = "utf-16be"
	shiftJIS Charset = "shift_jis"
)

// otherNames holds what programs write for a set, where the Encoding Standard has no such name or another meaning for it.
var otherNames = map[string]string{
	"cp932": "shift_jis", "cp936": "gbk", "ms936": "gbk", "euc-cn": "gbk", "cp949": "euc-kr", "cp950": "big5",
	"latin-1": "latin1", "ascii": "utf-8", "us-ascii": "utf-8",
}

// ParseCharset reads a set's name in any of its usual spellings, and reports whether it is a known one.
func ParseCharset(name string) (Charset, bool) {
	name = strings.ToLower(strings.TrimSpace(name))
	return lookUpCharset(cmp.Or(otherNames[name], name))
}

// declaredCharset returns the set that a file names within its text, or "" if that is none that it can be in.
// We could read the name, so the file is not in UTF-16, whatever it says.
func declaredCharset(name string) Charset {
	set, known := ParseCharset(name)
	if !known || !set.keepsASCII() {
		return ""
	}
	return set
}

// String returns the name as messages show it.
func (c Charset) String() string {
	if strings.HasPrefix(string(c), "utf") {
		return strings.ToUpper(string(c))
	}
	return string(c)
}

// keepsASCII reports whether ASCII text has the same bytes in this set, so that a format can be told before decoding.
func (c Charset) keepsASCII() bool { return c != utf16LE && c != utf16BE && c != "iso-2022-jp" }

// leads reports whether b begins a character whose second byte can be that of "\" or "]".
func (c Charset) leads(b byte) bool {
	switch c {
	case "gbk", "gb18030", "big5":
		return b >= 0x81
	case shiftJIS:
		return b >= 0x81 && b <= 0x9f || b >= 0xe0
	}
	return false
}

// decode returns raw as UTF-8, and whether it is valid text in this set. Bytes that are not come out as U+FFFD.
func (c Charset) decode(raw string) (text string, valid bool) {
	if c == utf8Set && utf8.ValidString(raw) || c.keepsASCII() && isASCII(raw) {
		return raw, true
	}
	text = decodeBytes(c, raw)
	return text, !strings.ContainsFunc(text, isUndecoded)
}

// isUndecoded reports whether a decoder gives r for bytes that mean nothing. Browsers give a control character for some.
func isUndecoded(r rune) bool { return r == utf8.RuneError || r >= 0x80 && r <= 0x9f }

func isASCII(raw string) bool {
	return !strings.ContainsFunc(raw, func(r rune) bool { return r >= utf8.RuneSelf })
}
