package record

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"fiverow/logic"
)

// sgfTag pairs a property with the tag of the same meaning.
type sgfTag struct{ property, tag string }

// The last of sgfTags is the game comment.
var sgfTags = [...]sgfTag{
	{"PB", "black"}, {"PW", "white"}, {"BR", "black-rank"}, {"WR", "white-rank"}, {"GN", "title"}, {"EV", "event"},
	{"RO", "round"}, {"DT", "date"}, {"PC", "place"}, {"SO", "source"}, {"CP", "copyright"}, {"RE", resultTag},
	{"C", commentTag}, {"GC", noteTag},
}

// maxTags is far more than the notes on any real game, which has each once.
const maxTags = 100

// renjuNames are what RU says of Renju: its name, its federation, or one of its opening rules.
var renjuNames = [...]string{"renju", "rif", "yamaguchi", "soosyrv", "soosõrv", "taraguchi", "tarannikov", "sakata", "jonsson", "连珠", "連珠"}

// sgfGame gathers a main line. Points wait as text, since the size may come after them.
type sgfGame struct {
	rules        logic.Rules
	setup, moves []property
	tags         []Tag
	own          bool // we wrote it
	charset      charset
	err          error
}

// openSGF tells the trees apart in text, which begins with one.
func openSGF(text string) (*File, error) {
	var trees []string
	s := newScanner(text)
	for at := 0; at >= 0; at = findTree(s.rest) {
		from := s.rest[at:]
		s.rest = from
		err := s.tree(func(property) {})
		if err != nil && s.rest == "" && !s.wary {
			// A tree that was never closed has swallowed those after it.
			s.rest, s.wary = from, true
			err = s.tree(func(property) {})
		}
		if fault, ok := errors.AsType[*Error](err); ok && fault.Cause == TooDeep {
			return nil, err
		}
		trees = append(trees, from[:len(from)-len(s.rest)])
	}
	return fileOf(trees, func(tree string) (game, error) { return readSGF(scanner{rest: tree, doubleByte: s.doubleByte}) }), nil
}

func readSGF(tree scanner) (game, error) {
	g := &sgfGame{rules: logic.Freestyle.Rules()}
	var guess charsetGuess
	mainLine, s := true, tree
	// The main line takes the first branch at each fork, so it is all that stands before the first ")".
	err := s.tree(func(p property) {
		guess.see(p.value)
		if p.name == "CA" {
			guess.declared = p.value
		}
		if mainLine = mainLine && p.name != ")"; mainLine {
			g.take(p)
		}
	})
	g.charset = guess.charset()
	for i, t := range g.tags {
		g.tags[i].Value = g.text(t.Value)
	}
	r := Record{Tags: slices.DeleteFunc(g.tags, func(t Tag) bool { return t.Value == "" })}
	if err == nil {
		r.Position, err = g.replay()
	}
	return game{r, func(b *builder) {
		_ = tree.tree((&sgfStudy{sgfGame: g, b: b}).take) // it was whole the first time
	}}, err
}

func (g *sgfGame) take(p property) {
	value := strings.ToLower(strings.TrimSpace(p.value))
	switch p.name {
	case "B", "W", "N":
		if _, isWord := g.lastWord(p); (isWord || p.name != "N") && len(g.moves) < maxMoves {
			g.moves = append(g.moves, property{p.name, value})
		}
	case "AB", "AW", "AE":
		if len(g.moves) > 0 {
			g.fail(errLateSetup(p))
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
		} else if slices.ContainsFunc(renjuNames[:], func(name string) bool { return strings.HasPrefix(value, name) }) {
			g.rules.Game = logic.Renju
		} else if namesOtherGame(value) {
			g.fail(otherGame(p.value))
		}
	case "AP":
		g.own = strings.EqualFold(value, sgfProgram)
	default:
		g.takeTag(p)
	}
}

func errLateSetup(p property) error {
	return badTag(p.name, p.value, "stones can be set up only before the first move")
}

