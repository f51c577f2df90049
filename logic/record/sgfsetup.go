package record

import "fiverow/logic"

// setUp turns AB, AW and AE into set-up stones.
func (g *sgfGame) setUp() error {
	var board [logic.MaxSize][logic.MaxSize]byte // the letter after the "A"
	for _, p := range g.setup {
		points, ok := g.points(p.value)
		if !ok {
			return badTag(p.name, p.value, "not a point on the board")
		}
		for at := range points {
			board[at.Row][at.Col] = p.name[1]
		}
	}
	for row := range board {
		for col, letter := range board[row] {
			if letter != 0 && letter != 'E' {
				c := colourOf(string(letter))
				g.rules.Setup[c] = append(g.rules.Setup[c], logic.Point{Col: col, Row: row})
			}
		}
	}
	return nil
}

// cutAtLateSetup ends the main line where stones are set up or taken off, since a game has only moves after its start.
func (g *sgfGame) cutAtLateSetup() {
	if len(g.lateSetup) == 0 {
		return
	}
	var board [logic.MaxSize][logic.MaxSize]logic.Piece
	for _, c := range logic.Colours {
		for _, at := range g.rules.Setup[c] {
			board[at.Row][at.Col] = c.Stone()
		}
	}
	played := 0
	for _, late := range g.lateSetup {
		for _, m := range g.moves[played:late.after] {
			at, isPoint := g.point(m.value)
			if isPoint && g.rules.Contains(at) {
				board[at.Row][at.Col] = colourOf(m.name).Stone()
			}
		}
		played = late.after
		if g.changesBoard(late.property, func(at logic.Point) logic.Piece { return board[at.Row][at.Col] }) {
			g.moves = g.moves[:played]
			g.warnings = append(g.warnings, Warning{Kind: GameCut, Number: played, Detail: excerpt(late.String())})
			return
		}
	}
}

// changesBoard reports whether an AB, AW or AE asks for anything but a single point as it is already.
func (g *sgfGame) changesBoard(p property, pieceAt func(logic.Point) logic.Piece) bool {
	wanted := logic.Empty
	if p.name != "AE" {
		wanted = colourOf(p.name[1:]).Stone()
	}
	at, isPoint := g.point(p.value)
	return !isPoint || !g.rules.Contains(at) || pieceAt(at) != wanted
}
