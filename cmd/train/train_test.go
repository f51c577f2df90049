package main

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"fiverow/internal/ai/stones/network"
	"fiverow/logic"
)

func selfPlay(t *testing.T, names ...string) (path string) {
	t.Helper()
	var games bytes.Buffer
	for _, name := range names {
		require.NoError(t, run([]string{"play", "-game", name, "-games", "20", "-nodes", "100"}, &games))
	}
	for line := range strings.Lines(games.String()) {
		g, err := parseGame(line)
		require.NoError(t, err)
		require.Equal(t, line, g.String()+"\n")
	}
	path = filepath.Join(t.TempDir(), "games.txt")
	require.NoError(t, os.WriteFile(path, games.Bytes(), 0o600))
	return path
}

func TestTrainingLearnsWhatTheEngineThenSays(t *testing.T) {
	samples, _, err := readSamples([]string{selfPlay(t, "freestyle", "gobang")}, 0.7)
	require.NoError(t, err)
	rng := rand.New(rand.NewPCG(1, 0))
	m := newModel(rng)
	before := m.measure(samples)
	m.train(rng, samples, 30, 0.004, func(int) {})
	after := m.measure(samples)
	require.Less(t, after.value, before.value-0.02)
	require.Less(t, after.policy, before.policy-0.5)

	n := network.Load(string(m.file()))
	for i, x := range m.embeddings.value { // the coarsest rounding, which would hide a fault in the rest
		m.embeddings.value[i] = float32(math.Round(float64(x)*network.EmbeddingUnit) / network.EmbeddingUnit)
	}
	for i := range samples {
		s := &samples[i]
		var sum network.Sum
		for _, p := range s.points {
			n.Update(&sum, []network.Change{{After: p}})
		}
		h := &n.Heads[s.head]
		require.InDelta(t, m.forward(s), sigmoid(float64(h.Judge(&sum, logic.Black))/network.Unit), 0.02)
		if s.best < 0 {
			continue
		}
		merits, chances := make([]int32, len(s.offsets)), make([]float32, len(s.offsets))
		n.Rate(merits, h, &sum, logic.Black, s.points[:len(merits)])
		for k, o := range s.offsets {
			chances[k] = float32(merits[k])/network.MeritUnit + float32(h.Offsets[0][o[0]]+h.Offsets[1][o[1]])/network.Unit
		}
		softmax(chances)
		require.InDeltaSlice(t, m.merits[:len(chances)], chances, 0.02)
	}
}

func TestFitWritesWeights(t *testing.T) {
	path := filepath.Join(t.TempDir(), "weights.bin")
	require.NoError(t, run([]string{"fit", "-epochs", "3", "-o", path, selfPlay(t, "freestyle", "gobang")}, io.Discard))
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NotZero(t, network.Load(string(file)).Heads[1].Offsets)
}

func TestFitFromAFileChangesOnlyTheHeadsOfItsGames(t *testing.T) {
	const from = "../../internal/ai/weights/stones.bin"
	path, games := filepath.Join(t.TempDir(), "weights.bin"), selfPlay(t, "renju")
	require.NoError(t, run([]string{"fit", "-epochs", "3", "-from", from, "-o", path, games}, io.Discard))
	file, err := os.ReadFile(path)
	require.NoError(t, err)
	got, want := network.Load(string(file)), *network.Trained()
	for _, c := range logic.Colours {
		i := network.HeadFor(logic.Renju.Variant(), c)
		require.True(t, got.Heads[i] != want.Heads[i])
		want.Heads[i] = got.Heads[i]
	}
	require.True(t, *got == want)
	require.ErrorContains(t, run([]string{"fit", "-from", games, "-o", path, games}, io.Discard), "not a file of")
}

func TestBadGamesAreNamed(t *testing.T) {
	for text, cause := range map[string]string{
		"":                      "no games",
		"freestyle":             "games.txt:1",
		"chess 15 h8":           "the game must be",
		"gotoku 6 a1":           "freestyle, gobang and renju",
		"freestyle 99 h8":       "size 99",
		"freestyle 15 h8 h8":    "occupied",
		"freestyle 15 h8:h9:x":  `"h8:h9:x"`,
		"freestyle 15 resign":   `"resign"`,
		"freestyle 15 h8:*h9:0": `"h8:*h9:0"`,
	} {
		path := filepath.Join(t.TempDir(), "games.txt")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		require.ErrorContains(t, run([]string{"fit", "-o", path + ".bin", path}, io.Discard), cause, text)
	}
}

func TestVectorCodeEqualsPlain(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	random := func(n int) []float32 {
		xs := make([]float32, n)
		for i := range xs {
			xs[i] = rng.Float32() - 0.5
		}
		return xs
	}
	const p = network.Patterns(0x0004_0001_0004_0000)
	rows, grad, got := random(5*width), random(width), random(width)
	require.InDelta(t, dotPlain(got, grad), dot(got, grad), 1e-5)
	want := slices.Clone(got)
	addScaled(got, grad, 3)
	addScaledPlain(want, grad, 3)
	require.InDeltaSlice(t, want, got, 1e-5)
	gather(got, rows, p)
	gatherPlain(want, rows, p)
	require.InDeltaSlice(t, want, got, 1e-5)
	wantRows := slices.Clone(rows)
	scatter(rows, p, grad, got)
	scatterPlain(wantRows, p, grad, got)
	require.InDeltaSlice(t, wantRows, rows, 1e-5)
}
