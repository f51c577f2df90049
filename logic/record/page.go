package record

import (
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/movetext"
	"fiverow/logic/record/internal/plain"
)

// page is the lines of a .five record, without the empty ones. A move list is read as a record that has no tags.
type page []line

type line struct {
	text  string
	at    int // where it begins in the page's text
	kind  lineKind
	gap   bool   // an empty line stands before it
	below string // the last line after it that has only numbers and signs, such as a score
}

type lineKind uint8

const (
	proseLine  lineKind = iota // a title, unless it stands among the moves
	tagLine                    // a tag that states no rule
	studyLine                  // a tag that is a line of the study
	ruleLine                   // a tag with a rule's name
	faultyLine                 // moves, with something among them that is none
	movesLine
)

// classify cuts text into lines, and tells what kind each is.
func classify(text string) page {
	p := make(page, 0, min(strings.Count(text, "\n"), len(text)/2)+1)
	gap, inStudy := false, false
	at := 0
	for raw := range strings.Lines(text) {
		l := line{text: strings.TrimSpace(raw), at: at, gap: gap}
		at += len(raw)
		t, isTag := cutTag(l.text)
		if isTag && strings.EqualFold(t.Name, movesTag) {
			l.text = t.Value
			isTag = false
		}
		switch {
		case isTag && ruleName(t.Name) != "":
			l.kind = ruleLine
		case isTag && (t.isStudyHeading() || inStudy && strings.EqualFold(t.Name, studyTag)):
			l.kind = studyLine
		case isTag:
			l.kind = tagLine
		default:
			if before, comment, ok := strings.Cut(l.text, "#"); ok && plain.Digits(comment) == 0 {
				l.text = before
			}
			c := movetext.Tally(l.text)
			if c == (movetext.Count{}) {
				if len(p) > 0 && l.text != "" {
					p[len(p)-1].below = l.text
				}
				gap = true
				continue
			}
			l.kind = kindOf(c)
		}
		p = append(p, l)
		gap = false
		inStudy = l.kind == studyLine || inStudy && l.kind < studyLine
	}
	if p.hasMoveLikeTitle() {
		p[0].kind = proseLine
	}
	return p
}

// hasMoveLikeTitle finds a first line such as "Draw" above moves, "U12" above the rules, or "Table B2" in a paragraph of its own.
func (p page) hasMoveLikeTitle() bool {
	if len(p) < 2 || p[0].kind < faultyLine || !slices.ContainsFunc(p[1:], line.isMoves) {
		return false
	}
	c := movetext.Tally(p[0].text)
	if m, err := logic.ParseMove(p[0].text); err == nil && (m.Kind == logic.AgreeDraw || m.Kind == logic.OutOfTime) {
		return true
	}
	return c.Moves == 1 && (p[1].isRule() || p[1].gap && c.Others == 1 && movetext.MoveLength(p[0].text) == 0)
}

// isQuoting reports whether a line is a tag or a comment, whose text may be anything.
func isQuoting(raw string) bool {
	_, isTag := cutTag(strings.TrimSpace(raw))
	return isTag || strings.HasPrefix(raw, "# ")
}

func (l line) tag() Tag {
	t, _ := cutTag(l.text)
	return t
}

func (l line) isMoves() bool { return l.kind == movesLine }

func (l line) isRule() bool { return l.kind == ruleLine && statesRule(l.tag()) }

func (l line) namesPlayer() bool { return l.kind == tagLine && l.tag().namesPlayer() }

func (l line) namesGame() bool { return l.kind == ruleLine && ruleName(l.tag().Name) == "game" }

// isRecord reports whether the page is surely a .five record: it has a rule, and then moves or another rule.
func (p page) isRecord() bool {
	first := slices.IndexFunc(p, line.isRule)
	return first >= 0 && slices.ContainsFunc(p[first+1:], func(l line) bool { return l.kind >= faultyLine || l.isRule() })
}

// mayBeRecord reports whether the page looks enough like a record that an error should name its fault, and not call it no game.
func (p page) mayBeRecord() bool {
	return slices.ContainsFunc(p, func(l line) bool {
		return l.kind >= studyLine || l.namesPlayer() || l.kind == tagLine && listsMoves(l.tag())
	})
}

// games cuts the page where a new game plainly begins.
func (p page) games() []page {
	lastMoves := len(p) - 1
	for lastMoves >= 0 && !p[lastMoves].isMoves() {
		lastMoves--
	}
	var games []page
	for len(p) > 0 {
		end := p.firstGameEnd(lastMoves)
		games = append(games, p[:end])
		p = p[end:]
		lastMoves -= end
	}
	return games
}

// headEnd returns where the first game's moves begin. If it has none, it returns false and where the game ends.
func (p page) headEnd() (int, bool) {
	game := -1 // the line that names it
	for i, l := range p {
		switch {
		case l.isMoves() || l.kind == faultyLine && game >= 0:
			return i, true
		case !l.namesGame() || !l.isRule():
		case game < 0:
			game = i
		case p[i-1].kind == studyLine,
			l.gap && (!strings.EqualFold(l.text, p[game].text) || i+1 < len(p) && p[i+1].isRule() && p[game+1].isRule()):
			return i, false
		}
	}
	return len(p), false
}

