package gotoku

import (
	"encoding/binary"
	"math"
	"math/bits"

	"fiverow/internal/engine/gotoku/guide"
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// work is the size of a proof, or a guess at it.
type work float32

const (
	quickWork work = 1 // of a position that needs no guide
	guideWork work = 3 // of one that does
	// dotShare is what counts of the work after the defender's dot moves, because those proofs have much in common.
	dotShare work = 0.5

	// MaxGuess is the binary logarithm of the most work that the guide can guess.
	MaxGuess = 40
	hopeless = work(1 << 100)
)

// workOf is about 2 to the power of a guess: the bits of a float hold its logarithm, near enough.
func workOf(guess int32) work {
	guess = min(max(guess, 0), MaxGuess*guide.GuessOne)
	return work(math.Float32frombits(127<<23 + uint32(guess)*(1<<23/guide.GuessOne)))
}

// log is about the binary logarithm of the work.
func (w work) log() float32 {
	return min(float32(int32(math.Float32bits(float32(w)))-127<<23)/(1<<23), MaxGuess)
}

// The guide's rows: for a window's pieces with what lies under each dot in it, for a hole's ring and content, and for the supplies.
const (
	windowRows = 56 * 16
	holeRows   = 6 * 12
	plainRows  = 6 * 6
)

// Layout is the board as the guide needs to know it.
var Layout = func() (layout guide.Layout) {
	for h := range layout {
		layout[h] = uint32(hole(h).windows())
	}
	return layout
}()

var (
	// bytesAt has a 1 in the byte of each of a hole's windows.
	bytesAt [holeCount][4]uint64
	// windowRow is the first row for a window of a attacker's, d defender's and b brown pieces, at a + 6d + 36b.
	windowRow [256]uint16
	emptyRows [holeCount]uint16
)

func init() {
	for h := range hole(holeCount) {
		for w := range 32 {
			bytesAt[h][w/8] |= uint64(h.windows()>>w&1) << (w % 8 * 8)
		}
		col, row := min(h%side, side-1-h%side), min(h/side, side-1-h/side)
		outer := min(col, row)
		inner := max(col, row)
		emptyRows[h] = windowRows + 12*uint16(inner*(inner+1)/2+outer)
	}
	var next uint16
	for code := range 6 * 6 * 6 {
		if code%6+code/6%6+code/36 <= 5 {
			windowRow[code] = next
			next += 16
		}
	}
}

// describe writes the position as the guide reads it.
func (s *state) describe(in *guide.Input, attacker logic.Colour) {
	own := [2]holes{s.pieces[attacker&1], s.pieces[^attacker&1]}
	in.Hole = emptyRows
	var sums [4]uint64
	for set := own[0] | own[1]; set != 0; set &= set - 1 {
		h := set.first()
		piece := own[0]>>h&1 | own[1]>>h&1<<1
		in.Hole[h] += uint16(piece)
		k := [4]uint64{0, 1, 6, 36}[piece]
		add := &bytesAt[h]
		sums[0] += k * add[0]
		sums[1] += k * add[1]
		sums[2] += k * add[2]
		sums[3] += k * add[3]
	}
	var codes [32]byte
	for i, sum := range sums {
		binary.LittleEndian.PutUint64(codes[8*i:], sum)
	}
	for w, code := range codes {
		in.Window[w] = windowRow[code]
	}
	for i, h := range [2]hole{s.dot[attacker&1], s.dot[^attacker&1]} {
		if h == inHand {
			continue
		}
		in.Hole[h] += 4 << i
		// The dot covers nothing, a piece that counts for its owner, or the opponent's plain piece.
		under := [4]uint16{1, 2, 3, 2}[own[i]>>h&1|own[1-i]>>h&1<<1] << (2 * i)
		for set := uint32(h.windows()); set != 0; set &= set - 1 {
			in.Window[bits.TrailingZeros32(set)%32] += under
		}
	}
	in.Supply[0] = windowRows + holeRows + uint16(6*s.supply[attacker&1]+s.supply[^attacker&1])
	in.Supply[1] = windowRows + holeRows + plainRows + uint16(s.browns)
}

// weighedMoves are some moves, each with the work that the proof after it is thought to take.
type weighedMoves struct {
	n    int
	move [maxMoves]uint8
	work [maxMoves]work
}

func (c *weighedMoves) at(i int) search.Move { return search.Move(c.move[i]) }

func (c *weighedMoves) remove(i int) {
	c.n--
	c.move[i], c.work[i] = c.move[c.n], c.work[c.n]
}

// easiest returns the index of the move with the least work, and the work of the runner-up.
func (c *weighedMoves) easiest() (best int, second work) {
	least, second := hopeless, hopeless
	for i, w := range c.work[:c.n] {
		if w < least {
			best, least, second = i, w, least
		} else if w < second {
			second = w
		}
	}
	return best, second
}

// hardest returns the index of the move with the most work, and the work of all together.
func (c *weighedMoves) hardest() (worst int, total work) {
	var most work
	for i, w := range c.work[:c.n] {
		total += w
		if w > most {
			worst, most = i, w
		}
	}
	return worst, total
}

// guesser holds the guide, and the memory that asking it takes.
type guesser struct {
	nets    *guide.Nets
	input   guide.Input
	scratch guide.Scratch
}

// guess lists the moves with the guide's guesses.
func (g *guesser) guess(c *weighedMoves, s *state, attacker logic.Colour, moves moveSet) {
	s.describe(&g.input, attacker)
	g.nets[(s.turn^attacker)&1].Guess(&g.scratch, &Layout, &g.input, uint64(moves.place|moves.dot))
	n := 0
	for set := moves.place; set != 0; set, n = set&(set-1), n+1 {
		c.move[n] = uint8(placeAt(set.first()))
		c.work[n] = workOf(g.scratch.Guesses[set.first()][0])
	}
	share := work(1)
	if s.turn != attacker {
		share = dotShare
	}
	for set := moves.dot; set != 0; set, n = set&(set-1), n+1 {
		c.move[n] = uint8(dotTo(set.first()))
		c.work[n] = share * workOf(g.scratch.Guesses[set.first()][1])
	}
	c.n = n
}
