package record

import (
	"iter"
	"slices"
	"strings"

	"fiverow/logic"
)

// maxNodes is the most moves that a study holds. Each keeps its position, so this bounds its memory.
const maxNodes = 100_000

// Study is a game with its variations, comments and marks. Get one from [Record.Study], change it, and
// keep it with [Study.Record].
type Study struct {
	start *Node
	tags  []Tag
	nodes int
}

// Node is the start of a study, or a move in it.
type Node struct {
	Comment string // may have several lines

	position     *logic.Position
	parent, next *Node
	variations   []*Node
	marks        []Mark
}

// Mark is what is drawn on a point: a shape, a label, or both.
type Mark struct {
	At    logic.Point
	Shape Shape
	Label string
}

// Shape is the shape of a [Mark].
type Shape uint8

// The shapes, which are those of SGF.
const (
	NoShape Shape = iota
	Circle
	Square
	Triangle
	Cross
	Selected
)

// shapeName is what a .five record and SGF call a shape.
type shapeName struct {
	shape          Shape
	word, property string
}

var shapeNames = []shapeName{
	{Circle, "circle", "CR"}, {Square, "square", "SQ"}, {Triangle, "triangle", "TR"}, {Cross, "cross", "MA"}, {Selected, "selected", "SL"},
}

// Position returns the position after the node's move, which is its Last.
func (n *Node) Position() *logic.Position { return n.position }

// Parent returns the node before n, and nil at the start.
func (n *Node) Parent() *Node { return n.parent }

// Next returns the move that continues n's line, and nil where the line ends.
func (n *Node) Next() *Node { return n.next }

// Variations returns the other moves that were tried in n's position. A line may have some where it ends.
func (n *Node) Variations() []*Node { return slices.Clone(n.variations) }

// OnMainLine reports whether n is part of the game itself.
func (n *Node) OnMainLine() bool { return n.branch() == nil }

// Marks returns the marks that are shown with n's position, in the order of their points.
func (n *Node) Marks() []Mark { return slices.Clone(n.marks) }

// SetMark replaces the mark on a point of the board. One with no shape and no label clears the point.
func (n *Node) SetMark(m Mark) {
	i, found := n.findMark(m.At)
	if found {
		n.marks = slices.Delete(n.marks, i, i+1)
	}
	m.Label = oneLine(strings.ToValidUTF8(m.Label, "\uFFFD"))
	if (m.Shape != NoShape || m.Label != "") && n.position.Rules().Contains(m.At) {
		n.marks = slices.Insert(n.marks, i, m)
	}
}

// MarkAt returns the mark on a point, which has no shape and no label if there is none.
func (n *Node) MarkAt(at logic.Point) Mark {
	if i, found := n.findMark(at); found {
		return n.marks[i]
	}
	return Mark{At: at}
}

func (n *Node) findMark(at logic.Point) (int, bool) {
	return slices.BinarySearchFunc(n.marks, at, func(m Mark, at logic.Point) int {
		if m.At.Col != at.Col {
			return m.At.Col - at.Col
		}
		return m.At.Row - at.Row
	})
}

func (n *Node) move() logic.Move {
	m, _ := n.position.Last()
	return m
}

func (n *Node) hasNotes() bool { return len(n.marks) > 0 || cleanComment(n.Comment) != "" }

// branch returns the first move of the variation that n is in, and nil on the main line.
func (n *Node) branch() *Node {
	for ; n.parent != nil; n = n.parent {
		if n.parent.next != n {
			return n
		}
	}
	return nil
}

// child returns the node that m leads to, or nil.
func (n *Node) child(m logic.Move) *Node {
	if n.next != nil && n.next.move() == m {
		return n.next
	}
	if i := slices.IndexFunc(n.variations, func(v *Node) bool { return v.move() == m }); i >= 0 {
		return n.variations[i]
	}
	return nil
}

// all yields n and every node after it.
func (n *Node) all() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for stack := []*Node{n}; len(stack) > 0; {
			top := stack[len(stack)-1]
			if !yield(top) {
				return
			}
			stack = append(stack[:len(stack)-1], top.variations...)
			if top.next != nil {
				stack = append(stack, top.next)
			}
		}
	}
}

// newStudy returns a study of one line, which leads to last.
func newStudy(last *logic.Position) *Study {
	s := &Study{nodes: last.Ply()}
	for p := last; p != nil; p = p.Prev() {
		n := &Node{position: p, next: s.start}
		if s.start != nil {
			s.start.parent = n
		}
		s.start = n
	}
	return s
}

// Start returns the node before the first move.
func (s *Study) Start() *Node { return s.start }

// End returns the last node of the main line.
func (s *Study) End() *Node {
	n := s.start
	for n.next != nil {
		n = n.next
	}
	return n
}

// Play returns the node that m leads to from n, and adds it if it is new: as the line's next move if nothing
// follows n yet, and else as a variation. Its error is a [*logic.MoveError], or an [*Error] for a full study.
func (s *Study) Play(n *Node, m logic.Move) (*Node, error) {
	return s.add(n, m, len(n.variations) > 0)
}

// Branch is [Study.Play] that never makes n's line longer, so a game that stops at n stays as it is.
func (s *Study) Branch(n *Node, m logic.Move) (*Node, error) { return s.add(n, m, true) }

func (s *Study) add(n *Node, m logic.Move, asVariation bool) (*Node, error) {
	if known := n.child(m); known != nil {
		return known, nil
	}
	if s.nodes >= maxNodes {
		return nil, &Error{Cause: StudyFull}
	}
	p, err := n.position.Play(m)
	if err != nil {
		return nil, err
	}
	s.nodes++
	added := &Node{position: p, parent: n}
	if asVariation || n.next != nil {
		n.variations = append(n.variations, added)
	} else {
		n.next = added
	}
	return added, nil
}

// Promote makes the variation that n is in change places with the line that it leaves.
// Repeat it until n is [Node.OnMainLine] to make that the game.
func (s *Study) Promote(n *Node) {
	first := n.branch()
	if first == nil {
		return
	}
	fork := first.parent
	fork.variations = slices.DeleteFunc(fork.variations, func(v *Node) bool { return v == first })
	if fork.next != nil {
		fork.variations = slices.Insert(fork.variations, 0, fork.next)
	}
	fork.next = first
}

// Delete removes n and all that follows it, and returns the node before it. If n continued a line,
// the first variation takes its place. The start stays, and is returned as it is.
func (s *Study) Delete(n *Node) *Node {
	fork := n.parent
	if fork == nil {
		return n
	}
	continued := fork.next == n
	s.remove(n)
	if continued && len(fork.variations) > 0 {
		s.Promote(fork.variations[0])
	}
	return fork
}

func (s *Study) remove(n *Node) {
	fork := n.parent
	if fork.child(n.move()) != n {
		return
	}
	for range n.all() {
		s.nodes--
	}
	if fork.next == n {
		fork.next = nil
	}
	fork.variations = slices.DeleteFunc(fork.variations, func(v *Node) bool { return v == n })
}