func (p page) firstGameEnd(lastMoves int) int {
	start, hasMoves := p.headEnd()
	if !hasMoves {
		return start
	}
	head := p[:start]
	ruled, named := slices.ContainsFunc(head, line.isRule), slices.ContainsFunc(head, line.namesPlayer)
	end := start + 1 // of the moves so far
	for i := end; i < len(p); i++ {
		l := p[i]
		movesFollow := i < lastMoves
		switch {
		case l.isRule() && (movesFollow || ruled && l.namesGame()),
			movesFollow && ruled && l.namesGame(),
			movesFollow && named && l.namesPlayer(),
			movesFollow && !ruled && l.kind == proseLine && len(head) > 0 && (l.gap || sameButDigits(l.text, head[0].text)),
			!ruled && l.isMoves() && restartsNumbers(p[end-1].text, l.text):
			return end
		case l.kind >= faultyLine || l.kind == studyLine:
			end = i + 1
		}
	}
	return len(p)
}

// sameButDigits matches titles such as "Round 1" and "Round 2".
func sameButDigits(a, b string) bool {
	const numerals = "0123456789"
	return len(a) <= maxTagName && len(b) <= maxTagName && strings.TrimRight(a, numerals) == strings.TrimRight(b, numerals)
}

// restartsNumbers reports whether next is numbered 1 anew, and not as white's half of the move before.
func restartsNumbers(before, next string) bool {
	isFirst := func(s string) bool { return plain.Digits(s) == 1 && s[0] == '1' }
	return isFirst(next) && (plain.Digits(before) > 0 && !isFirst(before) || isFirst(before) && movetext.Tally(before).Moves > 2)
}

// split sorts one game's lines into rules, other tags and moves, and drops titles and closing remarks.
// Any other text goes among the moves, where it is reported.
func (p page) split() (rules, tags []Tag, moves page) {
	firstRule := slices.IndexFunc(p, line.isRule)
	start := slices.IndexFunc(p, line.isMoves)
	if start < 0 {
		start = len(p)
	}
	if firstRule > start {
		firstRule = -1
	}
	lastTag, lastMoves, tagLines := -1, -1, 0
	for i, l := range p {
		if l.kind == tagLine {
			tagLines++
		}
		if l.kind >= faultyLine {
			lastMoves = i
		} else if l.kind != proseLine && i < start {
			lastTag = i
		}
	}
	tags = slices.Grow(tags, tagLines)
	moves = make(page, 0, len(p)-tagLines)
	for i, l := range p {
		isTitle := i < firstRule || l.kind == proseLine && (i < lastTag || firstRule < 0 && i < start)
		switch {
		case l.kind == studyLine:
		case l.kind == ruleLine:
			rules = append(rules, l.tag())
		case l.kind == tagLine && lastMoves < 0 && firstRule < 0 && listsMoves(l.tag()):
			// A label of the writer's own, as in "Züge: h8 i9".
			moves = append(moves, line{text: l.tag().Value, at: l.at})
		case l.kind == tagLine:
			tags = append(tags, l.tag())
		case !isTitle && (i < start || i <= lastMoves || !isRemark(l.text)):
			moves = append(moves, l)
		}
	}
	return rules, tags, moves
}

// isRemark reports whether text is a phrase such as "Black wins", and not a slip for a move.
func isRemark(text string) bool {
	c := movetext.Tally(text)
	return c.Moves+c.Slips == 0 && len(strings.Fields(text)) > 1
}

// study returns the text of the study's lines.
func (p page) study() string {
	var b strings.Builder
	for _, l := range p {
		if l.kind == studyLine && !l.tag().isStudyHeading() {
			b.WriteString(l.tag().Value + "\n")
		}
	}
	return b.String()
}

// kindOf tells a line of moves with a fault in it from a title.
func kindOf(c movetext.Count) lineKind {
	switch {
	case c.AllMoves():
		return movesLine
	case c.Moves >= c.Others:
		return faultyLine
	}
	return proseLine
}

// read replays a page that is one game.
func (p page) read() (game, error) {
	stated, tags, moves := p.split()
	var r Record
	rules, err := rulesOf(stated)
	if err == nil {
		r, err = replayRecord(rules, tags, moves)
	}
	if err != nil {
		return game{Record: Record{Tags: tags}}, err
	}
	return game{Record: r, study: func(b *builder) { b.readLines(p.study()) }, score: moves.score()}, nil
}

// score returns the score such as "0-1" that closes the moves, or "".
func (p page) score() string {
	if len(p) == 0 {
		return ""
	}
	last := p[len(p)-1]
	var score string
	for word := range strings.FieldsFuncSeq(strings.Map(plain.Rune, last.text+" "+last.below), movetext.Separates) {
		if movetext.IsNumber(word) && strings.Contains(word, "-") {
			score = word
		}
	}
	return score
}

func (p page) replay(position *logic.Position) (*logic.Position, error) {
	for _, l := range p {
		expected := 0
		for w := range movetext.Words(l.text) {
			// A number within a line must fit the count, or it is a slip such as 19 for i9.
			if n, ply := w.Number, position.Ply(); n > 0 && (expected == 0 || n == expected || n == ply+1 || n == ply/2+1) {
				expected = n + 1
				continue
			}
			if expected == 0 {
				expected = -1
			}
			if !w.IsMove {
				return nil, badMove(position.Ply()+1, w.Text)
			}
			var err error
			position, err = position.Play(w.Move)
			if err != nil {
				return nil, err
			}
		}
	}
	return position, nil
}
