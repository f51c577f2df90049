package engine

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"fiverow/logic"
)

// shortestClock is the least time that the menu offers.
const shortestClock = 15 * time.Second

// playGotoku has Dragon, as Black, play a 2200 on the shortest clock. It reports whether every move of Dragon's announced a win,
// and whether Dragon won. The function makes Dragon's move, and returns the time that it took.
func playGotoku(tb testing.TB, seed uint64, dragon func(*logic.Position, Options) (Result, time.Duration)) (announced, won bool) {
	tb.Helper()
	pos := position(tb, "game: gotoku\n")
	left := shortestClock
	opponent := new(Engine)
	announced = true
	for !pos.Over() && left > 0 {
		if pos.Turn() == logic.White {
			pos = play(tb, pos, mustMove(tb, opponent, pos, Options{Strength: AtRating(2200), Seed: seed}).Move)
			continue
		}
		result, took := dragon(pos, Options{Seed: seed, Clock: Clock{Left: left}})
		left -= took + moveOverhead
		announced = announced && result.Score.Won()
		pos = play(tb, pos, result.Move)
	}
	return announced, left > 0 && pos.Outcome().Won() && pos.Outcome().Winner == logic.Black
}

func TestDragonKeepsItsWinInGotokuOnTheShortestClock(t *testing.T) {
	const nodeTime = 200 * time.Microsecond // on a very slow device, where the longest proof takes 1.6 s
	for seed := range uint64(8) {
		engine := &Engine{Memory: 1 << 20}
		announced, won := playGotoku(t, 1+seed, func(pos *logic.Position, o Options) (Result, time.Duration) {
			result := engine.fromBook(pos, Options{Seed: o.Seed, Nodes: 1 + int(o.forBook().Time/nodeTime)})
			if !result.Score.Proved() {
				result = engine.think(pos, Options{Nodes: 1 + int(o.Clock.Budget(pos)/nodeTime)}, true)
			}
			return result, time.Duration(result.Nodes) * nodeTime
		})
		require.True(t, announced && won, "seed %d", 1+seed)
	}
}

func TestEveryGameBeginsWithTimeToThinkOnTheShortestClock(t *testing.T) {
	for _, start := range []string{
		"game: freestyle\nsize: 20\n", "game: standard\n", "game: renju\n", "game: gomoku\nslide: yes\n",
		"game: gobang\nslide: yes\n", "game: gotoku\n",
	} {
		end := longGame(t, start, 60)
		left := shortestClock
		for _, pos := range end.History()[:end.Ply()] {
			if pos.Turn() == logic.Black {
				usual := Clock{Left: left}.Budget(pos)
				assert.Greater(t, usual, 30*time.Millisecond, "%s at move %d", start, pos.Ply())
				left -= usual + moveOverhead
			}
		}
	}
}

// BenchmarkShortestClock plays those games in real time, one for each round, and reports how many Dragon did not win.
func BenchmarkShortestClock(b *testing.B) {
	var games, unannounced, notWon uint64
	for b.Loop() {
		games++
		engine := new(Engine)
		announced, won := playGotoku(b, games, func(pos *logic.Position, o Options) (Result, time.Duration) {
			began := time.Now()
			result := mustMove(b, engine, pos, o)
			return result, time.Since(began)
		})
		if !announced {
			unannounced++
		}
		if !won {
			notWon++
		}
	}
	b.ReportMetric(float64(notWon), "games-not-won")
	b.ReportMetric(float64(unannounced), "games-with-a-lost-proof")
}
