package record

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

const movesPerLine = 16

func writeFive(r Record) []byte {
	rules := r.position().Rules()
	var b []byte
	for _, t := range slices.Insert(ownRuleTags(rules), 1, Tag{"size", strconv.Itoa(rules.Size)}) {
		b = appendTag(b, t)
	}
	for _, c := range logic.Colours {
		b = appendPoints(b, "setup-"+c.String(), rules.Setup[c])
	}
	b = appendPoints(b, "setup-brown", rules.SetupBrowns)
	for _, c := range logic.Colours {
		b = appendPoints(b, "setup-"+c.String()+"-dot", rules.SetupDots[c])
		if pairs := rules.SetupPairs[c]; pairs > 0 {
			b = fmt.Appendf(b, "pairs-%s: %d\n", c, pairs)
		}
	}
	if rules.First == logic.White {
		b = append(b, "first: white\n"...)
	}
	// A tag is one line, so a comment of several goes with the study.
	var comment string
	if slices.ContainsFunc(r.Tags, func(t Tag) bool { return t.isComment() && strings.Contains(plain.Comment(t.Value), "\n") }) {
		comment = r.startComment()
	}
	for _, t := range r.notes() {
		switch {
		case t.isComment() && comment != "":
		case isLaterRule(Tag{t.Name, plain.OneLine(t.Value)}, rules) || t.isStudyHeading():
			b = appendTag(b, asNote(t))
		case t.Name == noteTag:
			for line := range strings.SplitSeq(plain.Comment(t.Value), "\n") {
				b = appendTag(b, Tag{t.Name, line})
			}
		default:
			b = appendTag(b, t)
		}
	}
	for i, m := range r.position().Moves() {
		gap := byte(' ')
		if i%movesPerLine == 0 {
			gap = '\n'
		}
		b = append(append(b, gap), m.String()...)
	}
	b = append(b, '\n')
	if study := r.Study().lines(comment); len(study) > 0 {
		if r.position().Ply() > 0 {
			b = append(b, '\n')
		}
		for _, line := range slices.Insert(study, 0, studyHeading) {
			b = append(append(append(b, studyTag+": "...), line...), '\n')
		}
	}
	return b
}

func appendTag(b []byte, t Tag) []byte {
	return fmt.Appendf(b, "%s: %s\n", t.Name, plain.OneLine(t.Value))
}

func appendPoints(b []byte, tag string, points []logic.Point) []byte {
	if len(points) == 0 {
		return b
	}
	b = append(append(b, tag...), ':')
	for _, at := range points {
		b = append(append(b, ' '), at.String()...)
	}
	return append(b, '\n')
}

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

// studyWriter gathers words into lines.
type studyWriter struct {
	lines []string
	line  []byte
	depth int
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
	if comment := plain.Comment(n.Comment); comment != "" {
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
		w.lines = append(w.lines, string(w.line))
		w.line = w.line[:0]
	}
}
