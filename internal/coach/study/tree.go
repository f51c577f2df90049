// Package study is the state of the analysis board and of the position editor. It draws nothing and stores nothing.
package study

import (
	"slices"

	"fiverow/logic"
	"fiverow/logic/record"
)

// undoLimit is how many changes can be taken back.
const undoLimit = 50

// Tree is a game with its variations, the place that is being looked at, and the changes that can be undone.
type Tree struct {
	study  *record.Study
	at     *record.Node
	played bool // the main line was really played, and never changes

	kept       record.Record // what Keep returned last, or what was loaded
	changed    bool          // the tree differs from what was stored
	keptInUndo bool          // the last snapshot holds kept, so further changes need none of their own
	typing     *record.Node  // the node whose comment was the last thing to change
	undo       []snapshot

	rows    []Row // the move list, or nil if it must be made anew
	columns int   // how many the list was made for
}

// snapshot is what Undo returns to: a tree, and the place that was being looked at.
type snapshot struct {
	record.Record
	at *logic.Position
}

// Open returns a record's tree, at the end of its main line. With played, no change touches that line's moves.
func Open(r record.Record, played bool) *Tree {
	t := &Tree{played: played}
	t.load(r, r.Position)
	return t
}

// Reload replaces the tree with a newer one, and stays as near to the same place as that allows.
func (t *Tree) Reload(r record.Record) {
	t.load(r, t.at.Position())
	t.undo = nil
	t.changed = false
}

func (t *Tree) load(r record.Record, at *logic.Position) {
	t.study = r.Study()
	t.kept = r
	t.keptInUndo = false
	t.typing = nil
	t.rows = nil
	t.Seek(at)
}

// Seek looks at the node that a position's moves lead to, or at the last that the tree has on the way.
func (t *Tree) Seek(p *logic.Position) {
	t.at = t.study.Start()
	for _, m := range p.Moves() {
		next := Child(t.at, m)
		if next == nil {
			return
		}
		t.at = next
	}
}

// Children returns the moves that follow a node: its line's own, and then the variations.
func Children(n *record.Node) []*record.Node {
	if n.Next() == nil {
		return n.Variations()
	}
	return slices.Insert(n.Variations(), 0, n.Next())
}

// Child returns the node that a move leads to from n, or nil.
func Child(n *record.Node, m logic.Move) *record.Node {
	for _, c := range Children(n) {
		if MoveOf(c) == m {
			return c
		}
	}
	return nil
}

// MoveOf returns the move that leads to a node.
func MoveOf(n *record.Node) logic.Move {
	m, _ := n.Position().Last()
	return m
}

// At returns the place that is being looked at.
func (t *Tree) At() *record.Node { return t.at }

// GoTo looks at another node of the tree.
func (t *Tree) GoTo(n *record.Node) { t.at = n }

// Start returns the node before the first move.
func (t *Tree) Start() *record.Node { return t.study.Start() }

// End returns the last node of the main line.
func (t *Tree) End() *record.Node { return t.study.End() }

// Main returns the main line's node after some moves, or the nearer end of that line.
func (t *Tree) Main(ply int) *record.Node {
	n := t.Start()
	for ; ply > 0 && n.Next() != nil; ply-- {
		n = n.Next()
	}
	return n
}

// Next returns where a step forward leads, or nil.
func (t *Tree) Next() *record.Node {
	if all := Children(t.at); len(all) > 0 {
		return all[0]
	}
	return nil
}

// Last returns the end of the line that is being looked at.
func (t *Tree) Last() *record.Node {
	n := t.at
	for n.Next() != nil {
		n = n.Next()
	}
	return n
}

// Sibling returns another move that was tried in place of this one: the next for 1, and the one before for -1. It may be nil.
func (t *Tree) Sibling(by int) *record.Node {
	if t.at.Parent() == nil {
		return nil
	}
	all := Children(t.at.Parent())
	if i := slices.Index(all, t.at) + by; i >= 0 && i < len(all) {
		return all[i]
	}
	return nil
}

// Fork returns the last node of the main line on the way to this place.
func (t *Tree) Fork() *record.Node {
	fork := t.at
	for n := t.at; n.Parent() != nil; n = n.Parent() {
		if n.Parent().Next() != n {
			fork = n.Parent()
		}
	}
	return fork
}

// Base returns the node that a move is played from. A resignation and the like leave the board as it was,
// so after one that is the node before.
func (t *Tree) Base() *record.Node {
	if MoveOf(t.at).LastWord() {
		return t.at.Parent()
	}
	return t.at
}

