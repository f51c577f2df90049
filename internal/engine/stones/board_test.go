package stones

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/prove/provetest"
	"fiverow/internal/engine/search"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
)

// variants are small and crowded, so that fours, captures, slides and draws all come up.
var variants = []logic.Rules{
	{Game: logic.Freestyle, Size: 9},
	{Game: logic.Freestyle, Size: 20, First: logic.White, Setup: [2][]logic.Point{
		{{Col: 19, Row: 19}, {Col: 18, Row: 18}, {Col: 17, Row: 19}},
		{{Col: 19, Row: 17}},
	}},
	{Game: logic.Standard, Size: 9},
	{Game: logic.Standard, Size: 20, Setup: [2][]logic.Point{{{Col: 19}}, {{Col: 18}}}},
	{Game: logic.Gomoku, Size: 9, Stones: 9},
	{Game: logic.Gomoku, Size: 13, Stones: 8, Slide: true},
	{Game: logic.Gomoku, Size: 9, Stones: 40, Slide: true},
	{Game: logic.Gobang, Size: 9, Stones: 40},
	{Game: logic.Gobang, Size: 9, Stones: 13},
	{Game: logic.Gobang, Size: 10, Stones: 14, Slide: true},
	{Game: logic.Renju, Size: 9},
	{Game: logic.Renju, Size: 20, Setup: [2][]logic.Point{{{Col: 19}, {Col: 18, Row: 1}, {Col: 17, Row: 1}, {Col: 16, Row: 2}}}},
}

// starts returns where some games begin: in each of the variants, and in set-up positions of every game of stones.
func starts(t *testing.T, games int) (all []*logic.Position) {
	for _, rules := range variants {
		p, err := logic.New(rules)
		require.NoError(t, err)
		all = append(all, slices.Repeat([]*logic.Position{p}, games)...)
	}
	for _, game := range logic.Games() {
		for seed := range uint64(games) {
			if p := provetest.Crowded(game, seed); !p.Variant().Dots {
				all = append(all, p, provetest.Crowded(logic.Renju, 100*uint64(game)+100+seed))
			}
		}
	}
	return all
}

// playRandomly calls visit on each unfinished position of some games in every variant, with a board that followed the moves.
func playRandomly(t *testing.T, games int, visit func(p *logic.Position, b *Board)) (ends map[logic.Reason]int) {
	t.Helper()
	ends = map[logic.Reason]int{}
	rng := rand.New(rand.NewPCG(1, 2))
	for game, p := range starts(t, games) {
		b := New(p)
		for !p.Over() {
			visit(p, b)
			m := randomMove(rng, p, b, game%3)
			b.Make(b.Encode(m))
			next, err := p.Play(m)
			require.NoError(t, err)
			p = next
			require.Equal(t, p.Outcome(), b.Outcome(), "%v %v", p.Rules(), p.Moves())
		}
		ends[p.Outcome().Reason]++
	}
	return ends
}

// randomMove likes rows, and sliding back. Style 0 takes a five, and the others put it off, so that games go on.
func randomMove(rng *rand.Rand, p *logic.Position, b *Board, style int) logic.Move {
	legal := p.Legal()
	if moves := p.Moves(); style == 1 && p.Quiet() >= 2 && rng.IntN(4) > 0 {
		last := moves[len(moves)-2]
		if back := (logic.Move{Kind: logic.Slide, From: last.To, To: last.From}); slices.Contains(legal, back) {
			return back
		}
	}
	if last, _ := p.Last(); p.Variant().Passes && (rng.IntN(25) == 0 || last.Kind == logic.Pass && rng.IntN(8) == 0) {
		return logic.Move{Kind: logic.Pass}
	}
	best := legal[0]
	most := -1 << 30
	for range 1 + rng.IntN(len(legal)) {
		m := legal[rng.IntN(len(legal))]
		liking := rng.IntN(4)
		for c := range logic.Colour(2) {
			for _, l := range linesAt(b, m.To, c) {
				liking += int(l)
				if l == fiveInRow && c == p.Turn() && style > 0 {
					liking -= 100
				}
			}
		}
		if p.Turn() == logic.Black && style > 0 && p.Foul(m.To) != logic.NoFoul {
			liking -= 100
		}
		if liking > most {
			best, most = m, liking
		}
	}
	return best
}

