package gotoku

import (
	"slices"

	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// symmetry is a [logic.Symmetry] that works on holes, by tables.
type symmetry logic.Symmetry

const symmetries = symmetry(logic.Symmetries)

// images says where each symmetry takes each hole, and origins is its reverse. A dot in hand stays there.
var images, origins = func() (images, origins [symmetries][holeCount + 1]hole) {
	for y := range images {
		images[y][inHand] = inHand
		origins[y][inHand] = inHand
		for h := range hole(holeCount) {
			to := logic.Symmetry(y).Point(logic.Point{Col: int(h % side), Row: int(h / side)}, side)
			images[y][h] = hole(to.Row*side + to.Col)
			origins[y][images[y][h]] = h
		}
	}
	return images, origins
}()

func (y symmetry) of(set holes) (image holes) {
	for ; set != 0; set &= set - 1 {
		image |= images[y][set.first()].bit()
	}
	return image
}

func (y symmetry) apply(m search.Move) search.Move {
	return m - search.Move(target(m)) + search.Move(images[y][target(m)])
}

func (y symmetry) undo(m search.Move) search.Move {
	return m - search.Move(target(m)) + search.Move(origins[y][target(m)])
}

// key is the whole of a state, so no two share one. The supplies follow from the pieces.
// Its first word has bits to spare from keyBits up, and its second above the holes.
type key [2]uint64

const keyBits = holeCount + 13

func (s *state) key() key { return keyOf(s.pieces[0], s.pieces[1], s.dot[0], s.dot[1], uint64(s.turn)) }

func keyOf(black, white holes, blackDot, whiteDot hole, turn uint64) key {
	return key{uint64(black) | (uint64(blackDot)|uint64(whiteDot)<<6|turn<<12)<<holeCount, uint64(white)}
}

func (k key) hash() uint64 { return mix(mix(k[0]) + k[1]) }

// canonical returns the key that all eight images of the state share, and a symmetry that leads to it.
func (s *state) canonical() (key, symmetry) {
	best := s.key()
	by := symmetry(0)
	for y := symmetry(1); y < symmetries; y++ {
		black := y.of(s.pieces[0])
		if black > holes(best[0])&allHoles {
			continue
		}
		k := keyOf(black, y.of(s.pieces[1]), images[y][s.dot[0]], images[y][s.dot[1]], uint64(s.turn))
		if black < holes(best[0])&allHoles || k[1] < best[1] || k[1] == best[1] && k[0] < best[0] {
			best, by = k, y
		}
	}
	return best, by
}

// Twins returns the legal moves that lead to the same position as m does, or to a mirror image of it.
func Twins(pos *logic.Position, m logic.Move) []logic.Move {
	before := stateOf(pos)
	after := func(m logic.Move) key {
		s := before
		s.play(encode(m))
		k, _ := s.canonical()
		return k
	}
	want := after(m)
	return slices.DeleteFunc(pos.Legal(), func(other logic.Move) bool { return after(other) != want })
}

func (k key) samePieces(s *state) bool {
	return holes(k[0])&allHoles == s.pieces[0] && holes(k[1]) == s.pieces[1]
}

// image returns the state as a symmetry leaves it.
func (s *state) image(y symmetry) state {
	image := state{dot: [2]hole{images[y][s.dot[0]], images[y][s.dot[1]]}, supply: s.supply, browns: s.browns, turn: s.turn}
	browns := s.pieces[0] & s.pieces[1]
	for set := browns; set != 0; set &= set - 1 {
		image.putBrown(images[y][set.first()])
	}
	for c := range logic.Colour(2) {
		for set := s.pieces[c] &^ browns; set != 0; set &= set - 1 {
			image.putPlain(images[y][set.first()], c)
		}
	}
	return image
}
