package record

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// maxMarks bounds the work on marks, of which a few bytes of SGF can ask for a board full.
const maxMarks = 2 * maxNodes

// builder adds what a reader finds to a study whose main line is already there, and which it never changes.
// A variation that cannot be played is cut at the fault, and the rest of it goes into the comment there.
type builder struct {
	cursor
	study    *Study
	end      *Node // of the main line
	open     []cursor
	comments map[*Node]*strings.Builder
	marks    int
	faults   []error
	full     bool

	cut      io.Writer // takes the rest of a variation after a fault, and is nil otherwise
	cutDepth int       // of the variations that have opened since
}

// cursor is a reader's place in the study.
type cursor struct {
	at        *Node
	before    *Node // where the last move was played
	branching bool  // the next move begins a variation
}

func newBuilder(s *Study) *builder {
	return &builder{cursor: cursor{at: s.start, before: s.start}, study: s, end: s.End(), comments: map[*Node]*strings.Builder{}}
}

// isCut reports whether the variation has been cut off at a fault. If so, it adds the text to the comment that tells of that.
func (b *builder) isCut(text string) bool {
	if b.cut != nil {
		_, _ = io.WriteString(b.cut, " "+text) // it writes to memory
	}
	return b.cut != nil
}

// push opens a variation, and reports whether it is one that can be played.
func (b *builder) push() bool {
	if b.cut == nil && len(b.open) >= maxDepth {
		b.fail(&Error{Cause: TooDeep}, "")
	}
	if b.isCut("(") {
		b.cutDepth++
		return false
	}
	b.open = append(b.open, b.cursor)
	return true
}

// pop closes a variation, and goes back to where it opened.
func (b *builder) pop() {
	if b.cutDepth > 0 {
		b.cutDepth--
		b.isCut(")")
	} else if last := len(b.open) - 1; last >= 0 {
		b.cursor = b.open[last]
		b.open = b.open[:last]
		b.cut = nil
	}
}

func (b *builder) play(m logic.Move) {
	if b.cut != nil {
		b.isCut(m.String())
		return
	}
	next, err := b.study.add(b.at, m, b.branching || b.at == b.end)
	if err != nil {
		b.fail(err, m.String())
		return
	}
	b.cursor = cursor{at: next, before: b.at}
}

// fail cuts the variation at text.
func (b *builder) fail(err error, text string) {
	if b.isCut(text) {
		return
	}
	b.study.nodes++ // a fault takes memory too
	if hasCause(err, StudyFull) || b.study.nodes > maxNodes {
		b.overflow()
		b.cut = io.Discard
		return
	}
	b.faults = append(b.faults, err)
	b.cutOff(err, text)
}

// cutOff puts text, and the rest of its line, into a comment that says why.
func (b *builder) cutOff(why error, text string) {
	b.comment("Not played: " + why.Error() + ".")
	b.cut = b.comments[b.at]
	b.isCut(text)
}

// overflow says once, where it will be seen, that the study is not whole.
func (b *builder) overflow() {
	if !b.full {
		err := &Error{Cause: StudyFull}
		b.full = true
		b.faults = append(b.faults, err)
		b.addComment(b.study.start, "Not all was read: "+err.Error()+".")
	}
}

func (b *builder) comment(text string) {
	if b.cut != nil {
		b.isCut("{" + text + "}")
		return
	}
	b.addComment(b.at, text)
}

func (b *builder) addComment(n *Node, text string) {
	if b.comments[n] == nil {
		b.comments[n] = new(strings.Builder)
		b.comments[n].WriteString(n.Comment)
	}
	b.comments[n].WriteString("\n" + text)
}

// mark adds a shape or a label to what the point has, and reports whether there is room for more.
func (b *builder) mark(m Mark) bool {
	b.marks++
	if b.marks > maxMarks {
		b.overflow()
		return false
	}
	if b.cut != nil {
		return b.isCut(strings.Join(markWords([]Mark{m}), " "))
	}
	if old := b.at.MarkAt(m.At); m.Shape == NoShape {
		m.Shape = old.Shape
	} else {
		m.Label = old.Label
	}
	b.at.SetMark(m)
	return true
}

func (b *builder) finish() *Study {
	for n, text := range b.comments {
		n.Comment = plain.Comment(text.String())
	}
	return b.study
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
				b.at = b.before
				b.branching = true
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
			if n := plain.Digits(text); n > 0 && strings.HasPrefix(text[n:], ".") {
				number, _ = strconv.Atoi(text[:n]) // too large a number fits no move either way
				text = text[n+1:]
				continue
			}
			end := strings.IndexAny(text, "(){["+plain.Spaces)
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
