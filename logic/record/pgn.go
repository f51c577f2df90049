package record

import (
	"cmp"
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
)

// PGN is bracketed tags and numbered moves. PlayOK writes Gomoku in it, and many sites write other games.
const (
	playOKGomoku = "61" // as GameType begins
	pgnNoMove    = "--"

	firstChoiceAt, secondChoiceAt = 3, 5 // the stones after which Swap2 has a choice
)

// pgnTags gives our names for some tags. Those with "" are read in another way, and all that are not listed keep their names.
var pgnTags = map[string]string{
	"site": "place", "timecontrol": "time-control",
	"black": "", "white": "", "blackelo": "", "whiteelo": "", "result": "", "game": "", "variant": "", "gametype": "", "size": "",
}

// pgnGame is one game's tags, by their names in lower case, and the words of its main line.
type pgnGame struct {
	tags     []Tag
	preface  []string // comments among the tags
	moveText string
	words    []string
	result   string
	cutOff   bool // a comment or a variation is never closed
}

// cutPGNTag reads a tag such as [Black "Anna"] at the start of text.
func cutPGNTag(text string) (t Tag, rest string, ok bool) {
	const quotes = `"“”„'‘’`
	text, ok = strings.CutPrefix(strings.TrimLeft(text, ">"+plain.Spaces+"\u00a0"), "[")
	if !ok {
		return Tag{}, "", false
	}
	open := strings.IndexAny(text, quotes+"[]\n")
	if open < 1 || strings.IndexByte("[]\n", text[open]) >= 0 {
		return Tag{}, "", false
	}
	t.Name = strings.ToLower(strings.TrimSpace(text[:open]))
	if t.Name == "" || !plain.IsLetter(t.Name[0]) || movetext.Tally(t.Name).AllMoves() && t.Name != "time" {
		return Tag{}, "", false
	}
	// The value ends at the first bracket after a quotation mark, so a name may hold either.
	for end := open + 1; end < len(text) && text[end] != '\n'; end++ {
		if text[end] != ']' {
			continue
		}
		value := strings.TrimRight(text[open:end], " ")
		if inner := strings.TrimRight(value, quotes); len(inner) < len(value) {
			if runes := []rune(value); len(runes) > 2 {
				t.Value = strings.TrimSpace(unescapePGN.Replace(string(runes[1 : len(runes)-1])))
			}
			return t, text[end+1:], true
		}
	}
	return Tag{}, "", false
}

