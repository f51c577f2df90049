package record

import (
	"iter"
	"strconv"
	"strings"

	"fiverow/logic"
)

// RenjuNet's .rif is XML, but so plain that these few lines spare the browser the download of a whole XML library.

// element is an XML tag, and the text between it and the next one.
type element struct{ name, attributes, text string }

// elements yields the tags of XML text. A closing one has a name such as "/game".
func elements(text string) iter.Seq[element] {
	return func(yield func(element) bool) {
		_, rest, more := strings.Cut(text, "<")
		for more {
			if strings.HasPrefix(rest, "!--") {
				_, rest, _ = strings.Cut(rest, "-->")
				_, rest, more = strings.Cut(rest, "<")
				continue
			}
			var piece string
			piece, rest, more = strings.Cut(rest, "<")
			end := tagEnd(piece)
			if end < 0 {
				continue
			}
			tag := piece[:end]
			n := strings.IndexAny(tag[min(1, len(tag)):]+" ", "/"+spaces) + min(1, len(tag))
			if !yield(element{strings.ToLower(tag[:n]), strings.TrimSpace(tag[n:]), piece[end+1:]}) {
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

// attribute returns the value of an attribute, or "".
func (e element) attribute(name string) string {
	for rest := e.attributes; ; {
		key, after, _ := strings.Cut(rest, "=")
		after = strings.TrimSpace(after)
		if after == "" {
			return ""
		}
		var value string
		value, rest, _ = strings.Cut(after[1:], after[:1])
		if strings.EqualFold(strings.TrimSpace(key), name) {
			return unescapeXML(value)
		}
	}
}

var xmlEntities = map[string]string{"amp": "&", "lt": "<", "gt": ">", "quot": `"`, "apos": "'"}

func unescapeXML(text string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		b.WriteString(before)
		if !found {
			return strings.TrimSpace(b.String())
		}
		name, _, closed := strings.Cut(after[:min(len(after), len("#x10FFFF;"))], ";")
		char, known := xmlEntities[strings.ToLower(name)]
		if number, isNumber := strings.CutPrefix(name, "#"); isNumber {
			base := 10
			if hasPrefixFold(number, "x") {
				number, base = number[1:], 16
			}
			code, err := strconv.ParseInt(number, base, 32)
			char, known = string(rune(code)), err == nil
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

// rifGame is a <game> with what it holds.
type rifGame struct {
	element
	moves, info string
	closed      bool
}

// rifNames holds what games refer to by id: the names of the players and the tournaments, and the rules.
type rifNames struct {
	players, tournaments map[string]string
	rules                map[string]rifRule
}

// rifRule is what a <rule> says, or why its games are none of ours.
type rifRule struct {
	statement
	err error
}

// rifCategories gives the game that a <rule> belongs to. RenjuNet's Gomoku is played to exactly five.
var rifCategories = map[string]logic.Game{"1": logic.Renju, "2": logic.Standard}

// rifUnkept are a game's attributes that have no place in a record: its swaps, the fifth moves offered, and the clocks.
var rifUnkept = [...]string{"swap", "alt", "btime", "wtime"}

// xmlCharset returns the set that the header of XML text names, or "".
func xmlCharset(text string) Charset {
	for e := range elements(text) {
		if e.name == "?xml" {
			return declaredCharset(e.attribute("encoding"))
		}
		break
	}
	return ""
}

// openRIF returns the games of a .rif file, or an error if text has none.
func openRIF(text string) (*File, error) {
	var games []rifGame
	names := rifNames{map[string]string{}, map[string]string{}, map[string]rifRule{}}
	isRIF := false
	for e := range elements(text) {
		last := len(games) - 1
		switch {
		case e.name == "player":
			names.players[e.attribute("id")] = strings.TrimSpace(e.attribute("name") + " " + e.attribute("surname"))
		case e.name == "tournament":
			names.tournaments[e.attribute("id")] = e.attribute("name")
		case e.name == "rule":
			names.rules[e.attribute("id")] = readRIFRule(e)
		case e.name == "game":
			games = append(games, rifGame{element: e, closed: strings.HasSuffix(e.attributes, "/")})
			isRIF = isRIF || e.attribute("bresult") != ""
		case last < 0 || games[last].closed:
		case e.name == "move":
			games[last].moves, isRIF = e.text, isRIF || games[last].attribute("black") != ""
		case e.name == "info":
			games[last].info = e.text
		case e.name == "/game":
			games[last].closed = true
		}
	}
	if !isRIF {
		return nil, &Error{Cause: UnknownFormat, Detail: "XML"}
	}
	return fileOf(games, names.read), nil
}

func (names rifNames) read(g rifGame) (game, error) {
	var r Record
	for _, c := range logic.Colours {
		r = r.WithTag(c.String(), names.players[g.attribute(c.String())])
	}
	points, err := strconv.ParseFloat(strings.ReplaceAll(g.attribute("bresult"), ",", "."), 64)
	if err == nil {
		r = r.WithTag(resultTag, map[float64]Result{1: BlackWon, 0.5: Drawn, 0: WhiteWon}[points].tagValue())
	}
	r = r.WithTag("event", names.tournaments[g.attribute("tournament")]).WithTag("round", g.attribute("round")).WithTag(noteTag, unescapeXML(g.info))
	if !g.closed {
		return game{Record: r}, &Error{Cause: CutOffFile}
	}
	rule, listed := names.rules[g.attribute("rule")]
	if !listed {
		rule.rules = logic.Renju.Rules()
	}
	if rule.err != nil {
		return game{Record: r}, rule.err
	}
	rule.result = r.Tag(resultTag)
	played, err := rule.playWords(r.Tags, g.moves)
	var unkept leftOut
	for _, name := range rifUnkept {
		if strings.Trim(g.attribute(name), "-") != "" {
			unkept.add(name)
		}
	}
	played.warnings = append(played.warnings, unkept.warnings()...)
	return played, err
}

func readRIFRule(rule element) rifRule {
	s := statement{rules: logic.Renju.Rules()}
	err := s.takeRule(rule.attribute("name"))
	category, known := rifCategories[rule.attribute("category")]
	switch {
	case known:
		s.name(category)
	case !s.named && mentions(rule.attribute("name"), anyFormWords):
		s.name(logic.Standard)
	}
	return rifRule{s, err}
}
