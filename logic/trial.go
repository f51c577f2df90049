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
	before.turn = c
	before.quiet = 0
	if c != p.turn && p.rules.Stones > 0 && p.supply[p.turn] > 0 {
		before.supply[p.turn]--
	}
	next := before
	next.prev = &before
	next.last = m
	next.taken = nil
	next.apply(m)
	next.prev = nil
	next.last = Move{}
	next.ply = 0
	next.quiet = 0
	return &next
}
