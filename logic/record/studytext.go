package record

import (
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
)

// In a .five record a study follows the moves, in lines that are tags, so that a reader which knows
// nothing of studies still opens the game. It names only the moves that have something to add:
//
//	study: variations and notes
//	study: start [circle h8]
//	study: 2. i9 {Too slow.} [label i8 A]
//	study:   (2. i8 3. h7 {Better.})
const (
	studyTag     = "study"
	studyHeading = "variations and notes"
	startWord    = "start"
	endWord      = "end" // stands for the move that a line does not have, so that variations can follow
	labelWord    = "label"

	studyWidth = 100
	maxIndent  = 8
)

func (t Tag) isStudyHeading() bool {
	return strings.EqualFold(t.Name, studyTag) && strings.EqualFold(oneLine(t.Value), studyHeading)
}

// studyWriter gathers words into lines.
type studyWriter struct {
	lines []string
	line  []byte
	depth int
}

// lines returns the study as text, with the given comment on the start. It is empty if there is nothing to say.
func (s *Study) lines(startComment string) []string {
	var w studyWriter
	if start := (&Node{Comment: startComment, marks: s.start.marks}); start.hasNotes() {
		w.word(startWord)
		w.notes(start)
	}
	for n := s.start; n != nil; n = n.next {
		if len(n.variations) > 0 || n.next != nil && n.next.hasNotes() {
			w.endLine()
			w.step(n)
		}
	}
	w.endLine()
	return w.lines
}

// step writes the move that follows n, and then the moves that could replace it.
func (w *studyWriter) step(n *Node) {
	if n.next == nil {
		w.word(strconv.Itoa(n.position.Ply()+1) + ". " + endWord)
	} else {
		w.move("", n.next)
	}
	for _, first := range n.variations {
		w.endLine()
		w.depth++
		w.move("(", first)
		for v := first; v != nil && (v.next != nil || len(v.variations) > 0); v = v.next {
			w.step(v)
		}
		if len(w.line) > 0 {
			w.line = append(w.line, ')')
		} else {
			w.lines[len(w.lines)-1] += ")"
		}
		w.endLine()
		w.depth--
	}
}

func (w *studyWriter) move(prefix string, n *Node) {
	w.word(prefix + strconv.Itoa(n.position.Ply()) + ". " + n.move().String())
	w.notes(n)
}

var (
	escapeComment = strings.NewReplacer(`\`, `\\`, `}`, `\}`)
	escapeBracket = strings.NewReplacer(`\`, `\\`, `]`, `\]`)
)

func (w *studyWriter) notes(n *Node) {
	if comment := cleanComment(n.Comment); comment != "" {
		for i, line := range strings.Split(comment, "\n") {
			if i > 0 {
				w.endLine()
			}
			w.word("{" + escapeComment.Replace(line) + "}")
		}
	}
	for _, word := range markWords(n.marks) {
		w.word(word)
	}
}

func markWords(marks []Mark) []string {
	var all []string
	for _, name := range shapeNames {
		var points []string
		for _, m := range marks {
			if m.Shape == name.shape {
				points = append(points, m.At.String())
			}
		}
		if points != nil {
			all = append(all, "["+name.word+" "+strings.Join(points, " ")+"]")
		}
	}
	for _, m := range marks {
		if m.Label != "" {
			all = append(all, "["+labelWord+" "+m.At.String()+" "+escapeBracket.Replace(m.Label)+"]")
		}
	}
	return all
}

func (w *studyWriter) word(text string) {
	if len(w.line)+len(text) > studyWidth {
		w.endLine()
	}
	gap := " "
	if len(w.line) == 0 {
		gap = strings.Repeat("  ", min(w.depth, maxIndent))
	}
	w.line = append(append(w.line, gap...), text...)
}

func (w *studyWriter) endLine() {
	if len(w.line) > 0 {
		w.lines, w.line = append(w.lines, string(w.line)), w.line[:0]
	}
}

// readLines reads what [Study.lines] wrote, or a person.
func (b *builder) readLines(text string) {
	var main []*Node
	for n := b.study.start; n != nil; n = n.next {
		main = append(main, n)
	}
	number := 0 // that stood before this word
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		var word string
		switch text[0] {
		case '(':
			text = text[1:]
			if b.push() {
				b.at, b.branching = b.before, true
			}
		case ')':
			text = text[1:]
			b.pop()
		case '{':
			word, text = cutQuoted(text[1:], '}')
			b.comment(word)
		case '[':
			word, text = cutQuoted(text[1:], ']')
			b.readMarks(word)
		default:
			if n := digits(text); n > 0 && strings.HasPrefix(text[n:], ".") {
				number, _ = strconv.Atoi(text[:n]) // too large a number fits no move either way
				text = text[n+1:]
				continue
			}
			end := strings.IndexAny(text, "(){["+spaces)
			if end < 0 {
				end = len(text)
			}
			word, text = text[:end], text[end:]
			if len(b.open) == 0 && b.cutDepth == 0 {
				b.seek(main, number, word)
			} else {
				b.readMove(word)
			}
			number = 0
		}
	}
}

// seek goes to the move of the main line that has this number, or else to the next one.
func (b *builder) seek(main []*Node, number int, word string) {
	b.cut = nil
	if number == 0 {
		number = b.at.position.Ply() + 1
	}
	switch m, err := logic.ParseMove(word); {
	case strings.EqualFold(word, startWord):
		b.cursor = cursor{at: main[0], before: main[0]}
	case strings.EqualFold(word, endWord) && number <= len(main):
		b.cursor = cursor{at: main[number-1], before: main[number-1]}
	case err == nil && number < len(main) && main[number].move() == m:
		b.cursor = cursor{at: main[number], before: main[number-1]}
	default:
		b.at = main[min(number, len(main))-1]
		b.fail(badTag(studyTag, strconv.Itoa(number)+". "+word, "the game has no such move"), word)
	}
}

func (b *builder) readMove(word string) {
	if m, err := logic.ParseMove(word); err == nil {
		b.play(m)
	} else if strings.EqualFold(word, endWord) {
		b.before = b.at
	} else {
		b.fail(badMove(b.at.position.Ply()+1, word), word)
	}
}

// readMarks reads "circle h8 i9" or "label h8 text". Anything else is kept as a comment.
func (b *builder) readMarks(text string) {
	word, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	point, label, _ := strings.Cut(strings.TrimSpace(rest), " ")
	if at, err := logic.ParsePoint(point); err == nil && strings.EqualFold(word, labelWord) {
		b.mark(Mark{At: at, Label: label})
		return
	}
	i := slices.IndexFunc(shapeNames, func(name shapeName) bool { return strings.EqualFold(name.word, word) })
	points, err := parsePoints(rest)
	if i < 0 || err != nil {
		b.comment("[" + text + "]")
		return
	}
	for _, at := range points {
		b.mark(Mark{At: at, Shape: shapeNames[i].shape})
	}
}

// cutQuoted returns the text up to a closing character, or to the line's end if that was forgotten.
func cutQuoted(text string, closing byte) (quoted, rest string) {
	var b []byte
	for i := 0; i < len(text); i++ {
		if text[i] == closing || text[i] == '\n' {
			return string(b), text[i+1:]
		}
		if text[i] == '\\' && i+1 < len(text) && (text[i+1] == closing || text[i+1] == '\\') {
			i++
		}
		b = append(b, text[i])
	}
	return string(b), ""
}
