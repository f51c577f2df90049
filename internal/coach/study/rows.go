package study

import (
	"slices"

	"fiverow/logic/record"
)

// Row is one row of the move list: some moves that follow each other in one line.
type Row struct {
	Moves []*record.Node
	Line  int  // 0 for the main line; the variations are counted in the order of the list
	Depth int  // how many variations it lies in
	First bool // it is the first row of its line
}

// Rows returns the move list, with at most columns moves a row. Variations stand below the move that they replace.
func (t *Tree) Rows(columns int) []Row {
	if t.rows == nil || t.columns != columns {
		l := lister{columns: max(1, columns), rows: []Row{}}
		l.addLine(t.Start(), 0)
		t.rows = l.rows
		t.columns = columns
	}
	return t.rows
}

// Columns returns the width for which Rows was last asked.
func (t *Tree) Columns() int { return t.columns }

// Find returns where a node stands in the list, and false for the start.
func Find(rows []Row, n *record.Node) (row, column int, ok bool) {
	for i := range rows {
		if column := slices.Index(rows[i].Moves, n); column >= 0 {
			return i, column, true
		}
	}
	return 0, 0, false
}

// lister breaks a tree into rows.
type lister struct {
	columns int
	lines   int // how many it has begun
	rows    []Row
}

// addLine adds the line that begins with a node, and each of its variations where it branches off.
func (l *lister) addLine(first *record.Node, depth int) {
	row := Row{Line: l.lines, Depth: depth, First: true}
	l.lines++
	endRow := func() {
		if len(row.Moves) > 0 {
			l.rows = append(l.rows, row)
			row = Row{Line: row.Line, Depth: depth}
		}
	}
	add := func(n *record.Node) {
		row.Moves = append(row.Moves, n)
		if len(row.Moves) == l.columns {
			endRow()
		}
	}
	if first.Parent() != nil {
		add(first)
	}
	for n := first; n != nil; n = n.Next() {
		if n.Next() != nil {
			add(n.Next())
		}
		for _, variation := range n.Variations() {
			endRow()
			l.addLine(variation, depth+1)
		}
	}
	endRow()
}
