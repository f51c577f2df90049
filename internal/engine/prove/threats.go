package prove

import (
	"fiverow/internal/engine/search"
	"fiverow/logic"
)

// Moves returns the moves that c would have after making the given ones, if the opponent let every turn go by.
// A turn that goes by still costs a stone, as any real one does. A pass and the forbidden points are not among them.
func (p *Prover) Moves(c logic.Colour, after ...logic.Move) []logic.Move {
	defer p.rewind()
	if !p.advance(c, after) || !p.giveTurn(c) {
		return nil
	}
	var moves []logic.Move
	for _, code := range p.board.Legal(nil) {
		if m := p.board.Decode(code); m.OnBoard() && !p.fouls(code) {
			moves = append(moves, m)
		}
	}
	return moves
}

func (p *Prover) fouls(m search.Move) bool {
	if !p.root.Variant().Fouls {
		return false
	}
	p.board.Make(m)
	defer p.board.Unmake()
	return p.board.Outcome().Reason == logic.ByFoul
}

// Fives returns those of [Prover.Moves] that make five.
func (p *Prover) Fives(c logic.Colour, after ...logic.Move) []logic.Move {
	defer p.rewind()
	b := p.board
	if !p.advance(c, after) || !p.giveTurn(c) || b.WinningMove() == search.NoMove {
		return nil
	}
	var moves []logic.Move
	for _, code := range b.Legal(nil) {
		p.make(code)
		outcome := b.Outcome()
		p.unmake()
		if outcome.Won() && outcome.Winner == c {
			moves = append(moves, b.Decode(code))
		}
	}
	return moves
}

// Unstoppable reports whether c, having made the given moves while the opponent let its turns go by,
// makes five within n more whatever the opponent then does. A five of the opponent's own does not count
// as stopping it: a threat is still there when the other side's is quicker.
func (p *Prover) Unstoppable(c logic.Colour, n int, after ...logic.Move) bool {
	defer p.rewind()
	if !p.advance(c, after) || p.over() {
		return false
	}
	p.ask(question{attacker: c, ignoreRace: true}, n)
	return p.wins(n)
}

// advance makes c's moves in a row, and reports false if the game ends before one.
func (p *Prover) advance(c logic.Colour, moves []logic.Move) bool {
	for _, m := range moves {
		if !p.giveTurn(c) {
			return false
		}
		p.make(p.board.Encode(m))
	}
	return true
}

// giveTurn passes until c is to move, and reports false if it never is, or the prover is stopped.
func (p *Prover) giveTurn(c logic.Colour) bool {
	const longestRun = 2 // White's, when sliding begins
	for passes := 0; passes < longestRun && !p.over() && p.board.Turn() != c; passes++ {
		p.board.Pass()
		p.depth++
	}
	return !p.stopped && !p.over() && p.board.Turn() == c
}

func (p *Prover) over() bool { return p.board.Outcome().Reason != logic.Unfinished }

func (p *Prover) rewind() {
	for p.depth > 0 {
		p.unmake()
	}
}