func TestBoardFollowsTheRules(t *testing.T) {
	ends := playRandomly(t, int(gametest.Cases(9)), func(p *logic.Position, b *Board) {
		require.Equal(t, p.Turn(), b.Turn())
		hash := b.Hash()
		var legal, wins []logic.Move
		for _, code := range b.Legal(nil) {
			m := b.Decode(code)
			next, err := p.Play(m)
			b.Make(code)
			if err != nil || b.Encode(m) != code || b.Outcome() != next.Outcome() || b.Turn() != next.Turn() || b.Hash() == hash {
				require.Fail(t, "the board and the rules differ", "%v %v then %v: %v", p.Rules(), p.Moves(), m, err)
			}
			b.Unmake()
			if m.OnBoard() {
				legal = append(legal, m)
			}
			if next.Outcome().Reason == logic.ByFive {
				wins = append(wins, m)
			}
		}
		require.Len(t, legal, len(p.Legal()))
		if m := b.WinningMove(); m == search.NoMove {
			require.Empty(t, wins)
		} else {
			require.Contains(t, wins, b.Decode(m))
		}

		b.Pass()
		b.Unmake()
		fresh := New(p)
		require.Equal(t, hash, b.Hash())
		require.Equal(t, hash, fresh.Hash())
		require.True(t, fresh.cells == b.cells && fresh.fours == b.fours && fresh.marked == b.marked)
		for at := range b.empty.all {
			var want classes
			for axis := range steps {
				want |= b.notable(b.window(at, axis)) << (8 * axis)
			}
			require.True(t, want == b.cells[at], "the cell at %v is stale", at.logic())
		}
		require.Equal(t, fresh.Evaluate(), b.Evaluate())
	})
	if testing.Short() {
		return // so few games do not reach every end
	}
	for _, reason := range []logic.Reason{
		logic.ByFive, logic.ByStones, logic.ByFullBoard, logic.ByRepetition, logic.ByLimit, logic.ByFoul, logic.ByAgreement,
	} {
		require.Positive(t, ends[reason], "no game ended by %v", reason)
	}
}

// linesAt returns what c's stone would make on an empty point: along its row, its column and the diagonals.
func linesAt(b *Board, at logic.Point, c logic.Colour) [4]lineClass {
	cl := b.allClasses(pointOf(at)).of(c)
	return [4]lineClass{cl.line(0), cl.line(1), cl.line(2), cl.line(3)}
}

func TestLines(t *testing.T) {
	for _, c := range []struct {
		row             string // black is x, and the stone would go on the star
		plain, standard lineClass
	}{
		{"....*....", noRow, noRow},
		{"ox*.....", closedTwo, closedTwo},
		{"..x*.....", openTwo, openTwo},
		{"oxx*.....", closedThree, closedThree},
		{"x.x.*....", closedThree, closedThree},
		{"..xx.*...", openThree, openThree},
		{"oxxx*....", closedFour, closedFour},
		{"xxx*.....", closedFour, closedFour},
		{".xxx*....", openFour, openFour},
		{"x.xx*.x..", openFour, openFour},
		{".xxx*.x..", openFour, closedFour},
		{"oxxx*o...", noRow, noRow},
		{"xx*xx....", fiveInRow, fiveInRow},
		{"xxx*xx...", fiveInRow, noRow},
	} {
		for game, want := range map[logic.Game]lineClass{logic.Freestyle: c.plain, logic.Standard: c.standard} {
			rules := game.Rules()
			star := logic.Point{}
			for col, letter := range c.row {
				switch at := (logic.Point{Col: col, Row: 7}); letter {
				case 'x':
					rules.Setup[logic.Black] = append(rules.Setup[logic.Black], at)
				case 'o':
					rules.Setup[logic.White] = append(rules.Setup[logic.White], at)
				case '*':
					star = at
				}
			}
			p, err := logic.New(rules)
			require.NoError(t, err)
			require.Equal(t, [4]lineClass{want}, linesAt(New(p), star, logic.Black), "%v %s", game, c.row)
		}
	}
}