// takeTag keeps what is said about the game. Comments on moves belong to the study.
func (g *sgfGame) takeTag(p property) {
	for _, t := range sgfTags {
		if t.property == p.name && (p.name != "C" || len(g.moves) == 0) && len(g.tags) < maxTags {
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
	// Some programs close every game with passes.
	for n := len(g.moves); !g.own && n > 0 && g.isPass(g.moves[n-1].value); n-- {
		g.moves = g.moves[:n-1]
	}
	if len(g.moves) > 0 && g.moves[0].name != "N" {
		g.rules.First = colourOf(g.moves[0].name)
	}
	var moves []logic.Move
	turn := g.rules.First
	for i, p := range g.moves {
		m, fault := g.moveOf(p, i+1, turn)
		if fault != nil {
			return replayTournament(g.rules, moves, fault)
		}
		moves, turn = append(moves, m), turn.Other()
	}
	return replayTournament(g.rules, moves, nil)
}

func colourOf(letter string) logic.Colour {
	if letter == sgfColours[logic.White] {
		return logic.White
	}
	return logic.Black
}

// moveOf reads a move that should be turn's. One that is no move at all comes back as a point off the board.
func (g *sgfGame) moveOf(p property, number int, turn logic.Colour) (logic.Move, error) {
	if m, ok := g.lastWord(p); ok {
		return m, nil
	}
	at, ok := g.point(p.value)
	m := logic.Move{To: at}
	if g.isPass(p.value) {
		m = logic.Move{Kind: logic.Pass}
	} else if !ok {
		return logic.Move{To: logic.Point{Col: -1}}, badMove(number, p.String())
	}
	if colourOf(p.name) != turn {
		return m, &Error{Cause: OutOfTurn, Detail: excerpt(p.String()), Number: number}
	}
	return m, nil
}

// lastWord reads a node's name, which is where we write a last word.
func (g *sgfGame) lastWord(p property) (logic.Move, bool) {
	if !g.own || p.name != "N" {
		return logic.Move{}, false
	}
	m, err := logic.ParseMove(p.value)
	return m, err == nil && m.LastWord()
}

func (g *sgfGame) isPass(value string) bool {
	return value == "" || value == "pass" || value == "tt" && g.rules.Size < logic.MaxSize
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

// points reads a point or a rectangle "aa:cc". It yields nothing, and reports false, unless all is on the board.
func (g *sgfGame) points(value string) (iter.Seq[logic.Point], bool) {
	first, last, isRectangle := strings.Cut(value, ":")
	if !isRectangle {
		last = first
	}
	a, aOK := g.point(first)
	b, bOK := g.point(last)
	ok := aOK && bOK && g.rules.Contains(a) && g.rules.Contains(b)
	return func(yield func(logic.Point) bool) {
		for row := min(a.Row, b.Row); ok && row <= max(a.Row, b.Row); row++ {
			for col := min(a.Col, b.Col); col <= max(a.Col, b.Col); col++ {
				if !yield(logic.Point{Col: col, Row: row}) {
					return
				}
			}
		}
	}, ok
}

// setUp turns AB, AW and AE into set-up stones.
func (g *sgfGame) setUp() error {
	var board [logic.MaxSize][logic.MaxSize]byte // the letter after the "A"
	for _, p := range g.setup {
		points, ok := g.points(p.value)
		if !ok {
			return badTag(p.name, p.value, "not a point on the board")
		}
		for at := range points {
			board[at.Row][at.Col] = p.name[1]
		}
	}
	for row := range board {
		for col, letter := range board[row] {
			if letter != 0 && letter != 'E' {
				c := colourOf(string(letter))
				g.rules.Setup[c] = append(g.rules.Setup[c], logic.Point{Col: col, Row: row})
			}
		}
	}
	return nil
}

// text undoes the escapes of a value, and decodes it.
func (g *sgfGame) text(value string) string {
	set := g.charset.of(value)
	var b strings.Builder
	for i := 0; i < len(value); i++ {
		switch rest := value[i+1:]; {
		case set.leads(value[i]) && rest != "":
			// A second byte that looks like "\" or "]" is escaped by some writers, and not by others.
			b.WriteByte(value[i])
			if strings.HasPrefix(rest, `\]`) || strings.HasPrefix(rest, `\\`) && !strings.HasPrefix(rest, `\\]`) {
				i++
			}
			i++
			b.WriteByte(value[i])
		case value[i] != '\\' || rest == "":
			b.WriteByte(value[i])
		default:
			if i++; value[i] != '\n' {
				b.WriteByte(value[i])
			}
		}
	}
	return strings.TrimSpace(set.decode(b.String()))
}
