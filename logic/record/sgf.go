package record

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// sgfTag pairs a property with the tag of the same meaning.
type sgfTag struct{ property, tag string }

// The last of sgfTags is the game comment.
var sgfTags = [...]sgfTag{
	{"PB", "black"}, {"PW", "white"}, {"BR", "black-rank"}, {"WR", "white-rank"}, {"BT", "black-team"}, {"WT", "white-team"},
	{"GN", "title"}, {"EV", "event"}, {"RO", "round"}, {"DT", "date"}, {"PC", "place"}, {"TM", timeLimitTag}, {"OT", "overtime"},
	{"ON", "opening-name"}, {"AN", "annotator"}, {"US", "entered-by"}, {"SO", "source"}, {"CP", "copyright"}, {"RE", resultTag},
	{"C", commentTag}, {"GC", noteTag},
}

const (
	timeLimitTag = "time-limit"
	// ownRulesProperty is a property of our own, for the games that RU cannot name to other programs. See ownRuleTags.
	ownRulesProperty = "FR"
	// maxTags is far more than the notes on any real game, which has each once.
	maxTags = 100
)

var (
	// sgfPlayed are the properties of moves and studies, which are read in every node.
	sgfPlayed = []string{"B", "W", "AB", "AW", "AE", "PL", "C", "N", "LB", "CR", "SQ", "TR", "MA", "SL"}
	// sgfTechnical are about the file, or how a program shows it, and say nothing of the game.
	sgfTechnical = []string{"", "(", ")", "FF", "CA", "ST", "FG", "PM"}
)

// sgfTree is one game of a file.
type sgfTree struct {
	raw   string
	set   Charset
	check textCheck
}

// sgfGame gathers a main line. Points wait as text, since the size may come after them.
type sgfGame struct {
	statement
	setup, moves []property
	lateSetup    []lateSetup
	tags         []Tag
	ownRules     []string
	own          bool // we wrote it
	notGo        bool // GM says so
	charset      Charset
	unkept       leftOut
	warnings     []Warning
	err          error
}

// lateSetup is an AB, AW or AE that comes after some moves.
type lateSetup struct {
	property
	after int
}

// openSGF tells the trees apart in an input that begins with one.
func openSGF(in input) (*File, error) {
	cut := func(text string) stretch { return cutSGF(input{raw: text, set: in.set}) }
	f := (&sequel{cut: cut, resume: findRoot}).open(in.raw)
	f.source.Format = SGFFormat
	return f, nil
}

func cutSGF(in input) stretch {
	var trees []sgfTree
	var all samples
	last := 0
	s := &scanner{rest: in.raw}
	for at := findTree(s.rest); at >= 0; at = findTree(s.rest) {
		from := s.rest[at:]
		s.set = in.charset(treeCharset(from))
		check, err := s.skim(from)
		if (err != nil && s.rest == "" || hasCause(err, TooDeep)) && !s.expectRoots {
			// A tree that was never closed has swallowed those after it.
			s.expectRoots = true
			check, err = s.skim(from)
		}
		if hasCause(err, TooDeep) {
			s.rest = s.rest[findRoot(s.rest):]
		}
		all.addAll(check.samples)
		trees = append(trees, sgfTree{from[:len(from)-len(s.rest)], s.set, check})
		last = len(in.raw) - len(from)
	}
	f := fileOf(trees, readSGF)
	f.samples = all
	return stretch{f, max(0, len(trees)-1), last}
}

func (t sgfTree) walk(visit func(property)) error {
	s := scanner{rest: t.raw, set: t.set}
	return s.tree(visit)
}

func readSGF(tree sgfTree) (game, error) {
	if tree.check.unsafe {
		return game{}, badText(tree.set)
	}
	g := &sgfGame{statement: statement{rules: logic.Freestyle.Rules()}, charset: tree.set}
	if tree.check.invalid {
		g.warnings = append(g.warnings, garbled(tree.set))
	}
	// The main line takes the first branch at each fork, so it is all that stands before the first ")".
	mainLine := true
	bare := true // it has no more than a main line of moves, and tags
	err := tree.walk(func(p property) {
		isMove := p.name == "B" || p.name == "W"
		bare = bare && (mainLine && isMove || !slices.Contains(sgfPlayed, p.name))
		mainLine = mainLine && p.name != ")"
		if mainLine {
			g.take(p)
		} else {
			g.leaveOut(p)
		}
	})
	if err != nil {
		return game{Record: Record{Tags: g.tags}}, err
	}
	played, err := g.replay()
	played.warnings = slices.Concat(played.warnings, g.warnings, g.unkept.warnings())
	if !bare {
		played.study = func(b *builder) {
			_ = tree.walk((&sgfStudy{sgfGame: g, b: b}).take) // it was whole the first time
		}
	}
	return played, err
}

