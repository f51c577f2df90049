package record

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"fiverow/logic/record/internal/charsets"
	"fiverow/logic/record/internal/plain"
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
	proper, known := charsets.LookUp(cmp.Or(otherNames[name], name))
	return Charset(proper), known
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
	if c == utf8Set && utf8.ValidString(raw) || c.keepsASCII() && plain.IsASCII(raw) {
		return raw, true
	}
	text = charsets.Decode(string(c), raw)
	return text, !strings.ContainsFunc(text, isUndecoded)
}

// isUndecoded reports whether a decoder gives r for bytes that mean nothing. Browsers give a control character for some.
func isUndecoded(r rune) bool { return r == utf8.RuneError || r >= 0x80 && r <= 0x9f }

var markedSets = map[string]Charset{"\xef\xbb\xbf": utf8Set, "\xff\xfe": utf16LE, "\xfe\xff": utf16BE}

// input is a file's bytes with "\n" for every line end. They wait to be decoded until the format is known, since
// SGF and XML name their own set.
type input struct {
	raw     string
	set     Charset // the byte order mark's, or else the user's, or else ""
	marked  bool    // it has a byte order mark, so no other set can be chosen
	damaged Charset // a set such as UTF-16 that had to be decoded at once, if the bytes were not valid in it
}

func newInput(data []byte, chosen Charset) input {
	in := markedInput(data, chosen)
	in.raw = string(data)
	return in.tidied()
}

// markedInput returns an input with the set that data is in, and with no text.
func markedInput(data []byte, chosen Charset) input {
	for mark, set := range markedSets {
		if bytes.HasPrefix(data, []byte(mark)) {
			return input{set: set, marked: true}
		}
	}
	return input{set: chosen}
}

// tidied returns the input in a set that keeps ASCII, and with "\n" for every line end.
func (in input) tidied() input {
	if !in.set.keepsASCII() {
		text, valid := in.set.decode(in.raw)
		if !valid {
			in.damaged = in.set
		}
		in.raw = text
		in.set = utf8Set
	}
	// Files that were joined have a mark before each part.
	in.raw = strings.ReplaceAll(in.raw, string(plain.ByteOrderMark), "")
	in.raw = strings.TrimRight(in.raw, "\x00\x1a")
	for _, end := range [...]string{"\r\n", "\r", "\u2028"} {
		in.raw = strings.ReplaceAll(in.raw, end, "\n")
	}
	return in
}

// charset returns the set to read in: the byte order mark's, else the user's, else the one that the file names, else UTF-8.
func (in input) charset(declared Charset) Charset { return cmp.Or(in.set, declared, utf8Set) }

// from returns the input from a byte on.
func (in input) from(at int) input {
	in.raw = in.raw[at:]
	return in
}

// open decodes a format that has one set for the whole file, and opens the text with that format's reader.
func (in input) open(declared Charset, reader func(text string) (*File, error)) (*File, error) {
	set := in.charset(declared)
	text, valid := set.decode(in.raw)
	f, err := reader(text)
	if f != nil {
		f.set = set
	}
	if f != nil && !valid {
		f.invalidIn = set
		f.samples = lineSamples(in.raw)
	}
	return f, err
}

// samples holds some pieces of a file that were not valid in its character set, so that a person can try them in others.
type samples struct {
	names, others []sample
}

// sample reads one piece of a file in a set, and reports whether it is valid there.
type sample func(Charset) (string, bool)

func (s *samples) add(piece sample, isName bool) {
	const enough = 16
	switch {
	case isName && len(s.names) < enough:
		s.names = append(s.names, piece)
	case !isName && len(s.others) < enough:
		s.others = append(s.others, piece)
	}
}

func (s *samples) addAll(more samples) {
	for _, piece := range more.names {
		s.add(piece, true)
	}
	for _, piece := range more.others {
		s.add(piece, false)
	}
}

func bytesSample(raw string) sample {
	return func(set Charset) (string, bool) {
		// Nearly any bytes pass for UTF-16, but the text of a game has a zero with each ASCII letter there, and only there.
		if strings.Contains(raw, "\x00") != (set == utf16LE || set == utf16BE) {
			return "", false
		}
		return set.decode(raw)
	}
}

// lineSamples takes what is not ASCII from between the signs of tags and of XML, which are no part of a character in any set.
func lineSamples(raw string) samples {
	var s samples
	for line := range strings.Lines(raw) {
		if plain.IsASCII(line) {
			continue
		}
		head := strings.TrimLeft(line, "[<"+plain.Spaces)
		isName := plain.HasPrefixFold(head, "black") || plain.HasPrefixFold(head, "white") || plain.HasPrefixFold(head, "player")
		for piece := range strings.FieldsFuncSeq(line, func(r rune) bool { return strings.ContainsRune("\"<>=:\n", r) }) {
			if !plain.IsASCII(piece) {
				s.add(bytesSample(piece), isName)
			}
		}
	}
	return s
}
