package gametest

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"fiverow/logic"
)

// MadeUp returns a game of Renju that is the same for each seed, with a named opening in any orientation and no end.
// As in real games, a few moves are far commoner than the rest at first.
func MadeUp(seed uint64, moves int) *logic.Position {
	random := rand.New(rand.NewPCG(seed, 7))
	rules := logic.Renju.Rules()
	turn := logic.Symmetry(random.IntN(int(logic.Symmetries)))
	p := must(logic.New(rules))
	var played []logic.Point
	opening := logic.NamedOpening(1 + random.IntN(logic.NamedOpenings))
	line := uint64(opening) // the same for all games that have gone alike so far
	for len(played) < moves {
		at := opening.Stones()[min(2, len(played))]
		if len(played) > 2 {
			line = line*31 + uint64(1+2*random.ExpFloat64())
			likely := rand.New(rand.NewPCG(line, 9))
			near := played[likely.IntN(len(played))]
			at = logic.Point{Col: near.Col + likely.IntN(5) - 2, Row: near.Row + likely.IntN(5) - 2}
		}
		next, err := p.Play(logic.Move{To: turn.Point(at, rules.Size)})
		if err == nil && !next.Over() {
			p = next
			played = append(played, at)
		}
	}
	return p
}

// WriteRIF writes made-up games in the shape of RenjuNet's database. Its tournaments are listed after the games.
func WriteRIF(to io.Writer, games, moves int, seed uint64) error {
	w := bufio.NewWriter(to)
	line := func(format string, args ...any) { _, _ = fmt.Fprintf(w, format+"\n", args...) } // Flush reports a failure
	random := rand.New(rand.NewPCG(seed, 8))
	players, tournaments := games/20+2, games/50+1
	line(`<?xml version="1.0" encoding="UTF-8"?>` + "\n<database>\n<rules>")
	line(`<rule id="1" name="Taraguchi-10" category="1"/>` + "\n" + `<rule id="2" name="Soosyrv-8" category="1"/>` + "\n</rules>\n<openings>")
	for o := logic.NamedOpening(1); o <= logic.NamedOpenings; o++ {
		line(`<opening id="%d" name="%s"/>`, uint8(o), o)
	}
	line("</openings>\n<players>")
	names := []string{"Åsa", "Ben", "Chen", "Dmitri", "Eri", "Fredrik", "Grete", "Hana"}
	for id := 1; id <= players; id++ {
		line(`<player id="%d" name="%s" surname="Player%d" country="1" city="1"/>`, id, names[id%len(names)], id)
	}
	line("</players>\n<games>")
	for i := range games {
		p := MadeUp(seed+uint64(i), moves)
		black := random.IntN(players)
		white := (black + 1 + random.IntN(players-1)) % players
		line(`<game id="%d" publisher="1" tournament="%d" round="%d" rule="%d" black="%d" white="%d" bresult="%s" btime="" wtime=""`+
			` opening="%d" alt="" swap="R-">`, i+1, 1+i*tournaments/games, 1+i%9, 1+i%2, 1+black, 1+white,
			[]string{"1", "1", "0", "0", "0.5"}[random.IntN(5)], uint8(p.NamedOpening()))
		line("<move>%s</move>\n</game>", moveList(p.Moves()))
	}
	line("</games>\n<tournaments>")
	for i := range tournaments {
		year := 1990 + i*36/tournaments
		line(`<tournament id="%d" name="Made-up Cup %d" year="%d" start="%d-08-01" rule="1"/>`, i+1, i+1, year, year)
	}
	line("</tournaments>\n</database>")
	return w.Flush()
}

// Formats writes the nth game of a file, on a board of 15, in the formats that hold a run of games with nothing round them.
var Formats = map[string]func(nth int, p *logic.Position) string{
	"pgn": func(nth int, p *logic.Position) string {
		text := fmt.Sprintf("[Event \"Cup\"]\n[Date \"2020.01.02\"]\n[Black \"Åsa %d\"]\n[White \"Ben\"]\n[Game \"Renju\"]\n\n", nth%5000)
		for i, m := range p.Moves() {
			if i%2 == 0 {
				text += fmt.Sprintf("%d. ", i/2+1)
			}
			text += m.String() + map[bool]string{false: " ", true: "\n"}[i%16 == 15]
		}
		return text + "1-0\n\n"
	},
	"sgf": func(nth int, p *logic.Position) string {
		text := fmt.Sprintf("(;FF[4]GM[4]SZ[15]RU[Renju]EV[Cup]DT[2020-01-02]PB[Åsa %d]PW[Ben]RE[B+R]\n", nth%5000)
		for i, m := range p.Moves() {
			text += fmt.Sprintf(";%c[%c%c]", "BW"[i%2], 'a'+m.To.Col, 'o'-m.To.Row)
		}
		return text + ")\n"
	},
	"five": func(nth int, p *logic.Position) string {
		return fmt.Sprintf("game: renju\nblack: Åsa %d\nwhite: Ben\nresult: 1-0\n\n%s\n\n", nth%5000, moveList(p.Moves()))
	},
	"lines": func(_ int, p *logic.Position) string { return moveList(p.Moves()) + "\n" },
	"paragraphs": func(_ int, p *logic.Position) string {
		return moveList(p.Moves()[:p.Ply()/2]) + "\n" + moveList(p.Moves()[p.Ply()/2:]) + "\n\n"
	},
}

func moveList(moves []logic.Move) string {
	var words []string
	for _, m := range moves {
		words = append(words, m.String())
	}
	return strings.Join(words, " ")
}
