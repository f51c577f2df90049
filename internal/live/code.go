package live

import (
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A game's code has no two characters that look alike, and no vowels, so that it spells nothing.
const (
	CodeAlphabet = "23456789CDFGHJKMNPRTVWXY"
	CodeLength   = 6
)

// lookAlikes maps what people may read or type to the character that a code has.
var lookAlikes = map[rune]rune{'Z': '2', 'S': '5', 'B': '8', 'U': 'V', 'O': 'D', '0': 'D', 'Q': 'D', 'I': 'J', '1': 'J', 'L': 'J'}

// ParseCode reads a code as people type it: in any letter case, with spaces or dashes, and with look-alike characters.
func ParseCode(text string) (code string, ok bool) {
	code = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) {
			return -1
		}
		r = unicode.ToUpper(r)
		if meant, found := lookAlikes[r]; found {
			return meant
		}
		return r
	}, text)
	if len(code) != CodeLength || strings.Trim(code, CodeAlphabet) != "" {
		return "", false
	}
	return code, true
}

const linkMark = "#live="

// Link returns the invitation to a game on the site at that address.
func Link(site, code string) string { return site + linkMark + code }

// ParseLink finds an invitation in a text, such as a chat message. The site is empty if nothing stands before the "#".
func ParseLink(text string) (site, code string, ok bool) {
	if plain, err := url.PathUnescape(text); err == nil && !strings.Contains(text, linkMark) {
		text = plain
	}
	before, after, found := strings.Cut(text, linkMark)
	if end := strings.IndexFunc(after, func(r rune) bool { return r != '-' && !isAlphanumeric(r) }); end >= 0 {
		after = after[:end]
	}
	code, ok = ParseCode(after)
	if !found || !ok {
		return "", "", false
	}
	before = before[strings.LastIndexAny(before, " \t\r\n")+1:]
	for _, scheme := range [...]string{"https://", "http://"} {
		if start := strings.Index(before, scheme); start >= 0 {
			return before[start:], code, true
		}
	}
	return before, code, true
}

// MaxName is the most characters that a name may have.
const MaxName = 24

// CleanName returns a name as one line, without the marks that would turn the text around it, and whether it is short enough.
func CleanName(name string) (string, bool) {
	name = strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case unicode.Is(unicode.Bidi_Control, r), r == '\uFEFF':
			return -1
		}
		return r
	}, name)), " ")
	return name, utf8.RuneCountInString(name) <= MaxName
}
