package engine

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/animal"
	"fiverow/logic"
	"fiverow/logic/record"
)

func position(t testing.TB, text string) *logic.Position {
	t.Helper()
	game, _, err := record.Read([]byte(text))
	require.NoError(t, err)
	return game.Position
}

func play(t testing.TB, pos *logic.Position, m logic.Move) *logic.Position {
	t.Helper()
	require.True(t, m.OnBoard())
	next, err := pos.Play(m)
	require.NoError(t, err, "after %v", pos.Moves())
	return next
}

func mustMove(t testing.TB, e *Engine, pos *logic.Position, o Options) Result {
	t.Helper()
	result, err := e.Move(pos, o)
	require.NoError(t, err)
	return result
}

func TestTactics(t *testing.T) {
	file, err := os.ReadFile("../../logic/testdata/tactics.jsonl")
	require.NoError(t, err)
	o := Options{Nodes: 30_000} // well under 200 ms in every game
	for line := range strings.Lines(string(file)) {
		var tactic struct {
			Kind, Record string
			Moves        int
			Good         []string
		}
		require.NoError(t, json.Unmarshal([]byte(line), &tactic))
		e := &Engine{Memory: 4 << 20}
		pos := position(t, tactic.Record)
		result := mustMove(t, e, pos, o)
		if tactic.Kind == "keep" {
			assert.Contains(t, tactic.Good, result.Move.String(), tactic.Record)
			assert.False(t, result.Score.Proved(), tactic.Record)
			continue
		}
		require.True(t, result.Score.Won(), tactic.Record)
		require.LessOrEqual(t, result.Score.Moves(), tactic.Moves, tactic.Record)
		winner := pos.Turn()
		defender := &Engine{Memory: 4 << 20}
		for range tactic.Moves {
			if !pos.Over() {
				pos = play(t, pos, mustMove(t, e, pos, o).Move)
			}
			if !pos.Over() {
				pos = play(t, pos, mustMove(t, defender, pos, o).Move)
			}
		}
		assert.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: winner}, pos.Outcome(), tactic.Record)
	}
}

var levels = []animal.Level{1, 2, 3, 4, 5, animal.TopLevel}

func atLevel(l animal.Level) Strength { return AtRating(l.Rating()) }

var starts = []string{
	"game: freestyle\nsize: 20\nsetup-black: a1 t20\nfirst: white\n",
	"game: standard\nsize: 9\n",
	"game: renju\nsize: 9\n",
	"game: gomoku\nsize: 19\nstones: 5\n",
	"game: gomoku\nsize: 9\nstones: 6\nslide: yes\n",
	"game: gobang\nsize: 13\nstones: 8\nslide: yes\n",
	"game: gobang\n",
	"game: gotoku\n",
}

func TestEveryLevelFinishesEveryGame(t *testing.T) {
	e := &Engine{Memory: 1 << 20}
	kinds := map[logic.MoveKind]bool{}
	for _, start := range starts {
		for _, level := range levels {
			pos := position(t, start)
			for !pos.Over() {
				o := Options{Strength: atLevel(level), Seed: 3, Nodes: 200}
				if pos.Turn() == logic.Colour(level%2) {
					o.Strength = atLevel(3)
				}
				move := mustMove(t, e, pos, o).Move
				kinds[move.Kind] = true
				pos = play(t, pos, move)
			}
			_, err := e.Move(pos, Options{Strength: atLevel(level)})
			require.ErrorIs(t, err, ErrOver)
		}
	}
	assert.Len(t, kinds, 3)
}

func TestSeedDecidesTheGameBelowTheTop(t *testing.T) {
	for _, start := range []string{"game: gomoku\n", "game: gotoku\n"} {
		for _, level := range levels {
			used := &Engine{Memory: 1 << 20}
			games := map[string]bool{}
			for seed := range uint64(8) {
				pos := position(t, start)
				for pos.Ply() < 6 {
					o := Options{Strength: atLevel(level), Seed: seed, Nodes: 200}
					result := mustMove(t, used, pos, o)
					if level < animal.TopLevel {
						o.Time = time.Nanosecond
						o.Nodes = 0
						o.Threads = 2
						require.Equal(t, result, mustMove(t, new(Engine), pos, o))
					}
					pos = play(t, pos, result.Move)
				}
				games[fmt.Sprint(pos.Moves())] = true
			}
			assert.GreaterOrEqual(t, len(games), 4, "level %d, %s", level, start)
		}
	}
}

func TestAnswersWhenStoppedOrLost(t *testing.T) {
	const lost = "game: gomoku\n\nh8 a1 i8 a3 j8 a5 k8"
	for _, text := range []string{lost, "game: gobang\n\nh8 h9 i9", "game: gotoku\n\nc3 d4 c4"} {
		pos := position(t, text)
		for _, level := range levels {
			o := Options{Strength: atLevel(level), Time: time.Hour, Threads: 2, Stop: func() bool { return true }}
			play(t, pos, mustMove(t, new(Engine), pos, o).Move)
		}
	}
}

func TestAnalysisKeepsToTheAllowedMoves(t *testing.T) {
	var e Engine
	pos := position(t, "game: gotoku\n\nf5 f3 f2 d5 d1 a5 e4 c1 d3 f4 e3 d2")
	best, err := e.Analyse(pos, Options{Nodes: 50_000})
	require.NoError(t, err)
	require.Equal(t, 3, best.Score.Moves())
	end := pos
	for _, m := range best.Line {
		end = play(t, end, m)
	}
	assert.Equal(t, logic.Outcome{Reason: logic.ByFive, Winner: pos.Turn()}, end.Outcome())

	other, err := e.Analyse(pos, Options{Nodes: 50_000, Exclude: []logic.Move{best.Move}})
	require.NoError(t, err)
	assert.NotEqual(t, best.Move, other.Move)
	corner := logic.Move{Kind: logic.Dot}
	only, err := e.Analyse(pos, Options{Nodes: 50_000, Only: []logic.Move{corner}})
	require.NoError(t, err)
	assert.Equal(t, corner, only.Move)
	assert.Less(t, only.Score, best.Score)
}

func TestDrawOffers(t *testing.T) {
	for text, want := range map[string][2]bool{
		"game: gomoku\n": {false, false},
		"game: gomoku\n\nh8 a1 i9 a15 j8 o1 h10 o15 g12":           {false, true},
		"game: gomoku\n\nh8 a1 i8 a3 j8 a5":                        {false, true},
		"game: gomoku\nstones: 5\n\na1 h8 a8 o8 a15 o1":            {true, true},
		"game: gotoku\n\nf5 f3 f2 d5 d1 a5 e4 c1 d3 f4 e3 d2":      {false, true},
		"game: gomoku\nstones: 5\n\nh8 a1 i8 a3 j8 a5 k8 resign\n": {false, false},
	} {
		pos := position(t, text)
		assert.Equal(t, want, [2]bool{AcceptsDraw(pos, logic.Black, nil), AcceptsDraw(pos, logic.White, nil)}, text)
	}
}

func TestThreadsProveGotokuToo(t *testing.T) {
	pos := position(t, "game: gotoku\n\ne4 b5 c4 f4 b3 a4 b2 e2 *f5 c5 a5 *c6 e6 b4")
	result, err := new(Engine).Analyse(pos, Options{Time: time.Hour, Threads: 3})
	require.NoError(t, err)
	assert.True(t, result.Score.Won())
	assert.Equal(t, 4, result.Score.Moves())
}
