package record

import (
	"fmt"
	"slices"
	"strings"

	"fiverow/logic"
)

// sgfProgram marks a file whose closing passes are meant, and whose node names may be last words.
const sgfProgram = "Fiverow:1"

// sgfRules holds the games that RU names. The others read back as freestyle.
var sgfRules = map[logic.Game]string{logic.Standard: "Standard", logic.Renju: "Renju"}

var sgfColours = [2]string{logic.Black: "B", logic.White: "W"}

type sgfWriter struct {
	strings.Builder
	size int
	end  *Node // of the main line
	own  bool  // something was written that needs sgfProgram
}

// SGF returns the game and its study as SGF, or a [CannotHold] error if that would change the board.
func (r Record) SGF() ([]byte, error) {
	s := r.Study()
	for n := range s.start.all() {
		if err := checkPlacement(n.position); err != nil {
			return nil, err
		}
	}
	rules := s.start.position.Rules()
	w := sgfWriter{size: rules.Size, end: s.End()}
	w.tags(s.Record())
	for _, c := range logic.Colours {
		if len(rules.Setup[c]) > 0 {
			w.WriteString("\nA" + sgfColours[c])
		}
		for _, at := range rules.Setup[c] {
			w.WriteString("[" + w.point(at) + "]")
		}
	}
	if s.start.position.Turn() == logic.White {
		w.WriteString("PL[W]")
	}
	w.marks(s.start)
	w.after(s.start)

	b := fmt.Appendf(nil, "(;FF[4]GM[4]CA[UTF-8]SZ[%d]", rules.Size)
	if name, ok := sgfRules[rules.Game]; ok {
		b = fmt.Appendf(b, "RU[%s]", name)
	}
	if w.own {
		b = fmt.Appendf(b, "AP[%s]", sgfProgram)
	}
	return fmt.Appendf(b, "%s)\n", w.String()), nil
}

// after writes all that follows n.
func (w *sgfWriter) after(n *Node) {
	for ; n.next != nil && len(n.variations) == 0; n = n.next {
		// RE says how the game ended, so its last word needs a node only for a comment or a mark.
		if n.next == w.end && w.end.move().LastWord() && !w.end.hasNotes() {
			return
		}
		if n.position.Ply()%movesPerLine == 0 {
			w.WriteByte('\n')
		}
		w.node(n.next)
	}
	if len(n.variations) == 0 {
		return
	}
	for _, first := range append([]*Node{n.next}, n.variations...) {
		w.WriteString("\n(")
		if first == nil {
			w.WriteByte(';') // an empty node ends the line, so that no variation takes its place
		} else {
			w.node(first)
			w.after(first)
		}
		w.WriteByte(')')
	}
}

func (w *sgfWriter) node(n *Node) {
	switch m, colour := n.move(), sgfColours[n.parent.position.Turn()]; {
	case m.OnBoard():
		w.WriteString(";" + colour + "[" + w.point(m.To) + "]")
	case m.LastWord():
		w.WriteString(";N[" + m.String() + "]")
		w.own = true
	default:
		w.WriteString(";" + colour + "[]")
		w.own = true
	}
	if comment := cleanComment(n.Comment); comment != "" {
		w.WriteString("C[" + escapeBracket.Replace(comment) + "]")
	}
	w.marks(n)
}

func (w *sgfWriter) marks(n *Node) {
	for _, name := range shapeNames {
		property := name.property
		for _, m := range n.marks {
			if m.Shape == name.shape {
				w.WriteString(property + "[" + w.point(m.At) + "]")
				property = ""
			}
		}
	}
	property := "LB"
	for _, m := range n.marks {
		if m.Label != "" {
			w.WriteString(property + "[" + w.point(m.At) + ":" + strings.ReplaceAll(escapeBracket.Replace(m.Label), ":", `\:`) + "]")
			property = ""
		}
	}
}

func (w *sgfWriter) point(at logic.Point) string {
	return string([]byte{byte('a' + at.Col), byte('a' + w.size - 1 - at.Row)})
}

// tags writes the tags. Those that have no property of their own become lines of the game comment.
func (w *sgfWriter) tags(r Record) {
	if result := sgfResult(r.Position); result != "" {
		r = r.WithTag(resultTag, result)
	}
	var values [len(sgfTags)][]string
	for _, t := range r.WithTag(heldStudyTag, "").Tags {
		i := slices.IndexFunc(sgfTags[:], func(known sgfTag) bool { return strings.EqualFold(known.tag, t.Name) })
		if i < 0 {
			i, t.Value = len(sgfTags)-1, t.Name+": "+t.Value
		}
		if text := cleanComment(t.Value); text != "" {
			values[i] = append(values[i], text)
		}
	}
	for i, lines := range values {
		if len(lines) > 0 {
			w.WriteString("\n" + sgfTags[i].property + "[" + escapeBracket.Replace(strings.Join(lines, "\n")) + "]")
		}
	}
}

func sgfResult(p *logic.Position) string {
	outcome := p.Outcome()
	switch {
	case !p.Over():
		return ""
	case !outcome.Won():
		return "0"
	}
	return sgfColours[outcome.Winner] + "+" + map[logic.Reason]string{logic.ByResignation: "R", logic.ByTime: "T", logic.ByFoul: "F"}[outcome.Reason]
}