var unescapePGN = strings.NewReplacer(`\"`, `"`, `\\`, `\`)

func isPGNTag(line string) bool {
	_, _, ok := cutPGNTag(line)
	return ok
}

func openPGN(text string) (*File, error) {
	return (&sequel{cut: cutPGN, resume: lineFinder(isPGNTag)}).open(text), nil
}

// cutPGN tells the games apart in text. Each begins with tags, or with move 1, after the moves of another.
func cutPGN(text string) stretch {
	var first string // of the game's tags, which begins the next game too
	var asides pgnAsides
	moved := false
	return stretchOf(splitBefore(text, func(line string) bool {
		t, rest, ok := cutPGNTag(line)
		begins := ok && (moved || first == "" || t.Name == first) || moved && asides == pgnAsides{} && isFirstMoveLine(line)
		if begins {
			first = t.Name
			moved = false
			asides = pgnAsides{}
		}
		for ok {
			line = rest
			_, rest, ok = cutPGNTag(line)
		}
		line = asides.strip(line)
		moved = moved || movetext.Tally(line).Moves > 0
		return begins
	}), readPGN)
}

// findBarePGN returns text from its first move on, if that is PlayOK's moves copied without their tags.
// A choice of colour among them tells them from a move list.
func findBarePGN(text string) (string, bool) {
	const enough = 200
	at := 0
	for line := range strings.Lines(text) {
		if isFirstMoveLine(line) {
			words := parsePGN(text[at:min(len(text), at+enough)]).words
			i := slices.IndexFunc(words, choosesColour)
			return text[at:], i >= 3 && i+1 < len(words) && movetext.Tally(words[0]).AllMoves() &&
				(words[i+1] == pgnNoMove || movetext.Tally(words[i+1]).AllMoves())
		}
		at += len(line)
	}
	return "", false
}

func isFirstMoveLine(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(line, ">"+plain.Spaces), "1.")
	return ok && !strings.HasPrefix(rest, ".") && plain.Digits(rest) == 0
}

func choosesColour(word string) bool {
	return word == logic.Black.String() || word == logic.White.String()
}

func parsePGN(text string) pgnGame {
	var g pgnGame
	g.moveText = g.takeTags(text)
	depth := 0
	for token := range pgnTokens(g.moveText) {
		switch {
		case token.kind == pgnCutOff:
			g.cutOff = true
		case token.kind == pgnOpen:
			depth++
		case token.kind == pgnClose:
			depth = max(0, depth-1)
		case depth > 0:
		case token.kind == pgnResult:
			g.result = token.text
			return g // what follows is no part of the game
		case token.kind == pgnWord && len(g.words) <= 2*maxMoves:
			g.words = append(g.words, token.text)
		}
	}
	g.cutOff = g.cutOff || depth > 0
	return g
}

// takeTags reads the tags that text begins with, and the comments among them. It returns what follows.
func (g *pgnGame) takeTags(text string) string {
	for {
		t, rest, isTag := cutPGNTag(text)
		text = strings.TrimLeft(text, plain.Spaces)
		switch {
		case isTag && len(g.tags) < maxTags:
			g.tags = append(g.tags, t)
		case isTag:
		case strings.HasPrefix(text, ";"):
			var comment pgnToken
			comment, rest = cutPGNSign(text)
			g.preface = append(g.preface, comment.text)
		default:
			return text
		}
		text = rest
	}
}

func (g pgnGame) tag(name string) string { return Record{Tags: g.tags}.Tag(name) }

func readPGN(text string) (game, error) {
	g := parsePGN(text)
	moves, swapped, fault := g.moves()
	if g.cutOff && fault == nil {
		fault = &Error{Cause: CutOffFile}
	}
	r := Record{Tags: g.notes(swapped)}
	stated, err := g.statement(moves)
	if err != nil {
		return game{Record: r}, err
	}
	stated.result = r.Tag(resultTag)
	played, err := stated.play(r.Tags, moves, fault)
	if len(g.preface) > 0 || strings.ContainsAny(g.moveText, "{;(") {
		played.study = g.addStudy
	}
	return played, err
}

// statement returns what the tags say of the rules. It fails unless the game is surely one of ours, since a move of
// chess or Reversi looks the same.
func (g pgnGame) statement(moves []logic.Move) (statement, error) {
	name := cmp.Or(g.tag("game"), g.tag("variant"))
	site := strings.ToLower(g.tag("site"))
	kind, size, _ := strings.Cut(strings.ReplaceAll(g.tag("gametype"), ";", ","), ",")
	named, err := logic.ParseGame(name)
	// Chess and Reversi stay within 8×8, and do not begin in its corner, which is our centre.
	const chessSize = 8
	beyondChess := slices.ContainsFunc(moves, func(m logic.Move) bool { return max(m.To.Col, m.To.Row) >= chessSize }) ||
		len(moves) > 0 && moves[0].String() == "h8"
	hasChoice := slices.ContainsFunc(g.words, choosesColour)
	s := statement{rules: logic.Freestyle.Rules()}
	kind = strings.TrimSpace(kind)
	switch {
	case name != "" && err != nil:
		return s, otherGame(name)
	case strings.Contains(site, "pente"):
		// It leaves out column I in all its games.
		return s, otherGame(strings.TrimSpace("Pente.org " + name))
	case kind != "" && kind != playOKGomoku:
		return s, otherGame("GameType " + kind)
	case kind == "" && !hasChoice && !beyondChess && (name == "" || named == logic.Standard): // chess has a variant of that name
		return s, &Error{Cause: UnknownFormat, Detail: "PGN that does not name its game"}
	case name != "" && named.Tournament():
		s.name(named)
	case kind != "":
		s.name(logic.Standard)
	case hasChoice || strings.Contains(site, "playok"):
		s.rules.Game = logic.Standard
	}
	size = cmp.Or(size[strings.LastIndexByte(size, ',')+1:], g.tag("size"))
	if size != "" {
		if err := setRule(&s.rules, Tag{"size", size}); err != nil {
			return s, badTag("size", size, err.Error())
		}
	}
	err = s.takeRule(cmp.Or(g.tag("rule"), g.tag("rules")))
	return s, err
}

// moves returns the moves before the first fault, and whether the first seat came to hold white.
// The words alternate between the seats, so the one who waits around a choice of colour gets a filler.
func (g pgnGame) moves() (moves []logic.Move, swapped bool, fault error) {
	chosen := false
	moves = make([]logic.Move, 0, len(g.words))
	for i, word := range g.words {
		mayChoose := !chosen && (len(moves) == firstChoiceAt || len(moves) == secondChoiceAt)
		switch m, err := logic.ParseMove(word); {
		case err == nil:
			moves = append(moves, m)
		case choosesColour(word) && mayChoose:
			chosen = true
			swapped = (len(moves) == firstChoiceAt) == (word == logic.Black.String())
		case word != pgnNoMove:
			return moves, swapped, badMove(len(moves)+1, word)
		case mayChoose && (i+1 == len(g.words) || choosesColour(g.words[i+1])), i > 0 && g.words[i-1] == logic.White.String():
		default:
			moves = append(moves, logic.Move{Kind: logic.Pass})
		}
	}
	return moves, swapped, nil
}

// notes returns the tags. PGN's Black, White and Result speak of seats, and ours of colours.
func (g pgnGame) notes(swapped bool) []Tag {
	var r Record
	known := func(value string) string {
		if strings.Trim(value, "?-.") == "" {
			return ""
		}
		return value
	}
	result := parseResult(g.tag(resultTag))
	if result == NoResult {
		result = parseResult(g.result)
	}
	for _, c := range logic.Colours {
		seat := c
		if swapped {
			seat = c.Other()
		}
		r = r.WithTag(c.String(), known(g.tag(seat.String()))).WithTag(c.String()+"-rank", known(g.tag(seat.String()+"elo")))
		if result == winOf(seat) {
			r = r.WithTag(resultTag, winOf(c).tagValue())
		}
	}
	if result == Drawn {
		r = r.WithTag(resultTag, result.tagValue())
	}
	for _, t := range g.tags {
		name, listed := pgnTags[t.Name]
		if !listed {
			name = t.Name
		}
		if name != "" {
			r = r.WithTag(name, known(t.Value))
		}
	}
	return r.Tags
}
