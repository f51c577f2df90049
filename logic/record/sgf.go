package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"fiverow/logic"
)

// sgfTag pairs a property with the tag of the same meaning.
type sgfTag struct{ property, tag string }

// The last of sgfTags is the game comment.
var sgfTags = [...]sgfTag{
	{"PB", "black"}, {"PW", "white"}, {"BR", "black-rank"}, {"WR", "white-rank"}, {"GN", "title"}, {"EV", "event"},
	{"RO", "round"}, {"DT", "date"}, {"PC", "place"}, {"SO", "source"}, {"CP", "copyright"}, {"RE", "result"},
	{"C", "comment"}, {"GC", "note"},
}

// maxSGFTags is far more than the notes on any real game, which has each property once.
const maxSGFTags = 100

// sgfGame gathers a main line. Points wait as text, since the size may come after them.
type sgfGame struct {
	rules        logic.Rules
	setup, moves []property
	tags         []Tag
	doubleByte   bool
	err          error
}

func readSGF(text string) (Record, Source, error) {
	s := newScanner(text)
	g := sgfGame{rules: logic.Freestyle.Rules()}
	if err := s.tree(g.take); err != nil {
		return Record{}, Source{}, err
	}
	games := 1
	for at := findTree(s.rest); at >= 0; at = findTree(s.rest) {
		games++
		s.rest = s.rest[at:]
		// Only the first game must be whole.
		if err, failed := errors.AsType[*Error](s.tree(func(property) {})); failed && err.Cause == TooDeep {
			return Record{}, Source{}, err
		} else if failed {
			break
		}
	}
	p, err := g.replay()
	for i, t := range g.tags {
		g.tags[i].Value = g.text(t.Value)
	}
	g.tags = slices.DeleteFunc(g.tags, func(t Tag) bool { return t.Value == "" })
	return Record{p, g.tags}, Source{Games: games}, err
}

func (g *sgfGame) take(p property) {
	value := strings.ToLower(strings.TrimSpace(p.value))
	switch p.name {
	case "B", "W":
		if len(g.moves) < maxMoves {
			g.moves = append(g.moves, property{p.name, value})
		}
	case "AB", "AW", "AE":
		if len(g.moves) > 0 {
			g.fail(badTag(p.name, p.value, "stones can be set up only before the first move"))
		} else if value != "" {
			g.setup = append(g.setup, property{p.name, value})
		}
	case "":
		// A stray bracket has swallowed a property, or a move has lost its colour.
		if _, isPoint := g.point(value); isPoint || strings.Contains(value, "[") {
			g.fail(badMove(len(g.moves)+1, "["+p.value+"]"))
		}
	case "GM":
		// Gomoku is 4, but its programs also write 1 (Go) and 5.
		if n := digits(value); n > 0 && value != "1" && value != "4" && value != "5" {
			g.fail(&Error{Cause: UnknownFormat, Detail: "SGF GM[" + excerpt(value) + "]"})
		}
	case "SZ":
		if err := setRule(&g.rules, Tag{"size", value}); err != nil && value != "" {
			g.fail(badTag(p.name, p.value, err.Error()))
		}
	case "PL":
		if len(g.moves) == 0 && (strings.HasPrefix(value, "w") || value == "2") {
			g.rules.First = logic.White
		}
	case "RU":
		if value == logic.Standard.String() {
			g.rules.Game = logic.Standard
		}
	case "CA":
		g.doubleByte = isDoubleByte(value)
	default:
		g.takeTag(p)
	}
}

// takeTag keeps what is said about the game. Comments on single moves have no place in a record.
func (g *sgfGame) takeTag(p property) {
	for _, t := range sgfTags {
		if t.property == p.name && (p.name != "C" || len(g.moves) == 0) && len(g.tags) < maxSGFTags {
			g.tags = append(g.tags, Tag{t.tag, p.value})
		}
	}
}

func (g *sgfGame) fail(err error) {
	if g.err == nil {
		g.err = err
	}
}

func (g *sgfGame) replay() (*logic.Position, error) {
	if _, err := begin(g.rules); err != nil {
		g.fail(err)
	}
	if g.err != nil {
		return nil, g.err
	}
	if err := g.setUp(); err != nil {
		return nil, err
	}
	// Some programs close a game with passes.
	for n := len(g.moves); n > 0 && g.isPass(g.moves[n-1].value); n-- {
		g.moves = g.moves[:n-1]
	}
	var moves []logic.Move
	var fault error
	for i, p := range g.moves {
		mover := logic.Colour(strings.Index("BW", p.name))
		if i == 0 {
			g.rules.First = mover
		}
		at, ok := g.point(p.value)
		if text := p.name + "[" + p.value + "]"; !ok || g.isPass(p.value) {
			fault = badMove(i+1, text)
		} else if mover != g.rules.First^logic.Colour(i%2) {
			fault = &Error{Cause: OutOfTurn, Detail: excerpt(text), Number: i + 1}
		}
		if fault != nil {
			break
		}
		moves = append(moves, logic.Move{To: at})
	}
	return replayTournament(g.rules, moves, fault)
}

func (g *sgfGame) isPass(value string) bool {
	return value == "" || value == "tt" && g.rules.Size < logic.MaxSize
}

