// Package stones is the engine's board for the games played with stones: all but Gotoku.
//
// For every empty point, axis and colour it keeps the class of the line that a stone there would make,
// and updates those that a move touches. Wins, forced replies and the evaluation are all read from that.
package stones

import (
	"math/bits"
	"slices"
	"sync"

	"fiverow/internal/ai/search"
	"fiverow/logic"
)

// Board is a game of stones. It implements [search.Board].
type Board struct {
	rules logic.Rules
	classifier
	reachMask uint64 // the low bit of each point of a window that its centre affects

	lines  [numLines]uint64 // two bits a point, with five points of wall before the first
	stones [2]set
	empty  set
	cells  [numPoints]cell
	state

	// What Unmake needs.
	past    []state
	changes []change
	flips   []stone

	seen   []uint64 // the key of each position since sliding began, back to the last progress at least
	totals []total  // the evaluation's sums for the positions in past, and for this one
}

// cell is what the board knows of an empty point. An occupied one's is zero.
type cell struct {
	classes classes
}

// change is one cell's update.
type change struct {
	before, after cell
	at            point
}

type stone struct {
	at     point
	colour logic.Colour
}

// state is the part of a board that is restored by copying.
type state struct {
	fours    [2]set      // where a colour would make a four or five
	captures [2]set      // where it would capture
	near     set         // close to where a stone is or was
	threats  [2][4]int16 // how many points hold each threat

	stonesKey uint64
	twiceKey  uint64 // of the positions that one more visit would draw
	left      int    // stones that can still be placed, by both sides in turn
	quiet     int
	turn      logic.Colour
	outcome   logic.Outcome

	numChanges, numFlips, numSeen int // the lengths of the board's lists
}

var buildTables = sync.OnceFunc(func() {
	buildGrid()
	buildValues()
})

// New returns the board of a position in any game but Gotoku.
func New(p *logic.Position) *Board {
	buildTables()
	b := &Board{rules: p.Rules(), classifier: classifierFor(p.Rules().Game)}
	for n := 1; n <= b.reach; n++ {
		b.reachMask |= 1<<(2*(centre-n)) | 1<<(2*(centre+n))
	}
	for i := range b.lines {
		b.lines[i] = ^uint64(0)
	}
	for at := range p.Points() {
		b.empty.add(pointOf(at))
		for _, pl := range places[pointOf(at)] {
			b.lines[pl.line] &^= wall << (pl.shift + 2*centre)
		}
	}
	for at := range b.empty.all {
		b.update(at, b.freshCell(at))
	}
	b.left = p.Supply(logic.Black) + p.Supply(logic.White)
	for at := range p.Points() {
		if piece := p.At(at); piece != logic.Empty {
			b.flip(pointOf(at), logic.Colour(piece-logic.BlackStone))
		} else if b.rules.Game.Tournament() {
			b.left++
		}
	}
	b.turn, b.quiet, b.outcome = p.Turn(), p.Quiet(), p.Outcome()
	if p.Sliding() {
		for _, earlier := range p.History()[p.Ply()-p.Quiet():] {
			b.visit(keyOf(earlier))
		}
	}
	b.totals = []total{b.sum(total{}, b.changes)}
	b.changes, b.flips = b.changes[:0], b.flips[:0]
	return b
}

// Clone returns an independent copy.
func (b *Board) Clone() search.Board {
	c := *b
	c.past, c.changes, c.flips = slices.Clone(b.past), slices.Clone(b.changes), slices.Clone(b.flips)
	c.seen, c.totals = slices.Clone(b.seen), slices.Clone(b.totals)
	return &c
}

// Lines returns what c's stone would make on an empty point: along its row, its column, and the rising
// and the falling diagonal. An occupied point has [None].
func (b *Board) Lines(at logic.Point, c logic.Colour) [4]Line {
	cl := b.classesAt(pointOf(at), c)
	return [4]Line{cl.line(0), cl.line(1), cl.line(2), cl.line(3)}
}

// Captures reports whether c's stone would take a pair on arriving at an empty point.
func (b *Board) Captures(at logic.Point, c logic.Colour) bool { return b.captures[c].has(pointOf(at)) }

func (b *Board) classesAt(p point, c logic.Colour) classes { return b.cells[p].classes.of(c) }

func (b *Board) window(p point, axis int) window {
	pl := places[p][axis]
	return window(b.lines[pl.line] >> (pl.shift & 63))
}

// freshCell works out a point's cell, as if it were empty.
func (b *Board) freshCell(p point) (c cell) {
	for axis := range steps {
		c = b.withWindow(c, axis, b.window(p, axis))
	}
	return c
}

func (b *Board) withWindow(c cell, axis int, w window) cell {
	shift := 8 * uint(axis) & 31
	return cell{c.classes&^(0xff<<shift) | b.classify(w)<<shift}
}

// flipBits puts a stone on or takes it off, but leaves the cells as they are.
func (b *Board) flipBits(s stone) {
	for _, pl := range &places[s.at] {
		b.lines[pl.line] ^= stoneBits(s.colour) << ((pl.shift + 2*centre) & 63)
	}
	b.stones[s.colour].flip(s.at)
	b.empty.flip(s.at)
}

// flip puts c's stone on a point or takes it off, and updates the cells in line with it.
func (b *Board) flip(p point, c logic.Colour) {
	b.flipBits(stone{p, c})
	b.flips = append(b.flips, stone{p, c})
	b.stonesKey ^= stoneKey(p, c)
	if b.empty.has(p) {
		b.update(p, b.freshCell(p))
	} else {
		b.update(p, cell{})
		b.near.unite(&nearby[p])
	}
	for axis, pl := range &places[p] {
		line := b.lines[pl.line]
		w := line >> (pl.shift & 63)
		for vacancies := ^(w | w>>1) & b.reachMask; vacancies != 0; vacancies &= vacancies - 1 {
			offset := bits.TrailingZeros64(vacancies) - 2*centre
			q := p + point(offset>>1)*steps[axis]
			b.update(q, b.withWindow(b.cells[q], axis, window(line>>((int(pl.shift)+offset)&63))))
		}
	}
}

func (b *Board) update(p point, after cell) {
	before := b.cells[p]
	b.cells[p] = after
	b.changes = append(b.changes, change{before, after, p})
	if before.classes.atLeast(Four)|after.classes.atLeast(Four) != 0 || (before.classes ^ after.classes).captures() {
		b.recount(p, before.classes, after.classes)
	}
}

// recount keeps the sets and counts of threats in step with a cell.
func (b *Board) recount(p point, before, after classes) {
	for c := range logic.Colour(2) {
		was, is := before.of(c).threat(), after.of(c).threat()
		b.threats[c][was]--
		b.threats[c][is]++
		if (was == noThreat) != (is == noThreat) {
			b.fours[c].flip(p)
		}
		if before.of(c).captures() != after.of(c).captures() {
			b.captures[c].flip(p)
		}
	}
}

// find returns a point where c has the threat, or noPoint.
func (b *Board) find(c logic.Colour, t threat) point {
	if b.threats[c][t] > 0 {
		for p := range b.fours[c].all {
			if b.classesAt(p, c).threat() == t {
				return p
			}
		}
	}
	return noPoint
}
