package logic

// Suppose returns the board as it would be if c made a move now, whoever is to move. It serves to explain threats.
// If it is not c's turn, the opponent's turn goes by, and costs a stone where the stones can run out.
//
// The move is not checked against the rules, and one that is not on the board changes nothing.
// The result has no history, but [Position.Taken] still tells what the move captured.
func (p *Position) Suppose(c Colour, m Move) *Position {
	if !m.OnBoard() || !m.To.within(p.rules.Size) || !m.From.within(p.rules.Size) {
		return p
	}
	before := *p
	before.turn, before.quiet = c, 0
	if c != p.turn && p.rules.Stones > 0 && p.supply[p.turn] > 0 {
		before.supply[p.turn]--
	}
	next := before
	next.prev, next.last, next.taken = &before, m, nil
	next.apply(m)
	next.prev, next.last, next.ply, next.quiet = nil, Move{}, 0, 0
	return &next
}
