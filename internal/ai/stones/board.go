// Package stones is the engine's board for the games played with stones: all but Gotoku.
//
// For every empty point, axis and colour it keeps the class of the line that a stone there would make,
// and updates those that a move touches. Wins and forced replies are read from that, exactly. The same
// updates feed the [network], which judges positions and moves.
package stones

import (
	"math/bits"
	"slices"
	"sync"

	"fiverow/internal/ai/search"
	"fiverow/internal/ai/stones/network"
	"fiverow/logic"
)

// Board is a game of stones. It implements [search.Board].
type Board struct {
	rules   logic.Rules
	variant logic.Variant
	limited bool // each side has a supply
	net     *network.Network
	heads   [2]*network.Head // by the side to move
	classifier
	reachMask uint64 // the low bit of each point of a window that its centre affects

	lines  [numLines]uint64 // two bits a point, with five points of wall before the first
	stones [2]set
	empty  set
	cells  [numPoints]cell
	state

	// What Unmake needs.
	past    []state
	changes []network.Change // each update of a cell's patterns,
	changed []oldClasses     // and the rest of it
	flips   []stone

	seen []uint64      // the key of each position since sliding began, back to the last progress at least
	sums []network.Sum // for the positions in past and this one, as far as they were needed

	// Room for Candidates to work in.
	points [numPoints]network.Patterns
	merits [numPoints]int32
}

// cell is what the board knows of an empty point. An occupied one's is zero.
type cell struct {
	patterns network.Patterns
	classes  classes
}

type oldClasses struct {
	classes classes
	at      point
}

type stone struct {
	at     point
	colour logic.Colour
}

// state is the part of a board that is restored by copying.
type state struct {
	fours   [2]set      // where a colour would make a four or five
	marked  [2]set      // where it would capture, or foul along one line
	near    set         // close to where a stone is or was
	threats [2][4]int16 // how many points hold each threat; the count of noThreat means nothing

	stonesKey uint64
	twiceKey  uint64 // of the positions that one more visit would draw
	left      int    // stones that can still be placed, by both sides together
	quiet     int
	supply    [2]int16 // numPoints for good, where it has no limit
	passed    bool     // the last move was a pass, so another would draw
	last      [2]point // where each colour last moved to
	turn      logic.Colour
	outcome   logic.Outcome

	numChanges, numFlips, numSeen int // the lengths of the board's lists
}

// tables builds the package's tables on first use, and returns an example of each pattern.
var tables = sync.OnceValue(func() []window {
	buildGrid()
	buildValues()
	buildOdds()
	buildOffsets()
	return numberPatterns()
})

// New returns the board of a position in any game but Gotoku.
func New(p *logic.Position) *Board {
	tables()
	b := &Board{rules: p.Rules(), variant: p.Variant(), classifier: classifierFor(p.Variant())}
	b.net = network.Trained()
	for _, c := range logic.Colours {
		b.heads[c] = &b.net.Heads[network.HeadFor(b.variant, c)]
	}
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
	for at := range p.Points() {
		if piece := p.At(at); piece != logic.Empty {
			b.flip(pointOf(at), logic.Colour(piece-logic.BlackStone))
		}
	}
	if b.limited = !b.variant.Unlimited(); !b.limited {
		b.left, b.supply = b.empty.count(), [2]int16{numPoints, numPoints}
	} else {
		b.supply = [2]int16{int16(p.Supply(logic.Black)), int16(p.Supply(logic.White))}
		b.left = int(b.supply[logic.Black] + b.supply[logic.White])
	}
	b.turn, b.quiet, b.outcome = p.Turn(), p.Quiet(), p.Outcome()
	if p.Sliding() {
		for _, earlier := range p.History()[p.Ply()-p.Quiet():] {
			b.visit(keyOf(earlier))
		}
	}
	b.last = [2]point{noPoint, noPoint}
	for _, q := range p.History()[max(1, p.Ply()-1):] {
		m, _ := q.Last()
		if b.passed = m.Kind == logic.Pass; m.OnBoard() {
			b.last[q.Prev().Turn()] = pointOf(m.To)
		}
	}
	b.sums = make([]network.Sum, 1)
	b.net.Update(&b.sums[0], b.changes)
	b.changes, b.changed, b.flips = b.changes[:0], b.changed[:0], b.flips[:0]
	return b
}

