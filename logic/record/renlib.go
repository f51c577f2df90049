package record

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
	"fiverow/logic/record/internal/renlib"
)

// library is a RenLib file. It is one study, or several if it has more moves than one holds.
type library struct {
	*renlib.Library
	parts []renlib.Part
	set   Charset
}

func openLibrary(data string, chosen Charset) (*File, error) {
	tree, err := renlib.Parse(data)
	if bad, ok := errors.AsType[*renlib.PointError](err); ok {
		return nil, badMove(bad.Number, bad.Error())
	}
	switch {
	case errors.Is(err, renlib.ErrCutOff):
		return nil, &Error{Cause: CutOffFile}
	case err != nil:
		return nil, &Error{Cause: UnknownFormat, Detail: err.Error()}
	}
	// Each part also needs room for the moves that lead to it.
	l := library{tree, tree.Split(maxNodes - maxMoves), cmp.Or(chosen, utf8Set)}
	f := &File{source: Source{Games: len(l.parts)}, read: l.read}
	for _, n := range l.Nodes {
		comment, label := l.Texts(n)
		for _, raw := range [...]string{comment, label} {
			if _, valid := l.set.decode(raw); !valid {
				f.invalidIn = l.set
				f.samples.add(bytesSample(raw), false)
			}
		}
	}
	return f, nil
}

func (l library) read(part int) (game, error) {
	nodes := l.Tree(l.parts[part])
	moves := firstLine(nodes)
	stated := statement{rules: logic.Rules{Game: logic.Renju, Size: renlib.Size}}
	g, err := stated.play(nil, moves, nil)
	if number := faultNumber(err); number > 0 {
		// One bad line spoils no library, even if it is the first. The study cuts it as it does any other.
		g, err = stated.play(nil, moves[:number-1], nil)
	}
	if len(l.parts) > 1 {
		g.warnings = append(g.warnings, Warning{Kind: LibraryPart, Number: part + 1, Detail: strconv.Itoa(len(l.parts))})
	}
	if l.Unfinished {
		g.warnings = append(g.warnings, Warning{Kind: LibraryCut})
	}
	g.study = func(b *builder) {
		for _, n := range nodes {
			l.add(b, n)
		}
	}
	return g, err
}

// firstLine returns the moves that take the first branch at each fork.
func firstLine(nodes []renlib.Node) []logic.Move {
	var moves []logic.Move
	for _, n := range nodes {
		if n.Depth() < len(moves) || len(moves) > maxMoves {
			break
		}
		if m, isMove := n.Move(); isMove {
			moves = append(moves, m)
		}
	}
	return moves
}

// add puts a node into the study. Its label and its mark tell of a move that can be made, so they show in the position before it.
func (l library) add(b *builder, n renlib.Node) {
	if n.HasSibling() {
		b.push()
	}
	comment, label := l.Texts(n)
	comment, _ = l.set.decode(comment)
	label, _ = l.set.decode(label)
	at, hasPoint := n.Point()
	if hasPoint && n.Marked() {
		b.mark(Mark{At: at, Shape: Circle})
	}
	if hasPoint && label != "" {
		b.mark(Mark{At: at, Label: label})
	} else {
		comment += "\n" + label
	}
	if m, isMove := n.Move(); isMove {
		b.play(m)
	}
	if text := plain.Comment(strings.ReplaceAll(comment, "\b", "\n")); text != "" {
		b.comment(text)
	}
	if n.EndsLine() {
		b.pop()
	}
}
