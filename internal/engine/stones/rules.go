package stones

import (
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Turn returns the side to move.
func (b *Board) Turn() logic.Colour { return b.turn }

// Outcome returns how the game ended, if it has.
func (b *Board) Outcome() logic.Outcome { return b.outcome }

func (b *Board) sliding() bool { return b.left == 0 }

// alternating returns for how many more plies the sides are sure to place stones in turn.
func (b *Board) alternating() int {
	return min(b.left, 2*int(b.supply[b.turn&1]), 2*int(b.supply[b.turn&1^1])+1)
}

// beside returns what lies next to a point in one of the eight directions.
func (b *Board) beside(p point, direction int) uint64 {
	return b.window(p, direction%4).at(centre + 1 - direction/4*2)
}

// ways returns the directions in which a point has an empty neighbour.
func (b *Board) ways(p point) (directions ways) {
	for axis := range steps {
		free := b.window(p, axis).vacancies()
		directions |= ways(free>>(2*centre+2)&1|free>>(2*centre-2)&1<<4) << axis
	}
	return directions
}

// Legal appends every legal move: forbidden points too, and last a pass where the game has one.
func (b *Board) Legal(moves []search.Move) []search.Move {
	if !b.sliding() {
		for p := range b.empty.all {
			moves = append(moves, placement(p))
		}
		if b.variant.Passes {
			moves = append(moves, passMove)
		}
		return moves
	}
	for p := range b.stones[b.turn].all {
		for direction := range b.ways(p).all {
			moves = append(moves, slide(p, direction))
		}
	}
	return moves
}

func (b *Board) canSlide(c logic.Colour) bool {
	for p := range b.stones[c].all {
		if b.ways(p) != 0 {
			return true
		}
	}
	return false
}

// WinningMove returns a move that makes five, or NoMove.
func (b *Board) WinningMove() search.Move {
	switch {
	case b.threats[b.turn][fiveMade] == 0:
		return search.NoMove
	case b.sliding():
		return b.winningSlide(b.turn)
	}
	return placement(b.find(b.turn, fiveMade))
}

// winningSlide returns a slide that makes five for c, or NoMove. A row may need the very stone that could reach its gap.
func (b *Board) winningSlide(c logic.Colour) search.Move {
	for to := range b.fours[c].all {
		cl := b.classesAt(to, c)
		if cl.threat() != fiveMade {
			continue
		}
		for direction := range neighbours {
			if b.beside(to, direction) != stoneBits(c) {
				continue
			}
			axis := direction % 4
			without := b.window(to, axis).flip(centre+1-direction/4*2, c)
			if b.classesIf(to, axis, without).of(c).threat() == fiveMade {
				return slide(to.neighbour(direction), direction^4)
			}
		}
	}
	return search.NoMove
}

func (b *Board) push() {
	b.numChanged, b.numFlips, b.numSeen = len(b.changed), len(b.flips), len(b.seen)
	b.past = append(b.past, b.state)
}

// Make plays a legal move.
func (b *Board) Make(m search.Move) {
	b.push()
	mover := b.turn
	if m == passMove {
		if b.passed {
			b.outcome.Reason = logic.ByAgreement
		}
		b.turn = mover.Other()
		b.passed = true
		return
	}
	from, to := ends(m)
	if from != noPoint {
		b.flip(from, mover)
		b.quiet++
	}
	made := b.classesAt(to, mover)
	foul := b.forbids(to, mover)
	b.flip(to, mover)
	if made.marked() && b.variant.Captures {
		b.capture(to, mover)
		b.quiet = 0
	}
	b.last[mover] = to
	if from == noPoint {
		b.spendStone()
	} else {
		b.turn = mover.Other()
		b.afterLastStone(false)
	}
	if made.atLeast(fiveInRow) != 0 {
		b.outcome = logic.Outcome{Reason: logic.ByFive, Winner: mover}
	} else if foul {
		b.outcome = logic.Outcome{Reason: logic.ByFoul, Winner: logic.White}
	}
}

// spendStone ends a turn in which a stone was placed. A side whose stones have run out is skipped.
func (b *Board) spendStone() {
	if b.limited {
		b.supply[b.turn&1]--
	}
	b.left--
	b.passed = false
	if b.supply[b.turn&1^1] > 0 || b.left == 0 {
		b.turn = b.turn.Other()
	}
	if b.left == 0 {
		b.afterLastStone(true)
	}
}

// Pass lets the turn go by, as if a stone had been spent far away, or a slide wasted.
// Unlike the tournament forms' pass it is no move of the game, but shows what is threatened. Unmake takes it back.
func (b *Board) Pass() {
	b.push()
	if b.sliding() {
		b.turn = b.turn.Other()
	} else {
		b.spendStone()
	}
}

func (b *Board) capture(p point, c logic.Colour) {
	for axis, step := range steps {
		for _, side := range [2]point{-1, 1} {
			if b.window(p, axis).encloses(c, int(side)) {
				b.flip(p+side*step, c.Other())
				b.flip(p+2*side*step, c.Other())
			}
		}
	}
}

// afterLastStone settles the turn and the draws once no stone is left to place.
func (b *Board) afterLastStone(justPlaced bool) {
	switch {
	case !b.limited:
		b.outcome.Reason = logic.ByFullBoard
		return
	case !b.rules.Slide:
		b.outcome.Reason = logic.ByStones
		return
	case justPlaced:
		b.turn = logic.White
	}
	if !b.canSlide(b.turn) {
		b.turn = b.turn.Other()
	}
	if b.quiet == 0 {
		b.twiceKey = 0
	}
	if b.visit(b.key()) >= 3 {
		b.outcome.Reason = logic.ByRepetition
	} else if b.quiet >= b.variant.Limit {
		b.outcome.Reason = logic.ByLimit
	}
}

// visit notes that a position stands, and returns how often it has since the last progress.
func (b *Board) visit(key uint64) (times int) {
	b.seen = append(b.seen, key)
	for _, earlier := range b.seen[max(0, len(b.seen)-1-b.quiet):] {
		if earlier == key {
			times++
		}
	}
	if times == 2 {
		b.twiceKey ^= mix(key)
	}
	return times
}

// Unmake takes back the last move or pass.
func (b *Board) Unmake() {
	last := len(b.past) - 1
	b.state = b.past[last]
	b.past = b.past[:last]
	for _, old := range slices.Backward(b.changed[b.numChanged:]) {
		b.cells[old.at] = old.classes
	}
	for _, s := range b.flips[b.numFlips:] {
		b.flipBits(s)
	}
	b.changed = b.changed[:b.numChanged]
	b.flips = b.flips[:b.numFlips]
	b.seen = b.seen[:b.numSeen]
	if b.views[len(b.views)-1].numFlips > b.numFlips {
		b.dropView()
	}
}

// Hash covers the stones, the turn, the rules, the supply, and how near the draws are.
func (b *Board) Hash() uint64 {
	rest := uint64(b.supply[logic.Black])<<48 | uint64(b.left)<<32 | uint64(b.quiet)<<24 | uint64(b.rules.Size)<<16 | uint64(b.rules.Game)<<12
	if b.rules.Slide {
		rest |= 1 << 11
	}
	if b.passed {
		rest |= 1 << 10
	}
	return b.key() ^ b.twiceKey ^ mix(rest)
}

// key is the same for positions that count as a repetition.
func (b *Board) key() uint64 { return b.stonesKey ^ turnKey(b.turn) }

func keyOf(p *logic.Position) uint64 {
	key := turnKey(p.Turn())
	for at := range p.Points() {
		if piece := p.At(at); piece != logic.Empty {
			key ^= stoneKey(pointOf(at), logic.Colour(piece-logic.BlackStone))
		}
	}
	return key
}

func stoneKey(p point, c logic.Colour) uint64 { return mix(2*uint64(p) + uint64(c) + 1) }

func turnKey(c logic.Colour) uint64 { return stoneKey(numPoints, c) }

// mix scatters a number's bits.
func mix(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>29) * 0xd6e8feb86659fd93
	return x ^ x>>32
}

