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

// offsets numbers the ways in which a point can lie from another, up to turning and mirroring: by the
// rows and the columns between them, modulo 32. All beyond five points are alike.
var offsets [32][32]uint8

func buildOffsets() {
	for rows := range offsets {
		for cols := range offsets[rows] {
			r, c := min(rows, 32-rows, 5), min(cols, 32-cols, 5)
			offsets[rows][cols] = uint8(6*max(r, c) + min(r, c))
		}
	}
}

func offset(p, earlier point) uint8 {
	if earlier == noPoint {
		return network.NumOffsets - 1
	}
	a, b := &places[p], &places[earlier]
	return offsets[(a[0].line-b[0].line)%32][(a[1].line-b[1].line)%32]
}

// Kinship returns, for each of the network's patterns, some traits that it shares with others: its classes,
// its arms and its middle. What a trainer learns of a trait carries over to patterns that it seldom sees.
func Kinship() [][]uint32 {
	k := captureClassifier()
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
		v.Offsets = append(v.Offsets, [2]uint8{offset(p, b.last[b.turn]), offset(p, b.last[b.turn.Other()])})
	}
	for p := range b.empty.all {
		if !candidates.has(p) && b.cells[p].patterns != 0 {
			add(p)
		}
	}
}
