package record

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"fiverow/logic"
)

const psqMark = "Piskvorky"

// psqSize returns the "20x20" of a header such as "Piskvorky 20x20, 11:11, 0", and "" for any other line.
func psqSize(line string) string {
	line = strings.TrimLeft(line, `"`+spaces)
	if !hasPrefixFold(line, psqMark) {
		return ""
	}
	size := strings.TrimSpace(strings.Map(plainRune, line[len(psqMark):]))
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

// readPSQ reads text that begins with a header.
func readPSQ(text string) (Record, Source, error) {
	header, text, _ := strings.Cut(text, "\n")
	rules := logic.Freestyle.Rules()
	if err := setRule(&rules, Tag{"size", psqSize(header)}); err != nil {
		return Record{}, Source{}, badTag("size", psqSize(header), err.Error())
	}
	var moves []logic.Move
	var trailer []string
	var fault error
	games := 1
	for raw := range strings.Lines(text) {
		line := strings.TrimSpace(toUTF8(raw))
		if isPSQHeader(line) {
			games++
		}
		fields := psqFields(line)
		if games > 1 || fault != nil || len(fields) == 0 || len(moves) > maxMoves {
			continue
		}
		at, isMove := psqPoint(fields, rules.Size)
		switch {
		case isMove && len(trailer) == 0:
			moves = append(moves, logic.Move{To: at})
		case isMove && len(fields) == 3:
			fault = badMove(len(moves)+1, trailer[0])
		case len(trailer) == 0 && isPSQSlip(line, fields):
			fault = badMove(len(moves)+1, line)
		case len(trailer) < 2:
			trailer = append(trailer, line)
		}
	}
	p, err := replayTournament(rules, moves, fault)
	r := Record{Position: p}
	for c, name := range trailer {
		if isNumber(psqFields(name)[0]) {
			break
		}
		if !strings.EqualFold(name, logic.Colour(c).String()) {
			r = r.WithTag(logic.Colour(c).String(), name)
		}
	}
	return r, Source{Games: games}, err
}

// psqFields splits a line, and drops a move number such as "12." before it.
func psqFields(line string) []string {
	if n := digits(line); n > 0 && n < len(line) {
		rest := line[n+1:]
		if strings.IndexByte(".):", line[n]) >= 0 || line[n] <= ' ' && digits(rest) > 0 && strings.Contains(rest, ",") {
			line = rest
		}
	}
	return strings.FieldsFunc(strings.Map(plainRune, line), func(r rune) bool { return strings.ContainsRune(`,;| "`, r) })
}

// psqPoint reads "x,y" or "x,y,milliseconds", counted from 1 at the top left.
func psqPoint(fields []string, size int) (logic.Point, bool) {
	if len(fields) < 2 || len(fields) > 2 && digits(strings.TrimPrefix(fields[2], "-")) == 0 {
		return logic.Point{}, false
	}
	x, xErr := strconv.Atoi(fields[0])
	y, yErr := strconv.Atoi(fields[1])
	return logic.Point{Col: x - 1, Row: size - y}, xErr == nil && yErr == nil && x >= 1 && x <= size && y >= 1 && y <= size
}

// isPSQSlip tells a bad move from the first line of a trailer, such as "pisq7.exe", "-1" or "1,Fastgame".
func isPSQSlip(line string, fields []string) bool {
	numbers := 0
	for _, field := range fields {
		if isNumber(field) {
			numbers++
		}
	}
	return strings.Contains(line, ",") && (numbers >= 2 || numbers == 1 && len(fields) != 2)
}

// PSQ returns the game as a Piskvork file, or a [CannotHold] error if that would change the board.
func (r Record) PSQ() ([]byte, error) {
	p := r.position()
	moves, err := placements(p)
	rules := p.Rules()
	switch {
	case err != nil:
		return nil, err
	case len(rules.Setup[logic.Black])+len(rules.Setup[logic.White]) > 0:
		return nil, cannotHold("set-up stones")
	case rules.First == logic.White:
		return nil, cannotHold("a game that white begins")
	case rules.Game == logic.Standard && p.Outcome().Reason != logic.ByFive && winsFreestyle(rules, moves):
		return nil, cannotHold("the standard rule, by which the last move's row of six wins nothing")
	}
	b := fmt.Appendf(nil, "%s %dx%d, 11:11, 0\r\n", psqMark, rules.Size, rules.Size)
	for _, at := range moves {
		b = fmt.Appendf(b, "%d,%d,0\r\n", at.Col+1, rules.Size-at.Row)
	}
	b = fmt.Appendf(b, "%s\r\n%s\r\n-1\r\n", r.psqName(logic.Black), r.psqName(logic.White))
	return b, nil
}

func winsFreestyle(rules logic.Rules, points []logic.Point) bool {
	rules.Game = logic.Freestyle
	p, err := logic.New(rules)
	for i := 0; err == nil && i < len(points); i++ {
		p, err = p.Play(logic.Move{To: points[i]})
	}
	return err == nil && p.Outcome().Won()
}

// psqName returns a player's name. The format has no escapes, so a name that a reader
// could take for a move or a header gets the colour before it and loses its commas.
func (r Record) psqName(c logic.Colour) string {
	name := cmp.Or(oneLine(r.Tag(c.String())), c.String())
	fields := psqFields(name)
	if len(fields) == 0 || isNumber(fields[0]) || isPSQSlip(name, fields) || psqSize(name) != "" || digits(strings.TrimLeft(fields[0], "+-")) > 0 {
		return c.String() + " " + strings.ReplaceAll(name, ",", " ")
	}
	return name
}
