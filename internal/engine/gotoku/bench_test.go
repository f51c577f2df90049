package gotoku_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine"
	"fiverow/internal/engine/arena"
	"fiverow/internal/engine/gotoku"
	"fiverow/internal/engine/search"
	"fiverow/logic"
	"fiverow/logic/record"
)

// BenchmarkSearch gives the time to depth 10 from an empty table, and the nodes a second.
func BenchmarkSearch(b *testing.B) {
	pos, err := logic.Replay(logic.Gotoku.Rules(), []logic.Move{{To: logic.Point{Col: 2, Row: 2}}, {To: logic.Point{Col: 3, Row: 3}}})
	require.NoError(b, err)
	board := gotoku.New(pos)
	s := search.New(16 << 20)
	nodes := int64(0)
	for b.Loop() {
		b.StopTimer()
		s.Clear()
		b.StartTimer()
		nodes += s.Search(context.Background(), board, search.Options{Limits: search.Limits{Depth: 10}}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}

// BenchmarkSettled gives the share of 50 self-play games that the prover settles in a second after 12 and after 10 moves.
func BenchmarkSettled(b *testing.B) {
	const games, selfPlayNodes = 50, 20_000
	openings := arena.SeededOpenings(logic.Gotoku.Rules(), 1)
	var histories [][]*logic.Position
	for k := range games {
		pos, err := openings(k)
		require.NoError(b, err)
		for searcher := (engine.Engine{Memory: 1 << 20}); pos.Ply() < 12; {
			result, err := searcher.Move(pos, engine.Options{Nodes: selfPlayNodes})
			require.NoError(b, err)
			pos, err = pos.Play(result.Move)
			require.NoError(b, err)
		}
		histories = append(histories, pos.History())
	}
	for _, ply := range []int{12, 10} {
		b.Run(fmt.Sprint("move", ply), func(b *testing.B) {
			settled := 0
			for b.Loop() {
				for _, history := range histories {
					pos := history[ply]
					began := time.Now()
					stop := func(int64) bool { return time.Since(began) >= time.Second }
					if gotoku.NewProver(8<<20).Prove(pos, pos.Legal(), stop).Score.Proved() {
						settled++
					}
				}
			}
			b.ReportMetric(100*float64(settled)/float64(games*b.N), "%settled")
		})
	}
}

// BenchmarkLeaf gives the time of the most nodes that a leaf of the book may take. This position needs more, and so uses them all.
func BenchmarkLeaf(b *testing.B) {
	game, _, err := record.Read([]byte("game: gotoku\n\nb2 c4 e5 d5"))
	require.NoError(b, err)
	reader := gotoku.NewReader(gotoku.NewBook())
	for b.Loop() {
		require.GreaterOrEqual(b, reader.Leaf(game.Position).Nodes, int64(gotoku.LeafNodes))
	}
}