// point reads "hh", counted from the top left, and also "h8", which some programs write.
func (g *sgfGame) point(value string) (logic.Point, bool) {
	if len(value) == 2 && isLetter(value[0]) && isLetter(value[1]) {
		at := logic.Point{Col: int(value[0] - 'a'), Row: g.rules.Size - 1 - int(value[1]-'a')}
		return at, at.Row >= 0
	}
	at, err := logic.ParsePoint(value)
	return at, err == nil
}

// setUp turns AB, AW and AE, each a point or a rectangle "aa:cc", into set-up stones.
func (g *sgfGame) setUp() error {
	var board [logic.MaxSize][logic.MaxSize]logic.Piece
	for _, p := range g.setup {
		first, last, isRectangle := strings.Cut(p.value, ":")
		if !isRectangle {
			last = first
		}
		a, aOK := g.point(first)
		b, bOK := g.point(last)
		if !aOK || !bOK || !g.rules.Contains(a) || !g.rules.Contains(b) {
			return badTag(p.name, p.value, "not a point on the board")
		}
		piece := logic.Piece(strings.IndexByte("EBW", p.name[1]))
		for row := min(a.Row, b.Row); row <= max(a.Row, b.Row); row++ {
			for col := min(a.Col, b.Col); col <= max(a.Col, b.Col); col++ {
				board[row][col] = piece
			}
		}
	}
	for row := range board {
		for col, piece := range board[row] {
			if c := piece - logic.BlackStone; piece != logic.Empty {
				g.rules.Setup[c] = append(g.rules.Setup[c], logic.Point{Col: col, Row: row})
			}
		}
	}
	return nil
}

// text decodes a value. We carry no tables for the double-byte character sets, so their characters become U+FFFD.
func (g *sgfGame) text(value string) string {
	// Western text seldom has two letters in a row from beyond ASCII.
	runs := 0
	for i := 1; i < len(value); i++ {
		if value[i-1] >= 0x80 && value[i] >= 0x80 {
			runs++
		}
	}
	doubleByte := !utf8.ValidString(value) && (g.doubleByte || runs > len(value)/4)
	var b strings.Builder
	for i := 0; i < len(value); i++ {
		switch {
		case doubleByte && value[i] >= 0x80:
			b.WriteRune(utf8.RuneError)
			i++
		case value[i] != '\\' || i+1 == len(value):
			b.WriteByte(value[i])
		default:
			if i++; value[i] != '\n' {
				b.WriteByte(value[i])
			}
		}
	}
	return strings.TrimSpace(toUTF8(b.String()))
}

// SGF returns the game as SGF, or a [CannotHold] error if that would change the board.
func (r Record) SGF() ([]byte, error) {
	moves, err := placements(r.position())
	if err != nil {
		return nil, err
	}
	rules := r.position().Rules()
	point := func(at logic.Point) string { return fmt.Sprintf("[%c%c]", 'a'+at.Col, 'a'+rules.Size-1-at.Row) }
	b := fmt.Appendf(nil, "(;FF[4]GM[4]CA[UTF-8]SZ[%d]", rules.Size)
	if rules.Game == logic.Standard {
		b = append(b, "RU[Standard]"...)
	}
	b = append(b, r.sgfNotes()...)
	for c, points := range rules.Setup {
		if len(points) > 0 {
			b = append(b, '\n', 'A', "BW"[c])
		}
		for _, at := range points {
			b = append(b, point(at)...)
		}
	}
	if rules.First == logic.White {
		b = append(b, "PL[W]"...)
	}
	for i, at := range moves {
		if i%movesPerLine == 0 {
			b = append(b, '\n')
		}
		b = append(append(b, ';', "BW"[(int(rules.First)+i)%2]), point(at)...)
	}
	return append(b, ")\n"...), nil
}

// sgfNotes writes the tags. Those that have no property of their own become lines of the game comment.
func (r Record) sgfNotes() string {
	if result := sgfResult(r.position()); result != "" {
		r = r.WithTag("result", result)
	}
	var values [len(sgfTags)][]string
	for _, t := range r.Tags {
		i := slices.IndexFunc(sgfTags[:], func(known sgfTag) bool { return strings.EqualFold(known.tag, t.Name) })
		if i < 0 {
			i, t.Value = len(sgfTags)-1, t.Name+": "+t.Value
		}
		for line := range strings.Lines(t.Value) {
			values[i] = append(values[i], oneLine(line))
		}
	}
	escape := strings.NewReplacer(`\`, `\\`, `]`, `\]`)
	var b strings.Builder
	for i, lines := range values {
		if len(lines) > 0 {
			b.WriteString("\n" + sgfTags[i].property + "[" + escape.Replace(strings.Join(lines, "\n")) + "]")
		}
	}
	return b.String()
}

func sgfResult(p *logic.Position) string {
	outcome := p.Outcome()
	winner := "BW"[outcome.Winner : outcome.Winner+1]
	switch {
	case !p.Over():
		return ""
	case outcome.Reason == logic.ByResignation:
		return winner + "+R"
	case outcome.Won():
		return winner + "+"
	}
	return "0"
}
