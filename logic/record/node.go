package record

import (
	"iter"
	"slices"
	"strings"

	"fiverow/logic"
	"fiverow/logic/record/internal/plain"
)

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
	m.Label = plain.OneLine(strings.ToValidUTF8(m.Label, "\uFFFD"))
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

func (n *Node) hasNotes() bool { return len(n.marks) > 0 || plain.Comment(n.Comment) != "" }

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
