package record

import (
	"cmp"
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
)

// address is another site's web address, in lower case.
type address struct {
	site string // without "www."
	rest string // after the site
}

// gameSites are sites whose addresses name games, with or without "https://" before them.
var gameSites = []string{"gomocalc.com", "playok.com", "kurnik.pl", "renju.net", portalSite, noteSite, "pente.org", "wars.fm"}

var unescapeAddress = strings.NewReplacer(
	"%2b", "+", "%20", "+", "%2c", ",", "%23", "#", "%26", "&", "%2f", "/", "%3a", ":", "%3f", "?", "%3d", "=", "&amp;", "&")

func parseAddress(field string) (address, bool) {
	if !strings.ContainsAny(field, "/%#") {
		return address{}, false
	}
	field = unescapeAddress.Replace(strings.ToLower(field))
	scheme := strings.LastIndex(field, "://")
	if scheme >= 0 {
		field = field[scheme+len("://"):]
	}
	site, rest, _ := strings.Cut(field, "/")
	a := address{strings.TrimPrefix(site, "www."), rest}
	if strings.HasPrefix(field, toolPage) {
		a = address{rest: field}
	}
	return a, scheme >= 0 || slices.ContainsFunc(gameSites, a.isOn) || strings.Contains(field, toolPage+"#")
}

// sentenceEnds may follow an address in a message.
const sentenceEnds = ".,;:!?*_"

func (a address) trimmed() string { return strings.TrimRight(a.rest, sentenceEnds) }

func (a address) isOn(site string) bool { return a.site == site || strings.HasSuffix(a.site, "."+site) }

// findAddresses returns the addresses in text, each once, and the text without them.
func findAddresses(text string) (found []address, others string) {
	var b strings.Builder
	endsLine := false
	for line := range strings.Lines(text) {
		// Mail breaks a long address into lines.
		if tail := strings.Trim(line, ">"+plain.Spaces); endsLine && found[len(found)-1].goesOnWith(tail) {
			found[len(found)-1].rest += strings.ToLower(tail)
			continue
		}
		endsLine = false
		for field := range strings.FieldsFuncSeq(line, endsAddress) {
			var a address
			a, endsLine = parseAddress(field)
			if !endsLine {
				b.WriteString(field + " ")
			} else if len(found) == 0 || !a.sameAs(found[len(found)-1]) {
				found = append(found, a)
			}
		}
		b.WriteByte('\n')
	}
	return found, b.String()
}

func (a address) sameAs(other address) bool {
	return a.site == other.site && a.trimmed() == other.trimmed()
}

func endsAddress(r rune) bool { return plain.Rune(r) <= ' ' || strings.ContainsRune(`<>()[]"'`+"`", r) }

// goesOnWith reports whether a line is more of the address's moves. It may begin and end within one.
func (a address) goesOnWith(line string) bool {
	if line == "" || len(a.rest) > 2*maxMoves || strings.Contains(line, " ") {
		return false
	}
	if v, ok := a.viewer(); ok {
		return v.goesOnWith(line)
	}
	if a.moves() == "" || a.trimmed() != a.rest {
		return false
	}
	list, _, _ := strings.Cut(line[plain.Digits(line):], "#")
	return list == "" || movetext.Tally(list).AllMoves() || len(list) > 1 && movetext.Tally(list+"1").AllMoves()
}

// moves returns the move list that Gomocalc or PlayOK put in the address, or "".
func (a address) moves() string {
	var list string
	switch a.site {
	case "gomocalc.com":
		_, list, _ = strings.Cut(a.trimmed(), "#")
	case "playok.com", "kurnik.pl":
		_, list, _ = strings.Cut(a.trimmed(), "g=gm+")
	}
	if end := strings.IndexAny(list, "#?&"); end >= 0 {
		list = list[:end]
	}
	return strings.ReplaceAll(strings.Trim(list, "/"), "+", " ")
}

// holdsID reports whether the address seems to name one game, unlike one of our links that was cut short.
func (a address) holdsID() bool {
	return slices.ContainsFunc(gameSites, a.isOn) || slices.ContainsFunc(
		strings.FieldsFunc(a.trimmed(), func(r rune) bool { return strings.ContainsRune("/?=&#.-_", r) }),
		func(part string) bool {
			numerals := 0
			for i := range len(part) {
				numerals += plain.Digits(part[i : i+1])
			}
			return numerals == len(part) || numerals > 1
		})
}

// openAddresses returns the games in the addresses of other sites, or nil if text has none, or has moves of its own.
func openAddresses(text string) *File {
	f := addressesIn(text)
	if f != nil {
		f.sequel = &sequel{cut: cutAddresses}
	}
	return f
}

// cutAddresses counts on a stretch to end between two words.
func cutAddresses(text string) stretch {
	f := cmp.Or(addressesIn(text), &File{})
	return stretch{f, f.source.Games, len(text)}
}

func addressesIn(text string) *File {
	if !strings.ContainsAny(text, "/%") && !strings.Contains(strings.ToLower(text), toolPage) {
		return nil
	}
	found, others := findAddresses(text)
	withMoves := slices.DeleteFunc(slices.Clone(found), func(a address) bool {
		_, hasViewer := a.viewer()
		return !hasViewer && a.moves() == ""
	})
	hasMoves := func(l line) bool { return l.isMoves() || l.kind == tagLine && listsMoves(l.tag()) }
	if len(withMoves) == 0 || slices.ContainsFunc(classify(others), hasMoves) {
		return nil
	}
	return fileOf(withMoves, func(a address) (game, error) {
		if v, ok := a.viewer(); ok {
			return v.read(v.code)
		}
		return statement{rules: logic.Freestyle.Rules()}.playWords(nil, a.moves())
	})
}
