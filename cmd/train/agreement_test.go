package main

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/engine/stones/network"
	"fiverow/internal/engine/weights"
	"fiverow/internal/testkit/tools"
	"fiverow/logic"
)

func TestTheTrainerSaysWhatTheEngineSays(t *testing.T) {
	tools.Slow(t, "it takes long")
	games, _, err := readGames([]string{selfPlay(t, "freestyle", "standard", "renju", "gobang", "gomoku -slide", "gobang -slide")})
	require.NoError(t, err)
	require.Equal(t, network.NumHeads, requireAgreement(t, []byte(weights.Stones), games))
}

// requireAgreement has the trainer and the engine judge the same games with one file. It returns how many heads rated moves.
func requireAgreement(t *testing.T, file []byte, games []game) (heads int) {
	t.Helper()
	m := newTrainer(0.7)
	m.startFrom(file)
	roundLinks(t, m.model)
	n := network.Load(string(file))
	rated := map[int]bool{}
	for _, g := range games {
		m.replay(g, 0, 1, func(s *sample) {
			chance, moves := engineSays(n, s)
			require.InDelta(t, m.forward(s), chance, 0.01)
			if s.best >= 0 {
				require.InDeltaSlice(t, m.merits[:len(moves)], moves, 0.02)
				rated[s.Head] = true
			}
		})
	}
	return len(rated)
}

// engineSays returns the mover's chance, and each move's chance of being best.
func engineSays(n *network.Network, s *sample) (chance float64, moves []float32) {
	var sum network.Sum
	var thought network.Thought
	links := new(network.Links)
	for _, p := range s.Points {
		n.Update(&sum, links, []network.Change{{After: p.Patterns, Places: p.Places}})
	}
	h := &n.Heads[s.Head]
	h.Think(&thought, &sum, logic.Black)
	if s.best >= 0 {
		merits := make([]int32, len(s.Rated))
		n.Rate(merits, h, &thought, links, logic.Black, s.Rated)
		for i, origin := range s.Origins {
			merits[i] -= merits[origin]
		}
		for k, o := range s.Offsets {
			moves = append(moves, float32(merits[k])/network.MeritUnit+float32(h.Offsets[0][o[0]]+h.Offsets[1][o[1]])/network.Unit)
		}
		softmax(moves)
	}
	return sigmoid(float64(h.Judge(&thought)) / network.Unit), moves
}

// roundLinks has the trainer round each product with a gate, as the engine does. That rounding moves a score by up to 0.05,
// which would hide a fault in the rest.
func roundLinks(t *testing.T, m *model) {
	t.Helper()
	realSpeak, realListen := speak, listen
	t.Cleanup(func() { speak, listen = realSpeak, realListen })
	speak = func(l *links, gates []float32, spot network.Spot, f *link) {
		realSpeak(l, gates, spot, f)
		for axis := range 4 {
			for i, gate := range gateOf(gates, spot, axis) {
				l[spot.Places.On(axis)+network.Earshot][i] += rounding(gate * f[i])
			}
		}
	}
	listen = func(heard *link, l *links, gates []float32, spot network.Spot) {
		realListen(heard, l, gates, spot)
		f := make([]float32, width)
		gather(f, m.embeddings.value, spot.Patterns)
		for axis := range 4 {
			others := round(l, spot, axis)
			for i, gate := range gateOf(gates, spot, axis) {
				switch {
				case &gates[0] == &m.listen.value[0]:
					heard[i] += rounding(gate * others[i])
				case f[i] > 0: // the score multiplies this by the feature, where the engine takes the point's rounded link
					heard[i] += rounding(gate*f[i]) / f[i] * others[i]
				}
			}
		}
	}
}

// rounding returns what the engine's rounding adds to a product.
func rounding(x float32) float32 {
	return float32(math.Floor(float64(x*network.EmbeddingUnit)+0.501))/network.EmbeddingUnit - x
}
