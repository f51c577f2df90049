package record

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fiverow/logic"
	"fiverow/logic/record/internal/xmltag"
)

// rifGame is a <game> with what it holds.
type rifGame struct {
	xmltag.Element
	moves, info string
	closed      bool
}

// rifLists holds what games refer to by id. The lists may stand anywhere, so no game is read until the whole file is cut.
type rifLists struct {
	mu       sync.RWMutex // a file that changes while it is read may bring new ids
	elements map[rifID]xmltag.Element
	rules    map[string]rifRule
	isRIF    bool // some game looks like RenjuNet's
}

// rifID names a <player>, a <tournament> or an <opening>.
type rifID struct{ kind, id string }

// rifRule is what a <rule> says, or why its games are none of ours.
type rifRule struct {
	statement
	err error
}

// rifCategories gives the game that a <rule> belongs to. RenjuNet's Gomoku is played to exactly five.
var rifCategories = map[string]logic.Game{"1": logic.Renju, "2": logic.Standard}

// rifUnkept are a game's attributes that have no place in a record: the clocks.
var rifUnkept = [...]string{"btime", "wtime"}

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
	lists := newRIFLists()
	f := (&sequel{cut: lists.cut}).open(text)
	if !lists.isRIF {
		return nil, &Error{Cause: UnknownFormat, Detail: "XML"}
	}
	return f, nil
}

func newRIFLists() *rifLists {
	return &rifLists{elements: map[rifID]xmltag.Element{}, rules: map[string]rifRule{}}
}

// cut tells the games apart in text, and notes what it lists.
func (l *rifLists) cut(text string) stretch {
	var games []rifGame
	rest := 0
	for e := range xmltag.All(text) {
		rest = e.At
		last := len(games) - 1
		inGame := last >= 0 && !games[last].closed
		switch {
		case e.Name == "player", e.Name == "tournament", e.Name == "opening", e.Name == "rule":
			l.note(e)
		case e.Name == "game":
			games = append(games, rifGame{Element: e, closed: strings.HasSuffix(e.Attributes, "/")})
			l.isRIF = l.isRIF || e.Attribute("bresult") != ""
		case e.Name == "move" && !inGame:
			games = append(games, rifGame{Element: e}) // its <game> is damaged
		case !inGame:
		case e.Name == "move":
			l.isRIF = l.isRIF || games[last].Attribute("black") != ""
			games[last].moves = e.Text
		case e.Name == "info":
			games[last].info = e.Text
		case e.Name == "/game":
			games[last].closed = true
		}
	}
	whole := len(games)
	if whole > 0 && (!games[whole-1].closed || games[whole-1].At == rest) {
		whole--
		rest = games[whole].At
	}
	return stretch{fileOf(games, l.read), whole, rest}
}

// note keeps a copy of an element, so that the text round it can be let go.
func (l *rifLists) note(e xmltag.Element) {
	l.mu.Lock()
	defer l.mu.Unlock()
	e = xmltag.Element{Name: strings.Clone(e.Name), Attributes: strings.Clone(e.Attributes)}
	id := e.Attribute("id")
	if _, known := l.elements[rifID{e.Name, id}]; known {
		return
	}
	l.elements[rifID{e.Name, id}] = e
	if e.Name == "rule" {
		l.rules[id] = readRIFRule(e)
	}
}

// tags returns what is known of a game. Its swaps and offered fifth moves are kept as they are written.
func (l *rifLists) tags(g rifGame, tournament xmltag.Element) []Tag {
	player := func(c logic.Colour) Tag {
		e := l.elements[rifID{"player", g.Attribute(c.String())}]
		return Tag{c.String(), strings.TrimSpace(e.Attribute("name") + " " + e.Attribute("surname"))}
	}
	return slices.DeleteFunc([]Tag{
		player(logic.Black),
		player(logic.White),
		{resultTag, rifResult(g.Attribute("bresult")).tagValue()},
		{"event", tournament.Attribute("name")},
		{"date", rifDate(tournament)},
		{"round", g.Attribute("round")},
		{"opening-name", l.elements[rifID{"opening", g.Attribute("opening")}].Attribute("name")},
		{"swap", g.Attribute("swap")},
		{"alt", g.Attribute("alt")},
		{noteTag, xmltag.Unescape(g.info)},
	}, func(t Tag) bool { return t.Value == "" })
}

// rifResult reads Black's points.
func rifResult(text string) Result {
	points, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", "."), 64)
	if err != nil {
		return NoResult
	}
	return map[float64]Result{1: BlackWon, 0.5: Drawn, 0: WhiteWon}[points]
}

// rifDate returns a tournament's first day, or else its year. Zeros stand for what is not known.
func rifDate(tournament xmltag.Element) string {
	for _, name := range [...]string{"start", "year", "end"} {
		if date := tournament.Attribute(name); strings.Trim(date, "0-") != "" {
			return date
		}
	}
	return ""
}

func (l *rifLists) read(g rifGame) (game, error) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	tournament := l.elements[rifID{"tournament", g.Attribute("tournament")}]
	r := Record{Tags: l.tags(g, tournament)}
	if !g.closed || g.Name != "game" {
		return game{Record: r}, &Error{Cause: CutOffFile}
	}
	rule, listed := l.rules[cmp.Or(g.Attribute("rule"), tournament.Attribute("rule"))]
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
