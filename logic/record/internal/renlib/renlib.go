// Package renlib takes RenLib's libraries apart: a header, and then a tree of moves, depth first.
package renlib

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"fiverow/logic"
)

// Signature is what a library begins with.
const Signature = "\xffRenLib\xff"

// Size is the size of every library's board.
const Size = 15

const (
	headerLength  = 20
	newestVersion = "\x03\x04"
)

// The flags of a node. The last is from the two more bytes that an extended node has.
const (
	hasSibling = 0x80
	endsLine   = 0x40
	oldComment = 0x20
	marked     = 0x10
	hasComment = 0x08
	noMove     = 0x02
	extended   = 0x01
	hasLabel   = 0x100
)

// ErrCutOff says that the file ends within its header or a node.
var ErrCutOff = errors.New("the library is cut off")

// VersionError names a version that is later than those we know, as in "RenLib 4.0".
type VersionError string

func (e VersionError) Error() string { return string(e) }

// PointError is a byte that names no point, where move Number should stand.
type PointError struct {
	Number int
	Byte   byte
}

func (e *PointError) Error() string { return fmt.Sprintf("byte %02X", e.Byte) }

// Node is a move, or just a place for a label or a comment.
type Node struct {
	parent int32 // the index of the node before it, or -1
	depth  int32 // how many moves lead to it
	text   int32 // where its comment and label begin in the file
	flags  uint16
	point  byte
}

// Point returns the point that the node names. The root and a pass name none.
func (n Node) Point() (logic.Point, bool) {
	return logic.Point{Col: int(n.point&15) - 1, Row: Size - 1 - int(n.point>>4)}, n.point != 0
}

// Move returns the node's move, and false if it is none.
func (n Node) Move() (logic.Move, bool) {
	if at, ok := n.Point(); ok {
		return logic.Move{To: at}, n.flags&noMove == 0
	}
	return logic.Move{Kind: logic.Pass}, n.flags&noMove == 0
}

// Depth returns how many moves lead to the node.
func (n Node) Depth() int { return int(n.depth) }

// HasSibling reports whether another node in this one's place follows, once all after this one has ended.
func (n Node) HasSibling() bool { return n.flags&hasSibling != 0 }

// EndsLine reports whether no move follows the node.
func (n Node) EndsLine() bool { return n.flags&endsLine != 0 }

// Marked reports whether the author has marked the node.
func (n Node) Marked() bool { return n.flags&marked != 0 }

// Library is a file's tree.
type Library struct {
	Nodes      []Node // depth first
	Unfinished bool   // the file ends between two nodes, before its tree does
	data       string
}

// Parse reads a file that begins with [Signature].
func Parse(data string) (*Library, error) {
	if len(data) < headerLength {
		return nil, ErrCutOff
	}
	if version := data[len(Signature):][:2]; version > newestVersion {
		return nil, VersionError(fmt.Sprintf("RenLib %d.%d", version[0], version[1]))
	}
	l := &Library{Nodes: make([]Node, 0, len(data)/2), data: data}
	var waiting []Node // those whose siblings are still to come
	var whole, anyEnded bool
	next := Node{parent: -1}
	padding := len(strings.TrimRight(data, "\x00\x1a\r\n"))
	for at := headerLength; at < len(data) && (!whole || at < padding); {
		n, end, err := l.read(next, at)
		if err != nil {
			return nil, err
		}
		at = end
		next = Node{parent: int32(len(l.Nodes)), depth: n.depth}
		l.Nodes = append(l.Nodes, n)
		if _, isMove := n.Move(); isMove {
			next.depth++
		}
		if n.HasSibling() {
			waiting = append(waiting, n)
		}
		whole = n.EndsLine() && len(waiting) == 0
		anyEnded = anyEnded || n.EndsLine()
		if last := len(waiting) - 1; n.EndsLine() && last >= 0 {
			next = waiting[last]
			waiting = waiting[:last]
		}
	}
	// RenLib saves a position as one line that never ends, and whose moves may still tell of siblings.
	l.Unfinished = anyEnded && !whole
	return l, nil
}

// read fills in the node that stands at a byte, and returns where it ends.
func (l *Library) read(n Node, at int) (Node, int, error) {
	if at+2 > len(l.data) {
		return n, 0, ErrCutOff
	}
	n.point, n.flags = l.data[at], uint16(l.data[at+1])
	if point, ok := n.Point(); ok && (point.Col < 0 || point.Row < 0) {
		return n, 0, &PointError{Number: n.Depth() + 1, Byte: n.point}
	}
	if n.point == 0 && at == headerLength {
		n.flags |= noMove // it is the root, and no pass
	}
	at += 2
	if n.flags&extended != 0 {
		if at+2 > len(l.data) {
			return n, 0, ErrCutOff
		}
		n.flags |= uint16(l.data[at+1]) << 8
		at += 2
	}
	n.text = int32(at)
	_, _, end := l.texts(n)
	if end < 0 {
		return n, 0, ErrCutOff
	}
	return n, end, nil
}

// Texts returns a node's comment and label, in the character set of the author's computer. Byte 8 follows a comment's title.
func (l *Library) Texts(n Node) (comment, label string) {
	comment, label, _ = l.texts(n)
	return comment, label
}

// texts also returns where they end, which is -1 if the file ends first.
func (l *Library) texts(n Node) (comment, label string, end int) {
	end = int(n.text)
	if n.flags&(oldComment|hasComment) != 0 {
		comment, end = l.textAt(end, n.flags&oldComment != 0)
	}
	if n.flags&hasLabel != 0 && end >= 0 {
		label, end = l.textAt(end, false)
	}
	return comment, label, end
}

// textAt reads text up to a zero, and its padding to an even length. An old comment is ASCII, whose last letter has its top bit set.
func (l *Library) textAt(from int, old bool) (text string, end int) {
	for at := from; at < len(l.data); at++ {
		switch b := l.data[at]; {
		case b == 0:
			return l.data[from:at], at&^1 + 2
		case old && b >= 0x80:
			return l.data[from:at] + string(rune(b-0x80)), at&^1 + 2
		}
	}
	return "", -1
}

// Part is the nodes from one index up to another.
type Part struct{ From, To int }

// Split cuts the tree into parts of no more than so many nodes, each time where a line branches off as early as possible.
func (l *Library) Split(most int) []Part {
	var parts []Part
	from := 0
	for len(l.Nodes)-from > most {
		cut := from + most
		for i := cut; i > from+most/2; i-- {
			if l.Nodes[i].depth < l.Nodes[cut].depth {
				cut = i
			}
		}
		parts = append(parts, Part{from, cut})
		from = cut
	}
	return append(parts, Part{from, len(l.Nodes)})
}

// Tree returns a part as a tree of its own: the nodes that lead to its first, and then its own.
func (l *Library) Tree(p Part) []Node {
	if p.From == p.To {
		return nil
	}
	var nodes []Node
	for i := l.Nodes[p.From].parent; i >= 0; i = l.Nodes[i].parent {
		nodes = append(nodes, l.Nodes[i])
	}
	slices.Reverse(nodes)
	return append(nodes, l.Nodes[p.From:p.To]...)
}
