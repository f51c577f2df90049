// Package stones is the engine's board for the games played with stones: all but Gotoku.
//
// For every empty point, axis and colour it keeps whether a stone there would force anything, and updates
// the points that a move touches. Wins and forced replies are read from that, exactly.
// Positions and moves are judged by the [network].
package stones

import (
	"math/bits"
	"slices"
	"sync"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Board is a game of stones. It implements [search.Board].
type Board struct {
	rules   logic.Rules
	variant logic.Variant
	limited bool // each side has a supply
	classifier

	lines  [numLines]uint64 // two bits a point, with five points of wall before the first
	stones [2]set
	empty  set
	cells  [numPoints]classes // each empty point's notable classes: see classifier.notables
	state
	netInput

	// What Unmake needs.
	past    []state
	changed []oldClasses
	flips   []stone

	seen []uint64 // the key of each position since sliding began, back to the last progress at least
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
	marked  [2]set      // where it would capture, or may foul
	threats [2][4]int16 // how many points hold each threat; the count of noThreat means nothing

	stonesKey uint64
	twiceKey  uint64 // of the positions that one more visit would draw
	left      int    // stones that can still be placed, by both sides together
	quiet     int
	supply    [2]int16 // always numPoints in a game with no limit
	passed    bool     // the last move was a pass, so another would draw
	last      [2]point // where each colour last moved to
	turn      logic.Colour
	outcome   logic.Outcome

	numChanged, numFlips, numSeen int // the lengths of the board's lists
}

// tables builds the package's tables on first use, and returns an example of each pattern.
var tables = sync.OnceValue(func() []window {
	buildGrid()
	buildOffsets()
	buildDistances()
	return numberPatterns()
})

// New returns the board of a position in any game but Gotoku.
func New(p *logic.Position) *Board {
	tables()
	b := &Board{rules: p.Rules(), variant: p.Variant(), classifier: classifierFor(p.Variant())}
	for i := range b.lines {
		b.lines[i] = ^uint64(0)
	}
	for at := range p.Points() {
		b.empty.add(pointOf(at))
		for _, pl := range places[pointOf(at)] {
			b.lines[pl.line] &^= wall << (pl.shift + 2*centre)
		}
	}
	for at := range p.Points() {
		if piece := p.At(at); piece != logic.Empty {
			b.flip(pointOf(at), logic.Colour(piece-logic.BlackStone))
		}
	}
	b.limited = !b.variant.Unlimited()
	if !b.limited {
		b.left = b.empty.count()
		b.supply = [2]int16{numPoints, numPoints}
	} else {
		b.supply = [2]int16{int16(p.Supply(logic.Black)), int16(p.Supply(logic.White))}
		b.left = int(b.supply[logic.Black] + b.supply[logic.White])
	}
	b.turn = p.Turn()
	b.quiet = p.Quiet()
	b.outcome = p.Outcome()
	if p.Sliding() {
		for _, earlier := range p.History()[p.Ply()-p.Quiet():] {
			b.visit(keyOf(earlier))
		}
	}
	b.last = [2]point{noPoint, noPoint}
	for _, q := range p.History()[max(1, p.Ply()-1):] {
		m, _ := q.Last()
		b.passed = m.Kind == logic.Pass
		if m.OnBoard() {
			b.last[q.Prev().Turn()] = pointOf(m.To)
		}
	}
	b.startViews()
	b.changed, b.flips = b.changed[:0], b.flips[:0]
	return b
}

// Clone returns an independent copy.
func (b *Board) Clone() search.Board {
	c := *b
	c.past = slices.Clone(b.past)
	c.changed = slices.Clone(b.changed)
	c.flips = slices.Clone(b.flips)
	c.seen = slices.Clone(b.seen)
	c.netInput = b.cloneNetInput()
	return &c
}

// classesAt returns c's notable classes on a point. The others read as noRow.
func (b *Board) classesAt(p point, c logic.Colour) classes { return b.cells[p].of(c) }

func (b *Board) window(p point, axis int) window {
	pl := places[p][axis]
	return window(b.lines[pl.line] >> (pl.shift & 63))
}

// allClasses works out a point's classes, notable or not, as if it were empty.
func (b *Board) allClasses(p point) (cl classes) {
	for axis := range steps {
		cl |= b.classify(b.window(p, axis)) << (8 * axis)
	}
	return cl
}

// classesIf returns a point's notable classes if its window on one axis were w.
func (b *Board) classesIf(p point, axis int, w window) classes {
	shift := 8 * uint(axis) & 31
	return b.cells[p]&^(0xff<<shift) | b.notable(w)<<shift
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
	var own classes
	for axis, pl := range &places[p] {
		line := b.lines[pl.line]
		w := window(line >> (pl.shift & 63))
		if !b.crowded(w | window(stoneBits(c))<<(2*centre)) {
			continue
		}
		if w.at(centre) == vacant {
			own |= b.notable(w) << (8 * axis)
		}
		for rest := w.vacancies() & b.reachMask; rest != 0; rest &= rest - 1 {
			offset := bits.TrailingZeros64(uint64(rest)) - 2*centre
			q := p + point(offset>>1)*steps[axis]
			if after := b.classesIf(q, axis, window(line>>((int(pl.shift)+offset)&63))); after != b.cells[q] {
				b.update(q, after)
			}
		}
	}
	if own != b.cells[p] {
		b.update(p, own)
	}
}

// update changes a cell, and keeps the sets and counts of threats in step.
func (b *Board) update(p point, after classes) {
	before := b.cells[p]
	b.cells[p] = after
	b.changed = append(b.changed, oldClasses{before, p})
	for c := range logic.Colour(2) {
		before, after := before.of(c), after.of(c)
		if before == after { // most changes concern one colour only
			continue
		}
		was, is := before.threat(), after.threat()
		b.threats[c][was]--
		b.threats[c][is]++
		if (was == noThreat) != (is == noThreat) {
			b.fours[c].flip(p)
		}
		if fouls := b.hasFouls(c); fouls && before.mayFoul() != after.mayFoul() || !fouls && before.marked() != after.marked() {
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

// A placement's code is its point plus one. A slide's is firstSlide, plus eight times its origin, plus its direction.
const (
	passMove   = firstSlide - 1
	firstSlide = 512
)

func placement(p point) search.Move { return search.Move(p + 1) }

func slide(from point, direction int) search.Move {
	return firstSlide + search.Move(from)*8 + search.Move(direction)
}

// ends returns the point that a move leaves, or noPoint, and the one that it goes to.
func ends(m search.Move) (from, to point) {
	if m < firstSlide {
		return noPoint, point(m - 1)
	}
	from = point(m-firstSlide) / 8
	return from, from.neighbour(int(m % 8))
}

// Encode returns the code of a placement, a slide or a pass.
func Encode(m logic.Move) search.Move {
	if m.Kind == logic.Pass {
		return passMove
	}
	if m.Kind == logic.Slide {
		for direction, d := range neighbours {
			if m.To == (logic.Point{Col: m.From.Col + d.Col, Row: m.From.Row + d.Row}) {
				return slide(pointOf(m.From), direction)
			}
		}
	}
	return placement(pointOf(m.To))
}

// Decode is the reverse of Encode.
func Decode(m search.Move) logic.Move {
	if m == passMove {
		return logic.Move{Kind: logic.Pass}
	}
	from, to := ends(m)
	if from == noPoint {
		return logic.Move{Kind: logic.Place, To: to.logic()}
	}
	return logic.Move{Kind: logic.Slide, From: from.logic(), To: to.logic()}
}

// Encode calls the function [Encode], since a move has the same code in every position.
func (*Board) Encode(m logic.Move) search.Move { return Encode(m) }

// Decode calls the function [Decode].
func (*Board) Decode(m search.Move) logic.Move { return Decode(m) }