func (g *sgfGame) take(p property) {
	value := strings.ToLower(strings.TrimSpace(p.value))
	switch p.name {
	case "B", "W", "N":
		if _, isWord := g.lastWord(p); (isWord || p.name != "N") && len(g.moves) < maxMoves {
			g.moves = append(g.moves, property{p.name, value})
		}
	case "AB", "AW", "AE":
		if value != "" && len(g.moves) > 0 {
			g.lateSetup = append(g.lateSetup, lateSetup{property{p.name, value}, len(g.moves)})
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
		if n := plain.Digits(value); n > 0 && value != "1" && value != "4" && value != "5" {
			g.fail(&Error{Cause: UnknownFormat, Detail: "SGF GM[" + plain.Excerpt(value) + "]"})
		}
		g.notGo = value != "1" && value != ""
	case "SZ":
		if err := setRule(&g.rules, Tag{"size", value}); err != nil && value != "" {
			g.fail(badTag(p.name, p.value, err.Error()))
		}
	case "PL":
		if len(g.moves) == 0 && (strings.HasPrefix(value, "w") || value == "2") {
			g.rules.First = logic.White
		}
	case "RU":
		g.fail(g.takeRule(g.text(p.value)))
	case ownRulesProperty:
		g.ownRules = append(g.ownRules, value)
	case "AP":
		g.own = strings.EqualFold(value, sgfProgram)
	default:
		g.takeTag(p)
	}
}

// takeTag keeps what is said about the game. Comments on moves belong to the study.
func (g *sgfGame) takeTag(p property) {
	i := slices.IndexFunc(sgfTags[:], func(t sgfTag) bool { return t.property == p.name })
	if i < 0 || p.name == "C" && len(g.moves) > 0 || len(g.tags) >= maxTags {
		g.leaveOut(p)
		return
	}
	if text := g.text(p.value); text != "" {
		g.tags = append(g.tags, Tag{sgfTags[i].tag, text})
	}
}

// leaveOut notes a property that the main line has no use for, unless the study takes it or it says nothing.
func (g *sgfGame) leaveOut(p property) {
	isZero := (p.name == "KM" || p.name == "HA") && strings.Trim(p.value, "0."+plain.Spaces) == ""
	if !isZero && !slices.Contains(sgfPlayed, p.name) && !slices.Contains(sgfTechnical, p.name) {
		g.unkept.add(p.name)
	}
}

// fail keeps the first error.
func (g *sgfGame) fail(err error) { g.err = cmp.Or(g.err, err) }

// isGo tells Go from our games, whose programs also write GM[1] and a komi: by Go's rules, or by a result in half points.
func (g *sgfGame) isGo() bool {
	_, score, _ := strings.Cut(strings.ReplaceAll(g.result, ",", "."), "+")
	whole, fraction, _ := strings.Cut(strings.TrimSpace(score), ".")
	inHalves := plain.Digits(whole) == len(whole) && strings.Trim(fraction[:plain.Digits(fraction)], "0") != ""
	return !g.notGo && !g.named && (inHalves || mentions(g.unknown, goRuleWords))
}

func (g *sgfGame) replay() (game, error) {
	g.result = Record{Tags: g.tags}.Tag(resultTag)
	g.fail(g.takeOwnRules(g.ownRules))
	if g.isGo() {
		g.fail(otherGame("Go"))
	}
	_, err := begin(g.rules)
	g.fail(err)
	if g.err == nil {
		g.fail(g.setUp())
	}
	if g.err != nil {
		return game{Record: Record{Tags: g.tags}}, g.err
	}
	g.cutAtLateSetup()
	g.dropClosingPasses()
	if len(g.moves) > 0 && g.moves[0].name != "N" {
		g.rules.First = colourOf(g.moves[0].name)
	}
	moves := make([]logic.Move, 0, len(g.moves))
	turn := g.rules.First
	for i, p := range g.moves {
		m, fault := g.moveOf(p, i+1, turn)
		if fault != nil {
			return g.play(g.tags, moves, fault)
		}
		moves = append(moves, m)
		turn = turn.Other()
	}
	return g.play(g.tags, moves, nil)
}

// dropClosingPasses is for the programs that close every game with passes.
func (g *sgfGame) dropClosingPasses() {
	n := len(g.moves)
	for !g.own && n > 0 && g.isPass(g.moves[n-1].value) {
		n--
	}
	if n < len(g.moves) {
		g.moves = g.moves[:n]
		g.warnings = append(g.warnings, Warning{Kind: PassesLeftOut})
	}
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
		return m, &Error{Cause: OutOfTurn, Detail: plain.Excerpt(p.String()), Number: number}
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
	if len(value) == 2 && plain.IsLetter(value[0]) && plain.IsLetter(value[1]) {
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

func (g *sgfGame) text(value string) string {
	text, _ := sgfText(g.charset, value)
	return text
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

// cutAtLateSetup ends the main line where stones are set up or taken off, since a game has only moves after its start.
func (g *sgfGame) cutAtLateSetup() {
	if len(g.lateSetup) == 0 {
		return
	}
	var board [logic.MaxSize][logic.MaxSize]logic.Piece
	for _, c := range logic.Colours {
		for _, at := range g.rules.Setup[c] {
			board[at.Row][at.Col] = c.Stone()
		}
	}
	played := 0
	for _, late := range g.lateSetup {
		for _, m := range g.moves[played:late.after] {
			at, isPoint := g.point(m.value)
			if isPoint && g.rules.Contains(at) {
				board[at.Row][at.Col] = colourOf(m.name).Stone()
			}
		}
		played = late.after
		if g.changesBoard(late.property, func(at logic.Point) logic.Piece { return board[at.Row][at.Col] }) {
			g.moves = g.moves[:played]
			g.warnings = append(g.warnings, Warning{Kind: GameCut, Number: played, Detail: plain.Excerpt(late.String())})
			return
		}
	}
}

// changesBoard reports whether an AB, AW or AE asks for anything but a single point as it is already.
func (g *sgfGame) changesBoard(p property, pieceAt func(logic.Point) logic.Piece) bool {
	wanted := logic.Empty
	if p.name != "AE" {
		wanted = colourOf(p.name[1:]).Stone()
	}
	at, isPoint := g.point(p.value)
	return !isPoint || !g.rules.Contains(at) || pieceAt(at) != wanted
}
