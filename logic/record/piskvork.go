package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
)

const psqMark = "Piskvorky"

// psqSize returns the "20x20" of a header such as "Piskvorky 20x20, 11:11, 0", and "" for any other line.
func psqSize(line string) string {
	line = strings.TrimLeft(line, `"`+plain.Spaces)
	if !plain.HasPrefixFold(line, psqMark) {
		return ""
	}
	size := strings.TrimSpace(strings.Map(plain.Rune, line[len(psqMark):]))
	if end := strings.IndexFunc(size, func(r rune) bool { return !strings.ContainsRune("0123456789xX× ", r) }); end >= 0 {
		size = size[:end]
	}
	// Where commas are lost, the header's next number follows the size.
	sides := strings.FieldsFunc(size, func(r rune) bool { return r < '0' || r > '9' })
	if len(sides) < 2 || !strings.ContainsAny(size, "xX×") {
		return ""
	}
	return sides[0] + "x" + sides[1]
}

func isPSQHeader(line string) bool { return psqSize(line) != "" && !isQuoting(line) }

// openPSQ tells the games apart in text, which begins with a header.
func openPSQ(text string) (*File, error) {
	cut := func(text string) stretch { return stretchOf(splitBefore(text, isPSQHeader), readPSQ) }
	f := (&sequel{cut: cut, resume: lineFinder(isPSQHeader)}).open(text)
	f.source.Format = PSQFormat
	return f, nil
}

// splitBefore cuts text before each line, but the first, that begins a game.
func splitBefore(text string, begins func(line string) bool) []string {
	var parts []string
	from, at := 0, 0
	for line := range strings.Lines(text) {
		if begins(line) && at > 0 {
			parts = append(parts, text[from:at])
			from = at
		}
		at += len(line)
	}
	return append(parts, text[from:])
}

func readPSQ(text string) (game, error) {
	header, text, _ := strings.Cut(text, "\n")
	rules := logic.Freestyle.Rules()
	if err := setRule(&rules, Tag{"size", psqSize(header)}); err != nil {
		return game{}, badTag("size", psqSize(header), err.Error())
	}
	moves, trailer, fault := psqMoves(text, rules.Size, 1)
	var r Record
	afterNames := trailer[min(len(trailer), len(logic.Colours)):]
	for _, line := range afterNames {
		if t, ok := cutTag(line); ok && t.namesPlayer() {
			r = r.WithTag(strings.ToLower(t.Name), t.Value)
		}
	}
	for i, name := range trailer[:min(len(trailer), len(logic.Colours))] {
		// A short number is the trailer's next field, in a file that has no names.
		if first := psqFields(name)[0]; movetext.IsNumber(first) && len(first) <= len("-1") {
			break
		}
		if colour := logic.Colours[i].String(); r.Tag(colour) == "" && !strings.EqualFold(name, colour) && !isPerson(name) {
			r = r.WithTag(colour, name)
		}
	}
	stated, err := psqStatement(rules, afterNames)
	if err != nil {
		return game{Record: r}, err
	}
	return stated.play(r.Tags, moves, fault)
}

// psqStatement reads the rules from a trailer: our own lines, or Gomocup's, which ends with the tournament, as in "1,Renju".
func psqStatement(rules logic.Rules, trailer []string) (statement, error) {
	s := statement{rules: rules}
	for _, line := range trailer {
		fields := psqFields(line)
		if len(fields) != 2 || !movetext.IsNumber(fields[0]) || !plain.IsLetter(fields[1][0]) {
			continue
		}
		err := s.takeRule(fields[1])
		if err != nil {
			return s, err
		}
		s.unknown = "" // a tournament such as "Fastgame" names no rule
	}
	err := s.takeOwnRules(trailer)
	return s, err
}

// psqMoves returns the moves before the first fault, and the lines that follow the moves.
func psqMoves(text string, size, origin int) (moves []logic.Move, trailer []string, fault error) {
	for raw := range strings.Lines(text) {
		line := strings.TrimSpace(raw)
		fields := psqFields(line)
		if len(fields) == 0 || len(moves) > maxMoves {
			continue
		}
		switch at, isMove := psqPoint(fields, size, origin); {
		case isMove && len(trailer) == 0:
			moves = append(moves, logic.Move{To: at})
		case isMove && len(fields) == 3:
			return moves, trailer, badMove(len(moves)+1, trailer[0])
		case len(trailer) == 0 && isPSQSlip(line, fields):
			return moves, trailer, badMove(len(moves)+1, line)
		case len(trailer) < maxTags:
			trailer = append(trailer, line)
		}
	}
	return moves, trailer, nil
}

// isPerson reports whether name is Piskvork's word for a player who is no engine.
func isPerson(name string) bool {
	return strings.EqualFold(name, "homo-1") || strings.EqualFold(name, "homo-2")
}

// psqFields splits a line, and drops a move number such as "12." before it.
func psqFields(line string) []string {
	if n := plain.Digits(line); n > 0 && n < len(line) {
		rest := line[n+1:]
		if strings.IndexByte(".):", line[n]) >= 0 || line[n] <= ' ' && plain.Digits(rest) > 0 && strings.Contains(rest, ",") {
			line = rest
		}
	}
	return strings.FieldsFunc(strings.Map(plain.Rune, line), func(r rune) bool { return strings.ContainsRune(`,;| "`, r) })
}

