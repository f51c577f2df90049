package gotoku

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Book is Black's win from the empty board, as far as it is too large to prove during a game.
// It has Black's move for some positions, and one entry serves a position's mirror images too.
// A position that White can reach from an entry, and that has none itself, is a leaf: see [Reader.Leaf].
type Book struct{ entries map[key]entry }

type entry struct {
	move  uint8 // in the canonical image
	plies uint8
}

// NewBook returns a book with no entries.
func NewBook() *Book { return &Book{map[key]entry{}} }

// Len returns the number of entries.
func (b *Book) Len() int { return len(b.entries) }

// Lookup returns a position's entry: the move, and the most plies that the win takes, or 0 if that is not known yet.
func (b *Book) Lookup(pos *logic.Position) (m logic.Move, plies int, ok bool) {
	s := stateOf(pos)
	code, plies := b.get(&s)
	if code == search.NoMove {
		return logic.Move{}, 0, false
	}
	return decode(code), plies, true
}

// Set makes a position's entry.
func (b *Book) Set(pos *logic.Position, m logic.Move, plies int) {
	s := stateOf(pos)
	b.set(&s, encode(m), plies)
}

func (b *Book) get(s *state) (m search.Move, plies int) {
	k, by := s.canonical()
	e, ok := b.entries[k]
	if !ok {
		return search.NoMove, 0
	}
	return by.undo(search.Move(e.move)), int(e.plies)
}

func (b *Book) set(s *state, m search.Move, plies int) {
	k, by := s.canonical()
	b.entries[k] = entry{uint8(by.apply(m)), uint8(plies)}
}

// The limits of a leaf's proof.
const (
	LeafNodes = 8000
	leafPlies = 21
	leafBytes = 1 << 20
)

// Reader plays from a book. It has a prover of its own, so that a leaf's proof is the same every time and everywhere.
type Reader struct {
	book   *Book
	prover *Prover
	leaf   key // the leaf whose proof is in the prover's tables
}

// NewReader returns a reader of the book. Its tables take 1 MB.
func NewReader(b *Book) *Reader { return &Reader{book: b, prover: NewProver(leafBytes)} }

// Leaf proves that Black, who is to move and has no five to make, wins. It takes at most about [LeafNodes] nodes,
// and the same steps for all of a position's mirror images. It does not look at the game's history.
func (r *Reader) Leaf(pos *logic.Position) Proof {
	s := stateOf(pos)
	return r.prove(&s, &s, neverStop)
}

// prove returns the win of a position that comes up in the proof of a leaf.
func (r *Reader) prove(leaf, now *state, stop func(nodes int64) bool) Proof {
	p := r.prover
	p.attacker = logic.Black
	p.nodes = 0
	p.stopped = false
	p.stop = func(nodes int64) bool { return nodes >= LeafNodes || stop(nodes) }
	k, by := leaf.canonical()
	start, image := leaf.image(by), now.image(by)
	if m, plies := image.quickWin(search.NoMove); plies == 3 || plies > 0 && image == start {
		return Proof{search.Win - search.Score(plies), []logic.Move{decode(by.undo(m))}, 0}
	}
	if k != r.leaf {
		p.Clear()
		r.leaf = (key{})
		if p.win(&start, leafPlies).plies == 0 {
			return Proof{Nodes: p.nodes}
		}
		r.leaf = k
	}
	won := p.win(&image, leafPlies)
	if won.plies == 0 {
		return Proof{Nodes: p.nodes}
	}
	return Proof{search.Win - search.Score(won.plies), []logic.Move{decode(by.undo(won.move))}, p.nodes}
}

// Consult returns Black's win if Black is to move and has kept to the book, or the position has an entry.
// Otherwise, or if stop ends a leaf's proof, the score is 0. Where a five can be made at once, it has nothing to add.
func (r *Reader) Consult(pos *logic.Position, stop func(nodes int64) bool) Proof {
	board := New(pos)
	now := board.now()
	if pos.Over() || now.turn != logic.Black || now.winningMove() != search.NoMove {
		return Proof{}
	}
	var proof Proof
	if leaf, ok := r.book.exit(pos); ok {
		proof = r.prove(&leaf, &now.state, stop)
	} else if m, plies := r.book.get(&now.state); plies > 0 {
		proof = Proof{search.Win - search.Score(plies), []logic.Move{decode(m)}, 0}
	}
	if proof.Score.Proved() && now.mayDraw(proof.Score.Plies()) {
		return Proof{Nodes: proof.Nodes}
	}
	return proof
}

// exit returns the leaf at which a game left the book, if Black kept to a finished entry just before it.
func (b *Book) exit(pos *logic.Position) (leaf state, ok bool) {
	history := pos.History()
	for i := pos.Ply() % 2; i < len(history); i += 2 {
		s := stateOf(history[i])
		m, plies := b.get(&s)
		if m == search.NoMove {
			return s, ok
		}
		if i+1 < len(history) {
			played := stateOf(history[i+1])
			s.play(m)
			want, _ := s.canonical()
			got, _ := played.canonical()
			ok = plies > 0 && got == want
		}
	}
	return state{}, false
}