// Play goes on by a move, which is added if it is new. Its error is that of [record.Study.Play].
func (t *Tree) Play(m logic.Move) error {
	from := t.Base()
	if known := Child(from, m); known != nil {
		t.at = known
		return nil
	}
	add := t.study.Play
	if t.played && from.OnMainLine() {
		add = t.study.Branch
	}
	added, err := add(from, m)
	if err == nil {
		t.noteChange()
		t.at = added
	}
	return err
}

// PromoteChangesGame reports whether Promote would have to change the moves of a played game, and so does nothing.
func (t *Tree) PromoteChangesGame() bool {
	n := t.at
	for n.Parent() != nil && n.Parent().Next() == n {
		n = n.Parent()
	}
	return t.played && n.Parent() != nil && n.Parent().OnMainLine()
}

// Promote makes this variation change places with the line that it leaves.
func (t *Tree) Promote() {
	if !t.at.OnMainLine() && !t.PromoteChangesGame() {
		t.noteChange()
		t.study.Promote(t.at)
	}
}

// Deletable returns how many moves Delete would remove: none at the start, or in a played game's own line.
// A resignation or another last word is no move.
func (t *Tree) Deletable() (moves int) {
	if !t.CanDelete() {
		return 0
	}
	for stack := []*record.Node{t.at}; len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = append(stack[:len(stack)-1], Children(n)...)
		if !MoveOf(n).LastWord() {
			moves++
		}
	}
	return moves
}

// CanDelete reports whether Delete would remove anything.
func (t *Tree) CanDelete() bool { return t.at.Parent() != nil && (!t.played || !t.at.OnMainLine()) }

// Delete removes this move and all that follows it.
func (t *Tree) Delete() {
	if t.CanDelete() {
		t.noteChange()
		t.at = t.study.Delete(t.at)
	}
}

// SetComment replaces the comment here. One Undo takes back all that was typed in a row.
func (t *Tree) SetComment(text string) {
	if t.typing != t.at {
		t.noteChange()
	}
	t.at.Comment = text
	t.typing = t.at
	t.changed = true
}

// ToggleShape puts a shape on a point, or takes it away if it is there.
func (t *Tree) ToggleShape(at logic.Point, shape record.Shape) {
	t.noteChange()
	if t.at.MarkAt(at).Shape == shape {
		shape = record.NoShape
	}
	t.at.SetMark(record.Mark{At: at, Shape: shape})
}

// ToggleLabel puts the first letter that is not in use on a point, or takes away the label that is there.
func (t *Tree) ToggleLabel(at logic.Point) {
	t.noteChange()
	mark := record.Mark{At: at}
	if t.at.MarkAt(at).Label == "" {
		mark.Label = freeLabel(t.at.Marks())
	}
	t.at.SetMark(mark)
}

// freeLabel returns the first of A to Z, AA, AB and so on that no mark has.
func freeLabel(marks []record.Mark) string {
	for i := 0; ; i++ {
		label := string(rune('A' + i%26))
		if i >= 26 {
			label = string(rune('A'+i/26-1)) + label
		}
		if !slices.ContainsFunc(marks, func(m record.Mark) bool { return m.Label == label }) {
			return label
		}
	}
}

// noteChange goes with each change. It lets Undo return to what was last kept, since a fresh snapshot of a large tree is slow.
func (t *Tree) noteChange() {
	if !t.keptInUndo {
		t.undo = append(t.undo[max(0, len(t.undo)-undoLimit+1):], snapshot{t.kept, t.at.Position()})
	}
	t.changed = true
	t.keptInUndo = true
	t.typing = nil
	t.rows = nil
}

// CanUndo reports whether there is a change to take back.
func (t *Tree) CanUndo() bool { return len(t.undo) > 0 }

// Undo takes back the last change, or all since the last Keep if there were several.
func (t *Tree) Undo() {
	if t.CanUndo() {
		last := t.undo[len(t.undo)-1]
		t.load(last.Record, last.at)
		t.undo = t.undo[:len(t.undo)-1]
		t.changed = true
	}
}

// Changed reports whether there is anything new to Keep.
func (t *Tree) Changed() bool { return t.changed }

// Keep returns the tree as a record, to be stored. It takes time in proportion to Size.
func (t *Tree) Keep() record.Record {
	if t.changed {
		t.kept = t.study.Record()
		t.changed = false
		t.keptInUndo = false
	}
	return t.kept
}

// Size returns about how many bytes the variations and notes took when they were last kept.
func (t *Tree) Size() (bytes int) {
	for _, tag := range t.kept.Tags {
		bytes += len(tag.Value)
	}
	return bytes
}