// This file holds Renju's forbidden points. A line alone can be a foul, which the classifier marks. Two fours can be
// read from the classes too. Only two threes need the rest of the board, as a three counts only if it may grow.

// forbids reports whether c would lose by a stone on an empty point.
func (b *Board) forbids(p point, c logic.Colour) bool {
	return b.hasFouls(c) && b.foul(p, b.classesAt(p, c))
}

func (b *Board) hasFouls(c logic.Colour) bool { return b.variant.Fouls && c == logic.Black }

// mayFoul reports whether black's classes could be a foul. If not, no white stone can make them one.
func (cl classes) mayFoul() bool {
	return cl.marked() || cl.twice(closedFour) || severalBits(cl.atLeast(openThree)&^cl.atLeast(closedFour))
}

// foul reports whether an empty point with these classes is forbidden to Black.
func (b *Board) foul(p point, cl classes) bool {
	switch {
	case !cl.mayFoul() || cl.atLeast(fiveInRow) != 0:
		return false
	case cl.marked() || cl.twice(closedFour):
		return true
	}
	b.flipBits(stone{p, logic.Black})
	threes := 0
	for axis := range steps {
		if cl.line(axis) == openThree && b.growsToOpenFour(p, axis) {
			threes++
		}
	}
	b.flipBits(stone{p, logic.Black})
	return threes >= 2
}

// growsToOpenFour reports whether Black may turn the three through p into an open four.
// The trial stones are in the lines but not in the cells, so it works the classes out afresh.
func (b *Board) growsToOpenFour(p point, axis int) bool {
	w := b.window(p, axis)
	for i := centre - 3; i <= centre+3; i++ {
		if w.at(i) != vacant || b.classify(w.flip(i, logic.Black)).line(0) != openFour {
			continue
		}
		fourth := p + point(i-centre)*steps[axis]
		if cl := b.allClasses(fourth).of(logic.Black); cl.atLeast(fiveInRow) == 0 && !b.foul(fourth, cl) {
			return true
		}
	}
	return false
}

// dropForbidden takes from a set the points that are forbidden to the side to move.
func (b *Board) dropForbidden(points *set) {
	if !b.hasFouls(b.turn) {
		return
	}
	for p := range b.marked[logic.Black].all {
		if points.has(p) && b.foul(p, b.classesAt(p, logic.Black)) {
			points.flip(p)
		}
	}
}

// aimsAtFoul reports whether White's four on p would have to be blocked on a point that may be forbidden.
func (b *Board) aimsAtFoul(p point) bool {
	for axis, step := range steps {
		if b.classesAt(p, logic.White).line(axis) != closedFour {
			continue
		}
		w := b.window(p, axis)
		for i := centre - 4; i <= centre+4; i++ {
			if i != centre && w.at(i) == vacant && b.marked[logic.Black].has(p+point(i-centre)*step) &&
				b.classify(w.flip(i, logic.White)).of(logic.White).line(0) == fiveInRow {
				return true
			}
		}
	}
	return false
}
