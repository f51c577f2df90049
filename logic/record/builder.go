package record

import (
	"io"
	"strings"

	"fiverow/logic"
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

// isCut reports whether the variation has been cut, and then keeps the text.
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
		b.cursor, b.open, b.cut = b.open[last], b.open[:last], nil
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
		b.full, b.faults = true, append(b.faults, err)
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
		n.Comment = cleanComment(text.String())
	}
	return b.study
}
