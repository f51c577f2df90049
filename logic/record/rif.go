package record

import (
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/xmltag"
)

// rifGame is a <game> with what it holds.
type rifGame struct {
	xmltag.Element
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
	for e := range xmltag.All(text) {
		if e.Name == "?xml" {
			return declaredCharset(e.Attribute("encoding"))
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
	for e := range xmltag.All(text) {
		last := len(games) - 1
		switch {
		case e.Name == "player":
			names.players[e.Attribute("id")] = strings.TrimSpace(e.Attribute("name") + " " + e.Attribute("surname"))
		case e.Name == "tournament":
			names.tournaments[e.Attribute("id")] = e.Attribute("name")
		case e.Name == "rule":
			names.rules[e.Attribute("id")] = readRIFRule(e)
		case e.Name == "game":
			games = append(games, rifGame{Element: e, closed: strings.HasSuffix(e.Attributes, "/")})
			isRIF = isRIF || e.Attribute("bresult") != ""
		case last < 0 || games[last].closed:
		case e.Name == "move":
			isRIF = isRIF || games[last].Attribute("black") != ""
			games[last].moves = e.Text
		case e.Name == "info":
			games[last].info = e.Text
		case e.Name == "/game":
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
		r = r.WithTag(c.String(), names.players[g.Attribute(c.String())])
	}
	points, err := strconv.ParseFloat(strings.ReplaceAll(g.Attribute("bresult"), ",", "."), 64)
	if err == nil {
		r = r.WithTag(resultTag, map[float64]Result{1: BlackWon, 0.5: Drawn, 0: WhiteWon}[points].tagValue())
	}
	r = r.WithTag("event", names.tournaments[g.Attribute("tournament")])
	r = r.WithTag("round", g.Attribute("round"))
	r = r.WithTag(noteTag, xmltag.Unescape(g.info))
	if !g.closed {
		return game{Record: r}, &Error{Cause: CutOffFile}
	}
	rule, listed := names.rules[g.Attribute("rule")]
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
		if strings.Trim(g.Attribute(name), "-") != "" {
			unkept.add(name)
		}
	}
	played.warnings = append(played.warnings, unkept.warnings()...)
	return played, err
}

func readRIFRule(rule xmltag.Element) rifRule {
	s := statement{rules: logic.Renju.Rules()}
	err := s.takeRule(rule.Attribute("name"))
	category, known := rifCategories[rule.Attribute("category")]
	switch {
	case known:
		s.name(category)
	case !s.named && mentions(rule.Attribute("name"), anyFormWords):
		s.name(logic.Standard)
	}
	return rifRule{s, err}
}
