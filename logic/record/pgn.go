package record

import (
	"cmp"
	"slices"
	"strings"

	"fiverow/logic"
)

// PGN is bracketed tags and numbered moves. PlayOK writes Gomoku in it, and many sites write other games.
const (
	playOKGomoku = "61" // as GameType begins
	pgnNoMove    = "--"
)

// pgnTags gives our names for the tags that are kept as they are.
var pgnTags = map[string]string{"event": "event", "site": "place", "date": "date", "round": "round", "timecontrol": "time-control"}

// pgnGame is one game's tags, by their names in lower case, and its words without the move numbers.
type pgnGame struct {
	tags   []Tag
	words  []string
	result string
}

// cutPGNTag reads a tag such as [Black "Anna"] at the start of text.
func cutPGNTag(text string) (t Tag, rest string, ok bool) {
	const quotes = `"“”„'‘’`
	text, ok = strings.CutPrefix(strings.TrimLeft(text, ">"+spaces+"\u00a0"), "[")
	if !ok {
		return Tag{}, "", false
	}
	open := strings.IndexAny(text, quotes+"[]\n")
	if open < 1 || strings.IndexByte("[]\n", text[open]) >= 0 {
		return Tag{}, "", false
	}
	t.Name = strings.ToLower(strings.TrimSpace(text[:open]))
	if t.Name == "" || !isLetter(t.Name[0]) || tally(t.Name).allMoves() && t.Name != "time" {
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

// openPGN tells the games apart in text. Each begins with tags, or with move 1, after the moves of another.
func openPGN(text string) *File {
	var first string // of the game's tags, which begins the next game too
	moved := false
	return fileOf(splitBefore(decodeLines(text, ""), func(line string) bool {
		t, rest, ok := cutPGNTag(line)
		begins := ok && (moved || first == "" || t.Name == first) || moved && isFirstMoveLine(line)
		if begins {
			first, moved = t.Name, false
		}
		for ok {
			line = rest
			_, rest, ok = cutPGNTag(line)
		}
		moved = moved || tally(line).moves > 0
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
			i := slices.IndexFunc(words, isChoice)
			return text[at:], i >= 3 && i+1 < len(words) && tally(words[0]).allMoves() && (words[i+1] == pgnNoMove || tally(words[i+1]).allMoves())
		}
		at += len(line)
	}
	return "", false
}

func isFirstMoveLine(line string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(line, ">"+spaces), "1.")
	return ok && !strings.HasPrefix(rest, ".") && digits(rest) == 0
}

func isChoice(word string) bool { return word == logic.Black.String() || word == logic.White.String() }

func parsePGN(text string) pgnGame {
	var g pgnGame
	for t, rest, ok := cutPGNTag(text); ok; t, rest, ok = cutPGNTag(text) {
		if text = rest; len(g.tags) < maxTags {
			g.tags = append(g.tags, t)
		}
	}
	// People put spaces in a score, and word processors make one long dash of "--".
	text = strings.Map(plainRune, strings.NewReplacer(" 1 - 0", " 1-0", " 0 - 1", " 0-1", " —", " --", " –", " --").Replace(withoutAsides(text)))
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == '\n' || r == '>' || separates(r) }) {
		switch {
		case word == "*" || word != "0" && isNumber(word) && parseResult(word) != NoResult:
			g.result = word
			return g // what follows is no part of the game
		case word == pgnNoMove || word == "-":
			g.words = append(g.words, pgnNoMove)
		case !isNumber(word) && word[0] != '$':
			g.words = append(g.words, word)
		}
		if len(g.words) > 2*maxMoves {
			break
		}
	}
	return g
}

// withoutAsides drops PGN's comments in braces and its variations in parentheses.
func withoutAsides(text string) string {
	inComment, depth := false, 0
	return strings.Map(func(r rune) rune {
		switch {
		case r == '{' || inComment:
			inComment = r != '}'
		case r == '(':
			depth++
		case r == ')' && depth > 0:
			depth--
		case depth == 0:
			return r
		}
		return ' '
	}, text)
}

func (g pgnGame) tag(name string) string { return Record{Tags: g.tags}.Tag(name) }

func readPGN(text string) (game, error) {
	g := parsePGN(text)
	moves, swapped, fault := g.moves()
	r := Record{Tags: g.notes(swapped)}
	rules, err := g.rules(moves)
	if err == nil {
		r.Position, err = replayTournament(rules, moves, fault)
	}
	return game{Record: r}, err
}

// rules returns the rules, or an error unless the game is surely one of ours: a chess or Reversi move looks the same.
func (g pgnGame) rules(moves []logic.Move) (logic.Rules, error) {
	name, site := cmp.Or(g.tag("game"), g.tag("variant")), strings.ToLower(g.tag("site"))
	kind, size, _ := strings.Cut(strings.ReplaceAll(g.tag("gametype"), ";", ","), ",")
	named, err := logic.ParseGame(name)
	// Chess and Reversi stay within 8×8, and do not begin in its corner, which is our centre.
	const chessSize = 8
	beyondChess := slices.ContainsFunc(moves, func(m logic.Move) bool { return max(m.To.Col, m.To.Row) >= chessSize }) ||
		len(moves) > 0 && moves[0].String() == "h8"
	rules := logic.Standard.Rules()
	switch kind = strings.TrimSpace(kind); {
	case name != "" && err != nil:
		return rules, otherGame(name)
	case strings.Contains(site, "pente"):
		// It leaves out column I in all its games.
		return rules, otherGame(strings.TrimSpace("Pente.org " + name))
	case kind != "" && kind != playOKGomoku:
		return rules, otherGame("GameType " + kind)
	case kind != "" || slices.ContainsFunc(g.words, isChoice):
	case !beyondChess && (name == "" || named == logic.Standard): // chess has a variant of that name
		return rules, &Error{Cause: UnknownFormat, Detail: "PGN that does not name its game"}
	case name != "" && named.Tournament():
		rules = named.Rules()
	case !strings.Contains(site, "playok"):
		rules = logic.Freestyle.Rules()
	}
	if size = cmp.Or(size[strings.LastIndexByte(size, ',')+1:], g.tag("size")); size != "" {
		if err := setRule(&rules, Tag{"size", size}); err != nil {
			return rules, badTag("size", size, err.Error())
		}
	}
	return rules, nil
}

func otherGame(name string) error { return &Error{Cause: OtherGame, Detail: excerpt(name)} }

// moves returns the moves before the first fault, and whether the first seat came to hold white.
// The words alternate between the seats, so the one who waits around a choice of colour gets a filler.
func (g pgnGame) moves() (moves []logic.Move, swapped bool, fault error) {
	const fewStones, moreStones = 3, 5 // after which Swap2 has a choice
	chosen := false
	for i, word := range g.words {
		mayChoose := !chosen && (len(moves) == fewStones || len(moves) == moreStones)
		switch m, err := logic.ParseMove(word); {
		case err == nil:
			moves = append(moves, m)
		case isChoice(word) && mayChoose:
			chosen, swapped = true, (len(moves) == fewStones) == (word == logic.Black.String())
		case word != pgnNoMove:
			return moves, swapped, badMove(len(moves)+1, word)
		case mayChoose && (i+1 == len(g.words) || isChoice(g.words[i+1])), i > 0 && g.words[i-1] == logic.White.String():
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
		if name, ok := pgnTags[t.Name]; ok {
			r = r.WithTag(name, known(t.Value))
		}
	}
	return r.Tags
}
