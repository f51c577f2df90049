package record

import (
	"fmt"
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

// sgfProgram marks a file whose closing passes are meant, and whose node names may be last words.
const sgfProgram = "Fiverow:1"

var sgfColours = [2]string{logic.Black: "B", logic.White: "W"}

type sgfWriter struct {
	strings.Builder
	size int
	end  *Node // of the main line
	own  bool  // something was written that needs sgfProgram
}

func writeSGF(r Record) ([]byte, error) {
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
	b = append(b, sgfRules(r)...)
	if w.own {
		b = fmt.Appendf(b, "AP[%s]", sgfProgram)
	}
	return fmt.Appendf(b, "%s)\n", w.String()), nil
}

// sgfRules returns the properties that name the game. Freestyle goes without saying, unless a result could suggest other rules.
func sgfRules(r Record) string {
	rules := r.position().Rules()
	if rules.Game == logic.Freestyle && r.Result() == NoResult {
		return ""
	}
	name := rules.Game.String()
	text := "RU[" + strings.ToUpper(name[:1]) + name[1:] + "]"
	if rules.Game.Tournament() {
		return text
	}
	text += ownRulesProperty
	for _, t := range ownRuleTags(rules) {
		text += "[" + t.Name + ": " + t.Value + "]"
	}
	return text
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
	if comment := plain.Comment(n.Comment); comment != "" {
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

// tags writes the tags. Those that have no property of their own, or a value that it may not have, become lines of the game comment.
func (w *sgfWriter) tags(r Record) {
	values := map[string][]string{}
	result := sgfResult(r)
	if result != "" {
		values["RE"] = []string{result}
	}
	for _, t := range r.WithTag(heldStudyTag, "").Tags {
		if t.isResult() && (strings.EqualFold(t.Value, result) || isPlainResult(r, t.Value)) {
			continue
		}
		property := sgfProperty(t)
		if property == "" {
			property = "GC"
			t.Value = t.Name + ": " + t.Value
		}
		if text := plain.Comment(t.Value); text != "" {
			values[property] = append(values[property], text)
		}
	}
	for _, t := range sgfTags {
		if lines := values[t.property]; len(lines) > 0 {
			w.WriteString("\n" + t.property + "[" + escapeBracket.Replace(strings.Join(lines, "\n")) + "]")
		}
	}
}

// sgfProperty returns the property that takes a tag as it is, or "".
func sgfProperty(t Tag) string {
	i := slices.IndexFunc(sgfTags[:], func(known sgfTag) bool { return strings.EqualFold(known.tag, t.Name) })
	if i < 0 || t.isResult() || sgfTags[i].tag == timeLimitTag && !isReal(t.Value) {
		return ""
	}
	return sgfTags[i].property
}

var sgfReasons = map[logic.Reason]string{logic.ByResignation: "R", logic.ByTime: "T", logic.ByFoul: "F"}

// sgfResult returns the result in a form that FF[4] allows for RE, or "" if there is none.
func sgfResult(r Record) string {
	p := r.position()
	stated := r.Tag(resultTag)
	reason := p.Outcome().Reason
	if !p.Over() {
		if isSGFResult(stated) {
			return stated
		}
		reason = statedReason(stated)
	}
	result := r.Result()
	if result == NoResult || result == Drawn {
		return result.tagValue()
	}
	return result.tagValue() + sgfReasons[reason]
}

// isPlainResult reports whether a stated result says no more than RE will: "1-0" and "black wins" do, "black wins on appeal" does not.
func isPlainResult(r Record, stated string) bool {
	const mostWords = 2
	return r.Result() != NoResult && parseResult(stated) == r.Result() && len(strings.Fields(stated)) <= mostWords
}

func isSGFResult(text string) bool {
	winner, how, isWin := strings.Cut(text, "+")
	if !isWin {
		return slices.Contains([]string{"0", "Draw", "Void", "?"}, text)
	}
	return slices.Contains(sgfColours[:], winner) &&
		(isReal(how) || slices.Contains([]string{"", "R", "Resign", "T", "Time", "F", "Forfeit"}, how))
}

// isReal reports whether text is a number as SGF writes it, such as "600" or "2.5".
func isReal(text string) bool {
	isDigits := func(s string) bool { return s != "" && plain.Digits(s) == len(s) }
	whole, fraction, hasPoint := strings.Cut(text, ".")
	return isDigits(whole) && (!hasPoint || isDigits(fraction))
}
