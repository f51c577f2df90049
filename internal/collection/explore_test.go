package collection_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/collection"
	"fiverow/internal/testkit/gametest"
	"fiverow/logic"
	"fiverow/logic/record"
)

func TestExplore(t *testing.T) {
	const sliding = "game: gomoku\nstones: 5\nslide: yes\n\na1 a5 c1 c5 e1 e5 g1 g5 j1 j5 "
	games := read(t, strings.Join([]string{
		"game: renju\nresult: 1-0\n\nh8 i9 j8 k9",
		"game: standard\nresult: 0-1\n\nj8 i9 h8 k9 draw",
		"game: freestyle\n\nh8 g9 f8 a1 resign",
		"game: freestyle\n\nh8 pass i8 pass resign",
		"game: freestyle\n\nh8 pass pass",
		"game: freestyle\nsetup-black: h8 j8\nsetup-white: i9\nfirst: white\n\ni7",
		"game: freestyle\nsize: 19\n\nh8 i9 j8",
		"game: gomoku\n\nh8 h9",
		sliding + "a5-a6 a1-a2 a6-a5 a2-a1 c5-c6",
		"game: gobang\n\nh8 i8 a1 j8 k8 b2",
		"game: gotoku\n\nc3 *c3 d4",
	}, "\n\n"))
	for text, want := range map[string]string{
		"game: renju\n":                  "5: h8 4 1 2 1, j8 1 0 0 1",
		"h8":                             "4: pass 2 0 1 1, g9 2 1 1 0",
		"h8 pass":                        "2: i8 1 0 1 0, pass 1 0 0 1",
		"h8 i9 j8":                       "4: k9 2 1 0 1, o1 1 0 1 0, i7 1 0 0 0",
		"h10 g9 h8 resign":               "4: g11 2 1 0 1, i9 1 0 0 0, o15 1 0 1 0",
		"size: 19\n\nh8 i9 j8":           "1: ",
		"h8 a1":                          "0: ",
		"game: gomoku\n\nh8":             "1: h9 1 0 0 0",
		sliding:                          "1: a5-a6 1 0 0 0",
		"game: gobang\n\nk8 j8 a1 i8 h8": "1: b2 1 0 0 0",
		"game: gotoku\n\nd3 *d3":         "1: c4 1 0 0 0",
		"game: gotoku\n\n*a1 *d3":        "0: ",
	} {
		answer := result(t, games.Explore(position(t, text)))
		var rows []string
		for _, row := range answer.Moves {
			rows = append(rows, fmt.Sprint(row.Move, row.Games, row.Black, row.White, row.Draws))
		}
		assert.Equal(t, want, fmt.Sprintf("%d: %s", answer.Games, strings.Join(rows, ", ")), text)
	}
}

// picture writes out all that makes a position's image the same as another position.
func picture(p *logic.Position, s logic.Symmetry) string {
	rules := p.Rules()
	if rules.Game.Tournament() {
		rules.Game = logic.Freestyle
	}
	board := make([]byte, rules.Size*rules.Size)
	for at := range p.Points() {
		image := s.Point(at, rules.Size)
		board[image.Row*rules.Size+image.Col] = byte(8*p.At(at) + p.Under(at))
	}
	return fmt.Sprint(rules.Game, p.Turn(), p.Pairs(logic.Black), p.Pairs(logic.White), p.Due() == logic.Empty) + string(board)
}

// relative returns a game that begins as an image of another, perhaps with two moves swapped, and then goes its own way.
func relative(of *logic.Position, random *rand.Rand) *logic.Position {
	rules := of.Rules()
	s := logic.Symmetry(random.IntN(int(logic.Symmetries)))
	for _, points := range [][]logic.Point{rules.Setup[0], rules.Setup[1], rules.SetupBrowns, rules.SetupDots[0], rules.SetupDots[1]} {
		for i := range points {
			points[i] = s.Point(points[i], rules.Size)
		}
	}
	if rules.Game.Tournament() {
		rules.Game = []logic.Game{logic.Freestyle, logic.Standard, logic.Renju}[random.IntN(3)]
	}
	moves := of.Moves()[:random.IntN(of.Ply()+1)]
	if i := random.IntN(len(moves) + 1); i+2 < len(moves) {
		moves[i], moves[i+2] = moves[i+2], moves[i]
	}
	p, _ := logic.New(rules)
	for _, m := range moves {
		next, err := p.Play(s.Move(m, rules.Size))
		if err != nil {
			break
		}
		p = next
	}
	for i := 0; i < 3 && !p.Over(); i++ {
		legal := p.Legal()
		p, _ = p.Play(legal[random.IntN(len(legal))])
	}
	return p
}

func TestExploringAgreesWithLookingAtEveryPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var games []record.Record
	var file strings.Builder
	pictures := map[string][]collection.Reach{}
	for seed := range gametest.Cases(90) {
		first := gametest.Game(seed)
		for _, p := range []*logic.Position{first, relative(first, random), relative(first, random), relative(first, random)} {
			r := record.Record{Position: p}.WithTag("result", []string{"", "1-0", "0-1", "draw"}[random.IntN(4)])
			games = append(games, r)
			file.WriteString(r.Link("") + "\n")
			for ply, q := range p.History() {
				key := picture(q, logic.Identity)
				pictures[key] = append(pictures[key], collection.Reach{Nth: len(games), Ply: ply})
			}
		}
	}
	c := read(t, file.String())
	for _, g := range games {
		history := g.Position.History()
		for _, p := range []*logic.Position{history[min(random.IntN(3), len(history)-1)], history[random.IntN(len(history))], g.Position} {
			firstPly := map[int]int{}
			for s := range logic.Symmetries {
				for _, reach := range pictures[picture(p, s)] {
					if ply, seen := firstPly[reach.Nth]; !seen || reach.Ply < ply {
						firstPly[reach.Nth] = reach.Ply
					}
				}
			}
			checkAnswer(t, result(t, c.Explore(p)), p, games, firstPly)
		}
	}
}

func checkAnswer(t *testing.T, answer collection.Answer, p *logic.Position, games []record.Record, firstPly map[int]int) {
	t.Helper()
	require.Len(t, answer.Reached, len(firstPly))
	var all [4]int // by result
	rows := make([][4]int, len(answer.Moves))
	for _, reach := range answer.Reached {
		g := games[reach.Nth-1]
		require.Equal(t, firstPly[reach.Nth], reach.Ply)
		require.Equal(t, picture(p, logic.Identity), picture(g.Position.History()[reach.Ply], reach.Symmetry))
		all[g.Result()]++
		if reach.Ply == g.Position.MoveCount() {
			continue
		}
		size := p.Rules().Size
		played := reach.Symmetry.Move(g.Position.Moves()[reach.Ply], size)
		row := slices.IndexFunc(answer.Moves, func(row collection.Row) bool {
			for s := range logic.Symmetries {
				if s.Move(played, size) == row.Move && picture(p, s) == picture(p, logic.Identity) {
					return true
				}
			}
			return false
		})
		require.GreaterOrEqual(t, row, 0)
		rows[row][g.Result()]++
	}
	tally := func(n [4]int) collection.Tally {
		return collection.Tally{Games: n[0] + n[1] + n[2] + n[3], Black: n[record.BlackWon], White: n[record.WhiteWon], Draws: n[record.Drawn]}
	}
	require.Equal(t, tally(all), answer.Tally)
	for i, row := range answer.Moves {
		require.Equal(t, tally(rows[i]), row.Tally)
		require.GreaterOrEqual(t, answer.Moves[max(0, i-1)].Games, row.Games)
	}
}
