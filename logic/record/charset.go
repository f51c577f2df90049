package record

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// charset is a character set, by a name that the Encoding Standard of the web knows.
type charset string

const (
	utf8Set  charset = "utf-8"
	western  charset = "windows-1252" // which includes Latin-1
	gbk      charset = "gbk"
	shiftJIS charset = "shift_jis"
)

// charsetNamed returns the set that a file says it is in. Programs spell the common ones in many ways.
func charsetNamed(name string) charset {
	name = strings.ToLower(strings.TrimSpace(name))
	is := func(prefixes ...string) bool {
		for _, prefix := range prefixes {
			if strings.HasPrefix(name, prefix) {
				return true
			}
		}
		return false
	}
	switch {
	case name == "" || is("utf", "ascii", "us-ascii"):
		return utf8Set
	case is("gb", "cp936", "ms936", "euc-cn"):
		return gbk
	case is("shift", "sjis", "x-sjis", "cp932", "ms932", "windows-31j"):
		return shiftJIS
	case name == "iso-8859-1" || name == "iso8859-1" || is("latin1", "latin-1", "windows-1252", "cp1252"):
		return western
	case is("cp950"):
		return "big5"
	case is("cp949"):
		return "euc-kr"
	}
	return charset(name)
}

// isDoubleByte reports whether a character may take two bytes, the second of which can be any ASCII letter or sign.
func (c charset) isDoubleByte() bool {
	return c == gbk || c == shiftJIS || strings.HasPrefix(string(c), "big5") || strings.HasPrefix(string(c), "euc")
}

// leads reports whether b is the first of a character's two bytes.
func (c charset) leads(b byte) bool {
	return b >= 0x81 && c.isDoubleByte() && (c != shiftJIS || b <= 0x9f || b >= 0xe0)
}

// of returns the set of one piece of a file in c, since UTF-8 gets pasted into files of every kind.
func (c charset) of(text string) charset {
	if utf8.ValidString(text) && (!c.isDoubleByte() || isSurelyUTF8(text)) {
		return utf8Set
	}
	return c
}

func (c charset) decode(text string) string {
	if c == utf8Set && utf8.ValidString(text) {
		return text
	}
	if c != utf8Set && c != western {
		if decoded, ok := decodeTable(c, text); ok {
			return decoded
		}
	}
	return fromWestern(text)
}

// isSurelyUTF8 tells valid UTF-8 from a short Chinese or Japanese word whose bytes are valid by chance.
// That comes out as two-byte characters of mixed scripts, with no ASCII letter beside them.
func isSurelyUTF8(text string) bool {
	wide, cyrillic := 0, 0
	for i, r := range text {
		if r < utf8.RuneSelf {
			continue
		}
		if utf8.RuneLen(r) > 2 || i > 0 && isLetter(text[i-1]) || i+2 < len(text) && isLetter(text[i+2]) {
			return true
		}
		if wide++; unicode.Is(unicode.Cyrillic, r) {
			cyrillic++
		}
	}
	return wide == 0 || wide > 2 && wide == cyrillic
}

// charsetGuess finds the character set of a file from its pieces. Files lie about theirs, and most say nothing.
type charsetGuess struct {
	declared string
	sample   []byte
	invalid  bool // some piece is not UTF-8
}

func (g *charsetGuess) see(text string) {
	const enough = 4096
	if valid := utf8.ValidString(text); !valid || !isSurelyUTF8(text) {
		g.invalid = g.invalid || !valid
		if len(g.sample) < enough {
			g.sample = append(append(g.sample, text[:min(len(text), enough)]...), '\n')
		}
	}
}

// charset returns the set in which the text is least odd. The declared one may be a little odder, and still win.
func (g *charsetGuess) charset() charset {
	const trust = 2
	declared, sample := charsetNamed(g.declared), string(g.sample)
	if sample == "" || !g.invalid && !declared.isDoubleByte() {
		return utf8Set
	}
	best, least := western, oddInWestern(sample)
	if declared == western {
		least -= trust
	}
	for _, c := range [...]charset{gbk, shiftJIS} {
		odd := c.oddPairs(sample)
		if c == declared {
			odd -= trust + 1
		}
		if odd < least {
			best, least = c, odd
		}
	}
	switch declared {
	case utf8Set, western, gbk, shiftJIS:
	default:
		// We cannot judge other sets, so a file that names one is believed if it can be.
		if decoded, ok := decodeTable(declared, sample); ok && strings.Count(decoded, "\uFFFD") <= 1 {
			return declared
		}
	}
	return best
}

// oddInWestern counts the bytes that Western text would not have: its accents stand alone, or two in a word.
func oddInWestern(s string) int {
	high := func(i int) bool { return i >= 0 && i < len(s) && s[i] >= 0x80 }
	letter := func(i int) bool { return i >= 0 && i < len(s) && isLetter(s[i]) }
	odd := 0
	for i := 0; i < len(s); i++ {
		run := 0
		for high(i + run) {
			run++
		}
		switch {
		case run == 1 && s[i] < 0xa0:
			// A quotation mark or a dash follows a word or a space.
			if i == 0 || !letter(i-1) && s[i-1] != ' ' || high(i-2) {
				odd++
			}
		case run == 2 && s[i] >= 0xc0 && s[i+1] >= 0xc0 && (s[i+1] >= 0xdf || s[i] < 0xdf) && (letter(i-1) || letter(i+2)):
		case run > 1:
			odd += run
		}
		i += run
	}
	return odd
}

// oddPairs counts the characters that are rare in GBK or Shift JIS, and weighs those that cannot be.
func (c charset) oddPairs(s string) int {
	const impossible = 4
	odd := 0
	for i := 0; i < len(s); i++ {
		lead := s[i]
		switch {
		case lead < 0x80:
		case c == shiftJIS && lead >= 0xa1 && lead <= 0xdf:
			odd++ // a half-width kana
		case !c.leads(lead) || i+1 == len(s) || s[i+1] < 0x40 || c == shiftJIS && max(lead, s[i+1]) > 0xfc:
			odd += impossible
		default:
			i++
			if c == gbk && min(lead, s[i]) < 0xa1 || c == shiftJIS && (lead > 0x98 || lead >= 0x84 && lead < 0x88) {
				odd++
			}
			// It has taken the first letter of a Western word.
			if isLetter(s[i]) && i+1 < len(s) && isLetter(s[i+1]) {
				odd++
			}
		}
	}
	return odd
}

// decodeLines turns a file that is made of lines into UTF-8.
func decodeLines(text, declared string) string {
	if utf8.ValidString(text) {
		return text
	}
	guess := charsetGuess{declared: declared}
	for line := range strings.Lines(text) {
		guess.see(line)
	}
	set := guess.charset()
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString(set.of(line).decode(line))
	}
	return b.String()
}

var westernFrom80 = []rune("€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ")

func fromWestern(text string) string {
	var b strings.Builder
	for _, octet := range []byte(text) {
		if octet >= 0x80 && octet < 0xa0 {
			b.WriteRune(westernFrom80[octet-0x80])
		} else {
			b.WriteRune(rune(octet))
		}
	}
	return b.String()
}