// Clone returns an independent copy.
func (b *Board) Clone() search.Board {
	c := *b
	c.past, c.changes, c.flips = slices.Clone(b.past), slices.Clone(b.changes), slices.Clone(b.flips)
	c.changed, c.seen, c.sums = slices.Clone(b.changed), slices.Clone(b.seen), slices.Clone(b.sums)
	return &c
}

// Lines returns what c's stone would make on an empty point: along its row, its column, and the rising
// and the falling diagonal. An occupied point has [None].
func (b *Board) Lines(at logic.Point, c logic.Colour) [4]Line {
	cl := b.classesAt(pointOf(at), c)
	return [4]Line{cl.line(0), cl.line(1), cl.line(2), cl.line(3)}
}

func (b *Board) classesAt(p point, c logic.Colour) classes { return b.cells[p].classes.of(c) }

func (b *Board) window(p point, axis int) window {
	pl := places[p][axis]
	return window(b.lines[pl.line] >> (pl.shift & 63))
}

// freshCell works out a point's cell, as if it were empty.
func (b *Board) freshCell(p point) (c cell) {
	for axis := range steps {
		w := b.window(p, axis)
		c.patterns |= network.Patterns(patternOf[w.inner()]) << (16 * axis)
		c.classes |= b.classify(w) << (8 * axis)
	}
	return c
}

// classesIf returns a point's classes if its window on one axis were w.
func (b *Board) classesIf(p point, axis int, w window) classes {
	shift := 8 * uint(axis) & 31
	return b.cells[p].classes&^(0xff<<shift) | b.classify(w)<<shift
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
	for axis := range steps {
		b.updateLine(p, axis)
	}
}

// updateLine updates the cells within reach of p on one axis. Much of a search's time is spent here.
func (b *Board) updateLine(p point, axis int) {
	pl := places[p][axis]
	line, step := b.lines[pl.line], steps[axis]
	w := line >> (pl.shift & 63)
	vacancies := ^(w | w>>1) & b.reachMask
	classShift, patternShift := 8*uint(axis)&31, 16*uint(axis)&63
	for ; vacancies != 0; vacancies &= vacancies - 1 {
		offset := bits.TrailingZeros64(vacancies) - 2*centre
		q, w := p+point(offset>>1)*step, window(line>>((int(pl.shift)+offset)&63))
		c := &b.cells[q]
		before := *c
		after := cell{
			before.patterns&^(0xffff<<patternShift) | network.Patterns(patternOf[w.inner()])<<patternShift,
			before.classes&^(0xff<<classShift) | b.classify(w)<<classShift,
		}
		*c = after
		b.changes = append(b.changes, network.Change{Before: before.patterns, After: after.patterns})
		b.changed = append(b.changed, oldClasses{before.classes, q})
		if before.classes.forcing()|after.classes.forcing() != 0 {
			b.recount(q, before.classes, after.classes)
		}
	}
}

func (b *Board) update(p point, after cell) {
	before := b.cells[p]
	b.cells[p] = after
	b.changes = append(b.changes, network.Change{Before: before.patterns, After: after.patterns})
	b.changed = append(b.changed, oldClasses{before.classes, p})
	if before.classes.forcing()|after.classes.forcing() != 0 {
		b.recount(p, before.classes, after.classes)
	}
}

// recount keeps the sets and counts of threats in step with a cell.
func (b *Board) recount(p point, before, after classes) {
	for c := range logic.Colour(2) {
		if (before.forcing() | after.forcing()).of(c) == 0 { // most changes concern one colour only
			continue
		}
		was, is := before.of(c).threat(), after.of(c).threat()
		b.threats[c][was]--
		b.threats[c][is]++
		if (was == noThreat) != (is == noThreat) {
			b.fours[c].flip(p)
		}
		if before.of(c).marked() != after.of(c).marked() {
			b.marked[c].flip(p)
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
