package stones

import (
	"math/bits"

	"fiverow/internal/ai/search"
	"fiverow/internal/ai/stones/network"
	"fiverow/logic"
)

// patternOf numbers the inner windows for the network. A window and its mirror image share a number,
// and swapping the colours flips its lowest bit.
var patternOf [1 << 16]uint16

// numberPatterns fills patternOf, and returns a window for each number.
func numberPatterns() (examples []window) {
	examples = make([]window, 2, network.NumPatterns)
	for _, w := range windows(4) {
		if w.stones() == 0 || patternOf[w.inner()] != 0 {
			continue
		}
		swapped, n := w^w.stones()*wall, uint16(len(examples))
		patternOf[w.mirrored().inner()], patternOf[swapped.mirrored().inner()] = n, n+1
		patternOf[w.inner()], patternOf[swapped.inner()] = n, n+1
		examples = append(examples, w, swapped)
	}
	return examples
}

// stones has the low bit set of each point that holds a stone.
func (w window) stones() window { return (w ^ w>>1) & 0x155555 }

func (w window) mirrored() window {
	r := window(bits.Reverse32(uint32(w)) >> 10)
	return r>>1&0x155555 | r&0x155555<<1
}

// offsets numbers the ways in which a point can lie from an earlier move, up to turning and mirroring.
// All beyond five points are alike. The first row is for noPoint.
var offsets [1 + numPoints][numPoints]uint8

func buildOffsets() {
	for earlier := range offsets {
		for p := range offsets[earlier] {
			a, b := point(p).logic(), point(earlier-1).logic()
			rows, cols := min(max(a.Row-b.Row, b.Row-a.Row), 5), min(max(a.Col-b.Col, b.Col-a.Col), 5)
			if earlier == 0 {
				rows, cols = 5, 5
			}
			offsets[earlier][p] = uint8(6*max(rows, cols) + min(rows, cols))
		}
	}
}

// lastOffsets returns how each point lies from the mover's last stone, and from the opponent's.
func (b *Board) lastOffsets() (own, other *[numPoints]uint8) {
	return &offsets[1+b.last[b.turn]], &offsets[1+b.last[b.turn.Other()]]
}

// Traits returns, for each of the network's patterns, some traits that it shares with others: its classes,
// its arms and its middle. What a trainer learns of a trait carries over to patterns that it seldom sees.
func Traits() [][]uint32 {
	k := classifierFor(logic.Variant{Captures: true})
	traits := make([][]uint32, network.NumPatterns)
	for n, w := range tables()[2:] {
		part := func(mask window) uint32 { return uint32(min(w&mask, w.mirrored()&mask)) }
		traits[n+2] = []uint32{
			1<<24 | uint32(k.classify(w)),
			2<<24 | uint32(w&0x3fc), 2<<24 | uint32(w.mirrored()&0x3fc),
			3<<24 | uint32(w&0xf3f0), 3<<24 | uint32(w.mirrored()&0xf3f0),
			4<<24 | part(0xf3c0), 5<<24 | part(0x3f3f0),
		}
	}
	return traits
}

// View is a position as the network sees it, with the side to move as black.
type View struct {
	Points  []network.Patterns // of each point in line with a stone, the candidates first
	Moves   []search.Move      // the candidates
	Offsets [][2]uint8         // how each candidate lies from the mover's last stone, and from the opponent's
}

// View sets v to what a trainer needs of a position in which stones are being placed. It reuses v's memory.
func (b *Board) View(v *View) {
	*v = View{v.Points[:0], v.Moves[:0], v.Offsets[:0]}
	candidates, _ := b.candidatePoints()
	own, other := b.lastOffsets()
	add := func(p point) {
		patterns := b.cells[p].patterns
		if b.turn == logic.White {
			patterns = patterns.Swapped()
		}
		v.Points = append(v.Points, patterns)
	}
	for p := range candidates.all {
		add(p)
		v.Moves = append(v.Moves, placement(p))
		v.Offsets = append(v.Offsets, [2]uint8{own[p], other[p]})
	}
	for p := range b.empty.all {
		if !candidates.has(p) && b.cells[p].patterns != 0 {
			add(p)
		}
	}
}