// psqPoint reads "x,y" or "x,y,milliseconds", counted from origin at the top left.
func psqPoint(fields []string, size, origin int) (logic.Point, bool) {
	if len(fields) < 2 || len(fields) > 2 && plain.Digits(strings.TrimPrefix(fields[2], "-")) == 0 {
		return logic.Point{}, false
	}
	x, xErr := strconv.Atoi(fields[0])
	y, yErr := strconv.Atoi(fields[1])
	x, y = x-origin, y-origin
	return logic.Point{Col: x, Row: size - 1 - y}, xErr == nil && yErr == nil && min(x, y) >= 0 && max(x, y) < size
}

// isPSQSlip tells a bad move from the first line of a trailer, such as "pisq7.exe", "-1" or "1,Fastgame".
func isPSQSlip(line string, fields []string) bool {
	numbers := 0
	for _, field := range fields {
		if movetext.IsNumber(field) {
			numbers++
		}
	}
	return strings.Contains(line, ",") && (numbers >= 2 || numbers == 1 && len(fields) != 2)
}

func writePSQ(r Record) ([]byte, error) {
	history := r.position().History()
	rules := history[0].Rules()
	var moves []logic.Move
	for _, p := range history {
		if err := checkPlacement(p); err != nil {
			return nil, err
		}
		if m, moved := p.Last(); moved && !m.LastWord() {
			moves = append(moves, m)
		}
	}
	isPass := func(m logic.Move) bool { return m.Kind == logic.Pass }
	// The passes that end a game are left out, as its last word is.
	for r.position().Over() && len(moves) > 0 && isPass(moves[len(moves)-1]) {
		moves = moves[:len(moves)-1]
	}
	switch pass := slices.IndexFunc(moves, isPass); {
	case rules.HasSetup():
		return nil, cannotHold("set-up stones")
	case rules.First == logic.White:
		return nil, cannotHold("a game that white begins")
	case pass >= 0:
		return nil, cannotHold(fmt.Sprintf("the pass at move %d", pass+1))
	case r.position().Outcome().Reason != logic.ByFive && winsFreestyle(rules.Size, moves):
		return nil, cannotHold("the " + rules.Game.String() + " rule, by which the last move's row of six does not win")
	}
	b := fmt.Appendf(nil, "%s %dx%d, 0:0, 0\r\n", psqMark, rules.Size, rules.Size)
	for _, m := range moves {
		b = fmt.Appendf(b, "%d,%d,0\r\n", m.To.Col+1, rules.Size-m.To.Row)
	}
	// Piskvork takes a name in the usual place for the path of an engine, so names follow what it reads.
	b = append(b, "homo-1\r\nhomo-2\r\n-1\r\n"...)
	for _, c := range logic.Colours {
		if name := plain.OneLine(r.Tag(c.String())); name != "" {
			b = fmt.Appendf(b, "%s: %s\r\n", c, name)
		}
	}
	if rules.Game != logic.Freestyle {
		for _, t := range ownRuleTags(rules) {
			b = fmt.Appendf(b, "%s: %s\r\n", t.Name, t.Value)
		}
	}
	return b, nil
}

func winsFreestyle(size int, moves []logic.Move) bool {
	p, err := logic.Replay(logic.Rules{Game: logic.Freestyle, Size: size}, moves)
	return err == nil && p.Outcome().Won()
}

// Piskvork's older .rec is two names, and then moves as in .psq, but counted from 0 and always on 20×20.
const recSize = 20

type recGame struct {
	names [2]string
	moves string
}

func isRecMove(line string) bool {
	if plain.Digits(strings.TrimLeft(line, `"`)) == 0 {
		return false
	}
	fields := psqFields(line)
	_, ok := psqPoint(fields, recSize, 0)
	return ok && len(fields) == 3
}

// openRec returns the games of a .rec file, or nil if text is none. A game begins where a move follows two other lines.
func openRec(text string, lines page) *File {
	var games []recGame
	var names [2]string
	others, from, at := 0, 0, 0 // the lines since the last move, and where the last game's moves begin
	for raw := range strings.Lines(text) {
		switch line := strings.TrimSpace(raw); {
		case line == "":
		case isRecMove(line):
			if others >= len(names) {
				games = append(games, recGame{names: names})
				from = at
			} else if games == nil {
				return nil
			}
			others = 0
			games[len(games)-1].moves = text[from : at+len(raw)]
		case others == 0 && games != nil && isPSQSlip(line, psqFields(line)):
			games[len(games)-1].moves = text[from : at+len(raw)]
		default:
			others++
			names = [2]string{names[1], strings.Trim(line, `",; `)}
		}
		at += len(raw)
	}
	hasMoves := func(l line) bool {
		return l.isMoves() && movetext.Tally(l.text).Moves > 1 || plain.HasPrefixFold(l.text, psqMark)
	}
	if games == nil || slices.ContainsFunc(lines, hasMoves) {
		return nil
	}
	return fileOf(games, readRec)
}

func readRec(g recGame) (game, error) {
	var r Record
	for i, c := range logic.Colours {
		if !isPerson(g.names[i]) {
			r = r.WithTag(c.String(), g.names[i])
		}
	}
	moves, _, fault := psqMoves(g.moves, recSize, 0)
	return statement{rules: logic.Rules{Game: logic.Freestyle, Size: recSize}}.play(r.Tags, moves, fault)
}
